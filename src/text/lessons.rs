//! What each lesson teaches and asks for.

use super::{Text, tr};
use crate::rules::Rules;
use crate::school::{Aim, Topic};

impl Text {
    /// Returns a lesson's title, then its rule.
    pub fn topic(&self, topic: Topic) -> (String, String) {
        match topic {
            Topic::OwareSowing => {
                (tr!(self, "lesson-oware-sowing"), tr!(self, "lesson-oware-sowing-rule"))
            }
            Topic::OwareCapture => {
                (tr!(self, "lesson-oware-capture"), tr!(self, "lesson-oware-capture-rule"))
            }
            Topic::OwareChain => {
                (tr!(self, "lesson-oware-chain"), tr!(self, "lesson-oware-chain-rule"))
            }
            Topic::OwareLap => (tr!(self, "lesson-oware-lap"), tr!(self, "lesson-oware-lap-rule")),
            Topic::OwareFeeding => {
                (tr!(self, "lesson-oware-feeding"), tr!(self, "lesson-oware-feeding-rule"))
            }
            Topic::OwareGrandSlam => {
                (tr!(self, "lesson-oware-grand-slam"), tr!(self, "lesson-oware-grand-slam-rule"))
            }
            Topic::OwareEnding => {
                (tr!(self, "lesson-oware-ending"), tr!(self, "lesson-oware-ending-rule"))
            }
            Topic::OwareGuard => {
                (tr!(self, "lesson-oware-guard"), tr!(self, "lesson-oware-guard-rule"))
            }
            Topic::KalahSowing => {
                (tr!(self, "lesson-kalah-sowing"), tr!(self, "lesson-kalah-sowing-rule"))
            }
            Topic::KalahExtraTurn => {
                (tr!(self, "lesson-kalah-extra-turn"), tr!(self, "lesson-kalah-extra-turn-rule"))
            }
            Topic::KalahCapture => {
                (tr!(self, "lesson-kalah-capture"), tr!(self, "lesson-kalah-capture-rule"))
            }
            Topic::KalahLap => (tr!(self, "lesson-kalah-lap"), tr!(self, "lesson-kalah-lap-rule")),
            Topic::KalahEnding => {
                (tr!(self, "lesson-kalah-ending"), tr!(self, "lesson-kalah-ending-rule"))
            }
            Topic::KalahTwoTurns => {
                (tr!(self, "lesson-kalah-two-turns"), tr!(self, "lesson-kalah-two-turns-rule"))
            }
            Topic::KalahGuard => {
                (tr!(self, "lesson-kalah-guard"), tr!(self, "lesson-kalah-guard-rule"))
            }
            Topic::MangalaSowing => {
                (tr!(self, "lesson-mangala-sowing"), tr!(self, "lesson-mangala-sowing-rule"))
            }
            Topic::MangalaLoneStone => (
                tr!(self, "lesson-mangala-lone-stone"),
                tr!(self, "lesson-mangala-lone-stone-rule"),
            ),
            Topic::MangalaExtraTurn => (
                tr!(self, "lesson-mangala-extra-turn"),
                tr!(self, "lesson-mangala-extra-turn-rule"),
            ),
            Topic::MangalaEvenCapture => (
                tr!(self, "lesson-mangala-even-capture"),
                tr!(self, "lesson-mangala-even-capture-rule"),
            ),
            Topic::MangalaFacingCapture => (
                tr!(self, "lesson-mangala-facing-capture"),
                tr!(self, "lesson-mangala-facing-capture-rule"),
            ),
            Topic::MangalaLap => {
                (tr!(self, "lesson-mangala-lap"), tr!(self, "lesson-mangala-lap-rule"))
            }
            Topic::MangalaEnding => {
                (tr!(self, "lesson-mangala-ending"), tr!(self, "lesson-mangala-ending-rule"))
            }
            Topic::MangalaGuard => {
                (tr!(self, "lesson-mangala-guard"), tr!(self, "lesson-mangala-guard-rule"))
            }
        }
    }

    pub fn aim(&self, rules: Rules, aim: Aim) -> String {
        match aim {
            Aim::EndAtHome(pit) => tr!(self, "aim-end-at-home", rules = rules, pit = pit),
            Aim::EndAcross(pit) => tr!(self, "aim-end-across", rules = rules, pit = pit),
            Aim::Take(seeds) => tr!(self, "aim-take", rules = rules, seeds = seeds),
            Aim::PlayAgain => tr!(self, "aim-play-again"),
            Aim::PlayAgainTwice => tr!(self, "aim-play-again-twice"),
            Aim::Feed => tr!(self, "aim-feed"),
            Aim::Win => tr!(self, "aim-win"),
            Aim::Guard => tr!(self, "aim-guard"),
        }
    }
}
