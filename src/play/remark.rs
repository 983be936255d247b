//! What the status line and the announcements say, as facts. The `text` layer puts them into words.

use super::{CapturedPits, Hint, Landing, Opponent, Player, Preview, Round, Seating};
use crate::rules::{Ending, Event, Outcome, Pit, Side, Variant};

/// The status line counts down from this many plies before Oware's limit.
const LIMIT_IS_NEAR: u8 = 20;

/// One sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Announcement {
    NewGame(Variant),
    LinkOpened(Variant),
    BroughtBack(Variant),
    SetAside,
    /// In another tab.
    ChangedElsewhere,
    UpdateReady,
    Updated,
    NewOpponent(Opponent),
    /// With the number of the pit that had been played.
    Undone(u8),
    Redone,
    NothingToUndo,
    NothingToRedo,

    /// One turn, as the status line has it: each pit after the first was an extra turn.
    Played {
        player: Player,
        pit_numbers: Vec<u8>,
        captured: u8,
    },
    GrandSlam,
    ExtraTurn,

    /// One ply, as it is spoken.
    Sown {
        player: Player,
        pit_number: u8,
        seeds: u8,
        landing: Landing,
    },
    Captured {
        seeds: u8,
        haul: CapturedPits,
    },
    NoMoveYet,
    /// The near side's first.
    Score([(Player, u8); 2]),
    /// The seeds in each pit, in sowing order.
    Row(Player, Vec<u8>),

    Refused(Refusal),
    /// The number of a pit that is not played yet.
    Chosen(u8),
    Preview(Seating, Preview),
    PressToConfirm,
    ChoiceDropped,
    SeekingHint,
    Hint(Hint),
    NoHint,

    Turn(Player),
    PlaysAgain(Player),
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
    /// The pit is the computer's.
    NotYourPit,
    /// The other side is to move.
    TurnOf(Player),
    EmptyPit,
    DoesNotFeed,
    LongPress,
}

/// Who played which pit, with nothing yet of what came of it.
pub(super) fn sowing(pit: Pit, seating: Seating) -> Announcement {
    report(pit, &[], seating).remove(0)
}

/// What a ply did.
pub(super) fn report(pit: Pit, events: &[Event], seating: Seating) -> Vec<Announcement> {
    let Preview { captured, extra_turn, grand_slam, .. } = Preview::summing_up(pit, events);
    let sequel = extra_turn
        .then_some(Announcement::ExtraTurn)
        .or(grand_slam.then_some(Announcement::GrandSlam));
    let player = seating.player(pit.side());
    let played = Announcement::Played { player, pit_numbers: vec![pit.number()], captured };
    [played].into_iter().chain(sequel).collect()
}

/// Adds a ply's report to the news. A chain of extra turns becomes one sentence, to stay short.
pub(super) fn append(news: &mut Vec<Announcement>, mut report: Vec<Announcement>) {
    if let [.., Announcement::Played { pit_numbers: earlier, .. }, Announcement::ExtraTurn] =
        news.as_mut_slice()
        && let Some(Announcement::Played { pit_numbers, .. }) = report.first_mut()
    {
        *pit_numbers = [earlier.as_slice(), pit_numbers].concat();
        news.truncate(news.len() - 2);
    }
    news.append(&mut report);
}

/// Why the game ended, if it has.
pub(super) fn reason(round: &Round) -> Option<Announcement> {
    let (position, seating) = (round.position(), round.seating());
    Some(match position.ending()? {
        Ending::Majority(side) => Announcement::ReachedMajority(seating.player(side)),
        Ending::Starved(side) => Announcement::Starved(seating.player(side)),
        Ending::NoCapture => Announcement::NoCapture,
        Ending::EmptyRow { owner, taker, seeds } => Announcement::EmptyRow {
            owner: seating.player(owner),
            taker: seating.player(taker),
            seeds,
        },
        Ending::EmptyBoard => Announcement::EmptyBoard,
    })
}

/// What the player to move must know.
pub(super) fn warnings(round: &Round) -> Vec<Announcement> {
    let position = round.position();
    let player = round.seating().player(position.turn());
    let feeding = position.must_feed().then_some(Announcement::MustFeed(player));
    let countdown = position.plies_left().filter(|&left| left <= LIMIT_IS_NEAR && !round.is_over());
    feeding.into_iter().chain(countdown.map(Announcement::PliesLeft)).collect()
}

impl Round {
    /// Whose turn it is, or else the result.
    pub fn standing(&self) -> Announcement {
        let (position, seating) = (self.position(), self.seating());
        let score = |side| position.board().score(side);
        match position.outcome() {
            Some(Outcome::Win(side)) => {
                let (player, against) = (seating.player(side), score(side.other()));
                Announcement::Won { player, score: score(side), against }
            }
            Some(Outcome::Draw) => Announcement::Drawn { score: score(Side::South) },
            None => Announcement::Turn(seating.player(position.turn())),
        }
    }

    /// How the game stands, as it is spoken after each change.
    pub fn prompt(&self) -> Vec<Announcement> {
        // Nobody needs to hear what the computer must know.
        let warnings = if self.computer_to_move().is_some() { Vec::new() } else { warnings(self) };
        reason(self).into_iter().chain([self.standing()]).chain(warnings).collect()
    }

    pub fn row(&self, side: Side) -> Announcement {
        let seeds = side.pits().map(|pit| self.position().board().seeds(pit));
        Announcement::Row(self.seating().player(side), seeds.collect())
    }
}
