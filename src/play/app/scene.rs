//! What the board shows, which lags behind the position while a ply is being sown.

use super::App;
use crate::play::{Announcement, Frame, Gesture, Preview, Seating, Seeds, Switch, Tally};
use crate::rules::{Outcome, Pit, Side};

impl App {
    /// The gesture being made, while a ply is being shown.
    pub fn frame(&self) -> Option<&Frame> {
        self.showing.as_ref()?.frames.front()
    }

    pub fn seeds(&self) -> &Seeds {
        self.frame().map_or(&self.seeds, |frame| &frame.seeds)
    }

    pub fn tally(&self) -> &Tally {
        self.showing.as_ref().map_or(&self.profile.tally, |showing| &showing.tally_before)
    }

    pub fn last_move(&self) -> Option<Pit> {
        self.round().game().moves().last().copied()
    }

    pub(super) fn is_sweeping(&self) -> bool {
        self.frame().is_some_and(|frame| frame.gesture == Gesture::Sweep)
    }

    /// The side that is sowing, or else the side to move. The final sweep is nobody's move.
    pub fn active_side(&self) -> Option<Side> {
        match self.showing {
            Some(_) => self.last_move().map(Pit::side).filter(|_| !self.is_sweeping()),
            None => {
                (!self.round().is_over() && !self.is_held).then(|| self.round().position().turn())
            }
        }
    }

    /// The row that “my row” and the digit keys mean. Between friends it passes with the turn.
    pub fn own_side(&self) -> Side {
        match self.round().seating() {
            seating @ (Seating::Computer { .. } | Seating::Exercise) => seating.near_side(),
            Seating::Friends | Seating::Study { .. } => {
                let last = self.last_move().map(Pit::side);
                self.active_side().or(last).unwrap_or(Side::South)
            }
        }
    }

    /// The pit that awaits its confirmation.
    pub fn chosen(&self) -> Option<Pit> {
        self.chosen
    }

    /// Known once the last ply has been shown.
    pub fn outcome(&self) -> Option<Outcome> {
        self.round().position().outcome().filter(|_| self.showing.is_none())
    }

    /// Whether the pit is among a person's choices now.
    pub fn is_offered(&self, pit: Pit) -> bool {
        self.showing.is_none() && !self.is_held && self.round().check(pit).is_ok()
    }

    /// Whether pressing this pit now would play it.
    pub fn can_play(&self, pit: Pit) -> bool {
        self.is_offered(pit) && self.just_pressed != Some(pit)
    }

    pub fn preview(&self, pit: Pit) -> Option<Preview> {
        match self.description(pit)? {
            Announcement::Preview(_, preview) if self.showing.is_none() => Some(preview),
            _ => None,
        }
    }

    /// What a pit would do, or why it cannot be played. Like its name, it does not wait for a sowing.
    pub fn description(&self, pit: Pit) -> Option<Announcement> {
        let round = self.round();
        match round.check(pit) {
            _ if self.is_held => None,
            Ok(()) if !self.settings().is_on(Switch::Previews) => None,
            Ok(()) => {
                Some(Announcement::Preview(round.seating(), Preview::of(round.position(), pit)?))
            }
            Err(refusal) => Some(Announcement::Refused(refusal)),
        }
    }

    pub fn is_face_to_face(&self) -> bool {
        self.round().seating() == Seating::Friends && self.settings().is_on(Switch::FaceToFace)
    }

    /// Whether this side reads the screen from its far end.
    pub fn is_turned(&self, side: Side) -> bool {
        self.is_face_to_face() && side != self.round().seating().near_side()
    }
}
