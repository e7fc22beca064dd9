//! Settings, scores and whole games.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use data_encoding::BASE64;
use serde::de::SeqAccess;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use super::grown::{Grown, MORE, take_more};
use crate::board::Move;
use crate::game::{Game, Guesses, Scores, Settings, TimedMove};
use crate::generate::{Difficulty, Version};
use crate::grid::{Shape, Size};
use crate::layout::FirstClick;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SettingsForm {
    size: Size,
    mine_count: u32,
    #[serde(default)]
    first_click: FirstClick,
    #[serde(default)]
    question_marks: bool,
    #[serde(default)]
    no_guess: bool,
    bbbv: Option<RangeInclusive<u32>>,
    #[serde(default)]
    generator_version: Version,
    difficulty: Option<Difficulty>,
    #[serde(default)]
    guesses: Guesses,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    lives: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    shape: Option<Shape>,
}

impl<'de> Grown<'de> for SettingsForm {
    const NAME: &'static str = "SettingsForm";
    const FIELDS: &'static [&'static str] = &[
        "size",
        "mine_count",
        "first_click",
        "question_marks",
        "no_guess",
        "bbbv",
        "generator_version",
        "difficulty",
        "guesses",
        "lives",
        "shape",
    ];
    const FROZEN_FIELDS: usize = 9;

    fn take_mark(&mut self) -> bool {
        take_more(&mut self.mine_count)
    }

    fn read_new_fields<A: SeqAccess<'de>>(&mut self, mut fields: A) -> Result<(), A::Error> {
        self.lives = fields.next_element()?.flatten();
        self.shape = fields.next_element()?.flatten();
        Ok(())
    }
}

impl Serialize for Settings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let has_more = self.lives != 1 || self.shape.is_some();
        let mark = if has_more && !serializer.is_human_readable() { MORE } else { 0 };
        let form = SettingsForm {
            size: self.size,
            mine_count: self.mine_count | mark,
            first_click: self.first_click,
            question_marks: self.question_marks,
            no_guess: self.no_guess,
            bbbv: self.bbbv.clone(),
            generator_version: self.generator_version,
            difficulty: self.difficulty,
            guesses: self.guesses,
            lives: has_more.then_some(self.lives),
            shape: has_more.then(|| self.shape()),
        };
        form.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Settings {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let form = SettingsForm::read(deserializer)?;
        let mut settings = Self {
            size: form.size,
            mine_count: form.mine_count,
            first_click: form.first_click,
            question_marks: form.question_marks,
            no_guess: form.no_guess,
            bbbv: form.bbbv,
            generator_version: form.generator_version,
            difficulty: form.difficulty,
            guesses: form.guesses,
            lives: form.lives.unwrap_or(1),
            shape: form.shape,
        };
        settings.check().map_err(de::Error::custom)?;
        settings.shape.take_if(|shape| shape.is_plain());
        Ok(settings)
    }
}

#[derive(Serialize, Deserialize)]
struct ScoresForm {
    time_ms: u64,
    clicks: u64,
    bbbv: u32,
    solved_bbbv: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    hits: Option<u32>,
}

impl<'de> Grown<'de> for ScoresForm {
    const NAME: &'static str = "ScoresForm";
    const FIELDS: &'static [&'static str] = &["time_ms", "clicks", "bbbv", "solved_bbbv", "hits"];
    const FROZEN_FIELDS: usize = 4;

    fn take_mark(&mut self) -> bool {
        take_more(&mut self.bbbv)
    }

    fn read_new_fields<A: SeqAccess<'de>>(&mut self, mut fields: A) -> Result<(), A::Error> {
        self.hits = fields.next_element()?.flatten();
        Ok(())
    }
}

impl Serialize for Scores {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let &Self { time_ms, clicks, bbbv, solved_bbbv, hits } = self;
        let mark = if hits > 0 && !serializer.is_human_readable() { MORE } else { 0 };
        let hits = (hits > 0).then_some(hits);
        ScoresForm { time_ms, clicks, bbbv: bbbv | mark, solved_bbbv, hits }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Scores {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let ScoresForm { time_ms, clicks, bbbv, solved_bbbv, hits } =
            ScoresForm::read(deserializer)?;
        if bbbv != 0 && solved_bbbv > bbbv {
            return Err(de::Error::custom("more 3BV is solved than there is"));
        }
        Ok(Self { time_ms, clicks, bbbv, solved_bbbv, hits: hits.unwrap_or(0) })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "TimedMove")]
struct TimedMoveForm {
    action: Move,
    time_ms: u64,
}

mirrored!(TimedMove as TimedMoveForm);

// No time is known here. A game ignores a time that lies before the previous one, so saving at the
// earliest time keeps its clock as of its last call, and loading at the latest holds it until the
// next.

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let save = self.save(0).map_err(ser::Error::custom)?;
        if serializer.is_human_readable() {
            BASE64.encode(&save).serialize(serializer)
        } else {
            save.serialize(serializer)
        }
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let save = if deserializer.is_human_readable() {
            BASE64
                .decode(String::deserialize(deserializer)?.as_bytes())
                .map_err(de::Error::custom)?
        } else {
            Vec::deserialize(deserializer)?
        };
        Self::load(&save, u64::MAX).map_err(de::Error::custom)
    }
}
