use crate::text::Sign;

pub fn sign(sign: Sign) -> &'static str {
    match sign {
        Sign::Screens => "Lessons and puzzles",
        Sign::LessonsPurpose => "Learn a game in five minutes, one move at a time.",
        Sign::PuzzlesPurpose => "Only one first move reaches the goal. The computer defends.",
        Sign::Begin => "Start",
        Sign::GoOn => "Continue",
        Sign::Done => "done",
        Sign::Solved => "solved",
        Sign::GainIsNet => "What the computer scores meanwhile counts against you.",
        Sign::SweepCounts => "What you take at the end counts, even after the computer’s reply.",
        Sign::ExtraTurnsAreFree => "An extra turn is part of the same turn.",

        Sign::WellDone => "Well done!",
        Sign::CourseDone => "That was the last lesson.",
        Sign::Upright => "In a game the board stands upright: your row is on the left.",
        Sign::ThatWasIt => "That was the move to find.",
        Sign::PuzzleSolved => "Solved!",
        Sign::HasMajority => "With more than half, the game is yours.",
        Sign::DrawHeld => "With half, the draw is saved.",
        Sign::TakenBack => "The move is taken back. Try again.",
        Sign::Revealing => "Here is the solution, from the start.",

        Sign::Solution => "Solution",
        Sign::Restart => "Restart",
        Sign::Next => "Next",
        Sign::Skip => "Skip",
        Sign::PlayGame => "Play a game",
        Sign::Keys => {
            "By keyboard, on the board: 1 to 6 play a pit, H gives a hint, Z starts again and Y \
             goes on to the next. Page Up and Page Down go through the list."
        }
    }
}
