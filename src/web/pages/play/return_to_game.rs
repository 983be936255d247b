//! Coming back to the game from another screen finds the focus and the scroll where they were.

use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use yew::prelude::*;

use crate::model::InitialFocus;
use crate::web::components::board::enter_board;
use crate::web::platform::dom::{element, find, move_focus, scroll_to_top};
use crate::web::platform::history;

struct Departure {
    /// The control that led away has this id.
    focused: String,
    scroll: f64,
    anchor: String,
}

/// The root calls this, since the game's page is gone while another is on show.
#[hook]
pub fn use_return_to_game(is_in_game: bool, focus: InitialFocus) {
    let (anchor, departure) = (use_mut_ref(String::new), use_mut_ref(|| None));
    if is_in_game {
        anchor.replace(history::fragment());
    }
    // This runs before the game's page leaves the document.
    use_memo(is_in_game, |&is_in_game| {
        if !is_in_game {
            let focused = document().active_element().map(|it| it.id()).unwrap_or_default();
            let scroll = window().scroll_y().unwrap_or_default();
            departure.replace(Some(Departure { focused, scroll, anchor: anchor.take() }));
        }
    });
    use_effect_with(is_in_game, move |&is_in_game| {
        let left = is_in_game.then(|| departure.take()).flatten();
        // Someone who comes by another anchor has said where they want to be.
        let left = left.filter(|left| [left.anchor.as_str(), ""].contains(&&*history::fragment()));
        // The browser restores its own idea of the scroll after this.
        let restoring = left.map(|left| Timeout::new(0, move || restore(&left, focus)));
        || drop(restoring)
    });
}

fn restore(left: &Departure, focus: InitialFocus) {
    // Whoever comes by the bar's link wants to play, and whoever comes back wants to carry on.
    let is_by_bar = find("nav [aria-current]:focus").is_some();
    let control = element(&left.focused);
    if focus != InitialFocus::Usual || is_by_bar || control.is_none() && left.scroll == 0.0 {
        scroll_to_top();
        return enter_board();
    }
    control.inspect(|control| move_focus(control, false));
    window().scroll_to_with_x_and_y(0.0, left.scroll);
}
