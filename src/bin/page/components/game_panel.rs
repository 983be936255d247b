use awale::play::{Action, Opponent, Switch};
use awale::rules::{KalahSeeds, Rules};
use awale::text::tr;
use yew::prelude::*;

use super::panel::Panels;
use super::set_aside::set_aside;
use super::studying::{learning, studying};
use awale::ui::View;
use awale::ui::choice::{Alternative, radios, toggle};
use awale::ui::results::results;

/// What to play and against whom, then the games played so far.
pub fn game_panel(view: &View, panels: &Panels) -> Html {
    let (text, profile) = (view.text(), view.app.profile());
    let alternative = |value, name, action| Alternative { value, name, lang: None, action };
    let games = Rules::ALL.map(|rules| {
        alternative(rules.code().into(), text.rules_name(rules), Action::ChooseRules(rules))
    });
    let seeds = KalahSeeds::ALL.map(|seeds| {
        let number = seeds.per_pit().to_string();
        alternative(number.clone(), number, Action::ChooseKalahSeeds(seeds))
    });
    let opponents = Opponent::all().map(|opponent| {
        alternative(opponent.code(), text.opponent_name(opponent), Action::ChooseOpponent(opponent))
    });
    let opponents: Vec<_> = opponents.collect();
    let seeds_per_pit = profile.variant().seeds_per_pit().to_string();
    html! {
        <>
            { radios(&view.dispatch, "rules", tr!(text, "choose-rules"), &games, view.rules().code()) }
            if view.rules() == Rules::Kalah {
                { radios(&view.dispatch, "seeds", tr!(text, "seeds-per-pit"), &seeds, &seeds_per_pit) }
            }
            { radios(&view.dispatch, "opponent", tr!(text, "opponent"), &opponents, &profile.opponent().code()) }
            if profile.opponent() == Opponent::Friend {
                { toggle(view, Switch::FaceToFace) }
            }
            { set_aside(view, panels) }
            { learning(view, Some(panels)) }
            { studying(view, Some(panels)) }
            { results(text, view.app.tally(), "h3") }
        </>
    }
}
