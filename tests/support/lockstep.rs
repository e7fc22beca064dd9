//! Plays a board and the model side by side, and compares all that shows after every move.

use minesweeper::{BoardOf, Cell, Error, Mark, Move, Pos, Snapshot, State, Storage};

use super::model::Model;

/// One step of a random game: a kind of move, and a cell that wraps round to the board.
pub type Step = (u8, u16, u16);

/// Plays `steps` on an undealt board.
pub fn play_in_lockstep<S: Storage>(board: &mut BoardOf<S>, steps: &[Step]) {
    let size = board.size();
    let mut model = Model::shaped(board.shape(), board.mine_count());
    model.lives = board.lives();
    model.question_marks = board.question_marks();
    for &(kind, x, y) in steps {
        let pos = Pos::new(u32::from(x) % size.width(), u32::from(y) % size.height());
        if kind % 32 == 31 {
            let takes_mines = kind > 128;
            let round = model.neighbours(pos).filter(|&next| takes_mines || !model.is_mine(next));
            let cells: Vec<Pos> = round.chain([pos]).collect();
            reveal_many(board, &mut model, &cells);
        } else {
            for action in moves(&model, kind, pos) {
                play_one(board, &mut model, action);
            }
        }
    }
    let snapshot = Snapshot::from_view(board.view()).unwrap();
    assert_eq!(snapshot.view(), board.view());
    assert_eq!(snapshot.view().mines_remaining(), model.mines_remaining());
    assert_eq!(snapshot.view().safe_remaining(), model.safe_remaining());

    let mut restarted = board.clone();
    restarted.restart();
    let shown = board.view().cells().filter(|&(_, cell)| cell != Cell::Hidden);
    assert!(restarted.changes().eq(shown.map(|(pos, _)| pos)), "a restart of {board:?}");
}

/// Blind moves lose at once, so most kinds look at the mines and keep the game going.
fn moves(model: &Model, kind: u8, pos: Pos) -> Vec<Move> {
    let flag_mines = model.neighbours(pos).filter(|&next| model.is_mine(next));
    match kind % 32 {
        0 => vec![Move::Reveal(pos)],
        1..=3 => vec![Move::Chord(pos)],
        4..=7 => vec![Move::CycleMark(pos)],
        8..=9 => vec![Move::FlagRound(pos)],
        10 => vec![Move::SetMark(pos, Mark::Question)],
        11..=12 => vec![Move::SetMark(pos, Mark::None)],
        13 => vec![Move::Reveal(Pos::new(model.width, pos.y))],
        14 => vec![Move::Chord(Pos::new(pos.x, model.height))],
        _ if model.is_mine(pos) => vec![Move::SetMark(pos, Mark::Flag)],
        15..=22 => flag_mines
            .map(|mine| Move::SetMark(mine, Mark::Flag))
            .chain([Move::Reveal(pos), Move::Chord(pos)])
            .collect(),
        _ => vec![Move::Reveal(pos)],
    }
}

/// Reveals `cells` in one move, and compares that with one by one, which follows the model.
fn reveal_many<S: Storage>(board: &mut BoardOf<S>, model: &mut Model, cells: &[Pos]) {
    let before = board.clone();
    let mut one_by_one = board.clone();
    if let Err(error) = board.reveal_all(cells) {
        assert!(cells.iter().any(|&pos| before.clone().reveal(pos) == Err(error)));
        assert_eq!(*board, before);
        return;
    }
    for &pos in cells {
        play_one(&mut one_by_one, model, Move::Reveal(pos));
    }
    assert_eq!(*board, one_by_one, "{cells:?} on {before:?}");
    assert_eq!(board.state(), model.state);
    assert_eq!(board.safe_remaining(), model.safe_remaining());
    let changed = board.shape().cells().filter(|&pos| before.cell(pos) != board.cell(pos));
    assert!(board.changes().eq(changed), "{cells:?} on {before:?}");
}

fn play_one<S: Storage>(board: &mut BoardOf<S>, model: &mut Model, action: Move) {
    let before = board.clone();
    let shown_before = model.cells();
    let outcome = match board.play(action) {
        Ok(outcome) => outcome,
        Err(error) => {
            match error {
                Error::OffBoard { pos, size } => assert!(!size.contains(pos)),
                Error::Hole { pos } => assert!(board.shape().holes().any(|hole| hole == pos)),
                Error::NoRoomForOpening { mine_count: mines, start, .. } => {
                    let opening = 1 + model.neighbours(start).count() as u32;
                    assert!(mines > board.shape().cell_count() - opening);
                }
                other => panic!("{action:?} failed with {other}"),
            }
            assert_eq!(*board, before);
            return;
        }
    };
    if let (State::Undealt, Some(layout)) = (model.state, board.layout()) {
        assert_eq!(action, Move::Reveal(action.pos()), "only a reveal deals");
        assert_ne!(before.cell(action.pos()), Some(Cell::Flag), "revealing a flag must not deal");
        assert!(layout.mines().all(|mine| board.shape().contains(mine)));
        assert_eq!(layout.mines().count() as u32, board.mine_count());
        model.set_mines(layout.mines());
    }
    assert_eq!(outcome, model.play(action), "{action:?} on {before:?}");

    let shown = model.cells();
    let mut codes = vec![0; board.size().cell_count() as usize];
    board.view().copy_codes(&mut codes).unwrap();
    codes.retain(|&code| code != Cell::HOLE_CODE);
    assert!(codes.into_iter().eq(shown.iter().map(|cell| cell.code())), "{action:?} on {before:?}");
    assert_eq!(board.state(), model.state);
    assert_eq!(board.view().hits(), model.hits);
    assert_eq!(board.view().lives_left(), model.lives.saturating_sub(model.hits));
    assert_eq!(board.mines_remaining(), model.mines_remaining());
    assert_eq!(board.safe_remaining(), model.safe_remaining());

    let cells = board.shape().cells().zip(shown_before.into_iter().zip(shown));
    let changed: Vec<(Pos, Option<Cell>)> = cells
        .filter(|(_, (old, new))| old != new)
        .map(|(pos, (_, new))| (pos, Some(new)))
        .collect();
    let reported: Vec<_> = board.changes().map(|pos| (pos, board.cell(pos))).collect();
    assert_eq!(reported, changed, "{action:?} on {before:?}");
}
