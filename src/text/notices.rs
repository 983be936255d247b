//! What the page says when something has gone wrong.

use super::{Text, tr};
use crate::model::store::save::{Damage, SavePart};
use crate::model::{Notice, StorageFault};

impl Text {
    pub fn notice(&self, notice: &Notice) -> String {
        match notice {
            Notice::BadLink(error) => tr!(self, "notice-bad-link", reason = self.link_error(error)),
            Notice::StaleLink(why) => self.stale_link(*why),
            Notice::OtherHistory { ply, .. } => {
                tr!(self, "notice-other-history", move_number = *ply)
            }
            Notice::ComputerFailed => tr!(self, "notice-computer-failed"),
            Notice::UnknownAddress(address) => {
                tr!(self, "notice-unknown-address", address = address)
            }
            Notice::LanguageFailed => tr!(self, "notice-language-failed"),
            Notice::Storage(StorageFault::Full) => tr!(self, "notice-storage-full"),
            Notice::Storage(StorageFault::Blocked) => tr!(self, "notice-storage-blocked"),
            Notice::Unsaved => tr!(self, "notice-unsaved"),
            Notice::MayBeEvicted => tr!(self, "notice-may-be-evicted"),
            Notice::Storage(StorageFault::Newer) => tr!(self, "notice-newer-save"),
            Notice::Damaged(damage) => tr!(self, "notice-damaged", damage = self.damage(damage)),
        }
    }

    pub(super) fn damage(&self, Damage(parts): &Damage) -> String {
        if parts.is_empty() {
            return tr!(self, "damage-none");
        }
        let names = parts.iter().map(|part| match part {
            SavePart::Game => tr!(self, "damage-part-game"),
            SavePart::SetAside => tr!(self, "damage-part-set-aside"),
            SavePart::Results => tr!(self, "damage-part-results"),
            SavePart::Progress => tr!(self, "damage-part-progress"),
            SavePart::Archive => tr!(self, "damage-part-archive"),
            SavePart::Settings => tr!(self, "damage-part-settings"),
        });
        tr!(self, "damage-parts", parts = self.list(names))
    }
}
