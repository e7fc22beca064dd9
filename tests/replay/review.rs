//! Reviews, against counting every layout.

use minesweeper::game::{Game, Guesses, Settings};
use minesweeper::replay::{Error, Recording, Review};
use minesweeper::solver::{Bot, Solver, Strength};
use minesweeper::{Cell, DynLayout, FirstClick, Level, Mark, Move, Pos, State, View};
use proptest::prelude::*;

use crate::model::recordings;
use crate::support::{layout, seeded};

/// The share of the layouts that fit `view` in which one of `cells` is a mine.
fn risk(view: View<'_>, cells: &[Pos]) -> f64 {
    let size = view.size();
    let bits = |cells: &mut dyn Iterator<Item = Pos>| {
        cells.map(|p| 1 << (p.y * size.width() + p.x)).sum::<u32>()
    };
    let clues = view.cells().filter_map(|(pos, cell)| match cell {
        Cell::Open(clue) => Some((bits(&mut size.neighbours(pos)), u32::from(clue))),
        _ => None,
    });
    let clues: Vec<(u32, u32)> = clues.collect();
    let mut layouts = vec![0_u32];
    for cell in hidden(view).map(|pos| bits(&mut [pos].into_iter())) {
        let fuller = layouts.iter().filter(|mines| mines.count_ones() < view.mine_count());
        layouts.extend(fuller.map(|mines| mines | cell).collect::<Vec<_>>());
    }
    layouts.retain(|mines| {
        mines.count_ones() == view.mine_count()
            && clues.iter().all(|&(round, clue)| (mines & round).count_ones() == clue)
    });
    let cells = bits(&mut cells.iter().copied());
    layouts.iter().filter(|&mines| mines & cells != 0).count() as f64 / layouts.len() as f64
}

fn hidden(view: View<'_>) -> impl Iterator<Item = Pos> {
    view.cells().filter(|(_, cell)| !matches!(cell, Cell::Open(_))).map(|(pos, _)| pos)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_guesses_are_those_that_counting_finds(recording in recordings(&[2, 3, 7, 7, 8])) {
        let review = Review::of_recording(&recording, &Solver::new().with_trusted_flags(true))?;
        let mut guesses = review.guesses().iter();
        let [mut before, mut after] = [(); 2].map(|()| recording.playback().unwrap());
        while let Some(event) = after.forward() {
            let view = before.view();
            let did = after.scores();
            let opened = did.state != view.state() || hidden(after.view()).ne(hidden(view));
            if opened && hidden(view).count() < 20 {
                let at = after.mouse().pointer().unwrap();
                let unflagged = |pos: &Pos| matches!(view.cell(*pos), Some(Cell::Hidden | Cell::Question));
                let round = view.size().neighbours(at).filter(unflagged);
                let cells: Vec<Pos> = if unflagged(&at) { vec![at] } else { round.collect() };
                if risk(view, &cells) > 0.0 {
                    let guess = guesses.next().unwrap();
                    let least = hidden(view).map(|pos| risk(view, &[pos])).fold(1.0, f64::min);
                    let most = cells.iter().map(|&pos| risk(view, &[pos])).fold(0.0, f64::max);
                    for (found, expected) in [
                        (guess.move_risk, risk(view, &cells)),
                        (guess.risk, most),
                        (risk(view, &[guess.cell]), most),
                        (guess.least_risk, least),
                        (risk(view, &[guess.safest]), least),
                    ] {
                        prop_assert!((found - expected).abs() < 1e-9, "{guess:?} {event:?}");
                    }
                    prop_assert_eq!((guess.step, guess.time_ms), (before.events_shown(), did.time_ms));
                    prop_assert_eq!((guess.forced, guess.hit_mine), (least > 0.0, did.outcome() == "lost"));
                }
            }
            before.forward();
        }
        prop_assert_eq!(guesses.next(), None);
    }
}

#[test]
fn a_chord_on_an_unproved_flag_is_one_guess() {
    let mut game = Game::from_layout(layout(".*../...*"), None).unwrap();
    game.reveal((0, 0), 0).unwrap();
    game.reveal((0, 0), 10).unwrap();
    game.set_mark((1, 0), Mark::Flag, 20).unwrap();
    game.chord((0, 0), 30).unwrap();
    game.reveal((3, 1), 40).unwrap();

    let review = Review::of_game(&game, &Solver::new()).unwrap();
    let [chord, last] = review.guesses() else { panic!("{review:?}") };
    assert_eq!((chord.action, chord.step, chord.time_ms), (Move::Chord(Pos::new(0, 0)), 2, 30));
    assert!(close(chord.risk, 1.0 / 3.0) && close(chord.move_risk, 2.0 / 3.0) && chord.forced);
    assert!(close(last.risk, 0.5) && last.hit_mine && !last.forced);
    assert!(close(review.survival_chance(), 1.0 / 6.0) && close(review.luck(), 1.0 / 6.0));
    // Two cells were safe at the last guess, but neither tells anything of it.
    assert_eq!(
        (review.avoidable_guesses(), review.wasted_clicks(), review.is_exact()),
        (0, 2, true)
    );
}

/// An Expert game that the bot played, and the number of its guesses.
fn bots_game(seed: u64) -> (Game, usize) {
    let mut layout = DynLayout::new(Level::Expert.size()).unwrap();
    layout.deal(99, seed, FirstClick::Opening, (3, 3)).unwrap();
    let mut game = Game::from_layout(layout, None).unwrap();
    game.reveal((3, 3), 0).unwrap();
    let mut bot = Bot::new(Strength::Default);
    let mut guesses = 0;
    while let Some(choice) = bot.choose(game.view()).unwrap() {
        guesses += usize::from(choice.risk() > 0.0);
        game.play(choice.to_move(), 0).unwrap();
    }
    (game, guesses)
}

#[test]
fn the_bot_makes_only_forced_guesses() {
    for (game, guesses) in (0..10).map(bots_game) {
        let review =
            Review::of_recording(&Recording::from_game(&game).unwrap(), &Solver::new()).unwrap();
        assert_eq!((review.guesses().len(), review.avoidable_guesses()), (guesses, 0));
    }
}

#[test]
fn the_positions_of_a_review_share_one_budget() {
    // Each reveal is a guess, and shows a 1 with its mine on either side.
    let mut game = Game::from_layout(layout(&"*...".repeat(40)), None).unwrap();
    for x in (1..160).step_by(4) {
        game.reveal((x, 0), 0).unwrap();
    }
    let mut solver = Solver::new();
    let budget = 3 * solver.solve(game.view()).unwrap().steps();
    solver.set_budget(budget);
    // The last position is the hardest, and the budget is ample for it alone.
    assert!(solver.solve(game.view()).unwrap().is_exact());
    let review = Review::of_game(&game, &solver).unwrap();
    assert!(review.guesses()[0].exact && !review.is_exact());
}

#[test]
fn a_short_budget_leaves_moves_undecided_and_invents_no_guess() {
    let mut partial_reviews = 0;
    for (game, _) in (0..6).map(bots_game) {
        let whole = Review::of_game(&game, &Solver::new()).unwrap();
        for budget in [0, 300, 1_000, 3_000, 10_000] {
            let short = Review::of_game(&game, &Solver::new().with_budget(budget)).unwrap();
            for guess in short.guesses() {
                let truth = whole.guesses().iter().find(|truth| truth.step == guess.step).unwrap();
                let is_right = guess.forced == truth.forced && close(guess.risk, truth.risk);
                assert!(is_right || !guess.exact, "{guess:?}");
            }
            assert!(short.guesses().len() + short.undecided_moves() >= whole.guesses().len());
            partial_reviews += usize::from(!short.is_exact() && !short.guesses().is_empty());
        }
    }
    assert!(partial_reviews > 0);
}

#[test]
fn passes_over_a_large_board_take_steps() {
    let undecided = |rows: usize| {
        let drawing = "*...".repeat(10) + &format!("/{}", "*".repeat(40)).repeat(rows);
        let mut game = Game::from_layout(layout(&drawing), None).unwrap();
        for x in (1..40).step_by(4) {
            game.reveal((x, 0), 0).unwrap();
        }
        Review::of_game(&game, &Solver::new().with_budget(20_000)).unwrap().undecided_moves()
    };
    assert_eq!(undecided(2), 0);
    assert!(undecided(2_000) > 0);
}

fn close(a: f64, b: f64) -> bool {
    (a - b).abs() < 1e-12
}

/// The review of a game, which that of its recording must agree with.
fn reviewed(game: &Game) -> Review {
    let review = Review::of_game(game, &Solver::new()).unwrap();
    let replayed = Review::of_recording(&Recording::from_game(game).unwrap(), &Solver::new());
    let risks =
        |review: &Review| review.guesses().iter().map(|it| it.move_risk).collect::<Vec<_>>();
    assert_eq!(risks(&review), risks(&replayed.unwrap()));
    review
}

fn beginner(guesses: Guesses, first_click: FirstClick, seed: u64) -> Game {
    let mut settings = Settings::from_level(Level::Beginner);
    settings.guesses = guesses;
    settings.first_click = first_click;
    Game::new(settings, seed).unwrap()
}

#[test]
fn a_win_that_could_not_be_lost_took_no_luck() {
    for policy in [Guesses::Forgiving, Guesses::Strict] {
        let mut guesses = 0;
        for seed in 0..20 {
            let mut game = beginner(policy, FirstClick::Safe, seed);
            let mut bot = Bot::default();
            while game.bot_move(&mut bot, 0).unwrap().is_some() {}
            let review = reviewed(&game);
            assert_eq!((review.survival_chance(), review.pluck(), review.luck()), (1.0, 0.0, 0.0));
            assert!(review.is_exact() && review.guesses().iter().all(|guess| guess.forced));
            guesses += review.guesses().len();
        }
        assert!(guesses > 0);
    }
}

#[test]
fn a_needless_guess_is_a_certain_loss_only_when_strict() {
    for policy in [Guesses::Forgiving, Guesses::Strict] {
        let mut game = beginner(policy, FirstClick::Opening, 1);
        game.reveal((4, 4), 0).unwrap();
        let plain = Solver::new().probabilities(game.view()).unwrap();
        let (cell, risk) = plain.iter().find(|&(_, risk)| 0.0 < risk && risk < 1.0).unwrap();
        game.reveal(cell, 0).unwrap();
        let review = reviewed(&game);
        let [guess] = review.guesses() else { panic!("{review:?}") };
        assert_eq!((guess.forced, guess.least_risk), (false, 0.0));
        if policy == Guesses::Strict {
            assert_eq!((game.state(), guess.risk, guess.move_risk), (State::Lost, 1.0, 1.0));
            assert_eq!((review.survival_chance(), review.luck()), (0.0, 0.0));
        } else {
            assert!(close(guess.risk, risk) && close(review.pluck(), -(1.0 - risk).log10()));
        }
    }
}

#[test]
fn a_first_click_is_a_guess_unless_it_is_protected() {
    for (policy, rule, click, expected) in [
        (Guesses::Classic, FirstClick::Safe, (4, 4), None),
        (Guesses::Classic, FirstClick::Safe, (4, 5), Some((10.0 / 80.0, false))),
        (Guesses::Classic, FirstClick::Opening, (4, 5), None),
        (Guesses::Classic, FirstClick::Opening, (0, 0), Some((10.0 / 72.0, false))),
        (Guesses::Classic, FirstClick::Any, (4, 4), Some((10.0 / 81.0, true))),
        (Guesses::Strict, FirstClick::Safe, (4, 4), None),
        (Guesses::Strict, FirstClick::Safe, (0, 0), Some((0.0, true))),
    ] {
        let mut host = beginner(policy, rule, 3);
        host.deal((4, 4)).unwrap();
        let mut game = Game::from_id(&host.id().unwrap()).unwrap();
        game.reveal(click, 0).unwrap();
        match (reviewed(&game).guesses(), expected) {
            ([], None) => {}
            ([guess], Some((risk, forced)))
                if close(guess.risk, risk) && guess.forced == forced => {}
            (guesses, _) => panic!("{policy} {rule} {click:?}: {guesses:?}"),
        }
    }
}

#[test]
fn a_files_start_is_safe_later_on_unless_it_is_a_mine() {
    let mut game = Game::from_layout(layout("*...*."), Some(Pos::new(5, 0))).unwrap();
    game.reveal((1, 0), 0).unwrap();
    game.reveal((5, 0), 0).unwrap();
    let review = reviewed(&game);
    assert!(matches!(review.guesses(), [first] if first.step == 0 && close(first.risk, 0.4)));

    let mut game = Game::from_layout(layout("*..*."), Some(Pos::new(0, 0))).unwrap();
    game.reveal((0, 0), 0).unwrap();
    assert!(
        matches!(reviewed(&game).guesses(), [first] if first.hit_mine && close(first.risk, 0.4))
    );
}

#[test]
fn a_review_can_be_bounded_or_cancelled() {
    let (game, _) = (0..).map(bots_game).find(|(_, guesses)| *guesses > 1).unwrap();
    assert!(Review::of_game(&game, &Solver::new()).unwrap().is_exact());
    assert!(!Review::of_game(&game, &Solver::new().with_budget(0)).unwrap().is_exact());
    assert_eq!(Review::of_game_with(&game, &Solver::new(), &|| true), Err(Error::Cancelled));
}
