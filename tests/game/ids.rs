//! Game IDs.

use minesweeper::game::{Error, Game, Guesses, Settings};
use minesweeper::generate::Difficulty;
use minesweeper::{Level, Pos, State};
use proptest::prelude::*;

use crate::forge;
use crate::games::{beginner, games, games_with, played, scripts};
use crate::support::{draw, layout, seeded};

fn expert_id() -> String {
    let mut game = Game::new(Settings::from_level(Level::Expert), u64::MAX).unwrap();
    game.reveal((29, 15), 0).unwrap();
    game.id().unwrap()
}

fn refusal(id: &str) -> Error {
    Game::from_id(id).unwrap_err()
}

#[test]
fn ids_are_spelt_as_specified() {
    let mut seeded = beginner(7);
    seeded.reveal((4, 4), 0).unwrap();
    assert_eq!(seeded.id(), Ok(forge::id(&[1, 0b11, 9, 9, 10, 5, 7, 40])));
    let imported = Game::from_layout(layout("*.../..../...*"), Some(Pos::new(3, 0))).unwrap();
    assert_eq!(imported.id(), Ok(forge::id(&[1, 0b10, 4, 3, 2, 3, 0b1, 0b1000])));
    assert_eq!(expert_id().len(), 34);
}

#[test]
fn the_id_holds_the_difficulty_and_the_policy() {
    let mut settings = Settings::from_level(Level::Beginner);
    settings.difficulty = Some(Difficulty::TwoClues);
    settings.guesses = Guesses::Strict;
    let mut game = Game::new(settings, 7).unwrap();
    game.reveal((4, 4), 0).unwrap();
    let id = forge::id(&[1, 0b110_1011, 9, 9, 10, 6, 7, 1, 1, 40]);
    assert_eq!(game.id().as_ref(), Ok(&id));
    assert_eq!(id.parse::<Game>().unwrap().settings(), game.settings());
}

#[test]
fn the_id_holds_the_question_marks_of_the_first_click() {
    let mut game = beginner(7);
    game.set_question_marks(true);
    game.reveal((4, 4), 0).unwrap();
    game.set_question_marks(false);
    let id = forge::id(&[1, 0b111, 9, 9, 10, 5, 7, 40]);
    assert_eq!(game.id().as_ref(), Ok(&id));
    assert!(Game::from_id(&id).unwrap().settings().question_marks);
}

#[test]
fn the_id_holds_the_first_click() {
    let ids = [(0, 0), (4, 4)].map(|start| {
        let mut game = beginner(7);
        assert_eq!(game.id(), Err(Error::NoIdYet));
        game.reveal(start, 0).unwrap();
        game.id().unwrap()
    });
    let starts = ids.map(|id| Game::from_id(&id).unwrap().start());
    assert_eq!(starts, [Some(Pos::new(0, 0)), Some(Pos::new(4, 4))]);
}

#[test]
fn an_id_survives_chat_programs_and_handwriting() {
    let id = expert_id();
    let (head, tail) = id.split_at(12);
    for written in [
        id.to_lowercase(),
        format!(" \t{id}\r\n"),
        format!("\u{FEFF}{head}-\n\u{A0}{tail}\u{200B}"),
        id.replace('0', "O").replace('1', "l"),
    ] {
        assert_eq!(Game::from_id(&written).unwrap().id().as_ref(), Ok(&id), "{written:?}");
    }
}

#[test]
fn every_single_typing_error_is_caught() {
    let id = expert_id();
    for at in 2..id.len() {
        let before = &id[..at];
        let here = &id[at..=at];
        let after = &id[at + 1..];
        let mut typed = vec![before.to_string(), format!("{before}{after}")];
        typed.extend(after.get(..1).map(|next| format!("{before}{next}{here}{}", &after[1..])));
        for other in forge::ALPHABET.chars() {
            typed.push(format!("{before}{other}{after}"));
            typed.push(format!("{before}{here}{other}{after}"));
        }
        for typed in typed.iter().filter(|&typed| *typed != id) {
            assert_eq!(refusal(typed), Error::IdMistyped, "{typed}");
        }
    }
}

#[test]
fn a_refusal_names_its_cause() {
    assert_eq!([refusal(""), refusal("4x3:3,0,u801")], [Error::NotAnId; 2]);
    assert_eq!(refusal(" MS04é"), Error::IdCharacter { character: 'é', place: 6 });
    for newer in [
        &[3, 3, 9, 9, 10, 5, 7, 40][..],
        &[2, 3, 9, 9, 10, 5, 7, 40, 32],
        &[1, 0x83, 1, 9, 9, 10, 5, 7, 40],
        &[1, 43, 9, 9, 10, 6, 7, 4, 40],
        &[1, 67, 9, 9, 10, 5, 7, 2, 40],
        &[1, 3, 9, 9, 10, 7, 7, 40],
        &[1, 3, 9, 9, 10, 125, 7, 40],
    ] {
        assert_eq!(refusal(&forge::id(newer)), Error::IdNewer, "{newer:?}");
    }
    for (payload, reason) in [
        (&[1, 3, 9, 9, 81, 5, 7, 40][..], "the mines do not fit"),
        (&[1, 3, 9, 9, 10, 5, 7, 81], "a cell is off the board"),
        (&[1, 3, 9, 0, 10, 5, 7, 40], "the board's size is past the limits"),
        (&[1, 35, 9, 9, 10, 6, 7, 0, 40], "it has a difficulty but is not no-guess"),
        (&[1, 64, 3, 1, 1, 0, 1], "an imported layout has settings for dealing"),
        (&[1, 1, 9, 9, 10, 5, 7], "it has a seed but no first click"),
        (&[1, 3, 9, 9, 10, 5, 0x87, 0, 40], "a number is padded"),
        (&[1, 3, 9, 9, 10, 5, 7, 40, 0], "bytes follow the last field"),
        (&[1, 0, 0x80, 0x40, 0x80, 0x40, 1], "a field is missing"),
    ] {
        assert_eq!(refusal(&forge::id(payload)), Error::IdInvalid { reason });
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn an_id_gives_the_same_board_whatever_is_revealed_first(
        game in played(games_with(&[Guesses::Classic])),
    ) {
        prop_assume!(game.state() != State::Undealt);
        let mut copy = Game::from_id(&game.id().unwrap()).unwrap();
        copy.set_question_marks(game.settings().question_marks);
        prop_assert_eq!((copy.settings(), copy.start()), (game.settings(), game.start()));
        copy.reveal((2, 2), 0).unwrap();
        prop_assert_eq!(draw(copy.layout().unwrap()), draw(game.layout().unwrap()));
        prop_assert_eq!(copy.id(), game.id());
    }

    #[test]
    fn an_id_never_changes(mut game in games(), script in scripts(), switches: u64) {
        let mut first = game.id().ok();
        for (turn, (act, now_ms)) in script.into_iter().enumerate() {
            act.apply(&mut game, now_ms);
            first = first.or(game.id().ok());
            let enabled = switches >> turn & 1 == 1;
            game.set_question_marks(enabled);
            prop_assert_eq!(&game.id().ok(), &first);
            game = Game::load(&game.save(now_ms).unwrap(), now_ms).unwrap();
            prop_assert_eq!((&game.id().ok(), game.settings().question_marks), (&first, enabled));
        }
    }

    #[test]
    fn a_game_has_only_one_id(at in 0..8_usize, bytes in any::<[u8; 2]>(), imported: bool) {
        let mut payload = if imported { [1, 2, 4, 3, 2, 3, 1, 8] } else { [1, 3, 9, 9, 10, 5, 7, 40] };
        payload[at] = bytes[0] >> (bytes[1] % 8);
        let id = forge::id(&payload);
        if let Ok(game) = Game::from_id(&id) {
            prop_assert_eq!(game.id(), Ok(id));
        }
    }
}
