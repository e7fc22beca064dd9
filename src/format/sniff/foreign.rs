//! The kinds of file that are not read, but are known well enough to be named.

use super::line;
use crate::format::text::legend::Legend;
use crate::format::text::lines::Lines;

const SIGNATURES: [(&[u8], &str); 7] = [
    (b"\x89PNG", "a PNG picture"),
    (b"\xFF\xD8\xFF\xE0", "a JPEG picture"),
    (b"\xFF\xD8\xFF\xE1", "a JPEG picture"),
    (b"GIF89a", "a GIF picture"),
    (b"%PDF-", "a PDF document"),
    (b"PK\x03\x04", "a ZIP archive or a workbook (save a sheet as CSV)"),
    (b"\x1F\x8B\x08", "a gzip archive"),
];

/// How texts begin, less spaces and capitals.
const BEGINNINGS: [(&str, &str); 4] = [
    ("<?xml", "XML"),
    ("<!doctypehtml", "a web page"),
    ("<html", "a web page"),
    ("{\\rtf", "an RTF document"),
];

pub(super) fn of_bytes(bytes: &[u8]) -> Option<&'static str> {
    let begins_file = |signature: &[u8]| {
        bytes.get(..signature.len()).is_some_and(|start| start.eq_ignore_ascii_case(signature))
    };
    SIGNATURES.iter().find(|(signature, _)| begins_file(signature)).map(|&(_, what)| what)
}

pub(crate) fn of_text(text: &str, legend: &Legend) -> Option<&'static str> {
    let first = Lines::new(text).next()?;
    let known = BEGINNINGS.iter().find(|(beginning, _)| first.begins_with(beginning));
    let what = known.map(|&(_, what)| what).or(is_json_object(text).then_some("JSON"));
    what.filter(|_| !begins_with_title(text, legend))
}

/// The kind of a `text` in which no board was found.
pub(crate) fn of_boardless(text: &str) -> Option<&'static str> {
    let mut symbols = Lines::new(text).flat_map(|line| line.symbols());
    (symbols.next() == Some('[') && symbols.last() == Some(']'))
        .then_some("a JSON array, unless a legend skips its brackets and names its cells")
}

/// Whether a board lies right under a first line like `{"seed": 5}` or `<html> board`.
fn begins_with_title(text: &str, legend: &Legend) -> bool {
    let mut lines = Lines { legend, ..Lines::new(text) };
    let (Some(first), Some(second)) = (lines.next(), lines.next()) else { return false };
    let title = first.text.trim();
    (title.starts_with('{') && title.ends_with('}')
        || title.starts_with('<') && !title.ends_with('>'))
        && line::sniff(second, &lines).is_some_and(|found| found.is_sure)
}

/// Whether `text` begins with an object's first key, perhaps in a list. Rows may stand in braces
/// and quotes too, but have no colon.
fn is_json_object(text: &str) -> bool {
    let list = text.trim_start_matches(|c: char| c == '[' || c.is_whitespace());
    let key = list.strip_prefix('{').and_then(|object| object.trim_start().strip_prefix('"'));
    key.and_then(|key| key.split_once('"'))
        .is_some_and(|(_, rest)| rest.trim_start().starts_with(':'))
}
