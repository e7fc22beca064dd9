//! AVF, the format of Minesweeper Arbiter.

use super::{Bytes, Draft, Error, Recording};
use crate::grid::Pos;
use crate::layout::{DynLayout, Level};
use crate::mouse::{Input, Point};

/// The offset of the level, after the version and four bytes of noise.
const LEVEL_AT: usize = 5;
/// What stands two bytes before the text block when question marks are on.
const MARKS_ON: u8 = 17;

pub(in crate::replay) fn fits(bytes: &[u8]) -> bool {
    matches!(bytes.get(LEVEL_AT), Some(3..=6))
}

pub(super) fn read<'a>(mut file: Bytes<'a>, mut draft: Draft<'a>) -> Result<Recording, Error> {
    file.skip(LEVEL_AT)?;
    let layout = board(&mut file, &draft)?;
    // No length is given for anything between the mines and the events, so each part is searched
    // for: the text block, like `[0|...|B28T6.41]`, and then an event in the first second.
    let before_text = file.until::<3>(|bytes| matches!(bytes, [b'[', b'0'..=b'3', b'|']))?;
    draft.question_marks = matches!(before_text, [.., MARKS_ON, _]);
    file.until::<1>(|byte| byte == b"]")?;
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

fn events(file: &mut Bytes<'_>, draft: &mut Draft<'_>) -> Result<(), Error> {
    loop {
        let at = file.place();
        let [kind, x_high, seconds_low, x_low, hundredths, y_high, seconds_high, y_low] =
            file.array()?;
        // Seconds count from 1, and 0 ends the list.
        let Some(seconds) = u16::from_be_bytes([seconds_high, seconds_low]).checked_sub(1) else {
            return Ok(());
        };
        let input = match kind {
            1 => Input::Move,
            3 => Input::LeftDown,
            5 | 21 => Input::LeftUp,
            9 => Input::RightDown,
            17 | 145 => Input::RightUp,
            33 => Input::MiddleDown,
            65 | 193 => Input::MiddleUp,
            11 => Input::ShiftLeftDown,
            _ => return Err(at.unknown_event()),
        };
        let (x, y) = (u16::from_be_bytes([x_high, x_low]), u16::from_be_bytes([y_high, y_low]));
        let time_ms = u64::from(seconds) * 1000 + u64::from(hundredths) * 10;
        draft.push(time_ms, input, Point::new(x.into(), y.into()))?;
    }
}
