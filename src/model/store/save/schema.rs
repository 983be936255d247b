//! The JSON of a save, field by field. docs/formats.md says what each field means.

use serde::{Deserialize, Serialize};

use super::field::JsonField;
use crate::rules::{Rules, Side};

pub type List<T> = JsonField<Vec<JsonField<T>>>;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SaveJson {
    pub app: JsonField<String>,
    pub version: JsonField<u32>,
    pub language: JsonField<String>,
    pub kalah_seeds: JsonField<u8>,
    pub settings: JsonField<SettingsJson>,
    pub game: JsonField<GameJson>,
    pub set_aside: List<GameJson>,
    pub tally: List<TallyRowJson>,
    pub solved: List<String>,
    pub games: List<GameJson>,
    /// An export carries the texts that could not be read, for whoever would mend them.
    #[serde(skip_deserializing, skip_serializing_if = "Vec::is_empty")]
    pub damaged: Vec<String>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SettingsJson {
    pub speed: JsonField<String>,
    pub previews: JsonField<bool>,
    pub sounds: JsonField<bool>,
    pub vibration: JsonField<bool>,
    pub face_to_face: JsonField<bool>,
    pub confirm: JsonField<bool>,
    pub numbers_only: JsonField<bool>,
    pub brief: JsonField<bool>,
}

/// A game is stored as moves rather than as a position, so the rules check whatever is read back.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct GameJson {
    /// Only a game that is stored under its own key has a version.
    #[serde(skip_serializing_if = "JsonField::is_absent")]
    pub version: JsonField<u32>,
    pub rules: JsonField<Rules>,
    pub opponent: JsonField<String>,
    pub person: JsonField<Side>,
    pub helped: JsonField<bool>,
    pub counted: JsonField<bool>,
    pub start: JsonField<String>,
    pub moves: JsonField<String>,
    pub undone: JsonField<String>,
    pub begun: JsonField<u32>,
    pub south: JsonField<String>,
    pub north: JsonField<String>,
    #[serde(skip_serializing_if = "JsonField::is_absent")]
    pub record: JsonField<String>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct TallyRowJson {
    pub rules: JsonField<Rules>,
    pub opponent: JsonField<String>,
    pub wins: JsonField<u32>,
    pub helped_wins: JsonField<u32>,
    pub losses: JsonField<u32>,
    pub helped_losses: JsonField<u32>,
    pub draws: JsonField<u32>,
}
