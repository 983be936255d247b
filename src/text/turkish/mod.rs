//! Turkish.
//!
//! A suffix follows the vowels of its word, so it is never put on a number or on a user's text, but
//! on a fixed noun beside it. A number and a full stop make an ordinal, and a screen reader would
//! run it into what follows: sentences end on a word.

mod brief;
mod device;
mod labels;
mod notices;
mod remarks;
mod school;
mod study;

use super::{Entry, Label, Phrasebook, scores};
use crate::engine::Level;
use crate::play::{
    Notice, Offline, Opponent, Player, Record, Remark, Round, Speed, Switch, Transfer, Wins,
};
use crate::rules::{Rules, Side, Variant};

pub struct Turkish;

impl Phrasebook for Turkish {
    fn label(&self, label: Label) -> &'static str {
        labels::label(label)
    }

    fn rules_title(&self, rules: Rules) -> &'static str {
        match rules {
            Rules::Oware => "Oware kuralları",
            Rules::Kalah => "Kalah kuralları",
            Rules::Mangala => "Mangala kuralları",
        }
    }

    fn rules_name(&self, rules: Rules) -> &'static str {
        match rules {
            Rules::Oware => "Oware",
            Rules::Kalah => "Kalah",
            Rules::Mangala => "Mangala",
        }
    }

    fn variant_name(&self, variant: Variant) -> String {
        match variant {
            Variant::Kalah(seeds) => format!("{} taşlı Kalah", seeds.per_pit()),
            Variant::Oware | Variant::Mangala => self.rules_name(variant.rules()).into(),
        }
    }

    fn opponent_name(&self, opponent: Opponent) -> String {
        let Opponent::Computer(level) = opponent else { return "Bir arkadaş, bu cihazda".into() };
        let name = match level {
            Level::One => "acemi",
            Level::Two => "kolay",
            Level::Three => "orta",
            Level::Four => "güçlü",
            Level::Five => "uzman",
            Level::Six => "usta",
        };
        format!("{}. seviye, {name}", level.number())
    }

    fn level_name(&self, level: Level) -> String {
        format!("{}. seviye", level.number())
    }

    fn speed_name(&self, speed: Speed) -> &'static str {
        match speed {
            Speed::Slow => "Yavaş",
            Speed::Normal => "Normal",
            Speed::Fast => "Hızlı",
            Speed::Instant => "Anında",
        }
    }

    fn switch(&self, switch: Switch) -> Entry {
        match switch {
            Switch::Previews => Entry(
                "Hamle önizlemesi",
                "Bir kuyuya uzun basınca, fareyle ya da klavyeyle gelince hamlenin nerede biteceğini \
                 ve ne alacağını gösterir.",
            ),
            Switch::Sounds => Entry("Sesler", "Taş dağıtırken, taş alırken ve oyun bitince."),
            Switch::Vibration => Entry("Titreşim", "Hamlelerinizde, taş alınınca ve oyun bitince."),
            Switch::FaceToFace => {
                Entry("Karşılıklı", "Cihazı aranıza koyun: herkes kendi tarafını düz okur.")
            }
            Switch::Confirm => Entry("Hamle onayı", "İlk basış kuyuyu seçer, ikincisi oynar."),
            Switch::NumbersOnly => Entry("Yalnızca sayılar", "Sade bir tahta, büyük rakamlar."),
            Switch::Brief => Entry("Kısa duyurular", "Ekran okuyucu daha az konuşur."),
        }
    }

    fn named_keys(&self) -> [Entry; 6] {
        [
            Entry("1–6 arası", "O kuyuyu oynar"),
            Entry("Tab", "Kendi kuyularınızda gezinir"),
            Entry("Ok tuşları", "İki bölgede de gezinir"),
            Entry("Home, End", "1. kuyuya, 6. kuyuya gider"),
            Entry("Enter, Boşluk", "Odaktaki kuyuyu oynar"),
            Entry("Esc", "Dağıtmayı hemen bitirir ya da kuyu seçimini kaldırır"),
        ]
    }

    fn player_name(&self, player: Player) -> &'static str {
        name(player)
    }

    fn store_name(&self, rules: Rules, owner: Player, seeds: u8) -> String {
        let store = match rules.has_stores() {
            true => agree(owner, "hazineniz", "hazinesi"),
            false => agree(owner, "aldıklarınız", "aldıkları"),
        };
        format!("{} {store}, {seeds} taş", whose(owner))
    }

    fn pit_name(&self, _: Rules, owner: Player, pit_number: u8, seeds: u8) -> String {
        let pit = agree(owner, "kuyunuz", "kuyusu");
        format!("{} {pit_number}. {pit}, {seeds} taş", whose(owner))
    }

    fn remark(&self, _: Rules, remark: &Remark) -> String {
        remarks::remark(remark)
    }

    fn briefly(&self, remark: &Remark) -> Option<String> {
        brief::remark(remark)
    }

    fn notice(&self, notice: &Notice) -> String {
        notices::notice(notice)
    }

    fn offline(&self, offline: Offline) -> &'static str {
        device::offline(offline)
    }

    fn transfer(&self, transfer: &Transfer) -> String {
        device::transfer(transfer)
    }

    fn round_summary(&self, round: &Round) -> String {
        let (game, plies) = (self.variant_name(round.variant()), round.game().moves().len());
        let [near, far] = scores(round);
        let state = if round.is_over() { "bitti" } else { "sürüyor" };
        let against = against(round.seating().opponent());
        format!("{game}, {against}: {plies} hamle, {near}–{far} {state}")
    }

    fn record(&self, record: &Record) -> (String, String) {
        let (near, far) = match record.opponent {
            Opponent::Friend => (wins("Güney ", record.near), wins("Kuzey ", record.far)),
            Opponent::Computer(_) => (wins("", record.near), format!("{} yenilgi", record.far.all)),
        };
        (
            format!("{}, {}", self.rules_name(record.rules), against(record.opponent)),
            format!("{near}, {far}, {} beraberlik", record.draws),
        )
    }
}

fn against(opponent: Opponent) -> String {
    match opponent {
        Opponent::Computer(level) => format!("{}. seviyeye karşı", level.number()),
        Opponent::Friend => "bir arkadaşla".into(),
    }
}

fn wins(who: &str, Wins { all, helped }: Wins) -> String {
    match helped {
        0 => format!("{who}{all} galibiyet"),
        _ => format!("{who}{all} galibiyet ({helped} tanesi yardımla)"),
    }
}

/// Both names take the same suffixes, after an apostrophe: ’in, ’e, ’de.
fn side_name(side: Side) -> &'static str {
    match side {
        Side::South => "Güney",
        Side::North => "Kuzey",
    }
}

/// A player, at the start of a sentence.
fn name(player: Player) -> &'static str {
    match player {
        Player::You => "Siz",
        Player::Computer => "Bilgisayar",
        Player::Friend(side) => side_name(side),
    }
}

/// A player, inside a sentence.
fn mention(player: Player) -> &'static str {
    match player {
        Player::You => "siz",
        Player::Computer => "bilgisayar",
        Player::Friend(side) => side_name(side),
    }
}

/// The genitive, at the start of a sentence.
fn whose(owner: Player) -> &'static str {
    match owner {
        Player::You => "Sizin",
        Player::Computer => "Bilgisayarın",
        Player::Friend(Side::South) => "Güney’in",
        Player::Friend(Side::North) => "Kuzey’in",
    }
}

/// The form of a verb, or of a thing owned, that agrees with the player.
fn agree(player: Player, second_person: &'static str, third_person: &'static str) -> &'static str {
    if player == Player::You { second_person } else { third_person }
}
