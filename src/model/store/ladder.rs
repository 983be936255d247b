//! The computer's six levels as a ladder: which opponent to offer after a game.

use super::{Journal, Profile};
use crate::engine::Level;
use crate::model::game::{GameResult, Opponent, ResultKind};

const LOSSES_BEFORE_AN_OFFER: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LadderOffer {
    Harder(Level),
    Easier(Level),
    /// There is no easier level.
    Lesson,
}

impl LadderOffer {
    /// Returns the offer that follows the game on the board, if that is over and so is its match.
    pub fn of(profile: &Profile) -> Option<LadderOffer> {
        let round = Some(profile.round()).filter(|it| !it.has_more_to_come())?;
        let result = round.standing.last()?;
        let Opponent::Computer(level) = result.opponent else { return None };
        let losses = profile.progress().journal().count(&losses_key(result));
        match result.kind {
            ResultKind::Win => Level::new(level.number() + 1).map(LadderOffer::Harder),
            ResultKind::Loss if losses >= LOSSES_BEFORE_AN_OFFER => Some(
                Level::new(level.number() - 1).map_or(LadderOffer::Lesson, LadderOffer::Easier),
            ),
            _ => None,
        }
    }
}

/// Counts the losses in a row against each level. A game that is taken back and lost again is one loss.
pub fn note_result(journal: &mut Journal, result: GameResult, earlier: Option<GameResult>) {
    let is_loss = |it: GameResult| it.kind == ResultKind::Loss;
    if result.opponent.is_computer() {
        let (key, is_news) = (losses_key(result), !earlier.is_some_and(is_loss));
        let losses = journal.count(&key).saturating_add(is_news.into());
        journal.set(key, if is_loss(result) { losses } else { 0 }, result.ended);
    }
}

fn losses_key(result: GameResult) -> String {
    format!("losses/{}/{}", result.rules.rules().code(), result.opponent.code())
}
