//! What a finger, a mouse or the focus does to a pit. Only a click plays, so a move fires on release.

use std::rc::Rc;

use crate::play::Action;
use crate::rules::Pit;
use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::focus::{self, Arrival};
use super::touch::Touch;

/// Putting out a pit's light at once would take a frame of its own, and hold up the move's first.
const AFTERGLOW_MILLIS: u32 = 120;

pub struct Listeners {
    pub click: Callback<MouseEvent>,
    pub enter: Callback<PointerEvent>,
    pub down: Callback<PointerEvent>,
    pub slide: Callback<Event>,
    pub up: Callback<PointerEvent>,
    /// Also when a finger is lifted, or begins to scroll.
    pub leave: Callback<PointerEvent>,
    pub focus: Callback<FocusEvent>,
    pub blur: Callback<FocusEvent>,
    pub menu: Callback<MouseEvent>,
}

impl Listeners {
    pub fn new(
        pit: Pit,
        dispatch: &Callback<Action>,
        point: &Callback<(Pit, bool)>,
        held: UseStateSetter<bool>,
        arrival: UseStateSetter<Option<Arrival>>,
    ) -> Listeners {
        let hand = Rc::new(Hand {
            touch: Touch::default(),
            pit,
            dispatch: dispatch.clone(),
            point: point.reform(move |pointing| (pit, pointing)),
            held,
            arrival,
        });
        Listeners {
            click: listener(&hand, |hand, event: MouseEvent| {
                // The board would take it for a tap to skip the sowing that it starts.
                event.stop_propagation();
                if !hand.touch.ends_long_press(&event) {
                    let press = match event.detail() {
                        0 => Action::PressByKey,
                        1 => Action::Press,
                        _ => Action::PressAgain,
                    };
                    hand.dispatch.emit(press(hand.pit));
                }
            }),
            enter: listener(&hand, |hand, event: PointerEvent| {
                if event.pointer_type() != "touch" {
                    hand.point.emit(true);
                }
            }),
            down: listener(&hand, |hand, event| {
                hand.held.set(true);
                let point = hand.point.clone();
                hand.touch.begin(&event, move || point.emit(true));
            }),
            slide: listener(&hand, |hand, event| {
                // A finger that moves aside to see the preview must not scroll the board away.
                if hand.touch.is_long(&event) && event.cancelable() {
                    event.prevent_default();
                }
            }),
            up: listener(&hand, |hand, event: PointerEvent| {
                if hand.touch.is_long(&event) {
                    hand.dispatch.emit(Action::LongPress(hand.pit));
                }
                hand.release(&event);
            }),
            leave: listener(&hand, |hand, event| {
                hand.release(&event);
                hand.point.emit(false);
            }),
            focus: listener(&hand, |hand, _| {
                // A tap gives the focus too, and must leave no preview behind.
                if let Some(arrival) = focus::arrival() {
                    hand.arrival.set(Some(arrival));
                    hand.point.emit(true);
                }
            }),
            blur: listener(&hand, |hand, _| {
                hand.arrival.set(None);
                hand.point.emit(false);
            }),
            // A long press would open the phone's menu, and end the preview.
            menu: Callback::from(|event: MouseEvent| event.prevent_default()),
        }
    }
}

/// What one pit's listeners share.
struct Hand {
    touch: Touch,
    pit: Pit,
    dispatch: Callback<Action>,
    point: Callback<bool>,
    held: UseStateSetter<bool>,
    arrival: UseStateSetter<Option<Arrival>>,
}

impl Hand {
    fn release(&self, event: &PointerEvent) {
        let held = self.held.clone();
        Timeout::new(AFTERGLOW_MILLIS, move || held.set(false)).forget();
        self.touch.end(event);
    }
}

fn listener<E: 'static>(hand: &Rc<Hand>, act: fn(&Hand, E)) -> Callback<E> {
    let hand = Rc::clone(hand);
    Callback::from(move |event| act(&hand, event))
}
