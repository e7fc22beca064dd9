//! A band: the strip of the board that one sweep covers, with its candidates and their targets.

use alloc::vec::Vec;
use core::ops::Range;

use arrayvec::ArrayVec;

use super::candidates::{CANDIDATE, Candidates, ISLAND, MINE};
use crate::grid::{Error, Pos, Size, memory};

/// The front runs across the shorter side. If that is longer than this, the states would be too
/// many, and the board is cut into bands that are swept one after the other.
const WIDEST_FRONT: u32 = 24;
/// The width of those bands.
const BAND_WIDTH: u32 = 16;

/// The bands of a board, as ranges of its shorter side.
pub(super) fn ranges(size: Size) -> impl ExactSizeIterator<Item = Range<u32>> + Clone {
    let side = size.width().min(size.height());
    let count = if side <= WIDEST_FRONT { 1 } else { side.div_ceil(BAND_WIDTH) };
    (0..count).map(move |band| side * band / count..side * (band + 1) / count)
}

/// A clue that may be worth a chord.
pub(super) struct Candidate {
    pub(super) pos: Pos,
    /// How far along the band it lies.
    pub(super) along: u32,
    /// Indices into [`Band::targets`]: its own cell and its neighbours, where one opening takes
    /// the place of all its zeros. So there are at most nine.
    pub(super) targets: ArrayVec<usize, 9>,
}

/// What a chord gains or pays by touching a target.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    /// It costs a flag, unless another chord has flagged it.
    Mine,
    /// A clue that touches no zero. Opening it saves a reveal.
    Island,
    /// A candidate on the border of an opening. Opening it saves nothing, but can join a chain.
    Clue,
    /// Opening it saves a reveal, and opens all the candidates on its border.
    Opening,
}

/// Something that a chord flags or opens.
pub(super) struct Target {
    pub(super) kind: Kind,
    /// If the target is itself a candidate, that candidate's index.
    pub(super) owner: Option<usize>,
    /// The candidates that touch it, as a range of [`Band::users`].
    pub(super) users: Range<usize>,
}

pub(super) struct Band {
    /// From one end of the band to the other.
    pub(super) candidates: Vec<Candidate>,
    pub(super) targets: Vec<Target>,
    /// Indices of candidates, grouped by the target that they touch.
    pub(super) users: Vec<usize>,
}

impl Band {
    pub(super) fn new(all: &Candidates, range: Range<u32>) -> Result<Self, Error> {
        let size = all.shape.size();
        let (width, height) = (size.width(), size.height());
        let mut candidates = Vec::new();
        let mut touches = Vec::new();
        for (along, across) in (0..width.max(height))
            .flat_map(|along| range.clone().map(move |across| (along, across)))
        {
            let pos =
                if width >= height { Pos::new(along, across) } else { Pos::new(across, along) };
            let at = all.index(pos);
            if !all.has(at, CANDIDATE) {
                continue;
            }
            let cells =
                all.block(at).into_iter().filter_map(|at| Some((kind(all, at)?, at as u32)));
            let openings = all.openings(at).into_iter().map(|label| (Kind::Opening, label));
            for target in cells.chain(openings) {
                memory::push(&mut touches, (target, candidates.len() as u32))?;
            }
            memory::push(&mut candidates, Candidate { pos, along, targets: ArrayVec::new() })?;
        }
        touches.sort_unstable_by_key(|&((kind, id), user)| {
            (kind as u64) << 60 | u64::from(id) << 32 | u64::from(user)
        });

        let users = memory::collect(touches.iter().map(|&(_, user)| user as usize))?;
        let mut targets = Vec::new();
        let mut start = 0;
        for group in touches.chunk_by(|a, b| a.0 == b.0) {
            let (kind, id) = group[0].0;
            let range = start..start + group.len();
            let mut owner = None;
            for &user in &users[range.clone()] {
                candidates[user].targets.push(targets.len());
                if kind != Kind::Opening && all.index(candidates[user].pos) == id as usize {
                    owner = Some(user);
                }
            }
            start = range.end;
            memory::push(&mut targets, Target { kind, owner, users: range })?;
        }
        Ok(Self { candidates, targets, users })
    }
}

fn kind(all: &Candidates, at: usize) -> Option<Kind> {
    let kinds = [(MINE, Kind::Mine), (ISLAND, Kind::Island), (CANDIDATE, Kind::Clue)];
    kinds.into_iter().find_map(|(role, kind)| all.has(at, role).then_some(kind))
}
