//! The game ID: a recipe and a checksum, in base 32. The format is frozen: see `docs/saves.md`.

use alloc::string::String;
use alloc::vec::Vec;
use core::str::FromStr;

use crc::{CRC_16_GENIBUS, Crc};
use data_encoding::Encoding;

use super::encoding::Recipe;
use super::encoding::{Fault, Reader, Writer, ensure};
use super::{Error, Game, Summary};
use crate::grid::{Limits, memory};

const PREFIX: &str = "MS";
/// Crockford's alphabet, which has no I, L, O or U.
const BASE32: Encoding = data_encoding_macro::new_encoding! {
    symbols: "0123456789ABCDEFGHJKMNPQRSTVWXYZ",
    translate_from: "OILoilabcdefghjkmnpqrstvwxyz",
    translate_to: "011011ABCDEFGHJKMNPQRSTVWXYZ",
};
/// It reads the highest bit first, as base 32 does, so it catches every fault that stays within
/// three characters in a row.
static CHECKSUM: Crc<u16> = Crc::<u16>::new(&CRC_16_GENIBUS);
const PLAIN_VERSION: u64 = 1;
/// The version for a game with a shape, lives or givens.
const EXTRAS_VERSION: u64 = 2;

impl Game {
    /// A short text that names this board in every release and on every platform. It holds the
    /// settings, the seed and the first click or, for an imported game, the layout and the givens.
    /// It never changes: switching question marks later leaves it as it is.
    ///
    /// # Errors
    /// If the game still waits for the reveal that decides its board, or memory runs out.
    pub fn id(&self) -> Result<String, Error> {
        let mut writer = Writer::default();
        let mut recipe = self.recipe.try_clone()?;
        recipe.settings.question_marks = self.question_marks_in_id;
        writer.number(if recipe.has_extras() { EXTRAS_VERSION } else { PLAIN_VERSION })?;
        recipe.write(&mut writer)?;
        if recipe.has_extras() {
            recipe.write_extras(&mut writer)?;
        }
        match (self.recipe.seed, self.recipe.start, self.layout()) {
            (Some(_), Some(_), _) => {}
            (None, _, Some(layout)) => writer.layout(layout)?,
            _ => return Err(Error::NoIdYet),
        }
        writer.bytes(&CHECKSUM.checksum(&writer.0).to_be_bytes())?;
        Ok(spell(&writer.0)?)
    }

    /// The game that an [`id`](Self::id) names, before its first click, which
    /// [`open_start`](Self::open_start) or a reveal of [`start`](Self::start) makes. The mines lie
    /// the same whichever cell is revealed first, so no other cell is protected.
    ///
    /// Case, white space and hyphens do not matter. This is quick, since dealing still waits.
    ///
    /// ```
    /// use minesweeper::Level;
    /// use minesweeper::game::{Game, Settings};
    ///
    /// let mut mine = Game::new(Settings::from_level(Level::Expert), 7)?;
    /// mine.reveal((3, 3), 0)?;
    ///
    /// let mut yours = Game::from_id(&mine.id()?)?;
    /// if let Some(start) = yours.start() {
    ///     yours.reveal(start, 0)?;
    /// }
    /// assert_eq!(yours.view(), mine.view());
    /// # Ok::<(), minesweeper::game::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the text is no ID, is mistyped or comes from a newer release, its board is past the
    /// [default limits](Limits::default), or memory runs out.
    pub fn from_id(id: &str) -> Result<Self, Error> {
        Self::from_id_within(id, Limits::default())
    }

    /// Like [`from_id`](Self::from_id), with other limits. The cells are checked before a board
    /// is made. The game keeps the limit on steps, for its deal and for judging each guess.
    ///
    /// ```
    /// use minesweeper::Limits;
    /// use minesweeper::game::Game;
    ///
    /// let limits = Limits::NONE.with_cells(10_000).with_steps(1_000_000);
    /// let refusal = Game::from_id_within("MS041R0G40800GA0802YBG", limits).unwrap_err();
    /// assert!(refusal.to_string().starts_with("67108864 cells are past the limit of 10000"));
    /// ```
    ///
    /// # Errors
    /// Also if the board has too many cells.
    pub fn from_id_within(id: &str, limits: Limits) -> Result<Self, Error> {
        let payload = checked_payload(id)?;
        let (recipe, mines) = read(Reader(&payload), limits).map_err(Fault::in_id)?;
        limits.check_size(recipe.settings.size)?;
        let layout = mines.map(|mines| recipe.checked_layout(mines)).transpose();
        let game = layout.and_then(|layout| Ok(Self::from_recipe(recipe, layout)?));
        Ok(Self { limits, ..game.map_err(Fault::in_id)? })
    }
}

/// Reads an ID, as [`Game::from_id`] does.
impl FromStr for Game {
    type Err = Error;

    fn from_str(id: &str) -> Result<Self, Error> {
        Self::from_id(id)
    }
}

impl Summary {
    /// Reads an ID's outline.
    ///
    /// # Errors
    /// If the text is no ID, is mistyped or comes from a newer release, or memory runs out.
    pub fn of_id(id: &str) -> Result<Self, Error> {
        let (recipe, _) =
            read(Reader(&checked_payload(id)?), Limits::NONE).map_err(Fault::in_id)?;
        Ok(Self::new(recipe, 0))
    }
}

/// The bytes that an ID spells, without their checksum.
fn checked_payload(id: &str) -> Result<Vec<u8>, Error> {
    let mut bytes = unspell(id)?;
    let (payload, &sum) = bytes.split_last_chunk().ok_or(Error::IdMistyped)?;
    if CHECKSUM.checksum(payload) != u16::from_be_bytes(sum) {
        return Err(Error::IdMistyped);
    }
    bytes.truncate(payload.len());
    Ok(bytes)
}

/// The recipe and, if it has no seed, the bytes of the layout.
fn read(mut reader: Reader<'_>, limits: Limits) -> Result<(Recipe, Option<&[u8]>), Fault> {
    let has_extras = match reader.number()? {
        0 => return Err(Fault::Invalid("its version is 0")),
        PLAIN_VERSION => false,
        EXTRAS_VERSION => true,
        _ => return Err(Fault::Newer),
    };
    let mut recipe = Recipe::read(&mut reader)?;
    if has_extras {
        recipe.read_extras(&mut reader, limits)?;
        ensure(recipe.has_extras(), "its version is higher than it needs")?;
    }
    let mines = match (recipe.seed, recipe.start) {
        (None, _) => Some(reader.plane(recipe.settings.size)?),
        (Some(_), Some(_)) => None,
        (Some(_), None) => return Err(Fault::Invalid("it has a seed but no first click")),
    };
    reader.finish()?;
    Ok((recipe, mines))
}

fn spell(bytes: &[u8]) -> Result<String, crate::Error> {
    let mut text = memory::string(PREFIX.len() + BASE32.encode_len(bytes.len()))?;
    text.push_str(PREFIX);
    BASE32.encode_append(bytes, &mut text);
    Ok(text)
}

fn unspell(text: &str) -> Result<Vec<u8>, Error> {
    let mut characters = text.chars().zip(1..).filter(|&(character, _)| !is_filler(character));
    if !PREFIX.chars().all(|c| characters.next().is_some_and(|(at, _)| at.eq_ignore_ascii_case(&c)))
    {
        return Err(Error::NotAnId);
    }
    let mut digits = Vec::new();
    for (character, place) in characters {
        let is_digit = |&byte: &u8| BASE32.interpret_byte(byte).is_symbol().is_some();
        let digit = u8::try_from(character).ok().filter(is_digit);
        memory::push(&mut digits, digit.ok_or(Error::IdCharacter { character, place })?)?;
    }
    let length = BASE32.decode_len(digits.len()).map_err(|_| Error::IdMistyped)?;
    let mut bytes = memory::filled(0, length)?;
    BASE32.decode_mut(&digits, &mut bytes).map_err(|_| Error::IdMistyped)?;
    Ok(bytes)
}

/// What line wrapping, chat programs and editors put into a text: also the soft hyphen, the
/// zero-width space and the byte-order mark.
fn is_filler(character: char) -> bool {
    character.is_whitespace() || matches!(character, '-' | '\u{AD}' | '\u{200B}' | '\u{FEFF}')
}
