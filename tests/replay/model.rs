//! The mouse and the counts of `docs/rules.md` and `docs/replays.md`, written the slow plain way
//! without the crate's board; and random recordings to try them on.

use std::collections::BTreeSet;

use minesweeper::mouse::{Event, Input, Point};
use minesweeper::replay::Recording;
use minesweeper::{DynLayout, Pos};
use proptest::prelude::*;

use crate::support::size;

/// Up to 80 events on a 5x4 board or just beside it, with inputs from the given codes.
pub fn recordings(codes: &'static [u8]) -> impl Strategy<Value = Recording> {
    let mines = prop::collection::btree_set((0..5_u32, 0..4_u32), 0..5);
    // The pointer often stays where it is, as it does for a real click.
    let place = prop::option::weighted(0.4, (-4..54, -4..44));
    let events = prop::collection::vec((0..400_u64, prop::sample::select(codes), place), 0..80);
    (mines, any::<bool>(), events).prop_map(|(mines, marks, steps)| {
        let mut last = Event::new(0, Input::Move, Point::default());
        let events = steps.into_iter().map(|(wait_ms, code, place)| {
            let point = place.map_or(last.point, |(x, y)| Point::new(x, y));
            last = Event::new(last.time_ms + wait_ms, Input::from_code(code).unwrap(), point);
            last
        });
        let layout = DynLayout::from_mines(size(5, 4), mines).unwrap();
        Recording::new(layout, 10, marks, events.collect()).unwrap()
    })
}

#[derive(Debug, Default)]
pub struct Model {
    pub open: BTreeSet<Pos>,
    pub flags: BTreeSet<Pos>,
    questions: BTreeSet<Pos>,
    ever_flagged: BTreeSet<Pos>,
    /// Left, right, double and effective.
    pub counts: [i64; 4],
    pub time_ms: u64,
    pub outcome: &'static str,
}

impl Model {
    pub fn play(recording: &Recording) -> Self {
        let layout = recording.layout();
        let mut marks = recording.question_marks();
        let mut model = Self::default();
        let mut state = "idle";
        let mut start_ms = None;
        model.outcome = "unfinished";
        for event in recording.events() {
            let cell = event.point.cell(layout.size(), recording.cell_size());
            let word = ["mv", "lc", "lr", "rc", "rr", "mc", "mr", "pf", "both", "sc", "mt"];
            match (state, word[usize::from(event.input.code()) - 1]) {
                ("idle", "lc") => state = "left",
                ("idle", "sc") => state = "shift",
                ("idle", "rc") => {
                    state = if model.mark(layout, cell, marks) { "right" } else { "right0" }
                }
                ("left", "lr") => {
                    model.click(layout, cell);
                    state = "idle";
                }
                ("left" | "spent" | "shift", "rc" | "both") | ("idle", "both") => state = "both",
                ("right", "lc" | "sc" | "both") => state = "both",
                ("right0", "lc" | "sc" | "both") => state = "both0",
                ("right" | "right0", "rr") | ("spent", "lr") => state = "idle",
                ("both" | "both0", release @ ("lr" | "rr")) | ("shift", release @ "lr") => {
                    model.counts[1] = (model.counts[1] - i64::from(state == "both0")).max(0);
                    model.chord(layout, cell);
                    state = match (state, release) {
                        ("shift", _) => "idle",
                        (_, "lr") => "right",
                        _ => "spent",
                    };
                }
                (_, "mr") => model.chord(layout, cell),
                (_, "pf") => _ = model.mark(layout, cell, marks),
                (_, "mt") => marks = !marks,
                _ => {}
            }
            if !model.open.is_empty() {
                model.time_ms = event.time_ms - *start_ms.get_or_insert(event.time_ms);
            } else if model.flags.is_empty() && model.questions.is_empty() {
                (model.counts, model.ever_flagged) = Default::default();
            }
            if model.open.iter().any(|&pos| layout.is_mine(pos)) {
                return Self { outcome: "lost", ..model };
            } else if model.open.len() as u32 + layout.mine_count() == layout.size().cell_count() {
                return Self { outcome: "won", ..model };
            }
        }
        model
    }

    fn can_open(&self, pos: &Pos) -> bool {
        !self.open.contains(pos) && !self.flags.contains(pos)
    }

    fn uncover(&mut self, layout: &DynLayout, pos: Pos) {
        if self.can_open(&pos) && self.open.insert(pos) && layout.clue(pos) == Some(0) {
            layout.size().neighbours(pos).for_each(|next| self.uncover(layout, next));
        }
    }

    fn click(&mut self, layout: &DynLayout, cell: Option<Pos>) {
        self.counts[0] += 1;
        if let Some(pos) = cell.filter(|pos| self.can_open(pos)) {
            self.uncover(layout, pos);
            self.counts[3] += i64::from(!layout.is_mine(pos));
        }
    }

    fn mark(&mut self, layout: &DynLayout, cell: Option<Pos>, marks: bool) -> bool {
        self.counts[1] += 1;
        let Some(pos) = cell.filter(|pos| !self.open.contains(pos)) else { return false };
        if self.flags.remove(&pos) {
            self.questions.extend(marks.then_some(pos));
        } else if !self.questions.remove(&pos) {
            self.flags.insert(pos);
            self.counts[3] += i64::from(layout.is_mine(pos) && self.ever_flagged.insert(pos));
        }
        true
    }

    fn chord(&mut self, layout: &DynLayout, cell: Option<Pos>) {
        let Some(pos) = cell else { return };
        self.counts[2] += 1;
        let round = || layout.size().neighbours(pos);
        let flags = round().filter(|next| self.flags.contains(next)).count() as u8;
        let is_ready = self.open.contains(&pos) && layout.clue(pos) == Some(flags);
        if is_ready && round().any(|next| self.can_open(&next)) {
            round().for_each(|next| self.uncover(layout, next));
            self.counts[3] += 1;
        }
    }
}
