//! The board, in layers: wood, heaps of seeds, marks, a native button over each pit, moving seeds.
//! The buttons that read it out come after the pits.

mod diagram;
mod focus;
mod geometry;
mod heaps;
mod keys;
mod latest_pit;
mod listeners;
mod marks;
mod moving;
mod picture;
mod pit_button;
mod plate;
mod read_outs;
mod seed;
mod shapes;
mod spots;
mod touch;
mod wood;

use std::rc::Rc;

use yew::prelude::*;

pub use diagram::ply_pictures;
pub use focus::{enter_board, save_focus};
pub use keys::{Command, SHORTCUTS};
pub use marks::Advice;
pub use picture::board_picture;

use super::hooks::use_media;
use super::{BelowFold, Part, use_seeds_first};
use crate::model::board::{Action, Board};
use crate::model::game::Announcement;
use crate::model::play::ClockFace;
use crate::model::store::{Switch, Verbosity};
use crate::rules::{Pit, Rules, letters};
use crate::text::{Text, tr};
use crate::web::context::{use_settings, use_text};
use geometry::{BoardStyle, Geometry};
use heaps::heaps;
use latest_pit::use_latest_pit;
use marks::Marks;
use moving::moving_seeds;
use pit_button::PitButton;
use plate::{Plate, PlateProps};
use read_outs::ReadOuts;
use wood::Wood;

const ID: &str = "board";
pub const PITS_ID: &str = "pits";

#[derive(PartialEq, Properties)]
pub struct BoardViewProps {
    pub board: Rc<Board>,
    pub on_action: Callback<Action>,
    /// The page decides what a key such as Z means on its board.
    pub on_command: Callback<Command>,
    pub advice: Option<Advice>,
    /// At the start of a game, the pits' name tells a screen reader how to list the keys.
    pub mentions_keys: bool,
    /// If this is false, the board is always horizontal, which leaves room below it.
    #[prop_or_default]
    pub may_be_upright: bool,
    /// The hint reads out the best move, and so has a button among the read-outs.
    #[prop_or_default]
    pub reads_best_move: bool,
    /// South's clock comes first.
    #[prop_or_default]
    pub clocks: Option<[ClockFace; 2]>,
}

#[component]
pub fn BoardView(props: &BoardViewProps) -> Html {
    let BoardViewProps { board, on_action, on_command, .. } = props;
    let (text, settings, game, seating) =
        (use_text(), use_settings(), board.game(), board.seating());
    let geometry = use_geometry(board, props.may_be_upright);
    let Geometry { rules, near, upright, style, .. } = geometry;
    let own_side = board.own_side();
    // The moving seeds and the page hooks follow `board` at once. The words and marks may follow a frame later.
    let lagging = use_seeds_first(Rc::clone(board), board.is_animating());
    let element = use_node_ref();
    use_effect_with((own_side, element.clone()), |(_, element)| {
        // The board of the rehearsal is not in the document, and must leave the focus alone.
        if element.get().is_some_and(|it| it.is_connected()) {
            focus::follow_turn();
        }
    });

    let ((pointed, on_point), (held, on_hold)) = (use_latest_pit(), use_latest_pit());
    let shows_previews = board.allows_previews() && settings.is_on(Switch::Previews);
    let previewed = board.chosen().or(pointed).filter(|_| shows_previews);

    // A hand that has just appeared covers its pit, so even the heap under it can wait.
    let has_hand = style != BoardStyle::Numbers && board.seeds().hand().is_some();
    let heaped = if has_hand { &lagging } else { board };

    // These stay the same from one frame of an animation to the next.
    let summary =
        use_memo((text.clone(), rules, lagging.commentary().describe_position()), summary);
    let on_key = use_memo((on_action.clone(), on_command.clone(), geometry, own_side), |it| {
        keys::listener(it.0.clone(), it.1.clone(), geometry, own_side)
    });
    let on_skip = use_memo(on_action.clone(), |it| it.reform(|_: MouseEvent| Action::Skip));

    let class = classes!(
        "board",
        rules.code(),
        if upright { "upright" } else { "lying" },
        (style != BoardStyle::Carved).then_some("plain"),
        (style == BoardStyle::Numbers).then_some("numbers"),
    );
    html! {
        <section
            ref={element}
            id={ID}
            {class}
            tabindex="-1"
            aria-labelledby="board-title"
            data-rules={game.position().rule_set().code()}
            data-position={game.position().to_string()}
            data-start={game.start().to_string()}
            data-moves={letters(game.moves())}
            onclick={&*on_skip}
            onkeydown={&*on_key}
        >
            <h2 id="board-title" class="visually-hidden">{ tr!(text, "board") }</h2>
            <div class="seats">
                <div class="playing-area">
                    <div class="layer wood-layer">
                        <svg class="wood" viewBox={geometry.view_box()} role="img" aria-label={(*summary).clone()}>
                            <Part><Wood {geometry} /></Part>
                        </svg>
                    </div>
                    <Plate ..PlateProps::of(&lagging, near.other(), geometry.face_to_face, props.clocks) />
                    <Plate ..PlateProps::of(&lagging, near, geometry.face_to_face, props.clocks) />
                    <div class="layer on-wood" aria-hidden="true">
                        <Part>{ heaps(geometry, heaped.seeds(), heaped.frame()) }</Part>
                        <Marks
                            {geometry}
                            offered={Pit::all().filter(|&pit| lagging.is_offered(pit)).collect::<Vec<_>>()}
                            last_move={lagging.last_move()}
                            chosen={board.chosen()}
                            advice={props.advice}
                            preview={previewed.and_then(|pit| Some((pit, board.preview(pit)?)))}
                        />
                    </div>
                    // In a toolbar, screen readers let keys through and still list the buttons.
                    <div
                        id={PITS_ID}
                        class="pits"
                        role="toolbar"
                        aria-label={if props.mentions_keys { tr!(text, "pits-and-keys") } else { tr!(text, "pits") }}
                        aria-orientation={upright.then_some("vertical")}
                    >
                        for pit in Pit::all() {
                            <PitButton
                                key={pit.letter()}
                                {geometry}
                                {pit}
                                owner={seating.player(pit.side())}
                                seeds={lagging.game().position().board().seeds(pit)}
                                description={lagging.describe_pit(pit, shows_previews)}
                                can_play={board.can_play(pit)}
                                is_tab_stop={pit.side() == own_side}
                                {on_action}
                                on_point={&on_point}
                                on_hold={&on_hold}
                            />
                        }
                    </div>
                    { moving_seeds(geometry, board.frame(), held.and_then(|pit| board.hand_for(pit))) }
                </div>
            </div>
            <BelowFold>
                <ReadOuts {on_action} {on_command} reads_best_move={props.reads_best_move} reads_clocks={props.clocks.is_some()} {shows_previews} />
            </BelowFold>
        </section>
    }
}

/// Returns whether a board that may be upright is so.
#[hook]
pub fn use_upright() -> bool {
    let prefers_lying = use_settings().is_on(Switch::Lying);
    use_media("(orientation: portrait)") && !prefers_lying
}

#[hook]
fn use_geometry(board: &Board, may_be_upright: bool) -> Geometry {
    let settings = use_settings();
    let upright = use_upright() && may_be_upright;
    let wants_contrast = use_media("(forced-colors: active), (prefers-contrast: more)");
    let style = match (settings.is_on(Switch::NumbersOnly), wants_contrast) {
        (true, _) => BoardStyle::Numbers,
        (false, true) => BoardStyle::Plain,
        (false, false) => BoardStyle::Carved,
    };
    let (near, face_to_face) =
        (board.seating().near_side(), settings.is_face_to_face(board.seating()));
    Geometry { rules: board.rules(), near, upright, face_to_face, style }
}

fn summary((text, rules, position): &(Text, Rules, Vec<Announcement>)) -> AttrValue {
    text.announcements(*rules, Verbosity::Full, position).into()
}
