//! The `serde` feature: each frozen form, and what must be refused.

#![cfg(feature = "serde")]

#[path = "support/any_shape.rs"]
mod any_shape;
mod support;

use std::fmt::Debug;

use minesweeper::game::{Game, Guesses, Scores, Settings};
use minesweeper::solver::{Hint, Solver};
use minesweeper::{
    Cell, DynLayout, Grid, Ignored, Layout, Level, Limits, Mark, Move, Outcome, Pos, Position,
    Shape, Size,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, from_value, json, to_value};
use support::{layout, position, size};

fn has_form<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T, form: Value) {
    assert_eq!(to_value(&value).unwrap(), form);
    assert_eq!(from_value::<T>(form).unwrap(), value);
}

fn is_refused<T: DeserializeOwned + Debug>(form: Value, cause: &str) {
    let message = from_value::<T>(form).unwrap_err().to_string();
    assert!(message.contains(cause), "{message}");
}

#[test]
fn values_keep_their_forms() {
    has_form(Level::Expert, json!("expert"));
    has_form([Cell::Open(3), Cell::Flag], json!(["3", "F"]));
    has_form(size(4, 3), json!({"width": 4, "height": 3}));
    has_form(
        Move::SetMark(Pos::new(1, 2), Mark::Flag),
        json!({"set-mark": [{"x": 1, "y": 2}, "flag"]}),
    );
    has_form(Outcome::Ignored(Ignored::NotOpen), json!({"ignored": "not-open"}));
    assert_eq!(from_value::<Limits>(json!({"cells": 9})).unwrap(), Limits::default().with_cells(9));
    let chosen = Limits::default().with_cells(1 << 22);
    assert_eq!(from_value::<Limits>(json!({"cells": 1 << 22})).unwrap(), chosen);
    has_form(Limits::default(), json!({"cells": 1 << 22, "moves": u64::MAX, "steps": 40_000_000}));
    is_refused::<Level>(json!("hard"), "beginner");
    is_refused::<Size>(json!({"width": 0, "height": 3}), "no cells");
    is_refused::<Limits>(json!({"cell": 9}), "unknown field");
}

#[test]
fn boards_are_rows_and_are_checked() {
    has_form(layout("*../..."), json!(["*..", "..."]));
    has_form(Layout::<3, 1>::from_mines([(1, 0)]).unwrap(), json!([".*."]));
    has_form(position("1F/HH", 1), json!({"mine_count": 1, "rows": ["1F", "HH"]}));
    is_refused::<DynLayout>(json!(["**"]), "2 mines do not fit");
    is_refused::<DynLayout>(json!(["*.", "."]), "row 1");
    is_refused::<DynLayout>(json!(["*o"]), "'o' at (1, 0)");
    is_refused::<DynLayout>(json!([]), "no cells");
    is_refused::<Layout<2, 1>>(json!([".*."]), "does not fit a 2x1");
    is_refused::<Position>(json!({"mine_count": 1, "rows": ["1X"]}), "must be hidden");
}

#[test]
fn a_hint_keeps_its_argument() {
    let hint = Solver::new().hint(position("0H/HH", 0).view()).unwrap().unwrap();
    let mut form = json!({
        "choice": {"pos": {"x": 1, "y": 0}, "risk": 0.0, "exact": true, "flagged": false},
        "reason": "one-clue", "clues": [{"x": 0, "y": 0}], "mines": [], "numbers": [0, 0],
    });
    // Older releases stored no steps.
    let old: Hint = serde_json::from_value(form.clone()).unwrap();
    assert_eq!((old.to_string(), old.explanation()), (hint.to_string(), None));
    form["fifty_fifty"] = json!([]);
    form["wrong_flags"] = json!([]);
    form["explanation"] = json!({"pos": {"x": 1, "y": 0}, "flagged": false, "steps": [{
        "reason": "one-clue", "clues": [{"x": 0, "y": 0}], "mines": [], "pattern": null,
        "safe": [{"x": 1, "y": 0}, {"x": 0, "y": 1}, {"x": 1, "y": 1}], "numbers": [0, 0], "count": 0,
    }]});
    has_form(hint, form.clone());
    form["choice"]["risk"] = json!(0.5);
    is_refused::<Hint>(form.clone(), "only a guess");
    form["reason"] = json!("two-clues");
    is_refused::<Hint>(form.clone(), "do not fit");
    form["choice"]["risk"] = json!(2.0);
    is_refused::<Hint>(form, "between 0 and 1");
}

#[test]
fn settings_have_defaults_and_are_checked() {
    let mut settings = Settings::new(size(9, 9), 10);
    let mut form = json!({"size": {"width": 9, "height": 9}, "mine_count": 10});
    assert_eq!(from_value::<Settings>(form.clone()).unwrap(), settings);
    settings.bbbv = Some(5..=20);
    settings.guesses = Guesses::Strict;
    has_form(
        settings,
        json!({
            "size": {"width": 9, "height": 9}, "mine_count": 10, "first_click": "safe",
            "question_marks": false, "no_guess": false, "bbbv": {"start": 5, "end": 20},
            "generator_version": "1", "difficulty": null, "guesses": "strict",
        }),
    );
    form["mine_count"] = json!(81);
    is_refused::<Settings>(form, "81 mines do not fit");
}

#[test]
fn settings_and_scores_grow_in_a_format_without_names() {
    let plain = Settings::new(size(9, 9), 10);
    let frozen = b"\x09\x09\x0A\x04safe\0\0\0\x011\0\x07classic";
    assert_eq!(postcard::to_allocvec(&plain).unwrap(), frozen);
    let mut shaped = Settings::from_shape(minesweeper::Shape::from_mask(".#.").unwrap(), 1);
    shaped.lives = 3;
    let mut game = Game::from_layout(layout("*.."), None).unwrap();
    let unhit = game.scores(0);
    assert_eq!(postcard::to_allocvec(&unhit).unwrap(), [0; 4]);
    game.reveal((0, 0), 0).unwrap();

    let all = vec![(plain, unhit), (shaped, game.scores(0))];
    let bytes = postcard::to_allocvec(&all).unwrap();
    assert_eq!(postcard::from_bytes::<Vec<(Settings, Scores)>>(&bytes).unwrap(), all);
    assert_eq!(from_value::<Vec<(Settings, Scores)>>(to_value(&all).unwrap()).unwrap(), all);
}

#[test]
fn a_hint_of_1_1_reads_in_a_format_without_names() {
    use minesweeper::solver::{Hint, Solver};
    // The 1 at (1, 0) is met by the mine at (0, 0), so (2, 0) is safe.
    let frozen = b"\x02\0\0\0\0\0\0\0\0\0\x01\0\x08one-clue\x01\x01\0\x01\0\0\x01\0";
    let mut game = Game::from_layout(layout("*.*.."), None).unwrap();
    game.reveal((1, 0), 0).unwrap();
    let new = game.hint(&mut Solver::new()).unwrap().unwrap();
    assert!(new.explanation().is_some());

    let bytes = [&frozen[..], &postcard::to_allocvec(&new).unwrap(), frozen].concat();
    let [first, second, third] = postcard::from_bytes::<[Hint; 3]>(&bytes).unwrap();
    assert_eq!((first.pos(), first.clues()), (Pos::new(2, 0), &[Pos::new(1, 0)][..]));
    assert_eq!((second, third), (new.clone(), first));

    let mut form = to_value(new).unwrap();
    form["clues"][0]["x"] = json!(4);
    is_refused::<Hint>(form, "its last step's");
}

#[test]
fn a_game_comes_back_whole_and_its_clock_waits() {
    let mut game = Game::from_layout(layout(".*.*."), None).unwrap();
    game.reveal((0, 0), 1_000).unwrap();
    game.reveal((2, 0), 3_000).unwrap();
    let mut form = json!({"time_ms": 2_000, "clicks": 2, "bbbv": 0, "solved_bbbv": 2});
    has_form(game.scores(3_000), form.clone());

    let mut copy: Game = from_value(to_value(&game).unwrap()).unwrap();
    assert_eq!(copy.moves(), game.moves());
    copy.cycle_mark((1, 0), 900_000).unwrap();
    assert_eq!(copy.time_ms(900_500), 2_500);

    form["bbbv"] = json!(1);
    is_refused::<Scores>(form, "more 3BV");
    is_refused::<Game>(json!(to_value(&game).unwrap().as_str().unwrap()[..44]), "cut");
}

#[test]
fn shapes_keep_their_forms() {
    let shape = Shape::from_mask("#..\n...").unwrap().with_grid(Grid::Hex).unwrap();
    let sides = json!({"width": 3, "height": 2});
    let form = json!({"size": sides, "grid": "hex", "wraps": false, "mask": ["#..", "..."]});
    has_form(shape.clone(), form);
    assert_eq!(from_value::<Shape>(json!({"size": sides})).unwrap(), Shape::new(size(3, 2)));
    is_refused::<Shape>(json!({"size": sides, "mask": ["#."]}), "the mask is 2x1");
    is_refused::<Shape>(json!({"size": sides, "wraps": true}), "wrap");

    let rows = json!(["[minesweeper-layout 3x2 hex holes]", "#*.", "..."]);
    has_form(DynLayout::from_shape_and_mines(shape.clone(), [(1, 0)]).unwrap(), rows.clone());
    is_refused::<Layout<3, 2>>(rows.clone(), "shape");
    is_refused::<Position>(json!({"mine_count": 0, "rows": rows}), "not that of a position");
    is_refused::<DynLayout>(json!(["[minesweeper-layout 3x2 hex]", "#*."]), "the rows are 3x1");
    is_refused::<DynLayout>(json!(["#*."]), "'#'");

    let mut position = Position::from_shape(shape, None).unwrap();
    position.set_hit((1, 0)).unwrap();
    position.set((0, 1), Cell::Open(1)).unwrap();
    position.set((2, 1), Cell::Question).unwrap();
    let rows = json!(["[minesweeper-position 3x2x? hex holes]", "#XH", "1H?"]);
    has_form(position, json!({"mine_count": 0, "rows": rows}));
    is_refused::<Position>(json!({"mine_count": 2, "rows": rows}), "another mine count");
}

#[test]
fn every_kind_of_shape_comes_back() {
    fn comes_back<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T) {
        assert_eq!(from_value::<T>(to_value(&value).unwrap()).unwrap(), value);
    }
    for shape in any_shape::every_kind(size(67, 4), 1) {
        comes_back(
            DynLayout::from_shape_and_mines(shape.clone(), shape.cells().step_by(5)).unwrap(),
        );
        comes_back(Position::from_shape(shape.clone(), Some(9)).unwrap());
        comes_back(shape);
    }
}
