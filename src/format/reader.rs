//! Reading one board or many.

use alloc::string::String;
use core::iter::FusedIterator;
use core::{fmt, mem};

use super::document::{Document, Format, PuzzleFormat};
use super::error::{Location, ReadError, ReadErrorKind};
use super::kinds::{board_file, contest, grid, headed, mbf, pencil, position, pttacg, tatham};
use super::sniff;
use super::sniff::bytes::{Kind, Text};
use super::sniff::line::{Beginning, BoardKind};
use super::text::legend::{Legend, NO_LEGEND, Total};
use super::text::lines::{Bookmark, Lines};
use super::text::prose;
use super::tidy::{numbered_format, tidy};
use crate::grid::{Error, Limits, Shape};

/// Reads the one board in `input`, in whichever [`Format`] it is.
///
/// # Errors
/// If the input is damaged, is in no known format, or holds more than one board; if the board is
/// past the [default limits](Limits::default); or if memory runs out.
pub fn read(input: impl AsRef<[u8]>) -> Result<Document, ReadError> {
    read_all(input.as_ref()).only()
}

/// Like [`read`], with a legend for another program's symbols and a limit on the cells.
///
/// # Errors
/// Also if the board is past `limits`, or has another mine count or shape than the legend gives.
pub fn read_within(
    input: impl AsRef<[u8]>,
    legend: &Legend,
    limits: Limits,
) -> Result<Document, ReadError> {
    read_all_within(input.as_ref(), legend, limits).only()
}

/// Like [`read`], for input that must be in `format`. All forms of text, and both forms of
/// Tatham's IDs, count as one format. Naming hex also settles lines of only `0` and `1`, which
/// [`read`] refuses because they may be a grid.
///
/// # Errors
/// Also if the input is in another format.
pub fn read_as(input: impl AsRef<[u8]>, format: Format) -> Result<Document, ReadError> {
    if format == Format::Mbf {
        return mbf::read(input.as_ref());
    }
    Documents { expected: Some(format), ..read_all(input.as_ref()) }.only()
}

/// Reads the boards of a contest file, a list of IDs or any other series, one at a time.
///
/// ```
/// use minesweeper::format;
///
/// let mut boards = format::read_all("1 2\n*.\n2 1\n.\n*\n0 0\n");
/// assert_eq!(boards.next(), Some(format::read("1 2\n*.")));
/// assert_eq!(boards.count(), 1);
/// ```
pub fn read_all(input: &(impl AsRef<[u8]> + ?Sized)) -> Documents<'_> {
    read_all_within(input, &NO_LEGEND, Limits::default())
}

/// Like [`read_all`], on the terms of [`read_within`]. The limits apply to each board.
pub fn read_all_within<'a>(
    input: &'a (impl AsRef<[u8]> + ?Sized),
    legend: &'a Legend,
    limits: Limits,
) -> Documents<'a> {
    let bytes = input.as_ref();
    let stage =
        sniff::bytes::kind(bytes).map_or_else(Stage::Failed, |kind| Stage::Unread(bytes, kind));
    Documents::new(stage, legend, limits)
}

/// Like [`read_within`], for `bytes` whose `kind` the sniffer has told already.
pub(crate) fn read_sniffed(
    bytes: &[u8],
    kind: Kind,
    legend: &Legend,
    limits: Limits,
) -> Result<Document, ReadError> {
    Documents::new(Stage::Unread(bytes, kind), legend, limits).only()
}

/// The iterator of [`read_all`]. It yields at least one item, and none after an error.
pub struct Documents<'a> {
    stage: Stage<'a>,
    legend: Legend,
    limits: Limits,
    expected: Option<Format>,
    holds_one_board: bool,
    /// Tells a chat's games from numbered text, which they are once they are tidied.
    numbered_format: Format,
}

enum Stage<'a> {
    Unread(&'a [u8], Kind),
    Failed(ReadError),
    /// With the kind of the board before the bookmark.
    InText(String, Bookmark, BoardKind),
    Ended,
}

impl<'a> Documents<'a> {
    fn new(stage: Stage<'a>, legend: &Legend, limits: Limits) -> Self {
        Self {
            stage,
            legend: legend.clone(),
            limits,
            expected: None,
            holds_one_board: false,
            numbered_format: Format::Numbered,
        }
    }

    /// The next board, and where it begins.
    fn advance(&mut self) -> Result<Option<(Document, Location)>, ReadError> {
        let (text, read, previous) = match mem::replace(&mut self.stage, Stage::Ended) {
            Stage::Ended => return Ok(None),
            Stage::InText(text, read, previous) => (text, read, Some(previous)),
            Stage::Failed(error) => return Err(error),
            Stage::Unread(bytes, Kind::Text(text)) => {
                check_text(bytes, &text, &self.legend)?;
                self.numbered_format = numbered_format(&text.chars);
                if self.numbered_format != Format::Numbered {
                    check_plain(&self.legend, self.numbered_format.name(), Location::START)?;
                }
                (tidy(text.chars, &mut self.legend)?, Bookmark::default(), None)
            }
            Stage::Unread(bytes, Kind::Mbf) => {
                let location = Location::Byte { offset: 0 };
                check_plain(&self.legend, Format::Mbf.name(), location)?;
                return self.check(mbf::read(bytes)?, location).map(Some);
            }
            Stage::Unread(_, Kind::Save) => return Err(other_kind(SAVE)),
            Stage::Unread(_, Kind::Replay(_)) => return Err(other_kind(REPLAY)),
            Stage::Unread(_, Kind::Unread(kind)) => return Err(Location::START.error(kind)),
        };
        let Self { ref legend, limits, expected, holds_one_board, .. } = *self;
        let mut lines = Lines { text: &text, read, legend, limits, expected, holds_one_board };
        let Some(first) = lines.peek() else {
            return previous.map(|_| None).ok_or(ReadError::EMPTY);
        };
        let Some(board) = sniff::board::find(&lines, previous) else {
            let kind = match previous {
                Some(_) => ReadErrorKind::TextAfterBoard,
                None if text.contains(char::REPLACEMENT_CHARACTER) => ReadErrorKind::Encoding,
                None => sniff::foreign::of_boardless(&text)
                    .map_or(ReadErrorKind::Unrecognised, |what| ReadErrorKind::OtherKind { what }),
            };
            return Err(first.beginning().error(kind));
        };
        let kind = board.kind;
        let location = board.line.beginning();
        let document = parse(board, &mut lines)?.with_numbered_format(self.numbered_format);
        let found = self.check(document, location)?;
        let read = lines.read;
        self.stage = Stage::InText(text, read, kind);
        Ok(Some(found))
    }

    /// Checks a board against the caller's limits, shape and mine count.
    /// The formats that can be large check the limits sooner.
    fn check(
        &self,
        mut document: Document,
        location: Location,
    ) -> Result<(Document, Location), ReadError> {
        self.limits.check_size(document.size()).map_err(|error| location.error(error))?;
        check_shape(document.shape(), &self.legend, location)?;
        let lacks_total = document.position().is_some_and(|it| it.view().mine_total().is_none());
        let at_board = |error| location.error(error);
        match self.legend.total() {
            Total::Unsaid => {}
            Total::Unknown if document.layout().is_some() => {
                let what = "an unknown mine count, since it is a layout";
                return Err(location.error(ReadErrorKind::Disagrees { what }));
            }
            Total::Unknown => document.set_mine_total(None).map_err(at_board)?,
            Total::Count(count) if lacks_total => {
                document.set_mine_total(Some(count)).map_err(at_board)?;
            }
            Total::Count(count) => {
                location.check_count("mines", document.mine_count() as usize, count as usize)?;
            }
        }
        Ok((document, location))
    }

    fn only(mut self) -> Result<Document, ReadError> {
        self.holds_one_board = true;
        let (document, location) = self.advance()?.ok_or(ReadError::EMPTY)?;
        let found = document.format();
        if let Some(expected) = self.expected.filter(|format| format.family() != found.family()) {
            return Err(location.error(ReadErrorKind::WrongFormat { expected, found }));
        }
        match self.advance()? {
            Some((_, second)) => Err(second.error(ReadErrorKind::SeveralBoards)),
            None => Ok(document),
        }
    }
}

const SAVE: &str = "a saved game here: open it as a file";
const REPLAY: &str = "a replay here: open it as a file";

fn other_kind(what: &'static str) -> ReadError {
    Location::START.error(ReadErrorKind::OtherKind { what })
}

/// Refuses a board of a `shape` that the `legend` contradicts.
pub(crate) fn check_shape(shape: &Shape, legend: &Legend, at: Location) -> Result<(), ReadError> {
    let what = if legend.grid().is_some_and(|grid| grid != shape.grid()) {
        "the kind of grid that was given, since it tells its own"
    } else if legend.wraps().is_some_and(|wraps| wraps != shape.wraps()) {
        "the wrapping that was given, since it tells its own"
    } else {
        return Ok(());
    };
    Err(at.error(ReadErrorKind::Disagrees { what }))
}

/// Refuses a `legend` that gives a shape to `what`, a format that cannot have one.
fn check_plain(legend: &Legend, what: &'static str, at: Location) -> Result<(), ReadError> {
    if legend.is_shaped() { Err(at.error(Error::NotPlain { what })) } else { Ok(()) }
}

/// The name of the format of this `kind`, if a legend cannot give it a shape.
fn plain_format(kind: BoardKind) -> Option<&'static str> {
    match kind {
        BoardKind::Position | BoardKind::Headed | BoardKind::Grid => None,
        BoardKind::BoardFile => Some(Format::Board.name()),
        BoardKind::Contest => Some(Format::Contest.name()),
        BoardKind::Hex => Some(Format::MbfHex.name()),
        BoardKind::Pttacg => Some(Format::Pttacg.name()),
        BoardKind::Tatham => Some(Format::Tatham.name()),
        BoardKind::PuzzleLink => Some(PuzzleFormat::PuzzLink.name()),
        BoardKind::PuzzleFile => Some(PuzzleFormat::Pzprv3.name()),
    }
}

/// Refuses a text that is cut in a character, or in which rows would only seem to be a board.
fn check_text(bytes: &[u8], text: &Text, legend: &Legend) -> Result<(), ReadError> {
    if text.is_utf16 && bytes.len() % 2 == 1 {
        let end = Lines::new(&text.chars).last().map_or(Location::START, |line| line.end());
        return Err(end.error(ReadErrorKind::CutCharacter));
    }
    let replay = || sniff::text::is_rawvf(&text.chars, legend).then_some(REPLAY);
    sniff::foreign::of_text(&text.chars, legend)
        .or_else(replay)
        .map_or(Ok(()), |what| Err(other_kind(what)))
}

/// Runs the parser of `board`, and moves `lines` past its title, itself and its closing lines.
fn parse<'a>(board: Beginning<'a>, lines: &mut Lines<'a>) -> Result<Document, ReadError> {
    let Beginning { kind, line, cursor, .. } = board;
    if let Some(what) = plain_format(kind) {
        check_plain(lines.legend, what, line.beginning())?;
    }
    let title = lines.up_to(&lines.back_to(line));
    let start = title.clone().find_map(prose::start_cell);
    *lines = lines.back_to(line);
    lines.next();
    let document = match kind {
        BoardKind::Position => position::read(line, lines),
        BoardKind::Headed => headed::read(line, lines),
        BoardKind::PuzzleLink => pencil::read_link(cursor, lines.limits),
        BoardKind::PuzzleFile => pencil::read_file(line, lines),
        BoardKind::BoardFile => board_file::read(line, lines),
        BoardKind::Contest => contest::read(line, lines),
        BoardKind::Hex => mbf::read_hex(line, lines),
        BoardKind::Pttacg => pttacg::read(cursor),
        BoardKind::Tatham => tatham::read(cursor, lines.limits),
        BoardKind::Grid => grid::read(line, lines),
    }?;
    if let Some(above) = title.last().filter(|_| kind == BoardKind::Grid && !line.after_gap) {
        grid::check_height(above, &document)?;
    }
    lines.next_if(prose::is_end_mark);
    if kind == BoardKind::Position {
        sniff::board::skip_remarks(lines, document.size().width() as usize);
    } else if document.position().is_some() {
        while lines.next_if(prose::is_remark).is_some() {}
    }
    Ok(document.with_start(start))
}

impl Iterator for Documents<'_> {
    type Item = Result<Document, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.advance().transpose().map(|board| board.map(|(document, _)| document))
    }
}

impl FusedIterator for Documents<'_> {}

impl fmt::Debug for Documents<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Documents").finish_non_exhaustive()
    }
}
