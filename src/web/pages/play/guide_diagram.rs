//! The diagram of a rule: a ply from its lesson's position, in two pictures and in words.

use gloo::events::EventListener;
use gloo::utils::window;
use yew::prelude::*;

use crate::school::Lesson;
use crate::text::{Text, tr};
use crate::web::components::board::ply_pictures;
use crate::web::context::use_text;
use crate::web::platform::first_frame;

#[derive(PartialEq, Properties)]
pub struct DiagramProps {
    pub lesson: &'static Lesson,
}

/// The frames have their size while they are still empty, so nothing moves when the pictures come.
#[component]
pub fn Diagram(&DiagramProps { lesson }: &DiagramProps) -> Html {
    let text = use_text();
    let drawn = use_has_scrolled().then(|| draw(lesson, &text)).flatten();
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

/// The diagrams are under the first screen, so someone who only plays never waits for one. Each learns of
/// the scroll in a task of its own.
#[hook]
fn use_has_scrolled() -> bool {
    let has_scrolled = use_state_eq(|| false);
    let setter = has_scrolled.setter();
    use_effect_with((), move |()| {
        let note = move || first_frame::after(move || setter.set(true));
        if window().scroll_y().is_ok_and(|y| y > 0.0) {
            note.clone()();
        }
        let scroll = EventListener::once(&window(), "scroll", |_| note());
        || drop(scroll)
    });
    *has_scrolled
}
