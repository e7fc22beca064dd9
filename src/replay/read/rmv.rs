//! RMV, the format of Viennasweeper.

use super::bytes::Bytes;
use super::draft::Draft;
use crate::format::sniff::bytes::RMV_SIGNATURE;
use crate::mouse::{Event, Input, Point};
use crate::replay::{Error, Recording, date};

/// Version 1 counts pixels from the window's corner, which lies here.
const WINDOW_CORNER: Point = Point::new(-12, -56);
/// Places among the properties.
const MARKS_AT: usize = 0;
const MODE_AT: usize = 2;
const CELL_SIZE_AT: usize = 6;
/// The bytes of a mouse event, and the kind of most.
const EVENT_LEN: usize = 9;
const MOVE: u8 = Input::Move.code();

pub(super) fn read<'a>(mut file: Bytes<'a>, mut draft: Draft<'a>) -> Result<Recording, Error> {
    file.skip(RMV_SIGNATURE.len())?;
    let is_v2 = match (file.place(), file.u16()?) {
        (_, version @ (1 | 2)) => version == 2,
        (at, _) => return Err(at.unsupported("the version is neither 1 nor 2")),
    };
    // Version 2 names its program. The file's size follows, and is wrong in real files.
    file.skip(if is_v2 { 2 + 4 } else { 4 })?;

    // All the sections' lengths come first, and then the sections.
    let mut lengths = file;
    file.skip(7 * size_of::<u16>() + size_of::<u32>())?;
    let mut section = |is_present: bool| -> Result<Bytes<'a>, Error> {
        Ok(file.section(if is_present { lengths.u16()?.into() } else { 0 }))
    };
    let _result = section(!is_v2)?;
    draft.program = section(true)?.rest();
    let mut player = section(true)?;
    let mut board = section(true)?;
    let mut flags = section(true)?;
    let properties = section(true)?;
    let _extensions = section(is_v2)?;
    let events = file.section(lengths.u32()? as usize);

    if player.u16()? > 0 {
        draft.player = player.counted()?;
    }
    draft.played_at = date::from_count(board.u32()?.into());
    let layout = board.board(&draft, 0)?;
    read_properties(properties, is_v2, &mut draft)?;
    if !flags.rest().is_empty() {
        for _ in 0..flags.u16()? {
            let centre = |index: u8| (2 * i32::from(index) + 1) * draft.cell_size as i32 / 2;
            let [x, y] = flags.array()?.map(centre);
            draft.push(0, Input::PresetFlag, Point::new(x, y))?;
        }
    }
    read_events(events, if is_v2 { Point::default() } else { WINDOW_CORNER }, &mut draft)?;
    draft.finish(layout)
}

fn read_properties(section: Bytes<'_>, is_v2: bool, draft: &mut Draft<'_>) -> Result<(), Error> {
    let property = |index: usize| {
        let mut rest = section;
        rest.skip(index).and_then(|()| Ok((rest.place(), rest.u8()?)))
    };
    draft.question_marks = property(MARKS_AT)?.1 == 1;
    let (at, mode) = property(MODE_AT)?;
    draft.mode = at.check_mode(mode.into())?;
    if is_v2 {
        let (at, pixels) = property(CELL_SIZE_AT)?;
        draft.set_cell_size(at, pixels.into())?;
    }
    Ok(())
}

fn read_events(mut section: Bytes<'_>, origin: Point, draft: &mut Draft<'_>) -> Result<(), Error> {
    let mut time_ms = 0;
    let mut point = Point::default();
    let mut is_first = true;
    draft.make_room(section.rest().len() / EVENT_LEN)?;
    loop {
        if !is_first {
            section.skip(draft.push_run(section.rest(), |record: &[u8; EVENT_LEN]| {
                let [MOVE, fields @ ..] = *record else { return None };
                (time_ms, point) = time_and_point(fields, origin);
                Some(Event::new(time_ms, Input::Move, point))
            }))?;
        }
        let at = section.place();
        let kind = section.u8()?;
        let input = match (kind, Input::from_code(kind)) {
            // The first seven are numbered as our own.
            (1..=7, Some(input)) => {
                (time_ms, point) = time_and_point(section.array()?, origin);
                input
            }
            // A short move, whose two steps are the signed halves of a byte.
            (28, _) => {
                let [step_ms, steps] = section.array()?;
                time_ms += u64::from(step_ms);
                point.x = point.x.saturating_add((steps as i8 >> 4).into());
                point.y = point.y.saturating_add(((steps << 4) as i8 >> 4).into());
                Input::Move
            }
            // A timestamp, or a cell's new look.
            (0 | 9..=14 | 18..=27, _) => {
                section.skip(if kind == 0 { 4 } else { 2 })?;
                continue;
            }
            // Lost, won, or ended otherwise.
            (15..=17, _) => return Ok(()),
            _ => return Err(at.unknown_event()),
        };
        // The program starts to record at the first release, so the press is missing.
        if core::mem::take(&mut is_first) {
            draft.push(time_ms, Input::LeftDown, point)?;
        }
        draft.push(time_ms, input, point)?;
    }
}

/// Reads what follows the kind of a mouse event.
#[inline(always)]
fn time_and_point(fields: [u8; EVENT_LEN - 1], origin: Point) -> (u64, Point) {
    let [high, middle, low, _buttons, x_high, x_low, y_high, y_low] = fields;
    let x = origin.x + i32::from(i16::from_be_bytes([x_high, x_low]));
    let y = origin.y + i32::from(i16::from_be_bytes([y_high, y_low]));
    (u32::from_be_bytes([0, high, middle, low]).into(), Point::new(x, y))
}
