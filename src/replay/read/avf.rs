//! AVF, the format of Minesweeper Arbiter.

use super::bytes::Bytes;
use super::draft::Draft;
use crate::format::sniff::bytes::begins_avf_text;
use crate::grid::Pos;
use crate::layout::{DynLayout, Level};
use crate::mouse::{Event, Input, Point};
use crate::replay::{Error, Recording, date};

/// The offset of the level, after the version and four bytes of noise.
const LEVEL_AT: usize = 5;
/// What stands two bytes before the text block when question marks are on.
const MARKS_ON: u8 = 17;
const EVENT_LEN: usize = 8;

pub(super) fn read<'a>(mut file: Bytes<'a>, mut draft: Draft<'a>) -> Result<Recording, Error> {
    draft.program = b"Minesweeper Arbiter";
    if file.rest().starts_with(&[0]) {
        return Err(file.place().unsupported("it is FSVF, which FreeSweeper can save as RAWVF"));
    }
    file.skip(LEVEL_AT)?;
    let layout = board(&mut file, &draft)?;
    // No length is given for anything between the mines and the events, so each part is searched
    // for: the text block, like `[0|...|B28T6.41]`, and then an event in the first second.
    let before_text = file.until::<3>(begins_avf_text)?;
    draft.question_marks = matches!(before_text, [.., MARKS_ON, _]);
    let text = file.until::<1>(|byte| byte == b"]")?;
    // The start is the first field that has a time of day.
    let start = text.split(|&byte| byte == b'|').find(|field| field.contains(&b':'));
    draft.played_at = start.and_then(date::from_text);
    file.skip(1)?;
    file.until::<3>(|bytes| matches!(bytes, [_, 0 | 1, 1]))?;
    events(&mut file, &mut draft)?;
    let mut last_lines = file.rest().rsplitn(3, |&byte| byte == b'\r');
    if let (Some(player), Some(_)) = (last_lines.nth(1), last_lines.next()) {
        draft.player = player;
    }
    draft.finish(layout)
}

fn board(file: &mut Bytes<'_>, draft: &Draft<'_>) -> Result<DynLayout, Error> {
    let at = file.place();
    let standard = |l: Level| (l.size().width(), l.size().height(), l.mine_count() as u16);
    let (width, height, count) = match file.u8()? {
        3 => standard(Level::Beginner8),
        4 => standard(Level::Intermediate),
        5 => standard(Level::Expert),
        _ => (u32::from(file.u8()?) + 1, u32::from(file.u8()?) + 1, file.u16()?),
    };
    let cell = |row: u32, column: u32| Pos::new(column.wrapping_sub(1), row.wrapping_sub(1));
    file.mines(draft.size(at, width, height)?, count, cell)
}

/// The input of each kind of event. A table, since a jump on the kind is often mispredicted.
const INPUTS: [Option<Input>; 256] = {
    let mut inputs = [None; 256];
    inputs[1] = Some(Input::Move);
    inputs[3] = Some(Input::LeftDown);
    inputs[11] = Some(Input::ShiftLeftDown);
    (inputs[5], inputs[21]) = (Some(Input::LeftUp), Some(Input::LeftUp));
    inputs[9] = Some(Input::RightDown);
    (inputs[17], inputs[145]) = (Some(Input::RightUp), Some(Input::RightUp));
    inputs[33] = Some(Input::MiddleDown);
    (inputs[65], inputs[193]) = (Some(Input::MiddleUp), Some(Input::MiddleUp));
    inputs
};

fn events(file: &mut Bytes<'_>, draft: &mut Draft<'_>) -> Result<(), Error> {
    draft.make_room(file.rest().len() / EVENT_LEN)?;
    loop {
        file.skip(draft.push_run(file.rest(), event))?;
        let at = file.place();
        let record = file.array()?;
        if seconds(&record).is_none() {
            return Ok(());
        }
        let Event { time_ms, input, point } = event(&record).ok_or_else(|| at.unknown_event())?;
        draft.push(time_ms, input, point)?;
    }
}

#[inline(always)]
fn event(record: &[u8; EVENT_LEN]) -> Option<Event> {
    let [kind, x_high, _, x_low, hundredths, y_high, _, y_low] = record;
    let time_ms = u64::from(seconds(record)?) * 1000 + u64::from(*hundredths) * 10;
    let pixels = |&high: &u8, &low: &u8| i32::from(high) << 8 | i32::from(low);
    let point = Point::new(pixels(x_high, x_low), pixels(y_high, y_low));
    Some(Event::new(time_ms, INPUTS[usize::from(*kind)]?, point))
}

/// Seconds count from 1, and 0 ends the list.
#[inline(always)]
fn seconds(&[_, _, low, _, _, _, high, _]: &[u8; EVENT_LEN]) -> Option<u32> {
    (u32::from(high) << 8 | u32::from(low)).checked_sub(1)
}
