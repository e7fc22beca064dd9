//! Chooses a cell when none is safe.
//!
//! The first stage that has an answer decides: a sealed component, the endgame, a forced 50/50,
//! and the best score among the most promising cells of the largest region. The strong bot searches
//! a tiny game whole, and elsewhere looks deeper into the best scores.

use alloc::vec::Vec;

use super::cache::{GuessCache, Key};
use super::candidates::{Breadth, Candidate, Ranker, TIE};
use super::deep::Deep;
use super::fitted;
use super::lookahead::{Lookahead, live_trial};
use super::region::Regions;
use crate::board::State;
use crate::bot::choice::{Choice, Strength, first_click};
use crate::bot::endgame::{Endgame, LISTED_CELLS, Scope};
use crate::grid::budget::Budget;
use crate::grid::geometry::{Spot, spots_of};
use crate::grid::{bits, memory};
use crate::solver::Error;
use crate::solver::engine::Goal;
use crate::solver::knowledge::{Knowledge, Word};
use crate::solver::session::{Exact, Session};

/// The strong bot plays perfectly from the first click if the empty board has at most this many
/// layouts.
const TINY_GAME: u64 = 15_000;

/// Up to this many layouts, every guess is searched and the result is the best play there is.
const FULL_SEARCH: usize = 1000;

/// With more, each guess after the first is the better of this many promising cells.
const NARROW_BREADTH: usize = 2;

/// What a strength spends on a guess.
struct Effort {
    /// The most layouts that an endgame may have.
    layouts: usize,
    /// The most steps that one search may take.
    search_steps: u64,
    /// The cells that are scored, by their rough score.
    scored: Breadth,
    /// Those that are then searched deeply, by their scores.
    deepened: Option<Breadth>,
}

const DEFAULT: Effort = Effort {
    layouts: FULL_SEARCH,
    search_steps: 300_000,
    scored: Breadth { most: 12, window: 0.09 },
    deepened: None,
};

const STRONG: Effort = Effort {
    layouts: 8000,
    search_steps: 2_000_000,
    scored: Breadth { most: 24, window: 0.14 },
    deepened: Some(Breadth { most: 8, window: 0.04 }),
};

/// What each unknown neighbour takes off a cell's safety: only enough to break ties.
const CROWDING: f64 = 1e-9;

/// The workspace for guessing.
#[derive(Clone, Debug, Default)]
pub(in crate::bot) struct Guesser {
    endgame: Endgame,
    regions: Regions,
    pieces: Vec<u32>,
    ranker: Ranker,
    deep: Deep,
    /// The candidates that the last deep search compared.
    pub(in crate::bot) finalists: Vec<Candidate>,
    cache: GuessCache,
}

impl Guesser {
    /// The next cell to reveal in the position that `session` holds: a safe one if there is any,
    /// and otherwise a guess. `None` if the game is over or only mines are hidden.
    pub(in crate::bot) fn choose(
        &mut self,
        session: &mut Session,
        strength: Strength,
        budget: &mut Budget,
    ) -> Result<Option<Choice>, Error> {
        budget.check()?;
        match session.known().state {
            State::Undealt => return self.open(session, strength, budget).map(Some),
            State::Won | State::Lost => return Ok(None),
            State::Playing => session.apply_rules()?,
        }
        let mut first_estimate = None;
        while !session.known().has_safe() {
            if !session.has_risks() && !session.prove_with_reserve(Goal::Risks, budget)? {
                session.estimate(budget)?;
            }
            // The first estimate has had the most steps, so a later one counts only for its proofs.
            if !session.is_exact() && first_estimate.is_none() {
                first_estimate = self.guess(session, strength, budget)?;
            }
            if !session.record_proofs() {
                let may_be_safe =
                    |guess: &Choice| session.risk(guess.pos()).is_some_and(|risk| risk < 1.0);
                return match first_estimate
                    .filter(|guess| !session.is_exact() && may_be_safe(guess))
                {
                    None => self.guess(session, strength, budget),
                    estimated => Ok(estimated),
                };
            }
            // New mines split components, and a guess needs the frontier without them.
            session.apply_rules()?;
        }
        let known = session.known();
        Ok(known.all(Word::safe).next().map(|spot| Choice::at(known, spot, 0.0, true)))
    }

    /// The cell to guess in a solved position that has no certain cell, if any is unknown. With no
    /// budget left, it is the safest.
    fn guess(
        &mut self,
        session: &mut Session,
        strength: Strength,
        budget: &mut Budget,
    ) -> Result<Option<Choice>, Error> {
        let best = match (session.exact().filter(|it| it.engine.problem.cells > 0), strength) {
            (None, _) => None,
            (Some(position), Strength::Fast) => self.safest_live(position, budget)?,
            (Some(position), Strength::Default | Strength::Strong) => {
                self.recall_or_think(position, strength, budget)?
            }
        };
        budget.check()?;
        let known = session.known();
        let risk = |spot| session.risk_at(spot);
        let safest = || known.all(Word::unknown).min_by_key(|&spot| risk(spot).to_bits());
        Ok(best.or_else(safest).map(|spot| Choice::at(known, spot, risk(spot), session.is_exact())))
    }

    /// The first click.
    fn open(
        &mut self,
        session: &mut Session,
        strength: Strength,
        budget: &mut Budget,
    ) -> Result<Choice, Error> {
        let mut best = None;
        if strength == Strength::Strong && is_tiny(session.known()) {
            session.prove(Goal::Risks, budget)?;
            if let Some(position) = session.exact() {
                best = self.recall_or_think(position, strength, budget)?;
            }
        }
        Ok(first_click(session.known(), best))
    }

    /// The safest cell that is *live*: able to show more than one clue.
    fn safest_live(
        &mut self,
        mut position: Exact<'_>,
        budget: &mut Budget,
    ) -> Result<Option<Spot>, crate::Error> {
        // Of equally safe cells, one with few unknown neighbours is likelier to lead on.
        let exact = &position;
        let unknown = |at: usize| exact.known.words[at].unknown();
        let words = (0..exact.known.words.len()).filter(|&at| unknown(at) != 0);
        self.ranker.rough.rank(words.flat_map(|at| {
            let crowds = exact.known.grid.block_counts(at, unknown);
            spots_of(at, unknown(at)).map(move |spot| {
                let crowd = f64::from(bits::number_at(crowds, spot));
                (1.0 - exact.risk_at(spot) - CROWDING * crowd, spot)
            })
        }))?;
        while let Some((_, spot)) = self.ranker.rough.pop() {
            if live_trial(&mut position, spot, budget)?.is_some() {
                return Ok(Some(spot));
            }
        }
        Ok(None)
    }

    /// The default or the strong bot's guess, which it works out only once.
    fn recall_or_think(
        &mut self,
        position: Exact<'_>,
        strength: Strength,
        budget: &mut Budget,
    ) -> Result<Option<Spot>, Error> {
        let key = Key::new(position.known, strength, budget)?;
        if let Some(best) = key.as_ref().and_then(|key| self.cache.get(key)) {
            return Ok(Some(best));
        }
        let best = if strength == Strength::Strong {
            self.think_hard(position, budget)?
        } else {
            self.think(position, &DEFAULT, budget)?
        };
        budget.check()?;
        if let (Some(key), Some(best)) = (key, best) {
            self.cache.put(key, best)?;
        }
        Ok(best)
    }

    /// The strong bot's guess.
    fn think_hard(
        &mut self,
        position: Exact<'_>,
        budget: &mut Budget,
    ) -> Result<Option<Spot>, Error> {
        let known = position.known;
        let mut best = None;
        if is_tiny(known) {
            let play = budget
                .share(budget.left() / 2, |share| self.endgame.perfect_play(&position, share));
            // The choice must not depend on how much memory there is.
            if let Err(error @ Error::Core(crate::Error::OutOfMemory { .. })) = play {
                return Err(error);
            }
            // An opening that does not fit is refused when it is played.
            best =
                play.ok().flatten().and_then(|play| Some(known.grid.spot(*play.moves().first()?)));
        }
        if best.is_none() && known.state == State::Playing {
            best = self.think(position, &STRONG, budget)?;
        }
        Ok(best)
    }

    /// The best guess by the stages that this file begins with.
    fn think(
        &mut self,
        mut position: Exact<'_>,
        effort: &Effort,
        budget: &mut Budget,
    ) -> Result<Option<Spot>, Error> {
        if let Some(best) = self.search_endgame(&position, effort, budget)? {
            return Ok(Some(best));
        }
        let Self { regions, pieces, ranker, deep, finalists, .. } = self;
        ranker.fifty_fifties.find(&mut position, budget)?;
        let forced = ranker.fifty_fifties.forced.first().copied();
        let region = regions.find(position.known, forced)?;
        let ahead = &mut Lookahead::new(position, pieces)?;
        let margin = effort.deepened.map_or(0.0, |deepened| deepened.window);
        ranker.rank(ahead, region, effort.scored, margin, budget)?;
        let Some(first) = ranker.candidates.first() else { return Ok(forced) };
        let Some(Breadth { most, window }) = effort.deepened else {
            return Ok(Some(first.spot));
        };

        let close =
            ranker.candidates.iter().take(most).filter(|it| it.score >= first.score - window);
        *finalists = memory::collect(close.copied())?;
        if finalists.len() == 1 {
            return Ok(Some(first.spot));
        }
        let steps = effort.search_steps.min(budget.left());
        let unspent = budget.share(steps, |share| {
            for Candidate { spot, score, terms } in finalists.iter_mut() {
                deep.measure(ahead, ranker, region, (*spot, terms), share)?;
                *score = terms.score(fitted::STRONG);
            }
            Ok::<_, Error>(share.left())
        })?;
        // Near the end of its steps a search leaves things out, and the last candidates would
        // suffer.
        if unspent <= steps / 8 {
            finalists.clear();
        }
        let best =
            finalists.iter().reduce(|best, it| if it.score > best.score + TIE { it } else { best });
        Ok(Some(best.unwrap_or(first).spot))
    }

    /// The best guess in a sealed component, or else in the whole position, if either is small.
    fn search_endgame(
        &mut self,
        position: &Exact<'_>,
        effort: &Effort,
        budget: &mut Budget,
    ) -> Result<Option<Spot>, crate::Error> {
        let scopes = [Scope::sealed(position), Scope::whole(position, effort.layouts)];
        for scope in scopes.into_iter().flatten() {
            // A search that does not finish must leave something for the score.
            let best = budget.share(effort.search_steps.min(budget.left() / 2), |share| {
                if !self.endgame.listing.fill(position, scope, effort.layouts, share)? {
                    return Ok(None);
                }
                let is_few = self.endgame.listing.layouts.len() <= FULL_SEARCH;
                let breadth = if is_few { LISTED_CELLS } else { NARROW_BREADTH };
                let search = self.endgame.search(position.known, breadth, share);
                search.map(|search| search?.best_guess())
            });
            if let Some(best) = best? {
                return Ok(Some(best));
            }
        }
        Ok(None)
    }
}

/// Whether the whole game is small enough to search.
fn is_tiny(known: &Knowledge) -> bool {
    let cells = u64::from(known.shape.cell_count());
    let Some(mines) = known.mine_total.map(u64::from) else { return false };
    let one_more = |layouts: u64, placed: u64| {
        Some(layouts * (cells - placed) / (placed + 1)).filter(|&layouts| layouts <= TINY_GAME)
    };
    cells <= LISTED_CELLS as u64 && (0..mines.min(cells - mines)).try_fold(1, one_more).is_some()
}
