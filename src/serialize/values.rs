//! Names, cells, sizes, shapes and moves.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::Refusal;
use super::boards::rows;
use crate::board::{Cell, Ignored, Mark, Move, Outcome, State};
use crate::grid::{Grid, Limits, Pos, Shape, Size};
use crate::layout::{FirstClick, Level};
use crate::{format, game, generate, replay, solver};

macro_rules! as_text {
    ($($type:ty),+) => {
        $(via!($type as String, ToString::to_string, |text| Ok(text.parse()?));)+
    };
}

as_text!(
    Grid,
    Cell,
    Mark,
    State,
    Level,
    FirstClick,
    solver::Pattern,
    solver::Reason,
    solver::Strength,
    solver::Style
);
as_text!(generate::Difficulty, generate::Version, game::Guesses, game::Verdict);
as_text!(format::Format, format::PuzzleFormat, replay::Format);

#[derive(Serialize, Deserialize)]
struct SizeForm {
    width: u32,
    height: u32,
}

via!(Size as SizeForm, |size| SizeForm { width: size.width(), height: size.height() }, |form| Ok(
    Size::new(form.width, form.height)?
));

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ShapeForm {
    size: Size,
    #[serde(default)]
    grid: Grid,
    #[serde(default)]
    wraps: bool,
    /// Only if there is a hole.
    #[serde(default)]
    mask: Option<Vec<String>>,
}

impl ShapeForm {
    fn new(shape: &Shape) -> Self {
        let mask = (shape.hole_count() > 0).then(|| rows(shape.mask()));
        Self { size: shape.size(), grid: shape.grid(), wraps: shape.wraps(), mask }
    }

    fn shape(self) -> Result<Shape, Refusal> {
        let shape = match self.mask {
            Some(rows) => Shape::from_mask(&rows.join("\n"))?,
            None => Shape::new(self.size),
        };
        if shape.size() != self.size {
            return Err(alloc::format!("the mask is {}, not {}", shape.size(), self.size).into());
        }
        Ok(shape.with_grid(self.grid)?.with_wrap(self.wraps)?)
    }
}

via!(Shape as ShapeForm, ShapeForm::new, ShapeForm::shape);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Pos")]
struct PosForm {
    x: u32,
    y: u32,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct LimitsForm {
    cells: Given,
    moves: Given,
    steps: Given,
}

/// A field that is a plain number if it is there, and is always written.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "u64", into = "u64")]
struct Given(Option<u64>);

impl From<u64> for Given {
    fn from(number: u64) -> Self {
        Self(Some(number))
    }
}

impl From<Given> for u64 {
    fn from(given: Given) -> Self {
        given.0.unwrap_or(u64::MAX)
    }
}

impl LimitsForm {
    fn new(limits: &Limits) -> Self {
        Self { cells: limits.cells.into(), moves: limits.moves.into(), steps: limits.steps.into() }
    }

    /// A number that is given counts as chosen, unless the whole form is that of the default.
    fn limits(self) -> Limits {
        let limits = Limits::default();
        if self == Self::new(&limits) {
            return limits;
        }
        let limits = self.cells.0.map_or(limits, |cells| limits.with_cells(cells));
        let limits = self.moves.0.map_or(limits, |moves| limits.with_moves(moves));
        self.steps.0.map_or(limits, |steps| limits.with_steps(steps))
    }
}

via!(Limits as LimitsForm, LimitsForm::new, |form| Ok(form.limits()));

#[derive(Serialize, Deserialize)]
#[serde(remote = "Move", rename_all = "kebab-case")]
enum MoveForm {
    Reveal(Pos),
    Chord(Pos),
    CycleMark(Pos),
    SetMark(Pos, Mark),
    FlagRound(Pos),
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Outcome", rename_all = "kebab-case")]
enum OutcomeForm {
    Opened(u32),
    Won,
    Lost,
    Marked(Mark),
    Ignored(Ignored),
    Hit(u32),
    Flagged(u32),
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Ignored", rename_all = "kebab-case")]
enum IgnoredForm {
    GameOver,
    AlreadyOpen,
    Flagged,
    NotOpen,
    WrongFlagCount,
    NothingToOpen,
    SameMark,
    TooManyHidden,
    NothingToFlag,
}

mirrored!(Pos as PosForm, Move as MoveForm);
mirrored!(Outcome as OutcomeForm, Ignored as IgnoredForm);
