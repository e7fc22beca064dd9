//! The game ID: a recipe and a checksum, in base 32. The format is frozen: see `docs/game.md`.

use alloc::string::String;
use alloc::vec::Vec;

use super::bytes::{Fault, Reader, Writer};
use super::checksum::crc16;
use super::recipe::Recipe;
use super::{Error, Game};
use crate::grid::memory;
use crate::layout::DynLayout;

const PREFIX: &str = "MS";
/// Crockford's: no I, L, O or U.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const VERSION: u64 = 1;

impl Game {
    /// A short text that names this board in every release and on every platform. It holds the
    /// settings, the seed and the first click or, for an imported game, the layout.
    ///
    /// # Errors
    /// If the game still waits for the reveal that decides its board, or memory runs out.
    pub fn id(&self) -> Result<String, Error> {
        let mut writer = Writer::default();
        writer.number(VERSION)?;
        self.recipe.write(&mut writer)?;
        match (self.recipe.seed, self.recipe.start, self.layout()) {
            (Some(_), Some(_), _) => {}
            (None, _, Some(layout)) => writer.layout(layout)?,
            _ => return Err(Error::NoIdYet),
        }
        writer.bytes(&crc16(&writer.0).to_be_bytes())?;
        Ok(spell(&writer.0)?)
    }

    /// The game that an [`id`](Self::id) names, before its first click: reveal
    /// [`start`](Self::start) to make that click. The mines lie the same whichever cell is revealed
    /// first, so no other cell is protected.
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
    /// If the text is no ID, is mistyped or comes from a newer release, or memory runs out.
    pub fn from_id(id: &str) -> Result<Self, Error> {
        let bytes = unspell(id)?;
        let payload = match bytes.split_last_chunk() {
            Some((payload, &sum)) if crc16(payload) == u16::from_be_bytes(sum) => payload,
            _ => return Err(Error::IdMistyped),
        };
        let (recipe, layout) = read(Reader(payload)).map_err(|fault| match fault {
            Fault::Invalid(reason) => Error::IdInvalid { reason },
            Fault::Newer => Error::IdNewer,
            Fault::OutOfMemory(error) => error.into(),
        })?;
        Ok(Self::from_recipe(recipe, layout)?)
    }
}

fn read(mut reader: Reader<'_>) -> Result<(Recipe, Option<DynLayout>), Fault> {
    match reader.number()? {
        0 => return Err(Fault::Invalid("its version is 0")),
        VERSION => {}
        _ => return Err(Fault::Newer),
    }
    let recipe = Recipe::read(&mut reader)?;
    let layout = match (recipe.seed, recipe.start) {
        (None, _) => Some(recipe.read_layout(&mut reader)?),
        (Some(_), Some(_)) => None,
        (Some(_), None) => return Err(Fault::Invalid("it has a seed but no first click")),
    };
    reader.finish()?;
    Ok((recipe, layout))
}

/// Five bits a character, highest first, with zeros to fill the last.
fn spell(bytes: &[u8]) -> Result<String, crate::Error> {
    let digit_count = (bytes.len() * 8).div_ceil(5);
    let mut text = String::new();
    let length = PREFIX.len() + digit_count;
    text.try_reserve_exact(length).map_err(|_| crate::Error::OutOfMemory { bytes: length })?;
    text.push_str(PREFIX);
    let byte = |index: usize| bytes.get(index).copied().unwrap_or(0);
    for first_bit in (0..digit_count).map(|digit| digit * 5) {
        let window = u16::from_be_bytes([byte(first_bit / 8), byte(first_bit / 8 + 1)]);
        text.push(ALPHABET[usize::from(window >> (11 - first_bit % 8) & 31)].into());
    }
    Ok(text)
}

fn unspell(text: &str) -> Result<Vec<u8>, Error> {
    let mut characters = text.chars().zip(1..).filter(|&(character, _)| !is_filler(character));
    if !PREFIX.chars().all(|c| characters.next().is_some_and(|(at, _)| at.eq_ignore_ascii_case(&c)))
    {
        return Err(Error::NotAnId);
    }
    let (mut bytes, mut window, mut bit_count) = (Vec::new(), 0_u16, 0);
    for (character, place) in characters {
        window = window << 5 | digit(character).ok_or(Error::IdCharacter { character, place })?;
        bit_count += 5;
        if bit_count >= 8 {
            bit_count -= 8;
            memory::push(&mut bytes, (window >> bit_count) as u8)?;
        }
    }
    // The checksum does not cover what is left over.
    if bit_count >= 5 || window & ((1 << bit_count) - 1) != 0 {
        return Err(Error::IdMistyped);
    }
    Ok(bytes)
}

/// What line wrapping, chat programs and editors put into a text: also the soft hyphen, the
/// zero-width space and the byte-order mark.
fn is_filler(character: char) -> bool {
    character.is_whitespace() || matches!(character, '-' | '\u{AD}' | '\u{200B}' | '\u{FEFF}')
}

fn digit(character: char) -> Option<u16> {
    let character = match character.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        other => other,
    };
    ALPHABET.iter().position(|&letter| char::from(letter) == character).map(|digit| digit as u16)
}
