//! These tests are of what outlives a reload.

mod archive;
mod backups;
mod faults;
mod saves;
mod tabs;
