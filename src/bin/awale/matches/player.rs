//! Defines the players that can take part in a match.

use std::time::Instant;

use awale::engine::{Engine, Level, SearchConfig, engine};
use awale::rules::{Game, Pit, Position, RuleSet, Side};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::external_engine::ExternalEngine;
use crate::failure::Failure;
use crate::limit::Limit;

pub trait Player {
    /// Prepares the player for a new game on this side.
    fn start_game(&mut self, side: Side) -> Result<(), Failure>;

    /// Chooses a move. The game must not be over.
    fn choose(&mut self, game: &Game, seed: u64) -> Result<Pit, Failure>;
}

pub fn player(name: &str, rules: RuleSet, limit: Limit) -> Result<Box<dyn Player>, Failure> {
    let built_in = |level| Box::new(BuiltInPlayer { engine: engine(rules), level, limit });
    Ok(match name.parse().ok().and_then(Level::new) {
        Some(level) => built_in(Some(level)),
        None if name == "baseline" => built_in(None),
        None if name == "beginner" => Box::new(Beginner),
        None => Box::new(ExternalEngine::start(name, limit)?),
    })
}

struct BuiltInPlayer {
    engine: Box<dyn Engine>,
    /// The level to play at, or `None` for the baseline search.
    level: Option<Level>,
    limit: Limit,
}

impl Player for BuiltInPlayer {
    fn start_game(&mut self, _: Side) -> Result<(), Failure> {
        self.engine.clear_table();
        while self.level == Some(Level::Six) && self.engine.build_endgames_slice() {}
        Ok(())
    }

    fn choose(&mut self, game: &Game, seed: u64) -> Result<Pit, Failure> {
        let start = Instant::now();
        let config = self.level.map_or(SearchConfig::BASELINE, |it| it.search_config(game, seed));
        let is_timed = self.level.is_none_or(|level| level.thinking_millis().is_some());
        let limit = if is_timed { self.limit } else { Limit::default() };
        self.engine.start_search(game, limit.restrict(config), seed);
        while self.engine.search_slice() && limit.time().is_none_or(|it| start.elapsed() < it) {}
        self.engine.progress().map(|progress| progress.best).ok_or_else(no_move)
    }
}

/// A player that scores the most it can in one move, and breaks ties at random.
struct Beginner;

impl Player for Beginner {
    fn start_game(&mut self, _: Side) -> Result<(), Failure> {
        Ok(())
    }

    fn choose(&mut self, game: &Game, seed: u64) -> Result<Pit, Failure> {
        let (position, mut rng) = (game.position(), Xoshiro256PlusPlus::seed_from_u64(seed));
        let score = |next: &Position| next.board().score(position.turn());
        let successors = position.legal_moves().filter_map(|pit| Some((pit, game.after(pit)?)));
        let best = successors.max_by_key(|(_, next)| (score(next), rng.random::<u32>()));
        best.map(|(pit, _)| pit).ok_or_else(no_move)
    }
}

fn no_move() -> Failure {
    Failure::Input("the game is over".into())
}
