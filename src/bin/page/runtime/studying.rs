//! The game's end of the line to the study, which is another program and is fetched when first wanted.

use std::rc::Rc;

use awale::play::{Action, Errand, Order, save};
use awale::ui::board::enter_board;
use wasm_bindgen::prelude::*;

use super::Runtime;

#[wasm_bindgen(raw_module = "study-door.js")]
extern "C" {
    #[wasm_bindgen(js_name = serveStudy)]
    fn serve_study(hear: JsValue);
    #[wasm_bindgen(js_name = openStudy)]
    fn open_study(errand: u8);
}

pub fn open(errand: Errand) {
    open_study(errand.code());
}

impl Runtime {
    /// Whatever it hears, it answers with the profile as it then is.
    pub(super) fn serve_study(self: &Rc<Self>) {
        let runtime = Rc::clone(self);
        let hear = move |line: String| {
            match line.as_str() {
                "shown" => {
                    runtime.update(Action::SetAway(true));
                    // The study has a worker of its own, and a phone has no memory for two.
                    runtime.computer.sleep();
                }
                "hidden" => {
                    runtime.update(Action::SetAway(false));
                    runtime.computer.wake();
                }
                "unfocused" => enter_board(),
                "failed" => runtime.update(Action::StudyFailed),
                line => {
                    Order::parse(line).into_iter().for_each(|it| runtime.update(Action::Obey(it)))
                }
            }
            save::write(runtime.app().profile())
        };
        serve_study(Closure::<dyn Fn(String) -> String>::new(hear).into_js_value());
    }
}
