use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

use super::*;
use crate::engine::endgames::EndgameTable;
use crate::engine::network::Network;
use crate::engine::rank::{Arrangements, count_below};
use crate::rules::{Position, Rules, Setup, Side};

/// Computes a reference value using `crate::rules`, sharing only the evaluator with the search.
fn minimax<G: PackedGame>(evaluator: &Evaluator<G>, position: &Position, depth: u8) -> Value {
    let node = Node::of(position);
    if depth == 0 || evaluator.is_exact(&node) {
        return evaluator.evaluate(&node);
    }
    let values = position.successors().map(|(_, next)| match next.turn() == position.turn() {
        true => minimax(evaluator, &next, depth - u8::from(G::HAS_LONG_TURNS)),
        false => -minimax(evaluator, &next, depth - 1),
    });
    values.max().unwrap().a_ply_earlier()
}

/// Compares the search with minimax through a random game. Returns how often the search paused.
fn check_a_random_game<G: PackedGame>(seed: u64) -> usize {
    let (network, endgames) = (Network::shipped(G::RULE_SET), EndgameTable::<G>::up_to(6));
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut position = Position::from(Setup::opening(G::RULE_SET.into(), Side::South));
    let mut pauses = 0;
    let objective = if seed == 7 { Objective::Margin } else { Objective::Outcome };
    while let Some((_, next)) = position.successors().choose(&mut rng) {
        let evaluator = Evaluator {
            objective,
            network: (seed > 0).then_some(&network),
            endgames: Some(&endgames),
        };
        let node = Node::of(&position);
        if evaluator.is_exact(&node) {
            break;
        }
        let table = &mut TranspositionTable::new(1000);
        let history = &mut History::default();
        let mut search =
            Search { evaluator, table, history, breadth: Breadth::Full, nodes: 0, pause_at: 0 };
        let mut deepening =
            IterativeDeepening::new(node, G::moves(node.rows).map(|it| (it, 0))).unwrap();
        for depth in 0..=4 {
            while deepening.deepen(&mut search).is_err() {
                search.pause_at = search.nodes + 300;
                pauses += 1;
            }
            if depth > 0 {
                let expected = minimax(&search.evaluator, &position, depth);
                assert_eq!(deepening.result().value, expected, "{position} at depth {depth}");
            }
        }
        position = next;
    }
    pauses
}

#[test]
fn full_breadth_equals_plain_minimax_even_when_paused_and_with_a_crowded_table() {
    for (rules, seed) in
        Rules::ALL.into_iter().flat_map(|rules| [0, 3, 7].map(|seed| (rules, seed)))
    {
        assert!(crate::with_game!(rules, G => check_a_random_game::<G>(seed)) > 50);
    }
    assert!(check_a_random_game::<crate::engine::games::Avalanche>(3) > 10);
}

/// Compares the search's certain results with the endgame table. Returns how many there were.
fn check_certain_results<G: PackedGame>(seeds: i32) -> usize {
    let (network, table) = (Network::shipped(G::RULES), EndgameTable::<G>::up_to(seeds as u8));
    let mut claims = 0;
    for rows in Arrangements::of(seeds as u8)
        .filter(|&it| G::sweep(it).is_none())
        .step_by(count_below(seeds as u8) as usize / 150)
    {
        // Oware is given a lead, or its results would lie a hundred plies off.
        let node = Node { rows, lead: if seeds < 10 { 4 } else { 0 }, quiet_plies: 0 };
        let result = (node.lead + table.exact(rows, 0).unwrap()).cmp(&0);
        let evaluator = Evaluator {
            objective: Objective::Outcome,
            network: Some(&network),
            endgames: None::<&EndgameTable<G>>,
        };
        let table = &mut TranspositionTable::new(100_000);
        let history = &mut History::default();
        let mut search = Search {
            evaluator,
            table,
            history,
            breadth: Breadth::Selective,
            nodes: 0,
            pause_at: 0,
        };
        let mut deepening =
            IterativeDeepening::new(node, G::moves(rows).map(|it| (it, 0))).unwrap();
        let mut claimed = None;
        while search.nodes < 20_000 && !deepening.has_finished(40) {
            search.pause_at = search.nodes + 50;
            let _ = deepening.deepen(&mut search);
            let claim = deepening.result().value.certainty();
            assert!(claim == Some(result) || claim.is_none() && claimed.is_none(), "{rows:?}");
            claimed = claim;
        }
        claims += usize::from(claimed.is_some());
    }
    claims
}

#[test]
fn wherever_it_is_paused_a_certain_result_is_true_and_is_not_forgotten() {
    for (rules, seeds) in [(Rules::Oware, 8), (Rules::Kalah, 12), (Rules::Mangala, 12)] {
        let claims = crate::with_game!(rules, G => check_certain_results::<G>(seeds));
        assert!(claims > 20, "{rules:?}: {claims}");
    }
}
