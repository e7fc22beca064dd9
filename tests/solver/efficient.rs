//! The bot's efficient style.

use minesweeper::game::{Game, Settings};
use minesweeper::solver::{Bot, Solver, Style};
use minesweeper::{Cell, DynBoard, Level, Mark, Move, Outcome, Pos, Size, State};

use crate::any_shape::every_kind;

fn efficient() -> Bot {
    Bot::default().with_style(Style::Efficient)
}

/// Plays to the end, checks every move, and returns the number of chords.
fn play_checked(board: &mut DynBoard) -> u32 {
    let mut bot = efficient();
    let mut chords = 0;
    while let Some(advice) = bot.advise(board.view()).unwrap() {
        assert_eq!(efficient().advise(board.view()).unwrap(), Some(advice));
        let plain = Bot::default().choose(board.view()).unwrap().unwrap();
        assert_eq!(advice.risk(), plain.risk());
        let action = advice.to_move();
        if plain.risk() > 0.0 {
            assert_eq!(action, plain.to_move());
        } else if board.state() == State::Playing {
            let risks = Solver::new().solve(board.view()).unwrap().probabilities().unwrap();
            let is_safe = |pos| risks.get(pos).is_none_or(|risk| risk == 0.0);
            let stays = |pos| matches!(board.cell(pos), Some(Cell::Flag | Cell::Exploded));
            match action {
                Move::Chord(pos) => {
                    assert!(board.shape().neighbours(pos).all(|pos| stays(pos) || is_safe(pos)));
                    chords += 1;
                }
                Move::SetMark(pos, Mark::Flag) => assert_eq!(risks.get(pos), Some(1.0)),
                _ => assert!(is_safe(action.pos())),
            }
        }
        let outcome = board.play(action).unwrap();
        assert!(!matches!(outcome, Outcome::Ignored(_)), "{advice}\n{board}");
    }
    assert!(board.state().is_over());
    chords
}

#[test]
fn it_takes_no_needless_risk_on_any_shape_with_lives_and_stray_marks() {
    let mut chords = 0;
    for (seed, shape) in (0..).zip(every_kind(Size::new(8, 8).unwrap(), 1)) {
        let fresh = DynBoard::from_shape(shape.clone(), 11, seed).unwrap().with_lives(11).unwrap();
        chords += play_checked(&mut fresh.clone());

        let mut marked = fresh;
        for (pos, mark) in shape.cells().step_by(3).zip([Mark::Flag, Mark::Question].iter().cycle())
        {
            marked.set_mark(pos, *mark).unwrap();
        }
        play_checked(&mut marked);
    }
    assert!(chords > 8, "{chords}");
}

#[test]
fn it_ends_each_game_as_the_default_style_does() {
    for seed in 0..8 {
        let mut board = DynBoard::new(Size::new(8, 8).unwrap(), 13, seed).unwrap();
        let plain = Bot::default().play(&mut board.clone()).unwrap();
        assert_eq!(efficient().play(&mut board).unwrap(), plain);
    }
}

#[test]
fn it_wins_expert_in_fewer_clicks_than_the_3bv() {
    let mut settings = Settings::from_level(Level::Expert);
    settings.no_guess = true;
    let mut game = Game::new(settings, 0).unwrap();
    let mut bot = efficient();
    while game.bot_move(&mut bot, 0).unwrap().is_some() {}
    assert_eq!((game.state(), game.start()), (State::Won, Some(Pos::new(3, 3))));
    assert!(game.scores(0).efficiency().unwrap() > 1.1);
}

#[test]
fn advice_is_the_bots_move_and_marks_the_game() {
    let mut game = Game::new(Settings::from_level(Level::Beginner), 3).unwrap();
    let mut bot = efficient();
    assert!(!game.is_assisted());
    while let Some(advice) = game.advise(&mut bot).unwrap() {
        assert!(game.is_assisted());
        assert!(advice.to_string().contains(&advice.to_move().pos().to_string()));
        game.bot_move(&mut bot, 0).unwrap();
        assert_eq!(game.moves().last().unwrap().action, advice.to_move());
    }
    assert!(game.state().is_over());
}

#[test]
fn it_only_reveals_on_a_huge_board_or_without_a_budget() {
    for (side, steps) in [(101, u64::MAX), (12, 0)] {
        let mut board = DynBoard::new(Size::new(side, side).unwrap(), side * side / 10, 1).unwrap();
        let mut plain = board.clone();
        efficient().with_budget(steps).play(&mut board).unwrap();
        Bot::default().with_budget(steps).play(&mut plain).unwrap();
        assert_eq!(board.view(), plain.view());
    }
}
