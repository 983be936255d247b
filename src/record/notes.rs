//! Detects records that do not end as this app's rules would end them.

use super::{NodeId, Note, Record};
use crate::rules::{Ending, Outcome, QUIET_LIMIT, Rules, Side, excerpt};

/// Returns the note on a record's ending, if it needs one. `says_unfinished` is true if its moves
/// end in `*`.
pub fn ending_note(record: &Record, says_unfinished: bool) -> Option<Note> {
    let end = record.end();
    let (position, ply) = (record.position(end), record.ply(end) as u32);
    let more = record.rest_of_line(end).count() as u32 - 1;
    let [south, north] = Side::BOTH.map(|side| position.board().score(side));
    let points = position.outcome().map(|outcome| match outcome {
        Outcome::Win(Side::South) => "1-0",
        Outcome::Win(Side::North) => "0-1",
        Outcome::Draw => "1/2-1/2",
    });
    let result = record.tags.get("Result");
    match position.ending() {
        Some(Ending::NoCapture) if more > 0 => Some(Note::PastLimit { ply, more }),
        Some(_) if more > 0 => Some(Note::PastMajority { ply, more }),
        Some(_) if result == points || result == Some(&format!("{south}-{north}")) => None,
        None if repeats(record, end) && (result.is_some() || !says_unfinished) => {
            Some(Note::Repetition)
        }
        _ => result.map(|result| Note::OtherResult(excerpt(result))),
    }
}

/// Whether a node's position has occurred before. That can happen only in Oware, and only since the
/// last capture.
pub fn repeats(record: &Record, node: NodeId) -> bool {
    let position = record.position(node);
    position.rules() == Rules::Oware
        && position.repeats(&mut record.positions_before(node).take(QUIET_LIMIT.into()))
}
