//! Describing a game: its plies, its score, whose turn it is and how it ended.

use std::ops::Range;

use super::hint::capturable_pits;
use super::{Announcement, CapturedPits, Landing, Seating};
use crate::rules::{Ending, Game, Outcome, Pit, Place, Position, Preview, Side, Stop};

/// The countdown to Oware's limit starts when this many plies are left, or at a repetition.
const COUNTDOWN_PLIES: u8 = 20;

/// The seating decides who is "you". Plies are counted from 0.
#[derive(Clone, Copy)]
pub struct Commentary<'a> {
    game: &'a Game,
    seating: Seating,
}

impl Commentary<'_> {
    pub fn new(game: &Game, seating: Seating) -> Commentary<'_> {
        Commentary { game, seating }
    }

    /// Says all that the eye gets from the board: who played which pit, where the sowing ended, what
    /// it took, and the score if that changed.
    pub fn describe_ply(self, ply: usize) -> Vec<Announcement> {
        let (pit, positions) = (self.game.moves()[ply], self.game.positions());
        let Some(Preview { landing, taken, captured, laps, grand_slam, .. }) = self.preview(ply)
        else {
            return Vec::new();
        };
        let (player, pit_number) = (self.seating.player(pit.side()), pit.number());
        let (seeds, landing) = (positions[ply].board().seeds(pit), self.landing(pit, landing));
        let sown = match laps {
            1 => Announcement::Sown { player, pit_number, seeds, landing },
            _ => Announcement::Relayed { player, pit_number, laps, landing },
        };
        let capture =
            captured_pits(&taken).map(|pits| Announcement::Captured { seeds: captured, pits });
        let grand_slam = grand_slam.then_some(Announcement::GrandSlam);
        let score = self.score_change(&positions[ply], &positions[ply + 1]);
        [Some(sown), capture, grand_slam, score].into_iter().flatten().collect()
    }

    pub fn describe_last_ply(self) -> Vec<Announcement> {
        self.plies().checked_sub(1).map_or_else(Vec::new, |ply| self.describe_ply(ply))
    }

    /// Describes the last ply and the extra turns that led up to it.
    pub fn describe_last_turn(self) -> Vec<Announcement> {
        let moves = self.game.moves();
        let Some(last) = moves.last() else { return vec![Announcement::NoMoveYet] };
        let first = moves.iter().rposition(|pit| pit.side() != last.side()).map_or(0, |it| it + 1);
        self.describe_plies_from(first)
    }

    /// The score is given once, after all the plies.
    pub fn describe_plies_from(self, first: usize) -> Vec<Announcement> {
        let plies = (first..self.plies()).flat_map(|ply| self.describe_ply(ply));
        let score = self.score_change(&self.game.positions()[first], self.game.position());
        plies.filter(|it| !matches!(it, Announcement::Score(_))).chain(score).collect()
    }

    /// Gives the short form that the status line shows, in which a chain of extra turns is one sentence.
    pub fn summarize_plies(self, plies: Range<usize>) -> Vec<Announcement> {
        let mut summary = Vec::new();
        for (ply, preview) in plies.filter_map(|ply| Some((ply, self.preview(ply)?))) {
            let (pit, mut pit_numbers) = (self.game.moves()[ply], Vec::new());
            if let [.., Announcement::Played { pit_numbers: chain, .. }, Announcement::ExtraTurn] =
                &mut summary[..]
            {
                pit_numbers = std::mem::take(chain);
                summary.truncate(summary.len() - 2);
            }
            pit_numbers.push(pit.number());
            let player = self.seating.player(pit.side());
            summary.push(Announcement::Played { player, pit_numbers, captured: preview.captured });
            summary.extend(preview.extra_turn.then_some(Announcement::ExtraTurn));
            summary.extend(preview.grand_slam.then_some(Announcement::GrandSlam));
        }
        summary
    }

    /// Reads the whole position, the near side first.
    pub fn describe_position(self) -> Vec<Announcement> {
        let near = self.seating.near_side();
        vec![self.row(near), self.row(near.other()), self.score(), self.turn_or_result()]
    }

    /// Describes the last ply, then how the game stands.
    pub fn describe_situation(self) -> Vec<Announcement> {
        [self.describe_last_ply(), self.prompt()].concat()
    }

    /// Describes the last ply, then how the game stands, and says so if the same player is to move again.
    pub fn describe_ply_just_played(self) -> Vec<Announcement> {
        let (mut prompt, mover) = (self.prompt(), self.game.moves().last().map(|pit| pit.side()));
        if let [Announcement::Turn(player), ..] = prompt[..]
            && mover == Some(self.game.position().turn())
        {
            prompt[0] = Announcement::PlaysAgain(player);
        }
        [self.describe_last_ply(), prompt].concat()
    }

    /// Says how the game stands. It is spoken after each change.
    pub fn prompt(self) -> Vec<Announcement> {
        // Nobody needs to hear what the computer, or a distant friend, must know.
        let is_others_turn = self.seating != Seating::Exercise
            && !self.seating.is_person(self.game.position().turn());
        let warnings = if is_others_turn { Vec::new() } else { self.warnings() };
        [self.turn_or_result()].into_iter().chain(self.ending()).chain(warnings).collect()
    }

    pub fn turn_or_result(self) -> Announcement {
        let position = self.game.position();
        let score = |side| position.board().score(side);
        match position.outcome() {
            Some(Outcome::Win(side)) if !position.is_decided_by_scores() => {
                Announcement::EndedOutright(Some(self.seating.player(side)))
            }
            Some(Outcome::Draw) if !position.is_decided_by_scores() => {
                Announcement::EndedOutright(None)
            }
            Some(Outcome::Win(side)) => Announcement::Won {
                player: self.seating.player(side),
                score: score(side),
                against: score(side.other()),
                is_persons_game: matches!(self.seating, Seating::Computer { .. }),
            },
            Some(Outcome::Draw) => Announcement::Drawn { score: score(Side::South) },
            None => Announcement::Turn(self.seating.player(position.turn())),
        }
    }

    /// Says why the game ended, if it has.
    pub fn ending(self) -> Option<Announcement> {
        let player = |side| self.seating.player(side);
        Some(match self.game.position().ending()? {
            Ending::Majority(side) => Announcement::ReachedMajority(player(side)),
            Ending::Starved(side) => Announcement::Starved(player(side)),
            Ending::NoCapture => Announcement::NoCapture,
            Ending::Repetition => Announcement::EndedByRepetition,
            Ending::EmptyRow { owner, taker, seeds } => {
                Announcement::EmptyRow { owner: player(owner), taker: player(taker), seeds }
            }
            Ending::EmptyBoard => Announcement::EmptyBoard,
            Ending::Stopped(Stop::Resignation(side)) => Announcement::Resigned(player(side)),
            Ending::Stopped(Stop::Timeout(side)) => Announcement::OutOfTime(player(side)),
            Ending::Stopped(Stop::Agreement) => Announcement::Agreed,
        })
    }

    /// Says what the player to move must know.
    pub fn warnings(self) -> Vec<Announcement> {
        let position = self.game.position();
        let player = self.seating.player(position.turn());
        let feeding = position.must_feed().then_some(Announcement::MustFeed(player));
        let plies_left = position.plies_left().filter(|_| position.ending().is_none());
        let repeated = self.game.has_repeated().then_some(Announcement::Repeated);
        let countdown = plies_left.filter(|&left| left <= COUNTDOWN_PLIES || repeated.is_some());
        [feeding, repeated, countdown.map(Announcement::PliesLeft)].into_iter().flatten().collect()
    }

    pub fn row(self, side: Side) -> Announcement {
        let seeds = side.pits().map(|pit| self.game.position().board().seeds(pit));
        Announcement::Row(self.seating.player(side), seeds.collect())
    }

    /// Names the pits of `side` that the other side could take if it were to move now.
    pub fn threats(self, side: Side) -> Announcement {
        let taken = capturable_pits(&self.game.position().with_turn(side.other()));
        let numbers = side.pits().filter(|pit| taken.contains(pit)).map(Pit::number);
        Announcement::Threatened(self.seating.player(side), numbers.collect())
    }

    pub fn score(self) -> Announcement {
        self.score_at(self.game.position())
    }

    /// Gives the score if it has changed. A final score is left to the result, which states it.
    pub fn score_change(self, before: &Position, after: &Position) -> Option<Announcement> {
        Some(self.score_at(after))
            .filter(|score| *score != self.score_at(before) && after.ending().is_none())
    }

    fn score_at(self, position: &Position) -> Announcement {
        let near = self.seating.near_side();
        let score = |side| (self.seating.player(side), position.board().score(side));
        Announcement::Score([near, near.other()].map(score))
    }

    fn plies(self) -> usize {
        self.game.moves().len()
    }

    fn preview(self, ply: usize) -> Option<Preview> {
        Preview::of(&self.game.positions()[ply], self.game.moves()[ply])
    }

    fn landing(self, sown: Pit, place: Place) -> Landing {
        match place {
            Place::Store(_) => Landing::Store,
            Place::Pit(pit) if pit.side() == sown.side() => Landing::OwnPit(pit.number()),
            Place::Pit(pit) => Landing::Across(self.seating.player(pit.side()), pit.number()),
        }
    }
}

fn captured_pits(taken: &[Pit]) -> Option<CapturedPits> {
    Some(match taken {
        [] => return None,
        [_] => CapturedPits::LastPit,
        [one, other] if one.side() != other.side() => CapturedPits::FacingPits,
        run => CapturedPits::Run(run.iter().map(|pit| pit.number()).collect()),
    })
}
