//! Why a move is good, in terms that can be checked on the board.

use crate::rules::{Game, Outcome, Pit, Position, Preview};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub pit: Pit,
    pub reason: HintReason,
}

/// The reason that a hint gives, which is the first variant that is true of the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintReason {
    WinsNow,
    OnlyMove,
    WinsByForce,
    Takes(u8),
    ExtraTurn,
    /// The opponent could have taken the pit of this number, and now cannot.
    Saves(u8),
    /// The opponent could have taken the pit that is played, and now cannot.
    Escapes,
    /// Whatever the reply, a capture can follow.
    PreparesCapture,
    /// The opponent can capture nothing, whereas some other move would allow a capture.
    GivesNothing,
    /// The search prefers the move, but its benefit lies too far ahead to name.
    LooksBest,
}

impl Hint {
    /// Explains a move, or returns `None` if it is illegal. `wins` tells whether the search has
    /// proven that the move wins.
    pub fn new(game: &Game, pit: Pit, wins: bool) -> Option<Hint> {
        let (position, mut played) = (game.position(), game.clone());
        played.play(pit).ok()?;
        let (preview, after) = (Preview::of(position, pit)?, played.position());
        let reason = if after.outcome() == Some(Outcome::Win(pit.side())) {
            HintReason::WinsNow
        } else if position.legal_moves().count() == 1 {
            HintReason::OnlyMove
        } else if wins {
            HintReason::WinsByForce
        } else if preview.captured > 0 {
            HintReason::Takes(preview.captured)
        } else if preview.extra_turn {
            HintReason::ExtraTurn
        } else {
            quiet_reason(position, pit, &played).unwrap_or(HintReason::LooksBest)
        };
        Some(Hint { pit, reason })
    }
}

fn quiet_reason(before: &Position, played: Pit, game: &Game) -> Option<HintReason> {
    let (mover, after) = (before.turn(), game.position());
    let ends_game = |pit| game.after(pit).is_some_and(|it| it.ending().is_some());
    if !before.rule_set().has_captures() || after.legal_moves().any(ends_game) {
        return None;
    }
    let ends = turn_ends(after);
    // No reason is given if the game may end, since the final sweep takes seeds that `capturable_pits` does
    // not count.
    if ends.is_empty() || ends.iter().any(|end| end.ending().is_some()) {
        return None;
    }
    let (threatened, exposed) = (capturable_pits(&before.passed()), capturable_pits(after));
    let saved = threatened.iter().filter(|pit| pit.side() == mover && !exposed.contains(pit));
    // A pit is not worth calling saved if as much is left open elsewhere.
    let is_safer = seeds_in(after, &exposed) < seeds_in(before, &threatened);
    let gives_something =
        |(_, other): (Pit, Position)| other.turn() != mover && !capturable_pits(&other).is_empty();
    if let Some(pit) = saved.max_by_key(|&&pit| before.board().seeds(pit)).filter(|_| is_safer) {
        Some(if *pit == played { HintReason::Escapes } else { HintReason::Saves(pit.number()) })
    } else if ends.iter().all(|end| !capturable_pits(end).is_empty()) {
        Some(HintReason::PreparesCapture)
    } else {
        (exposed.is_empty() && before.successors().any(gives_something))
            .then_some(HintReason::GivesNothing)
    }
}

/// Returns the pits that the side to move can capture in this turn, extra turns included.
pub(super) fn capturable_pits(position: &Position) -> Vec<Pit> {
    let mut taken = Vec::new();
    // One turn of Avalanche can be played in millions of ways.
    if !position.rule_set().has_captures() {
        return taken;
    }
    for (pit, next) in position.successors() {
        taken.extend(Preview::of(position, pit).into_iter().flat_map(|it| it.taken));
        if next.turn() == position.turn() {
            taken.extend(capturable_pits(&next));
        }
    }
    Pit::all().filter(|pit| taken.contains(pit)).collect()
}

/// Returns every position in which the side to move can end its turn.
fn turn_ends(position: &Position) -> Vec<Position> {
    let ends = |(_, next): (Pit, Position)| match next.ending() {
        None if next.turn() == position.turn() => turn_ends(&next),
        _ => vec![next],
    };
    position.successors().flat_map(ends).collect()
}

fn seeds_in(position: &Position, pits: &[Pit]) -> u8 {
    pits.iter().map(|&pit| position.board().seeds(pit)).sum()
}
