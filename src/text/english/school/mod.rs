mod signs;
mod topics;

use super::{English, count, mention, seed};
use crate::rules::{Pit, Place, Rules};
use crate::school::{Aim, Goal, Grade, Miss, PUPIL, Prize, Topic};
use crate::text::school::spell_out;
use crate::text::{Entry, SchoolBook, Sign};

impl SchoolBook for English {
    fn sign(&self, sign: Sign) -> &'static str {
        signs::sign(sign)
    }

    fn topic(&self, topic: Topic) -> Entry {
        topics::topic(topic)
    }

    fn aim(&self, rules: Rules, aim: Aim) -> String {
        let seed = seed(rules);
        match aim {
            Aim::EndAtHome(number) => format!("Make the last {seed} fall in your pit {number}."),
            Aim::EndAcross(number) => {
                format!("Make the last {seed} fall in the computer’s pit {number}.")
            }
            Aim::Take(seeds) => format!("Capture {}.", count(seeds.into(), seed)),
            Aim::PlayAgain => "Earn an extra turn.".into(),
            Aim::PlayAgainTwice => "Earn an extra turn, and keep another in reserve.".into(),
            Aim::Feed => "Feed the computer.".into(),
            Aim::Win => "Win the game now.".into(),
            Aim::Guard => "Leave the computer nothing to take.".into(),
        }
    }

    fn goal(&self, rules: Rules, Goal { prize, turns }: Goal) -> String {
        let (time, seed) = (time(rules, turns), seed(rules));
        match prize {
            Prize::Gain(seeds) => format!("Gain {} in {time}.", count(seeds as u32, seed)),
            Prize::Win => format!("Win: reach 25 {seed}s in {time}."),
            Prize::Draw => format!("Save the draw: reach 24 {seed}s in {time}."),
        }
    }

    fn goal_left(&self, rules: Rules, Goal { prize, turns }: Goal) -> String {
        let rest = match prize {
            Prize::Gain(seeds) => format!("gain {seeds} more"),
            Prize::Win => "reach 25".into(),
            Prize::Draw => "reach 24".into(),
        };
        match turns {
            1 if rules.has_stores() => format!("Good move. Now {rest} in this turn."),
            _ => format!("Good move. You have {} left to {rest}.", time(rules, turns)),
        }
    }

    fn miss(&self, rules: Rules, miss: Miss) -> String {
        let seed = seed(rules);
        match miss {
            Miss::OtherPit => {
                format!("The last {seed} fell elsewhere. Count again, one at a time.")
            }
            Miss::NotInStore => format!("The last {seed} did not fall in your store."),
            Miss::OneTurn => "You move again, but no sowing ends in your store any more.".into(),
            Miss::TooFew(seeds) => format!("That takes only {seeds}. Another move takes more."),
            Miss::GrandSlam => "Find a capture that leaves it some seeds.".into(),
            Miss::InStore => "Ending in your store earns a turn, but captures nothing.".into(),
            Miss::OwnRow => "Nothing is captured in your own row.".into(),
            Miss::OtherRow => "Ending in the computer’s row captures nothing.".into(),
            Miss::NotTwoOrThree(seeds) => format!("That pit came to {seeds}, and not 2 or 3."),
            Miss::Odd(seeds) => format!("That pit came to {seeds}, which is odd."),
            Miss::NotEmpty => "That pit was not empty.".into(),
            Miss::NothingFacing => "That pit was empty, but so was the one that faces it.".into(),
            Miss::NotWon if rules.has_stores() => "No row is empty, so the game goes on.".into(),
            Miss::NotWon => "That does not bring you to 25.".into(),
            Miss::Exposed => "A pit of yours was still in danger.".into(),
            Miss::Short(seeds) => format!("That leaves you {} short.", count(seeds.into(), seed)),
            Miss::Lost => "That move loses the game.".into(),
            Miss::OutOfReach => "That move does not reach the goal in time.".into(),
        }
    }

    fn clue(&self, rules: Rules, landing: Place) -> String {
        let place = match landing {
            Place::Store(_) => "your store".into(),
            Place::Pit(pit) if pit.side() == PUPIL => format!("your pit {}", pit.number()),
            Place::Pit(pit) => format!("the computer’s pit {}", pit.number()),
        };
        format!("Hint: the last {} falls in {place}.", seed(rules))
    }

    fn answer(&self, pit: Pit) -> String {
        format!("Play pit {}.", pit.number())
    }

    fn solution(&self, moves: &[Pit]) -> String {
        format!("Pits to play: {}.", spell_out(moves, mention, " then "))
    }

    fn grade(&self, grade: Grade) -> &'static str {
        match grade {
            Grade::One => "beginner",
            Grade::Two => "easy",
            Grade::Three => "medium",
            Grade::Four => "hard",
            Grade::FiveOrMore => "expert",
        }
    }

    fn lesson_title(&self, number: usize, of: usize, title: &str) -> String {
        format!("Lesson {number} of {of}: {title}")
    }

    fn puzzle_name(&self, number: usize) -> String {
        format!("Puzzle {number}")
    }

    fn share(&self, done: usize, all: usize) -> String {
        format!("{done} of {all}")
    }
}

/// Where there are no extra turns, a turn is a move.
fn time(rules: Rules, turns: u8) -> String {
    count(turns.into(), if rules.has_stores() { "turn" } else { "move" })
}
