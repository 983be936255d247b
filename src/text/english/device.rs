use super::{English, count};
use crate::play::save::{Damage, FILE_LIMIT, FileError, Part, Restored};
use crate::play::{Offline, Transfer};
use crate::text::Phrasebook;

pub fn offline(offline: Offline) -> &'static str {
    match offline {
        Offline::Caching => "The game is getting ready to work offline…",
        Offline::Cached => "The game is ready to work offline.",
        Offline::Uncached => {
            "The game could not be kept for playing offline, for want of a connection or of space. \
             It will try again."
        }
        Offline::Uncacheable => {
            "Here the game works online only: the window is private, storage is blocked, or the \
             address is not HTTPS."
        }
    }
}

pub fn transfer(transfer: &Transfer) -> String {
    let text = match transfer {
        Transfer::Exported => "Look for the “awale” file in your downloads.",
        Transfer::Refused(error) => {
            return format!("This file {}. Nothing has changed.", refusal(*error));
        }
        Transfer::MayImport(file) => return may_import(file),
        Transfer::MayImportPart { left_out, .. } => {
            let games = count(*left_out as u32, "game");
            return format!(
                "Nothing has changed: there is no room for all of the file. Import it without {games}, the oldest?"
            );
        }
        Transfer::Imported => "Your data has been imported.",
        Transfer::MayErase => {
            "Erase the games, results, progress and settings on this device for good? To keep a copy, export them first."
        }
        Transfer::Erased => "Everything has been erased.",
    };
    text.into()
}

pub fn damage(Damage(parts): &Damage) -> String {
    if parts.is_empty() {
        return "Nothing is lost.".into();
    }
    let name = |part: &Part| match part {
        Part::Game => "the current game",
        Part::SetAside => "the set-aside games",
        Part::Results => "the results",
        Part::Progress => "the lessons and puzzles solved",
        Part::Archive => "the kept games",
        Part::Settings => "the settings",
    };
    let parts = parts.iter().map(name).collect::<Vec<_>>().join(", ");
    format!("Unreadable, wholly or in part: {parts}.")
}

fn refusal(error: FileError) -> String {
    let text = match error {
        FileError::Unreadable => "could not be read",
        FileError::Empty => "is empty",
        FileError::TooLarge => return format!("is over {} MB", FILE_LIMIT / 1_000_000),
        FileError::Foreign => "was not exported by this game",
        FileError::Newer => "comes from a newer version: update the game",
        FileError::Ruined => "is damaged: no game, result or progress is left in it",
    };
    text.into()
}

fn may_import(Restored { profile, damage: found }: &Restored) -> String {
    let warning = found.as_ref().map(|it| format!("It is damaged. {} ", damage(it)));
    format!(
        "This file holds {}, {} and {} solved. Its current game: {}. {}Replace the games, results, progress and settings on \
         this device with the file’s?",
        count(profile.tally().games(), "result"),
        count((profile.set_aside().len() + profile.unfiled().len()) as u32, "kept game"),
        count(profile.solved() as u32, "exercise"),
        English.round_summary(profile.round()),
        warning.unwrap_or_default(),
    )
}
