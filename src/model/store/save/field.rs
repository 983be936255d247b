//! A JSON value that is read on its own, so that damage to it does not cost its neighbours.

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::RawValue;

#[derive(Default)]
pub enum JsonField<T> {
    Valid(T),
    /// The value is null, or its key is missing.
    #[default]
    Absent,
    /// The value is JSON, but not a `T`.
    Invalid,
}

impl<T> JsonField<T> {
    pub fn valid(self) -> Option<T> {
        if let JsonField::Valid(value) = self { Some(value) } else { None }
    }

    pub fn is_absent(&self) -> bool {
        matches!(self, JsonField::Absent)
    }

    /// A value that `parse` refuses is invalid.
    pub fn and_then<U>(self, parse: impl FnOnce(T) -> Option<U>) -> JsonField<U> {
        match self {
            JsonField::Valid(value) => parse(value).map_or(JsonField::Invalid, JsonField::Valid),
            JsonField::Absent => JsonField::Absent,
            JsonField::Invalid => JsonField::Invalid,
        }
    }
}

impl<T> JsonField<Vec<T>> {
    pub fn or_empty(self) -> JsonField<Vec<T>> {
        if self.is_absent() { JsonField::Valid(Vec::new()) } else { self }
    }
}

impl<T> From<Option<T>> for JsonField<T> {
    fn from(value: Option<T>) -> JsonField<T> {
        value.map_or(JsonField::Absent, JsonField::Valid)
    }
}

impl<T: Serialize> Serialize for JsonField<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            JsonField::Valid(value) => value.serialize(serializer),
            JsonField::Absent | JsonField::Invalid => serializer.serialize_none(),
        }
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for JsonField<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<JsonField<T>, D::Error> {
        let json = <&RawValue>::deserialize(deserializer)?.get();
        Ok(serde_json::from_str::<Option<T>>(json).map_or(JsonField::Invalid, JsonField::from))
    }
}
