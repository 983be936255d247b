//! What each lesson teaches and asks for.

use super::{Text, tr};
use crate::rules::Rules;
use crate::school::{LessonGoal, LessonTopic};

impl Text {
    /// Returns a lesson's title, then its rule.
    pub fn topic(&self, topic: LessonTopic) -> (String, String) {
        match topic {
            LessonTopic::OwareSowing => {
                (tr!(self, "lesson-oware-sowing"), tr!(self, "lesson-oware-sowing-rule"))
            }
            LessonTopic::OwareCapture => {
                (tr!(self, "lesson-oware-capture"), tr!(self, "lesson-oware-capture-rule"))
            }
            LessonTopic::OwareChain => {
                (tr!(self, "lesson-oware-chain"), tr!(self, "lesson-oware-chain-rule"))
            }
            LessonTopic::OwareLap => {
                (tr!(self, "lesson-oware-lap"), tr!(self, "lesson-oware-lap-rule"))
            }
            LessonTopic::OwareFeeding => {
                (tr!(self, "lesson-oware-feeding"), tr!(self, "lesson-oware-feeding-rule"))
            }
            LessonTopic::OwareGrandSlam => {
                (tr!(self, "lesson-oware-grand-slam"), tr!(self, "lesson-oware-grand-slam-rule"))
            }
            LessonTopic::OwareEnding => {
                (tr!(self, "lesson-oware-ending"), tr!(self, "lesson-oware-ending-rule"))
            }
            LessonTopic::OwareGuard => {
                (tr!(self, "lesson-oware-guard"), tr!(self, "lesson-oware-guard-rule"))
            }
            LessonTopic::KalahSowing => {
                (tr!(self, "lesson-kalah-sowing"), tr!(self, "lesson-kalah-sowing-rule"))
            }
            LessonTopic::KalahExtraTurn => {
                (tr!(self, "lesson-kalah-extra-turn"), tr!(self, "lesson-kalah-extra-turn-rule"))
            }
            LessonTopic::KalahCapture => {
                (tr!(self, "lesson-kalah-capture"), tr!(self, "lesson-kalah-capture-rule"))
            }
            LessonTopic::KalahLap => {
                (tr!(self, "lesson-kalah-lap"), tr!(self, "lesson-kalah-lap-rule"))
            }
            LessonTopic::KalahEnding => {
                (tr!(self, "lesson-kalah-ending"), tr!(self, "lesson-kalah-ending-rule"))
            }
            LessonTopic::KalahTwoTurns => {
                (tr!(self, "lesson-kalah-two-turns"), tr!(self, "lesson-kalah-two-turns-rule"))
            }
            LessonTopic::KalahGuard => {
                (tr!(self, "lesson-kalah-guard"), tr!(self, "lesson-kalah-guard-rule"))
            }
            LessonTopic::AvalancheRelay => {
                (tr!(self, "lesson-avalanche-relay"), tr!(self, "lesson-avalanche-relay-rule"))
            }
            LessonTopic::AvalancheExtraTurn => (
                tr!(self, "lesson-avalanche-extra-turn"),
                tr!(self, "lesson-avalanche-extra-turn-rule"),
            ),
            LessonTopic::AvalancheHarvest => {
                (tr!(self, "lesson-avalanche-harvest"), tr!(self, "lesson-avalanche-harvest-rule"))
            }
            LessonTopic::MangalaSowing => {
                (tr!(self, "lesson-mangala-sowing"), tr!(self, "lesson-mangala-sowing-rule"))
            }
            LessonTopic::MangalaLoneStone => (
                tr!(self, "lesson-mangala-lone-stone"),
                tr!(self, "lesson-mangala-lone-stone-rule"),
            ),
            LessonTopic::MangalaExtraTurn => (
                tr!(self, "lesson-mangala-extra-turn"),
                tr!(self, "lesson-mangala-extra-turn-rule"),
            ),
            LessonTopic::MangalaEvenCapture => (
                tr!(self, "lesson-mangala-even-capture"),
                tr!(self, "lesson-mangala-even-capture-rule"),
            ),
            LessonTopic::MangalaFacingCapture => (
                tr!(self, "lesson-mangala-facing-capture"),
                tr!(self, "lesson-mangala-facing-capture-rule"),
            ),
            LessonTopic::MangalaLap => {
                (tr!(self, "lesson-mangala-lap"), tr!(self, "lesson-mangala-lap-rule"))
            }
            LessonTopic::MangalaEnding => {
                (tr!(self, "lesson-mangala-ending"), tr!(self, "lesson-mangala-ending-rule"))
            }
            LessonTopic::MangalaGuard => {
                (tr!(self, "lesson-mangala-guard"), tr!(self, "lesson-mangala-guard-rule"))
            }
        }
    }

    pub fn lesson_goal(&self, rules: Rules, goal: LessonGoal) -> String {
        match goal {
            LessonGoal::EndInOwnPit(pit) => tr!(self, "aim-end-at-home", rules = rules, pit = pit),
            LessonGoal::EndInOtherRow(pit) => tr!(self, "aim-end-across", rules = rules, pit = pit),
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
