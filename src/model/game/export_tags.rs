//! What a record gains as it goes out: the facts that its round keeps apart from it.

use super::{Round, Seating};
use crate::record::{Record, Tags};
use crate::rules::{Outcome, Rules, Side, Stop};

/// In a record, the computer goes by a name that needs no translation.
const COMPUTER: &str = "Awalé et mancala";

/// The record's main line must be the round's game.
pub fn complete_for_export(record: &mut Record, round: &Round) {
    let tags = &mut record.tags;
    if let Seating::Computer { level, person } = round.seating()
        && tags.player(person.other()).is_none()
    {
        tags.set(Tags::name_of(person.other()), &format!("{COMPUTER} ({})", level.number()));
    }
    if let Some(series) = round.series.filter(|_| tags.get("Round").is_none()) {
        tags.set("Round", &(series.played() + 1).to_string());
    }
    if let Some(stop) = round.game().stop() {
        add_termination(tags, stop, round);
    }
    let Some(clock) = &round.clock else { return };
    let [south, north] =
        clock.control.seconds.map(|it| format!("{it}+{}", clock.control.increment));
    if south == north {
        tags.set("TimeControl", &south);
    } else {
        tags.set("SouthTimeControl", &south);
        tags.set("NorthTimeControl", &north);
    }
    let plies = record.line_through(Record::START).into_iter().skip(1);
    for (node, seconds) in plies.zip(clock.times.iter().map(|millis| millis.div_ceil(1000))) {
        let (hours, minutes) = (seconds / 3600, seconds / 60 % 60);
        record.add_comment(node, &format!("[%clk {hours}:{minutes:02}:{:02}]", seconds % 60));
    }
}

fn add_termination(tags: &mut Tags, stop: Stop, round: &Round) {
    let [south, north] = Side::BOTH.map(|side| round.position().board().score(side));
    let result = match round.position().outcome() {
        _ if stop == Stop::Agreement && round.rules() != Rules::Mangala => {
            &format!("{south}-{north}")
        }
        Some(Outcome::Win(Side::South)) => "1-0",
        Some(Outcome::Win(Side::North)) => "0-1",
        Some(Outcome::Draw) | None => "1/2-1/2",
    };
    tags.set("Result", result);
    let reason = match stop {
        Stop::Resignation(_) => "resignation",
        Stop::Timeout(_) => "time forfeit",
        Stop::Agreement => "agreement",
    };
    tags.set("Termination", reason);
}
