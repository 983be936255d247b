//! When, and in how many messages, the words of one event reach the screen reader.

use super::{Platform, Timer};
use crate::model::store::Language;

/// A screen reader drops what it is saying when the focus moves, so a new screen's words come after that.
const FOCUS_MILLIS: u32 = 250;

#[derive(Default)]
pub struct SpeechQueue {
    /// These words come from the event that is being handled.
    fresh: Vec<String>,
    postponed: Vec<(Language, String)>,
}

impl SpeechQueue {
    pub fn add(&mut self, words: String) {
        self.fresh.push(words);
    }

    /// Ends an event. The game logs each of its announcements apart, as docs/formats.md promises. The
    /// other screens often have several things to say, and join them, since Orca may swap two messages
    /// that come together.
    pub fn flush(
        &mut self,
        language: Language,
        is_in_game: bool,
        has_moved: bool,
        platform: &impl Platform,
    ) {
        if has_moved {
            self.postponed.clear();
        }
        let fresh = std::mem::take(&mut self.fresh);
        if fresh.is_empty() {
            return;
        }
        let messages = if is_in_game { fresh } else { vec![fresh.join(" ")] };
        self.postponed.extend(messages.into_iter().map(|words| (language, words)));
        if has_moved {
            platform.start_timer(Timer::Speech, FOCUS_MILLIS)
        } else {
            self.speak_postponed(platform)
        }
    }

    pub fn speak_postponed(&mut self, platform: &impl Platform) {
        self.postponed.drain(..).for_each(|(language, words)| platform.announce(language, &words));
    }
}
