/// The game being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rules {
    /// The game is Awalé, by the abapa rules.
    Oware,
    Kalah,
    /// The game is Turkish Mangala.
    Mangala,
}

impl Rules {
    pub const ALL: [Rules; 3] = [Rules::Oware, Rules::Kalah, Rules::Mangala];

    /// Returns the name used in links, commands and saves.
    pub fn code(self) -> &'static str {
        match self {
            Rules::Oware => "oware",
            Rules::Kalah => "kalah",
            Rules::Mangala => "mangala",
        }
    }

    pub fn from_code(code: &str) -> Option<Rules> {
        Rules::ALL.into_iter().find(|rules| rules.code() == code)
    }

    pub fn has_stores(self) -> bool {
        self != Rules::Oware
    }
}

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
    Kalah(KalahSeeds),
    Mangala,
}

impl Variant {
    /// Creates a variant. Only Kalah makes use of `seeds`.
    pub fn new(rules: Rules, seeds: KalahSeeds) -> Variant {
        match rules {
            Rules::Oware => Variant::Oware,
            Rules::Kalah => Variant::Kalah(seeds),
            Rules::Mangala => Variant::Mangala,
        }
    }

    pub fn rules(self) -> Rules {
        match self {
            Variant::Oware => Rules::Oware,
            Variant::Kalah(_) => Rules::Kalah,
            Variant::Mangala => Rules::Mangala,
        }
    }

    pub fn seeds_per_pit(self) -> u8 {
        match self {
            Variant::Kalah(seeds) => seeds.per_pit(),
            Variant::Oware | Variant::Mangala => 4,
        }
    }
}

impl From<Rules> for Variant {
    fn from(rules: Rules) -> Variant {
        Variant::new(rules, KalahSeeds::default())
    }
}
