//! Keeping the app and the database in step. docs/architecture.md explains the scheme.

mod client;
mod database;
mod local;
mod old_storage;

pub(super) use client::StorageClient;
pub use database::{Reply, Request, Response, Revision, Write};
pub use local::LocalStorage;
pub(super) use local::{LAST_REVISION, recover_write};
pub(super) use old_storage::{OLD_SAVE, OldStorageMover};
