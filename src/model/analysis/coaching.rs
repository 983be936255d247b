//! What a review leaves on the device: its findings with their game, and the mistakes to practise.

use crate::coach::{Review, ReviewedMove};
use crate::model::context::Context;
use crate::model::game::{AnalysedGame, Round};
use crate::model::training::practice;
use crate::school::OwnPuzzle;

/// Returns a review of the game's main line, with as much of it done as is stored.
pub fn resume(game: &AnalysedGame, cx: &Context) -> Review {
    let stored = game.id().and_then(|id| cx.data().find(id)?.review);
    Review::new(&game.main_line(), stored.as_deref().unwrap_or_default())
}

/// A review follows from the moves, so storing it does not make a later version of the game.
pub fn store(review: &Review, game: &AnalysedGame, cx: &mut Context) {
    if let Some(round) = game.id().and_then(|id| cx.data().find(id)) {
        cx.edit_data().put(Round { review: Some(review.to_string().into()), ..round });
    }
}

/// The costliest of the person's clear mistakes become puzzles.
pub fn add_puzzles(review: &Review, game: &AnalysedGame, cx: &mut Context) {
    let (mistakes, now) = (game.players().person().map(|it| review.clearest(it)), cx.now());
    for mistake in mistakes.unwrap_or_default() {
        practice::add(cx.edit_journal(), puzzle_of(mistake, game), now);
    }
}

/// Being shown the better move is help, so its puzzle waits for another day.
pub fn note_shown(mistake: &ReviewedMove, game: &AnalysedGame, cx: &mut Context) {
    let now = cx.now();
    practice::note_try(cx.edit_journal(), puzzle_of(mistake, game), false, now);
}

pub fn puzzle_of(mistake: &ReviewedMove, game: &AnalysedGame) -> OwnPuzzle {
    OwnPuzzle::new(&game.main_line(), mistake.ply, mistake.costs)
}
