//! What a file holds.

use crate::board::Position;
use crate::format::Document;
use crate::game::Game;
use crate::grid::Pos;
use crate::layout::DynLayout;
use crate::replay::Recording;

/// What a file holds.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[allow(clippy::large_enum_variant, reason = "a box could not be allocated fallibly")]
pub enum Contents {
    /// A layout or a position.
    Board(Document),
    /// The game that an ID names: dealt, and before its first click.
    Id(Game),
    /// A saved game, as [`Game::load`] gives it at the time 0. To play on from `now_ms`, first call
    /// [`shift_clock(0, now_ms)`](Game::shift_clock).
    Save(Game),
    /// A replay.
    Replay(Recording),
}

impl Contents {
    /// The name of the board's or the replay's format, or else `"id"` or `"save"`.
    #[must_use]
    pub fn format_name(&self) -> &'static str {
        match self {
            Self::Board(document) => document.format().name(),
            Self::Id(_) => "id",
            Self::Save(_) => "save",
            Self::Replay(recording) => recording.format().map_or("replay", |format| format.name()),
        }
    }

    /// The mines, unless this is a position or a game that was saved before it was dealt.
    #[must_use]
    pub fn layout(&self) -> Option<&DynLayout> {
        match self {
            Self::Board(document) => document.layout(),
            Self::Id(game) | Self::Save(game) => game.layout(),
            Self::Replay(recording) => Some(recording.layout()),
        }
    }

    /// The cell that is to be revealed first, or was.
    #[must_use]
    pub fn start(&self) -> Option<Pos> {
        match self {
            Self::Board(document) => document.start(),
            Self::Id(game) | Self::Save(game) => game.start(),
            Self::Replay(recording) => recording.start(),
        }
    }

    /// The position, if the file holds one and no mines.
    #[must_use]
    pub fn position(&self) -> Option<&Position> {
        if let Self::Board(document) = self { document.position() } else { None }
    }
}
