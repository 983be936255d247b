//! Merging what the app itself has written: a backup, or the local storage of an earlier release.

use std::collections::HashMap;
use std::rc::Rc;
use std::vec::IntoIter;

use super::{Ending, Totals};
use crate::model::backup::BackupStatus;
use crate::model::context::Context;
use crate::model::game::{GameId, Standing};
use crate::model::handoff::Handoff;
use crate::model::store::save::{self, Damage, Restored, SavePart};
use crate::model::store::{Merged, Profile, merge_game, merge_profile};
use crate::model::{Effect, Notice, OldStorage};

pub struct SavedData {
    /// There is no profile if it has been merged before.
    profile: Option<Profile>,
    games: IntoIter<Rc<str>>,
    deleted: Vec<(u64, Standing)>,
    has_ids: bool,
    serials: HashMap<u64, GameId>,
    damage: Option<Damage>,
    /// A backup may be imported again. What an earlier release stored is taken over only once, so that a
    /// game that has been deleted since does not come back.
    is_old_storage: bool,
}

impl SavedData {
    pub fn backup(
        Restored { profile, games, deleted, has_ids, damage }: Restored,
        cx: &Context,
    ) -> SavedData {
        let serials = cx.data().ids_by_serial();
        let in_play = profile.games().map(|round| save::write_game(round).into());
        let games = Vec::from_iter(in_play.chain(games)).into_iter();
        SavedData {
            profile: Some(profile),
            games,
            deleted,
            has_ids,
            serials,
            damage,
            is_old_storage: false,
        }
    }

    /// The archive must have been loaded, since it knows what was taken over before.
    pub fn old_storage(old: OldStorage, cx: &mut Context) -> SavedData {
        let data = cx.edit_data();
        for text in old.damaged {
            if data.note_migrated(&text) {
                data.keep_damaged(text);
            }
        }
        let text = old.save.filter(|text| data.note_migrated(text));
        let restored = text.as_deref().and_then(|text| save::read(text).ok());
        let SavedData { profile, games, deleted, serials, damage, .. } = match restored {
            Some(restored) => SavedData::backup(restored, cx),
            None => SavedData { profile: None, ..SavedData::backup(Restored::default(), cx) },
        };
        text.into_iter()
            .filter(|_| damage.is_some())
            .for_each(|text| cx.edit_data().keep_damaged(text));
        let games = Vec::from_iter(games.chain(old.games)).into_iter();
        SavedData { profile, games, deleted, has_ids: false, serials, damage, is_old_storage: true }
    }

    pub fn is_old_storage(&self) -> bool {
        self.is_old_storage
    }

    pub fn remaining(&self) -> usize {
        self.games.len()
    }

    pub fn take_one(&mut self, cx: &mut Context) -> Option<Merged> {
        let (text, data) = (self.games.next()?, cx.edit_data());
        let game = save::read_game(&text);
        let is_damaged = game.as_ref().is_none_or(|it| it.is_damaged);
        if self.is_old_storage {
            // One game has another text in the save than under its own key.
            let sound = game.as_ref().filter(|_| !is_damaged).map(|it| save::write_game(&it.round));
            if !data.note_migrated(sound.as_deref().unwrap_or(&text)) {
                return None;
            } else if is_damaged {
                data.keep_damaged(text);
            }
        }
        if is_damaged {
            let Damage(parts) = self.damage.get_or_insert_default();
            parts.retain(|&part| part != SavePart::Archive);
            parts.push(SavePart::Archive);
        }
        let mut round = game?.round;
        let is_import = round.record.is_some() && round.id.serial != round.game().fingerprint();
        // Such a game, like one by link, has one serial on every device but not one date.
        if (is_import || round.is_by_link()) && !data.holds(round.id) {
            round.id = self.serials.get(&round.id.serial).copied().unwrap_or(round.id);
        }
        Some(merge_game(data, round, self.has_ids))
    }

    pub fn finish(self, totals: &Totals, ending: Ending, cx: &mut Context) -> Option<Handoff> {
        if ending == Ending::NoRoom {
            return Some(Handoff::BackupImported(BackupStatus::NoRoom));
        }
        cx.edit_data().take_in_deleted(&self.deleted);
        if let Some(profile) = &self.profile {
            // The old storage's board was shown at the start, and the person may have chosen another since.
            merge_profile(cx.edit_data(), profile, &totals.added, !self.is_old_storage);
        }
        if !self.is_old_storage {
            let (added, known, damage) = (totals.added.len(), totals.known, self.damage);
            return Some(Handoff::BackupImported(BackupStatus::Imported { added, known, damage }));
        }
        self.damage.into_iter().for_each(|damage| cx.notify(Notice::Damaged(damage)));
        cx.edit_data().save_migrated();
        cx.emit(Effect::RemoveOldStorage);
        None
    }
}
