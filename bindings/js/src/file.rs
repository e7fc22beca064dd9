//! Opening whatever a visitor hands over.

use minesweeper::file::{self, Contents};
use minesweeper::format::{Legend, Meaning};
use wasm_bindgen::prelude::*;

use crate::arguments::{self, Options};
use crate::errors::bad;
use crate::game::{Game, now};
use crate::layout::Layout;
use crate::position::Position;
use crate::replay::Replay;
use crate::results::{self, object};
use crate::{Result, Throw};

/// Reads a board, a position, a puzzle, a game ID, a save or a replay, recognised from its content.
#[wasm_bindgen(unchecked_return_type = "Opened")]
pub fn open(
    #[wasm_bindgen(unchecked_param_type = "Uint8Array | ArrayBuffer | string")] file: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Limits")] limits: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Legend")] legend: JsValue,
) -> Result<JsValue> {
    let bytes = arguments::bytes("file", file)?;
    let limits = arguments::limits(limits)?;
    let contents = file::open_within(&bytes, &read_legend(legend)?, limits).or_throw()?;
    let format = contents.format_name();
    let start = contents.start().map(results::pos);
    let game = |game| object! { format: format, kind: "game", game: Game(game) };
    Ok(match contents {
        Contents::Id(dealt) => game(dealt),
        Contents::Save(mut saved) => {
            saved.shift_clock(0, now());
            game(saved)
        }
        Contents::Replay(recording) => {
            object! { format: format, kind: "replay", replay: Replay::new(&recording)? }
        }
        other => match (other.layout(), other.position()) {
            (Some(layout), _) => {
                object! { format: format, kind: "layout", layout: Layout::copied(layout)?, start: start }
            }
            (_, Some(position)) => {
                object! { format: format, kind: "position", position: Position(position.clone()) }
            }
            _ => return Err(bad("file", "it holds no board")),
        },
    })
}

fn read_legend(value: JsValue) -> Result<Legend> {
    let keys: Vec<&str> = Meaning::ALL
        .iter()
        .map(|meaning| meaning.name())
        .chain(["mines", "grid", "wrap"])
        .collect();
    let given = Options::new("legend", value, &keys)?;
    let mut legend = Legend::new();
    for &meaning in Meaning::ALL {
        if let Some(symbols) = given.get::<String>(meaning.name())? {
            legend = legend.with(meaning, &symbols).or_throw()?;
        }
    }
    legend = given.named("grid")?.into_iter().fold(legend, Legend::with_grid);
    legend = given.get("wrap")?.into_iter().fold(legend, Legend::with_wrap);
    if given.raw("mines")? == "unknown" {
        return Ok(legend.with_unknown_mine_count());
    }
    Ok(match given.get("mines")? {
        Some(mines) => legend.with_mine_count(mines),
        None => legend,
    })
}
