//! Samples of what matches, clocks, early endings and games by link say.

use awale::model::game::{Announcement, LinkError, StaleLink, TimeControl, TurnNote, link};
use awale::model::store::{Verbosity, save};
use awale::model::{Message, Notice};
use awale::rules::{Rules, Variant};
use awale::text::Text;
use serde_json::json;

use super::{COUNTS, PLAYERS, pairs};

pub fn format_all(text: &Text) {
    for text in [text.clone(), text.naming(Some(&["Ama".into(), "Kofi".into()]))] {
        for rules in Rules::ALL {
            text.announcements(rules, Verbosity::Full, &announcements());
            labels(&text, rules);
        }
    }
    let link = link::read("moves=A").unwrap().into();
    let errors = [
        LinkError::CutShort,
        LinkError::Missing,
        LinkError::BadId("?".into()),
        LinkError::UnknownSide("W".into()),
    ];
    let stale = [StaleLink::Own, StaleLink::OpenedBefore, StaleLink::Old].map(Notice::StaleLink);
    for notice in stale
        .into_iter()
        .chain(errors.map(Notice::BadLink))
        .chain([Notice::OtherHistory { link, ply: 3 }])
    {
        text.notice(&notice);
    }
    text.message(Rules::Oware, &Message::AnalysisForbidden);
    for note in [TurnNote::Invitation, TurnNote::Turn, TurnNote::LastMove, TurnNote::Resignation] {
        text.turn_note(note, Variant::Oware);
    }
    for control in TimeControl::PRESETS {
        text.time_control(control);
    }
}

fn announcements() -> Vec<Announcement> {
    use Announcement::*;
    let mut all = vec![
        GoesOn,
        NoHelp,
        Agreed,
        EndedOutright(None),
        WeighingOffer,
        OfferDeclined,
        OfferUnanswered,
    ];
    all.extend([
        NoClock,
        Paused,
        Unpaused,
        ReadyToSend,
        MatchGame { number: 2, games: 5 },
        MatchDrawn { half_points: 3 },
    ]);
    for player in PLAYERS {
        all.extend([
            Resigned(player),
            OutOfTime(player),
            EndedOutright(Some(player)),
            Awaiting(player),
            Turn(player),
        ]);
        all.extend([MatchScore([(player, 1); 2]), MatchWon { player, half_points: [5, 0] }]);
        let times = pairs(COUNTS.map(u32::from), COUNTS.map(u32::from));
        all.extend(
            times.into_iter().map(|(minutes, seconds)| TimeLeft(player, 60 * minutes + seconds)),
        );
    }
    all
}

fn labels(text: &Text, rules: Rules) {
    // Only the app makes matches, so this one is read from a save.
    let stored = json!({ "version": 4, "game": {
        "rules": "oware",
        "start": "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S",
        "match": { "serial": 1, "games": 3, "south_halves": 1, "north_halves": 1 },
    }});
    text.match_game(
        rules,
        save::read(&stored.to_string()).unwrap().profile.round().series().unwrap(),
    );
    text.match_length(rules, None);
    text.match_length(rules, Some(3));
    text.next_game(rules);
    text.count_title(rules);
    for player in PLAYERS {
        text.minutes_of(player);
        text.resigns(player);
        text.count_question(rules, [(player, 24); 2]);
        text.pit_name(rules, player, 3, 2);
    }
}
