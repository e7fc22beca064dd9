//! EVF, the format of Metasweeper.

use super::bytes::Bytes;
use super::draft::{Draft, Place};
use crate::layout::packed::{self, BitOrder};
use crate::mouse::{Event, Input, Point};
use crate::replay::{Error, Recording, date};

pub(in crate::replay) const LATEST_VERSION: u8 = 4;
/// A bit of the settings. The format's description has it mean "off", but its own library and real
/// files have it mean "on".
pub(in crate::replay) const MARKS_ON: u8 = 0x80;
/// The record that ends the events.
pub(in crate::replay) const END: u8 = 0;
/// A record of version 4 that only lets time pass.
pub(in crate::replay) const PAUSE: u8 = 255;
/// The end of the events before version 4, if no checksum follows.
const UNSIGNED_END: u8 = 255;
/// A bit of the summary: two more strings name the converter and the first encoding.
pub(in crate::replay) const CONVERTED: u8 = 0x08;
/// The bytes of a mouse event before version 4, and in it.
const ABSOLUTE_EVENT_LEN: usize = 8;
const STEPPED_EVENT_LEN: usize = 6;
/// The kind of most events.
const MOVE: u8 = Input::Move.code();

pub(super) fn read<'a>(mut file: Bytes<'a>, mut draft: Draft<'a>) -> Result<Recording, Error> {
    let at = file.place();
    let [version, summary] = file.array()?;
    if version > LATEST_VERSION {
        return Err(at.unsupported("the version is later than 4"));
    }
    draft.question_marks = version >= 3 && file.u8()? & MARKS_ON != 0;
    let at = file.place();
    let [height, width] = file.array()?;
    let mine_count = file.u16()?;
    let size = draft.size(at, width.into(), height.into())?;
    draft.set_cell_size(file.place(), file.u8()?.into())?;
    draft.mode = file.place().check_mode(file.u16()?)?;

    // The 3BV and the time are skipped, and in version 4 the country and the end too.
    let is_converted = version == LATEST_VERSION && summary & CONVERTED != 0;
    if version == LATEST_VERSION {
        file.skip(2 + 4 + 2)?;
        draft.played_at = date::from_count(u64::from_be_bytes(file.array()?));
        file.skip(8)?;
    } else {
        file.skip(2 + 3)?;
    }
    draft.program = file.terminated()?;
    if is_converted {
        let _converter = file.terminated()?;
        draft.first_encoding = file.terminated()?;
    }
    draft.player = file.terminated()?;
    // The contest and the nickname.
    skip_strings(&mut file, 2)?;
    if version == LATEST_VERSION {
        let device_id_len = file.u16()?;
        file.skip(device_id_len.into())?;
    } else {
        draft.played_at = date::from_text(file.terminated()?);
        // The end, the country, and from version 2 on the device.
        skip_strings(&mut file, if version < 2 { 2 } else { 3 })?;
    }

    let at = file.place();
    let mines = packed::unpack(size, BitOrder::HighFirst, file.take(packed::byte_count(size))?);
    let layout = at.check_layout(mines, mine_count.into())?;

    if version == LATEST_VERSION {
        let metric_names = file.u16()?;
        skip_strings(&mut file, metric_names)?;
        stepped_events(&mut file, &mut draft)?;
    } else {
        absolute_events(&mut file, &mut draft)?;
    }
    draft.finish(layout)
}

fn skip_strings(file: &mut Bytes<'_>, count: u16) -> Result<(), Error> {
    (0..count).try_for_each(|_| file.terminated().map(drop))
}

fn absolute_events(file: &mut Bytes<'_>, draft: &mut Draft<'_>) -> Result<(), Error> {
    draft.make_room(file.rest().len() / ABSOLUTE_EVENT_LEN)?;
    let mut held = Held::default();
    loop {
        file.skip(draft.push_run(file.rest(), |record: &[u8; ABSOLUTE_EVENT_LEN]| {
            let [MOVE, fields @ ..] = *record else { return None };
            let (time_ms, point) = time_and_point(fields);
            Some(Event::new(time_ms, Input::Move, point))
        }))?;
        let input = match (file.place(), file.u8()?) {
            (_, END | UNSIGNED_END) => return Ok(()),
            (at, kind) => held.input(at, kind)?,
        };
        let (time_ms, point) = time_and_point(file.array()?);
        draft.push(time_ms, input, point)?;
    }
}

#[inline(always)]
fn time_and_point(fields: [u8; ABSOLUTE_EVENT_LEN - 1]) -> (u64, Point) {
    let [high, middle, low, x_high, x_low, y_high, y_low] = fields;
    let x = u16::from_be_bytes([x_high, x_low]);
    let y = u16::from_be_bytes([y_high, y_low]);
    (u32::from_be_bytes([0, high, middle, low]).into(), Point::new(x.into(), y.into()))
}

/// Version 4 gives each time and position as a step from the last.
fn stepped_events(file: &mut Bytes<'_>, draft: &mut Draft<'_>) -> Result<(), Error> {
    draft.make_room(file.rest().len() / STEPPED_EVENT_LEN)?;
    let mut held = Held::default();
    let mut time_ms = 0;
    let mut point = Point::default();
    loop {
        file.skip(draft.push_run(file.rest(), |record: &[u8; STEPPED_EVENT_LEN]| {
            let [MOVE, step_ms, steps @ ..] = *record else { return None };
            time_ms += u64::from(step_ms);
            point = stepped(point, steps);
            Some(Event::new(time_ms, Input::Move, point))
        }))?;
        let at = file.place();
        let kind = file.u8()?;
        time_ms += match kind {
            END => return Ok(()),
            PAUSE => u64::from(file.u16()?),
            _ => u64::from(file.u8()?),
        };
        match kind {
            // A pause, or a new state of the game.
            PAUSE | 81..=83 | 99 => {}
            // A cell's new look.
            100..=121 => file.skip(2)?,
            // A metric's index, and its value as a float or as text.
            200 => file.skip(2 + 8)?,
            201 => file.skip(2).and_then(|()| skip_strings(file, 1))?,
            _ => {
                let input = held.input(at, kind)?;
                point = stepped(point, file.array()?);
                draft.push(time_ms, input, point)?;
            }
        }
    }
}

#[inline(always)]
fn stepped(from: Point, [x_high, x_low, y_high, y_low]: [u8; 4]) -> Point {
    let across = i16::from_be_bytes([x_high, x_low]);
    let down = i16::from_be_bytes([y_high, y_low]);
    Point::new(from.x.saturating_add(across.into()), from.y.saturating_add(down.into()))
}

/// Which buttons are down. Three kinds of event name only a button, and mean its other state.
#[derive(Default)]
struct Held {
    left: bool,
    right: bool,
    middle: bool,
}

impl Held {
    fn input(&mut self, at: Place, kind: u8) -> Result<Input, Error> {
        use Input::{BothDown, LeftDown, LeftUp, MiddleDown, MiddleUp, RightDown, RightUp};
        let input = match kind {
            10 => Some(if self.left { LeftUp } else { LeftDown }),
            11 => Some(if self.right { RightUp } else { RightDown }),
            12 => Some(if self.middle { MiddleUp } else { MiddleDown }),
            // The first nine are numbered as our own.
            _ => Input::from_code(kind).filter(|_| kind <= BothDown.code()),
        };
        let input = input.ok_or_else(|| at.unknown_event())?;
        match input {
            LeftDown | LeftUp => self.left = input == LeftDown,
            RightDown | RightUp => self.right = input == RightDown,
            MiddleDown | MiddleUp => self.middle = input == MiddleDown,
            BothDown => (self.left, self.right) = (true, true),
            Input::Move | Input::PresetFlag | Input::ShiftLeftDown | Input::SwitchMarks => {}
        }
        Ok(input)
    }
}
