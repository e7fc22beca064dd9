//! Finding the next board in a text, past any title.
//!
//! Every format is shown each line in turn, and reads on from there if it may be its own. A board
//! counts only if all its lines are sound and those above it are a title. If there is none, the
//! refusal is that of the format which accepted the most lines.

use super::claim::Claim;
use super::lines::{Line, Lines};
use super::{
    Document, Format, ReadError, ReadErrorKind, mbf, position, pttacg, tatham, text, title,
};

/// More lines than this before a board are not a title.
const MAX_TITLE_LINES: usize = 20;

/// Gets a line and those after it, and moves past the ones that it accepts.
type Claimant = for<'a> fn(Line<'a>, &mut Lines<'a>) -> Option<Claim>;

/// Of two that fit equally well, the earlier wins.
const CLAIMANTS: [(Format, Claimant); 6] = [
    (Format::Text, text::claim),
    (Format::Position, position::claim),
    (Format::Contest, text::claim_contest),
    (Format::MbfHex, mbf::claim),
    (Format::Pttacg, pttacg::claim),
    (Format::Tatham, tatham::claim),
];

/// Why a format gave up.
#[derive(Clone, Copy)]
struct Refusal {
    error: ReadError,
    format: Format,
    lines_accepted: usize,
}

impl Refusal {
    fn or_better(self, earlier: Option<Self>) -> Self {
        earlier.filter(|earlier| earlier.lines_accepted >= self.lines_accepted).unwrap_or(self)
    }
}

/// Reads the next board, and gives its first line too. `None` if no text is left.
pub(super) fn next_board<'a>(
    lines: &mut Lines<'a>,
    previous: Option<Format>,
) -> Result<Option<(Document, Line<'a>)>, ReadError> {
    let title = lines.clone();
    let Some(first) = title.peek() else { return Ok(None) };
    // Text that touches the board before it is damage to that board rather than a title.
    let touches = previous.is_some() && !first.after_gap;
    let most = if touches { 0 } else { MAX_TITLE_LINES };
    let (mut best, mut just_above) = (None::<Refusal>, None::<Refusal>);
    for title_lines in 0..=most {
        let Some(line) = lines.next() else { break };
        let (above, mut is_firm) = (just_above.take(), false);
        let check_title = || title::check(title.clone().take(title_lines), line);
        for (format, claim) in CLAIMANTS {
            let mut rest = lines.clone();
            let Some(Claim { reading, may_be_title }) = claim(line, &mut rest) else { continue };
            match (reading, above) {
                // Hex fits too much, and a damaged board is no title for the next of its kind.
                (Ok(_), Some(above)) if [above.format, Format::MbfHex].contains(&format) => {
                    return Err(above.or_better(best).error);
                }
                (Ok(document), _) => {
                    check_title()?;
                    *lines = rest;
                    lines.next_if(text::is_contest_end);
                    return Ok(Some((document, line)));
                }
                // A lookalike under another format's board is more likely that board's rest.
                (Err(_), _)
                    if touches && may_be_title && previous.map(Format::family) != Some(format) => {}
                (Err(error), _) => {
                    let lines_accepted = rest.lines_since(lines);
                    let refusal = Refusal { error, format, lines_accepted };
                    (best, just_above) = (Some(refusal.or_better(best)), Some(refusal));
                    is_firm |= !may_be_title;
                }
            }
        }
        if let (true, Some(best)) = (is_firm, best) {
            check_title()?;
            return Err(best.error);
        }
    }
    if let Some(best) = best {
        return Err(best.error);
    }
    title::check(title.take(most), first)?;
    let kind = previous.map_or(ReadErrorKind::Unrecognised, |_| ReadErrorKind::TextAfterBoard);
    Err(first.beginning().error(kind))
}
