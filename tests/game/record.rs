//! What a game records for a referee.

use minesweeper::game::{Event, Game};
use minesweeper::{Move, Pos};

use crate::games::{beginner, game};

#[test]
fn pauses_wasted_clicks_and_undone_moves_are_recorded_and_saved() {
    let mut game = game("..*..");
    let reveal = |x, changed| Event::Move { action: Move::Reveal(Pos::new(x, 0)), changed };
    game.reveal((0, 0), 1_000).unwrap();
    game.reveal((0, 0), 1_100).unwrap();
    game.pause(1_200);
    game.pause(1_300);
    game.resume(5_200);
    game.reveal((2, 0), 5_300).unwrap();
    game.reveal((4, 0), 6_000).unwrap();
    game.undo(9_000).unwrap();
    game.redo(9_100).unwrap();
    game.redo(9_200).unwrap();
    let expected = [
        (0, reveal(0, true)),
        (100, reveal(0, false)),
        (200, Event::Pause),
        (4_200, Event::Resume),
        (4_300, reveal(2, true)),
        (4_300, Event::Undo),
        (4_400, Event::Redo),
    ];
    for game in [Game::load(&game.save(20_000).unwrap(), 0).unwrap(), game] {
        let entries = game.record().skip(1).map(|entry| (entry.elapsed_ms, entry.event));
        assert_eq!(entries.collect::<Vec<_>>(), expected);
        let scores = game.scores(30_000);
        assert_eq!((scores.time_ms, scores.clicks, game.has_whole_record()), (400, 3, true));
    }
}

#[test]
fn the_deal_and_question_marks_come_before_the_move_that_needs_them() {
    let mut game = beginner(1);
    game.set_question_marks(true);
    game.cycle_mark((0, 0), 0).unwrap();
    game.reveal((4, 4), 0).unwrap();
    let events: Vec<Event<'_>> = game.record().map(|entry| entry.event).collect();
    let [Event::QuestionMarks(true), Event::Move { .. }, Event::Mines(mines), Event::Move { .. }] =
        events[..]
    else {
        panic!("{events:?}");
    };
    assert_eq!(mines.to_layout().as_ref().ok(), game.layout());
}
