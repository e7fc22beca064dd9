//! The core: sizes, layouts, dealing and the rules.

#[path = "../support/any_shape.rs"]
mod any_shape;
#[path = "../support/lockstep.rs"]
mod lockstep;
#[path = "../support/model.rs"]
mod model;
#[path = "../support/shapes.rs"]
mod shapes;
#[path = "../support/mod.rs"]
mod support;

mod dealing;
mod errors;
mod golden;
mod layouts;
mod lives;
mod many;
mod notations;
mod random_games;
mod rules;
mod seeds;
mod shaped;
mod views;
