//! What can go wrong in a game.

use crate::{generate, solver};

/// Why a game, a move, an ID or a save was refused. The game is left as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The board refused: a cell is off it, the mines do not fit, a limit is passed, or memory ran
    /// out.
    #[error(transparent)]
    Core(#[from] crate::Error),
    /// No layout was found that meets the settings.
    #[error(transparent)]
    Deal(generate::Error),
    /// The solver could give no hint, or no solution of a position.
    #[error(transparent)]
    Solve(solver::Error),
    /// A paused game takes no moves.
    #[error("the game is paused")]
    Paused,
    /// The first reveal decides the board, so an ID has to wait for it.
    #[error("the game has no ID until its first reveal")]
    NoIdYet,
    /// The text holds a character that no ID has.
    #[error("a game ID cannot hold {character:?}, which is character {place}")]
    IdCharacter {
        /// The character.
        character: char,
        /// Its place in the text, counted in characters from 1.
        place: usize,
    },
    /// The text does not begin as an ID does.
    #[error("this is not a game ID: those begin with \"MS\"")]
    NotAnId,
    /// The ID's checksum does not match.
    #[error("the game ID is mistyped or incomplete: its checksum does not match")]
    IdMistyped,
    /// The ID's checksum matches, but what it holds is no game.
    #[error("the game ID is invalid: {reason}")]
    IdInvalid {
        /// What is wrong, in words.
        reason: &'static str,
    },
    /// The ID uses something that a later release added.
    #[error("the game ID comes from a newer release of this library")]
    IdNewer,
    /// The bytes do not begin with a save's signature.
    #[error("this is not a saved game: its signature is missing")]
    NotASave,
    /// The save ends early.
    #[error("the saved game is cut short: it has {length} bytes and needs at least {needed}")]
    SaveCut {
        /// The bytes given.
        length: u64,
        /// The save's whole length or, if even the header is cut, the header's.
        needed: u64,
    },
    /// A checksum does not match, or what the save holds is no game.
    #[error("the saved game is damaged: {reason}")]
    SaveDamaged {
        /// What is wrong, in words.
        reason: &'static str,
    },
    /// The save uses something that a later release added.
    #[error("the saved game comes from a newer release of this library")]
    SaveNewer,
    /// Several layouts fit a position, so it is no one game.
    #[error("the position has more than one solution")]
    SeveralSolutions,
}

// A core error has one form, whichever layer met it.
impl From<generate::Error> for Error {
    fn from(error: generate::Error) -> Self {
        match error {
            generate::Error::Core(error) => Self::Core(error),
            other => Self::Deal(other),
        }
    }
}

impl From<solver::Error> for Error {
    fn from(error: solver::Error) -> Self {
        match error {
            solver::Error::Core(error) => Self::Core(error),
            other => Self::Solve(other),
        }
    }
}
