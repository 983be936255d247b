use super::{Event, Pit, Place, Position};

/// What a ply would do, short of the final sweep.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    /// The last seed would fall here.
    pub landing: Place,
    /// The ply would empty these pits.
    pub taken: Vec<Pit>,
    /// Those pits hold this many seeds.
    pub captured: u8,
    pub extra_turn: bool,
    pub grand_slam: bool,
}

impl Preview {
    /// Returns `None` if the ply is illegal.
    pub fn of(position: &Position, pit: Pit) -> Option<Preview> {
        let mut preview = Preview {
            landing: Place::Pit(pit),
            taken: Vec::new(),
            captured: 0,
            extra_turn: false,
            grand_slam: false,
        };
        let played = position.play_with_events(pit, |event| match event {
            Event::Drop(place) => preview.landing = place,
            Event::Capture { pit, seeds, .. } => {
                preview.taken.push(pit);
                preview.captured += seeds;
            }
            Event::ExtraTurn => preview.extra_turn = true,
            Event::GrandSlam => preview.grand_slam = true,
            Event::Lift { .. } | Event::Sweep { .. } => {}
        });
        played.ok().map(|_| preview)
    }
}
