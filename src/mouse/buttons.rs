//! The table of states of the left and right buttons.

use super::Input;

/// Which buttons are down, and what their release will do.
///
/// `wasted` says that the right press marked nothing. If it goes on to a chord, it was only the
/// first half of that chord and is no click of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Buttons {
    #[default]
    Idle,
    Left,
    Right {
        wasted: bool,
    },
    Both {
        wasted: bool,
    },
    /// The left button is still down after a chord, and its release will do nothing.
    Spent,
    /// The left button went down with Shift.
    Shift,
}

/// What an input asks of the cell under the pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Gesture {
    Click,
    Mark,
    Chord,
}

impl Buttons {
    /// The state after `input`, and what it asks for. `can_mark` says whether a mark would change
    /// the cell. Repeated presses and stray releases, which real mice send, change nothing.
    #[inline(always)]
    pub(super) fn after(
        self,
        input: Input,
        can_mark: impl Fn() -> bool,
    ) -> (Self, Option<Gesture>) {
        use Buttons::{Both, Idle, Left, Right, Shift, Spent};
        use Input::{BothDown, LeftDown, LeftUp, RightDown, RightUp, ShiftLeftDown};
        match (self, input) {
            (Idle, LeftDown) => (Left, None),
            (Idle, ShiftLeftDown) => (Shift, None),
            (Idle, RightDown) => (Right { wasted: !can_mark() }, Some(Gesture::Mark)),
            (Left, LeftUp) => (Idle, Some(Gesture::Click)),
            (Shift, LeftUp) => (Idle, Some(Gesture::Chord)),
            (Right { wasted }, LeftDown | ShiftLeftDown | BothDown) => (Both { wasted }, None),
            (Left | Spent | Shift, RightDown | BothDown) | (Idle, BothDown) => {
                (Both { wasted: false }, None)
            }
            (Both { .. }, LeftUp) => (Right { wasted: false }, Some(Gesture::Chord)),
            (Both { .. }, RightUp) => (Spent, Some(Gesture::Chord)),
            (Right { .. }, RightUp) | (Spent, LeftUp) => (Idle, None),
            (_, Input::MiddleUp) => (self, Some(Gesture::Chord)),
            (_, Input::PresetFlag) => (self, Some(Gesture::Mark)),
            _ => (self, None),
        }
    }
}
