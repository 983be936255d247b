//! What a press on a pit does: it skips, chooses, plays, or is refused.

use super::App;
use crate::play::{Announcement, Effect, Refusal, Switch, Timer};
use crate::rules::Pit;

/// Two presses of one pit closer than this are a double tap.
const DOUBLE_TAP_MILLIS: u32 = 450;

impl App {
    pub(super) fn press(&mut self, pit: Pit, repeated: bool) {
        if repeated
            && self.active_side().is_some_and(|side| !self.round().seating().is_person(side))
        {
            // The first tap brought on the computer's turn, which the second must not skip.
            return;
        }
        self.just_pressed = Some(pit);
        self.effects.push(Effect::WakeIn { timer: Timer::DoubleTap, millis: DOUBLE_TAP_MILLIS });
        if self.showing.is_some() {
            // The person has not seen the position yet: this press only skips to it.
            self.finish_showing();
        } else if !repeated && !self.is_held {
            let is_confirmed = self.chosen.take() == Some(pit) || !self.confirms();
            match self.round().check(pit) {
                Ok(()) if is_confirmed => self.commit(pit),
                Ok(()) => self.choose(pit),
                Err(refusal) => self.refuse(refusal),
            }
        }
    }

    pub(super) fn press_number(&mut self, number: u8) {
        if let Some(pit) = self.own_side().pits().find(|pit| pit.number() == number) {
            self.press_by_key(pit);
        }
    }

    pub(super) fn press_by_key(&mut self, pit: Pit) {
        self.press(pit, self.just_pressed == Some(pit));
        if self.chosen.is_some() {
            // Typing a key twice is how one confirms, however quickly.
            self.just_pressed = None;
        }
    }

    /// It only looks, but for someone who confirms each move: their presses may well be slow.
    pub(super) fn long_press(&mut self, pit: Pit) {
        if self.confirms() {
            self.press(pit, false);
        } else if self.is_offered(pit) {
            self.refuse(Refusal::LongPress);
        }
    }

    pub(super) fn drop_choice(&mut self) {
        if self.chosen.take().is_some() {
            self.say(vec![Announcement::ChoiceDropped]);
        }
    }

    fn confirms(&self) -> bool {
        self.settings().is_on(Switch::Confirm)
    }

    fn choose(&mut self, pit: Pit) {
        self.chosen = Some(pit);
        self.refusal = None;
        let preview = self.description(pit);
        let remarks =
            [Some(Announcement::Chosen(pit.number())), preview, Some(Announcement::PressToConfirm)];
        self.say(remarks.into_iter().flatten().collect());
    }

    fn refuse(&mut self, refusal: Refusal) {
        self.refusal = Some(refusal);
        self.say(vec![Announcement::Refused(refusal)]);
    }
}
