//! The game's page: Yew components over the app's state, and the browser services that its effects need.

mod components;
mod device;
mod runtime;
mod storage;

use runtime::Runtime;

fn main() {
    awale::ui::system::report_panics();
    awale::ui::texts::switch_to(runtime::first_language(), || components::start(Runtime::start()));
}
