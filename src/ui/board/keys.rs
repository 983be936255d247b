//! The keys of the board. They are heard only while the focus is on it.

use crate::play::{Action, ReadOut};
use crate::rules::{Pit, Side};
use crate::text::{Text, tr};
use yew::prelude::*;

use super::focus;
use super::geometry::{Geometry, Point};
use crate::ui::View;

pub enum Command {
    Act(Action),
    Open(Listing),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Listing {
    Moves,
    Keys,
}

type Name = fn(&Text) -> String;

/// Each key, and the name of the button that does the same. They are alike in every language.
pub const SHORTCUTS: [(&str, Name, Command); 9] = [
    ("M", |text| tr!(text, "own-row"), Command::Act(Action::Read(ReadOut::OwnRow))),
    ("A", |text| tr!(text, "other-row"), Command::Act(Action::Read(ReadOut::OtherRow))),
    ("S", |text| tr!(text, "score"), Command::Act(Action::Read(ReadOut::Score))),
    ("R", |text| tr!(text, "last-move"), Command::Act(Action::Read(ReadOut::LastMove))),
    ("L", |text| tr!(text, "move-list"), Command::Open(Listing::Moves)),
    ("H", |text| tr!(text, "hint"), Command::Act(Action::Hint)),
    ("Z", |text| tr!(text, "undo-in-full"), Command::Act(Action::Undo)),
    ("Y", |text| tr!(text, "redo-in-full"), Command::Act(Action::Redo)),
    ("?", |text| tr!(text, "keyboard-shortcuts"), Command::Open(Listing::Keys)),
];

pub fn listener(
    view: &View,
    on_listing: &Callback<Listing>,
    geometry: Geometry,
) -> Callback<KeyboardEvent> {
    let (dispatch, on_listing, own) =
        (view.dispatch.clone(), on_listing.clone(), view.app.own_side());
    Callback::from(move |event: KeyboardEvent| {
        if is_for_the_browser(&event) {
            return;
        }
        if let Some(pit) = destination(&event.key(), geometry, own) {
            event.prevent_default();
            focus::give(pit);
        } else if let Some(command) = command(&event) {
            event.prevent_default();
            match command {
                _ if event.repeat() => {}
                Command::Act(action) => dispatch.emit(action),
                Command::Open(listing) => on_listing.emit(listing),
            }
        }
    })
}

fn is_for_the_browser(event: &KeyboardEvent) -> bool {
    // Some layouts need AltGr for `?`. Windows reports it as Ctrl+Alt.
    if event.get_modifier_state("AltGraph") || event.ctrl_key() && event.alt_key() {
        return event.key() != "?";
    }
    event.ctrl_key() || event.alt_key() || event.meta_key()
}

/// At the board's edge, an arrow leaves the focus where it is.
fn destination(key: &str, geometry: Geometry, own: Side) -> Option<Pit> {
    let from = focus::focused_pit();
    let mut row = from.map_or(own, Pit::side).pits();
    let (x, y) = match key {
        "Home" => return row.next(),
        "End" => return row.next_back(),
        "ArrowLeft" => (-1, 0),
        "ArrowRight" => (1, 0),
        "ArrowUp" => (0, -1),
        "ArrowDown" => (0, 1),
        _ => return None,
    };
    from.map(|from| geometry.neighbour(from, Point { x, y }).unwrap_or(from)).or(row.next())
}

fn command(event: &KeyboardEvent) -> Option<Command> {
    let key = event.key();
    if key == "Escape" {
        return Some(Command::Act(Action::Skip));
    }
    if let Some((.., command)) = SHORTCUTS.into_iter().find(|it| it.0.eq_ignore_ascii_case(&key)) {
        return Some(command);
    }
    // On AZERTY the top row types & é " ' ( - without Shift, so its keys go by their place too.
    let code = event.code();
    let place = code.strip_prefix("Digit").filter(|_| !event.shift_key());
    let number = key.parse::<u8>().ok().or_else(|| place?.parse().ok())?;
    Some(Command::Act(Action::PressNumber(number)))
}
