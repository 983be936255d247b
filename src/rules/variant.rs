use super::{RuleSet, Rules};

/// The number of seeds, from 3 to 6, that each pit of a Kalah board starts with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KalahSeeds(u8);

impl KalahSeeds {
    pub const ALL: [KalahSeeds; 4] = [KalahSeeds(3), KalahSeeds(4), KalahSeeds(5), KalahSeeds(6)];

    pub fn new(per_pit: u8) -> Option<KalahSeeds> {
        KalahSeeds::ALL.into_iter().find(|seeds| seeds.0 == per_pit)
    }

    pub fn per_pit(self) -> u8 {
        self.0
    }
}

impl Default for KalahSeeds {
    fn default() -> KalahSeeds {
        KalahSeeds(4)
    }
}

/// The rules together with the number of seeds per pit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    Oware,
    OwareTournament,
    Kalah(KalahSeeds),
    KalahEmpty(KalahSeeds),
    Avalanche(KalahSeeds),
    Mangala,
}

impl Variant {
    /// Creates a variant. Only Kalah's sets of rules make use of `seeds`.
    pub fn new(rules: impl Into<RuleSet>, seeds: KalahSeeds) -> Variant {
        match rules.into() {
            RuleSet::Oware => Variant::Oware,
            RuleSet::OwareTournament => Variant::OwareTournament,
            RuleSet::Kalah => Variant::Kalah(seeds),
            RuleSet::KalahEmpty => Variant::KalahEmpty(seeds),
            RuleSet::Avalanche => Variant::Avalanche(seeds),
            RuleSet::Mangala => Variant::Mangala,
        }
    }

    pub fn rules(self) -> Rules {
        self.rule_set().rules()
    }

    pub fn rule_set(self) -> RuleSet {
        match self {
            Variant::Oware => RuleSet::Oware,
            Variant::OwareTournament => RuleSet::OwareTournament,
            Variant::Kalah(_) => RuleSet::Kalah,
            Variant::KalahEmpty(_) => RuleSet::KalahEmpty,
            Variant::Avalanche(_) => RuleSet::Avalanche,
            Variant::Mangala => RuleSet::Mangala,
        }
    }

    /// Returns the seeds per pit, if they are a choice.
    pub fn kalah_seeds(self) -> Option<KalahSeeds> {
        match self {
            Variant::Kalah(it) | Variant::KalahEmpty(it) | Variant::Avalanche(it) => Some(it),
            Variant::Oware | Variant::OwareTournament | Variant::Mangala => None,
        }
    }

    pub fn seeds_per_pit(self) -> u8 {
        self.kalah_seeds().map_or(4, KalahSeeds::per_pit)
    }
}

impl From<Rules> for Variant {
    fn from(rules: Rules) -> Variant {
        Variant::new(rules, KalahSeeds::default())
    }
}

impl From<RuleSet> for Variant {
    fn from(rules: RuleSet) -> Variant {
        Variant::new(rules, KalahSeeds::default())
    }
}
