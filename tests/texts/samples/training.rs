//! Samples of what the coach, the ladder and the chart of progress say.

use awale::coach::{Chance, Phase, Reason, ReviewedMove};
use awale::engine::Level;
use awale::model::Message;
use awale::model::game::{Opponent, ResultKind, Seating, Timestamp};
use awale::model::library::TrendPoint;
use awale::model::store::LadderOffer;
use awale::rules::{Rules, Side};
use awale::text::Text;

use super::{PLAYERS, SIDES, pairs};

pub fn format_all(text: &Text) {
    for (rules, (reason, cost)) in pairs(Rules::ALL, pairs(Reason::ALL, ['2', 'l'])) {
        let stored = format!("8/CFBCa/10/00{cost}000/{}/5", reason.code());
        let mistake = ReviewedMove::parse(&stored).unwrap();
        for (player, given_back) in pairs(PLAYERS, [0, 2]) {
            text.message(rules, &Message::Mistake(player, mistake.clone()));
            text.turning_point(player, &mistake);
            text.chance(rules, &Chance { mistake: &mistake, given_back });
        }
        text.commonest_mistake(reason);
    }
    for (rules, person) in pairs(Rules::ALL, [None, Some(Side::South)]) {
        for (last, leader) in pairs([3, 9], SIDES.map(Some).into_iter().chain([None])) {
            text.phase(
                rules,
                Seating::studying(person),
                Phase { first: 3, last, leader, peak: 25 },
            );
        }
    }
    for level in Level::ALL {
        text.rival_name(level);
        for offer in [LadderOffer::Harder(level), LadderOffer::Easier(level), LadderOffer::Lesson] {
            text.ladder_offer(offer);
        }
    }
    let results = [ResultKind::Win, ResultKind::Draw, ResultKind::Loss];
    for (opponent, result) in pairs(Opponent::all(), results) {
        text.trend_point(TrendPoint { begun: Timestamp(1), opponent, result, accuracy: Some(80) });
    }
}
