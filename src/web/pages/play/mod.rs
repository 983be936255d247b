//! The game: the board on the first screen, the rules under it, and the panels over it.

mod backup;
mod game_bar;
mod guide;
mod guide_diagram;
mod guide_download;
mod header;
mod list_panels;
mod menu_panel;
mod new_game;
mod offline_status;
mod options_panel;
mod panels;
mod paste_panel;
mod return_to_game;
mod score_sheet;
mod status_line;
mod stop_panels;
mod toolbar;

use std::rc::Rc;

use yew::prelude::*;

pub use guide::leave_rules;
pub use options_panel::Options;
pub use return_to_game::use_return_to_game;

use crate::model::play::{Action, NewGameDraft, PlayScreen};
use crate::model::store::Profile;
use crate::model::{self, ExportReport, Message, Notice};
use crate::web::components::board::{Advice, BoardView, Command, enter_board, save_focus};
use crate::web::components::{
    BelowFold, CLOSE_ID, Messages, Notices, Part, Sheet, use_focus_rescue, use_media,
    use_seeds_first,
};
use crate::web::context::{Dispatch, use_action, use_dispatch, use_settings, use_text};
use crate::web::platform::dom::focus;
use game_bar::game_bar;
use guide::Guide;
use header::Header;
use list_panels::{MovesPanel, keys_panel};
use menu_panel::menu_panel;
use new_game::NewGamePanel;
use offline_status::OfflineStatus;
use options_panel::OptionsPanel;
use panels::{Panel, Panels, use_panels};
use paste_panel::paste_panel;
use score_sheet::{HAS_ROOM, ScoreSheet, ScoreSheetProps};
use status_line::{StatusLine, StatusLineProps};
use stop_panels::{count_panel, resign_panel};
use toolbar::Toolbar;

#[derive(PartialEq, Properties)]
pub struct PlayPageProps {
    pub screen: Rc<PlayScreen>,
    pub profile: Rc<Profile>,
    pub notices: Vec<Notice>,
    /// These say what came of sharing a game, or of sending a turn.
    pub messages: Vec<Message>,
    pub export: Option<ExportReport>,
    pub options: Options,
}

#[component]
pub fn PlayPage(
    PlayPageProps { screen, profile, notices, messages, export, options }: &PlayPageProps,
) -> Html {
    let (text, board, round, rules) =
        (use_text(), screen.board(), profile.round(), screen.board().rules());
    let (panels, open, shown) = use_panels();
    use_focus_rescue(if open.is_some() { || focus(CLOSE_ID) } else { enter_board });
    let dispatch = use_dispatch();
    let on_action = use_action(Action::Board);
    let on_command = use_callback((dispatch.clone(), panels.clone()), run_command);
    let (on_close, on_leave) =
        (use_action(model::Action::CloseNotice), use_callback((), |(), ()| enter_board()));
    let status = StatusLineProps::of(screen, profile, use_settings());

    let bar = game_bar(screen, round, &text, &dispatch, &panels);
    let has_room_for_moves = use_media(HAS_ROOM);

    let around_board = html! {
        <>
            <StatusLine ..status />
            <Toolbar
                can_restore_left_game={screen.can_restore_left_game(profile)}
                can_undo={round.can_undo()}
                can_redo={round.can_redo()}
                can_hint={round.is_persons_turn()}
                has_undo={!round.has_no_help()}
                has_redo_and_hint={round.allows_help()}
                panels={panels.clone()}
            />
            if has_room_for_moves {
                <ScoreSheet ..ScoreSheetProps::of(board) />
            }
        </>
    };
    // The end of a game moves the bar and the status line, and the page must shift only once.
    let (around_board, bar, is_over) =
        use_seeds_first((around_board, bar, board.outcome().is_some()), board.is_animating());

    let sheet = shown.map(|panel| {
        let content = match panel {
            Panel::NewGame => html! {
                <NewGamePanel last={NewGameDraft::of(profile)} can_change_opponent={round.can_change_opponent()} tally={profile.tally().clone()} panels={panels.clone()} />
            },
            Panel::Menu => menu_panel(profile, &text, &dispatch, &panels, messages),
            Panel::Options => html! { <OptionsPanel options={options.clone()} {rules} /> },
            Panel::Moves => html! { <MovesPanel round={round.clone()} /> },
            Panel::Keys => keys_panel(&text),
            Panel::Resign => resign_panel(round, &text, &dispatch, &panels),
            Panel::Count => count_panel(round, &text, &dispatch, &panels),
            Panel::Paste => paste_panel(&text, &dispatch, &panels),
        };
        html! {
            <Sheet name={panel.id()} title={panel.title(&text, rules)} on_close={panels.closer()}>
                { content }
            </Sheet>
        }
    });
    html! {
        <>
            <main>
                <div class={classes!("table", is_over.then_some("over"))}>
                    <Header rules={round.rule_set()} update={options.update} invites_to_learn={profile.invites_to_learn() && bar.is_none()} />
                    <>{ bar }</>
                    <Notices notices={notices.clone()} export={*export} {on_close} {on_leave}>
                        if round.is_by_link() && shown.is_none() && !messages.is_empty() {
                            <Messages messages={messages.clone()} />
                        }
                    </Notices>
                    <Part>
                        <BoardView
                            board={Rc::new(board.clone())}
                            {on_action}
                            {on_command}
                            advice={screen.hinted().map(Advice::Play)}
                            mentions_keys={round.is_untouched()}
                            may_be_upright=true
                            clocks={screen.clocks()}
                        />
                    </Part>
                    { around_board }
                </div>
                <BelowFold>
                    <Guide rules={round.rule_set()} />
                    <div class="device"><OfflineStatus device={options.device.clone()} /></div>
                </BelowFold>
            </main>
            // This stays between panels. If it came and went, Orca's caret would miss a panel's focus.
            <div class={(open.is_none() && shown.is_some()).then_some("closing")}>{ sheet }</div>
        </>
    }
}

fn run_command(command: Command, (dispatch, panels): &(Dispatch, Panels)) {
    match command {
        Command::Undo => dispatch.send(Action::Undo),
        Command::Redo => dispatch.send(Action::Redo),
        Command::Hint => dispatch.send(Action::Hint),
        Command::ListMoves => panels.open_returning_to(Panel::Moves, save_focus()),
        Command::ReadClocks => dispatch.send(Action::ReadClocks),
        Command::Pause => dispatch.send(Action::TogglePause),
        Command::ListKeys => panels.open_returning_to(Panel::Keys, save_focus()),
    }
}
