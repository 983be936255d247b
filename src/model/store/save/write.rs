//! Writing a profile, or one kept game, as JSON.

use std::rc::Rc;

use serde::Serialize;

use super::field::JsonField::{Absent, Valid};
use super::schema::{GameJson, List, SaveJson, SettingsJson, ShareJson, TallyRowJson};
use super::{APP, KEPT_VERSION, VERSION};
use crate::model::game::{CountRow, Counted, Round, Share};
use crate::model::store::{Profile, Settings};
use crate::rules::letters;

pub fn write(profile: &Profile) -> String {
    export(profile, [], [])
}

/// An export is a save that also carries the `archive` and the `damaged` texts.
pub fn export<'a>(
    profile: &Profile,
    archive: impl IntoIterator<Item = &'a str>,
    damaged: impl IntoIterator<Item = Rc<str>>,
) -> String {
    to_json(&SaveJson {
        app: Valid(APP.into()),
        version: Valid(VERSION),
        language: profile.language.map(|language| language.code().into()).into(),
        kalah_seeds: Valid(profile.kalah_seeds.per_pit()),
        starter: Valid(profile.starter.code().into()),
        settings: Valid(settings(profile.settings)),
        game: Valid(round(&profile.round)),
        set_aside: list(profile.set_aside.iter().map(round)),
        tally: list(profile.tally.total.0.iter().map(tally_row)),
        shares: list(profile.tally.shares.iter().map(share)),
        device: profile.tally.device.clone().into(),
        solved: list(profile.progress.solved.iter().cloned()),
        knows_of_eviction: Valid(profile.knows_of_eviction),
        invites_to_learn: Valid(profile.invites_to_learn),
        games: Valid(archive.into_iter().flat_map(serde_json::from_str).collect()),
        damaged: damaged.into_iter().collect(),
    })
}

pub fn write_game(game: &Round) -> String {
    to_json(&GameJson { version: Valid(KEPT_VERSION), ..round(game) })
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

fn round(round: &Round) -> GameJson {
    let [south, north] = round.names.clone().map(Valid);
    let result = if let Counted::As(result) = round.counted { Some(result) } else { None };
    GameJson {
        version: Absent,
        rules: Valid(round.rules()),
        opponent: Valid(round.seating.opponent().code()),
        person: Valid(round.seating.near_side()),
        helped: Valid(round.helped),
        counted: Valid(round.counted != Counted::NotYet),
        start: Valid(round.game.start().to_string()),
        moves: Valid(letters(round.game.moves())),
        undone: Valid(round.undone.iter().rev().map(|pit| pit.letter()).collect()),
        begun: Valid(round.id.begun.0),
        serial: Valid(format!("{:016x}", round.id.serial)),
        edits: Valid(round.edits),
        result: result.map(|it| it.kind.code().into()).into(),
        result_opponent: result.map(|it| it.opponent.code()).into(),
        south,
        north,
        record: round.record.as_deref().map(String::from).into(),
    }
}

fn share(share: &Share) -> ShareJson {
    ShareJson {
        device: Valid(share.device.clone()),
        changes: Valid(share.changes),
        last_change: Valid(share.last_change.clone()),
        tally: list(share.counts.0.iter().map(tally_row)),
    }
}

fn tally_row(row: &CountRow) -> TallyRowJson {
    let [wins, helped_wins, losses, helped_losses, draws] = row.numbers.map(Valid);
    let (rules, opponent) = (Valid(row.rules), Valid(row.opponent.code()));
    TallyRowJson { rules, opponent, wins, helped_wins, losses, helped_losses, draws }
}
