//! These tests are of what outlives a reload.

mod archive;
mod backups;
mod faults;
mod old_storage;
mod results;
mod saves;
mod tabs;
