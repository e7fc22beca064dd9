//! Any moves on any board do what the naive model does, and the statistics stay in their bounds.

use arbitrary::{Result, Unstructured};
use minesweeper::{DynBoard, FirstClick, State, stats};

use crate::input;
use crate::lockstep::play_in_lockstep;

pub fn check(bytes: &[u8]) -> Result<()> {
    let input = &mut Unstructured::new(bytes);
    let size = input::size(input, 135, 6)?;
    let shape = input::shape(input, size)?;
    let mine_count = input::mine_count(input, &shape)?;
    let lives = input.int_in_range(1..=3)?;
    let mut board = DynBoard::from_shape(shape, mine_count, input.arbitrary()?)
        .and_then(|board| board.with_lives(lives))
        .unwrap()
        .with_first_click(*input.choose(FirstClick::ALL)?)
        .with_question_marks(input.arbitrary()?);
    let (steps, _) = input.bytes(input.len())?.as_chunks();
    let steps: Vec<_> = steps.iter().map(|&[kind, x, y]| (kind, x.into(), y.into())).collect();
    play_in_lockstep(&mut board, &steps);

    if let Some(layout) = board.layout() {
        let bbbv = stats::bbbv(layout);
        let solved = stats::solved_bbbv(&board);
        assert!(solved <= bbbv && (solved == bbbv || board.state() != State::Won));
        assert!(stats::openings(layout) + stats::islands(layout) <= bbbv);
        assert!((1..=bbbv).contains(&stats::zini(layout).unwrap()));
    }
    Ok(())
}
