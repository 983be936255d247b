//! Actions that need games which have yet to be read. They wait, and are then handled in their order.

use super::game::Correspondence;
use super::store::UserData;
use super::{Action, GameSource, Route, Screen, backup, library, play};

#[derive(Default)]
pub(super) struct Postponed(Vec<Action>);

impl Postponed {
    /// Returns the action if it can be handled without the rest of the archive.
    pub fn hold_if_needed(
        &mut self,
        action: Action,
        screen: &Screen,
        data: &UserData,
    ) -> Option<Action> {
        let destination = route_of(&action);
        if destination.is_some() {
            // The person has given up on a screen that was slow to come, or to answer.
            self.0.retain(|held| {
                matches!(held, Action::Backup(_) | Action::CancelImport | Action::OpenLink(_))
            });
        }
        let is_missing = |route: Option<Route>| matches!(route, Some(Route::Analysis(GameSource::Kept(id))) if !data.holds(id));
        let must_wait = match &action {
            Action::Library(action) if action.lacks_games(data) => true,
            Action::Backup(action) => {
                matches!(action, backup::Action::Export | backup::Action::AskToErase)
            }
            Action::CancelImport => true,
            // The game, or a rematch that the friend has begun, may be in the archive.
            Action::OpenLink(link) | Action::OverruleGame(link) => link
                .id
                .as_ref()
                .is_some_and(|id| data.find_by_serial(Correspondence::serial(id)).is_none()),
            Action::Play(play::Action::Rematch) => data.profile().round().is_by_link(),
            Action::Analysis(_) => is_missing(Some(screen.route())),
            _ => is_missing(destination),
        };
        if !must_wait {
            return Some(action);
        }
        self.0.push(action);
        None
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn take(&mut self) -> Vec<Action> {
        std::mem::take(&mut self.0)
    }
}

fn route_of(action: &Action) -> Option<Route> {
    match action {
        Action::Navigate(route) => Some(route.clone()),
        Action::AddressChanged(fragment) => Route::parse(fragment),
        Action::Library(library::Action::Analyse(id)) => {
            Some(Route::Analysis(GameSource::Kept(*id)))
        }
        _ => None,
    }
}
