//! What each lesson teaches and asks for.

use super::{Text, tr};
use crate::rules::Rules;
use crate::school::{Lesson, LessonGoal};

impl Text {
    /// Returns a lesson's title, then its rule or its idea.
    pub fn topic(&self, lesson: &Lesson) -> (String, String) {
        // A key of a Fluent variant cannot hold a slash.
        let (key, rules) = (lesson.id.replace('/', "-"), lesson.start().variant().rules());
        match lesson.goal {
            LessonGoal::Plan(idea, _) => (
                tr!(self, "strategy-name", idea = idea.code()),
                tr!(self, "strategy-idea", idea = idea.code(), rules = rules),
            ),
            _ => (tr!(self, "lesson-name", lesson = &key), tr!(self, "lesson-rule", lesson = &key)),
        }
    }

    pub fn lesson_goal(&self, rules: Rules, goal: LessonGoal) -> String {
        match goal {
            LessonGoal::EndInOwnPit(pit) => tr!(self, "aim-end-at-home", rules = rules, pit = pit),
            LessonGoal::Sow(pit) => tr!(self, "aim-sow", rules = rules, pit = pit),
            LessonGoal::Plan(idea, _) => tr!(self, "strategy-aim", idea = idea.code()),
            LessonGoal::Take(seeds) => tr!(self, "aim-take", rules = rules, seeds = seeds),
            LessonGoal::Relay => tr!(self, "aim-relay"),
            LessonGoal::Store(seeds) => tr!(self, "aim-store", rules = rules, seeds = seeds),
            LessonGoal::PlayAgain => tr!(self, "aim-play-again"),
            LessonGoal::PlayAgainTwice => tr!(self, "aim-play-again-twice"),
            LessonGoal::Feed => tr!(self, "aim-feed"),
            LessonGoal::Win => tr!(self, "aim-win"),
            LessonGoal::Guard => tr!(self, "aim-guard"),
        }
    }
}
