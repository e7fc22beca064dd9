//! Hexagons, wrapped edges, holes and lives, in `analyze`, `generate` and `autoplay`.

use minesweeper::game::{Game, Setup};
use minesweeper::generate::Request;
use minesweeper::solver::{Bot, Strength};
use minesweeper::{DynBoard, DynLayout, Grid, Shape, Size, State};
use serde_json::json;

use crate::program::run;

const MASK: &str = "#....#\n......\n......\n#....#\n";

fn every_kind() -> impl Iterator<Item = (String, Shape)> {
    let kinds = Grid::ALL.iter().flat_map(|&grid| [(grid, false), (grid, true)]);
    kinds.map(|(grid, wraps)| {
        let shape = Shape::from_mask(MASK).unwrap().with_grid(grid).unwrap();
        let options = format!("--mask - --grid {grid} {}", if wraps { "--wrap" } else { "" });
        (options, shape.with_wrap(wraps).unwrap())
    })
}

#[test]
fn what_generate_prints_is_the_librarys_deal_and_reads_back_with_no_options() {
    for (options, shape) in every_kind() {
        let line = format!("generate {options} --mines 3 --seed 4 --count 2");
        let boards = run(&format!("{line} --json"), MASK).objects();
        let ids: Vec<_> = boards.iter().map(|board| board["id"].as_str().unwrap()).collect();
        assert_eq!(run(&format!("{line} --to id"), MASK).text(), ids.join("\n") + "\n");
        for printed in [run(&line, MASK).text(), ids.join("\n")] {
            let reports = run("analyze --all --json -", printed).objects();
            assert_eq!(reports.len(), 2);
            for (seed, (report, board)) in (4..).zip(reports.iter().zip(&boards)) {
                let layout = Request::from_shape(shape.clone(), 3, seed).generate().unwrap();
                assert_eq!(board["rows"], json!(layout.to_string().lines().collect::<Vec<_>>()));
                assert_eq!(board["grid"], shape.grid().name());
                assert_eq!(board["wraps"], shape.wraps());
                for field in ["rows", "grid", "wraps", "holes", "start", "bbbv"] {
                    assert_eq!(report[field], board[field], "{field} with {options}");
                }
            }
        }
    }
}

#[test]
fn a_level_gets_the_row_that_wrapped_hexagons_need() {
    for command in ["generate", "autoplay --games 1"] {
        let board =
            run(&format!("{command} --level beginner --grid hex --wrap --json"), "").object();
        assert_eq!([&board["width"], &board["height"], &board["mines"]], [9, 10, 11]);
    }
}

#[test]
fn a_mask_reads_as_editors_save_it() {
    let line = "generate --mask - --mines 3 --seed 1";
    let saved = format!("\u{feff}{}", MASK.replace('\n', " \r\n"));
    let utf16: Vec<u8> = saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [saved.into_bytes(), utf16] {
        assert_eq!(run(line, bytes).text(), run(line, MASK).text());
    }
}

#[test]
fn the_options_say_which_cells_touch() {
    for (options, numbers) in [
        ("", ["#100", "*100", "1100", "0000"]),
        ("--grid hex", ["#100", "*100", "1100", "0000"]),
        ("--wrap", ["#101", "*101", "1101", "0000"]),
        ("--grid hex --wrap", ["#100", "*101", "1100", "0000"]),
    ] {
        let line = format!("analyze --json --legend hole=# {options} -");
        assert_eq!(run(&line, "#...\n*...\n....\n....\n").object()["numbers"], json!(numbers));
    }
}

#[test]
fn hexagons_are_drawn_as_offset_rows_with_blank_holes() {
    let text = run("analyze --grid hex --legend hole=# -", "#*.\n...\n").text();
    assert!(text.starts_with("3x2 hex with 1 hole, 1 mine"), "{text}");
    assert!(text.contains("0 |   * 1\n1 |  1 1 .\n"), "{text}");
}

#[test]
fn a_save_tells_its_lives_and_hits_once() {
    let layout = DynLayout::from_mines(Size::new(5, 1).unwrap(), [(1, 0), (3, 0)]).unwrap();
    let mut setup = Setup::new(layout);
    setup.lives = 3;
    let mut game = Game::from_setup(setup).unwrap();
    game.reveal((0, 0), 0).unwrap();
    game.reveal((3, 0), 10).unwrap();
    let save = game.save(20).unwrap();
    let ended = run("analyze --json --review -", &save);
    assert_eq!(ended.text().matches("\"hits\"").count(), 1);
    let report = ended.object();
    assert_eq!([&report["lives"], &report["lives_left"], &report["hits"]], [3, 2, 1]);
    let text = run("analyze --review -", &save).text();
    assert_eq!(text.matches("Hits").count(), 1, "{text}");
    assert!(text.contains("mines, with 1 hit"), "{text}");
    assert!(text.contains("Hits        1\nLives left  2\n"), "{text}");
    let position = run("analyze --to position -", &save).text();
    assert!(run("analyze -", position).text().contains("X is a mine that was hit"));
}

#[test]
fn autoplay_plays_the_shape_with_its_lives() {
    for (options, shape) in every_kind() {
        let is_won = |&seed: &u64| {
            let board = DynBoard::from_shape(shape.clone(), 7, seed).unwrap();
            Bot::new(Strength::Fast).play(&mut board.with_lives(2).unwrap()) == Ok(State::Won)
        };
        let line = format!(
            "autoplay --json {options} --mines 7 --lives 2 --games 30 --seed 0 --strength fast"
        );
        assert_eq!(run(&line, MASK).object()["wins"], (0..30).filter(is_won).count());
    }
}

#[test]
fn refusals_name_their_cause() {
    for (line, input, code, words) in [
        ("generate --size 2x5 --mines 1 --wrap", "", 1, "at least 3"),
        ("autoplay --size 9x9 --mines 10 --grid hex --wrap", "", 1, "even"),
        ("autoplay --lives 0", "", 2, "--lives"),
        ("generate --mask - --mines 1", "..\n.x\n", 1, "'x'"),
        ("generate --mask - --mines 1", "..\n.\n", 1, "row 2"),
        ("generate --mask - --mines 1 --start 0,0", MASK, 1, "hole"),
        ("generate --mask missing.txt --mines 1", "", 1, "cannot read missing.txt"),
        ("generate --mask -", MASK, 2, "--mines"),
        ("generate --mask - --size 6x4 --mines 1", MASK, 2, "cannot be used with"),
        ("generate --grid hex --to tatham", "", 1, "plain"),
        ("analyze --grid square -", "[minesweeper-layout 2x1 hex]\n*.\n", 1, "kind of grid"),
        ("analyze --legend hole=# --start 0,0 -", "#*.\n...\n", 1, "hole"),
        (
            "analyze --all --grid hex -",
            "MS041GJ28A0M3JG3N8\nMS041GJ28A0M3JG3N8\n",
            1,
            "kind of grid",
        ),
    ] {
        run(line, input).assert_refused(code, words);
    }
}
