//! Reading a save, a backup or a kept game, and reporting what was damaged.

use std::rc::Rc;

use super::field::JsonField;
use super::schema::{GameJson, SaveJson};
use super::section::SectionReader;
use super::{APP, KEPT_VERSION, VERSION};
use crate::model::game::{Round, Standing, Starter};
use crate::model::store::Profile;
use crate::record::looks_like_a_record;

/// A backup may have this many bytes. The page could not build a larger one in its memory.
pub const FILE_LIMIT: usize = 500_000_000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Restored {
    /// The profile has a first visit's values in place of what could not be read.
    pub profile: Profile,
    /// These are the texts of a backup's other games, for [`read_game`].
    pub games: Vec<Rc<str>>,
    /// These are the standings of deleted games, by serial.
    pub deleted: Vec<(u64, Standing)>,
    /// Before version 4 a game had no id, and is given one that follows from its date and its moves.
    pub has_ids: bool,
    pub damage: Option<Damage>,
}

pub struct RestoredGame {
    /// The round is what could be read, up to its first bad move.
    pub round: Round,
    pub is_damaged: bool,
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
    /// The file holds game records, which are imported elsewhere.
    Record,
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
        Err(_) if looks_like_a_record(text) => return Err(FileError::Record),
        Ok(_) | Err(_) => return Err(FileError::Foreign),
    };
    let restored = restore(save).map_err(|Newer| FileError::Newer)?;
    if restored.damage.is_some() && restored.profile.is_blank() && restored.games.is_empty() {
        return Err(FileError::Ruined);
    }
    Ok(restored)
}

/// Returns `None` if nothing of the game can be read, or if it comes from a newer version.
pub fn read_game(text: &str) -> Option<RestoredGame> {
    let mut reader = SectionReader::default();
    let round = reader.round(game_json(text)?)?;
    Some(RestoredGame { round, is_damaged: reader.found_damage() })
}

pub(super) fn game_json(text: &str) -> Option<GameJson> {
    let json: GameJson = serde_json::from_str(text).ok()?;
    let is_newer = matches!(json.version, JsonField::Valid(version) if version > KEPT_VERSION);
    (!is_newer).then_some(json)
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

    profile.tally = reader.tally(save.tally, save.recent_tally, save.pairs);
    let deleted = reader.deleted(save.deleted);
    end_section(&mut reader, SavePart::Results);

    // Versions 1 and 2 had neither lessons nor puzzles.
    if !matches!(version, Some(1 | 2)) {
        profile.progress.solved = reader.solved(save.solved);
        profile.progress.journal = reader.journal(save.journal);
        end_section(&mut reader, SavePart::Progress);
    }

    profile.language = reader.language(save.language);
    profile.kalah_seeds = reader.kalah_seeds(save.kalah_seeds);
    profile.settings = reader.settings(save.settings);
    let starter = save.starter.and_then(|it| Starter::from_code(&it));
    profile.starter = reader.optional(starter).unwrap_or_default();
    profile.names = reader.optional(save.names).unwrap_or_default();
    // Before version 4, the invitation went with the first game or exercise.
    profile.invites_to_learn = save.invites_to_learn.valid().unwrap_or(profile.is_blank());
    profile.knows_of_eviction = save.knows_of_eviction.valid().unwrap_or_default();
    end_section(&mut reader, SavePart::Settings);

    // Version 1 had no archive.
    let games = if version == Some(1) { Vec::new() } else { reader.archive(save.games) };
    end_section(&mut reader, SavePart::Archive);

    let is_whole = version >= Some(1) && damaged.is_empty();
    let (has_ids, damage) = (version >= Some(4), (!is_whole).then_some(Damage(damaged)));
    Ok(Restored { profile, games, deleted, has_ids, damage })
}
