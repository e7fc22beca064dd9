//! What the player can ask for, by whichever key or button.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Right and down: cells on the board, values and rows in the menu, clicks and seconds in a
    /// replay.
    Go(i32, i32),
    /// Reveals a hidden cell and chords an open one. Elsewhere it does the obvious thing.
    Enter,
    /// Flags a hidden cell, and flags round an open one.
    Mark,
    Chord,
    Undo,
    Redo,
    Ask(Question),
    /// Goes so many pages on in the answer.
    Turn(isize),
    HeatMap,
    Bot,
    SpeedUp(isize),
    Pause,
    New,
    /// Starts the same board afresh.
    Again,
    BestTimes,
    Menu,
    /// Answers the question before a game is given up. It has a key of its own, so that holding a
    /// key down cannot both ask and answer.
    Yes,
    Replay,
    /// Goes to the next guess, or to the one before.
    Review {
        is_forward: bool,
    },
    /// A click on the bar of a replay.
    Seek {
        part: u16,
        of: u16,
    },
    WritePosition,
    WriteReplay,
    ShowId,
    Help,
    /// Closes, cancels or stops whatever is in front.
    Back,
    Quit,
    /// A digit of a number in the menu.
    Digit(u32),
    Erase,
    /// A click on a row of the menu, or on its left (-1) or right (1) arrow.
    Choose(usize, i32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// A hint in stages.
    Hint,
    /// The last stage of a hint.
    Move,
    /// Why the cell under the cursor is safe or a mine.
    Cell,
    EfficientMove,
}
