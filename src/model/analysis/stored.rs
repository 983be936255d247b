//! The analysis and the device's games: finding one, and storing in it what the analysis adds.

use crate::model::GameSource;
use crate::model::context::Context;
use crate::model::game::{AnalysedGame, Round, Standing};
use crate::rules::{Game, Position, Side};
use crate::school::{PUPIL, Task};

/// Returns the round that a source names, if it is kept, and the source that is to be its address. The
/// game on the board goes by its id, so that Back finds it after another has taken its place.
pub fn resolve(source: GameSource, cx: &Context) -> Option<(Option<Round>, GameSource)> {
    let on_board = cx.profile().round();
    match source {
        GameSource::Moves(_) => Some((None, source)),
        GameSource::Kept(id) => Some((Some(cx.data().find(id)?), source)),
        GameSource::Current if on_board.is_blank() => {
            Some((None, GameSource::Moves(on_board.game().clone())))
        }
        GameSource::Current => resolve(GameSource::Kept(on_board.id()), cx),
    }
}

/// Returns the person's side in moves that are kept nowhere, whose address does not say it. They are the
/// pupil of a puzzle, and in a bare position they sit as they do in the game on the board.
pub fn person_in(game: &Game, cx: &Context) -> Option<Side> {
    if Task::puzzles(game.position().rules()).iter().any(|it| it.start() == *game.start()) {
        return Some(PUPIL);
    }
    cx.profile().round().seating().person().filter(|_| game.moves().is_empty())
}

/// Stores the record in the game that it was opened from. If another tab has deleted that, the game is
/// no longer kept.
pub fn save(game: &mut AnalysedGame, cx: &mut Context) {
    let Some(origin) = game.origin.take() else { return };
    let Some(stored) = cx.data().find(origin.id()) else { return };
    if stored.record != origin.record
        && let Some(theirs) = AnalysedGame::from_round(&stored)
    {
        game.record.absorb(&theirs.record);
    }
    let record = Some(game.record.to_stored().into());
    let edited = cx.edit_data().edit(origin.id(), |round| round.record = record);
    edited.inspect(|round| game.set_origin(round));
}

/// Gives the kept game the record's main line, and returns whether it could. A game that is in play, or
/// has a result, a clock, a match or a distant friend, stays as it was played.
pub fn replace_moves(game: &AnalysedGame, cx: &mut Context) -> bool {
    let is_free = |it: &Round| {
        let has_ties = it.clock.is_some() || it.series.is_some() || it.is_by_link();
        !has_ties && it.standing.result().is_none() && cx.profile().find(it.id()).is_none()
    };
    let Some(id) = game.id().filter(|&id| cx.data().find(id).is_some_and(|it| is_free(&it))) else {
        return false;
    };
    let edited = cx.edit_data().edit(id, |round| {
        (round.game, round.undone) = (game.main_line(), Vec::new());
        round.standing = Standing::without_result(round.is_over());
    });
    edited.is_some()
}

/// A look at the analysis helps in the game that is analysed, and in the game on the board if its position
/// has been set up in the editor or pasted.
pub fn note_help(game: &AnalysedGame, position: &Position, cx: &mut Context) {
    let facts = |it: &Position| (it.rules(), *it.board(), it.turn());
    let is_reached = |it: &&Round| !it.is_untouched() && facts(it.position()) == facts(position);
    let on_board = Some(cx.profile().round()).filter(|it| game.origin.is_none() && is_reached(it));
    let rounds = game.origin.iter().chain(on_board).filter(|round| round.can_be_helped());
    for id in Vec::from_iter(rounds.map(Round::id)) {
        if cx.data().find(id).is_some_and(|round| round.can_be_helped()) {
            cx.edit_data().edit(id, |round| round.helped = true);
        }
    }
}
