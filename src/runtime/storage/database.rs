//! What is asked of the database, and what it answers. Each request is one transaction.

use serde::{Deserialize, Serialize};

use crate::model::StorageFault;
use crate::model::store::rows::{Changes, Row};

pub enum Request {
    /// The rows of these keys are read.
    Get(Vec<String>),
    /// Some of the last rows before this key are read, in order. There are none once the start is reached.
    Scan { before: String },
    /// The changes are made only if the write [follows](Write::follows) the database's revision.
    Write(Write),
}

pub type Reply = Result<Response, StorageFault>;

#[derive(Clone, Debug, Default)]
pub struct Response {
    /// The database has this revision once the request is done. It has none until its first write.
    pub revision: Option<Revision>,
    pub rows: Vec<Row>,
}

/// A revision names the last write.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Revision {
    /// Each visit to the page is another writer.
    pub writer: String,
    /// The count rises with each change that the writer makes.
    pub count: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Write {
    pub revision: Revision,
    /// The writer had seen all that was stored up to this revision.
    pub after: Option<Revision>,
    pub changes: Changes,
}

impl Write {
    /// Returns whether the writer knew of all that a database at this revision holds. It knows of its own
    /// earlier writes, even if it never heard that they had been stored.
    pub fn follows(&self, stored: Option<&Revision>) -> bool {
        let is_own =
            |it: &Revision| it.writer == self.revision.writer && it.count < self.revision.count;
        stored == self.after.as_ref() || stored.is_some_and(is_own)
    }
}

impl Response {
    pub fn row(&self, key: &str) -> Option<&Row> {
        self.rows.iter().find(|row| row.key == key)
    }
}
