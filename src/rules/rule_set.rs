//! The three games, and the sets of rules that each can be played by.

/// The game being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rules {
    /// The game is Awalé, by the abapa rules.
    Oware,
    Kalah,
    /// The game is Turkish Mangala.
    Mangala,
}

/// A game with its exact rules. A [`Rules`] converts into its game's usual set, which has the same code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleSet {
    Oware,
    /// A repeated position ends the game, and 100 plies without a capture do not.
    OwareTournament,
    Kalah,
    /// A last seed in an empty pit of the mover's is stored even if the facing pit is empty.
    KalahEmpty,
    /// Nothing is captured. A last seed in a pit that was not empty lifts that pit, and the sowing goes on.
    Avalanche,
    Mangala,
}

impl Rules {
    pub const ALL: [Rules; 3] = [Rules::Oware, Rules::Kalah, Rules::Mangala];

    /// Returns the name used in links, commands and saves.
    pub fn code(self) -> &'static str {
        RuleSet::from(self).code()
    }

    /// Reads the code of a game. Those of its other rules are read by [`RuleSet::from_code`].
    pub fn from_code(code: &str) -> Option<Rules> {
        Rules::ALL.into_iter().find(|rules| rules.code() == code)
    }

    pub fn has_stores(self) -> bool {
        self != Rules::Oware
    }

    /// Returns the game's sets of rules, the usual one first.
    pub fn sets(self) -> impl Iterator<Item = RuleSet> {
        RuleSet::ALL.into_iter().filter(move |set| set.rules() == self)
    }
}

impl RuleSet {
    pub const ALL: [RuleSet; 6] = [
        RuleSet::Oware,
        RuleSet::OwareTournament,
        RuleSet::Kalah,
        RuleSet::KalahEmpty,
        RuleSet::Avalanche,
        RuleSet::Mangala,
    ];

    /// Returns the name used in links, commands and saves.
    pub fn code(self) -> &'static str {
        match self {
            RuleSet::Oware => "oware",
            RuleSet::OwareTournament => "oware-tournament",
            RuleSet::Kalah => "kalah",
            RuleSet::KalahEmpty => "kalah-empty",
            RuleSet::Avalanche => "avalanche",
            RuleSet::Mangala => "mangala",
        }
    }

    pub fn from_code(code: &str) -> Option<RuleSet> {
        RuleSet::ALL.into_iter().find(|set| set.code() == code)
    }

    /// Returns the game that these rules are a way of playing.
    pub const fn rules(self) -> Rules {
        match self {
            RuleSet::Oware | RuleSet::OwareTournament => Rules::Oware,
            RuleSet::Kalah | RuleSet::KalahEmpty | RuleSet::Avalanche => Rules::Kalah,
            RuleSet::Mangala => Rules::Mangala,
        }
    }

    pub fn is_usual(self) -> bool {
        self == self.rules().into()
    }

    pub fn has_captures(self) -> bool {
        self != RuleSet::Avalanche
    }

    /// Returns whether 100 plies in a row without a capture end the game.
    pub const fn has_quiet_limit(self) -> bool {
        matches!(self, RuleSet::Oware)
    }

    pub const fn ends_at_repetition(self) -> bool {
        matches!(self, RuleSet::OwareTournament)
    }
}

impl From<Rules> for RuleSet {
    fn from(rules: Rules) -> RuleSet {
        match rules {
            Rules::Oware => RuleSet::Oware,
            Rules::Kalah => RuleSet::Kalah,
            Rules::Mangala => RuleSet::Mangala,
        }
    }
}
