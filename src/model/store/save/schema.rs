//! The JSON of a save, field by field. docs/formats.md says what each field means.

use serde::{Deserialize, Serialize};

use super::field::Field;
use crate::rules::{Rules, Side};

pub type List<T> = Field<Vec<Field<T>>>;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SaveJson {
    pub app: Field<String>,
    pub version: Field<u32>,
    pub language: Field<String>,
    pub kalah_seeds: Field<u8>,
    pub settings: Field<SettingsJson>,
    pub game: Field<GameJson>,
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
    pub speed: Field<String>,
    pub previews: Field<bool>,
    pub sounds: Field<bool>,
    pub vibration: Field<bool>,
    pub face_to_face: Field<bool>,
    pub confirm: Field<bool>,
    pub numbers_only: Field<bool>,
    pub brief: Field<bool>,
}

/// A game is stored as moves rather than as a position, so the rules check whatever is read back.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct GameJson {
    /// Only a game that is stored under its own key has a version.
    #[serde(skip_serializing_if = "Field::is_absent")]
    pub version: Field<u32>,
    pub rules: Field<Rules>,
    pub opponent: Field<String>,
    pub person: Field<Side>,
    pub helped: Field<bool>,
    pub counted: Field<bool>,
    pub start: Field<String>,
    pub moves: Field<String>,
    pub undone: Field<String>,
    pub begun: Field<u32>,
    pub south: Field<String>,
    pub north: Field<String>,
    #[serde(skip_serializing_if = "Field::is_absent")]
    pub record: Field<String>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct TallyRowJson {
    pub rules: Field<Rules>,
    pub opponent: Field<String>,
    pub wins: Field<u32>,
    pub helped_wins: Field<u32>,
    pub losses: Field<u32>,
    pub helped_losses: Field<u32>,
    pub draws: Field<u32>,
}
