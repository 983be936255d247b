//! Mines puzzles from games between the computer's levels. No step reads the clock, so every run
//! gives the same puzzles.

mod candidates;
mod verifier;

use awale::engine::{Engine, Level, SearchConfig, engine};
use awale::rules::{Game, Pit, Position, Rules, Setup, Side};
use awale::school::{Grade, PUPIL, Puzzle, Solver};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand::{Rng, RngExt, SeedableRng};

use candidates::{Candidate, Kind};
use verifier::Verifier;

/// The number of combinations and of endgames wanted at each grade.
const QUOTAS: [[usize; 2]; 5] = [[18, 6], [14, 10], [12, 12], [12, 12], [10, 14]];
/// These levels make the mistakes that puzzles punish, in positions that people reach.
const PLAYERS: [Level; 3] = [Level::Two, Level::Three, Level::Four];
const NODES_PER_MOVE: u64 = 3000;
const RANDOM_PLIES: usize = 4;

/// Returns a game's puzzles, easiest first: by grade, with combinations before endgames, then by
/// the size of the proof.
pub fn mine(rules: Rules) -> Vec<Puzzle> {
    let (mut player, mut verifier) = (engine(rules), Verifier::new(rules));
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let (mut accepted, mut games) = (Vec::<Candidate>::new(), 0);
    while accepted.len() < QUOTAS.as_flattened().iter().sum() {
        games += 1;
        let mut positions = play_out(&mut *player, &mut rng).positions().to_vec();
        positions.shuffle(&mut rng);
        // A game supplies at most one puzzle of each kind, since two would look alike.
        for kind in [Kind::Combination, Kind::Endgame] {
            let is_open = Grade::ALL.into_iter().any(|grade| has_room(&accepted, kind, grade));
            let starts = positions.iter().filter(|_| is_open).filter_map(for_pupil);
            let candidate =
                starts.flat_map(|start| candidates::candidates(start, kind)).find(|it| {
                    has_room(&accepted, kind, it.puzzle.grade())
                        && !accepted.iter().any(|other| are_alike(&other.puzzle, &it.puzzle))
                        && verifier.approves(&it.puzzle)
                });
            if let Some(candidate) = candidate {
                eprintln!("{} from game {games}: {}", accepted.len() + 1, candidate.puzzle);
                accepted.push(candidate);
            }
        }
    }
    accepted
        .sort_by_key(|candidate| (candidate.puzzle.grade(), candidate.kind as u8, candidate.nodes));
    // A puzzle is chosen and graded by its longest line, but shown with the best defence.
    let with_best_defence = |Candidate { mut puzzle, .. }| {
        puzzle.solution = Solver::default().line(&puzzle.state(), |_| true);
        puzzle
    };
    accepted.into_iter().map(with_best_defence).collect()
}

fn play_out(player: &mut dyn Engine, rng: &mut impl Rng) -> Game {
    let mut game = Game::new(Setup::opening(player.rule_set().into(), Side::South));
    let levels = Side::BOTH.map(|_| *PLAYERS.choose(rng).expect("there are players"));
    while let Some(random) = game.position().legal_moves().choose(rng) {
        let (level, seed) = (levels[game.position().turn() as usize], rng.random());
        let config = SearchConfig { nodes: NODES_PER_MOVE, ..level.search_config(&game, seed) };
        player.start_search(&game, config, seed);
        while player.search_slice() {}
        let chosen = player.progress().filter(|_| game.moves().len() >= RANDOM_PLIES);
        game.play(chosen.map_or(random, |it| it.best)).expect("the move is legal");
    }
    game
}

/// Returns the position with the mover on the pupil's side and Oware's count of quiet plies at 0.
fn for_pupil(position: &Position) -> Option<Setup> {
    let (board, sides) = (position.board(), [position.turn(), position.turn().other()]);
    let pits = sides.into_iter().flat_map(Side::pits).map(|pit: Pit| board.seeds(pit));
    let counts = pits.chain(sides.map(|side| board.score(side))).map(|it| format!("{it}-"));
    Setup::parse(position.rules(), &(counts.collect::<String>() + PUPIL.code())).ok()
}

fn has_room(accepted: &[Candidate], kind: Kind, grade: Grade) -> bool {
    let alike = accepted.iter().filter(|it| (it.kind, it.puzzle.grade()) == (kind, grade));
    alike.count() < QUOTAS[grade as usize - 1][kind as usize]
}

/// Whether two puzzles have the same pits or the same long solution, as endgames often do.
fn are_alike(one: &Puzzle, other: &Puzzle) -> bool {
    let [first, second] = [one, other].map(|it| *Position::from(it.start).board());
    Pit::all().all(|pit| first.seeds(pit) == second.seeds(pit))
        || one.solution.len() > 2 && one.solution == other.solution
}
