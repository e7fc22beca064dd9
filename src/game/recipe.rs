//! Where a game's board comes from, and the bytes that say so in a save and in an ID.

use super::Settings;
use super::encoding::{Fault, Reader, Writer, ensure, index_of, pack_flags, pos_at};
use crate::generate::Version;
use crate::grid::{Error, Pos, Size};
use crate::layout::{DynLayout, FirstClick};

/// A rule's code is its place here.
const FIRST_CLICKS: [FirstClick; 3] = [FirstClick::Any, FirstClick::Safe, FirstClick::Opening];

#[derive(Clone, Debug)]
pub(super) struct Recipe {
    pub(super) settings: Settings,
    /// `None` for an imported layout.
    pub(super) seed: Option<u64>,
    pub(super) start: Option<Pos>,
}

impl Recipe {
    /// Nothing protects the first click of an imported layout.
    pub(super) fn imported(size: Size, mine_count: u32, start: Option<Pos>) -> Self {
        let settings = Settings { first_click: FirstClick::Any, ..Settings::new(size, mine_count) };
        Self { settings, seed: None, start }
    }

    pub(super) fn write(&self, writer: &mut Writer) -> Result<(), Error> {
        let Self { settings, seed, start } = self;
        writer.number(pack_flags([
            seed.is_some(),
            start.is_some(),
            settings.question_marks,
            settings.no_guess,
            settings.bbbv.is_some(),
        ]))?;
        writer.number(settings.size.width())?;
        writer.number(settings.size.height())?;
        writer.number(settings.mine_count)?;
        if let Some(seed) = *seed {
            let rule = FIRST_CLICKS.iter().take_while(|&&rule| rule != settings.first_click);
            writer
                .number(u64::from(settings.generator_version.number()) * 4 + rule.count() as u64)?;
            writer.number(seed)?;
        }
        if let Some(range) = &settings.bbbv {
            writer.number(*range.start())?;
            writer.number(*range.end())?;
        }
        start.map_or(Ok(()), |start| writer.number(index_of(settings.size, start)))
    }

    pub(super) fn read(reader: &mut Reader<'_>) -> Result<Self, Fault> {
        let [seeded, has_start, question_marks, no_guess, ranged] = reader.flags()?;
        ensure(seeded || !(no_guess || ranged), "an imported layout has settings for dealing")?;
        let size = Size::new(reader.number()?, reader.number()?)?;
        let mut recipe = Self::imported(size, size.check_mine_count(reader.number()?)?, None);
        let settings = &mut recipe.settings;
        (settings.question_marks, settings.no_guess) = (question_marks, no_guess);
        if seeded {
            let dealer: u32 = reader.number()?;
            ensure(dealer / 4 != 0, "its generator's version is 0")?;
            settings.generator_version = Version::from_number(dealer / 4).ok_or(Fault::Newer)?;
            settings.first_click = *FIRST_CLICKS.get(dealer as usize % 4).ok_or(Fault::Newer)?;
            let opening = settings.first_click == FirstClick::Opening;
            ensure(opening || !no_guess, "it is no-guess without an opening")?;
            recipe.seed = Some(reader.number()?);
        }
        if ranged {
            let range = reader.number()?..=reader.number()?;
            ensure(!range.is_empty(), "its 3BV range is empty")?;
            settings.bbbv = Some(range);
        }
        if has_start {
            recipe.start = Some(pos_at(size, reader.number()?)?);
        }
        Ok(recipe)
    }

    pub(super) fn read_layout(&self, reader: &mut Reader<'_>) -> Result<DynLayout, Fault> {
        reader.layout(self.settings.size, self.settings.mine_count)
    }
}
