//! The diagram of a rule: a ply from its lesson's position, in two pictures and in words.

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use yew::prelude::*;

use crate::school::Lesson;
use crate::text::{Text, tr};
use crate::web::components::board::ply_pictures;
use crate::web::context::use_text;
use crate::web::platform::schedule::after_next_frame;

/// The diagrams come this far apart, so that a slow phone lays out and paints one in a frame.
const SPACING_MILLIS: u32 = 100;

#[derive(PartialEq, Properties)]
pub struct DiagramProps {
    pub lesson: &'static Lesson,
    /// So many diagrams come before this one.
    pub rank: u32,
}

/// The frames have their size while they are still empty, so nothing moves when the pictures come.
#[component]
pub fn Diagram(&DiagramProps { lesson, rank }: &DiagramProps) -> Html {
    let text = use_text();
    let drawn = use_has_scrolled(rank * SPACING_MILLIS).then(|| draw(lesson, &text)).flatten();
    let (pictures, words) = drawn.unzip();
    let frames = [tr!(text, "diagram-before"), tr!(text, "diagram-after")].into_iter();
    html! {
        <div class="diagram" role={words.is_some().then_some("img")} aria-label={words}>
            for (name, picture) in frames.zip(pictures.unwrap_or_default()) {
                <div aria-hidden="true"><span class="caption">{ name }</span><div class="frame">{ picture }</div></div>
            }
        </div>
    }
}

fn draw(lesson: &Lesson, text: &Text) -> Option<([Html; 2], String)> {
    let after = lesson.example();
    let mut before = after.clone();
    let pit = before.undo()?;
    Some((ply_pictures(before.position(), pit)?, text.diagram(&before, &after)))
}

/// The diagrams are under the first screen, so someone who only plays never waits for one.
#[hook]
fn use_has_scrolled(delay_millis: u32) -> bool {
    let has_scrolled = use_state_eq(|| false);
    let setter = has_scrolled.setter();
    use_effect_with((), move |()| {
        let note = move || drop(Timeout::new(delay_millis, move || setter.set(true)).forget());
        let scroll = EventListener::once(&window(), "scroll", {
            let note = note.clone();
            |_| note()
        });
        // Reading the scroll now would lay the guide out in the task that has just made it, and make that long.
        let check = after_next_frame(|| {
            if window().scroll_y().is_ok_and(|y| y > 0.0) {
                note();
            }
        });
        || drop((scroll, check))
    });
    *has_scrolled
}
