//! Writing a profile, or one kept game, as JSON.

use serde::Serialize;

use super::field::JsonField::{self, Absent, Valid};
use super::schema::{GameJson, List, SaveJson, SettingsJson, TallyRowJson};
use super::{APP, KEPT_VERSION, VERSION};
use crate::model::game::{KeptGame, Round, TallyRow};
use crate::model::store::{Profile, Settings};
use crate::rules::letters;

pub fn write(profile: &Profile) -> String {
    export(profile, &[], &[])
}

/// An export is a save that also carries the `archive` and the `damaged` texts.
pub fn export(profile: &Profile, archive: &[KeptGame], damaged: &[String]) -> String {
    to_json(&SaveJson {
        app: Valid(APP.into()),
        version: Valid(VERSION),
        language: profile.language.map(|language| language.code().into()).into(),
        kalah_seeds: Valid(profile.kalah_seeds.per_pit()),
        settings: Valid(settings(profile.settings)),
        game: Valid(round(&profile.round)),
        set_aside: list(profile.set_aside.iter().map(round)),
        tally: list(profile.tally.rows.iter().map(tally_row)),
        solved: list(profile.progress.solved.iter().cloned()),
        games: list(archive.iter().chain(&profile.unfiled).map(kept)),
        damaged: damaged.to_vec(),
    })
}

pub fn write_kept(game: &KeptGame) -> String {
    to_json(&GameJson { version: Valid(KEPT_VERSION), ..kept(game) })
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a save holds only strings, numbers and lists")
}

fn list<T>(items: impl Iterator<Item = T>) -> List<T> {
    Valid(items.map(Valid).collect())
}

fn settings(settings: Settings) -> SettingsJson {
    SettingsJson {
        speed: settings.speed.map(|speed| speed.code().into()).into(),
        previews: Valid(settings.previews),
        sounds: Valid(settings.sounds),
        vibration: Valid(settings.vibration),
        face_to_face: Valid(settings.face_to_face),
        confirm: Valid(settings.confirm),
        numbers_only: Valid(settings.numbers_only),
        brief: Valid(settings.brief),
    }
}

fn kept(kept: &KeptGame) -> GameJson {
    GameJson {
        record: JsonField::from(kept.record.as_deref().map(String::from)),
        ..round(&kept.round)
    }
}

fn round(round: &Round) -> GameJson {
    let [south, north] = round.names.clone().map(Valid);
    GameJson {
        version: Absent,
        rules: Valid(round.rules()),
        opponent: Valid(round.seating.opponent().code()),
        person: Valid(round.seating.near_side()),
        helped: Valid(round.helped),
        counted: Valid(round.counted),
        start: Valid(round.game.start().to_string()),
        moves: Valid(letters(round.game.moves())),
        undone: Valid(round.undone.iter().rev().map(|pit| pit.letter()).collect()),
        begun: Valid(round.begun.0),
        south,
        north,
        record: Absent,
    }
}

fn tally_row(row: &TallyRow) -> TallyRowJson {
    TallyRowJson {
        rules: Valid(row.rules),
        opponent: Valid(row.opponent.code()),
        wins: Valid(row.near.all),
        helped_wins: Valid(row.near.helped),
        losses: Valid(row.far.all),
        helped_losses: Valid(row.far.helped),
        draws: Valid(row.draws),
    }
}
