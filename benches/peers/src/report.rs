//! Prints a race's times as a row of the table, or as JSON.

use serde_json::{Map, Value, json};

use crate::race::{Side, Time};

pub struct Report {
    as_json: bool,
    has_heading: bool,
}

impl Report {
    pub fn new(as_json: bool) -> Self {
        Self { as_json, has_heading: false }
    }

    pub fn row(&mut self, operation: &str, board: &str, times: &[Time]) {
        if self.as_json {
            return println!("{}", as_json(operation, board, times));
        }
        if !std::mem::replace(&mut self.has_heading, true) {
            println!("Times are for one operation. A ratio is that contestant's time over ours.\n");
            print_cells(["operation", "board", "ours", "fastest Rust peer", "C", "each entry"]);
        }
        let ours = fastest(times, Side::Ours).expect("every race has this crate in it").nanoseconds;
        let ratio = |time: &Time| format!("{:.1}x", time.nanoseconds / ours);
        let [peer, c] = [Side::RustPeer, Side::C].map(|side| match fastest(times, side) {
            Some(time) => format!("{} {:>7}", duration(time.nanoseconds), ratio(time)),
            None => "-".into(),
        });
        let others = times.iter().filter(|time| time.side != Side::Ours);
        let others: Vec<String> = others.map(|t| format!("{} {}", t.name, ratio(t))).collect();
        print_cells([operation, board, &duration(ours), &peer, &c, &others.join("; ")]);
    }
}

fn print_cells([operation, board, ours, peer, c, others]: [&str; 6]) {
    println!("{operation:<12}{board:<10}{ours:>10}{peer:>20}{c:>18}  {others}");
}

fn fastest(times: &[Time], side: Side) -> Option<&Time> {
    let on_side = times.iter().filter(|time| time.side == side);
    on_side.min_by(|a, b| a.nanoseconds.total_cmp(&b.nanoseconds))
}

fn as_json(operation: &str, board: &str, times: &[Time]) -> Value {
    let rounded = |time: &Time| (time.nanoseconds * 10.0).round() / 10.0;
    let all: Map<String, Value> =
        times.iter().map(|time| (time.name.to_owned(), rounded(time).into())).collect();
    json!({
        "board": board,
        "operation": operation,
        "ours_ns": fastest(times, Side::Ours).map(rounded),
        "rust_peer": fastest(times, Side::RustPeer).map(|time| time.name),
        "rust_peer_ns": fastest(times, Side::RustPeer).map(rounded),
        "c_ns": fastest(times, Side::C).map(rounded),
        "all_ns": all,
    })
}

/// Three significant digits and a unit.
pub fn duration(nanoseconds: f64) -> String {
    let units = [(1e9, "s"), (1e6, "ms"), (1e3, "µs")];
    let (scale, unit) = units.into_iter().find(|unit| nanoseconds >= unit.0).unwrap_or((1.0, "ns"));
    let value = nanoseconds / scale;
    let decimals = usize::from(value < 100.0) + usize::from(value < 10.0);
    format!("{value:.decimals$} {unit}")
}
