//! The trend of many replays and saves, apart for each player, board and set of rules.

use std::collections::HashMap;
use std::io::{self, Write};

use minesweeper::file::Contents;
use minesweeper::game::{Game, Guesses};
use minesweeper::replay::Pace;
use minesweeper::report::{Played, ReplayScores, Scores, Speed, Trend};
use minesweeper::{Shape, State};
use serde::Serialize;

use crate::analyze::allowance::Allowance;
use crate::analyze::table::{self, Row};
use crate::analyze::{game, pace};
use crate::common::colour::{BOLD, paint};
use crate::common::grid;
use crate::common::run::{Failure, Output};

/// What games must share for their times to compare.
#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
struct Group {
    player: String,
    board: String,
    rules: Vec<String>,
    /// Two masks can have the same description.
    #[serde(skip)]
    shape: Shape,
}

struct Entry {
    file: String,
    won: bool,
    played_at: Option<u64>,
    scores: Scores,
    pace: Pace,
}

/// The games so far, in groups in the order of their first game.
#[derive(Default)]
pub struct Games {
    groups: Vec<(Group, Vec<Entry>)>,
    places: HashMap<Group, usize>,
}

#[derive(Serialize)]
struct Report<'a> {
    #[serde(flatten)]
    group: &'a Group,
    files: Vec<&'a str>,
    #[serde(flatten)]
    trend: Trend,
}

impl Games {
    pub fn add(
        &mut self,
        contents: &Contents,
        file: String,
        allowance: &mut Allowance,
    ) -> Result<(), Failure> {
        let (player, rules, state, played_at, scores) = match contents {
            Contents::Replay(recording) => (
                recording.player_text().to_string(),
                recording.special_mode().map(String::from).into_iter().collect(),
                recording.scores().state,
                recording.played_at(),
                ReplayScores::new(recording.scores()).game,
            ),
            Contents::Save(game) => {
                (String::new(), rules(game), game.state(), None, Scores::new(&game.scores(0)))
            }
            _ => return Err("--trend is for replays and saves, and this has no moves".into()),
        };
        let layout = contents.layout().ok_or(game::UNDEALT)?;
        let pace = pace::find(contents, layout.size(), allowance)?.unwrap_or_default();
        let board = grid::describe(layout.shape(), Some(layout.mine_count()));
        let group = Group { player, board, rules, shape: layout.shape().clone() };
        let place = *self.places.entry(group).or_insert_with_key(|group| {
            self.groups.push((group.clone(), Vec::new()));
            self.groups.len() - 1
        });
        let won = state == State::Won;
        self.groups[place].1.push(Entry { file, won, played_at, scores, pace });
        Ok(())
    }

    pub fn write(&self, as_json: bool, out: &mut Output) -> Result<(), Failure> {
        for (place, (group, entries)) in self.groups.iter().enumerate() {
            let games = entries.iter().map(|entry| Played {
                won: entry.won,
                played_at: entry.played_at,
                scores: &entry.scores,
                pace: &entry.pace,
            });
            let trend = Trend::new(&games.collect::<Vec<_>>())?;
            let files = entries.iter().map(|entry| entry.file.as_str()).collect();
            let report = Report { group, files, trend };
            match place {
                _ if as_json => out.json(&report)?,
                0 => report.write(out)?,
                _ => writeln!(out).and_then(|()| report.write(out))?,
            }
        }
        Ok(())
    }
}

/// What sets a saved game apart from a classic one.
fn rules(game: &Game) -> Vec<String> {
    let settings = game.settings();
    let rules = [
        settings.no_guess.then(|| "no-guess".into()),
        settings.difficulty.map(|difficulty| format!("difficulty {difficulty}")),
        settings.bbbv.as_ref().map(|range| format!("3BV {} to {}", range.start(), range.end())),
        (settings.guesses != Guesses::Classic).then(|| settings.guesses.to_string()),
        (settings.lives > 1).then(|| format!("{} lives", settings.lives)),
        game.givens().next().map(|_| "givens".into()),
        game.is_assisted().then(|| "assisted".into()),
    ];
    rules.into_iter().flatten().collect()
}

impl Report<'_> {
    fn write(&self, out: &mut Output) -> io::Result<()> {
        let Group { player, board, rules, .. } = self.group;
        let trend = &self.trend;
        let rules: String = rules.iter().map(|rule| format!(", {rule}")).collect();
        let by = if player.is_empty() { String::new() } else { format!(", by {player}") };
        writeln!(out, "{}", paint(BOLD, format!("{board}{rules}{by}")))?;
        let order = match trend.wins.len() {
            0 | 1 => "",
            _ if trend.by_date => ", in the order played",
            _ => ", in the order given",
        };
        writeln!(out, "Won {} of {}{order}", trend.wins.len(), trend.games)?;

        let wins = trend.wins.iter().map(|win| (row(&win.speed), self.files[win.game].to_owned()));
        let halves = [(trend.earlier, "earlier"), (trend.later, "later")].into_iter();
        let means = halves
            .filter_map(|(speed, half)| Some((row(&speed?), format!("(mean of the {half} half)"))));
        table::write(&wins.chain(means).collect::<Vec<_>>(), "File", out)?;

        let patterns = trend.patterns.iter().map(|time| {
            let mut row = Row::default();
            row.set("Median pause", table::seconds(time.median_ms));
            row.set("Moves", time.moves);
            row.set("In all", table::seconds(time.total_ms));
            (row, time.pattern.to_owned())
        });
        if !trend.patterns.is_empty() {
            writeln!(out)?;
        }
        table::write(&patterns.collect::<Vec<_>>(), "Pattern", out)?;
        if trend.undecided_moves > 0 {
            let moves = trend.undecided_moves;
            writeln!(out, "The budget ran out on {moves} of the moves; --budget raises it.")?;
        }
        Ok(())
    }
}

fn row(speed: &Speed) -> Row {
    let mut row = Row::default();
    row.set("Time", table::seconds(speed.time_ms.round() as u64));
    if let Some(rate) = speed.bbbv_per_second {
        row.set("3BV/s", format_args!("{rate:.3}"));
    }
    if let Some(efficiency) = speed.efficiency {
        row.set("Efficiency", table::percent(efficiency));
    }
    row
}
