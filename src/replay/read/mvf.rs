//! MVF, the format of Minesweeper Clone. It holds samples of the mouse, not events.

use core::ops::Range;

use super::bytes::Bytes;
use super::draft::Draft;
use crate::format::sniff::bytes::MVF_SIGNATURE;
use crate::mouse::{Input, Point};
use crate::replay::mode::Mode;
use crate::replay::{Error, Recording, date};

/// The offset of a digit that tells the releases from 0.97 on apart.
const RELEASE_AT: usize = 27;
/// The bits of the longest sample.
const SAMPLE_BITS: usize = 48;
/// The bytes of a sample, and of a name, before release 0.97.
const OLD_SAMPLE_LEN: usize = 8;
const OLD_NAME_LEN: usize = 100;

pub(super) fn read<'a>(file: Bytes<'a>, mut draft: Draft<'a>) -> Result<Recording, Error> {
    draft.program = b"Minesweeper Clone";
    if file.rest().starts_with(MVF_SIGNATURE) {
        read_shuffled(file, draft)
    } else {
        read_old(file, draft)
    }
}

/// From release 0.97 on, the bits of each sample are shuffled.
fn read_shuffled<'a>(mut file: Bytes<'a>, mut draft: Draft<'a>) -> Result<Recording, Error> {
    file.skip(RELEASE_AT)?;
    let is_097 = match (file.place(), file.u8()?) {
        (_, b'5' | b'8') => true,
        (_, b'6' | b'7') => false,
        (at, _) => return Err(at.unsupported("the release of Minesweeper Clone is unknown")),
    };
    let (date_at, scores_len, sample_len) = if is_097 { (74, 13, 5) } else { (71, 3, 6) };
    file.skip(date_at - (RELEASE_AT + 1))?;
    let [month, day, year_high, year_low, hour, minute, second, _level] =
        file.array()?.map(u64::from);
    draft.played_at =
        date::from_parts([year_high << 8 | year_low, month, day, hour, minute, second]);
    draft.mode = match (file.place(), file.u8()?) {
        (_, 2) => Mode::DENSITY,
        (_, 3) => Mode::REPLAYED,
        (at, 4) => return Err(at.cheat_mode()),
        (_, 0 | 1) => Mode::STANDARD,
        _ => Mode::UNKNOWN,
    };
    file.skip(scores_len)?;
    draft.question_marks = file.u8()? != 0;
    let layout = file.board(&draft, 1)?;
    draft.player = file.counted()?;

    let shuffle = Shuffle::new(file.u16()?, 8 * sample_len);
    let mut sampler = Sampler::default();
    for _ in 0..file.u24()? {
        let sample = shuffle.undo(file.take(sample_len)?);
        let field = |bits: Range<u32>| ((sample % (1 << bits.end)) >> bits.start) as i32;
        let (time_ms, point) = if is_097 {
            (field(28..38) * 1000 + field(21..28) * 10, Point::new(field(12..21), field(3..12)))
        } else {
            (field(25..47), Point::new(field(14..25) - 32, field(3..14) - 32))
        };
        let buttons = [2, 0, 1].map(|bit| field(bit..bit + 1) != 0);
        sampler.take(Sample { time_ms: time_ms as u64, point, buttons }, &mut draft)?;
    }
    draft.finish(layout)
}

/// For each half of a stored byte and each value of it, the bits of the sample that it sets.
struct Shuffle([[u64; 16]; SAMPLE_BITS / 4]);

impl Shuffle {
    fn new(key: u16, bits: usize) -> Self {
        let mut halves = [[0; 16]; SAMPLE_BITS / 4];
        for (bit, &at) in bit_order(key, bits)[..bits].iter().enumerate() {
            for (value, sample) in (0..).zip(&mut halves[usize::from(at / 4)]) {
                *sample |= (value >> (at % 4) & 1) << bit;
            }
        }
        Self(halves)
    }

    fn undo(&self, stored: &[u8]) -> u64 {
        stored.iter().zip(self.0.as_chunks().0).fold(0, |sample, (&byte, [low, high])| {
            sample | low[usize::from(byte % 16)] | high[usize::from(byte / 16)]
        })
    }
}

/// Where each of a sample's `bits` is stored. The key gives a string of decimal digits, and sorting
/// their places by digit gives the order.
fn bit_order(key: u16, bits: usize) -> [u8; SAMPLE_BITS] {
    use libm::{cos, fabs, round, sin, sqrt};
    const DIGITS: usize = 8;
    const SCALE: u32 = 100_000_000;
    let a = sqrt(key.into());
    let b = sqrt(f64::from(key) + 1000.0);
    let c = sqrt(a + 1000.0);
    let d = sqrt(b + 1000.0);
    let waves = [cos(c + 1000.0), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000.0), cos(d), sin(d)];
    // A value that rounds to 1 has nine digits, of which the first eight count.
    let numbers = waves.map(|wave| match round(fabs(wave) * f64::from(SCALE)) as u32 {
        SCALE => SCALE / 10,
        number => number,
    });
    let digit =
        |at: usize| numbers[at / DIGITS] / (SCALE / 10_u32.pow((at % DIGITS) as u32 + 1)) % 10;
    let mut order = core::array::from_fn(|at| at as u8);
    order[..bits].sort_unstable_by_key(|&at| (digit(at.into()), at));
    order
}

fn read_old<'a>(mut file: Bytes<'a>, mut draft: Draft<'a>) -> Result<Recording, Error> {
    let whole = file.rest();
    let cut = file.ran_out();
    let layout = file.board(&draft, 0)?;
    let [marks, _] = file.array()?;
    draft.question_marks = marks != 0;

    let (tail_len, name_len) = old_tail(whole);
    let samples = file.take(file.rest().len().checked_sub(tail_len).ok_or(cut)?)?;
    let end_ms = u64::from(file.u16()?) * 1000 + u64::from(file.u8()?) * 10;
    let name = file.take(name_len)?;
    draft.player = name.trim_ascii_end();

    let mut sampler = Sampler::default();
    for bytes in samples.chunks_exact(OLD_SAMPLE_LEN) {
        let time_ms = u64::from(bytes[0]) * 1000 + u64::from(bytes[1]) * 10;
        if time_ms > end_ms || sampler.0.is_some_and(|last| time_ms < last.time_ms) {
            break;
        }
        let pixels = |at: usize| u16::from_be_bytes([bytes[at], bytes[at + 1]]).into();
        let buttons = [1, 4, 2].map(|bit| bytes[2] & bit != 0);
        sampler.take(
            Sample { time_ms, point: Point::new(pixels(3), pixels(5)), buttons },
            &mut draft,
        )?;
    }
    // Nothing gives the file's length. If it was cut, samples stand where the tail should be: a
    // name with NULs in it, after a time at which the game did not end.
    if name.contains(&0) && sampler.0.is_none_or(|last| last.time_ms != end_ms) {
        return Err(cut);
    }
    if let Some(last) = sampler.0 {
        sampler.take(Sample { buttons: [false; 3], ..last }, &mut draft)?;
    }
    draft.finish(layout)
}

/// The lengths of the tail that ends an old file, and of the name in it. Three releases wrote three
/// kinds of tail, which only their last bytes tell apart.
fn old_tail(file: &[u8]) -> (usize, usize) {
    let last = |len: usize| &file[file.len().saturating_sub(len)..];
    let starts_with_digit = |bytes: &[u8]| bytes.first().is_some_and(u8::is_ascii_digit);
    if !starts_with_digit(last(1)) && !starts_with_digit(last(22)) {
        (125, OLD_NAME_LEN)
    } else if last(13).starts_with(b"   ") {
        (113, OLD_NAME_LEN)
    } else {
        (13, 0)
    }
}

#[derive(Clone, Copy)]
struct Sample {
    time_ms: u64,
    point: Point,
    /// Whether left, right and middle are down.
    buttons: [bool; 3],
}

/// Turns samples into events. It holds the last sample.
#[derive(Default)]
struct Sampler(Option<Sample>);

impl Sampler {
    fn take(&mut self, sample: Sample, draft: &mut Draft<'_>) -> Result<(), Error> {
        const PRESSES: [Input; 3] = [Input::LeftDown, Input::RightDown, Input::MiddleDown];
        const RELEASES: [Input; 3] = [Input::LeftUp, Input::RightUp, Input::MiddleUp];
        let last = self.0.replace(sample);
        if last.is_none_or(|last| last.point != sample.point) {
            draft.push(sample.time_ms, Input::Move, sample.point)?;
        }
        let before = last.map_or([false; 3], |last| last.buttons);
        for (inputs, is_down) in [(PRESSES, true), (RELEASES, false)] {
            for (button, input) in inputs.into_iter().enumerate() {
                if sample.buttons[button] == is_down && before[button] != is_down {
                    draft.push(sample.time_ms, input, sample.point)?;
                }
            }
        }
        Ok(())
    }
}
