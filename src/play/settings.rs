//! How a person likes the game shown.

use super::Verbosity;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// `None` follows the system's [`Motion`].
    pub(super) speed: Option<Speed>,
    pub(super) previews: bool,
    pub(super) sounds: bool,
    pub(super) vibration: bool,
    pub(super) face_to_face: bool,
    pub(super) confirm: bool,
    pub(super) numbers_only: bool,
    pub(super) brief: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    Previews,
    Sounds,
    Vibration,
    /// Between friends, the far side is turned towards whoever sits there.
    FaceToFace,
    /// A first press chooses a pit, and a second plays it.
    Confirm,
    NumbersOnly,
    /// Shorter announcements.
    Brief,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speed {
    Slow,
    Normal,
    Fast,
    Instant,
}

/// What the system asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Full,
    Reduced,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            speed: None,
            previews: true,
            sounds: true,
            vibration: true,
            face_to_face: false,
            confirm: false,
            numbers_only: false,
            brief: false,
        }
    }
}

impl Settings {
    pub fn is_on(mut self, switch: Switch) -> bool {
        *self.switch(switch)
    }

    pub(super) fn switch(&mut self, switch: Switch) -> &mut bool {
        match switch {
            Switch::Previews => &mut self.previews,
            Switch::Sounds => &mut self.sounds,
            Switch::Vibration => &mut self.vibration,
            Switch::FaceToFace => &mut self.face_to_face,
            Switch::Confirm => &mut self.confirm,
            Switch::NumbersOnly => &mut self.numbers_only,
            Switch::Brief => &mut self.brief,
        }
    }

    pub(crate) fn wording(self) -> Verbosity {
        if self.brief { Verbosity::Brief } else { Verbosity::Full }
    }

    pub(super) fn speed(self, motion: Motion) -> Speed {
        self.speed.unwrap_or(match motion {
            Motion::Full => Speed::Normal,
            Motion::Reduced => Speed::Instant,
        })
    }
}

impl Speed {
    pub const ALL: [Speed; 4] = [Speed::Slow, Speed::Normal, Speed::Fast, Speed::Instant];

    /// As in saves.
    pub fn code(self) -> &'static str {
        match self {
            Speed::Slow => "slow",
            Speed::Normal => "normal",
            Speed::Fast => "fast",
            Speed::Instant => "instant",
        }
    }

    pub fn from_code(code: &str) -> Option<Speed> {
        Speed::ALL.into_iter().find(|speed| speed.code() == code)
    }

    /// The time that one seed takes. A class can count aloud at the slowest.
    pub(super) fn beat_millis(self) -> u32 {
        match self {
            Speed::Slow => 750,
            Speed::Normal => 260,
            Speed::Fast => 120,
            Speed::Instant => 0,
        }
    }
}
