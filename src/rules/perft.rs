use super::Position;

/// Counts the move sequences of exactly `depth` plies. A game that ends sooner is not counted.
pub fn perft(position: &Position, depth: u32) -> u64 {
    match depth {
        0 => 1,
        1 => position.legal_moves().count() as u64,
        _ => position.successors().map(|(_, next)| perft(&next, depth - 1)).sum(),
    }
}
