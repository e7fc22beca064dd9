//! Saving and loading. The format is frozen: see `docs/saves.md`.

mod header;
mod restore;
mod v1;

use alloc::vec::Vec;

use self::header::HEADER_LEN;
use crate::game::encoding::Recipe;
use crate::game::encoding::{Fault, Reader, Writer, ensure};
use crate::game::record::{Event, read_entry};
use crate::game::{Error, Game, Summary};
use crate::grid::Limits;

const NEWEST_VERSION: u32 = 3;

impl Game {
    /// The whole game with its [record](Self::record), as bytes that every later release will
    /// [`load`](Self::load). This costs one copy and one checksum of those bytes.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn save(&self, now_ms: u64) -> Result<Vec<u8>, Error> {
        let mut writer = Writer::default();
        writer.bytes(&[0; HEADER_LEN])?;
        self.recipe.write(&mut writer)?;
        if self.save_version() == 3 {
            self.recipe.write_extras(&mut writer)?;
        }
        writer.flags([self.assisted, self.has_switched_marks()])?;
        writer.number(self.record.entry_count())?;
        writer.number(self.clock.wait_ms(now_ms))?;
        writer.bytes(self.record.bytes())?;
        header::seal(&mut writer.0, self.save_version());
        Ok(writer.0)
    }

    /// The oldest version that can hold the game, so that older releases open all that they can.
    fn save_version(&self) -> u32 {
        let needs_v3 =
            self.recipe.has_extras() || self.record.needs_v3() || self.has_switched_marks();
        if needs_v3 { 3 } else { 2 }
    }

    /// Whether the ID says otherwise of question marks than the settings.
    fn has_switched_marks(&self) -> bool {
        self.question_marks_in_id != self.settings().question_marks
    }

    /// The game that was [saved](Self::save) as `bytes`. Its clock goes on from `now_ms` if it was
    /// running, so the time in between does not count. The generator is never run, so this does not
    /// tell whether the save is [genuine](Self::verify_within).
    ///
    /// # Errors
    /// If the bytes are no save, are cut short or damaged, or come from a newer release, or memory
    /// runs out.
    pub fn load(bytes: &[u8], now_ms: u64) -> Result<Self, Error> {
        Self::load_within(bytes, now_ms, Limits::default())
    }

    /// Like [`load`](Self::load), for a stranger's save. The cells and the
    /// [moves](Summary::moves) are checked before a board is made. The game keeps the limit on
    /// steps, for its deal and for judging each guess.
    ///
    /// # Errors
    /// Also if the save is past a limit that the caller has set. The default ones refuse no save.
    pub fn load_within(bytes: &[u8], now_ms: u64, limits: Limits) -> Result<Self, Error> {
        let (recipe, body) = open(bytes, limits.chosen())?;
        limits.chosen().check_size(recipe.settings.size)?;
        limits.check_moves(body.move_count())?;
        let played = match body {
            Body::V1(body) => body.play(recipe),
            Body::Recorded(body) => body.play(recipe),
        };
        let mut game = played.map_err(Fault::in_save)?;
        game.clock.shift(0, now_ms);
        Ok(Self { limits, ..game })
    }
}

impl Summary {
    /// Reads a save's outline. This checks its checksums, and not its moves.
    ///
    /// # Errors
    /// If the bytes are no save, are cut short or damaged, or come from a newer release.
    pub fn of_save(bytes: &[u8]) -> Result<Self, Error> {
        let (recipe, body) = open(bytes, Limits::NONE)?;
        Ok(Self::new(recipe, body.move_count()))
    }
}

/// What follows the recipe.
enum Body<'a> {
    V1(v1::Body<'a>),
    Recorded(RecordedBody<'a>),
}

impl Body<'_> {
    fn move_count(&self) -> u64 {
        match self {
            Self::V1(body) => body.move_count,
            Self::Recorded(body) => body.entry_count,
        }
    }
}

/// Reads all that comes before the moves. It allocates only for holes and givens, which take a
/// bit a cell in the save too.
fn open(bytes: &[u8], limits: Limits) -> Result<(Recipe, Body<'_>), Error> {
    let (version, body) = header::unseal(bytes, NEWEST_VERSION)?;
    let mut reader = Reader(body);
    let mut recipe = Recipe::read(&mut reader).map_err(Fault::in_save)?;
    if version == 3 {
        recipe.read_extras(&mut reader, limits).map_err(Fault::in_save)?;
    }
    let body = match version {
        1 => v1::Body::read(reader, &recipe).map(Body::V1),
        _ => RecordedBody::read(reader, version).map(Body::Recorded),
    };
    Ok((recipe, body.map_err(Fault::in_save)?))
}

/// The body of versions 2 and 3.
struct RecordedBody<'a> {
    version: u32,
    assisted: bool,
    /// Whether the ID says otherwise of question marks than the recipe.
    has_switched_marks: bool,
    entry_count: u64,
    last_wait_ms: u64,
    entries: &'a [u8],
}

impl<'a> RecordedBody<'a> {
    fn read(mut reader: Reader<'a>, version: u32) -> Result<Self, Fault> {
        let [assisted, has_switched_marks] = reader.flags()?;
        if has_switched_marks && version == 2 {
            return Err(Fault::Newer);
        }
        let entry_count = reader.number()?;
        let last_wait_ms = reader.number()?;
        Ok(Self {
            version,
            assisted,
            has_switched_marks,
            entry_count,
            last_wait_ms,
            entries: reader.0,
        })
    }

    /// Does again what each entry says, and demands that the game then records those very bytes.
    /// So no save can hold a board, a clock or a count of clicks that no game reaches.
    fn play(self, recipe: Recipe) -> Result<Game, Fault> {
        const MISCOUNTED: &str = "its entries are miscounted";
        let shape = &recipe.settings.shape();
        let question_marks = recipe.settings.question_marks;
        ensure(recipe.names_a_board() || !self.has_switched_marks, "it has no ID to differ from")?;
        // A board that begins with its mines is made from them, which saves a copy.
        let first =
            (!self.entries.is_empty()).then(|| read_entry(&mut Reader(self.entries), shape));
        let layout = match first.transpose()? {
            Some((0, Event::Mines(mines))) => Some(recipe.checked_layout(mines.bytes)?),
            _ => None,
        };
        let mut game = Game::for_loading(recipe, layout)?;
        while let Some(rest @ [_, ..]) = self.entries.get(game.record.bytes().len()..) {
            ensure(game.record.entry_count() < self.entry_count, MISCOUNTED)?;
            let (wait_ms, event) = read_entry(&mut Reader(rest), shape)?;
            if event.needs_v3() && self.version == 2 {
                return Err(Fault::Newer);
            }
            game.restore(event, wait_ms)?;
            let recorded = &game.record.bytes()[self.entries.len() - rest.len()..];
            let is_same = !recorded.is_empty() && rest.starts_with(recorded);
            ensure(is_same, "an entry is not what the rules record")?;
        }
        ensure(game.record.entry_count() == self.entry_count, MISCOUNTED)?;
        ensure(self.assisted || !game.assisted, "a move is undone but the game is not assisted")?;
        game.clock.shift(self.last_wait_ms, 0);
        ensure(game.clock.wait_ms(0) == self.last_wait_ms, "time passes while it stands")?;
        game.assisted = self.assisted;
        game.set_question_marks(question_marks);
        game.question_marks_in_id = question_marks != self.has_switched_marks;
        ensure(game.save_version() == self.version, "its version is higher than it needs")?;
        Ok(game)
    }
}
