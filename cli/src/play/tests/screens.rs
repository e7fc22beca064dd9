//! Sizes of terminal, scrolling and colour.

use minesweeper::Cell;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use ratatui::crossterm::event::{KeyCode, MouseButton, MouseEventKind};
use ratatui::layout::Position;
use ratatui::style::{Color, Modifier};

use super::{COLOUR, PLAIN, Player};

#[test]
fn expert_and_every_key_fit_80_by_24() {
    let mut player = Player::with_options("--level expert");
    assert_eq!(player.app.viewport.places().count(), 480);
    player.sees("f flag  t hint  x why  o odds  u undo  p pause  n new  m menu  ? help  q quit");
    player
        .keys("?")
        .sees("other neighbours.")
        .sees("write the position")
        .resize(40, 10)
        .misses("write");
    player.keys("JJJJJJ").sees("write the position");
}

#[test]
fn a_large_board_scrolls_by_key_and_by_wheel() {
    let mut player = Player::with_options("--size 200x100 --mines 3000");
    player.sees("◀").sees("▶").sees("▲").sees("▼").press(KeyCode::End).misses("▶");
    player.keys(&"K".repeat(10)).misses("▲").sees("(199, 0)");
    let corner = player.point((199, 0));
    player
        .mouse(MouseEventKind::ScrollDown, corner)
        .sees("(199, 3)")
        .click_at(MouseButton::Right, corner);
    assert_eq!(player.app.game.view().cell((199, 3)), Some(Cell::Flag));
}

#[test]
fn resizing_keeps_the_cursor_in_sight_and_the_mouse_true() {
    let mut player = Player::with_options("--level expert");
    player.keys("LLLJJ").resize(10, 5).sees("34x8");
    for (width, height) in [(34, 8), (50, 15), (200, 60)] {
        player.resize(width, height).click(MouseButton::Right, (29, 15)).sees("⚑ 98").keys("f");
    }
}

#[test]
fn the_numbers_have_their_classic_colours() {
    let mut player = Player::on("....*/**.**", COLOUR);
    player.keys(" ll l ").has("2H23H/HHHHH");
    assert_eq!([player.look((0, 0)).fg, player.look((3, 0)).fg], [28, 160].map(Color::Indexed));
}

#[test]
fn without_colour_nothing_is_coloured_and_the_cursor_still_shows() {
    let mut player = Player::on("..*....*", PLAIN);
    for key in "l ll otmm??pphh r".chars() {
        player.press(KeyCode::Char(key));
        let cells = &player.terminal.backend().buffer().content;
        assert!(cells.iter().all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset)));
    }
    assert!(player.look(player.app.cursor.into()).modifier.contains(Modifier::REVERSED));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 20,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_input_at_any_size_panics_or_loses_the_cursor(
        board in proptest::sample::select(&["1x1 --mines 0", "9x9 --mines 30", "70x40 --mines 99", "50x30 --mines 99 --grid hex --wrap --lives 3", "6x6 --mines 8 --grid hex --puzzle"]),
        acts in proptest::collection::vec((0..52_usize, 0..90_u16, 0..26_u16), 80),
    ) {
        let mut player = Player::with_options(&format!("--seed 1 --size {board}"));
        for (kind, x, y) in acts {
            let point = Position::new(x, y);
            match ("hjklHJKL   fcuUtTxxg.,asyob+-pnmrvVi?".as_bytes().get(kind), kind % 5) {
                (Some(&key), _) => player.press(KeyCode::Char(key.into())),
                (None, 0) => player.resize(x, y),
                (None, 1) => player.press(KeyCode::Esc),
                (None, 2) => player.mouse(MouseEventKind::ScrollDown, point),
                (None, 3) => player.click_at(MouseButton::Right, point),
                (None, _) => player.click_at(MouseButton::Left, point),
            };
            player.wait(150);
            prop_assert!(player.app.game.view().shape().contains(player.app.cursor));
        }
    }
}
