//! The options that choose a board, and parsers for names and ranges.

use std::num::{IntErrorKind, ParseIntError};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use minesweeper::format::Legend;
use minesweeper::{Error, FirstClick, Grid, Level, Shape, Size};

use super::input;
use super::run::{self, Failure};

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
    /// The size and mine count, if the options give them. Whether the mines fit is not checked.
    pub fn size_and_mines(&self) -> Option<(Size, u32)> {
        self.level.map(size_and_mines).or(self.size.zip(self.mines))
    }

    /// The size and mine count that the options give, or else those of `level`.
    pub fn size_and_mines_or(&self, level: Level) -> (Size, u32) {
        self.size_and_mines().unwrap_or(size_and_mines(level))
    }

    /// The shape and mine count that the options give, with `level` for want of a size or a mask.
    /// It reads the mask, so call it once. Whether the mines fit is not checked.
    pub fn shape_and_mines_or(&self, level: Level) -> Result<(Shape, u32), Failure> {
        let (size, mine_count) = self.size_and_mines_or(level);
        let outline = self.mask.as_deref().map_or(Ok(Shape::new(size)), read_mask)?;
        Ok((self.cells.shape(outline)?, self.mines.unwrap_or(mine_count)))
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
    /// `outline` with the kind of cell and the edges that the options give.
    pub fn shape(&self, outline: impl Into<Shape>) -> Result<Shape, Error> {
        outline.into().with_grid(self.grid.unwrap_or(Grid::Square))?.with_wrap(self.wrap)
    }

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

pub fn size_and_mines(level: Level) -> (Size, u32) {
    (level.size(), level.mine_count())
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
