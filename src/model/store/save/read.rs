//! Reading a save, a backup or a kept game, and reporting what was damaged.

use super::field::JsonField;
use super::schema::{GameJson, SaveJson};
use super::section::SectionReader;
use super::{APP, KEPT_VERSION, VERSION};
use crate::model::game::KeptGame;
use crate::model::store::Profile;

/// A backup may have this many bytes, which is several times what a browser lets the app store.
pub const FILE_LIMIT: usize = 16_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Restored {
    /// The profile has a first visit's values in place of what could not be read.
    pub profile: Profile,
    pub damage: Option<Damage>,
}

/// The parts that could not be read whole. There may be none, if the damage fell between them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Damage(pub Vec<SavePart>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SavePart {
    Game,
    SetAside,
    Results,
    /// The lessons and puzzles that are solved.
    Progress,
    Settings,
    Archive,
}

/// The save was written by a newer version of the app.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Newer;

/// Why a file cannot be imported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileError {
    Unreadable,
    Empty,
    TooLarge,
    Foreign,
    Newer,
    /// The file is an export, but no game, result or progress can be read from it.
    Ruined,
}

/// A text that is not JSON counts as damaged in every part.
pub fn read(text: &str) -> Result<Restored, Newer> {
    restore(serde_json::from_str(text).unwrap_or_default())
}

pub fn read_file(text: &str) -> Result<Restored, FileError> {
    if text.len() > FILE_LIMIT {
        return Err(FileError::TooLarge);
    } else if text.trim_ascii().is_empty() {
        return Err(FileError::Empty);
    }
    let save = match serde_json::from_str::<SaveJson>(text) {
        Ok(save) if matches!(&save.app, JsonField::Valid(app) if app == APP) => save,
        // An export that was cut short must not be called another program's file.
        Err(_) if text.contains(&format!("\"{APP}\"")) => return Err(FileError::Ruined),
        Ok(_) | Err(_) => return Err(FileError::Foreign),
    };
    let restored = restore(save).map_err(|Newer| FileError::Newer)?;
    if restored.damage.is_some() && restored.profile.is_blank() {
        return Err(FileError::Ruined);
    }
    Ok(restored)
}

/// Returns `None` if the game is damaged, or comes from a newer version.
pub fn read_kept(text: &str) -> Option<KeptGame> {
    let json: GameJson = serde_json::from_str(text).ok()?;
    if matches!(json.version, JsonField::Valid(version) if version > KEPT_VERSION) {
        return None;
    }
    let mut reader = SectionReader::default();
    reader.kept(json).filter(|_| !reader.found_damage())
}

fn restore(save: SaveJson) -> Result<Restored, Newer> {
    let version = save.version.valid();
    if version > Some(VERSION) {
        return Err(Newer);
    }
    let (mut profile, mut reader, mut damaged) =
        (Profile::default(), SectionReader::default(), Vec::new());
    let mut end_section = |reader: &mut SectionReader, part| {
        damaged.extend(std::mem::take(reader).found_damage().then_some(part));
    };

    profile.round = reader.current_game(save.game).unwrap_or(profile.round);
    end_section(&mut reader, SavePart::Game);

    profile.set_aside = reader.set_aside(save.set_aside);
    end_section(&mut reader, SavePart::SetAside);

    profile.tally = reader.tally(save.tally);
    end_section(&mut reader, SavePart::Results);

    // Versions 1 and 2 had neither lessons nor puzzles.
    if !matches!(version, Some(1 | 2)) {
        profile.progress.solved = reader.solved(save.solved);
        end_section(&mut reader, SavePart::Progress);
    }

    profile.language = reader.language(save.language);
    profile.kalah_seeds = reader.kalah_seeds(save.kalah_seeds);
    profile.settings = reader.settings(save.settings);
    end_section(&mut reader, SavePart::Settings);

    if version == Some(1) {
        // Version 1 had no archive, so its finished game has yet to be filed.
        profile.file_if_over();
    } else {
        profile.unfiled = reader.archive(save.games);
        end_section(&mut reader, SavePart::Archive);
    }

    let is_whole = version >= Some(1) && damaged.is_empty();
    Ok(Restored { profile, damage: (!is_whole).then_some(Damage(damaged)) })
}
