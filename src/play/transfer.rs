use super::Profile;
use super::save::{FileError, Restored};

/// Where exporting, importing or erasing everything has got to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BackupStatus {
    Exported,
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
    /// Whether it waits for a yes or a no.
    pub fn is_question(&self) -> bool {
        matches!(
            self,
            BackupStatus::MayImport(_)
                | BackupStatus::MayImportPart { .. }
                | BackupStatus::MayErase
        )
    }
}
