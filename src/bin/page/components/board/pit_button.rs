use awale::play::Action;
use awale::rules::Pit;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::geometry::{Geometry, HEIGHT, Rect};
use crate::components::View;

#[derive(PartialEq, Properties)]
pub struct PitProps {
    pub view: View,
    pub pit: Pit,
}

/// A native button, since screen readers and voice control miss focusable SVG shapes.
#[component]
pub fn PitButton(&PitProps { ref view, pit }: &PitProps) -> Html {
    let button = use_node_ref();
    use_effect_with((button.clone(), Geometry::of(view)), move |(button, geometry)| {
        // The Content-Security-Policy blocks `style` attributes, but not the CSSOM.
        if let Some(button) = button.cast::<HtmlElement>() {
            button.style().set_css_text(&placement(*geometry, pit));
        }
    });

    let (position, seating) = (view.app.round().position(), view.app.round().seating());
    let (owner, seeds) = (seating.player(pit.side()), position.board().seeds(pit));
    // `disabled` would throw the focus away as soon as the pit is played.
    html! {
        <button
            ref={button}
            type="button"
            data-pit={pit.letter().to_string()}
            aria-label={view.text().pit_name(view.rules(), owner, pit.number(), seeds)}
            aria-disabled={(!view.app.can_play(pit)).then_some("true")}
            tabindex={(!seating.is_person(pit.side())).then_some("-1")}
            onclick={view.on_click(Action::Press(pit))}
        />
    }
}

fn placement(geometry: Geometry, pit: Pit) -> String {
    let Rect { x, y, width, height } = geometry.cell(pit);
    let across = |length| format!("calc(100% * {length} / {})", geometry.width());
    let down = |length| format!("calc(100% * {length} / {HEIGHT})");
    format!("left:{};top:{};width:{};height:{}", across(x), down(y), across(width), down(height))
}
