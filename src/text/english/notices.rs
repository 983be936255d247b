use crate::play::{LinkError, Notice, StorageFault};

pub fn notice(notice: &Notice) -> String {
    let text = match notice {
        Notice::BadLink(error) => {
            return format!("This link cannot be opened: {}. Your game is untouched.", link(error));
        }
        Notice::ComputerFailed => "The computer could not move. Your game is untouched.",
        Notice::NoStudy => {
            "The study tools could not be loaded. Check the connection, and try again."
        }
        Notice::Storage(StorageFault::CannotSave) => {
            "The browser will not save: its storage is full or blocked. You can play on, but new \
             moves will be lost when you leave the page, unless you export them from Options. \
             Deleting games in “My games” makes room."
        }
        Notice::Damaged(damage) => {
            return format!(
                "The saved data was damaged. {} A copy of it is kept.",
                super::device::damage(damage)
            );
        }
        Notice::Storage(StorageFault::Newer) => {
            "The saved data comes from a newer version of the game and is left untouched. You can \
             play, but nothing will be saved until the game is updated, which is offered at the top \
             of the screen once it has downloaded."
        }
    };
    text.into()
}

pub fn link(error: &LinkError) -> String {
    match error {
        LinkError::UnknownKey(key) => {
            format!("the key “{key}” is unknown (the keys are rules, position, moves and opponent)")
        }
        LinkError::RepeatedKey(key) => format!("the key “{key}” is given twice"),
        LinkError::UnknownRules(code) => {
            format!("the rules “{code}” are unknown (use oware, kalah or mangala)")
        }
        LinkError::UnknownOpponent(code) => {
            format!("the opponent “{code}” is unknown (use friend, or a level from 1 to 6)")
        }
        LinkError::Game(error) => error.to_string(),
    }
}
