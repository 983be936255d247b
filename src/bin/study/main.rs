//! The study: a program of its own, so that a first visit does not download it. It takes the game's
//! place in the page, and gives it back.

mod components;
mod runtime;
mod screens;

use runtime::Runtime;

fn main() {
    awale::ui::system::report_panics();
    let (runtime, root) = Runtime::start();
    components::start(runtime, root);
}
