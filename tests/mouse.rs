//! The mouse, row by row of its table in `docs/rules.md`.

mod support;

use minesweeper::mouse::{Input, Input::*, Mouse, Point};
use minesweeper::{DynBoard, Pos};
use support::{board, draw, size};

const NUMBER: Option<Pos> = Some(Pos::new(1, 1));
const MINE: Option<Pos> = Some(Pos::new(0, 0));
const CORNER: Option<Pos> = Some(Pos::new(3, 2));

struct Table {
    board: DynBoard,
    mouse: Mouse,
}

impl Table {
    fn blank() -> Self {
        Self { board: board("*.../..../..*."), mouse: Mouse::new() }
    }

    /// With [`NUMBER`] open, and no click counted.
    fn started() -> Self {
        let mut table = Self::blank();
        table.board.reveal((1, 1)).unwrap();
        table
    }

    /// The moves that the inputs make: `r` for a reveal, `m` a mark, `c` a chord and `-` none.
    fn send(&mut self, cell: Option<Pos>, inputs: &[Input]) -> String {
        let letter = |&input: &Input| {
            let Some(action) = self.mouse.handle(input, cell, &self.board) else { return '-' };
            assert_eq!(Some(action.pos()), cell);
            self.board.play(action).unwrap();
            match action {
                minesweeper::Move::Reveal(_) => 'r',
                minesweeper::Move::Chord(_) => 'c',
                _ => 'm',
            }
        };
        inputs.iter().map(letter).collect()
    }

    fn clicks(&self) -> [u64; 3] {
        let clicks = self.mouse.clicks();
        [clicks.left, clicks.right, clicks.double]
    }

    fn pressed(&self) -> Vec<(u32, u32)> {
        self.mouse.pressed(self.board.view()).map(Into::into).collect()
    }
}

#[test]
fn each_sequence_makes_its_moves_and_counts() {
    type Case = (Option<Pos>, &'static [Input], &'static str, [u64; 3]);
    let cases: &[Case] = &[
        (CORNER, &[LeftDown, LeftUp], "-r", [1, 0, 0]),
        (CORNER, &[RightDown, RightUp], "m-", [0, 1, 0]),
        (NUMBER, &[RightDown, RightUp], "m-", [0, 1, 0]),
        // The first release chords, and the second does nothing.
        (NUMBER, &[LeftDown, RightDown, LeftUp, RightUp], "--c-", [0, 0, 1]),
        (NUMBER, &[LeftDown, RightDown, RightUp, LeftUp], "--c-", [0, 0, 1]),
        // Pressing the released button again arms another chord.
        (NUMBER, &[LeftDown, RightDown, RightUp, RightDown, RightUp], "--c-c", [0, 0, 2]),
        (NUMBER, &[LeftDown, RightDown, LeftUp, LeftDown, LeftUp], "--c-c", [0, 0, 2]),
        // A right press that marked is a click of its own, and one that did not is not.
        (CORNER, &[RightDown, LeftDown, LeftUp], "m-c", [0, 1, 1]),
        (NUMBER, &[RightDown, LeftDown, LeftUp], "m-c", [0, 0, 1]),
        (NUMBER, &[RightDown, BothDown, RightUp], "m-c", [0, 0, 1]),
        (
            NUMBER,
            &[RightDown, RightUp, RightDown, LeftDown, LeftUp, LeftDown, LeftUp],
            "m-m-c-c",
            [0, 1, 2],
        ),
        (NUMBER, &[BothDown, LeftUp], "-c", [0, 0, 1]),
        (NUMBER, &[ShiftLeftDown, LeftUp, LeftUp], "-c-", [0, 0, 1]),
        (NUMBER, &[ShiftLeftDown, RightDown, RightUp, LeftUp], "--c-", [0, 0, 1]),
        (CORNER, &[LeftDown, MiddleDown, MiddleUp, LeftUp], "--cr", [1, 0, 1]),
        (CORNER, &[LeftDown, PresetFlag, LeftUp], "-mr", [1, 1, 0]),
        // Stray releases and repeated presses.
        (CORNER, &[LeftUp, RightUp, LeftDown, LeftDown, RightUp, LeftUp], "-----r", [1, 0, 0]),
        (CORNER, &[RightDown, RightDown, LeftUp, RightUp], "m---", [0, 1, 0]),
        // Off the board, clicks count and chords do not.
        (None, &[LeftDown, LeftUp, RightDown, RightUp, MiddleUp], "-----", [1, 1, 0]),
        (None, &[RightDown, LeftDown, LeftUp], "---", [0, 0, 0]),
    ];
    for &(cell, inputs, moves, clicks) in cases {
        let mut table = Table::started();
        assert_eq!(
            (table.send(cell, inputs).as_str(), table.clicks()),
            (moves, clicks),
            "{inputs:?}"
        );
    }
}

#[test]
fn a_release_acts_where_it_happens() {
    let mut table = Table::blank();
    table.send(MINE, &[LeftDown]);
    table.send(NUMBER, &[LeftUp]);
    assert_eq!(draw(&table.board), "HHHH/H2HH/HHHH");
}

#[test]
fn the_counts_start_afresh_whenever_the_board_is_blank() {
    let mut table = Table::blank();
    table.board.set_question_marks(true);
    table.send(None, &[LeftDown, LeftUp]);
    assert_eq!(table.clicks(), [0, 0, 0]);
    table.send(MINE, &[RightDown, RightUp, LeftDown, LeftUp, RightDown, RightUp]);
    assert_eq!((draw(&table.board).as_str(), table.clicks()), ("?HHH/HHHH/HHHH", [1, 2, 0]));
    table.send(MINE, &[RightDown, RightUp]);
    assert_eq!(table.clicks(), [0, 0, 0]);
    table.send(NUMBER, &[LeftDown, LeftUp]);
    assert_eq!(table.clicks(), [1, 0, 0]);
}

#[test]
fn only_cells_that_could_open_look_pressed() {
    let mut table = Table::started();
    table.send(MINE, &[RightDown]);
    assert_eq!(table.pressed(), []);
    table.send(MINE, &[LeftDown]);
    assert_eq!(table.pressed(), [(1, 0), (0, 1)]);
    table.send(None, &[Move]);
    assert_eq!(table.pressed(), []);
    table.send(None, &[RightUp]);
    table.send(CORNER, &[Move]);
    assert_eq!(table.pressed(), []);
    table.send(CORNER, &[LeftUp, LeftDown]);
    assert_eq!(table.pressed(), [(3, 2)]);
    table.send(CORNER, &[MiddleDown]);
    assert_eq!(table.pressed(), [(2, 1), (3, 1), (2, 2), (3, 2)]);
    table.mouse.cancel();
    assert_eq!((table.pressed(), table.send(CORNER, &[LeftUp])), (vec![], "-".into()));
}

#[test]
fn after_the_end_buttons_are_followed_and_nothing_is_counted() {
    let mut table = Table::blank();
    table.send(MINE, &[LeftDown, LeftUp]);
    assert_eq!(table.send(CORNER, &[LeftDown, LeftUp, LeftDown]), "---");
    assert_eq!((table.clicks(), table.pressed()), ([1, 0, 0], vec![]));
    table.board.restart();
    assert_eq!(table.send(CORNER, &[LeftUp]), "r");
}

#[test]
fn places_off_the_board_are_no_cells() {
    let mut table = Table::blank();
    assert_eq!(table.send(Some(Pos::new(u32::MAX, 0)), &[LeftDown, LeftUp]), "--");
    assert_eq!(table.mouse.pointer(), None);
    let cell = |x, y, pixels| Point::new(x, y).cell(size(4, 3), pixels);
    assert_eq!(cell(79, 59, 20), CORNER);
    assert_eq!([cell(80, 0, 20), cell(0, 60, 20), cell(-1, 0, 20), cell(0, 0, 0)], [None; 4]);
    assert_eq!(Point::from(Pos::new(u32::MAX, 0)).cell(size(16_384, 1), 16), None);
}

#[test]
fn the_codes_of_inputs_never_change() {
    let inputs: Vec<Input> = (0..=u8::MAX).filter_map(Input::from_code).collect();
    let buttons = [LeftDown, LeftUp, RightDown, RightUp, MiddleDown, MiddleUp];
    assert_eq!(
        inputs,
        [&[Move], &buttons[..], &[PresetFlag, BothDown, ShiftLeftDown, SwitchMarks]].concat()
    );
    assert!(inputs.iter().map(|input| input.code()).eq(1..=11));
}
