//! One step of a course: a position, and one move to find in it.

use super::task::Ruling;
use super::{Miss, PUPIL, Topic};
use crate::rules::{Outcome, Pit, Place, Position, Preview, Rules, Setup};

#[derive(Debug, PartialEq, Eq)]
pub struct Lesson {
    /// As in saves: the rules, a slash, and a name that never changes.
    pub id: &'static str,
    pub topic: Topic,
    pub(super) position: &'static str,
    pub aim: Aim,
}

/// The question is worded from it and the move judged by it, so the two cannot disagree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// To end the sowing in the pupil's pit of that number.
    EndAtHome(u8),
    /// The same, in the other row.
    EndAcross(u8),
    Take(u8),
    PlayAgain,
    /// To earn an extra turn that can earn another.
    PlayAgainTwice,
    Feed,
    /// In this turn. Any move after the first is forced, and is played for the pupil.
    Win,
    /// To leave the opponent nothing to take.
    Guard,
}

impl Aim {
    /// Where it asks for the sowing to end, if it names a pit.
    pub fn target(self) -> Option<Place> {
        let (side, number) = match self {
            Aim::EndAtHome(number) => (PUPIL, number),
            Aim::EndAcross(number) => (PUPIL.other(), number),
            _ => return None,
        };
        side.pits().find(|pit| pit.number() == number).map(Place::Pit)
    }
}

impl Lesson {
    pub fn start(&self) -> Setup {
        let rules = self.id.split('/').next().and_then(Rules::from_code);
        let start = rules.and_then(|rules| Setup::parse(rules, self.position).ok());
        start.expect("a test reads every lesson")
    }

    pub fn answer(&self) -> Option<Pit> {
        let is_right = |&pit: &Pit| self.judge(pit).is_some_and(|it| it.miss.is_none());
        PUPIL.pits().find(is_right)
    }

    /// `None` for an illegal move.
    pub(super) fn judge(&self, pit: Pit) -> Option<Ruling> {
        let before = Position::from(self.start());
        let (ply, after) = (Preview::of(&before, pit)?, before.play(pit).ok()?);
        let unless = |is_right: bool, miss| (!is_right).then_some(miss);
        let mut sequel = Vec::new();
        let miss = match self.aim {
            Aim::EndAtHome(_) | Aim::EndAcross(_) => {
                unless(self.aim.target() == Some(ply.landing), Miss::OtherPit)
            }
            Aim::Take(seeds) => unless(ply.captured >= seeds, Miss::in_taking(&ply, &after)),
            Aim::PlayAgain => unless(ply.extra_turn, Miss::NotInStore),
            Aim::PlayAgainTwice if !ply.extra_turn => Some(Miss::NotInStore),
            Aim::PlayAgainTwice => {
                unless(previews(&after).any(|it| it.1.extra_turn), Miss::OneTurn)
            }
            // The rules refuse any other move.
            Aim::Feed => None,
            Aim::Win => {
                let end = forced_moves(after, &mut sequel);
                unless(end.outcome() == Some(Outcome::Win(PUPIL)), Miss::NotWon)
            }
            Aim::Guard => {
                sequel.extend(best_capture(&after).filter(|it| it.side() != PUPIL));
                unless(sequel.is_empty(), Miss::Exposed)
            }
        };
        Some(Ruling { sequel, miss, goal_left: None })
    }
}

fn previews(position: &Position) -> impl Iterator<Item = (Pit, Preview)> {
    position.legal_moves().filter_map(|pit| Some((pit, Preview::of(position, pit)?)))
}

fn best_capture(position: &Position) -> Option<Pit> {
    let captures = previews(position).filter(|(_, ply)| ply.captured > 0);
    captures.max_by_key(|(_, ply)| ply.captured).map(|(pit, _)| pit)
}

/// Plays on while the pupil is to move and has no choice.
fn forced_moves(mut position: Position, moves: &mut Vec<Pit>) -> Position {
    while position.turn() == PUPIL
        && let [(pit, next)] = position.successors().collect::<Vec<_>>()[..]
    {
        moves.push(pit);
        position = next;
    }
    position
}
