//! The option that names another program's symbols, and the advice to use it.

use minesweeper::file;
use minesweeper::format::{Legend, LegendError, Meaning, ReadErrorKind};

#[derive(clap::Args, Clone, Debug, Default)]
pub struct LegendOptions {
    /// What symbols stand for: mine or safe in a layout; hidden, flag, zero or hit in a position;
    /// hole for a place without a cell; skip for nothing. Repeat it for each kind. A whole
    /// cell such as -1 or mine is one symbol
    #[arg(long, value_name = "KIND=CHARS", value_parser = parse_entry)]
    legend: Vec<(Meaning, String)>,
}

impl LegendOptions {
    pub fn legend(&self) -> Result<Legend, LegendError> {
        let add =
            |legend: Legend, (meaning, symbols): &(Meaning, String)| legend.with(*meaning, symbols);
        self.legend.iter().try_fold(Legend::new(), add)
    }
}

fn parse_entry(text: &str) -> Result<(Meaning, String), String> {
    match text.split_once('=') {
        Some((kind, symbols)) if !symbols.is_empty() => {
            Ok((kind.parse::<Meaning>().map_err(|error| error.to_string())?, symbols.to_owned()))
        }
        _ => Err("write KIND=CHARS, such as hidden=# or 'safe= '".into()),
    }
}

/// The cause of a refusal, with the options that would name any unknown symbols or raise a limit.
pub fn explain(error: &file::Error) -> String {
    let symbols = if let file::Error::Board(error) = error { error.unknown_symbols() } else { &[] };
    if matches!(error, file::Error::Board(error) if error.kind() == ReadErrorKind::Unrecognised) {
        return format!("{error}: add --legend KIND=CHARS");
    } else if symbols.is_empty() {
        return super::limits::explain(*error).unwrap_or_else(|| error.to_string());
    }
    let option = |&symbol: &char| match symbol {
        '\'' => " --legend \"KIND='\"".to_owned(),
        _ => format!(" --legend 'KIND={symbol}'"),
    };
    let options: String = symbols.iter().map(option).collect();
    format!(
        "{error}. Add{options}, where KIND is mine, safe, hidden, flag, zero, hole, hit or skip"
    )
}
