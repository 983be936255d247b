//! Finds the reason for a mistake, by playing the expected moves under the rules.

use super::{Explanation, Reason};
use crate::engine::Assessment;
use crate::rules::{Ending, Event, Game, Pit, Preview};

/// A reason counts only if the best move does better on that very point. Of several, the one that is
/// about the most seeds is given.
pub fn explain(game: &Game, played: &Assessment, best: &Assessment) -> Explanation {
    let (own_line, best_line) = (whole_line(played), whole_line(best));
    let compared = |find: fn(&Game, &[Pit]) -> Option<Explanation>, line, other_line| {
        let found = find(game, line)?;
        let others = find(game, other_line).map_or(0, |it| it.seeds);
        (found.seeds > others).then(|| (found.seeds - others, found))
    };
    let keeps_turn = |pit: Pit| Preview::of(game.position(), pit).is_some_and(|it| it.extra_turn);
    // After an extra turn, it is the next move that leaves a pit open.
    let left = compared(left_pit, &own_line, &best_line).filter(|_| !keeps_turn(played.pit));
    let missed = compared(capture, &best_line, &own_line);
    let extra_turn = (keeps_turn(best.pit) && !keeps_turn(played.pit))
        .then(|| plain(Reason::MissedExtraTurn, &[best.pit]));
    let immediate = missed.into_iter().chain(left).max_by_key(|(seeds, _)| *seeds);
    (immediate.map(|(_, it)| it).or(extra_turn))
        .or_else(|| compared(ran_out, &own_line, &best_line).map(|(_, it)| it))
        .unwrap_or_else(|| plain(Reason::Deep, up_to_reply(&own_line)))
}

fn whole_line(assessment: &Assessment) -> Vec<Pit> {
    [&[assessment.pit], &assessment.line[..]].concat()
}

/// Returns the first turn of a line, and the turn that answers it.
fn up_to_reply(line: &[Pit]) -> &[Pit] {
    let turns = line.chunk_by(|one, next| one.side() == next.side());
    &line[..turns.take(2).map(<[Pit]>::len).sum()]
}

fn plain(reason: Reason, line: &[Pit]) -> Explanation {
    Explanation { reason, seeds: 0, pit: line[0], line: line.into() }
}

/// Finds the capture that a line's first move makes.
fn capture(game: &Game, line: &[Pit]) -> Option<Explanation> {
    let seeds = Preview::of(game.position(), line[0])?.captured;
    Some(Explanation { seeds, ..plain(Reason::MissedCapture, &line[..1]) })
}

/// Finds the largest capture of the reply that takes a pit of the mover's, and names the fullest of those.
fn left_pit(game: &Game, line: &[Pit]) -> Option<Explanation> {
    let (mut position, mover) = (*game.position(), line[0].side());
    let mut captures = Vec::new();
    for (index, &pit) in up_to_reply(line).iter().enumerate() {
        let ply = Preview::of(&position, pit)?;
        let own = ply.taken.into_iter().filter(|it| it.side() == mover && pit.side() != mover);
        captures.extend(own.max_by_key(|&it| position.board().seeds(it)).map(|pit| Explanation {
            seeds: ply.captured,
            pit,
            ..plain(Reason::LeftPit, &line[..=index])
        }));
        position = position.play(pit).ok()?;
    }
    captures.into_iter().max_by_key(|it| it.seeds)
}

/// Finds an ending of the line in which a row is empty, and the opponent takes the other.
fn ran_out(game: &Game, line: &[Pit]) -> Option<Explanation> {
    let (mut game, mover, mut seeds) = (game.clone(), line[0].side(), 0);
    for &pit in line {
        let count = |event| match event {
            Event::Sweep { seeds: swept, to, .. } if to != mover => seeds += swept,
            _ => {}
        };
        game.play_with_events(pit, count).ok()?;
    }
    let is_empty =
        matches!(game.position().ending()?, Ending::Starved(_) | Ending::EmptyRow { .. });
    (is_empty && seeds > 1).then(|| Explanation { seeds, ..plain(Reason::RanOut, line) })
}
