//! The stored form of a profile, described in docs/formats.md. An exported file has the same form.
//!
//! Any change to it takes a new [`VERSION`] and a migration: a build drops the fields it does not know.

mod json;
mod read;
mod write;

pub use read::{Damage, FILE_LIMIT, FileError, Newer, Part, Restored, read, read_file, read_kept};
pub use write::{export, write, write_kept};

use super::Switch;

pub const VERSION: u32 = 3;
/// Of a game in the archive. It moves only with that form, so that older builds can still read it.
const KEPT_VERSION: u32 = 2;
/// Tells the app's files from any other JSON.
const APP: &str = "awale";

const SWITCHES: [(&str, Switch); 7] = [
    ("previews", Switch::Previews),
    ("sounds", Switch::Sounds),
    ("vibration", Switch::Vibration),
    ("face_to_face", Switch::FaceToFace),
    ("confirm", Switch::Confirm),
    ("numbers_only", Switch::NumbersOnly),
    ("brief", Switch::Brief),
];
