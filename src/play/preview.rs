use crate::rules::{Event, Pit, Place, Position};

/// What a ply would do, short of the final sweep.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    /// Where the last seed would fall.
    pub landing: Place,
    /// The pits it would empty.
    pub taken: Vec<Pit>,
    /// The seeds in them.
    pub captured: u8,
    pub extra_turn: bool,
    pub grand_slam: bool,
}

impl Preview {
    /// `None` if the ply is illegal.
    pub fn of(position: &Position, pit: Pit) -> Option<Preview> {
        let mut events = Vec::new();
        position.play_with_events(pit, |event| events.push(event)).ok()?;
        Some(Preview::summing_up(pit, &events))
    }

    pub(super) fn summing_up(pit: Pit, events: &[Event]) -> Preview {
        let mut preview = Preview {
            landing: Place::Pit(pit),
            taken: Vec::new(),
            captured: 0,
            extra_turn: false,
            grand_slam: false,
        };
        for &event in events {
            match event {
                Event::Drop(place) => preview.landing = place,
                Event::Capture { pit, seeds, .. } => {
                    preview.taken.push(pit);
                    preview.captured += seeds;
                }
                Event::ExtraTurn => preview.extra_turn = true,
                Event::GrandSlam => preview.grand_slam = true,
                Event::Lift { .. } | Event::Sweep { .. } => {}
            }
        }
        preview
    }
}
