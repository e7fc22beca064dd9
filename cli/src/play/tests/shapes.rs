//! Hexagons, wrapped edges, holes, lives and flagging round a number.

use std::collections::HashSet;
use std::fs;

use minesweeper::game::{Game, Settings};
use minesweeper::{Cell, Grid, Pos, Shape, Size, State};
use ratatui::crossterm::event::MouseButton::{Left, Middle, Right};
use ratatui::crossterm::event::{Event, KeyCode, KeyModifiers, MouseEvent, MouseEventKind};
use ratatui::layout::Position;
use ratatui::style::Color;

use super::{COLOUR, Player, scratch, start, start_with};
use crate::play::app::App;
use crate::play::command::Command;
use crate::play::cursor;
use crate::play::outline::Outline;

fn on_shape(shape: Shape) -> Player {
    Player::new(App::new(Game::new(Settings::from_shape(shape, 1), 1).unwrap(), COLOUR))
}

fn with_lives(layout: &str, lives: &str) -> Player {
    let (_folder, path) = scratch();
    fs::write(&path, layout).unwrap();
    let mut app = start(&["--board", path.to_str().unwrap(), "--lives", lives]).unwrap();
    app.cursor = Pos::new(0, 0);
    Player::new(app)
}

#[test]
fn hexagons_lie_in_offset_rows_and_no_two_that_touch_look_alike() {
    for (level, half) in [("beginner", 2), ("expert", 1)] {
        let player = Player::with_options(&format!("--level {level} --grid hex"));
        let lefts = [0, 1, 2].map(|y| player.point((0, y)).x);
        assert_eq!(lefts, [lefts[0], lefts[0] + half, lefts[0]]);
        for next in player.app.game.view().shape().neighbours((1, 1)) {
            assert_ne!(player.look(next.into()).bg, player.look((1, 1)).bg, "{next}");
        }
    }
}

#[test]
fn the_mouse_finds_exactly_the_hexagon_drawn_under_it_also_when_scrolled() {
    let mut player = Player::with_options("--size 60x40 --mines 9 --grid hex");
    player.resize(35, 10);
    for _ in 0..2 {
        // Three rows on, the top row is of the other kind.
        player.mouse(MouseEventKind::ScrollDown, Position::ORIGIN);
        let area = player.app.viewport.area;
        for point in area.positions() {
            let is_drawn = player.terminal.backend().buffer()[point].bg != Color::Reset;
            player.mouse(MouseEventKind::Moved, point);
            let pointer = player.app.game.mouse_state().pointer();
            assert_eq!(pointer.is_some(), is_drawn, "{point}");
            if let Some(pos) = pointer {
                let begins = player.point(pos.into());
                assert!(begins.y == point.y && (begins.x..begins.x + 2).contains(&point.x));
            }
        }
    }
}

#[test]
fn holes_are_blank_and_take_neither_the_cursor_nor_a_click() {
    let (_folder, path) = scratch();
    fs::write(&path, "...\r\n.#.\r\n...\r\n").unwrap();
    let mut player =
        Player::new(start(&["--mask", path.to_str().unwrap(), "--mines", "1"]).unwrap());
    assert_eq!(player.look((1, 1)).bg, Color::Reset);
    player.click(Left, (1, 1)).click(Right, (1, 1)).has("HHH/H#H/HHH").sees("(1, 0)");
    player.keys("j").sees("(0, 1)").keys("l").sees("(2, 1)");
}

#[test]
fn the_keys_reach_every_island() {
    let shape = Shape::from_mask(".####\n#####\n##.#.\n.####\n###.#").unwrap();
    let mut reached = HashSet::from([shape.centre()]);
    for _ in shape.cells() {
        for from in reached.clone() {
            let steps = [(-1, 0), (1, 0), (0, -1), (0, 1)];
            reached.extend(steps.map(|(right, down)| cursor::moved(&shape, from, right, down)));
        }
    }
    assert_eq!(reached, shape.cells().collect());
}

#[test]
fn no_key_acts_on_a_cursor_that_was_left_behind_among_holes() {
    let size = Size::new(3, 60).unwrap();
    let shape = Shape::new(size).with_holes(size.cells().filter(|pos| pos.y > 0)).unwrap();
    let mut player = on_shape(shape);
    player.mouse(MouseEventKind::ScrollDown, Position::ORIGIN);
    player.keys("f").sees("⚑ 1").keys("f").sees("⚑ 0");
}

#[test]
fn a_key_that_comes_before_the_first_frame_counts() {
    let mut app = start(&["--grid", "hex"]).unwrap();
    app.run(Command::Mark);
    Player::new(app).sees("⚑ 9");
}

#[test]
fn the_cursor_and_a_chord_cross_a_wrapped_edge() {
    let mut player = Player::with_options("--wrap");
    player.sees("9x9/10, wrapped").press(KeyCode::Home).keys("K").sees("(0, 0)");
    player.keys("hk").sees("(8, 8)").keys("lj").sees("(0, 0)");
    let hidden = player.look((8, 8)).bg;
    let corner = player.point((0, 0));
    assert_ne!(player.mouse(MouseEventKind::Down(Middle), corner).look((8, 8)).bg, hidden);
}

#[test]
fn the_menu_chooses_a_shape_and_lives_and_remembers_them() {
    let mut player = Player::with_options("");
    player.click_text("Grid").click_text("Wrapped").click_text("Outline").keys("ljll");
    player.click_text("Beginner").sees("hex, wrapped").sees("♥ 3");
    let settings = player.app.game.settings().clone();
    let shape = settings.shape();
    assert_eq!((shape.size().height(), shape.grid()), (10, Grid::Hex));
    assert_eq!(Outline::of(&shape), Outline::Ring);
    for keys in ["n", "m "] {
        assert_eq!(player.keys(keys).app.game.settings(), &settings);
    }
}

#[test]
fn wrapped_hexagons_give_beginner_a_tenth_row_but_leave_a_custom_size_alone() {
    for level in ["", "--level beginner"] {
        Player::with_options(&format!("--grid hex --wrap {level}")).sees("9x10/11, hex, wrapped");
    }
    assert!(start(&["--grid", "hex", "--wrap", "--size", "9x9", "--mines", "10"]).is_err());
}

#[test]
fn an_outline_fits_any_size_and_a_mask_outlasts_the_menu() {
    let ring = Outline::Ring.cut(Size::new(7, 5).unwrap().into()).unwrap();
    assert_eq!(ring, Shape::from_mask("#.....#\n.......\n..###..\n.......\n#.....#").unwrap());
    let mask = Shape::from_mask("#...\n....\n..#.").unwrap();
    assert_eq!(
        on_shape(mask.clone()).keys("m").sees("mask").keys(" ").app.game.view().shape(),
        &mask
    );
}

#[test]
fn a_hit_costs_a_life_is_told_and_can_be_undone() {
    let mut player = with_lives("*..*..", "2");
    let cursor = player.sees("Lives: 2 of 2").look((0, 0)).bg;
    player.keys(" ").has("XHHHHH").sees("which cost a life").sees("♥ 1").sees("Lives: 1 of 2");
    assert_eq!(player.look((0, 0)).bg, cursor);
    player.keys("u").sees("♥ 2").keys("Ulll ").sees("You hit a mine after").sees("Hits 2");
}

#[test]
fn the_bot_plays_on_past_a_mine_that_was_hit() {
    let mut player = with_lives("*..*..", "3");
    player.keys(" l b");
    for _ in 0..12 {
        player.wait(100);
    }
    player.sees("You won").misses("already open").keys("v").sees("Guess");
}

#[test]
fn f_and_a_control_click_flag_round_a_number_but_a_right_click_does_not() {
    let mut player = Player::on("*.*..", COLOUR);
    player.keys("l ").click(Right, (1, 0)).has("H2HHH").keys("f").has("F2FHH").keys("u");
    let Position { x: column, y: row } = player.point((1, 0));
    for kind in [MouseEventKind::Down(Left), MouseEventKind::Up(Left)] {
        let modifiers = KeyModifiers::CONTROL;
        player.send(Event::Mouse(MouseEvent { kind, column, row, modifiers })).has("F2FHH");
    }
}

#[test]
fn the_clock_of_an_id_waits_for_the_player() {
    for limit in ["", "--max-steps 1000000"] {
        let mut player = Player::with_options(&format!("--id MS043GC1040R5GEG7X {limit}"));
        player.await_deal().wait(9_000).sees("0:00").click(Right, (3, 0)).wait(2_000).sees("0:02");
    }
}

#[test]
fn a_shaped_game_is_helped_saved_replayed_and_reviewed_but_not_exported() {
    let (folder, path) = scratch();
    let options = "--size 8x6 --mines 9 --grid hex --wrap --lives 2 --no-guess --seed 3 --save";
    let mut player = Player::with_options(&format!("{options} {}", path.display()));
    player.keys(" ").await_deal().keys("oT").sees("is safe.").keys(" ").wait(2_000);
    let view = player.app.game.view().to_string().replace('\n', "/");
    drop(player);
    let mut player = Player::new(start_with("--save", &path).unwrap());
    player.has(&view).sees("♥ 2").keys("b");
    while player.app.game.state() == State::Playing {
        player.wait(100).sees("♥ 2");
    }
    player.app.folder = folder.path().into();
    player.keys("e").sees("plain grid").keys("v").sees("No guesses").press(KeyCode::Home);
    assert!(player.app.shown().0.cells().all(|(_, cell)| cell == Cell::Hidden));
}
