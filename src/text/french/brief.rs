//! Announcements for a listener who knows the game.

use super::remarks::OVER;
use super::{French, count, mention};
use crate::play::{Landing, Player, Remark};
use crate::text::Phrasebook;

pub fn remark(remark: &Remark) -> Option<String> {
    Some(match *remark {
        Remark::Sown { player, pit_number, landing, .. } => {
            let landing = match landing {
                Landing::Store => "grenier".into(),
                Landing::OwnPit(number) => number.to_string(),
                Landing::Across(Player::You, number) => format!("votre {number}"),
                Landing::Across(_, number) => format!("{number} adverse"),
            };
            format!("{}, {pit_number} vers {landing}.", French.player_name(player))
        }
        Remark::Captured { seeds, .. } => format!("Prise de {seeds}."),
        Remark::GrandSlam => "Grand chelem, sans prise.".into(),
        Remark::Score([(Player::You, near), (_, far)]) => format!("Score {near} à {far}."),
        Remark::Turn(player) => format!("À {}.", mention(player)),
        Remark::MustFeed(_) => "Il faut nourrir.".into(),
        Remark::PliesLeft(plies) => format!("Fin dans {}.", count(plies.into(), "coup")),
        Remark::PressToConfirm => "Confirmez.".into(),
        Remark::ReachedMajority(_) => OVER.into(),
        _ => return None,
    })
}
