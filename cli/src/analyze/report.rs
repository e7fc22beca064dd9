//! All that is said of one board: a part for each subject that applies to it.

use std::io::{self, Write};

use minesweeper::file::Contents;
use minesweeper::{Shape, View};
use serde::Serialize;

use crate::analyze::allowance::Allowance;
use crate::analyze::table::Row;
use crate::analyze::{Options, clicks, game, layout, odds, pace, position, replay, review};
use crate::common::colour::{BOLD, paint};
use crate::common::grid;
use crate::common::run::{Failure, Output};

#[derive(Serialize)]
pub struct Report<'a> {
    /// The file's name, if there are several.
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
    format: &'static str,
    #[serde(skip)]
    shape: &'a Shape,
    #[serde(skip)]
    mine_total: Option<u32>,
    /// What a person is shown in place of the mines, which would spoil a game in play.
    #[serde(skip)]
    players_view: Option<View<'a>>,
    #[serde(flatten)]
    position: Option<position::Report<'a>>,
    #[serde(flatten)]
    layout: Option<layout::Report<'a>>,
    #[serde(flatten)]
    game: Option<game::Report<'a>>,
    #[serde(flatten)]
    replay: Option<replay::Report>,
    #[serde(flatten)]
    review: Option<review::Report>,
    #[serde(flatten)]
    pace: Option<pace::Report>,
    #[serde(flatten)]
    odds: Option<odds::Report<'a>>,
    #[serde(flatten)]
    clicks: Option<clicks::Report>,
}

impl<'a> Report<'a> {
    pub fn new(
        contents: &'a Contents,
        file: Option<&'a str>,
        options: &Options,
        allowance: &mut Allowance,
    ) -> Result<Self, Failure> {
        let mines = contents.layout();
        let view = contents.position().map(|position| position.view());
        let (shape, mine_total) = match (mines, view) {
            (Some(mines), _) => (mines.shape(), Some(mines.mine_count())),
            (None, Some(view)) => (view.shape(), view.mine_total()),
            (None, None) => return Err(game::UNDEALT.into()),
        };
        // Among several files, an option is for those that it suits.
        if file.is_none() {
            check_options(contents, options)?;
        }
        let start = options.layout.start.or(contents.start());
        let to_shorten = mines.filter(|_| options.clicks.fewest_clicks);
        Ok(Self {
            file,
            format: contents.format_name(),
            shape,
            mine_total,
            players_view: match contents {
                Contents::Save(game) if options.review.odds && !game.state().is_over() => {
                    Some(game.view())
                }
                _ => None,
            },
            position: view
                .map(|view| position::Report::new(view, &options.position, allowance))
                .transpose()?,
            layout: mines.map(|mines| layout::Report::new(mines, start, allowance)).transpose()?,
            game: match contents {
                Contents::Id(game) => Some(game::Report::of_id(game)),
                Contents::Save(game) => Some(game::Report::of_save(game, allowance)?),
                _ => None,
            },
            replay: match contents {
                Contents::Replay(recording) => Some(replay::Report::new(recording)),
                _ => None,
            },
            odds: if options.review.odds { odds::Report::new(contents, allowance)? } else { None },
            review: if options.review.review {
                review::Report::new(contents, shape.size(), allowance)?
            } else {
                None
            },
            clicks: to_shorten.map(|mines| clicks::Report::new(mines, allowance)).transpose()?,
            pace: if options.review.review {
                pace::Report::new(contents, shape.size(), allowance)?
            } else {
                None
            },
        })
    }

    pub fn write(&self, out: &mut Output) -> io::Result<()> {
        let title = grid::describe(self.shape, self.mine_total);
        writeln!(out, "{} ({})\n", paint(BOLD, title), self.format)?;
        self.position.iter().try_for_each(|part| part.write(out))?;
        self.layout.iter().try_for_each(|part| part.write(self.players_view, out))?;
        self.game.iter().try_for_each(|part| part.write(out))?;
        self.replay.iter().try_for_each(|part| part.write(out))?;
        self.review.iter().try_for_each(|part| part.write(out))?;
        self.pace.iter().try_for_each(|part| part.write(out))?;
        self.odds.iter().try_for_each(|part| part.write(out))?;
        self.clicks.iter().try_for_each(|part| part.write(out))
    }

    pub fn summary(&self) -> Row {
        let total = self.mine_total.map_or("?".into(), |count| count.to_string());
        let mut row = Row::default();
        row.set("Format", self.format);
        row.set("Board", format_args!("{}/{total}", self.shape.size()));
        if !self.shape.is_plain() {
            row.set("Shape", self.shape);
        }
        self.position.iter().for_each(|part| part.summarise(&mut row));
        self.layout.iter().for_each(|part| part.summarise(&mut row));
        self.clicks.iter().for_each(|part| part.summarise(&mut row));
        self.game.iter().for_each(|part| part.summarise(&mut row));
        self.replay.iter().for_each(|part| part.summarise(&mut row));
        self.review.iter().for_each(|part| part.summarise(&mut row));
        row
    }
}

fn check_options(contents: &Contents, options: &Options) -> Result<(), &'static str> {
    let is_position = contents.position().is_some();
    if is_position && options.layout.start.is_some() {
        Err("--start is for a layout, and this is a position")
    } else if is_position && options.clicks.fewest_clicks {
        Err("--fewest-clicks is for a layout, and this is a position")
    } else if options.review.review && !matches!(contents, Contents::Replay(_) | Contents::Save(_))
    {
        Err("--review is for a replay or a save, and this has no moves")
    } else if options.review.odds && !matches!(contents, Contents::Id(_) | Contents::Save(_)) {
        Err("--odds is for a game ID or a save")
    } else {
        Ok(())
    }
}
