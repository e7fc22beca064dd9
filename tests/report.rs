//! The reports, whose fields the command, Python and JavaScript all document.

#![cfg(feature = "serde")]

mod support;

use minesweeper::game::Game;
use minesweeper::replay::{Recording, Review};
use minesweeper::solver::Solver;
use minesweeper::{Ignored, Mark, Outcome, Pos, report, stats};
use serde_json::{json, to_value};
use support::{layout, position};

#[test]
fn a_hint_has_its_cells_in_either_shape() {
    let hint = Solver::new().hint(position("0H/HH", 0).view()).unwrap().unwrap();
    let why = "The 0 at (0, 0) touches no mine, so (1, 0), (0, 1) and (1, 1) are safe.";
    let with_pairs: report::Hint = report::Hint::new(&hint).unwrap();
    assert_eq!(
        to_value(with_pairs).unwrap(),
        json!({
            "cell": [1, 0], "reason": "one-clue", "risk": 0.0, "exact": true,
            "clues": [[0, 0]], "mines": [], "text": hint.to_string(),
            "pattern": null, "fifty_fifty": [], "wrong_flags": [],
            "stages": ["Look at the clue at (0, 0).", why, "Open (1, 0)."],
            "steps": [{
                "reason": "one-clue", "clues": [[0, 0]], "safe": [[1, 0], [0, 1], [1, 1]],
                "mines": [], "pattern": null, "text": why,
            }],
        })
    );
    let with_objects = to_value(report::Hint::<Pos>::new(&hint).unwrap()).unwrap();
    assert_eq!(with_objects["clues"], json!([{"x": 0, "y": 0}]));
}

#[test]
fn a_review_tells_a_chord_from_the_cell_that_it_risked() {
    // The flag is wrong, so the chord opens the mine.
    let mut game = Game::from_layout(layout("*...*"), None).unwrap();
    game.reveal((1, 0), 0).unwrap();
    game.set_mark((2, 0), Mark::Flag, 400).unwrap();
    game.chord((1, 0), 900).unwrap();
    let review = Review::of_game(&game, &Solver::new()).unwrap();
    let review: report::Review = report::Review::new(&review).unwrap();
    assert_eq!(
        to_value(review).unwrap(),
        json!({
            "guesses": [{
                "action": ["chord", 1, 0], "cell": [0, 0], "risk": 0.5, "move_risk": 0.5,
                "least_risk": 0.5, "safest": [0, 0], "forced": true, "exact": true,
                "avoidable": false, "kind": "forced", "comment": "forced, at the least risk",
                "open_first": [], "explanation": [],
                "hit_mine": true, "time_ms": 900, "step": 2,
            }],
            "avoidable_guesses": 0, "survival_chance": 0.5, "pluck": std::f64::consts::LOG10_2,
            "luck": -0.5, "hits": 1, "wasted_clicks": 1, "undecided_moves": 0, "exact": true,
        })
    );
}

#[test]
fn a_certain_loss_has_no_pluck() {
    let mut game = Game::from_layout(layout(".*.."), None).unwrap();
    game.reveal((0, 0), 0).unwrap();
    game.reveal((1, 0), 0).unwrap();
    let review = Review::of_game(&game, &Solver::new()).unwrap();
    let report: report::Review = report::Review::new(&review).unwrap();
    assert_eq!((review.pluck(), report.survival_chance, report.pluck), (f64::INFINITY, 0.0, None));
}

#[test]
fn a_game_has_no_rates_before_it_begins() {
    let mut game = Game::from_layout(layout(".*.*."), None).unwrap();
    let scores = |game: &Game| to_value(report::Scores::new(&game.scores(4_000))).unwrap();
    assert_eq!(
        scores(&game),
        json!({
            "time_ms": 0, "clicks": 0, "bbbv": 0, "solved_bbbv": 0,
            "bbbv_per_second": null, "efficiency": null, "hits": 0,
        })
    );
    game.reveal((0, 0), 0).unwrap();
    game.reveal((0, 0), 1_000).unwrap();
    assert_eq!(
        scores(&game),
        json!({
            "time_ms": 4_000, "clicks": 2, "bbbv": 0, "solved_bbbv": 1,
            "bbbv_per_second": 0.25, "efficiency": 0.5, "hits": 0,
        })
    );
}

#[test]
fn a_replay_has_the_scores_of_a_game_beside_its_own() {
    // A reveal, the same again, a flag on a mine, and a reveal.
    let file = "Width: 5\nHeight: 1\nMines: 2\nBoard:\n0*0*0\n\
                0.00 lc (8 8)\n0.00 lr (8 8)\n0.50 lc (8 8)\n0.50 lr (8 8)\n\
                1.00 rc (24 8)\n1.00 rr (24 8)\n4.00 lc (40 8)\n4.00 lr (40 8)\n";
    let recording = Recording::read(file.as_bytes()).unwrap();
    assert_eq!(
        to_value(report::ReplayScores::new(recording.scores())).unwrap(),
        json!({
            "outcome": "unfinished", "time_ms": 4_000, "clicks": 4, "bbbv": 3, "solved_bbbv": 2,
            "bbbv_per_second": 0.5, "efficiency": 0.5, "hits": 0, "left": 3, "right": 1, "double": 0,
            "effective": 3, "flags": 1, "path": 32.0, "correctness": 0.75, "throughput": 2.0 / 3.0,
            "estimated_seconds": 6.0, "rqp": 8.0, "stnb": null,
        })
    );
}

#[test]
fn a_shortest_win_names_each_kind_of_click() {
    let win = stats::fewest_clicks(&layout(".../.*./..."), stats::DEFAULT_BUDGET).unwrap();
    let report = report::Clicks::new(&win).unwrap();
    assert!(report.exact);
    assert_eq!(report.moves.len(), 5);
    assert!(report.moves.contains(&("flag", 1, 1)));
    let count = |kind| report.moves.iter().filter(|click| click.0 == kind).count();
    assert_eq!(count("reveal") + count("chord"), 4);
}

#[test]
fn an_outcome_is_named_without_its_details() {
    let outcomes = [
        Outcome::Opened(3),
        Outcome::Won,
        Outcome::Lost,
        Outcome::Marked(Mark::Flag),
        Outcome::Ignored(Ignored::Flagged),
    ];
    assert_eq!(outcomes.map(Outcome::name), ["opened", "won", "lost", "marked", "ignored"]);
}
