//! A game's risks and hints follow its rules.

use minesweeper::game::{Game, Guesses, Settings};
use minesweeper::replay::Recording;
use minesweeper::solver::{Reason, Solver};
use minesweeper::{FirstClick, Level, Outcome, Pos};
use proptest::prelude::*;

use crate::support::{layout, seeded, size};

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_risk_of_0_or_1_foretells_the_reveal(
        policy in prop::sample::select(Guesses::ALL),
        rule in prop::sample::select(FirstClick::ALL),
        is_shared: bool,
        seed: u64,
        clicks in prop::collection::vec((0..5_u32, 0..4_u32), 1..6),
    ) {
        let mut settings = Settings::new(size(5, 4), 5);
        settings.guesses = policy;
        settings.first_click = rule;
        let mut game = Game::new(settings, seed)?;
        if is_shared {
            game.deal((1, 1))?;
            game = Game::from_id(&game.id()?)?;
        }
        for click in clicks {
            let risks = game.risks(&mut Solver::new())?;
            prop_assert!(game.is_assisted() && risks.is_exact());
            for (pos, risk) in &risks {
                let loses = game.clone().reveal(pos, 0)? == Outcome::Lost;
                let is_certain = risk == 0.0 || risk == 1.0;
                prop_assert!(is_certain || policy != Guesses::Strict);
                prop_assert!(!is_certain || loses == (risk == 1.0), "{pos} {risk} {game:?}");
            }
            let hint = game.hint(&mut Solver::new())?.unwrap();
            prop_assert!((hint.risk() - risks.get(hint.pos()).unwrap()).abs() < 1e-12);
            game.reveal(click, 0)?;
            if game.state().is_over() {
                break;
            }
        }
    }
}

#[test]
fn a_forced_guess_has_no_risk_in_the_game_or_in_its_replay() {
    let mut settings = Settings::from_level(Level::Expert);
    settings.guesses = Guesses::Forgiving;
    let opened = |seed| {
        let mut game = Game::new(settings.clone(), seed).unwrap();
        (game.reveal((9, 9), 0).unwrap() == Outcome::Opened(1)).then_some(game)
    };
    let mut game = (0..).find_map(opened).unwrap();
    let mut playback = Recording::from_game(&game).unwrap().playback().unwrap();
    playback.seek(usize::MAX);
    let solver = &mut Solver::new();
    for risks in [game.risks(solver).unwrap(), playback.risks(solver).unwrap()] {
        assert_eq!(risks.iter().filter(|&(_, risk)| risk == 0.0).count(), 479);
    }
    for hint in [game.hint(solver).unwrap(), playback.hint(solver).unwrap()] {
        assert_eq!(hint.map(|hint| (hint.reason(), hint.risk())), Some((Reason::Guess, 0.0)));
    }
}

#[test]
fn a_files_start_is_safe_unless_it_is_a_mine() {
    for (start, expected) in [(0, [0.0, 0.5]), (1, [0.4, 0.4])] {
        let mut game = Game::from_layout(layout(".*.*."), Some(Pos::new(start, 0))).unwrap();
        let risks = game.risks(&mut Solver::new()).unwrap();
        assert_eq!([0, 1].map(|x| risks.get((x, 0)).unwrap()), expected);
    }
}

#[test]
fn the_risks_of_a_finished_game_are_no_help() {
    let mut game = Game::from_layout(layout(".*.*."), None).unwrap();
    game.reveal((1, 0), 0).unwrap();
    game.risks(&mut Solver::new()).unwrap();
    assert!(!game.is_assisted());
}

#[test]
fn the_solver_keeps_its_work_on_a_classic_game() {
    let settings = Settings::from_level(Level::Beginner);
    let mut game = Game::new(settings, 7).unwrap();
    game.reveal((4, 4), 0).unwrap();
    let solver = &mut Solver::new();
    let risks = game.risks(solver).unwrap();
    let kept = solver.solved().expect("the position is kept").probabilities().unwrap();
    assert!(risks.iter().eq(kept.iter()));

    // A wrong flag counts for nothing, even if the solver trusts flags.
    let (pos, _) = risks.iter().find(|&(_, risk)| risk < 1.0).unwrap();
    game.cycle_mark(pos, 0).unwrap();
    solver.set_trusted_flags(true);
    assert!(game.risks(solver).unwrap().iter().eq(risks.iter()));
}
