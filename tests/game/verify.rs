//! Whether a save's mines are its seed's.

use minesweeper::game::{Game, Guesses, Settings, Verdict, verify_save_within};
use minesweeper::{Level, Limits};
use proptest::prelude::*;

use crate::forge;
use crate::games::{END_MS, beginner, played_games, with_guesses};
use crate::support::{layout, seeded};

pub fn verdict(save: &[u8]) -> Verdict {
    verify_save_within(save, Limits::NONE).unwrap()
}

/// A Beginner layout that one click clears.
fn easy_mines() -> Vec<u8> {
    forge::layout(&layout(&format!("*********/*........{}", "/.........".repeat(7))))
}

#[test]
fn other_mines_under_an_honest_id_are_forged_in_either_version() {
    let mut game = beginner(7);
    game.deal((4, 4)).unwrap();
    let dealt = forge::layout(game.layout().unwrap());
    let old = forge::save(1, &[&[3, 9, 9, 10, 5, 7, 40, 1][..], &dealt, &[0; 4]].concat());
    for honest in [game.save(0).unwrap(), old] {
        assert_eq!(verdict(&honest), Verdict::Genuine);
        assert_eq!(verdict(&forge::replaced(&honest, &dealt, &easy_mines())), Verdict::Forged);
    }
}

#[test]
fn no_move_is_played_after_the_first_difference() {
    let settings = with_guesses(Settings::from_level(Level::Beginner), Guesses::Strict);
    let mut game = Game::new(settings, 7).unwrap();
    game.reveal((4, 4), 0).unwrap();
    let honest = game.save(0).unwrap();
    let forged = forge::replaced(&honest, &forge::layout(game.layout().unwrap()), &easy_mines());
    // Judging the reveal takes steps, and an ordinary deal does not.
    let limits = Limits::NONE.with_steps(0);
    assert!(verify_save_within(&honest, limits).is_err());
    assert_eq!(verify_save_within(&forged, limits), Ok(Verdict::Forged));
}

#[test]
fn mines_for_a_seed_that_deals_none_are_forged() {
    // 3x2 with one mine, no-guess from (0, 0); and 3x1 with two mines round an opening.
    let no_guess = [0b1011, 3, 2, 1, 6, 7, 0, 0b1, 0b100, 0, 0, 0, 0];
    let no_room = [0b0011, 3, 1, 2, 6, 7, 0, 0b1, 0b110, 0, 0, 0, 0];
    for body in [no_guess, no_room] {
        assert_eq!(verdict(&forge::save(1, &body)), Verdict::Forged);
    }
}

#[test]
fn only_two_verdicts_answer_the_question() {
    let answers: Vec<_> = Verdict::ALL.iter().map(|it| (it.name(), it.is_genuine())).collect();
    let unknown = [("unseeded", None), ("undecided", None)];
    assert_eq!(answers, [[("genuine", Some(true)), ("forged", Some(false))], unknown].concat());
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_game_that_was_really_played_is_genuine(game in played_games()) {
        let expected = if game.seed().is_some() { Verdict::Genuine } else { Verdict::Unseeded };
        prop_assert_eq!(verdict(&game.save(END_MS).unwrap()), expected);
    }
}
