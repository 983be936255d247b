//! Bringing in data from elsewhere: a backup, an earlier release's storage, or another tab.

use std::rc::Rc;

use super::rows::{self, Changes, Row};
use super::{Leaving, Profile, SET_ASIDE_LIMIT, StoredGame, UserData};
use crate::model::game::{GameId, Round, Standing, are_stages_of_one_game, merge_versions};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Merged {
    Added(GameId),
    /// The device had this game, and now has anything that only the other version had.
    Known(GameId),
}

/// A tab finds this once another has written to the database, or once that answers again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OtherTab {
    pub stored: Profile,
    /// This is the profile as this tab last read or wrote it.
    pub base: Profile,
    /// This tab has made these changes since, and they have not been stored.
    pub unsaved: Changes,
    /// These are the stored rows of the games that this tab holds or has changed.
    pub stored_games: Vec<Row>,
}

impl Merged {
    pub fn added(self) -> Option<GameId> {
        if let Merged::Added(id) = self { Some(id) } else { None }
    }
}

/// A game that has no id of its own is also known by its date and its first moves.
pub fn merge_game(data: &mut UserData, mut round: Round, has_id: bool) -> Merged {
    let mut ours = data.find(round.id());
    if ours.as_ref().is_some_and(|it| it.game().start() != round.game().start()) {
        round.id.serial = round.game().fingerprint();
        ours = data.find(round.id());
    } else if ours.is_none() && !has_id {
        let archived = data.archive().begun_with(round.id()).filter_map(|it| it.round());
        let mut candidates = data.profile().games().cloned().chain(archived);
        ours = candidates.find(|it| are_stages_of_one_game(it, &round));
    }
    let id = round.id();
    let Some(ours) = ours else {
        // What cannot be read is never written over without a copy.
        let unreadable = data.archive().get(id).map(|it| it.text().clone());
        unreadable.into_iter().for_each(|text| data.keep_damaged(text));
        data.take_in(round);
        return Merged::Added(id);
    };
    let merged = merge_versions(&ours, &round);
    if merged != ours {
        data.take_in(merged);
    }
    Merged::Known(ours.id())
}

/// Adds a profile's old results and progress, and its settings where the device's were never changed. Its
/// games must have been merged first. Those of them that were `added` take the places that they had there,
/// as far as these are free. A blank board is no game, and is taken only if `takes_blank_board`.
pub fn merge_profile(
    data: &mut UserData,
    other: &Profile,
    added: &[GameId],
    takes_blank_board: bool,
) {
    let is_board_free = data.profile().round().is_untouched();
    let profile = data.edit_profile();
    profile.tally.merge_old(&other.tally);
    profile.fill_in_from(other);
    let is_wanted = if other.round().is_blank() {
        takes_blank_board
    } else {
        added.contains(&other.round().id())
    };
    if is_board_free && is_wanted {
        let seating = other.round().seating();
        let merged = data.find(other.round().id()).unwrap_or_else(|| other.round().clone());
        data.switch_to(Round { seating, ..merged }, Leaving::Filed);
    }
    let games = other.games().map(Round::id);
    games.filter(|id| added.contains(id)).for_each(|id| set_aside_if_room(data, id));
}

/// Takes on what another tab has stored, and then makes this tab's unsaved changes again on top of it.
pub fn follow_other_tab(data: &mut UserData, tab: OtherTab) {
    let OtherTab { stored, base, unsaved, stored_games } = tab;
    let ours =
        if unsaved.rows.contains_key(rows::PROFILE) { &**data.profile() } else { &base }.clone();
    let has_their_board_changed = stored.round() != base.round();
    data.reset(stored);
    data.load(stored_games);

    let changed = ours.games().filter(|round| base.find(round.id()) != Some(round));
    let merged = changed.map(|round| merge_game(data, round.clone(), true));
    let added = Vec::from_iter(merged.filter_map(Merged::added));
    let mut removed = Vec::from_iter(base.games().map(Round::id));
    let mut deleted = Vec::new();
    for (key, text) in &unsaved.rows {
        match (rows::game_id(key), text.clone()) {
            (Some(id), None) => removed.push(id),
            (Some(id), Some(text)) => merge_stored_game(data, StoredGame::new(id, text)),
            (None, Some(_)) if key == rows::MOVED => data.save_migrated(),
            (None, Some(text)) if key != rows::PROFILE => match rows::ended_serial(key) {
                Some(serial) => deleted.extend(Standing::parse(&text).map(|it| (serial, it))),
                None => data.keep_damaged(text),
            },
            (None, _) => {}
        }
    }
    // A game that this tab has deleted stays if the other has since played it or put it in play.
    for id in removed {
        let has_moved = ours.find(id).is_some() || unsaved.text(&rows::game_key(id)).is_some();
        if !has_moved && data.profile().find(id) == base.find(id) {
            data.delete(id);
        }
    }
    data.take_in_deleted(&deleted);
    if ours != base {
        data.edit_profile().merge_since(&base, &ours);
        let is_on_board = data.profile().round().id() == ours.round().id();
        let has_switched = !is_on_board || ours.round().is_blank();
        if !has_their_board_changed && ours.round() != base.round() && has_switched {
            bring_to_board(data, ours.round());
        }
        added.into_iter().for_each(|id| set_aside_if_room(data, id));
    }
}

fn merge_stored_game(data: &mut UserData, game: Rc<StoredGame>) {
    match game.round() {
        Some(round) => _ = merge_game(data, round, true),
        None if !data.holds(game.id()) => data.edit_archive().put_stored(game),
        None => {}
    }
}

fn bring_to_board(data: &mut UserData, round: &Round) {
    let leaving = match data.profile().round().is_in_progress() {
        true => Leaving::SetAside,
        false => Leaving::Filed,
    };
    data.switch_to(data.find(round.id()).unwrap_or_else(|| round.clone()), leaving);
}

fn set_aside_if_room(data: &mut UserData, id: GameId) {
    if let Some(round) = data.archive().get(id).and_then(|game| game.round())
        && data.profile().set_aside().len() < SET_ASIDE_LIMIT
    {
        data.detach(id);
        data.edit_profile().set_aside.push(round);
    }
}
