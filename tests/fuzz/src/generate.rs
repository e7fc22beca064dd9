//! A generated layout meets its request, and a larger budget gives the same one.

use arbitrary::{Result, Unstructured};
use minesweeper::generate::{self, DEFAULT_BUDGET, Difficulty, Request};
use minesweeper::solver::Solver;
use minesweeper::{DynBoard, FirstClick, State, stats};

use crate::input;

const BUDGET: u64 = 100_000;

pub fn check(bytes: &[u8]) -> Result<()> {
    let input = &mut Unstructured::new(bytes);
    let size =
        if input.arbitrary()? { input::size(input, 70, 6)? } else { input::size(input, 16, 16)? };
    let mines = input::mine_count(input, &size.into())?;
    let start = input::cell(input, size)?;
    let (no_guess, bbbv): (bool, Option<(u8, u8)>) = input.arbitrary()?;
    let bbbv = bbbv.map(|(min, max)| u32::from(min)..=max.into());
    let request = Request::new(size, mines, input.arbitrary()?)
        .with_start(start)
        .with_first_click(*input.choose(FirstClick::ALL)?)
        .with_no_guess(no_guess);
    let request = bbbv.clone().map_or(request, |range| request.with_bbbv(range));
    let difficulty = Difficulty::ALL.get(input.int_in_range(0..=7)?);
    let request = difficulty.map_or(request, |&difficulty| request.with_difficulty(difficulty));
    let Ok(layout) = request.with_budget(BUDGET).generate() else { return Ok(()) };

    assert_eq!(request.generate().as_ref(), Ok(&layout));
    assert_eq!((layout.size(), layout.mine_count()), (size, mines));
    assert!(bbbv.is_none_or(|range| range.contains(&stats::bbbv(&layout))));
    if let Ok(grade) = generate::grade(&layout, start, BUDGET) {
        assert_eq!(generate::is_no_guess(&layout, start, DEFAULT_BUDGET), Ok(grade.is_some()));
        assert!(difficulty.is_none_or(|&it| grade.map(|grade| grade.difficulty()) == Some(it)));
    }
    if request.is_no_guess() {
        assert_eq!(layout.clue(start), Some(0));
        let mut board = DynBoard::from_layout(layout).unwrap();
        let mut solver = Solver::new();
        board.reveal(start).unwrap();
        while board.state() == State::Playing {
            let certain = solver.deductions(board.view()).unwrap();
            assert!(!certain.safe().is_empty(), "a guess is needed in {board:?}");
            board.reveal_all(certain.safe()).unwrap();
        }
        assert_eq!(board.state(), State::Won);
    }
    Ok(())
}
