//! Writing EVF 4, within what its own library, ms_toollib, accepts.

use super::output::{Output, PROGRAM, VERSION};
use crate::board::{Cell, Mark, Outcome, State};
use crate::grid;
use crate::layout::packed::{self, BitOrder};
use crate::mouse::{Buttons, CELL_SIZE, Event, Input, Point};
use crate::replay::name::{self, Harmless};
use crate::replay::read::evf::{CONVERTED, END, LATEST_VERSION, MARKS_ON, PAUSE};
use crate::replay::scorer::Scorer;
use crate::replay::{Error, Format, Recording};

/// Bits of the summary.
const WON: u8 = 0x80;
const NO_FLAGS: u8 = 0x10;
const SUMMARY_AT: usize = 1;
const UNKNOWN_COUNTRY: &[u8] = b"XX";
const LEAST_CELL_SIZE: u8 = 5;

pub(super) fn write(recording: &Recording, output: &mut Output) -> Result<(), Error> {
    let layout = recording.layout();
    let scores = recording.scores();
    let size = layout.size();
    let unwritable = |reason| Error::Unwritable { format: Format::Evf, reason };
    let side = |cells| u8::try_from(cells).map_err(|_| unwritable("a side is over 255 cells"));
    let width = side(size.width())?;
    let height = side(size.height())?;
    if u32::try_from(recording.duration_ms()).is_err() {
        return Err(unwritable("it lasts over 49 days"));
    }
    let mode = recording.mode.number().ok_or(unwritable("its game mode is unknown"))?;
    // Positions are 16-bit, so cells that are too large, or too small, are scaled to the usual.
    let fits = |pixels: &u8| {
        let longest = i32::from(width.max(height)) * i32::from(*pixels);
        *pixels >= LEAST_CELL_SIZE && i16::try_from(longest).is_ok()
    };
    let cell_size =
        u8::try_from(recording.cell_size()).ok().filter(fits).unwrap_or(CELL_SIZE as u8);
    let switches_marks = recording.events().iter().any(|event| event.input == Input::SwitchMarks);
    let has_marks = recording.question_marks() && !switches_marks;

    let summary = if scores.state == State::Won { WON | NO_FLAGS } else { NO_FLAGS };
    let is_converted = recording.format().is_some();
    output.bytes(&[
        LATEST_VERSION,
        if is_converted { summary | CONVERTED } else { summary },
        if has_marks { MARKS_ON } else { 0 },
        height,
        width,
    ])?;
    output.bytes(&(layout.mine_count() as u16).to_be_bytes())?;
    output.bytes(&[cell_size])?;
    output.bytes(&mode.to_be_bytes())?;
    output.bytes(&(scores.bbbv as u16).to_be_bytes())?;
    output.bytes(&(scores.time_ms as u32).to_be_bytes())?;
    output.bytes(UNKNOWN_COUNTRY)?;
    // The dates of the start and the end are not known.
    output.bytes(&[0; 2 * size_of::<u64>()])?;
    if is_converted {
        let encoding = Harmless(match recording.first_encoding.as_slice() {
            [] => name::encoding(recording.player()).name().as_bytes(),
            known => known,
        });
        write!(output, "{}\0{PROGRAM} {VERSION}\0{encoding}\0", Harmless(&recording.program))?;
    } else {
        write!(output, "{PROGRAM} {VERSION}\0")?;
    }
    // The contest, the nickname and the device are empty.
    write!(output, "{}\0\0\0\0\0", recording.player_text())?;

    packed::pack(layout, BitOrder::HighFirst, &mut output.0)?;
    // There are no metrics, and there is no checksum after the events.
    output.bytes(&[0, 0])?;
    write_events(recording, cell_size.into(), has_marks, output)?;
    Ok(output.bytes(&[END, 0, 0])?)
}

fn write_events(
    recording: &Recording,
    cell_size: u32,
    has_marks: bool,
    output: &mut Output,
) -> Result<(), grid::Error> {
    let layout = recording.layout();
    let mut scorer = recording.scorer()?;
    let pixels = |cells: u32| (cells * cell_size) as i32;
    let off_board = Point::new(pixels(layout.size().width()), pixels(layout.size().height()));
    let scale =
        |at: i32| (at as u64 * u64::from(cell_size) / u64::from(recording.cell_size())) as i32;
    let mut records = Records { output, last: None };
    if recording.events().is_empty() {
        // ms_toollib needs at least one record.
        records.write(Event::new(0, Input::Move, off_board))?;
    }
    for &event in recording.events() {
        let cell = scorer.cell_under(event.point);
        let point = match (event.input, cell) {
            (Input::SwitchMarks, _) => records.last.map_or(off_board, |last| last.point),
            (_, Some(_)) => Point::new(scale(event.point.x), scale(event.point.y)),
            (_, None) => off_board,
        };
        let input = spell(event.input, cell.is_some(), &scorer);
        let was_question = scorer.shown_under(event.point) == Some(Cell::Question);
        let record = Event::new(event.time_ms, input, point);
        match scorer.step(event) {
            Some((_, Outcome::Marked(_))) if was_question && !has_marks => {
                records.write_beside(record, off_board)?;
            }
            Some((action, Outcome::Marked(Mark::Flag))) if layout.is_mine(action.pos()) => {
                records.output.0[SUMMARY_AT] &= !NO_FLAGS;
                records.write(record)?;
            }
            _ => records.write(record)?,
        }
        if scorer.board.state().is_over() {
            break;
        }
    }
    Ok(())
}

/// An input of EVF that does what `input` is about to do. There is no Shift, so the middle button
/// stands in for it.
fn spell(input: Input, is_on_board: bool, scorer: &Scorer) -> Input {
    let buttons = scorer.mouse.buttons();
    let is_shifted = buttons == Buttons::Shift;
    let input = match input {
        Input::ShiftLeftDown if buttons == Buttons::Idle => Input::MiddleDown,
        Input::LeftUp if is_shifted => Input::MiddleUp,
        Input::RightDown if is_shifted => Input::BothDown,
        Input::LeftDown | Input::ShiftLeftDown if is_shifted => Input::Move,
        Input::ShiftLeftDown => Input::LeftDown,
        Input::SwitchMarks => Input::Move,
        Input::Move
        | Input::LeftDown
        | Input::LeftUp
        | Input::RightDown
        | Input::RightUp
        | Input::MiddleDown
        | Input::MiddleUp
        | Input::PresetFlag
        | Input::BothDown => input,
    };
    // ms_toollib stops at a middle release off the board, which does nothing anyway.
    if input == Input::MiddleUp && !is_on_board { Input::Move } else { input }
}

/// Writes each event as a step from the last.
struct Records<'a> {
    output: &'a mut Output,
    last: Option<Event>,
}

impl Records<'_> {
    /// Writes the click that clears a question mark to a file that has none, where the cell is
    /// blank already. It is counted off the board. A press there would be taken back by a chord, so
    /// it is released, and an empty chord leaves the right button down again.
    fn write_beside(&mut self, click: Event, off_board: Point) -> Result<(), grid::Error> {
        self.write(Event { input: Input::Move, ..click })?;
        let inputs: &[Input] = if click.input == Input::RightDown {
            &[Input::RightDown, Input::RightUp, Input::BothDown, Input::LeftUp]
        } else {
            &[Input::PresetFlag]
        };
        inputs.iter().try_for_each(|&input| self.write(Event::new(click.time_ms, input, off_board)))
    }

    fn write(&mut self, event: Event) -> Result<(), grid::Error> {
        use Input::{LeftDown, Move, PresetFlag, RightDown};
        // ms_toollib takes only these as a first record.
        if self.last.is_none() && !matches!(event.input, Move | LeftDown | RightDown | PresetFlag) {
            self.write(Event { input: Move, ..event })?;
        }
        let last = self.last.replace(event).unwrap_or(Event::new(0, Move, Point::default()));
        let mut step_ms = event.time_ms - last.time_ms;
        while step_ms > u8::MAX.into() {
            let pause_ms = u16::try_from(step_ms).unwrap_or(u16::MAX);
            self.output.bytes(&[PAUSE])?;
            self.output.bytes(&pause_ms.to_be_bytes())?;
            step_ms -= u64::from(pause_ms);
        }
        self.output.bytes(&[event.input.code(), step_ms as u8])?;
        self.output.bytes(&((event.point.x - last.point.x) as i16).to_be_bytes())?;
        self.output.bytes(&((event.point.y - last.point.y) as i16).to_be_bytes())
    }
}
