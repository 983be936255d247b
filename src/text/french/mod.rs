//! French, the language that the others are translated from.
//!
//! The spaces before `: ; ? !` and inside « » are no-break spaces.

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

pub struct French;

impl Phrasebook for French {
    fn label(&self, label: Label) -> &'static str {
        labels::label(label)
    }

    fn rules_title(&self, rules: Rules) -> &'static str {
        match rules {
            Rules::Oware => "Règles de l’awalé",
            Rules::Kalah => "Règles du Kalah",
            Rules::Mangala => "Règles du mangala turc",
        }
    }

    fn rules_name(&self, rules: Rules) -> &'static str {
        match rules {
            Rules::Oware => "Awalé",
            Rules::Kalah => "Kalah",
            Rules::Mangala => "Mangala turc",
        }
    }

    fn variant_name(&self, variant: Variant) -> String {
        match variant {
            Variant::Kalah(seeds) => format!("Kalah à {} graines", seeds.per_pit()),
            Variant::Oware | Variant::Mangala => self.rules_name(variant.rules()).into(),
        }
    }

    fn opponent_name(&self, opponent: Opponent) -> String {
        let Opponent::Computer(level) = opponent else { return "Un ami, sur cet appareil".into() };
        let name = match level {
            Level::One => "débutant",
            Level::Two => "facile",
            Level::Three => "moyen",
            Level::Four => "confirmé",
            Level::Five => "expert",
            Level::Six => "maître",
        };
        format!("Niveau {}, {name}", level.number())
    }

    fn level_name(&self, level: Level) -> String {
        format!("niveau {}", level.number())
    }

    fn speed_name(&self, speed: Speed) -> &'static str {
        match speed {
            Speed::Slow => "Lente",
            Speed::Normal => "Normale",
            Speed::Fast => "Rapide",
            Speed::Instant => "Immédiate",
        }
    }

    fn switch(&self, switch: Switch) -> Entry {
        match switch {
            Switch::Previews => Entry(
                "Aperçu du coup",
                "Un appui long, le survol ou le clavier montre où finit le semis et ce qu’il prend.",
            ),
            Switch::Sounds => Entry("Sons", "Le semis, les prises et la fin de la partie."),
            Switch::Vibration => {
                Entry("Vibration", "Vos coups, les prises et la fin de la partie.")
            }
            Switch::FaceToFace => Entry(
                "Face à face",
                "Posez l’appareil entre vous : chacun lit son camp à l’endroit.",
            ),
            Switch::Confirm => {
                Entry("Confirmer les coups", "Un appui choisit le trou, un second le joue.")
            }
            Switch::NumbersOnly => {
                Entry("Chiffres seuls", "Un plateau uni, avec de grands chiffres.")
            }
            Switch::Brief => Entry("Annonces brèves", "Moins de mots pour le lecteur d’écran."),
        }
    }

    fn named_keys(&self) -> [Entry; 6] {
        [
            Entry("1 à 6", "Jouer ce trou. En AZERTY, Maj est inutile"),
            Entry("Tab", "Parcourir vos trous"),
            Entry("Flèches", "Parcourir les deux rangées"),
            Entry("Début, Fin", "Aller au trou 1, au trou 6"),
            Entry("Entrée, Espace", "Jouer le trou atteint"),
            Entry("Échap", "Abréger le semis, ou renoncer au trou choisi"),
        ]
    }

    fn player_name(&self, player: Player) -> &'static str {
        match player {
            Player::You => "Vous",
            Player::Computer => "Ordinateur",
            Player::Friend(side) => side_name(side),
        }
    }

    fn store_name(&self, rules: Rules, owner: Player, seeds: u8) -> String {
        let seeds = count(seeds.into(), seed(rules));
        match (owner, rules.has_stores()) {
            (Player::You, true) => format!("Votre grenier, {seeds}"),
            (Player::You, false) => format!("Vos prises, {seeds}"),
            (_, true) => format!("Grenier de {}, {seeds}", mention(owner)),
            (_, false) => format!("Prises de {}, {seeds}", mention(owner)),
        }
    }

    fn pit_name(&self, rules: Rules, owner: Player, pit_number: u8, seeds: u8) -> String {
        let seeds = count(seeds.into(), seed(rules));
        match owner {
            Player::You => format!("Votre trou {pit_number}, {seeds}"),
            _ => format!("Trou {pit_number} de {}, {seeds}", mention(owner)),
        }
    }

    fn remark(&self, rules: Rules, remark: &Remark) -> String {
        remarks::remark(rules, remark)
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
        let game = self.variant_name(round.variant());
        let plies = count(round.game().moves().len() as u32, "coup");
        let [near, far] = scores(round);
        let over = if round.is_over() { ", partie finie" } else { "" };
        format!("{game} {} : {plies}, {near} à {far}{over}", against(round.seating().opponent()))
    }

    fn record(&self, record: &Record) -> (String, String) {
        let (near, far, draws) = (record.near, record.far, record.draws);
        let draws = format!("{} nul{}", count(draws, "match"), plural(draws));
        let results = match record.opponent {
            Opponent::Friend => {
                format!("{}, {}, {draws}", wins(near, " de Sud"), wins(far, " de Nord"))
            }
            Opponent::Computer(_) => {
                format!("{}, {}, {draws}", wins(near, ""), count(far.all, "défaite"))
            }
        };
        (format!("{} {}", self.rules_name(record.rules), against(record.opponent)), results)
    }
}

fn against(opponent: Opponent) -> String {
    match opponent {
        Opponent::Computer(level) => format!("contre le niveau {}", level.number()),
        Opponent::Friend => "entre amis".into(),
    }
}

fn wins(wins: Wins, whose: &str) -> String {
    let all = count(wins.all, "victoire");
    match wins.helped {
        0 => format!("{all}{whose}"),
        helped => format!("{all}{whose} (dont {helped} avec aide)"),
    }
}

fn side_name(side: Side) -> &'static str {
    match side {
        Side::South => "Sud",
        Side::North => "Nord",
    }
}

/// A player, inside a sentence.
fn mention(player: Player) -> &'static str {
    match player {
        Player::You => "vous",
        Player::Computer => "l’ordinateur",
        Player::Friend(side) => side_name(side),
    }
}

/// A player's row, at the start of a sentence.
fn row_of(owner: Player) -> String {
    match owner {
        Player::You => "Votre rangée".into(),
        _ => format!("La rangée de {}", mention(owner)),
    }
}

fn seed(rules: Rules) -> &'static str {
    if rules == Rules::Mangala { "pierre" } else { "graine" }
}

/// Zero is singular in French.
fn plural(number: u32) -> &'static str {
    if number < 2 { "" } else { "s" }
}

fn count(number: u32, noun: &str) -> String {
    format!("{number} {noun}{}", plural(number))
}
