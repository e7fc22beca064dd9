//! Saving and loading.

use minesweeper::game::{Error, Game, Settings};
use minesweeper::{Mark, State};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::forge;
use crate::games::{END_MS, beginner, game, games, played_games, scripts, snapshot};
use crate::support::{draw, seeded, size};

/// The example in `docs/game.md`: `*..`, with (1, 0) revealed and (0, 0) flagged 100 ms later.
const BODY: [u8; 14] = [0, 3, 1, 1, 0b11, 0b001, 120, 2, 2, 0, 8, 0, 3, 100];

fn refusal(bytes: &[u8]) -> Error {
    Game::load(bytes, 0).unwrap_err()
}

fn altered(at: usize, byte: u8) -> Vec<u8> {
    let mut body = BODY;
    body[at] = byte;
    forge::save(1, &body)
}

#[test]
fn saves_are_laid_out_as_specified() {
    let mut game = game("*..");
    game.reveal((1, 0), 1_000).unwrap();
    game.set_mark((0, 0), Mark::Flag, 1_100).unwrap();
    assert_eq!(game.save(1_120), Ok(forge::save(1, &BODY)));
}

#[test]
fn a_save_before_the_first_click_keeps_the_mines_to_come() {
    let mut game = beginner(42);
    let mut loaded = Game::load(&game.save(0).unwrap(), 0).unwrap();
    assert_eq!(loaded.state(), State::Undealt);
    assert_eq!(loaded.reveal((4, 4), 0), game.reveal((4, 4), 0));
    assert_eq!(loaded.layout(), game.layout());
}

#[test]
fn the_time_between_saving_and_loading_does_not_count() {
    let loaded = Game::load(&forge::save(1, &BODY), 900_000).unwrap();
    assert_eq!(loaded.time_ms(900_030), 150);
}

#[test]
fn a_dealt_game_loads_without_the_generator() {
    // No generator can deal this: 3x2 with one mine, no-guess from (0, 0).
    let body = [0b1011, 3, 2, 1, 6, 7, 0, 0b11, 0b100, 0, 1, 1, 0, 0, 0];
    let loaded = Game::load(&forge::save(1, &body), 0).unwrap();
    assert_eq!((draw(loaded.view()), loaded.settings().no_guess), ("01H/01H".into(), true));
}

#[test]
fn a_save_grows_with_the_moves_and_not_with_moves_times_cells() {
    let mut game = Game::new(Settings::new(size(1000, 1000), 400_000), 1).unwrap();
    game.reveal((0, 0), 0).unwrap();
    let before = game.save(0).unwrap().len();
    for (pos, now_ms) in size(1000, 100).cells().zip(0..) {
        game.set_mark(pos, Mark::Flag, now_ms).unwrap();
    }
    let bytes = game.save(0).unwrap();
    assert!(before < 125_100 && bytes.len() < before + 4 * 100_000, "{}", bytes.len());
    assert_eq!(Game::load(&bytes, 0).unwrap().view(), game.view());
}

#[test]
fn a_cut_save_is_called_cut() {
    let bytes = forge::save(1, &BODY);
    for length in 0..bytes.len() {
        let needed = if length < forge::HEADER_LEN { forge::HEADER_LEN } else { bytes.len() };
        let expected = Error::SaveCut { length: length as u64, needed: needed as u64 };
        assert_eq!(refusal(&bytes[..length]), expected);
    }
}

#[test]
fn any_changed_byte_is_called_damage_and_never_cut_or_newer() {
    let bytes = forge::save(1, &BODY);
    for (at, flips) in (0..bytes.len()).flat_map(|at| (1..=255).map(move |flips| (at, flips))) {
        let mut damaged = bytes.clone();
        damaged[at] ^= flips;
        match refusal(&damaged) {
            Error::NotASave if at < 8 => {}
            Error::SaveDamaged { .. } if at >= 8 => {}
            other => panic!("byte {at} ^ {flips}: {other}"),
        }
    }
    assert!(matches!(refusal(&[&bytes[..], b"\n"].concat()), Error::SaveDamaged { .. }));
}

#[test]
fn a_newer_version_flag_or_move_is_called_newer() {
    for bytes in [forge::save(2, b"anything"), altered(0, 32), altered(4, 19), altered(12, 5)] {
        assert_eq!(refusal(&bytes), Error::SaveNewer);
    }
}

#[test]
fn a_well_sealed_save_of_an_impossible_game_is_refused() {
    for (at, byte, reason) in [
        (4, 0b10, "it has neither a seed nor a layout"),
        (4, 0b01, "the clock runs before the first reveal"),
        (5, 0b101, "the layout has another number of mines"),
        (5, 0b1000, "a cell is off the board"),
        (7, 1, "the counts of moves disagree"),
        (9, 1, "a move is undone but the game is not assisted"),
        (10, 24, "a cell is off the board"),
        (12, 8, "a move does nothing"),
        (13, 121, "a move is later than the clock"),
    ] {
        assert_eq!(refusal(&altered(at, byte)), Error::SaveDamaged { reason });
    }
}

#[test]
fn a_count_in_a_save_is_not_trusted_with_memory_or_time() {
    let huge = [0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 1];
    let endless_moves = [&BODY[..7], &huge, &huge, &BODY[9..]].concat();
    let largest_layout = [0, 0x80, 0x40, 0x80, 0x40, 1, 1];
    for body in [&endless_moves[..], &largest_layout] {
        let expected = Error::SaveDamaged { reason: "a field is missing" };
        assert_eq!(refusal(&forge::save(1, body)), expected);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn saving_and_loading_at_any_point_changes_nothing(mut game in games(), script in scripts()) {
        let (mut reloaded, mut previous_ms) = (game.clone(), 0);
        for (act, now_ms) in script {
            let now_ms = now_ms.max(previous_ms);
            reloaded = Game::load(&reloaded.save(now_ms).unwrap(), now_ms).unwrap();
            prop_assert_eq!(snapshot(&reloaded, now_ms), snapshot(&game, now_ms));
            prop_assert_eq!(act.apply(&mut reloaded, now_ms), act.apply(&mut game, now_ms));
            previous_ms = now_ms;
        }
        prop_assert_eq!(reloaded.save(END_MS), game.save(END_MS));
    }

    #[test]
    fn damage_under_a_fresh_checksum_is_refused_or_is_a_sound_game(
        game in played_games(),
        edits in proptest::collection::vec((any::<Index>(), 0..8_u8), 40),
    ) {
        let saved = game.save(END_MS).unwrap();
        prop_assert_eq!(snapshot(&Game::load(&saved, END_MS).unwrap(), END_MS), snapshot(&game, END_MS));
        for (at, bit) in edits {
            let mut body = saved[forge::HEADER_LEN..].to_vec();
            *at.get_mut(&mut body) ^= 1 << bit;
            let bytes = forge::save(1, &body);
            if let Ok(mut loaded) = Game::load(&bytes, 0) {
                prop_assert_eq!(loaded.save(0), Ok(bytes));
                loaded.resume(0);
                while loaded.redo(0).unwrap().is_some() {}
                while loaded.undo(0).unwrap().is_some() {}
                let view = loaded.view();
                prop_assert!(view.cells().all(|(_, cell)| cell == minesweeper::Cell::Hidden));
            }
        }
    }
}
