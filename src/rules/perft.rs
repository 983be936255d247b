use super::{Game, Position};

/// Counts the move sequences of exactly `depth` plies. A game that ends sooner is not counted.
pub fn perft(position: &Position, depth: u32) -> u64 {
    match depth {
        0 => 1,
        1 => position.legal_moves().count() as u64,
        _ => position.successors().map(|(_, next)| perft(&next, depth - 1)).sum(),
    }
}

/// Counts as [`perft`] does from a game's last position, and also ends a game at a repetition if its rules do.
pub fn perft_after(game: &Game, depth: u32) -> u64 {
    match game.position().rule_set().ends_at_repetition() {
        true => perft_with_history(&mut game.clone(), depth),
        false => perft(game.position(), depth),
    }
}

fn perft_with_history(game: &mut Game, depth: u32) -> u64 {
    let (position, mut count) = (*game.position(), 0);
    if depth <= 1 {
        return perft(&position, depth);
    }
    for pit in position.turn().pits() {
        if game.play(pit).is_ok() {
            count += perft_with_history(game, depth - 1);
            game.undo();
        }
    }
    count
}
