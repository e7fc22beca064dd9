//! No-guess dealing where holes cut some cells off from the start.
//!
//! No clue of the *mainland* sees those *islands*, so nothing tells one of their cells from another.
//! Either the mine count proves them all safe, or they are all mines and are never opened.

use alloc::vec::Vec;

use super::method;
use super::whole::search_whole;
use crate::generate::judge::Judge;
use crate::generate::{Difficulty, Error, Request, Tariff};
use crate::grid::budget::Budget;
use crate::grid::random::Stream;
use crate::grid::{Pos, Shape, bits, memory};
use crate::layout::DynLayout;

/// The `purpose` of the stream that gives each attempt its seed.
const ISLANDS: u64 = 4;
/// Islands of solid mines make a poor game, so only one attempt in this many fills them.
const FILL_EVERY: u64 = 64;

/// The cells that cannot be reached from a request's start.
pub(super) struct Islands<'a> {
    request: &'a Request<Shape>,
    plane: Vec<u64>,
    judge: Judge,
}

impl<'a> Islands<'a> {
    /// `None` if there are none.
    pub(super) fn of(
        request: &'a Request<Shape>,
        budget: &mut Budget,
    ) -> Result<Option<Self>, Error> {
        if request.shape.hole_count() == 0 {
            return Ok(None);
        }
        budget.pay(request.size().word_count() as u64)?;
        let mut judge = Judge::new(&request.shape, request.start, budget)?;
        // They are what the start does not open on a board without mines.
        let board = &mut judge.board;
        board.load(&DynLayout::from_shape(request.shape())?);
        board.apply_rules(Difficulty::OneClue, budget)?;
        if board.hidden_safe() == 0 {
            return Ok(None);
        }
        let word = |index| board.strips.plane_word(index, |at| board.unknown[at]);
        let plane = memory::collect((0..request.size().word_count()).map(word))?;
        Ok(Some(Self { request, plane, judge }))
    }

    /// Deals the mainland as a board of its own, until the whole meets the request.
    pub(super) fn search(
        mut self,
        tariff: Tariff,
        budget: &mut Budget,
    ) -> Result<DynLayout, Error> {
        let request = self.request;
        // The requests for the mainland, with the islands empty and with them filled.
        let mut ways = self.ways()?;
        if ways.iter().any(Option::is_some) && method::few_layouts(request).is_some() {
            let found = unless_impossible(search_whole(request, tariff, budget))?;
            return found.ok_or_else(|| self.error());
        }
        let mut seeds = Stream::new(request.seed, ISLANDS);
        let mut layout = DynLayout::from_shape(request.shape())?;
        let mut attempts = 0;
        loop {
            attempts += 1;
            let fills = ways[0].is_none() || ways[1].is_some() && attempts % FILL_EVERY == 0;
            let way = &mut ways[usize::from(fills)];
            let mainland = way.clone().ok_or_else(|| self.error())?.with_seed(seeds.next_word());
            // Each attempt sets up a search of its own.
            budget.pay(256 + 32 * self.plane.len() as u64)?;
            let Some(dealt) = unless_impossible(search_whole(&mainland, tariff, budget))? else {
                *way = None;
                continue;
            };
            let words = dealt.bitmap().zip(&self.plane);
            let mines = words.map(|(mines, islands)| if fills { mines | islands } else { mines });
            layout.set_bitmap(&memory::collect(mines)?)?;
            if request.has_bbbv_of(&layout)
                && self.judge.meets(&layout, request.difficulty, budget)?
            {
                return Ok(layout);
            }
        }
    }

    fn ways(&self) -> Result<[Option<Request<Shape>>; 2], Error> {
        let request = self.request;
        let shape = request.shape().with_holes(self.cells())?;
        let mainland = |mine_count: u32, difficulty: Option<Difficulty>| {
            let plain = Request::from_shape(shape.clone(), mine_count, 0).with_no_guess(true);
            let mut mainland = plain.with_start(request.start);
            mainland.difficulty = difficulty;
            mainland.check().is_ok().then_some(mainland)
        };
        let may_count = request.difficulty.is_none_or(|wanted| wanted == Difficulty::MineCount);
        let left_over = request.mine_count.checked_sub(bits::count(&self.plane));
        Ok([
            mainland(request.mine_count, None).filter(|_| may_count),
            left_over.and_then(|mine_count| mainland(mine_count, request.difficulty)),
        ])
    }

    fn cells(&self) -> impl Iterator<Item = Pos> {
        self.request.size().cells_of_words(self.plane.iter().copied().enumerate())
    }

    fn error(&self) -> Error {
        Error::CutOff {
            pos: self.cells().next().unwrap_or_default(),
            cell_count: bits::count(&self.plane),
            mine_count: self.request.mine_count,
            start: self.request.start,
        }
    }
}

fn unless_impossible(result: Result<DynLayout, Error>) -> Result<Option<DynLayout>, Error> {
    if matches!(result, Err(Error::Impossible { .. } | Error::ImpossibleDifficulty { .. })) {
        return Ok(None);
    }
    result.map(Some)
}
