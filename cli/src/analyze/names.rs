//! The library's reports share one JSON object, so a few of their fields go by other names there.

use minesweeper::report::Review;
use serde::ser::Error;
use serde::{Serialize, Serializer};
use serde_json::{Map, Value};

/// For the scores of a save or a replay. The layout gives `bbbv`, and a shortest win has `clicks`.
pub fn scores<S: Serializer>(scores: &impl Serialize, serializer: S) -> Result<S::Ok, S::Error> {
    let fields = fields::<S>(scores)?.into_iter().filter(|(name, _)| name != "bbbv");
    renamed(fields, &[("clicks", "click_count"), ("solved_bbbv", "bbbv_solved")], serializer)
}

/// For a review, whose `exact` would seem to speak for the whole object. The scores give `hits`.
pub fn review<S: Serializer>(review: &Review, serializer: S) -> Result<S::Ok, S::Error> {
    let fields = fields::<S>(review)?.into_iter().filter(|(name, _)| name != "hits");
    renamed(fields, &[("exact", "review_exact")], serializer)
}

fn fields<S: Serializer>(report: &impl Serialize) -> Result<Map<String, Value>, S::Error> {
    serde_json::to_value(report).and_then(serde_json::from_value).map_err(Error::custom)
}

/// `names` pairs the library's name for a field with the command's.
fn renamed<S: Serializer>(
    fields: impl IntoIterator<Item = (String, Value)>,
    names: &[(&str, &str)],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_map(fields.into_iter().map(|(name, value)| {
        match names.iter().find(|(in_library, _)| *in_library == name) {
            Some(&(_, in_command)) => (in_command.to_owned(), value),
            None => (name, value),
        }
    }))
}
