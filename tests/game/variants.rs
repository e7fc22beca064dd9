//! Lives, givens, an opened start, flagging round a number, and what a shape's settings refuse.

use minesweeper::game::{Game, Settings, Setup};
use minesweeper::mouse::{Input, Point};
use minesweeper::replay::{Format, Recording, Review};
use minesweeper::solver::Solver;
use minesweeper::{DynLayout, FirstClick, Grid, Mark, Outcome, Pos, Shape, State};

use crate::games::{game, game_with};
use crate::support::{layout, size};

fn review(game: &Game) -> Review {
    Review::of_game(game, &Solver::new()).unwrap()
}

#[test]
fn a_hit_costs_a_life_and_is_known_until_it_is_undone() {
    let mut game = game_with("*..*.", 2, &[]);
    game.reveal((1, 0), 0).unwrap();
    assert_eq!(game.reveal((0, 0), 10), Ok(Outcome::Hit(1)));
    assert_eq!(game.risks(&mut Solver::new()).unwrap().get((2, 0)), Some(0.0));
    game.undo(20).unwrap();
    assert_eq!((game.view().lives_left(), game.scores(20).hits), (2, 0));
    game.redo(30).unwrap();
    game.chord((1, 0), 40).unwrap();
    assert_eq!(game.reveal((3, 0), 50), Ok(Outcome::Lost));

    let review = review(&game);
    let guesses = review.guesses().iter().map(|guess| (guess.cell.x, guess.risk, guess.hit_mine));
    assert_eq!(guesses.collect::<Vec<_>>(), [(0, 0.5, true), (3, 1.0, true)]);
    assert_eq!((review.hits(), game.scores(50).hits), (2, 2));
}

#[test]
fn a_start_that_was_hit_is_no_longer_taken_to_be_safe() {
    let mut setup = Setup::new(layout("*..*."));
    setup.start = Some(Pos::new(0, 0));
    setup.lives = 2;
    let mut game = Game::from_setup(setup).unwrap();
    game.reveal((0, 0), 0).unwrap();
    assert_eq!((game.state(), review(&game).survival_chance()), (State::Playing, 0.6));
}

#[test]
fn the_nearest_safest_cell_may_lie_across_the_edge() {
    // The zeros prove (0, 0) safe, one step from the guess, and column 6, two steps from it.
    let shape =
        Shape::from_mask("..###...#\n######.#.\n#########").unwrap().with_wrap(true).unwrap();
    let mut setup = Setup::new(DynLayout::from_shape_and_mines(shape, [(7, 0)]).unwrap());
    setup.givens = vec![Pos::new(1, 0), Pos::new(5, 0)];
    let mut game = Game::from_setup(setup).unwrap();
    game.reveal((8, 1), 0).unwrap();
    assert_eq!(review(&game).guesses()[0].safest, Pos::new(0, 0));
}

#[test]
fn givens_are_not_the_players_work() {
    let mut game = game_with("*.*....", 1, &[(1, 0), (3, 0)]);
    assert_eq!((game.undo(0), game.time_ms(900), game.scores(900).solved_bbbv), (Ok(None), 0, 0));
    game.set_mark((0, 0), Mark::Flag, 1_000).unwrap();
    assert_eq!(game.reveal((6, 0), 3_000), Ok(Outcome::Won));
    let scores = game.scores(9_000);
    assert_eq!((scores.time_ms, scores.bbbv, scores.solved_bbbv), (2_000, 1, 1));
    assert_eq!(game.replay().unwrap().view().to_string(), "H2H1HHH");
    assert_eq!(review(&game).guesses(), []);
}

#[test]
fn an_opening_that_reaches_a_given_counts_in_play() {
    let mut game = game_with(".*....", 1, &[(2, 0)]);
    game.reveal((5, 0), 0).unwrap();
    assert_eq!((game.state(), game.scores(0).solved_bbbv), (State::Playing, 1));
}

#[test]
fn a_first_move_after_givens_can_be_a_guess() {
    let mut game = game_with("*..", 1, &[(1, 0)]);
    game.reveal((2, 0), 0).unwrap();
    assert_eq!(review(&game).survival_chance(), 0.5);
}

#[test]
fn the_clock_waits_after_an_opened_start() {
    let mut game = Game::from_layout(layout("..*.."), Some(Pos::new(0, 0))).unwrap();
    assert_eq!(game.open_start(0), Ok(Some(Outcome::Opened(2))));
    assert_eq!((game.open_start(10), game.time_ms(4_000)), (Ok(None), 0));
    let mut game = Game::load(&game.save(4_000).unwrap(), 4_000).unwrap();
    game.flag_round((1, 0), 5_000).unwrap();
    game.reveal((4, 0), 7_000).unwrap();
    let file = Recording::from_game(&game).unwrap().write(Format::Evf).unwrap();
    assert_eq!(game.time_ms(9_000), 2_000);
    assert_eq!(Recording::read(&file).unwrap().scores().time_ms, 2_000);

    let mut doomed = Game::from_layout(layout("*.."), Some(Pos::new(0, 0))).unwrap();
    assert_eq!((doomed.open_start(0), doomed.state()), (Ok(None), State::Playing));
    assert!(doomed.is_assisted());
}

#[test]
fn flagging_round_is_one_move_and_is_written_as_single_flags() {
    let mut game = game("*.*.");
    game.reveal((1, 0), 0).unwrap();
    assert_eq!(game.flag_round((1, 0), 10), Ok(Outcome::Flagged(2)));
    assert_eq!((game.scores(10).clicks, review(&game).wasted_clicks()), (2, 0));
    let file = Recording::from_game(&game).unwrap().write(Format::Rawvf).unwrap();
    let scores = *Recording::read(&file).unwrap().scores();
    assert_eq!((scores.clicks.right, scores.flags), (2, 2));

    game.set_mark((2, 0), Mark::Question, 20).unwrap();
    game.flag_round((1, 0), 30).unwrap();
    game.undo(40).unwrap();
    assert_eq!(game.view().to_string(), "F2?H");
    assert!(game.changes().eq([Pos::new(2, 0)]));
}

#[test]
fn replay_files_refuse_shapes_lives_and_givens() {
    let hex = Shape::new(size(3, 1)).with_grid(Grid::Hex).unwrap();
    let shaped = Game::from_layout(DynLayout::from_shape(hex).unwrap(), None).unwrap();
    for (game, cause) in [
        (shaped, "plain grid"),
        (game_with("*..", 2, &[]), "one life"),
        (game_with("*..", 1, &[(1, 0)]), "givens"),
    ] {
        for format in [Format::Evf, Format::Rawvf] {
            let refusal = Recording::from_game(&game).unwrap().write(format).unwrap_err();
            assert!(refusal.to_string().contains(cause), "{refusal}");
        }
    }
}

#[test]
fn the_mouse_follows_the_shape() {
    let shape = Shape::from_mask("...\n...\n..#").unwrap().with_grid(Grid::Hex).unwrap();
    let cell = |x, y| Point::new(x, y).cell_of(&shape, 16);
    assert_eq!([cell(7, 16), cell(55, 16), cell(40, 40)], [None, Some(Pos::new(2, 1)), None]);
    let mut game = Game::new(Settings::from_shape(shape.clone(), 1), 7).unwrap();
    game.mouse(Input::MiddleDown, Pos::new(1, 1), 0).unwrap();
    assert!(
        game.pressed_cells().eq([(1, 0), (2, 0), (0, 1), (1, 1), (2, 1), (1, 2)].map(Pos::from))
    );
    assert_eq!(game.mouse(Input::RightDown, Pos::new(2, 2), 0), Ok(None));
    assert_eq!(game.pressed_cells().count(), 0);
}

#[test]
fn bad_settings_name_their_cause() {
    let refusal = |settings| Game::new(settings, 7).unwrap_err().to_string();
    // Only an opening on the island leaves room for three mines.
    let mut settings = Settings::from_shape(Shape::from_mask("...#.").unwrap(), 3);
    settings.first_click = FirstClick::Opening;
    assert_eq!(Game::new(settings.clone(), 7).unwrap().reveal((4, 0), 0), Ok(Outcome::Won));
    settings.lives = 0;
    assert!(refusal(settings.clone()).contains("0 lives"));
    settings.size = size(9, 9);
    assert!(refusal(settings).contains("does not fit a 9x9"));

    let mut setup = Setup::new(layout("*.."));
    setup.givens = vec![Pos::new(0, 0)];
    assert!(Game::from_setup(setup).unwrap_err().to_string().contains("is a mine"));
    let hex = Shape::new(size(9, 9)).with_grid(Grid::Hex).unwrap();
    assert_eq!(Settings::from_shape(hex, 10).level(), None);
}
