//! Saving and loading.

use minesweeper::game::{Error, Game, Settings};
use minesweeper::{DynLayout, Mark, State};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::forge;
use crate::games::{END_MS, beginner, game, games, played_games, scripts, snapshot};
use crate::support::{seeded, size};

/// The example in `docs/saves.md`: `*..`, with (1, 0) revealed and (0, 0) flagged 100 ms later.
const BODY: [u8; 15] = [0, 3, 1, 1, 0, 3, 20, 0x8D, 1, 0, 0b001, 16, 0, 3, 100];

pub fn refusal(bytes: &[u8]) -> Error {
    Game::load(bytes, 0).unwrap_err()
}

fn altered(at: usize, byte: u8) -> Vec<u8> {
    let mut body = BODY;
    body[at] = byte;
    forge::save(2, &body)
}

#[test]
fn saves_are_laid_out_as_specified() {
    let mut game = game("*..");
    game.reveal((1, 0), 1_000).unwrap();
    game.set_mark((0, 0), Mark::Flag, 1_100).unwrap();
    assert_eq!(game.save(1_120), Ok(forge::save(2, &BODY)));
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
    let loaded = Game::load(&forge::save(2, &BODY), 900_000).unwrap();
    assert_eq!(loaded.time_ms(900_030), 150);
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
    let bytes = forge::save(2, &BODY);
    for length in 0..bytes.len() {
        let needed = if length < forge::HEADER_LEN { forge::HEADER_LEN } else { bytes.len() };
        let expected = Error::SaveCut { length: length as u64, needed: needed as u64 };
        assert_eq!(refusal(&bytes[..length]), expected);
    }
}

#[test]
fn any_changed_byte_is_called_damage_and_never_cut_or_newer() {
    let bytes = forge::save(2, &BODY);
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
fn a_newer_version_flag_or_entry_is_called_newer() {
    // The last two are a kind of entry and an input of the mouse.
    for bytes in [
        forge::save(4, b"anything"),
        altered(4, 2),
        altered(4, 4),
        altered(13, 14),
        altered(13, 12),
    ] {
        assert_eq!(refusal(&bytes), Error::SaveNewer);
    }
}

#[test]
fn a_well_sealed_save_of_an_impossible_game_is_refused() {
    const UNRULY: &str = "an entry is not what the rules record";
    for (at, byte, reason) in [
        (5, 2, "its entries are miscounted"),
        (5, 4, "its entries are miscounted"),
        (9, 1, "it has neither a seed nor a layout"),
        (10, 0b101, "the layout has another number of mines"),
        (10, 0b1000, "a cell is off the board"),
        (11, 48, "a cell is off the board"),
        // The reveal is said to do nothing, or to come late; the flag is put on the open cell.
        (11, 22, UNRULY),
        (12, 1, UNRULY),
        (13, 19, UNRULY),
        // A redo with nothing undone, and a resume without a pause.
        (13, 13, UNRULY),
        (13, 45, UNRULY),
        // A win, after which no time passes.
        (13, 32, "time passes while it stands"),
    ] {
        assert_eq!(refusal(&altered(at, byte)), Error::SaveDamaged { reason }, "{at}: {byte}");
    }
    for (body, reason) in [
        (&[1, 3, 1, 1, 5, 7, 0, 1, 0, 16, 0][..], "a cell opens before the deal"),
        (&[&BODY[..13], &[125, 0, 0]].concat(), "a move is undone but the game is not assisted"),
        (&[&BODY[..5], &[4], &BODY[6..13], &[29, 0, 3, 0]].concat(), "it moves in a pause"),
        (&[&BODY[..13], &BODY[7..11]].concat(), "a guess is judged where none can be"),
        (&[&BODY[..13], &[0x9D, 1, 50, 1, 1, 49]].concat(), "its totals are too low"),
    ] {
        assert_eq!(refusal(&forge::save(2, body)), Error::SaveDamaged { reason });
    }
}

#[test]
fn undoing_a_large_flood_makes_the_save_longer() {
    let mut game = Game::from_layout(DynLayout::new(size(640, 40)).unwrap(), None).unwrap();
    game.reveal((0, 0), 0).unwrap();
    game.undo(0).unwrap();
    let bytes = game.save(0).unwrap();
    let padded = [&[125, 0, 100][..], &[0; 100]].concat();
    assert!(bytes.ends_with(&padded) && Game::load(&bytes, 0).is_ok());
    let unpadded = forge::replaced(&bytes, &padded, &[125, 0, 0]);
    assert!(matches!(refusal(&unpadded), Error::SaveDamaged { .. }));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn saving_and_loading_at_any_point_changes_nothing(mut game in games(), script in scripts()) {
        let mut reloaded = game.clone();
        let mut previous_ms = 0;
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
            let bytes = forge::save(2, &body);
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
