//! Generates random openings for a match.

use awale::engine::{Engine, Evaluation, SearchConfig, engine};
use awale::rules::{Game, Rules, Setup};
use rand::Rng;
use rand::seq::IteratorRandom;

use crate::args::MatchArgs;
use crate::failure::Failure;

const MAX_TRIES: usize = 10_000;
/// An opening is balanced if its estimated margin is within this many hundredths of a seed of 0.
const MAX_IMBALANCE: i32 = 200;

/// Returns up to `count` games that continue `start`, or a random start, by random moves, each to a
/// different position. It returns fewer when new positions become hard to find, and the match then
/// reuses them.
pub fn openings(
    start: &Game,
    &MatchArgs { random_plies: plies, random_start, balanced, .. }: &MatchArgs,
    count: usize,
    rng: &mut impl Rng,
) -> Result<Vec<Game>, Failure> {
    if random_start && start.position().rules() != Rules::Kalah {
        return Err(Failure::Input("only Kalah's three sets of rules have a random start".into()));
    }
    let mut estimator = balanced.then(|| engine(start.position().rule_set()));
    let (mut found, mut seen, mut misses) = (Vec::new(), std::collections::HashSet::new(), 0);
    while found.len() < count && misses < MAX_TRIES {
        let mut game = match random_start {
            true => Game::new(Setup::random(start.start().variant(), start.start().turn(), rng)),
            false => start.clone(),
        };
        for _ in 0..plies {
            let pit = game.position().legal_moves().choose(rng);
            pit.into_iter().for_each(|pit| _ = game.play(pit));
        }
        let position = *game.position();
        if position.ending().is_none()
            && seen.insert(position.to_string())
            && estimator.as_mut().is_none_or(|engine| is_balanced(engine.as_mut(), &game))
        {
            found.push(game);
            misses = 0;
        } else {
            misses += 1;
        }
    }
    if found.is_empty() {
        let kind = if balanced { "balanced" } else { "unfinished" };
        return Err(Failure::Input(format!(
            "no {kind} game was found {plies} plies from the start"
        )));
    }
    Ok(found)
}

fn is_balanced(engine: &mut dyn Engine, game: &Game) -> bool {
    let config = SearchConfig {
        evaluation: Evaluation::Network,
        nodes: 200_000,
        ..SearchConfig::FULL_STRENGTH
    };
    engine.start_search(game, config, 0);
    while engine.search_slice() {}
    engine.progress().is_some_and(|progress| progress.value.hundredths().abs() <= MAX_IMBALANCE)
}
