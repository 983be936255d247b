use super::save::{FileError, Restored};

/// Where exporting, importing or erasing everything has got to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Transfer {
    Exported,
    Refused(FileError),
    MayImport(Box<Restored>),
    Imported,
    MayErase,
    Erased,
}

impl Transfer {
    /// Whether it waits for a yes or a no.
    pub fn is_question(&self) -> bool {
        matches!(self, Transfer::MayImport(_) | Transfer::MayErase)
    }
}
