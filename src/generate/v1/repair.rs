//! Moves mines until the one-clue rule, alone or with the two-clue rule, clears a layout.
//!
//! A rule's proof holds whatever lies in the cells that it leaves unknown. So where the rules
//! stall, the unknown neighbours of a clue can be made all safe or all mines, and solving goes on
//! from there. Emptying and filling take turns, which keeps the density even and the mines from
//! clumping. Only a breach in a wall of mines, and setting the count right at the end, can spoil a
//! proof; the next pass starts afresh and mends that.

use crate::generate::numbering::Numbering;
use crate::generate::strip_board::StripBoard;
use crate::generate::{Difficulty, Error, Request, window};
use crate::grid::Pos;
use crate::grid::Shape;
use crate::grid::bits::ones;
use crate::grid::budget::Budget;
use crate::grid::random::Stream;
use crate::layout::DynLayout;

/// The `purpose` of the stream that repairs draw from.
const REPAIR: u64 = 1;
/// The passes after which a candidate is given up.
const PASSES: u32 = 256;
/// The stalled clues among which the one whose change clumps least is mended.
const CHOICES: usize = 8;

/// Repairs the candidates of one request, whose every cell can be reached from the start.
pub(super) struct Repairer<'a> {
    request: &'a Request<Shape>,
    numbering: Numbering<'a>,
    stream: Stream,
}

impl<'a> Repairer<'a> {
    pub(super) fn new(request: &'a Request<Shape>) -> Result<Self, Error> {
        let numbering = Numbering::new(&request.shape)?;
        Ok(Self { request, numbering, stream: Stream::new(request.seed, REPAIR) })
    }

    /// Replaces `layout` by one that the rules have cleared from the start, or returns false.
    pub(super) fn repair(
        &mut self,
        layout: &mut DynLayout,
        board: &mut StripBoard,
        budget: &mut Budget,
    ) -> Result<bool, Error> {
        let hardest = self.request.difficulty.unwrap_or(Difficulty::TwoClues);
        board.load(layout);
        for _ in 0..PASSES {
            budget.pay(board.shape.size().word_count() as u64)?;
            board.apply_rules(hardest, budget)?;
            if board.hidden_safe() == 0 {
                board.store(layout)?;
                return Ok(true);
            }
            let mut cursor = self.draw_cell();
            while board.hidden_safe() > self.shortfall(board) {
                cursor = self.mend(board, cursor, budget)?;
                board.apply_rules(hardest, budget)?;
            }
            self.restore_count(board, budget)?;
            board.restart();
        }
        Ok(false)
    }

    fn shortfall(&self, board: &StripBoard) -> u32 {
        self.request.mine_count.saturating_sub(board.mine_count)
    }

    /// Makes one change that lets the rules go on, and returns the next cursor.
    fn mend(&self, board: &mut StripBoard, cursor: Pos, budget: &mut Budget) -> Result<Pos, Error> {
        let mut clues = [cursor; CHOICES];
        let found = board.strips.search(cursor, |at| board.stalled(at), &mut clues, budget)?;
        // Filling on a narrow front would wall it off.
        let fill = self.shortfall(board) > 0 && found.len() == CHOICES;
        let choices = found.iter().map(|&clue| Change::round(clue, board, fill));
        let Some(change) = choices.min_by_key(|change| change.clumping) else {
            // With no clue stalled, proved mines wall the unknown cells in. One of them opens.
            let mut wall = [cursor];
            let found = board.strips.search(cursor, |at| board.walls(at), &mut wall, budget)?;
            found.iter().for_each(|&pos| board.flip(pos));
            return Ok(wall[0]);
        };
        budget.pay(4 * found.len() as u64)?;
        for cell in ones(change.flips) {
            board.flip(window::pos(&self.request.shape, change.clue, cell));
        }
        Ok(found[found.len() - 1])
    }

    /// Fills the safe cells that are still hidden, then adds or removes mines at random.
    fn restore_count(&mut self, board: &mut StripBoard, budget: &mut Budget) -> Result<(), Error> {
        board.mine_count += board.hidden_safe();
        board.mines.iter_mut().zip(&board.unknown).for_each(|(mines, unknown)| *mines |= unknown);
        while board.mine_count != self.request.mine_count {
            budget.pay(1)?;
            let pos = self.draw_cell();
            let too_many = self.shortfall(board) == 0;
            if board.is_mine(pos) == too_many && self.request.has_room_at(pos) {
                board.flip(pos);
            }
        }
        Ok(())
    }

    fn draw_cell(&mut self) -> Pos {
        self.numbering.draw(&mut self.stream)
    }
}

/// The flips that would make the unknown neighbours of a clue all mines or all safe.
struct Change {
    clue: Pos,
    /// The cells to flip, in the clue's window.
    flips: u64,
    /// For each of them, the neighbours that already are what it would become. Holes and places
    /// off the board count as safe.
    clumping: u32,
}

impl Change {
    fn round(clue: Pos, board: &StripBoard, fill: bool) -> Self {
        let (at, bit) = board.strips.locate(clue);
        let mines =
            window::read(&board.mines, at, bit) & window::read(&board.strips.cells, at, bit);
        let alike = if fill { mines } else { !mines };
        let touching = |cell| window::touching(board.shape.grid(), clue.y, cell);
        let flips = touching(window::CENTRE) & window::read(&board.unknown, at, bit) & !alike;
        let clumping = ones(flips).map(|cell| (touching(cell) & alike).count_ones()).sum();
        Self { clue, flips, clumping }
    }
}
