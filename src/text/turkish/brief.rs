//! Announcements for a listener who knows the game.

use super::name;
use super::remarks::OVER;
use crate::play::{Landing, Player, Remark};

pub fn remark(remark: &Remark) -> Option<String> {
    Some(match *remark {
        Remark::Sown { player, pit_number, landing, .. } => {
            let landing = match landing {
                Landing::Store => "hazineye".into(),
                Landing::OwnPit(number) => format!("{number}. kuyuya"),
                Landing::Across(Player::You, number) => format!("{number}. kuyunuza"),
                Landing::Across(_, number) => format!("karşı {number}. kuyuya"),
            };
            format!("{}, {pit_number}. kuyudan {landing}.", name(player))
        }
        Remark::Captured { seeds, .. } => format!("{seeds} taş alındı."),
        Remark::GrandSlam => "Büyük vurgun, taş alınmadı.".into(),
        Remark::Score([(Player::You, near), (_, far)]) => format!("Siz {near}, rakip {far} taş."),
        Remark::MustFeed(_) => "Beslemek zorunlu.".into(),
        Remark::PliesLeft(plies) => format!("{plies} hamle kaldı."),
        Remark::PressToConfirm => "Onaylayın.".into(),
        Remark::ReachedMajority(_) => OVER.into(),
        _ => return None,
    })
}
