//! The moves of the line that the board is in.

use std::rc::Rc;

use yew::prelude::*;

use crate::coach::Review;
use crate::model::analysis::{Action, Cursor, Step};
use crate::model::game::Player;
use crate::record::{Mark, NodeId, Record};
use crate::rules::Pit;
use crate::text::tr;
use crate::web::context::{use_dispatch, use_settings, use_text};
use crate::web::platform::dom::{find, move_focus};

const TAB_STOP: &str = ".plies [tabindex='0']";

#[derive(PartialEq, Properties)]
pub struct MoveListProps {
    pub cursor: Cursor,
    pub review: Option<Rc<Review>>,
}

#[component]
pub fn MoveList(MoveListProps { cursor, review }: &MoveListProps) -> Html {
    let (text, record, line) = (use_text(), cursor.record(), cursor.line());
    // The list is one stop for Tab, and the arrows do the rest.
    let tab_stop = line.get(cursor.ply().max(1)).copied();
    use_effect_with(cursor.node(), |_| show_tab_stop());
    let main_line = record.line_through(Record::START);
    let item = |&node: &NodeId| {
        let ((from, pit), ply) = (record.origin(node)?, record.ply(node));
        let mistake = review
            .as_ref()
            .filter(|_| main_line.get(ply) == Some(&node))
            .and_then(|it| it.mistake(ply - 1));
        let found = mistake.map(|it| if it.is_blunder() { Mark::Blunder } else { Mark::Mistake });
        let [before, after] = [from, node].map(|it| record.position(it).board().score(pit.side()));
        Some(html! {
            <MoveItem
                key={ply}
                {node}
                {ply}
                player={cursor.game().players().player(pit.side())}
                {pit}
                gain={after - before}
                mark={record.mark(node).or(found)}
                is_mistake={mistake.is_some()}
                is_annotated={record.comments(node).next().is_some() || record.continuations(from).nth(1).is_some()}
                is_current={node == cursor.node()}
                is_tab_stop={Some(node) == tab_stop}
            />
        })
    };
    html! {
        <section>
            <h2 class="visually-hidden">{ tr!(text, "moves-heading") }</h2>
            <p class="caption" hidden={line.len() > 1}>{ tr!(text, "no-moves") }</p>
            <ol class="card plies" hidden={line.len() == 1}>{ for line.iter().filter_map(item) }</ol>
        </section>
    }
}

/// Moves the focus into the list.
pub fn enter() {
    find(TAB_STOP).inspect(|stop| move_focus(stop, true));
}

/// Scrolls the list, and never the page, by as little as will show the current move.
fn show_tab_stop() {
    let Some((list, stop)) = find(".plies").zip(find(TAB_STOP)) else { return };
    let (top, height) = (stop.offset_top(), stop.offset_height());
    let least = top + height + height / 4 - list.client_height();
    list.set_scroll_top(list.scroll_top().max(least).min(top - height / 4));
}

#[derive(PartialEq, Properties)]
struct MoveItemProps {
    node: NodeId,
    ply: usize,
    player: Player,
    pit: Pit,
    gain: u8,
    mark: Option<Mark>,
    is_mistake: bool,
    is_annotated: bool,
    is_current: bool,
    is_tab_stop: bool,
}

#[component]
fn MoveItem(props: &MoveItemProps) -> Html {
    let (text, dispatch, &MoveItemProps { node, ply, player, pit, gain, mark, .. }) =
        (use_text(), use_dispatch(), props);
    use_effect_with(props.is_tab_stop, |&is_tab_stop| {
        if is_tab_stop && find(".plies :focus").is_some() {
            enter();
        }
    });
    let settings = use_settings();
    let annotated = props.is_annotated.then(|| tr!(text, "annotated"));
    let spoken = [Some(text.ply(ply, player, pit, gain)), mark.map(|it| text.mark(it)), annotated];
    let gain = if gain > 0 { format!(" +{gain}") } else { String::new() };
    html! {
        <li>
            <button
                type="button"
                class={classes!(props.is_mistake.then_some("mistake"), props.is_annotated.then_some("annotated"))}
                aria-current={props.is_current.then_some("step")}
                tabindex={if props.is_tab_stop { "0" } else { "-1" }}
                onclick={dispatch.always(Action::Step(Step::To(node)))}
            >
                <span aria-hidden="true">
                    <small>{ format!("{ply}{}", mark.map_or("", Mark::sign)) }</small>{ text.short_move(player, pit, settings) + &gain }
                </span>
                <span class="visually-hidden">{ spoken.into_iter().flatten().collect::<Vec<_>>().join(", ") }</span>
            </button>
        </li>
    }
}
