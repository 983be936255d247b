//! The other common ending of Oware: the first repeated position, each side taking its row.

use std::cmp::Ordering;
use std::collections::HashSet;

use awale::rules::{Game, Side};

/// The plies after which a position comes back, the game being begun afresh at each.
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

/// The result for `side` under that ending, unless no position came back.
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
