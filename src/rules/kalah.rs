//! Implements the rules of Kalah, with its other capture and with Avalanche.

use super::board::BoardUpdater;
use super::{Ending, Event, Pit, Place, RuleSet, stores};

/// Plays a move and returns where the last seed fell.
pub fn play(updater: &mut BoardUpdater<impl FnMut(Event)>, rules: RuleSet, mut pit: Pit) -> Place {
    // A relay always ends, since each time round the board leaves a seed in the store.
    loop {
        let seeds = updater.lift(pit);
        let last = stores::sow_after(updater, pit, seeds);
        let Place::Pit(reached) = last else { return last };
        let was_empty = updater.board.seeds(reached) == 1;
        if rules == RuleSet::Avalanche && !was_empty {
            pit = reached;
            continue;
        }
        if rules.has_captures() {
            stores::capture_from_empty_pit(updater, reached, rules == RuleSet::KalahEmpty);
        }
        return last;
    }
}

/// Ends the game if a row is empty: each side takes its own row.
pub fn finish(updater: &mut BoardUpdater<impl FnMut(Event)>) -> Option<Ending> {
    stores::finish(updater, |owner| owner)
}
