//! The ladder of opponents, and the person's progress.

use super::arguments::opponent_and_level;
use super::{Text, tr};
use crate::coach::Reason;
use crate::model::game::{ResultKind, format_date_tag};
use crate::model::library::TrendPoint;
use crate::model::store::LadderOffer;

impl Text {
    pub fn ladder_offer(&self, offer: LadderOffer) -> String {
        match offer {
            LadderOffer::Harder(level) => tr!(self, "offer-harder", level = level.number()),
            LadderOffer::Easier(level) => tr!(self, "offer-easier", level = level.number()),
            LadderOffer::Lesson => tr!(self, "offer-lesson"),
        }
    }

    /// Returns the letter that stands for a game in the chart, and then all that the chart says of it.
    pub fn trend_point(&self, point: TrendPoint) -> (String, String) {
        let result = match point.result {
            ResultKind::Win | ResultKind::HelpedWin => "win",
            ResultKind::Draw => "draw",
            ResultKind::Loss => "loss",
        };
        let (opponent, level) = opponent_and_level(point.opponent);
        let facts = [
            point.begun.date().map(|date| self.tagged_date(&format_date_tag(date))),
            Some(tr!(self, "trend-result", result = result, opponent = opponent, level = level)),
            point.accuracy.map(|percent| tr!(self, "accuracy", percent = percent)),
        ];
        (tr!(self, "trend-letter", result = result), self.list(facts.into_iter().flatten()))
    }

    pub fn commonest_mistake(&self, reason: Reason) -> String {
        tr!(self, "commonest-mistake", reason = reason.code())
    }
}
