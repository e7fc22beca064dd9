//! Tiny boards on which Minesweeper programs are known to go wrong.

use minesweeper::{Board, Cell, DynBoard, Error, FirstClick, Ignored, Mark, Outcome, Pos, State};

use crate::support::{board, draw, size};

fn with_flags(drawing: &str, flags: &[(u32, u32)]) -> DynBoard {
    let mut board = board(drawing);
    for &pos in flags {
        assert_eq!(board.cycle_mark(pos), Ok(Outcome::Marked(Mark::Flag)));
    }
    board
}

#[test]
fn an_opening_is_dealt_exactly_when_the_mines_fit_round_it() {
    let deal = |mines| Board::<4, 4>::new(mines, 1).unwrap().with_first_click(FirstClick::Opening);
    for pos in size(4, 4).cells() {
        let mut board = deal(7);
        board.reveal(pos).unwrap();
        assert_eq!(board.cell(pos), Some(Cell::Open(0)));
    }
    let mut crowded = deal(8);
    let refusal = Error::NoRoomForOpening { mine_count: 8, room: 7, start: Pos::new(1, 1) };
    assert_eq!(crowded.reveal((1, 1)), Err(refusal));
    assert_eq!((crowded.state(), &crowded), (State::Undealt, &deal(8)));

    let mut cornered = deal(12);
    assert_eq!(cornered.reveal((0, 0)), Ok(Outcome::Won));
    assert_eq!(draw(cornered), "02FF/25FF/FFFF/FFFF");
}

#[test]
fn a_safe_first_click_on_the_only_safe_cell_wins() {
    for seed in (0..100).chain([u64::MAX]) {
        let mut board = Board::<3, 3>::new(8, seed).unwrap();
        assert_eq!(board.reveal((1, 1)), Ok(Outcome::Won));
        assert_eq!(draw(board), "FFF/F8F/FFF");
    }
}

#[test]
fn a_flood_leaves_a_flag_standing() {
    let mut board = with_flags("....*", &[(3, 0)]);
    assert_eq!(board.reveal((0, 0)), Ok(Outcome::Opened(3)));
    assert_eq!((draw(&board), board.mines_remaining()), ("000FH".into(), 0));
    board.cycle_mark((3, 0)).unwrap();
    assert_eq!(board.reveal((3, 0)), Ok(Outcome::Won));
}

#[test]
fn cells_behind_a_flag_open_once_it_is_gone() {
    let mut board = with_flags(".....*", &[(2, 0)]);
    board.reveal((0, 0)).unwrap();
    assert_eq!(draw(&board), "00FHHH");
    board.cycle_mark((2, 0)).unwrap();
    assert_eq!(board.reveal((2, 0)), Ok(Outcome::Won));
}

#[test]
fn a_question_mark_neither_blocks_nor_counts() {
    let mut board = with_flags("....*", &[(2, 0)]).with_question_marks(true);
    assert_eq!(board.cycle_mark((2, 0)), Ok(Outcome::Marked(Mark::Question)));
    assert_eq!(board.mines_remaining(), 1);
    assert_eq!(board.reveal((0, 0)), Ok(Outcome::Won));
}

#[test]
fn a_chord_needs_exactly_its_number_of_flags() {
    let chord = |flags: &[(u32, u32)]| {
        let mut board = with_flags("*..", flags);
        board.reveal((1, 0)).unwrap();
        (board.chord((1, 0)).unwrap(), draw(board))
    };
    let wrong_count = Outcome::Ignored(Ignored::WrongFlagCount);
    assert_eq!(chord(&[]), (wrong_count, "H1H".into()));
    assert_eq!(chord(&[(0, 0)]), (Outcome::Won, "F10".into()));
    assert_eq!(chord(&[(2, 0)]), (Outcome::Lost, "X1!".into()));
    assert_eq!(chord(&[(0, 0), (2, 0)]), (wrong_count, "F1F".into()));
}

#[test]
fn a_wrong_chord_shows_every_mine_that_it_hit() {
    let mut board = with_flags("*.*.*/....*", &[(0, 1), (1, 1), (4, 1)]);
    board.reveal((1, 0)).unwrap();
    assert_eq!(board.chord((1, 0)), Ok(Outcome::Lost));
    assert_eq!(draw(&board), "X2XH*/!!1HF");
    assert_eq!(board.reveal((3, 0)), Ok(Outcome::Ignored(Ignored::GameOver)));
}

#[test]
fn flags_do_not_decide_the_win() {
    for flags in [&[(0, 0)][..], &[]] {
        let mut board = with_flags("*..", flags);
        board.reveal((1, 0)).unwrap();
        assert_eq!(board.state(), State::Playing);
        assert_eq!(board.reveal((2, 0)), Ok(Outcome::Won));
        assert_eq!((draw(&board), board.mines_remaining()), ("F10".into(), 0));
    }
}

#[test]
fn mines_remaining_goes_negative() {
    assert_eq!(with_flags("*...", &[(0, 0), (1, 0), (2, 0)]).mines_remaining(), -2);
}

#[test]
fn flags_before_the_first_reveal_stay() {
    let mut board = Board::<9, 9>::new(10, 3).unwrap();
    board.cycle_mark((0, 0)).unwrap();
    assert_eq!(board.mines_remaining(), 9);
    assert_eq!(board.reveal((0, 0)), Ok(Outcome::Ignored(Ignored::Flagged)));
    assert_eq!(board.state(), State::Undealt);
    board.reveal((4, 4)).unwrap();
    assert_eq!((board.state(), board.cell((0, 0))), (State::Playing, Some(Cell::Flag)));
}

#[test]
fn thin_boards_play() {
    for (drawing, won) in [("*........", "F10000000"), ("*/./././././././.", "F/1/0/0/0/0/0/0/0")] {
        let mut board = board(drawing);
        let far_end = board.size().cells().last().unwrap();
        assert_eq!(board.reveal(far_end), Ok(Outcome::Won));
        assert_eq!(draw(board), won);
    }
    assert_eq!(Board::<1, 1>::new(0, 0).unwrap().reveal((0, 0)), Ok(Outcome::Won));
}

#[test]
fn a_million_cells_flood_on_a_small_stack() {
    let flood = || DynBoard::from_mines(size(1000, 1000), [(0, 0)]).unwrap().reveal((999, 999));
    let thread = std::thread::Builder::new().stack_size(64 << 10).spawn(flood).unwrap();
    assert_eq!(thread.join().unwrap(), Ok(Outcome::Won));
}

#[test]
fn the_longest_sides_play() {
    for (width, height) in [(16_384, 3), (3, 16_384), (1, 16_384)] {
        let mut board = DynBoard::from_mines(size(width, height), [(0, 0)]).unwrap();
        assert_eq!(board.reveal((width - 1, height - 1)), Ok(Outcome::Won));
        assert_eq!(board.changes().count() as u32, width * height);
    }
}

#[test]
fn restart_keeps_the_mines_and_reset_deals_anew() {
    let play = |board: &mut Board<9, 9>| {
        board.cycle_mark((8, 8)).unwrap();
        board.reveal((4, 4)).unwrap();
        board.clone()
    };
    let mut board = Board::<9, 9>::new(10, 1).unwrap();
    let first = play(&mut board);
    let mine = board.layout().unwrap().mines().next().unwrap();
    assert_eq!(board.reveal(mine), Ok(Outcome::Lost));
    board.restart();
    assert!(board.view().cells().all(|(_, cell)| cell == Cell::Hidden));
    assert_eq!(play(&mut board), first);

    board.reset(2);
    let mut fresh = Board::<9, 9>::new(10, 2).unwrap();
    assert_eq!(board, fresh);
    assert_eq!(play(&mut board), play(&mut fresh));
    assert_ne!(board, first);
}
