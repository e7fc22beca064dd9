//! Playing a game with the mouse.

use minesweeper::game::{Error, Event, Game};
use minesweeper::mouse::{Input, Point};
use minesweeper::{Mark, Move, Outcome, Pos, State};

use crate::games::{beginner, game};
use crate::support::draw;

/// Sends inputs on cells of the top row, and returns what the last one did.
fn send(game: &mut Game, inputs: &[(Input, u32)]) -> Option<Outcome> {
    let outcomes = inputs.iter().map(|&(input, x)| game.mouse(input, Pos::new(x, 0), 0).unwrap());
    outcomes.fold(None, |_, outcome| outcome)
}

#[test]
fn a_chord_that_is_half_made_survives_a_save() {
    let mut game = game("*../...");
    send(&mut game, &[(Input::LeftDown, 1), (Input::LeftUp, 1)]);
    assert_eq!(send(&mut game, &[(Input::RightDown, 0)]), Some(Outcome::Marked(Mark::Flag)));
    assert_eq!(send(&mut game, &[(Input::LeftDown, 1)]), None);
    let mut game = Game::load(&game.save(0).unwrap(), 0).unwrap();
    assert!(game.pressed_cells().map(Into::<(u32, u32)>::into).eq([
        (2, 0),
        (0, 1),
        (1, 1),
        (2, 1)
    ]));
    assert_eq!(send(&mut game, &[(Input::LeftUp, 1)]), Some(Outcome::Won));
    let clicks = game.mouse_state().clicks();
    assert_eq!(([clicks.left, clicks.right, clicks.double], game.scores(0).clicks), ([1; 3], 3));
}

#[test]
fn the_release_deals_and_starts_the_clock() {
    let mut game = beginner(1);
    game.mouse(Input::LeftDown, Point::new(-40, i32::MIN), 1_000).unwrap();
    assert_eq!((game.state(), game.pressed_cells().count()), (State::Undealt, 0));
    game.mouse(Input::LeftUp, Point::new(47, 16), 1_400).unwrap();
    let game = Game::load(&game.save(2_000).unwrap(), 0).unwrap();
    assert_eq!((game.start(), game.time_ms(0)), (Some(Pos::new(2, 1)), 600));
    let entries = game.record().filter(|entry| !matches!(entry.event, Event::Mines(_)));
    assert!(entries.map(|entry| (entry.elapsed_ms, entry.event)).eq([
        (0, Event::Mouse { input: Input::LeftDown, point: Point::new(-40, i32::MIN) }),
        (400, Event::Mouse { input: Input::LeftUp, point: Point::new(47, 16) }),
        (400, Event::Move { action: Move::Reveal(Pos::new(2, 1)), changed: true }),
    ]));
}

#[test]
fn a_pause_and_cancelling_put_the_buttons_up() {
    let mut game = game("..*..");
    send(&mut game, &[(Input::LeftDown, 0), (Input::LeftUp, 0), (Input::LeftDown, 2)]);
    game.pause(0);
    assert_eq!(game.mouse(Input::LeftUp, Pos::new(2, 0), 0), Err(Error::Paused));
    game.resume(0);
    assert_eq!(send(&mut game, &[(Input::LeftUp, 2), (Input::LeftDown, 2)]), None);
    game.cancel_mouse(0);
    assert_eq!(send(&mut game, &[(Input::LeftUp, 2)]), None);
    assert_eq!(draw(game.view()), "01HHH");
}

#[test]
fn a_button_that_was_down_at_the_end_is_up_after_an_undo() {
    let mut game = game("*..");
    send(&mut game, &[(Input::LeftDown, 1), (Input::LeftUp, 1), (Input::RightDown, 2)]);
    assert_eq!(send(&mut game, &[(Input::LeftDown, 1), (Input::LeftUp, 1)]), Some(Outcome::Lost));
    let entries = game.record().count();
    send(&mut game, &[(Input::RightUp, 1)]);
    assert_eq!(game.record().count(), entries);
    game.undo(0).unwrap();
    assert_eq!(send(&mut game, &[(Input::RightDown, 2)]), Some(Outcome::Marked(Mark::None)));
}

#[test]
fn switching_marks_changes_the_setting() {
    let mut game = game("*..");
    let click = [(Input::RightDown, 0), (Input::RightUp, 0)];
    send(&mut game, &[&[(Input::SwitchMarks, 0)][..], &click, &click].concat());
    let game = Game::load(&game.save(0).unwrap(), 0).unwrap();
    assert_eq!((draw(game.view()), game.settings().question_marks), ("?HH".into(), true));
}
