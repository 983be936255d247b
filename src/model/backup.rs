//! Exporting, importing and erasing all that is on the device.

use super::context::Context;
use super::store::save::{self, FileError, Restored};
use super::store::{Profile, ReplaceOutcome};
use super::{Effect, ExportReport, SaveOutcome, Speech};

#[derive(Default)]
pub(super) struct Backup {
    status: Option<BackupStatus>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Export,
    /// The text is `None` if the browser could not read the file.
    OpenFile(Option<String>),
    AskToErase,
    Confirm,
    Dismiss,
    /// This came of [`Effect::ReplaceArchive`].
    ArchiveReplaced(Box<Profile>, ReplaceOutcome),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BackupStatus {
    Exported(ExportReport),
    Refused(FileError),
    MayImport(Box<Restored>),
    /// There is no room for so many of the file's oldest games.
    MayImportPart {
        rest: Box<Profile>,
        left_out: usize,
    },
    Imported,
    MayErase,
    Erased,
}

impl BackupStatus {
    /// Returns whether it waits for a yes or a no.
    pub fn is_question(&self) -> bool {
        use BackupStatus::{MayErase, MayImport, MayImportPart};
        matches!(self, MayImport(_) | MayImportPart { .. } | MayErase)
    }
}

impl Backup {
    pub fn status(&self) -> Option<&BackupStatus> {
        self.status.as_ref()
    }

    /// Returns the profile that is to replace the current one, once an import or an erasure is done.
    pub fn update(&mut self, action: Action, cx: &mut Context) -> Option<Profile> {
        match action {
            Action::Export => {
                cx.emit(Effect::DownloadBackup);
                self.status = None;
            }
            Action::OpenFile(text) => self.open_file(text.as_deref(), cx),
            Action::AskToErase => self.status = Some(BackupStatus::MayErase),
            Action::Confirm => return self.confirm(cx),
            Action::Dismiss => self.status = None,
            Action::ArchiveReplaced(file, outcome) => return self.finish_import(file, outcome, cx),
        }
        None
    }

    pub fn report_export(&mut self, outcome: SaveOutcome, cx: &mut Context) {
        match outcome.report() {
            Some(report) => self.conclude(BackupStatus::Exported(report), cx),
            None => self.status = None,
        }
    }

    fn open_file(&mut self, text: Option<&str>, cx: &mut Context) {
        let has_nothing_to_lose = cx.profile().is_blank() && cx.archive().is_empty();
        match text.ok_or(FileError::Unreadable).and_then(save::read_file) {
            Err(error) => self.conclude(BackupStatus::Refused(error), cx),
            Ok(file) if file.damage.is_none() && has_nothing_to_lose => {
                cx.emit(Effect::ReplaceArchive(file.profile.into()));
            }
            Ok(file) => self.status = Some(BackupStatus::MayImport(file.into())),
        }
    }

    fn confirm(&mut self, cx: &mut Context) -> Option<Profile> {
        match self.status.take()? {
            BackupStatus::MayImport(file) => cx.emit(Effect::ReplaceArchive(file.profile.into())),
            BackupStatus::MayImportPart { rest, .. } => cx.emit(Effect::ReplaceArchive(rest)),
            BackupStatus::MayErase => {
                cx.emit(Effect::EraseStorage);
                self.conclude(BackupStatus::Erased, cx);
                return Some(Profile::default());
            }
            BackupStatus::Exported(_)
            | BackupStatus::Refused(_)
            | BackupStatus::Imported
            | BackupStatus::Erased => {}
        }
        None
    }

    fn finish_import(
        &mut self,
        mut file: Box<Profile>,
        outcome: ReplaceOutcome,
        cx: &mut Context,
    ) -> Option<Profile> {
        match outcome {
            ReplaceOutcome::Done => file.unfiled.clear(),
            ReplaceOutcome::NoArchive => {}
            ReplaceOutcome::NoRoomFor(left_out) => {
                file.unfiled.drain(..left_out);
                self.status = Some(BackupStatus::MayImportPart { rest: file, left_out });
                return None;
            }
        }
        self.conclude(BackupStatus::Imported, cx);
        Some(*file)
    }

    fn conclude(&mut self, outcome: BackupStatus, cx: &mut Context) {
        cx.emit(Effect::Announce(Speech::Backup(outcome.clone())));
        self.status = Some(outcome);
    }
}
