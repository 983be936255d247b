//! The study's end of the line to the game's page and to the browser's history.

use awale::play::{Errand, Profile, save};
use awale::study::Screen;
use awale::ui::script::callback;
use wasm_bindgen::prelude::*;
use web_sys::Element;

#[wasm_bindgen(raw_module = "study-screens.js")]
extern "C" {
    #[wasm_bindgen(js_name = watchScreens)]
    fn watch_screens(hear: JsValue) -> Element;
    #[wasm_bindgen(js_name = tellGame)]
    fn tell_game(line: &str) -> String;
    #[wasm_bindgen(js_name = noteScreen)]
    fn note_screen(screen: usize);
    pub fn leave(order: Option<String>);
}

/// The history knows each by its rank.
const SCREENS: [Screen; 8] = [
    Screen::Analysis,
    Screen::Games,
    Screen::SetUp,
    Screen::Import,
    Screen::Lessons,
    Screen::Puzzles,
    Screen::Lesson,
    Screen::Puzzle,
];

pub enum News {
    Open(Errand),
    /// The browser has gone back or forward to it.
    Show(Screen),
    Close,
}

/// Returns where to draw.
pub fn watch(hear: impl Fn(News) + 'static) -> Element {
    let read = |line: String| match line.split_once(' ') {
        Some(("open", code)) => Errand::from_code(code.parse().ok()?).map(News::Open),
        Some((_, rank)) => SCREENS.get(rank.parse::<usize>().ok()?).copied().map(News::Show),
        None => Some(News::Close),
    };
    watch_screens(callback(move |line| line.and_then(read).into_iter().for_each(&hear)))
}

/// Gives the game an order, or an empty line, and returns its profile.
pub fn ask_game(line: &str) -> Option<Profile> {
    save::read(&tell_game(line)).ok().map(|restored| restored.profile)
}

/// Gives it an entry in the history.
pub fn note(screen: Screen) {
    note_screen(SCREENS.iter().take_while(|&&other| other != screen).count());
}
