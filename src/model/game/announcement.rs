//! What the status line and the screen reader say about a game, as facts. The `text` layer words them.

use super::{Hint, Opponent, Player, Seating};
use crate::rules::{Preview, Variant};

/// An announcement is worded as one sentence. Pits are given by their number in their row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Announcement {
    NewGame(Variant),
    LinkOpened(Variant),
    BroughtBack(Variant),
    SetAside,
    /// The game has changed in another tab.
    ChangedElsewhere,
    UpdateReady,
    Updated,
    NewOpponent(Opponent),
    /// The move from this pit was taken back.
    Undone(u8),
    Redone,
    NothingToUndo,
    NothingToRedo,
    /// A resignation, a fallen flag or a count was taken back.
    GoesOn,
    /// The players have chosen to do without what was asked for.
    NoHelp,

    /// The status line sums up a whole turn. Each pit after the first was an extra turn.
    Played {
        player: Player,
        pit_numbers: Vec<u8>,
        captured: u8,
    },
    GrandSlam,
    ExtraTurn,

    /// The screen reader describes each ply in full.
    Sown {
        player: Player,
        pit_number: u8,
        seeds: u8,
        landing: Landing,
    },
    /// However many laps an Avalanche ply has, it is one sentence.
    Relayed {
        player: Player,
        pit_number: u8,
        laps: u8,
        landing: Landing,
    },
    Captured {
        seeds: u8,
        pits: CapturedPits,
    },
    NoMoveYet,
    /// The near side's score comes first.
    Score([(Player, u8); 2]),
    /// A row is read as the seeds in each pit, in sowing order.
    Row(Player, Vec<u8>),
    /// The other side could take these pits of this player's, in one turn.
    Threatened(Player, Vec<u8>),
    /// Threats are not told where previews are off.
    NoPreviews,

    Refused(Refusal),
    /// This pit is chosen, and waits for a second press.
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
    /// The position has come round again, under rules that play on.
    Repeated,
    PliesLeft(u8),

    ReachedMajority(Player),
    Starved(Player),
    NoCapture,
    EndedByRepetition,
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
        /// The person has just played this game against the computer, so the result has a kind word.
        is_persons_game: bool,
    },
    Drawn {
        score: u8,
    },
    Resigned(Player),
    OutOfTime(Player),
    Agreed,
    /// The scores have no part in this result. There is no winner in a draw.
    EndedOutright(Option<Player>),
    /// The computer is weighing an offer to stop and count.
    WeighingOffer,
    OfferDeclined,
    OfferUnanswered,

    /// The game that begins has this number in its match.
    MatchGame {
        number: u8,
        games: u8,
    },
    /// Match scores are in half points. The near side's comes first.
    MatchScore([(Player, u8); 2]),
    /// The winner's score comes first.
    MatchWon {
        player: Player,
        half_points: [u8; 2],
    },
    MatchDrawn {
        half_points: u8,
    },

    /// This player has so many seconds left.
    TimeLeft(Player, u32),
    NoClock,
    Paused,
    Unpaused,

    ReadyToSend,
    /// The distant friend has the turn, and their link has yet to come.
    Awaiting(Player),
}

/// What the line of text that goes with a link says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnNote {
    /// The friend is to make the first move.
    Invitation,
    Turn,
    LastMove,
    Resignation,
}

/// Where a sowing ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landing {
    Store,
    /// The sowing ended in the sower's pit of this number.
    OwnPit(u8),
    /// The sowing ended in the other player's pit of this number.
    Across(Player, u8),
}

/// The pits that a capture emptied.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CapturedPits {
    /// Only the pit where the sowing ended was taken.
    LastPit,
    /// The last pit was taken with the one that faces it.
    FacingPits,
    /// Several pits were taken. Their numbers run backwards from the last one.
    Run(Vec<u8>),
}

/// Why a press played nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    GameOver,
    /// The pit is the computer's, or a distant friend's.
    NotYourPit,
    /// The other side is to move.
    TurnOf(Player),
    EmptyPit,
    DoesNotFeed,
    LongPress,
}
