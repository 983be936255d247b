//! What a board remembers between presses: a double tap, a pit to confirm, or a refusal.

use super::{Effect, Host, Timer};
use crate::model::game::{Announcement, Refusal};
use crate::rules::Pit;

/// Two presses that are closer than this are a double tap.
const DOUBLE_TAP_MILLIS: u32 = 450;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Input {
    /// A second press of this pit would be part of a double tap.
    just_pressed: Option<Pit>,
    last_press: Option<UnplayedPress>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum UnplayedPress {
    Chosen(Pit),
    Refused(Refusal),
}

/// What the press of a playable pit is to do.
pub enum Intent {
    Play,
    Choose,
}

impl Input {
    pub fn was_just_pressed(&self, pit: Pit) -> bool {
        self.just_pressed == Some(pit)
    }

    pub fn is_in_double_tap(&self) -> bool {
        self.just_pressed.is_some()
    }

    pub fn begin_double_tap(&mut self, pit: Pit, host: &mut dyn Host) {
        self.just_pressed = Some(pit);
        host.emit(Effect::StartTimer { timer: Timer::DoubleTap, millis: DOUBLE_TAP_MILLIS });
    }

    pub fn end_double_tap(&mut self) {
        self.just_pressed = None;
    }

    pub fn chosen(&self) -> Option<Pit> {
        if let Some(UnplayedPress::Chosen(pit)) = self.last_press { Some(pit) } else { None }
    }

    pub fn choose(&mut self, pit: Pit, needs_confirmation: bool) -> Intent {
        if needs_confirmation && self.chosen() != Some(pit) {
            self.last_press = Some(UnplayedPress::Chosen(pit));
            return Intent::Choose;
        }
        Intent::Play
    }

    /// Returns whether there was a choice to drop.
    pub fn drop_choice(&mut self) -> bool {
        self.last_press.take_if(|it| matches!(it, UnplayedPress::Chosen(_))).is_some()
    }

    pub fn refuse(&mut self, refusal: Refusal) {
        self.last_press = Some(UnplayedPress::Refused(refusal));
    }

    pub fn feedback(&self) -> Option<Vec<Announcement>> {
        match self.last_press? {
            UnplayedPress::Chosen(pit) => {
                Some(vec![Announcement::Chosen(pit.number()), Announcement::PressToConfirm])
            }
            // The result and its reason say this already.
            UnplayedPress::Refused(Refusal::GameOver) => None,
            UnplayedPress::Refused(refusal) => Some(vec![Announcement::Refused(refusal)]),
        }
    }

    pub fn clear_feedback(&mut self) {
        self.last_press = None;
    }
}
