//! The seeds as separate objects that can be animated, whereas the rules only count them.

use crate::rules::{Board, Event, Game, Pit, Place, Side};

/// The location of every seed in a game. A seed's identity is its index in the starting position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Seeds {
    /// The twelve pits come first, then the two stores. In Awalé, a store holds the captured seeds.
    heaps: [Vec<usize>; 14],
    hand: Option<Hand>,
    falling: Vec<Falling>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hand {
    pub from: Pit,
    pub over: Place,
    /// The seeds keep the order that they had in the pit. The last one is the next to fall.
    pub seeds: Vec<usize>,
}

/// A seed on its way to a heap, where it is not counted yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Falling {
    pub identity: usize,
    pub from: Origin,
    pub to: Place,
    /// The rank is the number of seeds that will be in the heap when this one lands.
    pub rank: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Origin {
    /// The seed lay in this pit, at index `rank` of the heap.
    pub pit: Pit,
    pub rank: usize,
    /// The hand had carried the seed to this place. A captured or swept seed has `None`.
    pub carried_to: Option<Place>,
}

impl Seeds {
    /// Sows the whole game again, so that undo and reload find each seed where it was.
    pub(super) fn after(game: &Game) -> Seeds {
        let mut seeds = Seeds::dealt(game.positions()[0].board());
        for (plies, &pit) in game.moves().iter().enumerate() {
            let replayed = game.position_after(plies, pit, &mut |event| seeds.apply(event));
            debug_assert!(replayed.is_ok());
        }
        if let Some(stop) = game.stop() {
            game.positions()[game.moves().len()].stopped(stop, &mut |event| seeds.apply(event));
        }
        seeds.land();
        seeds
    }

    pub fn places() -> impl Iterator<Item = Place> {
        Pit::all().map(Place::Pit).chain(Side::BOTH.map(Place::Store))
    }

    /// Returns the identities of the seeds in a place, in the order in which they arrived.
    pub fn lying(&self, place: Place) -> &[usize] {
        &self.heaps[index(place)]
    }

    pub fn hand(&self) -> Option<&Hand> {
        self.hand.as_ref()
    }

    pub fn falling(&self) -> &[Falling] {
        &self.falling
    }

    /// Lands the seeds that were falling, then starts the event's movement.
    pub(super) fn apply(&mut self, event: Event) {
        self.land();
        match event {
            Event::Lift { pit, .. } => {
                self.hand = Some(Hand { from: pit, over: Place::Pit(pit), seeds: self.empty(pit) });
            }
            Event::Drop(to) => {
                let Some(mut hand) = self.hand.take() else { return };
                let Some(identity) = hand.seeds.pop() else { return };
                let carried_to = Some(std::mem::replace(&mut hand.over, to));
                self.let_fall(
                    identity,
                    Origin { pit: hand.from, rank: hand.seeds.len(), carried_to },
                    to,
                );
                self.hand = (!hand.seeds.is_empty()).then_some(hand);
            }
            Event::Capture { pit, by: side, .. } | Event::Sweep { pit, to: side, .. } => {
                for (rank, identity) in self.empty(pit).into_iter().enumerate() {
                    self.let_fall(
                        identity,
                        Origin { pit, rank, carried_to: None },
                        Place::Store(side),
                    );
                }
            }
            Event::GrandSlam | Event::ExtraTurn => {}
        }
    }

    pub(super) fn land(&mut self) {
        for seed in self.falling.drain(..) {
            self.heaps[index(seed.to)].push(seed.identity);
        }
    }

    fn dealt(board: &Board) -> Seeds {
        let (mut seeds, mut identities) = (Seeds::default(), 0..);
        for place in Seeds::places() {
            let count = match place {
                Place::Pit(pit) => board.seeds(pit),
                Place::Store(side) => board.score(side),
            };
            seeds.heaps[index(place)].extend(identities.by_ref().take(count.into()));
        }
        seeds
    }

    fn empty(&mut self, pit: Pit) -> Vec<usize> {
        std::mem::take(&mut self.heaps[index(Place::Pit(pit))])
    }

    fn let_fall(&mut self, identity: usize, from: Origin, to: Place) {
        let rank = self.lying(to).len() + self.falling.len();
        self.falling.push(Falling { identity, from, to, rank });
    }
}

fn index(place: Place) -> usize {
    match place {
        Place::Pit(pit) => pit.index(),
        Place::Store(side) => 12 + side as usize,
    }
}
