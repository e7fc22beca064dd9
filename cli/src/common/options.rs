//! The options that choose a board, and parsers for names and ranges.

use std::num::{IntErrorKind, ParseIntError};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use minesweeper::format::Legend;
use minesweeper::game::Settings;
use minesweeper::{Error, FirstClick, Grid, Level, Shape, Size};

use super::run::{self, Failure};
use super::{input, level};

// Every option may be left out, so that each subcommand can have its own default or show a menu.
#[derive(clap::Args, Clone, Debug, Default)]
pub struct BoardOptions {
    /// A standard size and mine count
    #[arg(long, conflicts_with_all = ["size", "mask", "mines"], ignore_case = true)]
    #[arg(value_parser = one_of(Level::ALL, Level::name))]
    pub level: Option<Level>,

    /// A custom width and height, such as 30x16
    #[arg(long, value_name = "WxH", requires = "mines", group = "outline")]
    pub size: Option<Size>,

    /// A file with rows of . for a cell and # for a hole, in place of --size
    #[arg(long, value_name = "FILE", requires = "mines", group = "outline")]
    pub mask: Option<PathBuf>,

    /// The number of mines on a custom board
    #[arg(long, value_name = "N", requires = "outline")]
    pub mines: Option<u32>,

    #[command(flatten)]
    pub cells: GridOptions,

    /// Any 64-bit number; the same seed deals the same mines [default: random]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,

    /// What the first reveal is promised [default: safe]
    #[arg(long, value_name = "RULE", ignore_case = true)]
    #[arg(value_parser = one_of(FirstClick::ALL, FirstClick::name))]
    pub first_click: Option<FirstClick>,
}

impl BoardOptions {
    /// The board and the first click that the options give, with `default` for want of a size or a
    /// mask. A level is fitted to its shape. It reads the mask, so call it once. Whether the mines
    /// fit is not checked.
    pub fn settings(&self, default: Level) -> Result<Settings, Failure> {
        let level = self.level.unwrap_or(default);
        let grid = self.cells.grid.unwrap_or_default();
        let outline = match (&self.mask, self.size) {
            (Some(path), _) => read_mask(path)?,
            (None, Some(size)) => size.into(),
            (None, None) => level::size(level, grid, self.cells.wrap)?.into(),
        };
        let shape = outline.with_grid(grid)?.with_wrap(self.cells.wrap)?;
        let mine_count = self.mines.unwrap_or(level::mine_count(level, &shape));
        let mut settings = Settings::from_shape(shape, mine_count);
        settings.first_click = self.first_click.unwrap_or_default();
        Ok(settings)
    }

    /// The seed given, or else a new one from the operating system on each call.
    pub fn seed_or_random(&self) -> Result<u64, Error> {
        self.seed.map_or_else(minesweeper::os_seed, Ok)
    }
}

#[derive(clap::Args, Clone, Debug, Default)]
pub struct GridOptions {
    /// The kind of cell; odd rows of hexagons lie half a cell to the right [default: square]
    #[arg(long, value_name = "KIND", ignore_case = true)]
    #[arg(value_parser = one_of(Grid::ALL, Grid::name))]
    pub grid: Option<Grid>,

    /// Join opposite edges; each side needs 3 cells, and hexagons an even height
    #[arg(long)]
    pub wrap: bool,
}

impl GridOptions {
    /// `legend` with only the options that were given, so that a file's header can say the rest.
    pub fn legend(&self, legend: Legend) -> Legend {
        let legend = self.grid.into_iter().fold(legend, Legend::with_grid);
        if self.wrap { legend.with_wrap(true) } else { legend }
    }
}

/// The size and the holes that a file, or standard input for `-`, draws.
fn read_mask(path: &Path) -> Result<Shape, Failure> {
    let bytes = input::read(path)?;
    Shape::from_mask(&encoding_rs::UTF_8.decode(&bytes).0)
        .map_err(|error| run::within(input::name(path), error.into()))
}

/// Parses the name of one of `values`, and lists the names in `--help`.
pub fn one_of<T: Copy + Send + Sync + 'static>(
    values: impl IntoIterator<Item = &'static T>,
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let values: Vec<T> = values.into_iter().copied().collect();
    PossibleValuesParser::new(values.iter().map(|&value| name(value))).try_map(move |given| {
        let named = values.iter().find(|&&value| name(value).eq_ignore_ascii_case(&given));
        named.copied().ok_or("no such name")
    })
}

/// `MIN..MAX`, which includes both ends. Whether it is empty is not checked.
pub fn parse_range(text: &str) -> Result<RangeInclusive<u32>, String> {
    let number = |text: &str| {
        text.trim().parse().map_err(|error: ParseIntError| match error.kind() {
            IntErrorKind::PosOverflow => format!("{text} is too large"),
            _ => "write MIN..MAX, such as 120..150".to_owned(),
        })
    };
    let (min, max) = text.split_once("..=").or(text.split_once("..")).unwrap_or_default();
    Ok(number(min)?..=number(max)?)
}
