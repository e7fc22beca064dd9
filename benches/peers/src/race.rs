//! Checks contestants against each other, then times them in turns.

use std::hint::black_box;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

/// A peer that takes this many times as long as the fastest runs no more rounds.
const HOPELESS: f64 = 10.0;

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Side {
    Ours,
    /// This crate again, in another form, such as `DynBoard`.
    OursOtherwise,
    RustPeer,
    C,
}

/// Nanoseconds for one case.
#[derive(Serialize, Deserialize)]
pub struct Time {
    pub side: Side,
    pub name: String,
    pub nanoseconds: f64,
}

/// Sets up a group of cases, and returns how long the work on them took.
type Timer<'a, Case> = Box<dyn FnMut(&[Case]) -> Duration + 'a>;

/// One operation on one set of cases.
pub struct Race<'a, Case> {
    cases: &'a [Case],
    contestants: Vec<(Side, &'static str, Timer<'a, Case>)>,
}

impl<'a, Case> Race<'a, Case> {
    pub fn new(cases: &'a [Case]) -> Self {
        Self { cases, contestants: Vec::new() }
    }

    /// Enters a contestant, once `is_right` has passed its result on every case. Only `work` is
    /// timed: not `set_up`, and not the freeing of either one's result.
    pub fn enter<State, Output>(
        &mut self,
        (side, name): (Side, &'static str),
        set_up: impl Fn(&Case) -> State + 'a,
        mut work: impl FnMut(&mut State, &Case) -> Output + 'a,
        is_right: impl Fn(&State, &Output, &Case) -> bool,
    ) {
        for (number, case) in self.cases.iter().enumerate() {
            let mut state = set_up(case);
            let output = work(&mut state, case);
            assert!(is_right(&state, &output, case), "{name} is wrong on case {number}");
        }
        let timer = move |cases: &[Case]| {
            let mut states: Vec<State> = cases.iter().map(&set_up).collect();
            let mut outputs = Vec::with_capacity(cases.len());
            let start = Instant::now();
            for (state, case) in black_box(&mut states).iter_mut().zip(cases) {
                outputs.push(work(state, case));
            }
            black_box((&mut states, &mut outputs));
            start.elapsed()
        };
        self.contestants.push((side, name, Box::new(timer)));
    }

    /// The mean over all cases, which are timed `group` at a time.
    pub fn mean(self, group: usize, rounds: u32) -> Vec<Time> {
        let cases = self.cases.len() as f64;
        self.run(group, rounds, |times| times.iter().sum::<f64>() / cases)
    }

    /// The median case.
    pub fn median(self, rounds: u32) -> Vec<Time> {
        self.run(1, rounds, |times| {
            times.sort_by(f64::total_cmp);
            times[times.len() / 2]
        })
    }

    /// In each round every contestant goes through all the cases, which are too many for a branch
    /// predictor to learn. A group's time is its best round's, since noise only ever adds.
    fn run(mut self, group: usize, rounds: u32, sum_up: impl Fn(&mut [f64]) -> f64) -> Vec<Time> {
        let groups = self.cases.chunks(group);
        let mut best = vec![vec![f64::INFINITY; groups.len()]; self.contestants.len()];
        for round in 0..rounds {
            let so_far: Vec<f64> = best.iter().map(|times| sum_up(&mut times.clone())).collect();
            let peers =
                self.contestants.iter().zip(&so_far).filter(|(it, _)| it.0 == Side::RustPeer);
            let best_peer = peers.map(|(_, &time)| time).fold(f64::INFINITY, f64::min);
            for (((side, _, timer), best), time) in
                self.contestants.iter_mut().zip(&mut best).zip(so_far)
            {
                if round > 0 && *side == Side::RustPeer && time > HOPELESS * best_peer {
                    continue;
                }
                for (cases, best) in groups.clone().zip(best) {
                    *best = best.min(timer(cases).as_nanos() as f64);
                }
            }
        }
        let times = self.contestants.iter().zip(&mut best);
        times
            .map(|(&(side, name, _), best)| Time {
                side,
                name: name.into(),
                nanoseconds: sum_up(best),
            })
            .collect()
    }
}
