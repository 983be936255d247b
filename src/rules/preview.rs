use super::{Ending, Event, Game, Pit, Place, Position};

/// What a ply would do, short of the final sweep.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    /// The last seed would fall here.
    pub landing: Place,
    /// The ply would empty these pits.
    pub taken: Vec<Pit>,
    /// Those pits hold this many seeds.
    pub captured: u8,
    /// The ply is this many sowings, which only in Avalanche is more than one.
    pub laps: u8,
    pub extra_turn: bool,
    pub grand_slam: bool,
    pub ends_by_repetition: bool,
}

impl Preview {
    /// Returns `None` if the ply is illegal.
    pub fn in_game(game: &Game, pit: Pit) -> Option<Preview> {
        let ends_by_repetition = game.after(pit)?.ending() == Some(Ending::Repetition);
        Some(Preview { ends_by_repetition, ..Preview::of(game.position(), pit)? })
    }

    /// Works like `in_game`, but knows of no repetition.
    pub fn of(position: &Position, pit: Pit) -> Option<Preview> {
        let mut preview = Preview {
            landing: Place::Pit(pit),
            taken: Vec::new(),
            captured: 0,
            laps: 0,
            extra_turn: false,
            grand_slam: false,
            ends_by_repetition: false,
        };
        let played = position.play_with_events(pit, |event| match event {
            Event::Drop(place) => preview.landing = place,
            Event::Capture { pit, seeds, .. } => {
                preview.taken.push(pit);
                preview.captured += seeds;
            }
            Event::ExtraTurn => preview.extra_turn = true,
            Event::GrandSlam => preview.grand_slam = true,
            Event::Lift { .. } => preview.laps = preview.laps.saturating_add(1),
            Event::Sweep { .. } => {}
        });
        played.ok().map(|_| preview)
    }
}
