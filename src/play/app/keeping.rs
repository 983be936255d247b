//! What is kept on the device: faults of storage, other tabs, and export, import and erasure.

use super::{App, Computer};
use crate::play::save::{self, FileError};
use crate::play::{Announcement, BackupStatus, Effect, Notice, Profile, Restocking, StorageFault};

impl App {
    pub fn transfer(&self) -> Option<&BackupStatus> {
        self.transfer.as_ref()
    }

    /// Why what is on screen is not saved, if it is not.
    pub fn storage_fault(&self) -> Option<StorageFault> {
        self.storage_fault
    }

    /// A fault is told when it begins, not at every move that it lasts.
    pub(super) fn note_storage(&mut self, result: Result<(), StorageFault>) {
        if std::mem::replace(&mut self.storage_fault, result.err()) != result.err() {
            self.notices.retain(|it| !matches!(it, Notice::Storage(_)));
            if let Err(fault) = result {
                self.notify(Notice::Storage(fault));
            }
        }
    }

    /// All tabs show the one saved profile, so that none has a stale game to write over another's.
    pub(super) fn follow_other_tab(&mut self, theirs: Profile) {
        let Profile { round, set_aside, solved, unfiled, .. } = self.take_on(theirs);
        let has_changed = round != *self.round();
        if self.storage_fault.is_some() {
            // The other tab never saw what this one could not save.
            let left = (has_changed && round.is_in_progress()).then(|| round.clone());
            for unsaved in set_aside.into_iter().rev().chain(left) {
                if unsaved != *self.round() && !self.profile.set_aside.contains(&unsaved) {
                    self.profile.put_aside(unsaved);
                }
            }
            solved.into_iter().for_each(|id| self.profile.note_solved(id));
            unfiled.into_iter().for_each(|kept| self.profile.file(kept));
            self.effects.push(Effect::Save);
        }
        if !has_changed {
            return;
        }
        let mut news = vec![Announcement::ChangedElsewhere];
        news.extend(self.profile.set_aside.contains(&round).then_some(Announcement::SetAside));
        self.show_afresh(news, Vec::new());
        self.computer = Computer::Elsewhere;
    }

    pub(super) fn open_file(&mut self, text: Option<&str>, has_archive: bool) {
        match text.ok_or(FileError::Unreadable).and_then(save::read_file) {
            Err(error) => self.conclude(BackupStatus::Refused(error)),
            Ok(file) if file.damage.is_none() && self.profile.is_blank() && !has_archive => {
                self.effects.push(Effect::Restock(file.profile.into()))
            }
            Ok(file) => self.transfer = Some(BackupStatus::MayImport(file.into())),
        }
    }

    pub(super) fn confirm_transfer(&mut self) {
        match self.transfer.take() {
            Some(BackupStatus::MayImport(file)) => {
                self.effects.push(Effect::Restock(file.profile.into()))
            }
            Some(BackupStatus::MayImportPart { rest, .. }) => {
                self.effects.push(Effect::Restock(rest))
            }
            Some(BackupStatus::MayErase) => {
                self.effects.push(Effect::Erase);
                self.replace_all(Profile::default(), BackupStatus::Erased);
            }
            _ => {}
        }
    }

    pub(super) fn finish_import(&mut self, mut file: Box<Profile>, outcome: Restocking) {
        match outcome {
            Restocking::Done => file.unfiled.clear(),
            Restocking::NoArchive => {}
            Restocking::NoRoomFor(left_out) => {
                file.unfiled.drain(..left_out);
                self.transfer = Some(BackupStatus::MayImportPart { rest: file, left_out });
                return;
            }
        }
        self.replace_all(*file, BackupStatus::Imported);
    }

    pub(super) fn conclude(&mut self, outcome: BackupStatus) {
        self.effects.push(Effect::AnnounceTransfer(outcome.clone()));
        self.transfer = Some(outcome);
    }

    fn replace_all(&mut self, profile: Profile, outcome: BackupStatus) {
        self.take_on(profile);
        self.notices.retain(|it| !matches!(it, Notice::Damaged(_)));
        self.conclude(outcome);
        self.jump(Vec::new(), Vec::new());
    }

    /// Returns the profile that it replaces, whose set-aside games are no longer there to go back to.
    fn take_on(&mut self, profile: Profile) -> Profile {
        self.browsing_rules = false;
        self.left_behind = false;
        std::mem::replace(&mut self.profile, profile)
    }
}
