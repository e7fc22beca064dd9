//! A player's name as text that is safe to show.

use core::fmt::{self, Write};

/// Prints UTF-8 as it is, any other byte as `\xC4`, and a character that would act on a terminal or
/// on the text round it as `\u{1b}`.
pub(super) struct Harmless<'a>(pub(super) &'a [u8]);

impl fmt::Display for Harmless<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for chunk in self.0.utf8_chunks() {
            for c in chunk.valid().chars() {
                if c.is_control() || moves_other_text(c) {
                    write!(f, "{}", c.escape_unicode())?;
                } else {
                    f.write_char(c)?;
                }
            }
            chunk.invalid().iter().try_for_each(|byte| write!(f, "\\x{byte:02X}"))?;
        }
        Ok(())
    }
}

/// Unicode's line separators, and its controls of the direction of writing.
fn moves_other_text(c: char) -> bool {
    matches!(c, '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}
