//! Hints: each argument holds by itself, and no simpler kind would do.

use minesweeper::solver::{Hint, Reason, Solver};
use minesweeper::{DynBoard, FirstClick, Level, Pos, Position, State, View};

use crate::brute::{self, Layouts};
use crate::positions;
use crate::support::position;

fn hint(drawing: &str, mines: u32) -> Hint {
    Solver::new().hint(position(drawing, mines).view()).unwrap().unwrap()
}

#[test]
fn each_kind_of_argument_has_its_sentence() {
    for (drawing, mines, reason, sentence) in [
        ("0HH", 1, Reason::OneClue, "The 0 at (0, 0) touches no mine, so (1, 0) is safe."),
        (
            "1H1HH",
            2,
            Reason::OneClue,
            "The 1 at (2, 0) is met by the mine at (1, 0), so (3, 0) is safe.",
        ),
        (
            "HHHH/11HH",
            2,
            Reason::TwoClues,
            "The 1 at (0, 1) puts enough mines next to the 1 at (1, 1) to meet it, so (2, 0) is \
             safe.",
        ),
        (
            "H1H1HH",
            1,
            Reason::MineCount,
            "The mine count cannot be met with a mine at (0, 0), so it is safe.",
        ),
        (
            "H1H",
            1,
            Reason::Guess,
            "No cell is certainly safe. The best guess is (0, 0), with a risk of 50.0%. (0, 0) and \
             (2, 0) are a true 50/50: nothing will settle it, so waiting gains nothing.",
        ),
        (
            "0FH",
            1,
            Reason::OneClue,
            "The 0 at (0, 0) touches no mine, so (1, 0) is safe. Take its flag off first.",
        ),
    ] {
        let hint = hint(drawing, mines);
        assert_eq!((hint.reason(), hint.to_string().as_str()), (reason, sentence));
    }
}

/// Whether one clue or two prove a cell safe, given the mines that single clues show; else 3.
fn fewest_clues_needed(view: View<'_>) -> usize {
    let clues = brute::clues(view);
    let shown_by = |&clue: &Pos| Layouts::round(view, &[clue], &[]).with_risk(1.0);
    let mines: Vec<Pos> = clues.iter().flat_map(shown_by).collect();
    let pairs =
        clues.iter().enumerate().flat_map(|(at, &a)| clues[at..].iter().map(move |&b| [a, b]));
    let proofs = pairs.filter(|pair| !Layouts::round(view, pair, &mines).with_risk(0.0).is_empty());
    proofs.map(|[a, b]| if a == b { 1 } else { 2 }).min().unwrap_or(3)
}

#[test]
fn an_argument_holds_with_only_the_cells_that_it_names() {
    check_arguments((0..5000).map(positions::small));
}

/// Checks each position's hint against brute force, and that every reason comes up.
pub fn check_arguments(positions: impl Iterator<Item = Position>) {
    let mut solver = Solver::new();
    let mut seen = Vec::new();
    for position in positions {
        let view = position.view();
        let layouts = Layouts::of(position.view(), false);
        if layouts.masks.is_empty() {
            assert!(solver.hint(view).is_err(), "{position:?}");
            continue;
        }
        let Some(hint) = solver.hint(view).unwrap() else {
            assert_eq!(layouts.with_risk(1.0), layouts.cells);
            continue;
        };
        let pos = hint.pos();
        let clues = hint.clues();
        let mines = hint.mines();
        assert!((hint.risk() - layouts.risk(pos)).abs() < 1e-12, "{position:?}");
        assert!(mines.iter().all(|&mine| layouts.risk(mine) == 1.0), "{position:?}");
        let proves = |clues: &[Pos]| Layouts::round(view, clues, mines).with_risk(0.0);
        match hint.reason() {
            Reason::Guess => assert_eq!(layouts.with_risk(0.0), []),
            Reason::MineCount => assert_eq!(proves(&brute::clues(view)), []),
            reason => {
                assert!(proves(clues).contains(&pos), "{hint} in {position:?}");
                let sizes = [Reason::OneClue, Reason::TwoClues, Reason::ClueSet];
                assert_eq!(reason, sizes[clues.len().min(3) - 1], "{hint} in {position:?}");
                for spare in clues {
                    let others: Vec<Pos> = clues.iter().copied().filter(|it| it != spare).collect();
                    assert!(!proves(&others).contains(&pos), "{hint} in {position:?}");
                }
            }
        }
        // A correct flag is one more known mine, which can only shorten the argument.
        if hint.reason() != Reason::OneClue {
            let fewest = if hint.reason() == Reason::TwoClues { 2 } else { 3 };
            assert!(fewest_clues_needed(view) >= fewest, "{hint} in {position:?}");
        }
        seen.push(hint.reason());
    }
    use Reason::{ClueSet, Guess, MineCount, OneClue, TwoClues};
    for reason in [OneClue, TwoClues, ClueSet, MineCount, Guess] {
        assert!(seen.contains(&reason), "{reason:?}");
    }
}

#[test]
fn hints_play_a_game_to_its_end() {
    let mut solver = Solver::new();
    for seed in 0..20 {
        let mut board = DynBoard::from_level(Level::Intermediate, seed).unwrap();
        while let Some(hint) = solver.hint(board.view()).unwrap() {
            assert_eq!(hint.reason() == Reason::FirstClick, board.state() == State::Undealt);
            board.reveal(hint.pos()).unwrap();
            assert!(board.state() != State::Lost || hint.reason() == Reason::Guess);
        }
        assert!(board.state().is_over());
    }
}

#[test]
fn an_unprotected_first_click_is_a_guess() {
    let board = DynBoard::from_level(Level::Expert, 0).unwrap().with_first_click(FirstClick::Any);
    let hint = Solver::new().hint(board.view()).unwrap().unwrap();
    assert_eq!((hint.reason(), hint.risk()), (Reason::Guess, 99.0 / 480.0));
}
