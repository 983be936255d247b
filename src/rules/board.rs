use super::{Event, Pit, Place, Side};

/// The seeds in each pit and each side's score. In the middle of a ply, seeds being sown are not on
/// the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub(super) pits: [u8; Pit::COUNT as usize],
    pub(super) scores: [u8; 2],
}

impl Board {
    pub fn seeds(&self, pit: Pit) -> u8 {
        self.pits[pit.index()]
    }

    /// Returns the seeds in a side's store or, in Oware, those it has captured.
    pub fn score(&self, side: Side) -> u8 {
        self.scores[side as usize]
    }

    /// Returns the number of seeds in a side's six pits.
    pub fn row_total(&self, side: Side) -> u8 {
        side.pits().map(|pit| self.seeds(pit)).sum()
    }

    fn apply(&mut self, event: Event) {
        match event {
            Event::Lift { pit, .. } => self.pits[pit.index()] = 0,
            Event::Drop(Place::Pit(pit)) => self.pits[pit.index()] += 1,
            Event::Drop(Place::Store(side)) => self.scores[side as usize] += 1,
            Event::Capture { pit, seeds, by: side } | Event::Sweep { pit, seeds, to: side } => {
                self.pits[pit.index()] = 0;
                self.scores[side as usize] += seeds;
            }
            Event::GrandSlam | Event::ExtraTurn => {}
        }
    }
}

/// A board during a ply. The rules change it only through these methods, which report each change
/// as an event.
pub(super) struct BoardUpdater<F> {
    pub board: Board,
    pub mover: Side,
    pub on_event: F,
}

impl<F: FnMut(Event)> BoardUpdater<F> {
    pub fn lift(&mut self, pit: Pit) -> u8 {
        let seeds = self.board.seeds(pit);
        self.emit(Event::Lift { pit, seeds });
        seeds
    }

    pub fn drop_in(&mut self, place: Place) {
        self.emit(Event::Drop(place));
    }

    pub fn capture(&mut self, pit: Pit) {
        self.emit(Event::Capture { pit, seeds: self.board.seeds(pit), by: self.mover });
    }

    /// Gives each row's seeds to the side that `taker` names for it.
    pub fn sweep(&mut self, taker: impl Fn(Side) -> Side) {
        for pit in Pit::all() {
            let seeds = self.board.seeds(pit);
            if seeds > 0 {
                self.emit(Event::Sweep { pit, seeds, to: taker(pit.side()) });
            }
        }
    }

    pub fn emit(&mut self, event: Event) {
        self.board.apply(event);
        (self.on_event)(event);
    }
}
