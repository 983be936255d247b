//! Scores a game by Oware's other common ending: at the first repeated position, each side takes
//! its own row.

use std::cmp::Ordering;
use std::collections::HashSet;

use awale::rules::{Game, Side};

/// Returns the plies at which a position repeats. Earlier positions are forgotten at each repeat.
pub fn repeats(game: &Game) -> impl Iterator<Item = usize> {
    let mut seen = HashSet::new();
    (0..).zip(game.positions()).filter_map(move |(ply, position)| {
        let is_new = seen.insert(position.to_string());
        (!is_new).then(|| {
            seen = HashSet::from([position.to_string()]);
            ply
        })
    })
}

/// Returns the result for `side` had the first repetition ended the game, or `None` if there was
/// none.
pub fn result(game: &Game, side: Side) -> Option<Ordering> {
    let board = game.positions()[repeats(game).next()?].board();
    let total = |side| board.score(side) + board.row_total(side);
    Some(total(side).cmp(&total(side.other())))
}

#[cfg(test)]
mod tests {
    use awale::rules::Rules;

    use super::*;

    #[test]
    fn two_seeds_that_chase_each_other_come_back_every_twelve_plies() {
        let game = |moves: &str| {
            Game::from_notation(Rules::Oware, Some("0-0-0-0-0-1-0-0-0-0-0-1-24-22-S"), moves)
                .unwrap()
        };
        let twice = game(&"FfAaBbCcDdEe".repeat(2));
        assert_eq!(repeats(&twice).collect::<Vec<_>>(), [12, 24]);
        assert_eq!(result(&twice, Side::South), Some(Ordering::Greater));
        assert_eq!(result(&twice, Side::North), Some(Ordering::Less));
        assert_eq!(result(&game("FfAaBbCcDdE"), Side::South), None);
    }
}
