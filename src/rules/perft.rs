use super::Position;

/// The number of move sequences of exactly `depth` plies. A game that ends sooner counts for none.
pub fn perft(position: &Position, depth: u32) -> u64 {
    match depth {
        0 => 1,
        1 => position.legal_moves().count() as u64,
        _ => position.successors().map(|(_, next)| perft(&next, depth - 1)).sum(),
    }
}
