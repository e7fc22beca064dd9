//! Names for the variants of an enum, and the pieces of other notations.

use core::fmt;

use super::Error;

/// Gives an enum without fields `ALL`, `name`, `Display` and `FromStr` from one list. The text after
/// the type is what an error calls one of its values.
macro_rules! names {
    ($type:ty, $what:literal, { $($variant:ident => $name:literal),+ $(,)? }) => {
        impl $type {
            #[doc = concat!("Every ", $what, ".")]
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// The name that `Display` prints, and that `FromStr` reads in any case:
            #[doc = concat!("one of", $(" `", $name, "`"),+, ".")]
            #[must_use]
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name),+
                }
            }
        }

        impl core::fmt::Display for $type {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.pad(self.name())
            }
        }

        impl core::str::FromStr for $type {
            type Err = $crate::grid::Error;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                $crate::grid::names::find(text, $what, &[$($name),+]).map(|at| Self::ALL[at])
            }
        }
    };
}

pub(crate) use names;

/// The place of `text` among `choices`, whatever its case and the space round it.
pub(crate) fn find(
    text: &str,
    what: &'static str,
    choices: &'static [&'static str],
) -> Result<usize, Error> {
    let place = choices.iter().position(|name| name.eq_ignore_ascii_case(text.trim()));
    place.ok_or(Error::UnknownName { what, choices })
}

/// The two whole numbers on either side of one of `separators`.
pub(super) fn number_pair(text: &str, separators: &[char]) -> Option<(u32, u32)> {
    let (first, second) = text.split_once(separators)?;
    Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
}

/// Prints as "a, b or c".
pub(super) struct OneOf<'a>(pub(super) &'a [&'a str]);

impl fmt::Display for OneOf<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().enumerate().try_for_each(|(at, name)| match at {
            0 => write!(f, "{name}"),
            _ if at + 1 < self.0.len() => write!(f, ", {name}"),
            _ => write!(f, " or {name}"),
        })
    }
}
