//! Finding the game that an address names, and keeping a game that has been analysed.

use crate::model::GameSource;
use crate::model::context::Context;
use crate::model::game::{AnalysedGame, Round};
use crate::model::store::NoRoom;

/// Returns `None` if the game is gone or unreadable.
pub fn load(source: &GameSource, cx: &Context) -> Option<AnalysedGame> {
    match source {
        GameSource::Current => {
            let round = cx.profile().round();
            let annotated =
                AnalysedGame::from_kept(&cx.archive().with_annotations(round.clone().into()));
            Some(annotated.unwrap_or_else(|| AnalysedGame::from_round(round)))
        }
        GameSource::Kept(key) => AnalysedGame::from_kept(&cx.archive().find(cx.profile(), key)?),
        GameSource::Moves(game) => Some(AnalysedGame::from_moves(game)),
    }
}

/// Stores a game with the moves that were tried in it, and returns the round that it is now kept as.
pub fn keep(game: &AnalysedGame, cx: &Context) -> Result<Round, NoRoom> {
    let (kept, archive) = (game.to_kept(cx.now()), cx.archive());
    archive.add(std::iter::once(kept.clone()))?;
    // If the main line has grown since the game was last kept, that copy is out of date.
    if let Some(old) =
        game.key().filter(|old| *old != kept.round.key() && archive.is_annotated(old))
    {
        archive.remove(&old);
    }
    Ok(kept.round)
}
