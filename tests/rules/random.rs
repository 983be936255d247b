use awale::rules::{Game, KalahSeeds, Pit, Position, Setup, Side, Variant};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

pub type Rng = Xoshiro256PlusPlus;

pub fn rng(seed: u64) -> Rng {
    Rng::seed_from_u64(seed)
}

pub fn random_move(position: &Position, rng: &mut Rng) -> Option<Pit> {
    position.legal_moves().choose(rng)
}

/// Returns finished games of random moves, `count` of each variant, all started by South.
pub fn random_games(count: u64) -> impl Iterator<Item = Game> {
    let kalahs = [Variant::Kalah, Variant::KalahEmpty, Variant::Avalanche];
    let kalahs = kalahs.into_iter().flat_map(|it| KalahSeeds::ALL.map(it));
    let others = [Variant::Oware, Variant::OwareTournament, Variant::Mangala];
    let variants = others.into_iter().chain(kalahs);
    variants.flat_map(move |variant| (0..count).map(move |seed| random_game(variant, seed)))
}

fn random_game(variant: Variant, seed: u64) -> Game {
    let mut rng = rng(seed);
    let mut game = Game::new(Setup::opening(variant, Side::South));
    while let Some(pit) = random_move(game.position(), &mut rng) {
        game.play(pit).unwrap();
        // A game has at most 24 captures, each within 100 plies of the one before.
        assert!(game.moves().len() <= 2500, "{variant:?}, seed {seed}: the game does not end");
    }
    game
}
