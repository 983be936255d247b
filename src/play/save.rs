//! The stored form of a profile, described in docs/formats.md.
//!
//! These types are the format. Renaming or removing a field takes a new [`VERSION`] and a migration.

use serde::{Deserialize, Serialize};

use super::{Language, Opponent, Profile, Record, Round, Seating, Settings, Speed, Tally, Wins};
use crate::rules::{Game, KalahSeeds, Rules, Side, letters};

pub const VERSION: u32 = 1;

/// All that every version has in common. Read it first.
#[derive(Deserialize)]
pub struct Header {
    pub version: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Saved {
    version: u32,
    language: Option<String>,
    kalah_seeds: u8,
    settings: Option<SavedSettings>,
    game: SavedRound,
    set_aside: Vec<SavedRound>,
    tally: Vec<SavedRecord>,
}

#[derive(Serialize, Deserialize)]
struct SavedSettings {
    speed: Option<String>,
    previews: bool,
    sounds: bool,
    vibration: bool,
    face_to_face: bool,
    #[serde(default)]
    confirm: bool,
    #[serde(default)]
    numbers_only: bool,
    #[serde(default)]
    brief: bool,
}

/// Moves rather than a position: whatever is read back has been checked by the rules.
#[derive(Serialize, Deserialize)]
struct SavedRound {
    rules: String,
    start: String,
    moves: String,
    undone: String,
    opponent: String,
    person: String,
    helped: bool,
    counted: bool,
}

#[derive(Serialize, Deserialize)]
struct SavedRecord {
    rules: String,
    opponent: String,
    wins: u32,
    helped_wins: u32,
    losses: u32,
    helped_losses: u32,
    draws: u32,
}

impl Saved {
    pub fn new(profile: &Profile) -> Saved {
        Saved {
            version: VERSION,
            language: profile.language.map(|language| language.code().into()),
            kalah_seeds: profile.kalah_seeds.per_pit(),
            settings: Some(SavedSettings::new(profile.settings)),
            game: SavedRound::new(&profile.round),
            set_aside: profile.set_aside.iter().map(SavedRound::new).collect(),
            tally: profile.tally.records.iter().map(SavedRecord::new).collect(),
        }
    }

    /// `None` if anything in it is damaged.
    pub fn restore(&self) -> Option<Profile> {
        let records = self.tally.iter().map(SavedRecord::restore).collect::<Option<_>>()?;
        (self.version == VERSION).then_some(Profile {
            language: self.language.as_deref().and_then(Language::from_tag),
            kalah_seeds: KalahSeeds::new(self.kalah_seeds)?,
            settings: self.settings.as_ref().map(SavedSettings::restore).unwrap_or_default(),
            round: self.game.restore()?,
            set_aside: self.set_aside.iter().map(SavedRound::restore).collect::<Option<_>>()?,
            tally: Tally { records },
        })
    }
}

impl SavedSettings {
    fn new(settings: Settings) -> SavedSettings {
        SavedSettings {
            speed: settings.speed.map(|speed| speed.code().into()),
            previews: settings.previews,
            sounds: settings.sounds,
            vibration: settings.vibration,
            face_to_face: settings.face_to_face,
            confirm: settings.confirm,
            numbers_only: settings.numbers_only,
            brief: settings.brief,
        }
    }

    fn restore(&self) -> Settings {
        Settings {
            speed: self.speed.as_deref().and_then(Speed::from_code),
            previews: self.previews,
            sounds: self.sounds,
            vibration: self.vibration,
            face_to_face: self.face_to_face,
            confirm: self.confirm,
            numbers_only: self.numbers_only,
            brief: self.brief,
        }
    }
}

impl SavedRound {
    fn new(round: &Round) -> SavedRound {
        SavedRound {
            rules: round.rules().code().into(),
            start: round.game.start().to_string(),
            moves: letters(round.game.moves()),
            undone: round.undone.iter().rev().map(|pit| pit.letter()).collect(),
            opponent: round.seating.opponent().code(),
            person: round.seating.near_side().code().into(),
            helped: round.helped,
            counted: round.counted,
        }
    }

    fn restore(&self) -> Option<Round> {
        let rules = Rules::from_code(&self.rules)?;
        let mut game = Game::from_notation(rules, Some(&self.start), &self.moves).ok()?;
        let played = game.moves().len();
        game.play_letters(&self.undone).ok()?;
        let undone = (played..game.moves().len()).filter_map(|_| game.undo()).collect();
        let seating =
            Seating::new(Opponent::from_code(&self.opponent)?, Side::from_code(&self.person)?);
        Some(Round { game, seating, undone, helped: self.helped, counted: self.counted })
    }
}

impl SavedRecord {
    fn new(record: &Record) -> SavedRecord {
        SavedRecord {
            rules: record.rules.code().into(),
            opponent: record.opponent.code(),
            wins: record.near.all,
            helped_wins: record.near.helped,
            losses: record.far.all,
            helped_losses: record.far.helped,
            draws: record.draws,
        }
    }

    fn restore(&self) -> Option<Record> {
        Some(Record {
            rules: Rules::from_code(&self.rules)?,
            opponent: Opponent::from_code(&self.opponent)?,
            near: Wins { all: self.wins, helped: self.helped_wins },
            far: Wins { all: self.losses, helped: self.helped_losses },
            draws: self.draws,
        })
    }
}
