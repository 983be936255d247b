//! The keys of the board. They are heard only while the focus is on it.

use yew::prelude::*;

use super::focus;
use super::geometry::{Geometry, Point};
use crate::model::board::{Action, ReadOut};
use crate::rules::{Pit, Side};
use crate::text::{Text, tr};

/// A key that the board leaves to its page.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Undo,
    Redo,
    Hint,
    ListMoves,
    ListKeys,
    ReadClocks,
    Pause,
}

pub struct Shortcut {
    pub key: &'static str,
    /// A shortcut is named as the button that does the same.
    pub name: fn(&Text) -> String,
    pub(super) binding: Binding,
}

#[derive(Clone, Copy)]
pub(super) enum Binding {
    Board(Action),
    Page(Command),
}

/// The keys are alike in every language.
pub const SHORTCUTS: [Shortcut; 12] = [
    read_out("M", |text| tr!(text, "own-row"), ReadOut::OwnRow),
    read_out("A", |text| tr!(text, "other-row"), ReadOut::OtherRow),
    read_out("S", |text| tr!(text, "score"), ReadOut::Score),
    read_out("R", |text| tr!(text, "last-move"), ReadOut::LastMove),
    read_out("T", |text| tr!(text, "threats"), ReadOut::Threats),
    command("L", |text| tr!(text, "move-list"), Command::ListMoves),
    command("H", |text| tr!(text, "hint"), Command::Hint),
    command("Z", |text| tr!(text, "undo-in-full"), Command::Undo),
    command("Y", |text| tr!(text, "redo-in-full"), Command::Redo),
    command("C", |text| tr!(text, "read-clocks"), Command::ReadClocks),
    command("P", |text| tr!(text, "pause"), Command::Pause),
    command("?", |text| tr!(text, "keyboard-shortcuts"), Command::ListKeys),
];

const fn read_out(key: &'static str, name: fn(&Text) -> String, what: ReadOut) -> Shortcut {
    Shortcut { key, name, binding: Binding::Board(Action::Read(what)) }
}

const fn command(key: &'static str, name: fn(&Text) -> String, command: Command) -> Shortcut {
    Shortcut { key, name, binding: Binding::Page(command) }
}

pub fn listener(
    on_action: Callback<Action>,
    on_command: Callback<Command>,
    geometry: Geometry,
    own: Side,
) -> Callback<KeyboardEvent> {
    Callback::from(move |event: KeyboardEvent| {
        if is_for_the_browser(&event) {
            return;
        }
        if let Some(pit) = destination(&event.key(), geometry, own) {
            event.prevent_default();
            focus::focus_pit(pit);
        } else if let Some(binding) = binding(&event) {
            event.prevent_default();
            match binding {
                _ if event.repeat() => {}
                Binding::Board(action) => on_action.emit(action),
                Binding::Page(command) => on_command.emit(command),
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

fn binding(event: &KeyboardEvent) -> Option<Binding> {
    let key = event.key();
    // NVDA keeps Escape for itself.
    if matches!(key.as_str(), "Escape" | "x" | "X") {
        return Some(Binding::Board(Action::Skip));
    }
    if let Some(shortcut) = SHORTCUTS.iter().find(|it| it.key.eq_ignore_ascii_case(&key)) {
        return Some(shortcut.binding);
    }
    // On AZERTY the top row types & é " ' ( - without Shift, so its keys go by their place too.
    let code = event.code();
    let place = code.strip_prefix("Digit").filter(|_| !event.shift_key());
    let number = key.parse::<u8>().ok().or_else(|| place?.parse().ok())?;
    Some(Binding::Board(Action::PressNumber(number)))
}
