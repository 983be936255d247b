//! The names of games, players and pits, and the lines of the tally.

use super::arguments::opponent_and_level;
use super::{Text, tr};
use crate::engine::Level;
use crate::model::game::{Opponent, Player, TallyRow};
use crate::rules::{RuleSet, Rules, Side, Variant};

impl Text {
    pub fn rules_name(&self, rules: Rules) -> String {
        tr!(self, "rules-name", rules = rules)
    }

    /// Names a game, with its rules unless they are the usual ones.
    pub fn game_name(&self, rules: RuleSet) -> String {
        self.with_rule_set(self.rules_name(rules.rules()), rules)
    }

    pub fn rules_summary(&self, rules: Rules) -> String {
        tr!(self, "rules-summary", rules = rules)
    }

    /// Names a set of rules among those of its game.
    pub fn rule_set_name(&self, rules: RuleSet) -> String {
        tr!(self, "rule-set-name", rule_set = rules)
    }

    pub fn rule_set_summary(&self, rules: RuleSet) -> String {
        tr!(self, "rule-set-summary", rule_set = rules)
    }

    pub fn start_summary(&self, rules: RuleSet) -> String {
        tr!(self, "start-summary", rule_set = rules)
    }

    pub fn rules_title(&self, rules: RuleSet) -> String {
        self.with_rule_set(tr!(self, "rules-title", rules = rules.rules()), rules)
    }

    pub fn variant_name(&self, variant: Variant) -> String {
        let (rules, per_pit) = (variant.rules(), variant.seeds_per_pit());
        let game = tr!(self, "variant-name", rules = rules, per_pit = per_pit);
        self.with_rule_set(game, variant.rule_set())
    }

    pub fn opponent_name(&self, opponent: Opponent) -> String {
        match opponent {
            Opponent::Computer(level) => tr!(self, "opponent-computer", level = level.number()),
            Opponent::Friend => tr!(self, "opponent-friend"),
            Opponent::Link => tr!(self, "far-friend"),
        }
    }

    /// Each of the computer's levels is an opponent with a name.
    pub fn rival_name(&self, level: Level) -> String {
        tr!(self, "rival-name", level = level.number())
    }

    pub fn level_name(&self, level: Level) -> String {
        tr!(self, "level-name", level = level.number())
    }

    pub fn player_name(&self, player: Player) -> String {
        tr!(self, "player-name", player = player)
    }

    /// Names a store or, in Oware, a side's captures.
    pub fn store_name(&self, rules: Rules, owner: Player, seeds: u8) -> String {
        tr!(self, "store-name", rules = rules, owner = owner, seeds = seeds)
    }

    pub fn pit_name(&self, rules: Rules, owner: Player, pit_number: u8, seeds: u8) -> String {
        tr!(self, "pit-name", rules = rules, owner = owner, pit = pit_number, seeds = seeds)
    }

    /// Returns a line of the tally: who played what, then the results.
    pub fn tally_row(&self, row: &TallyRow) -> (String, String) {
        let wins = |player: Player, all: u32, helped: u32| {
            tr!(
                self.naming(Some(&row.names)),
                "tally-wins",
                player = player,
                wins = all,
                helped = helped
            )
        };
        let results = match row.opponent {
            Opponent::Computer(_) | Opponent::Link => tr!(
                self,
                "tally-against-computer",
                wins = wins(Player::You, row.wins, row.helped_wins),
                losses = row.losses,
                draws = row.draws
            ),
            Opponent::Friend => tr!(
                self,
                "tally-between-friends",
                south = wins(Player::Friend(Side::South), row.wins, 0),
                north = wins(Player::Friend(Side::North), row.losses, 0),
                draws = row.draws
            ),
        };
        let (opponent, level) = opponent_and_level(row.opponent);
        let game = self.game_name(row.rules);
        let title = tr!(self, "tally-title", game = game, opponent = opponent, level = level);
        let names = self.list(row.names.iter().filter(|it| !it.is_empty()));
        match names.is_empty() {
            true => (title, results),
            false => (tr!(self, "tally-title-named", title = title, names = names), results),
        }
    }

    /// The usual rules go without saying.
    fn with_rule_set(&self, game: String, rules: RuleSet) -> String {
        match rules.is_usual() {
            true => game,
            false => tr!(self, "with-rule-set", game = game, rule_set = rules),
        }
    }
}
