//! Announcements for a listener who knows the game.

use super::remarks::OVER;
use super::{English, count};
use crate::play::{Landing, Player, Remark};
use crate::text::Phrasebook;

pub fn remark(remark: &Remark) -> Option<String> {
    Some(match *remark {
        Remark::Sown { player, pit_number, landing, .. } => {
            let landing = match landing {
                Landing::Store => "store".into(),
                Landing::OwnPit(number) => format!("own {number}"),
                Landing::Across(Player::You, number) => format!("your {number}"),
                Landing::Across(_, number) => format!("their {number}"),
            };
            // “2 to 2” is hard to follow by ear.
            format!("{}, {pit_number}, into {landing}.", English.player_name(player))
        }
        Remark::Captured { seeds, .. } => format!("Took {seeds}."),
        Remark::GrandSlam => "Grand slam, no capture.".into(),
        Remark::Score([(Player::You, near), (_, far)]) => format!("Score {near} to {far}."),
        Remark::Turn(Player::Computer) => "Computer’s turn.".into(),
        Remark::MustFeed(_) => "Must feed.".into(),
        Remark::PliesLeft(plies) => format!("{} left.", count(plies.into(), "move")),
        Remark::PressToConfirm => "Confirm.".into(),
        Remark::ReachedMajority(_) => OVER.into(),
        _ => return None,
    })
}
