//! A solver that keeps its work between moves answers as a new one does.

use minesweeper::solver::{Error, Solver};
use minesweeper::{Cell, DynBoard, Grid, Mark, Pos, Position, Shape, View};

use crate::positions::Dice;
use crate::support::{position, size};

/// Asks `kept` and a new solver the same, and now and then a question that changes the position.
fn compare(kept: &mut Solver, view: View<'_>, dice: &mut Dice) {
    let question = dice.below(12);
    let cell = Pos::new(dice.below(view.size().width()), dice.below(view.size().height()));
    let answers = |solver: &mut Solver| {
        let certain = (question > 8).then(|| solver.deductions(view)).transpose()?;
        if question > 9 {
            return Ok(format!("{certain:?} {}", solver.solved().is_some()));
        }
        let solved = solver.solve(view)?;
        let basics = (solved.probabilities()?, solved.steps(), solved.deductions()?);
        let further = match question {
            0 => format!("{:?}", solved.hint()),
            1 => format!("{:?}", solved.given_mine(cell).and_then(|it| it.probabilities())),
            2 => format!("{:?}", solved.sample_board(1).map(|board| board.to_string())),
            _ => String::new(),
        };
        Ok::<_, Error>(format!("{certain:?} {basics:?} {further}"))
    };
    let mut fresh = kept.clone();
    assert_eq!(answers(kept), answers(&mut fresh), "{view:?}");
}

#[test]
fn no_answer_depends_on_the_positions_before() {
    let dice = &mut Dice(28);
    let mut solver = Solver::new();
    for seed in 0..40 {
        let size = size([9, 12, 66][seed % 3], 6);
        let grid = if seed % 5 == 0 { Grid::Hex } else { Grid::Square };
        let shape = Shape::new(size).with_grid(grid).unwrap();
        let board = DynBoard::from_shape(shape, size.cell_count() / 6, seed as u64).unwrap();
        let mut board = board.with_lives(4).unwrap();
        let mut earlier = board.clone();
        for _ in 0..60 {
            let any = Pos::new(dice.below(size.width()), dice.below(size.height()));
            let certain = Solver::new().deductions(board.view()).unwrap();
            match dice.below(16) {
                0 => board.clone_from(&earlier),
                1 => earlier.clone_from(&board),
                2 => drop(board.set_mark(any, Mark::Flag)),
                3 => drop(board.reveal(any)),
                4 => solver.set_budget([60, 1 << 20, 1 << 20][dice.below(3) as usize]),
                5 => solver.set_trusted_flags(dice.below(4) == 0),
                6 => {
                    // A clue that may well be wrong, on top of the position just solved.
                    let mut position = Position::from_view(board.view()).unwrap();
                    position.set(any, Cell::Open(dice.below(4) as u8)).unwrap();
                    compare(&mut solver, position.view(), dice);
                }
                _ => drop(board.reveal(certain.safe().first().copied().unwrap_or(any))),
            }
            compare(&mut solver, board.view(), dice);
        }
    }
}

#[test]
fn a_position_that_is_already_solved_can_still_be_cancelled() {
    let position = position("H1H1HHHH", 2);
    let mut solver = Solver::new();
    solver.solve(position.view()).unwrap();
    assert_eq!(solver.solve_with(position.view(), &|| true).unwrap_err(), Error::Cancelled);
    assert!(solver.solved().is_none());
}
