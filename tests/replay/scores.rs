//! Scores and playback.

use minesweeper::mouse::{Input::*, Point};
use minesweeper::replay::Recording;
use proptest::prelude::*;

use crate::files::{self, event};
use crate::model::{Model, recordings};
use crate::support::{draw, layout, seeded};

const EVERY_INPUT: &[u8] = &[1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5, 6, 7, 8, 9, 10, 11];

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn the_counts_are_those_of_the_plain_model(recording in recordings(EVERY_INPUT)) {
        let scores = recording.scores();
        let model = Model::play(&recording);
        let counts = [scores.clicks.left, scores.clicks.right, scores.clicks.double, scores.effective];
        prop_assert_eq!(counts.map(|count| count as i64), model.counts);
        prop_assert_eq!((scores.outcome(), scores.time_ms), (model.outcome, model.time_ms));
        prop_assert_eq!(scores.flags as usize, model.flags.len());
    }

    #[test]
    fn a_run_of_moves_has_the_length_of_its_lines(
        moves in prop::collection::vec((0..50_u64, -3..51, -3..19), 0..12),
    ) {
        let mut events = vec![event(5, LeftDown, 0, 0), event(5, LeftUp, 0, 0)];
        events.extend(moves.iter().map(|&(time_ms, x, y)| event(time_ms, Move, x, y)));
        let on_board = events.iter().map(|event| event.point);
        let on_board = on_board.filter(|at| (0..48).contains(&at.x) && (0..16).contains(&at.y));
        let lines = on_board.clone().zip(on_board.skip(1));
        let path = lines.map(|(a, b)| f64::from((a.x - b.x).pow(2) + (a.y - b.y).pow(2)).sqrt());
        let time_ms = events.iter().map(|event| event.time_ms).max().unwrap() - 5;

        let recording = Recording::new(layout(".*."), 16, false, events.clone())?;
        prop_assert_eq!(recording.scores().path, path.sum::<f64>());
        prop_assert_eq!(recording.scores().time_ms, time_ms);
        prop_assert!(recording.events().is_sorted_by_key(|event| event.time_ms));
    }

    #[test]
    fn seeking_back_gives_what_stepping_gave(recording in recordings(EVERY_INPUT), to in 0..80_usize) {
        let [mut stepped, mut sought] = [(); 2].map(|()| recording.playback().unwrap());
        while stepped.events_shown() < to && stepped.forward().is_some() {}
        sought.seek(usize::MAX);
        prop_assert_eq!(&sought.scores(), recording.scores());
        sought.seek(to);
        prop_assert_eq!((sought.view(), sought.mouse()), (stepped.view(), stepped.mouse()));
        prop_assert_eq!((sought.pointer(), sought.scores()), (stepped.pointer(), stepped.scores()));
    }
}

#[test]
fn the_rates_follow_their_definitions() {
    // Three of the four 3BV in 1.4 s, with four effective clicks of five.
    let layout = Recording::read(&files::rawvf()).unwrap().layout().clone();
    let recording = Recording::new(layout, 16, false, files::events()[..15].to_vec()).unwrap();
    let scores = recording.scores();
    for (found, expected) in [
        (scores.bbbv_per_second(), 2.142_857),
        (scores.efficiency(), 0.6),
        (scores.correctness(), 0.8),
        (scores.throughput(), 0.75),
        (scores.estimated_seconds(), 1.866_667),
        (scores.rqp(), 0.653_333),
        (scores.stnb(), 36.0 * 3.0 / 1.4_f64.powf(1.7) * 0.75_f64.sqrt()),
    ] {
        assert!((found.unwrap() - expected).abs() < 1e-6, "{found:?} is not {expected}");
    }
}

#[test]
fn a_rate_with_nothing_to_divide_by_has_no_value() {
    let recording = Recording::new(layout("*."), 0, false, Vec::new()).unwrap();
    let s = recording.scores();
    let rates = [s.bbbv_per_second(), s.efficiency(), s.correctness(), s.throughput(), s.rqp()];
    assert_eq!((rates, s.estimated_seconds(), s.stnb()), ([None; 5], None, None));
}

#[test]
fn the_path_runs_on_the_board_while_the_clock_does() {
    let events = vec![
        event(0, LeftDown, 90, 30),
        event(1, LeftUp, 0, 0),
        event(2, Move, 500, 0),
        event(3, SwitchMarks, 60, 0),
        event(4, LeftDown, 30, 0),
        event(5, LeftUp, 70, 30),
        event(6, Move, 0, 0),
    ];
    let recording = Recording::new(layout(".*."), 32, false, events).unwrap();
    assert_eq!((recording.scores().path, recording.scores().time_ms), ((30.0 + 50.0) / 2.0, 4));
}

#[test]
fn a_playback_shows_a_moment() {
    let mut playback = Recording::read(&files::rawvf()).unwrap().playback().unwrap();
    playback.seek_time(1_320);
    assert_eq!((playback.time_ms(), playback.clock_ms()), (1_300, 1_250));
    assert_eq!(playback.pointer(), Some(Point::new(20, 120)));
    assert!(draw(playback.view()).ends_with("HFHH202H/H3HH202H"));
    assert_eq!(playback.mouse().pressed(playback.view()).count(), 4);
}
