//! How a program wants its game played and worded.

/// A sum of options. The values are those of the constants in `minesweeper/classic.h`, and
/// compiled programs hold them, so they never change.
#[derive(Clone, Copy)]
pub(crate) struct Options(pub i32);

impl Options {
    pub const FLOOD: Self = Self(1);
    pub const BLANK_ZEROS: Self = Self(1 << 1);
    pub const SAFE_FIRST: Self = Self(1 << 2);
    pub const PRINT_FIRST: Self = Self(1 << 3);
    pub const SHOW_MINES: Self = Self(1 << 4);
    pub const FLAGS: Self = Self(1 << 5);
    pub const HINTS: Self = Self(1 << 6);
    pub const TIMER: Self = Self(1 << 7);
    pub const NO_GUESS: Self = Self(1 << 8);
    /// The options that go beyond the tutorials' own rules. Any of them makes a line one move.
    pub const EXTRAS: Self =
        Self(Self::SAFE_FIRST.0 | Self::FLAGS.0 | Self::HINTS.0 | Self::TIMER.0 | Self::NO_GUESS.0);
    /// Every option that a program may pass.
    const PLAY: Self = Self((1 << 9) - 1);

    // The headers set these themselves, in a field of their own.
    pub const ENGLISH: Self = Self(1 << 16);
    pub const GBK: Self = Self(1 << 17);
    pub const BANNERS: Self = Self(1 << 18);
    /// A ready-made header without options: no list of keys, and the raw array of mines at the end.
    pub const ORIGINAL: Self = Self(1 << 19);

    /// Adds a program's options, unless they are no sum of the known ones.
    pub fn and(self, play: i32) -> Option<Self> {
        (play & !Self::PLAY.0 == 0).then_some(Self(self.0 | play))
    }

    pub fn has(self, option: Self) -> bool {
        self.0 & option.0 != 0
    }
}
