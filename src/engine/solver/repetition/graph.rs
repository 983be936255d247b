//! Answers a query, where it can, by a strategy that holds whichever way each position is reached.
//!
//! A side is sure of its aim if it can force an ending that suits it, or else keep the game among
//! positions that would each suit it at a repetition. The game's first repeated position lies on a
//! cycle of that strategy, so it is one of those. This is the winning region of a co-Büchi game.

use std::collections::HashMap;

use super::Settled;
use crate::engine::games::PackedGame;
use crate::engine::history::History;
use crate::engine::rows::Column;
use crate::engine::solver::query::Query;

/// The side to move at the root, which wants its query to hold, or the side that resists it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Player {
    Mover,
    Opponent,
}

#[derive(Clone, Copy)]
struct Vertex {
    turn: Player,
    /// The side that has its way if the game ends here. It is `None` for a vertex left unexplored.
    favours: Option<Player>,
    moves: u8,
}

/// The queries that follow one query, breadth first.
pub struct Graph {
    /// The first two stand for every ending, as won by `Mover` and by `Opponent`.
    vertices: Vec<Vertex>,
    /// Each move, as the vertex that it reaches and the one that it leaves, in that order and sorted.
    edges: Vec<(u32, u32)>,
    /// The edges that reach vertex `v` start at `first_edge[v]`.
    first_edge: Vec<u32>,
    /// The vertex after each of the root's moves.
    roots: Vec<u32>,
}

const ENDINGS: [Player; 2] = [Player::Mover, Player::Opponent];

impl Player {
    fn other(self) -> Player {
        if self == Player::Mover { Player::Opponent } else { Player::Mover }
    }

    /// Returns the side that has its way if this one, being to move, gets `payoff`.
    fn winner(self, query: &Query, payoff: i32) -> Player {
        if payoff >= query.payoff { self } else { self.other() }
    }

    fn winner_at_repetition(self, query: &Query) -> Player {
        self.winner(query, query.payoff_for_gain(query.rows.surplus()))
    }
}

impl Graph {
    /// A vertex takes up to this much while the graph is explored, with its share of the index.
    pub const BYTES_PER_VERTEX: u64 = 250;

    /// Explores what follows some moves of the history's current position, up to about `limit`
    /// vertices.
    pub fn explore<G: PackedGame>(
        root: &Query,
        columns: &[Column],
        history: &History,
        settled: &Settled,
        limit: usize,
    ) -> Graph {
        // The history's positions are endings, the root included. Its side is the same at every
        // other step back.
        let turns = ENDINGS.into_iter().cycle();
        let endings = history.since_capture().zip(turns).map(|(rows, turn)| {
            let payoff =
                if turn == Player::Mover { root.payoff } else { rows.seeds() + 1 - root.payoff };
            let winner = turn.winner_at_repetition(&Query { rows, payoff, ..*root });
            ((rows, payoff as i8, turn), winner as u32)
        });
        let mut index: HashMap<_, _> = endings.collect();
        let mut queries = Vec::from(ENDINGS.map(|turn| (Query::default(), turn)));
        let mut follow = |queries: &mut Vec<_>, (query, turn): (Query, Player), column| {
            let ply = G::sow(query.rows, column);
            let (next, turn) = (query.after::<G>(&ply), turn.other());
            if let Some(payoff) = next.trivial_bound::<G>() {
                return turn.winner(&next, payoff) as u32;
            }
            if ply.gain > 0
                && let Some(&holds) = settled.get(&(next.rows, next.payoff))
            {
                return (if holds { turn } else { turn.other() }) as u32;
            }
            *index.entry((next.rows, next.payoff as i8, turn)).or_insert_with(|| {
                queries.push((next, turn));
                queries.len() as u32 - 1
            })
        };

        let roots =
            columns.iter().map(|&it| follow(&mut queries, (*root, Player::Mover), it)).collect();
        let mut vertices =
            Vec::from(ENDINGS.map(|turn| Vertex { turn, favours: Some(turn), moves: 0 }));
        let mut edges = Vec::new();
        while let Some(&(query, turn)) = queries.get(vertices.len()) {
            let mut vertex = Vertex { turn, favours: None, moves: 0 };
            if queries.len() < limit {
                vertex.favours = Some(turn.winner_at_repetition(&query));
                for column in G::moves(query.rows) {
                    edges
                        .push((follow(&mut queries, (query, turn), column), vertices.len() as u32));
                    vertex.moves += 1;
                }
            }
            vertices.push(vertex);
        }

        edges.sort_unstable();
        let mut first_edge = vec![0; vertices.len() + 1];
        edges.iter().for_each(|&(to, _)| first_edge[to as usize + 1] += 1);
        (1..first_edge.len()).for_each(|vertex| first_edge[vertex] += first_edge[vertex - 1]);
        Graph { vertices, edges, first_edge, roots }
    }

    pub fn moves(&self) -> usize {
        self.edges.len()
    }

    /// Whether every vertex was explored.
    pub fn is_whole(&self) -> bool {
        self.vertices.iter().all(|vertex| vertex.favours.is_some())
    }

    /// Returns whether each of the root's moves satisfies its query, or `None` where the graph
    /// cannot tell.
    pub fn answers(&self) -> Vec<Option<bool>> {
        let [holds, fails] = ENDINGS.map(|player| self.region_of(player));
        let answer = |&root: &u32| {
            let (holds, fails) = (holds[root as usize], fails[root as usize]);
            (holds || fails).then_some(holds)
        };
        self.roots.iter().map(answer).collect()
    }

    /// Returns, for each vertex, whether `player` is sure to have its way from there.
    fn region_of(&self, player: Player) -> Vec<bool> {
        let nowhere = vec![false; self.vertices.len()];
        let mut won = nowhere.clone();
        won[player as usize] = true;
        loop {
            self.attract(player, &mut won, &nowhere);
            let adverse = self.vertices.iter().zip(&won);
            let mut unsafe_at: Vec<_> =
                adverse.map(|(vertex, &won)| !won && vertex.favours != Some(player)).collect();
            self.attract(player.other(), &mut unsafe_at, &won);
            if won.iter().zip(&unsafe_at).all(|(&won, &is_unsafe)| won || is_unsafe) {
                return won;
            }
            won = unsafe_at.into_iter().map(|is_unsafe| !is_unsafe).collect();
        }
    }

    /// Extends `region` to each vertex from which `player` can force the game into it, but for
    /// those that are `excluded`.
    fn attract(&self, player: Player, region: &mut [bool], excluded: &[bool]) {
        let needed = |vertex: &Vertex| if vertex.turn == player { 1 } else { vertex.moves };
        let mut needed: Vec<u8> = self.vertices.iter().map(needed).collect();
        let mut pending: Vec<_> = (0..region.len()).filter(|&vertex| region[vertex]).collect();
        while let Some(to) = pending.pop() {
            let edges = self.first_edge[to] as usize..self.first_edge[to + 1] as usize;
            for from in self.edges[edges].iter().map(|&(_, from)| from as usize) {
                if !region[from] && !excluded[from] {
                    needed[from] -= 1;
                    if needed[from] == 0 {
                        region[from] = true;
                        pending.push(from);
                    }
                }
            }
        }
    }
}
