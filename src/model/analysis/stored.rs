//! Finding the game that an address names, and keeping a game that has been analysed.

use crate::model::GameSource;
use crate::model::context::Context;
use crate::model::game::{AnalysedGame, Round};
use crate::model::store::NoRoom;

/// Returns the game with the source that is to be its address, or `None` if it is gone or unreadable.
pub fn load(source: GameSource, cx: &Context) -> Option<(AnalysedGame, GameSource)> {
    let (round, archive) = (cx.profile().round(), cx.archive());
    let game = match source {
        GameSource::Moves(ref game) => return Some((AnalysedGame::from_moves(game), source)),
        GameSource::Kept(key) if key != round.key() => {
            AnalysedGame::from_kept(&archive.find(cx.profile(), &key)?)?
        }
        GameSource::Kept(_) | GameSource::Current => {
            let annotated =
                AnalysedGame::from_kept(&archive.with_annotations(round.clone().into()));
            annotated.unwrap_or_else(|| AnalysedGame::from_round(round))
        }
    };
    // The game on the board goes by its key too, so that Back finds it after another has taken its place.
    let key = game.origin.as_ref().filter(|it| *it != round || it.is_dated()).map(Round::key);
    Some((game, key.map_or(GameSource::Current, GameSource::Kept)))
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
