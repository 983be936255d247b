//! A game with a distant friend, in which each turn travels as a link.

use crate::rules::{Game, Side, Stop, fingerprint};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Correspondence {
    /// Every link of the game has this id.
    pub(in crate::model) id: String,
    /// So many of the game's [steps] have been sent or received. It is `None` before the first link.
    pub(in crate::model) shared: Option<u32>,
}

/// What a game by link is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkTurn {
    Yours,
    ToSend,
    Theirs,
}

/// What a link brings to the game that is kept under its id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reception {
    /// The friend has moved, or resigned.
    News,
    Stale(StaleLink),
    /// The two games part at this ply, counted from 1.
    Differs(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StaleLink {
    Own,
    OpenedBefore,
    Old,
}

impl Correspondence {
    /// The friend knows all of this game.
    pub(in crate::model) fn up_to_date(id: String, game: &Game) -> Correspondence {
        Correspondence { id, shared: Some(steps(game)) }
    }

    /// The serial of a game by link follows from its id, so that a link finds it.
    pub(in crate::model) fn serial(id: &str) -> u64 {
        fingerprint(&["link", id])
    }

    /// Both devices draw the same id for a rematch, so it is one game even if both friends ask for it.
    pub(in crate::model) fn rematch_number(&self) -> u64 {
        fingerprint(&["rematch", &self.id])
    }

    pub(super) fn has_unsent_step(&self, game: &Game) -> bool {
        steps(game) > self.shared.unwrap_or(0)
    }

    /// Returns `None` once the game is over and the friend knows it.
    pub(in crate::model) fn turn(&self, game: &Game, person: Side) -> Option<LinkTurn> {
        let is_over = game.position().ending().is_some();
        if !is_over && game.position().turn() == person {
            Some(LinkTurn::Yours)
        } else if self.shared.is_none_or(|shared| shared < steps(game)) {
            Some(LinkTurn::ToSend)
        } else {
            (!is_over).then_some(LinkTurn::Theirs)
        }
    }
}

impl Reception {
    pub(in crate::model) fn of(theirs: &Game, ours: &Game, person: Side) -> Reception {
        if theirs.start() != ours.start() {
            return Reception::Differs(1);
        }
        let common = theirs.moves().iter().zip(ours.moves()).take_while(|(a, b)| a == b).count();
        let (only_theirs, only_ours) = (&theirs.moves()[common..], &ours.moves()[common..]);
        let is_live = ours.position().ending().is_none();
        let resigns = theirs.stop().is_some() && is_live;
        let speaks_for_person = only_theirs.iter().any(|pit| pit.side() == person)
            || resigns && theirs.stop() == Some(Stop::Resignation(person));
        let has_forked = !only_ours.is_empty() && !only_theirs.is_empty();
        // A resignation may have crossed the person's turn on its way, but not one of the friend's own.
        let drops_friends_move = resigns && only_ours.iter().any(|pit| pit.side() != person);
        if speaks_for_person || has_forked || drops_friends_move {
            Reception::Differs(common + 1)
        } else if resigns || is_live && !only_theirs.is_empty() {
            Reception::News
        } else if recipient(theirs) != person {
            Reception::Stale(StaleLink::Own)
        } else if theirs == ours {
            Reception::Stale(StaleLink::OpenedBefore)
        } else {
            Reception::Stale(StaleLink::Old)
        }
    }
}

/// Returns the side that a link is for. In a finished game, that is the side which did not end it.
pub fn recipient(game: &Game) -> Side {
    match (game.stop(), game.moves().last()) {
        (Some(Stop::Resignation(side)), _) => side.other(),
        (_, Some(last)) if game.position().ending().is_some() => last.side().other(),
        _ => game.position().turn(),
    }
}

/// A step is a ply or a resignation.
fn steps(game: &Game) -> u32 {
    game.moves().len() as u32 + u32::from(game.stop().is_some())
}
