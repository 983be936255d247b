//! Data on its way between the app and storage or a backup, whichever screen is on show.

use super::backup::{Backup, BackupStatus};
use super::context::Context;
use super::handoff::Handoff;
use super::intake::{Incoming, Intake};
use super::postponed::Postponed;
use super::storage_status::StorageStatus;
use super::store::{follow_other_tab, save};
use super::{Action, ImportProgress, Message, Notice, Screen, StorageEvent, StorageFault};
use crate::protocol::ImportedGame;
use crate::record::Note;

#[derive(Default)]
pub(super) struct DataManager {
    pub backup: Backup,
    status: StorageStatus,
    intake: Intake,
    postponed: Postponed,
}

impl DataManager {
    pub fn fault(&self) -> Option<StorageFault> {
        self.status.fault()
    }

    pub fn import_progress(&self) -> Option<ImportProgress> {
        self.intake.progress()
    }

    pub fn is_moving_old_storage(&self) -> bool {
        self.intake.is_moving_old_storage()
    }

    pub fn has_all_games(&self, cx: &Context) -> bool {
        cx.data().archive().is_loaded() && !self.intake.is_moving_old_storage()
    }

    /// Returns the action if it can be handled now. One that needs games which have yet to be read waits.
    pub fn admit(&mut self, action: Action, screen: &Screen, cx: &Context) -> Option<Action> {
        if self.has_all_games(cx) {
            return Some(action);
        }
        self.postponed.hold_if_needed(action, screen, cx.data())
    }

    /// Returns the actions that have waited, once their games have come.
    pub fn take_ready(&mut self, cx: &mut Context) -> Vec<Action> {
        if self.has_all_games(cx) {
            return self.postponed.take();
        } else if !self.postponed.is_empty() {
            cx.load_archive();
        }
        Vec::new()
    }

    /// This follows each action. A notice must not move the board under a player's finger.
    pub fn keep_up(&self, may_interrupt: bool, cx: &mut Context) {
        if may_interrupt {
            self.status.warn_of_eviction(cx);
        }
        self.intake.schedule(cx);
    }

    pub fn import_records(&mut self, games: Vec<ImportedGame>, notes: Vec<Note>) {
        self.intake.add(Incoming::Records(games, notes));
    }

    /// Returns the outcome if it is known at once.
    pub fn import_backup(&mut self, text: &str) -> Option<BackupStatus> {
        let file = save::read_file(text).map(|file| self.intake.add(Incoming::Backup(file.into())));
        file.err().map(BackupStatus::Refused)
    }

    pub fn continue_import(&mut self, cx: &mut Context) -> Option<Handoff> {
        self.intake.step(self.status.fault(), cx)
    }

    pub fn cancel_import(&mut self, cx: &mut Context) {
        if self.intake.progress().is_some() {
            self.intake.cancel(cx);
            cx.show_messages([Message::ImportCancelled]);
        }
    }

    pub fn hear_storage(&mut self, event: StorageEvent, cx: &mut Context) -> Option<Handoff> {
        match event {
            StorageEvent::Saved(result) => {
                if cx.is_saving() && result.is_err() {
                    self.backup.forget_export();
                }
                cx.finish_saving();
                self.status.set_fault(result.err(), cx);
            }
            StorageEvent::FoundDamage(damage, text) => {
                cx.notify(Notice::Damaged(damage));
                cx.edit_data().replace_damaged_profile(text);
            }
            // All tabs show the one saved profile, so that none has a stale game to write over another's.
            StorageEvent::SavedElsewhere(tab) => {
                let was_on_board = cx.profile().round().id();
                follow_other_tab(cx.edit_data(), *tab);
                return Some(Handoff::ChangedElsewhere { was_on_board });
            }
            StorageEvent::Loaded(rows) => cx.edit_data().load(rows),
            StorageEvent::LoadingEnded { is_whole } => cx.edit_data().finish_loading(is_whole),
            StorageEvent::FoundOldStorage(old) => self.intake.add(Incoming::OldStorage(old)),
            // A game that an earlier visit left unfinished is worth the warning too.
            StorageEvent::MayBeEvicted => {
                self.status.expect_eviction();
                self.status.warn_of_eviction(cx);
            }
        }
        None
    }
}
