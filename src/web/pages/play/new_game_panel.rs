//! Choosing the next game. Nothing happens to the game on the board until the person confirms.

use yew::prelude::*;

use super::panels::Panels;
use crate::engine::Level;
use crate::model::SettingsAction;
use crate::model::game::{GameChoice, Opponent, Seating, Starter, prefers_random_start};
use crate::model::play::Action;
use crate::model::store::{Profile, Switch};
use crate::rules::{Game, KalahSeeds, RuleSet, Rules, Setup, Side, Variant};
use crate::text::{Text, tr};
use crate::web::components::board::board_picture;
use crate::web::components::{Button, Choice, Radios, Toggle, icon, rule_set_radios};
use crate::web::context::{use_action, use_dispatch, use_text};

/// The choices so far. The seeds and the level are remembered while Kalah or the computer is not chosen.
#[derive(Clone, Copy, PartialEq)]
pub struct Draft {
    rules: RuleSet,
    seeds: KalahSeeds,
    has_random_start: bool,
    is_against_friend: bool,
    level: Level,
    starter: Starter,
}

impl Draft {
    pub fn of(profile: &Profile) -> Draft {
        let GameChoice { variant, has_random_start, opponent, starter } = profile.last_choice();
        Draft {
            rules: variant.rule_set(),
            has_random_start,
            seeds: profile.kalah_seeds(),
            is_against_friend: opponent == Opponent::Friend,
            level: profile.usual_level(),
            starter,
        }
    }

    fn choice(self) -> GameChoice {
        let opponent =
            if self.is_against_friend { Opponent::Friend } else { Opponent::Computer(self.level) };
        GameChoice {
            variant: Variant::new(self.rules, self.seeds),
            has_random_start: self.has_random_start,
            opponent,
            starter: self.starter,
        }
    }

    fn under(self, rules: RuleSet) -> Draft {
        Draft { rules, has_random_start: prefers_random_start(rules), ..self }
    }
}

#[derive(PartialEq, Properties)]
pub struct NewGamePanelProps {
    pub last: Draft,
    pub can_change_opponent: bool,
    pub panels: Panels,
}

#[component]
pub fn NewGamePanel(
    &NewGamePanelProps { last, can_change_opponent, ref panels }: &NewGamePanelProps,
) -> Html {
    let (text, dispatch, state) = (use_text(), use_dispatch(), use_state(|| last));
    let on_change = use_action(|(switch, is_on)| SettingsAction::Set(switch, is_on));
    // A choice that is not the usual one is never hidden from the person who comes back to the sheet.
    let has_unusual_choice = !last.rules.is_usual() || last.has_random_start;
    let (draft, choice, last) = (*state, state.choice(), last.choice());
    let redraft = |next: Draft| {
        let state = state.setter();
        Callback::from(move |()| state.set(next))
    };
    let confirm = |action: Action| panels.closer_to_board(dispatch.always(action));
    let may_go_on = can_change_opponent
        && (choice.variant, choice.has_random_start) == (last.variant, last.has_random_start)
        && choice.opponent != last.opponent;
    html! {
        // In a form, Enter on any of the choices starts the game.
        <form class="new-game" onsubmit={|event: SubmitEvent| event.prevent_default()}>
            { games(&text, draft, &redraft) }
            { opponents(&text, draft, &redraft) }
            { starters(&text, draft, &redraft) }
            <details open={has_unusual_choice} hidden={draft.rules == RuleSet::Mangala && !draft.is_against_friend}>
                <summary>{ tr!(text, "more-choices") }</summary>
                <div>{ rule_set_radios(&text, draft.rules, &|it| redraft(draft.under(it))) }</div>
                <div hidden={draft.rules.rules() != Rules::Kalah}>
                    { starts(&text, draft, &redraft) }
                    { seeds(&text, draft, &redraft) }
                </div>
                <div hidden={!draft.is_against_friend}><Toggle switch={Switch::FaceToFace} {on_change} /></div>
            </details>
            <div class="panel-foot">
                <button id="start" class="action primary" onclick={confirm(Action::NewGame(choice)).reform(drop)}>
                    { tr!(text, "start-game") }
                </button>
                if may_go_on {
                    <Button
                        id="go-on"
                        class="action"
                        label={tr!(text, "change-opponent")}
                        on_press={confirm(Action::ChangeOpponent(choice.opponent))}
                    />
                }
            </div>
        </form>
    }
}

type Redraft<'a> = &'a dyn Fn(Draft) -> Callback<()>;

fn games(text: &Text, draft: Draft, redraft: Redraft) -> Html {
    let card = |rules: Rules| {
        let game = Game::new(Setup::opening(Variant::new(rules, draft.seeds), Side::South));
        let face = html! {
            <>
                { board_picture(game.position(), Side::South) }
                <span>
                    <strong>{ text.rules_name(rules) }</strong>{ " " }
                    <small class="caption">{ text.rules_summary(rules) }</small>
                </span>
            </>
        };
        Choice::new(rules.code(), face, redraft(draft.under(rules.into())))
    };
    let chosen = draft.rules.rules().code();
    radios("game", tr!(text, "choose-rules"), Rules::ALL.map(card).into(), chosen)
}

fn opponents(text: &Text, draft: Draft, redraft: Redraft) -> Html {
    let code = |is_against_friend| if is_against_friend { "friend" } else { "computer" };
    let kind = |is_against_friend, name: String| {
        let face = html! { <>{ icon(code(is_against_friend)) }{ name }</> };
        Choice::new(code(is_against_friend), face, redraft(Draft { is_against_friend, ..draft }))
    };
    let kinds = vec![kind(false, tr!(text, "the-computer")), kind(true, tr!(text, "a-friend"))];
    let name = |level| text.opponent_name(Opponent::Computer(level));
    let level = |level: Level| {
        let face = html! {
            <><span aria-hidden="true">{ level.number() }</span><span class="visually-hidden">{ name(level) }</span></>
        };
        Choice::new(level.number(), face, redraft(Draft { level, ..draft }))
    };
    let chosen = draft.level.number().to_string();
    html! {
        <div class="opponents">
            { radios("opponent", tr!(text, "opponent"), kinds, code(draft.is_against_friend)) }
            <div hidden={draft.is_against_friend}>
                { radios("level", tr!(text, "level"), Level::ALL.map(level).into(), &chosen) }
                <p class="caption" aria-hidden="true">{ name(draft.level) }</p>
            </div>
        </div>
    }
}

fn starters(text: &Text, draft: Draft, redraft: Redraft) -> Html {
    let seating = Seating::new(draft.choice().opponent, Side::South);
    let choice = |starter: Starter| {
        let name = match starter {
            Starter::Alternate => tr!(text, "starter-alternate"),
            Starter::Near => text.player_name(seating.player(Side::South)),
            Starter::Far => text.player_name(seating.player(Side::North)),
        };
        Choice::new(starter.code(), name, redraft(Draft { starter, ..draft }))
    };
    radios("starter", tr!(text, "starter"), Starter::ALL.map(choice).into(), draft.starter.code())
}

fn starts(text: &Text, draft: Draft, redraft: Redraft) -> Html {
    let code = |is_random| if is_random { "random" } else { "usual" };
    let choice = |has_random_start| {
        let name =
            if has_random_start { tr!(text, "random-start") } else { tr!(text, "usual-start") };
        Choice::new(code(has_random_start), name, redraft(Draft { has_random_start, ..draft }))
    };
    let first = prefers_random_start(draft.rules);
    let choices = vec![choice(first), choice(!first)];
    html! {
        <>
            { radios("start", tr!(text, "choose-start"), choices, code(draft.has_random_start)) }
            <p class="caption">{ text.start_summary(draft.rules) }</p>
        </>
    }
}

fn seeds(text: &Text, draft: Draft, redraft: Redraft) -> Html {
    let choice = |seeds: KalahSeeds| {
        Choice::new(seeds.per_pit(), seeds.per_pit(), redraft(Draft { seeds, ..draft }))
    };
    let chosen = draft.seeds.per_pit().to_string();
    radios("seeds", tr!(text, "seeds-per-pit"), KalahSeeds::ALL.map(choice).into(), &chosen)
}

fn radios(group: &'static str, legend: String, choices: Vec<Choice>, chosen: &str) -> Html {
    html! { <Radios {group} {legend} {choices} chosen={chosen.to_string()} /> }
}
