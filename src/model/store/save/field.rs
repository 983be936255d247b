//! A JSON value that is read on its own, so that damage to it does not cost its neighbours.

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::RawValue;

#[derive(Default)]
pub enum Field<T> {
    Valid(T),
    /// The value is null, or its key is missing.
    #[default]
    Absent,
    /// The value is JSON, but not a `T`.
    Invalid,
}

impl<T> Field<T> {
    pub fn valid(self) -> Option<T> {
        if let Field::Valid(value) = self { Some(value) } else { None }
    }

    pub fn is_absent(&self) -> bool {
        matches!(self, Field::Absent)
    }

    /// A value that `parse` refuses is invalid.
    pub fn and_then<U>(self, parse: impl FnOnce(T) -> Option<U>) -> Field<U> {
        match self {
            Field::Valid(value) => parse(value).map_or(Field::Invalid, Field::Valid),
            Field::Absent => Field::Absent,
            Field::Invalid => Field::Invalid,
        }
    }
}

impl<T> From<Option<T>> for Field<T> {
    fn from(value: Option<T>) -> Field<T> {
        value.map_or(Field::Absent, Field::Valid)
    }
}

impl<T: Serialize> Serialize for Field<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Field::Valid(value) => value.serialize(serializer),
            Field::Absent | Field::Invalid => serializer.serialize_none(),
        }
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Field<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Field<T>, D::Error> {
        let json = <&RawValue>::deserialize(deserializer)?.get();
        Ok(serde_json::from_str::<Option<T>>(json).map_or(Field::Invalid, Field::from))
    }
}
