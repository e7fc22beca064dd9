//! Fits the weights of the bot's scores. This regenerates `src/solver/bot/fitted.rs`:
//!
//! ```text
//! cargo bench --bench fit -- --write
//! ```
//!
//! The default bot plays Expert games. Wherever the strong bot would compare rival guesses, the
//! default bot plays on from each of them on the same samples. The differences between their results
//! are fitted to the differences between their terms by least squares. Nothing here depends on the
//! weights that it writes, so each run gives the same file.

#[path = "bot/playout.rs"]
mod playout;

use std::error::Error;

use clap::Parser;
use minesweeper::solver::{Bot, Strength};
use minesweeper::{DynBoard, Level};
use playout::{Playouts, guesses, prospect};

/// Win rates are reported on seeds below this.
const FIRST_SEED: u64 = 1_000_000_000;

/// The games behind the committed weights.
const GAMES: u64 = 10_000;

/// The games between two reports.
const ROUND: u64 = 500;

/// The layouts on which each position's rivals are played out.
const SAMPLES: u32 = 16;

/// The terms by which a deep search corrects the default score. Without data they weigh 1.
const CORRECTIONS: [&str; 2] = ["LastValue", "NextGuessScore"];

/// How far each term is expected to move a score from there. It keeps the fit from following noise.
const LEEWAY: f64 = 0.002;

const FITTED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/solver/bot/fitted.rs");

#[derive(Parser)]
struct Options {
    /// Play as many games as the committed weights took, and replace them
    #[arg(long)]
    write: bool,

    /// How many games to play [default: 100 without --write]
    #[arg(long)]
    games: Option<u64>,

    /// What `cargo bench` passes
    #[arg(long, hide = true)]
    bench: bool,
}

/// For each pair of columns, the sum of their products. The columns are the terms, and last the result.
struct Sums {
    products: Vec<Vec<f64>>,
    rows: f64,
}

impl Sums {
    /// Adds the rivals of one position. Only their differences matter, so their mean is taken off.
    fn add(&mut self, rivals: &[Vec<f64>]) {
        let mean = |at: usize| rivals.iter().map(|row| row[at]).sum::<f64>() / rivals.len() as f64;
        for rival in rivals {
            let row = Vec::from_iter(rival.iter().enumerate().map(|(at, value)| value - mean(at)));
            for (sums, a) in self.products.iter_mut().zip(&row) {
                sums.iter_mut().zip(&row).for_each(|(sum, b)| *sum += a * b);
            }
            self.rows += 1.0;
        }
    }

    /// Ridge regression on the first terms, one for each weight of `prior`.
    fn fit(&self, prior: &[f64], leeway: f64) -> Vec<f64> {
        let result = self.products.len() - 1;
        let stiffness = self.products[result][result] / (self.rows * leeway).powi(2);
        let equation = |(at, sums): (usize, &Vec<f64>)| {
            let mut row = [&sums[..prior.len()], &sums[result..]].concat();
            row[prior.len()] += stiffness * sums[at] * prior[at];
            row[at] += stiffness * sums[at];
            row
        };
        solve(self.products[..prior.len()].iter().enumerate().map(equation).collect())
    }
}

/// Gauss-Jordan elimination. The equations are positive definite, and so need no pivoting.
fn solve(mut equations: Vec<Vec<f64>>) -> Vec<f64> {
    for at in 0..equations.len() {
        let pivot = Vec::from_iter(equations[at].iter().map(|value| value / equations[at][at]));
        for row in &mut equations {
            let factor = row[at];
            row.iter_mut().zip(&pivot).for_each(|(value, pivot)| *value -= factor * pivot);
        }
        equations[at] = pivot;
    }
    equations.iter().map(|row| row[equations.len()]).collect()
}

/// Prints both scores' weights, and returns the source that holds the strong one's.
fn report(terms: &[(String, f64)], sums: &Sums, games: u64) -> String {
    let prior =
        |(name, default): &(String, f64)| default + f64::from(CORRECTIONS.contains(&&**name));
    let strong = sums.fit(&Vec::from_iter(terms.iter().map(prior)), LEEWAY);
    // The default score's terms come first. Their refit owes nothing to the committed weights.
    let refit =
        sums.fit(&vec![0.0; terms.iter().filter(|term| term.1 != 0.0).count()], f64::INFINITY);

    println!(
        "\n{:<22} {:>8} {:>8} {:>8}",
        format!("After {games} games"),
        "default",
        "refit",
        "strong"
    );
    let mut rows = String::new();
    for (at, ((name, default), strong)) in terms.iter().zip(strong).enumerate() {
        let refit = refit.get(at).map_or(0.0, |weight| weight / refit[0]);
        println!("{name:<22} {default:8.4} {refit:8.4} {strong:8.4}");
        rows += &format!("    (Term::{name}, {strong:.4}),\n");
    }
    format!(
        "//! Written by `cargo bench --bench fit -- --write`, from {games} games.\n\n\
         use super::terms::{{Term, Weights}};\n\n\
         /// The score after a deep search.\n\
         pub(super) const STRONG: &Weights = &[\n{rows}];\n"
    )
}

fn main() -> Result<(), Box<dyn Error>> {
    let (options, terms) = (Options::parse(), Bot::tuning_terms());
    let games = options.games.unwrap_or(if options.write { GAMES } else { 100 });
    let [mut default, mut strong] = [Strength::Default, Strength::Strong].map(Bot::new);
    let mut sums = Sums { products: vec![vec![0.0; terms.len() + 1]; terms.len() + 1], rows: 0.0 };
    let mut playouts = Playouts::default();
    for (played, seed) in (1..=games).zip(FIRST_SEED..) {
        playouts.reseed(seed);
        for (board, _) in guesses(&mut default, &mut DynBoard::from_level(Level::Expert, seed)?)? {
            let view = board.view();
            let (cells, mut rows): (Vec<_>, Vec<_>) =
                strong.tuning_rivals(view)?.into_iter().unzip();
            if cells.len() > 1 {
                for (row, chance) in rows.iter_mut().zip(playouts.chances(view, &cells, SAMPLES)?) {
                    // A score is a share of what there is to win.
                    row.iter_mut().for_each(|term| *term *= prospect(view));
                    row.push(chance);
                }
                sums.add(&rows);
            }
        }
        if played % ROUND == 0 || played == games {
            let source = report(&terms, &sums, played);
            if options.write {
                std::fs::write(FITTED, source)?;
            }
        }
    }
    Ok(())
}
