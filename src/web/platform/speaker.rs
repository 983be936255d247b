//! Sounds, synthesised so that they cost no download.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{AudioContext, AudioContextState, KeyboardEvent};

use crate::model::board::Cue;

/// A struck note: it is loudest at once, and dies away.
struct Note {
    hertz: f32,
    delay: f64,
    seconds: f64,
    volume: f32,
}

const fn note(hertz: f32, delay: f64, seconds: f64, volume: f32) -> Note {
    Note { hertz, delay, seconds, volume }
}

/// Two short partials that are not in tune knock like wood.
const DROP: [Note; 2] = [note(560.0, 0.0, 0.07, 0.1), note(1490.0, 0.0, 0.035, 0.05)];
const CAPTURE: [Note; 2] = [note(587.3, 0.0, 0.2, 0.08), note(880.0, 0.08, 0.3, 0.08)];
const LOW_TIME: [Note; 2] = [note(1174.7, 0.0, 0.12, 0.08), note(1174.7, 0.2, 0.12, 0.08)];
const END: [Note; 4] = [
    note(392.0, 0.0, 0.4, 0.07),
    note(523.3, 0.13, 0.4, 0.07),
    note(659.3, 0.26, 0.4, 0.07),
    note(784.0, 0.39, 0.9, 0.07),
];

/// Opening the audio device blocks the page, so the tap that needs it is painted first.
const OPENING_DELAY_MILLIS: u32 = 150;

#[derive(Default)]
pub struct Speaker {
    /// The context is `None` if the browser has no audio to give.
    context: OnceCell<Option<AudioContext>>,
    is_opening: Cell<bool>,
    is_allowed: Cell<bool>,
}

impl Speaker {
    pub fn listen(self: &Rc<Self>) {
        for kind in ["click", "keydown"] {
            let speaker = Rc::clone(self);
            // The listener runs before the press's own action, whose first cue may come at once.
            let first = EventListenerOptions::run_in_capture_phase();
            EventListener::new_with_options(&window(), kind, first, move |event| {
                if kind == "click" || event.dyn_ref().is_some_and(types_a_character) {
                    speaker.wake();
                }
            })
            .forget();
        }
    }

    /// Browsers refuse to sound or vibrate before a first click or key.
    pub fn is_allowed(&self) -> bool {
        self.is_allowed.get()
    }

    /// iOS stops audio when the screen locks, and restarts it only during a click.
    fn wake(&self) {
        self.is_allowed.set(true);
        if let Some(Some(context)) = self.context.get()
            && context.state() != AudioContextState::Running
        {
            let _ = context.resume();
        }
    }

    pub fn play(self: &Rc<Self>, cue: Cue) {
        match self.context.get() {
            _ if !self.is_allowed() => {}
            // Notes given to a stopped context would all sound together when it resumes.
            Some(Some(context)) if context.state() == AudioContextState::Running => {
                sound(context, cue)
            }
            None if !self.is_opening.replace(true) => {
                let speaker = Rc::clone(self);
                Timeout::new(OPENING_DELAY_MILLIS, move || {
                    if let Some(context) = speaker.context.get_or_init(|| AudioContext::new().ok())
                    {
                        sound(context, cue);
                    }
                })
                .forget();
            }
            _ => {}
        }
    }
}

/// Escape, a modifier or a shortcut of the browser's does not allow sound.
fn types_a_character(key: &KeyboardEvent) -> bool {
    key.key().chars().count() == 1 && !(key.ctrl_key() || key.meta_key() || key.alt_key())
}

fn sound(context: &AudioContext, cue: Cue) {
    let (notes, pitch): (&[Note], f32) = match cue {
        Cue::Lift => return,
        // No two seeds sound quite alike.
        Cue::Drop => (&DROP, 0.92 + 0.16 * js_sys::Math::random() as f32),
        Cue::Capture => (&CAPTURE, 1.0),
        Cue::LowTime => (&LOW_TIME, 1.0),
        Cue::End => (&END, 1.0),
    };
    for note in notes {
        // A game without sound is still a game.
        let _ = strike(context, note, pitch);
    }
}

fn strike(context: &AudioContext, note: &Note, pitch: f32) -> Result<(), JsValue> {
    let start = context.current_time() + note.delay;
    let end = start + note.seconds;
    let (tone, envelope) = (context.create_oscillator()?, context.create_gain()?);
    tone.frequency().set_value(note.hertz * pitch);
    envelope.gain().set_value_at_time(note.volume, start)?;
    envelope.gain().exponential_ramp_to_value_at_time(0.0005, end)?;
    tone.connect_with_audio_node(&envelope)?.connect_with_audio_node(&context.destination())?;
    tone.start_with_when(start)?;
    tone.stop_with_when(end)
}
