//! Prints the runs of a race as a row of a Markdown table, or as JSON.

use serde_json::{Map, Value, json};

use crate::race::{Side, Time};

/// Every run of one operation on one board.
pub struct Row {
    pub operation: String,
    pub board: &'static str,
    pub runs: Vec<Vec<Time>>,
}

/// The median and the range of one figure over the runs.
#[derive(Clone, Copy)]
struct Spread {
    median: f64,
    least: f64,
    most: f64,
}

pub const HEADING: &str = "\
| Operation | Board | This crate | Fastest Rust peer | Ratio | Textbook C | Ratio | Ours otherwise |
|---|---|---|---|---|---|---|---|";

impl Row {
    pub fn new(operation: String, board: &'static str) -> Self {
        Self { operation, board, runs: Vec::new() }
    }

    pub fn as_markdown(&self) -> String {
        let time = |side| self.nanoseconds(side).map(duration).unwrap_or_default();
        let ratio = |side| self.ratio(side).map(Spread::as_ratio).unwrap_or_default();
        let otherwise = fastest(&self.runs[0], Side::OursOtherwise);
        let cells = [
            format!("`{}`", self.operation),
            self.board.to_owned(),
            time(Side::Ours),
            time(Side::RustPeer),
            ratio(Side::RustPeer),
            time(Side::C),
            ratio(Side::C),
            otherwise.map_or(String::new(), |time| format!("{} {}", time.name, ratio(time.side))),
        ];
        format!("| {} |", cells.join(" | "))
    }

    pub fn as_json(&self) -> Value {
        let ratio = |side| {
            let Spread { median, least, most } = self.ratio(side)?;
            Some(json!({ "median": median, "least": least, "most": most }))
        };
        let entry = |(place, time): (usize, &Time)| {
            let spread = self.spread(|run| Some(run[place].nanoseconds));
            (time.name.clone(), spread.map(|spread| spread.median).into())
        };
        json!({
            "board": self.board,
            "operation": self.operation,
            "runs": self.runs.len(),
            "ours_ns": self.nanoseconds(Side::Ours),
            "rust_peer": fastest(&self.runs[0], Side::RustPeer).map(|time| &time.name),
            "rust_peer_ns": self.nanoseconds(Side::RustPeer),
            "rust_peer_ratio": ratio(Side::RustPeer),
            "c_ns": self.nanoseconds(Side::C),
            "c_ratio": ratio(Side::C),
            "all_ns": self.runs[0].iter().enumerate().map(entry).collect::<Map<_, _>>(),
        })
    }

    /// The median time of the fastest entry on `side`.
    fn nanoseconds(&self, side: Side) -> Option<f64> {
        Some(self.spread(|run| Some(fastest(run, side)?.nanoseconds))?.median)
    }

    /// That entry's time over ours. Each ratio is taken within one run.
    fn ratio(&self, side: Side) -> Option<Spread> {
        self.spread(|run| {
            Some(fastest(run, side)?.nanoseconds / fastest(run, Side::Ours)?.nanoseconds)
        })
    }

    fn spread(&self, figure: impl Fn(&[Time]) -> Option<f64>) -> Option<Spread> {
        let mut figures: Vec<f64> =
            self.runs.iter().map(|run| figure(run)).collect::<Option<_>>()?;
        figures.sort_by(f64::total_cmp);
        let last = figures.len() - 1;
        let median = figures[last / 2].midpoint(figures[last.div_ceil(2)]);
        Some(Spread { median, least: figures[0], most: figures[last] })
    }
}

impl Spread {
    fn as_ratio(self) -> String {
        let [median, least, most] = [self.median, self.least, self.most].map(three_digits);
        if least == most { format!("{median}x") } else { format!("{median}x ({least} to {most})") }
    }
}

fn fastest(times: &[Time], side: Side) -> Option<&Time> {
    let on_side = times.iter().filter(|time| time.side == side);
    on_side.min_by(|a, b| a.nanoseconds.total_cmp(&b.nanoseconds))
}

fn three_digits(value: f64) -> String {
    let decimals = usize::from(value < 100.0) + usize::from(value < 10.0);
    format!("{value:.decimals$}")
}

/// Three significant digits and a unit.
pub fn duration(nanoseconds: f64) -> String {
    let units = [(1e9, "s"), (1e6, "ms"), (1e3, "µs")];
    let (scale, unit) = units.into_iter().find(|unit| nanoseconds >= unit.0).unwrap_or((1.0, "ns"));
    format!("{} {unit}", three_digits(nanoseconds / scale))
}
