//! Saving and loading. The format is frozen: see `docs/game.md`.

use alloc::vec::Vec;

use crc::{CRC_32_ISO_HDLC, Crc, Table};

use super::clock::Clock;
use super::encoding::{Fault, Reader, Writer, ensure, index_of, pack_flags, pos_at};
use super::recipe::Recipe;
use super::{Error, Game};
use crate::board::{Mark, Move, Outcome};
use crate::grid::Pos;

/// Like PNG's, it does not survive a transfer that drops the top bit or converts line ends.
const SIGNATURE: [u8; 8] = *b"\x89MSW\r\n\x1A\n";
const VERSION: u32 = 1;
/// The signature, the version, the body's length, the body's checksum, and a checksum of all those,
/// which is what tells a damaged version or length from a newer or a cut file.
const HEADER_LEN: usize = 28;
static CHECKSUM: Crc<u32, Table<16>> = Crc::<u32, Table<16>>::new(&CRC_32_ISO_HDLC);

/// A move's code is its cell's index times [`MOVE_KINDS`], plus its place here.
const MOVES: [fn(Pos) -> Move; 5] = [
    Move::Reveal,
    Move::Chord,
    |pos| Move::SetMark(pos, Mark::None),
    |pos| Move::SetMark(pos, Mark::Flag),
    |pos| Move::SetMark(pos, Mark::Question),
];
const MOVE_KINDS: u64 = 8;

impl Game {
    /// The whole game as bytes that every later release will [`load`](Self::load).
    ///
    /// # Errors
    /// If memory runs out.
    pub fn save(&self, now_ms: u64) -> Result<Vec<u8>, Error> {
        let mut writer = Writer::default();
        writer.bytes(&[0; HEADER_LEN])?;
        self.write_body(&mut writer, now_ms)?;
        let (header, body) = writer.0.split_at_mut(HEADER_LEN);
        header[..8].copy_from_slice(&SIGNATURE);
        header[8..12].copy_from_slice(&VERSION.to_le_bytes());
        header[12..20].copy_from_slice(&(body.len() as u64).to_le_bytes());
        header[20..24].copy_from_slice(&CHECKSUM.checksum(body).to_le_bytes());
        let sum = CHECKSUM.checksum(&header[..24]);
        header[24..].copy_from_slice(&sum.to_le_bytes());
        Ok(writer.0)
    }

    /// The game that was [saved](Self::save) as `bytes`. Its clock goes on from `now_ms` if it was
    /// running, so the time in between does not count. The generator is never run.
    ///
    /// # Errors
    /// If the bytes are no save, are cut short or damaged, or come from a newer release, or memory
    /// runs out.
    pub fn load(bytes: &[u8], now_ms: u64) -> Result<Self, Error> {
        Self::read_body(Reader(checked_body(bytes)?), now_ms).map_err(|fault| match fault {
            Fault::Invalid(reason) => Error::SaveDamaged { reason },
            Fault::Newer => Error::SaveNewer,
            Fault::OutOfMemory(error) => error.into(),
        })
    }

    fn write_body(&self, writer: &mut Writer, now_ms: u64) -> Result<(), crate::Error> {
        self.recipe.write(writer)?;
        let layout = self.layout();
        writer.number(pack_flags([layout.is_some(), self.started, self.paused, self.assisted]))?;
        if let Some(layout) = layout {
            writer.layout(layout)?;
        }
        writer.number(self.time_ms(now_ms))?;
        writer.number(self.clicks)?;
        let moves = self.history.moves();
        writer.number(moves.len() as u64)?;
        writer.number((moves.len() - self.history.done()) as u64)?;
        let mut previous_ms = 0;
        for made in moves {
            let pos = made.action.pos();
            let kind = MOVES.iter().take_while(|make| make(pos) != made.action).count() as u64;
            writer.number(index_of(self.view().size(), pos) * MOVE_KINDS + kind)?;
            writer.number(made.time_ms - previous_ms)?;
            previous_ms = made.time_ms;
        }
        Ok(())
    }

    /// Plays the saved moves by the rules, so that no save can hold a board that no game reaches.
    fn read_body(mut reader: Reader<'_>, now_ms: u64) -> Result<Self, Fault> {
        let recipe = Recipe::read(&mut reader)?;
        let [dealt, started, paused, assisted] = reader.flags()?;
        ensure(dealt || recipe.seed.is_some(), "it has neither a seed nor a layout")?;
        ensure(!dealt || recipe.seed.is_none() || recipe.start.is_some(), "it has no start")?;
        ensure(dealt || !started, "the clock runs before the deal")?;
        let layout = dealt.then(|| recipe.read_layout(&mut reader)).transpose()?;
        let (time_ms, clicks): (u64, u64) = (reader.number()?, reader.number()?);
        let (move_count, undone): (u64, u64) = (reader.number()?, reader.number()?);
        ensure(started || time_ms == 0, "the clock runs before the first reveal")?;
        ensure(undone <= move_count && move_count <= clicks, "the counts of moves disagree")?;
        ensure(undone == 0 || assisted, "a move is undone but the game is not assisted")?;

        let mut game = Self::from_recipe(recipe, layout)?;
        let mut move_ms = 0_u64;
        for _ in 0..move_count {
            let code: u64 = reader.number()?;
            let make = MOVES.get((code % MOVE_KINDS) as usize).ok_or(Fault::Newer)?;
            let action = make(pos_at(game.view().size(), code / MOVE_KINDS)?);
            let wait_ms: u64 = reader.number()?;
            ensure(wait_ms <= time_ms - move_ms, "a move is later than the clock")?;
            move_ms += wait_ms;
            ensure(started || matches!(action, Move::SetMark(..)), "a reveal has no clock")?;
            let outcome = game.history.play(action, move_ms)?;
            ensure(!matches!(outcome, Outcome::Ignored(_)), "a move does nothing")?;
        }
        reader.finish()?;
        game.history.seek((move_count - undone) as usize);
        ensure(!paused || started && !game.state().is_over(), "a stopped clock is paused")?;

        (game.started, game.paused, game.assisted) = (started, paused, assisted);
        (game.clock, game.clicks) = (Clock::stopped_at(time_ms), clicks);
        game.update_clock(now_ms);
        Ok(game)
    }
}

/// The body of a save whose header, length and checksums are in order.
fn checked_body(bytes: &[u8]) -> Result<&[u8], Error> {
    if !bytes.iter().zip(&SIGNATURE).all(|(found, expected)| found == expected) {
        return Err(Error::NotASave);
    }
    let cut = |needed: u64| Error::SaveCut { length: bytes.len() as u64, needed };
    let damaged = |reason| Err(Error::SaveDamaged { reason });
    let (header, body) = bytes.split_at_checked(HEADER_LEN).ok_or(cut(HEADER_LEN as u64))?;
    let [version, length, body_sum, header_sum] = [8..12, 12..20, 20..24, 24..28]
        .map(|field| header[field].iter().rev().fold(0, |n, &byte| n << 8 | u64::from(byte)));
    if header_sum != u64::from(CHECKSUM.checksum(&header[..24])) {
        damaged("the header's checksum does not match")
    } else if version == 0 {
        damaged("its version is 0")
    } else if version > u64::from(VERSION) {
        Err(Error::SaveNewer)
    } else if (body.len() as u64) < length {
        Err(cut(length.saturating_add(HEADER_LEN as u64)))
    } else if body.len() as u64 > length {
        damaged("bytes follow its end")
    } else if body_sum != u64::from(CHECKSUM.checksum(body)) {
        damaged("its checksum does not match")
    } else {
        Ok(body)
    }
}
