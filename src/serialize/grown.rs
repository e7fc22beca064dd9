//! Forms that have gained fields since they were frozen.
//!
//! A format without field names, such as postcard, cannot tell where a struct ends. There a *mark*,
//! the top bit of one of the frozen fields says that the new ones follow.

use core::fmt;
use core::marker::PhantomData;

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

/// The mark in a count of cells, none of which is this high.
pub(super) const MORE: u32 = 1 << 31;

/// [`Grown::take_mark`] for a count of cells.
pub(super) fn take_more(count: &mut u32) -> bool {
    core::mem::replace(count, *count & !MORE) & MORE != 0
}

/// A form whose new fields come last, and have defaults.
pub(super) trait Grown<'de>: Deserialize<'de> {
    const NAME: &'static str;
    const FIELDS: &'static [&'static str];
    const FROZEN_FIELDS: usize;

    /// Clears the mark, and tells whether it was set.
    fn take_mark(&mut self) -> bool;

    fn read_new_fields<A: SeqAccess<'de>>(&mut self, fields: A) -> Result<(), A::Error>;

    fn read<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let is_binary = !deserializer.is_human_readable();
        let visitor = FormVisitor::<Self>(PhantomData);
        let mut form = deserializer.deserialize_struct(Self::NAME, Self::FIELDS, visitor)?;
        if is_binary {
            form.take_mark();
        }
        Ok(form)
    }
}

struct FormVisitor<T>(PhantomData<T>);

impl<'de, T: Grown<'de>> Visitor<'de> for FormVisitor<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "struct {}", T::NAME)
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<T, A::Error> {
        T::deserialize(MapAccessDeserializer::new(fields))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<T, A::Error> {
        let frozen = First { fields: &mut fields, count: T::FROZEN_FIELDS };
        let mut form = T::deserialize(SeqAccessDeserializer::new(frozen))?;
        if form.take_mark() {
            form.read_new_fields(fields)?;
        }
        Ok(form)
    }
}

/// The first `count` of some fields.
struct First<A> {
    fields: A,
    count: usize,
}

impl<'de, A: SeqAccess<'de>> SeqAccess<'de> for First<A> {
    type Error = A::Error;

    fn next_element_seed<T: DeserializeSeed<'de>>(
        &mut self,
        seed: T,
    ) -> Result<Option<T::Value>, A::Error> {
        let Some(left) = self.count.checked_sub(1) else { return Ok(None) };
        self.count = left;
        self.fields.next_element_seed(seed)
    }
}
