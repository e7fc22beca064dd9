//! Random games on every kind of shape, with lives, givens and policies.

use minesweeper::game::{Game, Guesses, Settings, Setup, Verdict};
use minesweeper::generate::Request;
use minesweeper::replay::{Recording, Review};
use minesweeper::solver::{Bot, Solver};
use minesweeper::{FirstClick, Move, Outcome, State};
use proptest::prelude::*;

use crate::any_shape::every_kind;
use crate::games::{Act, END_MS, scripts, snapshot};
use crate::support::{seeded, size};

/// Settings for each kind of shape. Some are wider than one word.
fn settings() -> impl Strategy<Value = (Vec<Settings>, u64)> {
    let width = prop_oneof![6 => 5..9_u32, 1 => 64..67_u32];
    let rule = proptest::sample::select(FirstClick::ALL);
    let policy = proptest::sample::select(Guesses::ALL);
    (width, 5..25_u32, 1..5_u32, rule, policy, any::<u64>()).prop_map(
        |(width, percent, lives, rule, policy, seed)| {
            let shapes = every_kind(size(width, if width < 64 { 6 } else { 4 }), seed);
            let all = shapes.into_iter().map(|shape| {
                let mut settings =
                    Settings::from_shape(shape.clone(), shape.cell_count() * percent / 100);
                settings.lives = lives;
                settings.first_click = rule;
                settings.guesses = policy;
                settings
            });
            (all.collect(), seed)
        },
    )
}

/// By the seed, a game that is undealt, has its start opened, or has givens.
fn begin(settings: Settings, seed: u64) -> Game {
    let shape = settings.shape();
    let mut game = Game::new(settings, seed).unwrap();
    if seed.is_multiple_of(3) {
        return game;
    }
    game.deal(shape.centre()).unwrap();
    if seed % 3 == 1 {
        game.open_start(0).unwrap();
        return game;
    }
    let mut setup = Setup::new(game.layout().unwrap().clone());
    setup.givens = shape.cells().filter(|&pos| !setup.layout.is_mine(pos)).step_by(3).collect();
    setup.lives = game.settings().lives;
    Game::from_setup(setup).unwrap()
}

/// Plays the script, and flags round the open cells now and then.
fn play(game: &mut Game, script: &[(Act, u64)]) {
    for &(act, now_ms) in script {
        act.apply(game, now_ms);
        if let Act::Peek(cell) = act {
            Act::Play(Move::FlagRound, cell).apply(game, now_ms);
        }
    }
    game.resume(END_MS);
}

fn check_stored_forms(game: &Game, first_view: &str) {
    let bytes = game.save(END_MS).unwrap();
    let loaded = Game::load(&bytes, END_MS).unwrap();
    assert_eq!(snapshot(&loaded, END_MS), snapshot(game, END_MS));
    assert_eq!(loaded.save(END_MS).unwrap(), bytes);
    let verdict = if game.seed().is_some() { Verdict::Genuine } else { Verdict::Unseeded };
    assert_eq!(loaded.verify_within(Default::default()), Ok(verdict));

    let Ok(id) = game.id() else { return };
    let mut copy = Game::from_id(&id).unwrap();
    assert_eq!((copy.id().unwrap(), copy.view().to_string().as_str()), (id, first_view));
    assert_eq!(copy.board().lives(), game.board().lives());
    if game.settings().guesses == Guesses::Classic {
        copy.deal(copy.view().shape().centre()).unwrap();
        assert_eq!(copy.layout(), game.layout());
    }
}

fn check_review(game: &Game) {
    let Ok(recording) = Recording::from_game(game) else { return assert!(game.layout().is_none()) };
    let scores = game.scores(END_MS);
    let mut playback = recording.playback().unwrap();
    playback.seek(usize::MAX);
    playback.seek(0);
    playback.seek(usize::MAX);
    assert_eq!(playback.view(), game.view());
    assert_eq!(recording.scores().hits, scores.hits);
    if game.state().is_over() {
        let recorded = recording.scores();
        assert_eq!((recorded.bbbv, recorded.solved_bbbv), (scores.bbbv, scores.solved_bbbv));
        // A recording has no undo, so no time passes in one that a single move both starts and ends.
        let opening = game.moves().iter().filter(|made| !matches!(made.action, Move::SetMark(..)));
        if opening.count() > 1 {
            assert_eq!(recorded.time_ms, scores.time_ms);
        }
    }
    let review = Review::of_game(game, &Solver::new()).unwrap();
    assert_eq!((review.hits(), review.is_exact()), (scores.hits, true));
    let of_recording = Review::of_recording(&recording, &Solver::new()).unwrap();
    assert_eq!(of_recording.survival_chance(), review.survival_chance());
}

/// Undoes every move and makes it again, beside a replay that is played from the beginning.
fn check_undo(mut game: Game) {
    let mut replay = game.replay().unwrap();
    let mut boards = vec![(replay.view().to_string(), replay.view().lives_left())];
    while replay.forward().is_some() {
        boards.push((replay.view().to_string(), replay.view().lives_left()));
    }
    for board in boards.iter().rev() {
        assert_eq!(&(game.view().to_string(), game.view().lives_left()), board);
        game.undo(END_MS).unwrap();
    }
    for board in &boards {
        assert_eq!(&(game.view().to_string(), game.view().lives_left()), board);
        game.redo(END_MS).unwrap();
    }
}

#[test]
fn a_puzzle_is_won_by_its_hints_without_a_guess() {
    for shape in every_kind(size(6, 6), 7) {
        let puzzle = Request::from_shape(shape, 7, 7).puzzle().unwrap();
        let mut game = Game::from_setup(Setup::from_puzzle(&puzzle).unwrap()).unwrap();
        assert_eq!(game.view().to_string(), puzzle.position().unwrap().to_string());
        while let Some(hint) = game.hint(&mut Solver::new()).unwrap() {
            assert_eq!(hint.risk(), 0.0);
            game.play(hint.to_move(), 0).unwrap();
        }
        assert_eq!(game.state(), State::Won);
        assert_eq!(Review::of_game(&game, &Solver::new()).unwrap().guesses(), []);
    }
}

/// Boards so small and so full of holes that the first click may leave no room at all.
#[test]
fn the_smallest_boards_are_played_with_any_number_of_mines() {
    let mut played = 0;
    for (seed, (width, height)) in (0..).zip([(1, 1), (1, 4), (2, 2), (5, 1), (3, 3), (3, 4)]) {
        for shape in every_kind(size(width, height), seed) {
            for mines in 0..shape.cell_count() {
                let mut settings = Settings::from_shape(shape.clone(), mines);
                settings.first_click = FirstClick::ALL[(mines as usize + 2) % 3];
                settings.guesses = Guesses::ALL[played % 3];
                settings.lives = 1 + mines % 4;
                let Ok(mut game) = Game::new(settings, seed) else { continue };
                let first_view = game.view().to_string();
                while game.bot_move(&mut Bot::default(), 0).unwrap().is_some() {}
                assert!(game.state().is_over(), "{shape} with {mines} mines");
                check_stored_forms(&game, &first_view);
                check_review(&game);
                check_undo(game);
                played += 1;
            }
        }
    }
    assert!(played > 150, "{played}");
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_game_is_stored_reviewed_and_undone((all, seed) in settings(), script in scripts()) {
        for settings in all {
            let mut game = begin(settings, seed);
            let first_view = game.replay().unwrap().view().to_string();
            play(&mut game, &script);
            check_stored_forms(&game, &first_view);
            check_review(&game);
            check_undo(game);
        }
    }

    /// The player opens certain mines while lives last, and otherwise does what the bot would.
    #[test]
    fn a_fair_game_is_won_past_its_hits((all, seed) in settings()) {
        for mut settings in all.into_iter().filter(|settings| settings.size.width() < 64) {
            if settings.guesses == Guesses::Classic {
                settings.guesses = Guesses::Strict;
            }
            let mut game = Game::new(settings, seed).unwrap();
            let mut bot = Bot::default();
            while game.bot_move(&mut bot, 0).unwrap().is_some() {
                if game.state() == State::Playing && game.view().lives_left() > 1 {
                    let risks = Solver::new().probabilities(game.view()).unwrap();
                    let is_hidden = |pos| game.view().cell(pos) == Some(minesweeper::Cell::Hidden);
                    let mine = risks.iter().find(|&(pos, risk)| risk == 1.0 && is_hidden(pos));
                    if let Some((pos, _)) = mine {
                        prop_assert_eq!(game.reveal(pos, 0), Ok(Outcome::Hit(1)));
                    }
                }
            }
            prop_assert_eq!(game.state(), State::Won);
            prop_assert_eq!(game.verify_within(Default::default()), Ok(Verdict::Genuine));
            let review = Review::of_game(&game, &Solver::new()).unwrap();
            prop_assert_eq!(review.luck(), 0.0);
        }
    }
}
