//! What the status line says, as facts. The `text` layer puts them into words.

use super::{Opponent, Player, Round, Seating};
use crate::rules::{Ending, Event, Outcome, Pit, Side, Variant};

/// The status line counts down from this many plies before Oware's limit.
const LIMIT_IS_NEAR: u8 = 20;

/// One sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    NewGame(Variant),
    LinkOpened(Variant),
    BroughtBack(Variant),
    SetAside,
    NewOpponent(Opponent),
    Undone,
    Redone,
    NothingToUndo,
    NothingToRedo,

    /// One turn: each pit after the first was an extra turn.
    Played {
        player: Player,
        pit_numbers: Vec<u8>,
        captured: u8,
    },
    GrandSlam,
    ExtraTurn,
    Refused(Refusal),

    Turn(Player),
    MustFeed(Player),
    PliesLeft(u8),

    ReachedMajority(Player),
    Starved(Player),
    NoCapture,
    EmptyRow {
        owner: Player,
        taker: Player,
        seeds: u8,
    },
    EmptyBoard,
    Won {
        player: Player,
        score: u8,
        against: u8,
    },
    Drawn {
        score: u8,
    },
}

/// Why a press played nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    GameOver,
    BelongsTo(Player),
    NotYourTurn,
    EmptyPit,
    DoesNotFeed,
    LongPress,
}

/// Who played which pit, with nothing yet of what came of it.
pub(super) fn sowing(pit: Pit, seating: Seating) -> Remark {
    report(pit, &[], seating).remove(0)
}

/// What a ply did.
pub(super) fn report(pit: Pit, events: &[Event], seating: Seating) -> Vec<Remark> {
    let (mut captured, mut sequel) = (0, None);
    for event in events {
        match event {
            Event::Capture { seeds, .. } => captured += seeds,
            Event::GrandSlam => sequel = Some(Remark::GrandSlam),
            Event::ExtraTurn => sequel = Some(Remark::ExtraTurn),
            Event::Lift { .. } | Event::Drop(_) | Event::Sweep { .. } => {}
        }
    }
    let player = seating.player(pit.side());
    let played = Remark::Played { player, pit_numbers: vec![pit.number()], captured };
    [played].into_iter().chain(sequel).collect()
}

/// Adds a ply's report to the news. A chain of extra turns becomes one sentence, to stay short.
pub(super) fn append(news: &mut Vec<Remark>, mut report: Vec<Remark>) {
    if let [.., Remark::Played { pit_numbers: earlier, .. }, Remark::ExtraTurn] =
        news.as_mut_slice()
        && let Some(Remark::Played { pit_numbers, .. }) = report.first_mut()
    {
        *pit_numbers = [earlier.as_slice(), pit_numbers].concat();
        news.truncate(news.len() - 2);
    }
    news.append(&mut report);
}

/// Why the game ended, if it has.
pub(super) fn reason(round: &Round) -> Option<Remark> {
    let (position, seating) = (round.position(), round.seating());
    Some(match position.ending()? {
        Ending::Majority(side) => Remark::ReachedMajority(seating.player(side)),
        Ending::Starved(side) => Remark::Starved(seating.player(side)),
        Ending::NoCapture => Remark::NoCapture,
        Ending::EmptyRow { owner, taker, seeds } => {
            Remark::EmptyRow { owner: seating.player(owner), taker: seating.player(taker), seeds }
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
