//! What the status line says, as facts. The `text` layer puts them into words.

use super::{Player, Round, Seating};
use crate::rules::{Ending, Event, Outcome, Pit, Position, Rules, Side, Variant};

/// The status line counts down from this many plies before Oware's limit.
const LIMIT_IS_NEAR: u8 = 20;

/// One sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    NewGame(Variant),
    LinkOpened(Variant),
    BroughtBack(Variant),
    SetAside,
    Undone,
    Redone,
    NothingToUndo,
    NothingToRedo,

    Sowed { player: Player, pit_number: u8 },
    Captured { player: Player, seeds: u8 },
    GrandSlam,
    ExtraTurn,
    Refused(Refusal),

    Turn(Player),
    MustFeed(Player),
    PliesLeft(u8),

    ReachedMajority(Player),
    Starved(Player),
    NoCapture,
    EmptyRow { owner: Player, taker: Player },
    EmptyBoard,
    Won { player: Player, score: u8, against: u8 },
    Drawn { score: u8 },
}

/// Why a person cannot play a pit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    GameOver,
    BelongsTo(Player),
    NotYourTurn,
    EmptyPit,
    DoesNotFeed,
}

/// What a ply did.
pub(super) fn report(pit: Pit, events: &[Event], seating: Seating) -> Vec<Remark> {
    let player = seating.player(pit.side());
    let mut remarks = vec![Remark::Sowed { player, pit_number: pit.number() }];
    let mut captured = 0;
    for event in events {
        match event {
            Event::Capture { seeds, .. } => captured += seeds,
            Event::GrandSlam => remarks.push(Remark::GrandSlam),
            Event::ExtraTurn => remarks.push(Remark::ExtraTurn),
            Event::Lift { .. } | Event::Drop(_) | Event::Sweep { .. } => {}
        }
    }
    if captured > 0 {
        remarks.push(Remark::Captured { player, seeds: captured });
    }
    remarks
}

/// Why the game ended, if it has.
pub(super) fn reason(round: &Round) -> Option<Remark> {
    let (position, seating) = (round.position(), round.seating());
    Some(match position.ending()? {
        Ending::Majority => Remark::ReachedMajority(seating.player(leader(position))),
        Ending::Starved(side) => Remark::Starved(seating.player(side)),
        Ending::NoCapture => Remark::NoCapture,
        Ending::EmptyRow(side) => {
            let taker = if position.rules() == Rules::Mangala { side } else { side.other() };
            Remark::EmptyRow { owner: seating.player(side), taker: seating.player(taker) }
        }
        Ending::EmptyBoard => Remark::EmptyBoard,
    })
}

/// Whose turn it is and what they must know, or else the result.
pub(super) fn prompt(round: &Round) -> Vec<Remark> {
    let (position, seating) = (round.position(), round.seating());
    let score = |side| position.board().score(side);
    match position.outcome() {
        Some(Outcome::Win(side)) => {
            let (player, against) = (seating.player(side), score(side.other()));
            vec![Remark::Won { player, score: score(side), against }]
        }
        Some(Outcome::Draw) => vec![Remark::Drawn { score: score(Side::South) }],
        None => {
            let player = seating.player(position.turn());
            let feeding = position.must_feed().then_some(Remark::MustFeed(player));
            let countdown = position.plies_left().filter(|&left| left <= LIMIT_IS_NEAR);
            let remarks = [Some(Remark::Turn(player)), feeding, countdown.map(Remark::PliesLeft)];
            remarks.into_iter().flatten().collect()
        }
    }
}

fn leader(position: &Position) -> Side {
    let board = position.board();
    if board.score(Side::South) > board.score(Side::North) { Side::South } else { Side::North }
}
