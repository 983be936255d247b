//! Mines puzzles from games between the computer's levels. Nothing in it goes by the clock, so every
//! run gives the same puzzles.

mod referee;
mod shaping;

use awale::engine::{Level, Sight, Thinker, thinker};
use awale::rules::{Game, Pit, Position, Rules, Setup, Side};
use awale::school::{Grade, PUPIL, Puzzle};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand::{Rng, RngExt, SeedableRng};

use referee::Referee;
use shaping::{Find, Kind};

/// For each grade: combinations, then endgames.
const QUOTAS: [[usize; 2]; 5] = [[18, 6], [14, 10], [12, 12], [12, 12], [10, 14]];
/// They make the mistakes that puzzles punish, in positions that people reach.
const PLAYERS: [Level; 3] = [Level::Two, Level::Three, Level::Four];
const NODES_A_MOVE: u64 = 3000;
const RANDOM_PLIES: usize = 4;

/// The easiest first: by grade, combinations before endgames, then by the size of the proof.
pub fn mine(rules: Rules) -> Vec<Puzzle> {
    let (mut player, mut referee) = (thinker(rules), Referee::new(rules));
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let (mut finds, mut games) = (Vec::<Find>::new(), 0);
    while finds.len() < QUOTAS.as_flattened().iter().sum() {
        games += 1;
        let mut positions = play_out(&mut *player, &mut rng).positions().to_vec();
        positions.shuffle(&mut rng);
        // One of each kind from a game, since two would look alike.
        for kind in [Kind::Combination, Kind::Endgame] {
            let is_open = Grade::ALL.into_iter().any(|grade| has_room(&finds, kind, grade));
            let starts = positions.iter().filter(|_| is_open).filter_map(for_pupil);
            let find = starts.flat_map(|start| shaping::candidates(start, kind)).find(|it| {
                has_room(&finds, kind, it.puzzle.grade())
                    && !finds.iter().any(|other| are_alike(&other.puzzle, &it.puzzle))
                    && referee.approves(&it.puzzle)
            });
            if let Some(find) = find {
                eprintln!("{} from game {games}: {}", finds.len() + 1, find.puzzle);
                finds.push(find);
            }
        }
    }
    finds.sort_by_key(|find| (find.puzzle.grade(), find.kind as u8, find.nodes));
    finds.into_iter().map(|find| find.puzzle).collect()
}

fn play_out(player: &mut dyn Thinker, rng: &mut impl Rng) -> Game {
    let mut game = Game::new(Setup::opening(player.rules().into(), Side::South));
    let levels = Side::BOTH.map(|_| *PLAYERS.choose(rng).expect("there are players"));
    while let Some(random) = game.position().legal_moves().choose(rng) {
        let (level, seed) = (levels[game.position().turn() as usize], rng.random());
        let sight = Sight { nodes: NODES_A_MOVE, ..level.sight(&game, seed) };
        player.consider(game.position(), sight, seed);
        while player.think_a_slice() {}
        let chosen = player.progress().filter(|_| game.moves().len() >= RANDOM_PLIES);
        game.play(chosen.map_or(random, |it| it.best)).expect("the move is legal");
    }
    game
}

/// With the mover in the pupil's seat, and Oware's count of quiet plies at 0.
fn for_pupil(position: &Position) -> Option<Setup> {
    let (board, sides) = (position.board(), [position.turn(), position.turn().other()]);
    let pits = sides.into_iter().flat_map(Side::pits).map(|pit: Pit| board.seeds(pit));
    let counts = pits.chain(sides.map(|side| board.score(side))).map(|it| format!("{it}-"));
    Setup::parse(position.rules(), &(counts.collect::<String>() + PUPIL.code())).ok()
}

fn has_room(finds: &[Find], kind: Kind, grade: Grade) -> bool {
    let alike = finds.iter().filter(|it| (it.kind, it.puzzle.grade()) == (kind, grade));
    alike.count() < QUOTAS[grade as usize - 1][kind as usize]
}

/// Endgames run down the same few paths.
fn are_alike(one: &Puzzle, other: &Puzzle) -> bool {
    let [first, second] = [one, other].map(|it| *Position::from(it.start).board());
    Pit::all().all(|pit| first.seeds(pit) == second.seeds(pit))
        || one.solution.len() > 2 && one.solution == other.solution
}
