//! The `serde` feature. Each type travels as a plain *form*, and comes back through the checks of
//! its constructor. The forms are frozen: see `docs/languages.md`.

/// Implements both traits for a type, by a conversion to its form and a fallible one back.
macro_rules! via {
    ($type:ty as $form:ty, $to_form:expr, $from_form:expr) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let to_form: fn(&Self) -> $form = $to_form;
                serde::Serialize::serialize(&to_form(self), serializer)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let from_form: fn($form) -> Result<Self, $crate::serialize::Refusal> = $from_form;
                from_form(<$form as serde::Deserialize>::deserialize(deserializer)?)
                    .map_err(serde::de::Error::custom)
            }
        }
    };
}

/// Implements both traits for types whose every value is valid, by their `serde(remote)` twins.
macro_rules! mirrored {
    ($($type:ty as $twin:ty),+) => {$(
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                <$twin>::serialize(self, serializer)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                <$twin>::deserialize(deserializer)
            }
        }
    )+};
}

mod boards;
mod games;
mod grown;
mod hints;
mod values;

type Refusal = alloc::boxed::Box<dyn core::error::Error>;
