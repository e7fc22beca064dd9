//! Where the mines are, what each cell counts, and how mines are placed.

mod count;
mod deal;
mod mines;
mod planes;
mod setup;
mod vectors;

#[cfg(feature = "alloc")]
pub use mines::DynLayout;
pub use mines::{Layout, LayoutOf};
pub(crate) use planes::Planes;
#[cfg(feature = "alloc")]
pub(crate) use planes::{PLANE_COUNT, PlanesMut};
pub use setup::{FirstClick, Level};
