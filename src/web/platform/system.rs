//! Which of Apple's systems the page runs on. They install and save files in ways that no feature reveals.

use gloo::utils::window;
use js_sys::Reflect;

/// An iPad says that it is a Mac, but has a touch screen.
pub fn is_mac() -> bool {
    says("Macintosh") && window().navigator().max_touch_points() <= 1
}

pub fn is_ios() -> bool {
    ["iPhone", "iPad", "Macintosh"].into_iter().any(says) && !is_mac()
}

/// An app in a Mac's Dock is `standalone` too.
pub fn is_on_ios_home_screen() -> bool {
    let standalone = Reflect::get(&window().navigator(), &"standalone".into());
    standalone.is_ok_and(|it| it.is_truthy()) && !is_mac()
}

fn says(name: &str) -> bool {
    window().navigator().user_agent().is_ok_and(|agent| agent.contains(name))
}
