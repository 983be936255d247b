//! Samples of what the analysis, the review, the list of games and the editor say.

use awale::engine::{Assessment, Proof};
use awale::model::analysis::EngineStatus;
use awale::model::game::{LinkError, Opponent, Seating, Summary};
use awale::model::store::Settings;
use awale::model::{DraftError, Field};
use awale::model::{GameSource, Message, Route, Speech};
use awale::record::Mark;
use awale::rules::{Outcome, Rules, Side, Stop};
use awale::school::Task;
use awale::text::Text;

use super::{COUNTS, PLAYERS, SIDES, pairs, pit};

const TENTHS: [i16; 6] = [-125, -3, 0, 10, 15, 50];

pub fn format_all(text: &Text) {
    screen_names(text);
    for message in [plain_messages(), counted_messages(), review_messages()].concat() {
        for rules in Rules::ALL {
            text.speech(rules, &Speech::Message(message.clone()));
        }
    }
    analysis(text);
    summaries(text);
    editor(text);
}

fn seatings() -> [Seating; 3] {
    [None, Some(Side::South), Some(Side::North)].map(Seating::studying)
}

fn screen_names(text: &Text) {
    use Route::*;
    let mut routes = vec![Play, Analysis(GameSource::Current), Games, Editor, Import];
    for rules in Rules::ALL {
        routes.extend([
            Lessons(rules),
            NextLesson(rules),
            Puzzles(rules),
            DailyPuzzle(Some(rules)),
        ]);
        routes.extend(
            [Task::lessons(rules), Task::puzzles(rules)].concat().into_iter().map(Exercise),
        );
    }
    for route in routes {
        text.screen_name(&route);
    }
}

fn plain_messages() -> Vec<Message> {
    use Message::*;
    let mut all = vec![
        Comment("A comment.".into()),
        NoFurther,
        NoValueYet,
        ComputerFailed,
        NothingToPlay,
        Reviewing,
        Reviewed { accuracy: None },
        Better(pit('C')),
        Promoted { is_copy: false },
        Promoted { is_copy: true },
        ReviewCancelled,
        NothingToReview,
        Kept,
        VariationDeleted,
        ArchiveUnreadable,
        Gone,
        Importing,
        ImportRead { percent: 40 },
        ImportCancelled,
        LeftOutOfExport(1),
        LeftOutOfExport(2),
        ImportFailed,
        Unreadable,
        TakenBack,
        Revealing,
    ];
    all.extend([true, false].map(|is_copied| Link { link: String::new(), is_copied }));
    all
}

fn counted_messages() -> Vec<Message> {
    use Message::*;
    let mut all = Vec::new();
    for count in COUNTS.map(usize::from) {
        all.extend([
            Variations(count),
            Reviewed { accuracy: Some(count as u8) },
            Listed(count),
            NoRoomToImport { games: count },
            Deleted(count),
        ]);
        all.extend([true, false].map(|is_variation| At { ply: count, plies: 30, is_variation }));
        all.extend(COUNTS.map(|known| Imported { added: count, known: known.into() }));
    }
    all
}

fn review_messages() -> Vec<Message> {
    let marks = [
        Mark::Good,
        Mark::Mistake,
        Mark::Brilliant,
        Mark::Blunder,
        Mark::Interesting,
        Mark::Dubious,
    ];
    let mut all = Vec::from(marks.map(Message::Mark));
    for (tenths, proof) in pairs(TENTHS, [Proof::None, Proof::Outcome, Proof::Margin]) {
        let best = Assessment { pit: pit('C'), tenths, proof, line: vec![pit('a'), pit('F')] };
        all.extend(seatings().map(|seating| Message::Best(seating, best.clone())));
    }
    all
}

fn analysis(text: &Text) {
    let (pit, statuses) =
        (pit('C'), [EngineStatus::Idle, EngineStatus::Done, EngineStatus::Failed]);
    for (player, count) in pairs(PLAYERS, COUNTS) {
        text.pit(pit);
        text.short_move(player, pit, Settings::default());
        text.ply(9, player, pit, count);
        text.progress(count.into(), 30);
        for (depth, status) in pairs([None, Some(count)], statuses) {
            text.depth(player, depth, status);
        }
    }
    for opponent in Opponent::all() {
        text.play_against(opponent);
    }
}

fn summaries(text: &Text) {
    text.search_labels();
    for (month, day) in pairs(1..=13, [1, 2, 21]) {
        text.tagged_date(&format!("2026.{month}.{day}"));
    }
    let seatings = pairs(Opponent::all(), SIDES)
        .into_iter()
        .map(|(opponent, side)| Seating::new(opponent, side))
        .chain(seatings());
    let outcomes = [
        None,
        Some(Outcome::Draw),
        Some(Outcome::Win(Side::South)),
        Some(Outcome::Win(Side::North)),
    ];
    for (seating, outcome) in pairs(seatings, outcomes) {
        for (plies, is_tagged) in pairs(0..3, [true, false]) {
            let tag = |value: &str| is_tagged.then(|| value.to_string());
            text.summary(&Summary {
                variant: Rules::ALL[plies].into(),
                seating,
                names: [tag("Ama"), tag("Kofi")],
                event: tag("Club"),
                date: tag("2026.08.01"),
                plies,
                scores: if outcome == Some(Outcome::Draw) { [24, 24] } else { [20, 26] },
                outcome,
                stop: is_tagged.then(|| Stop::ALL[2 * plies]),
                is_decided_by_scores: !is_tagged,
                link_turn: None,
                stated_result: tag("1-0"),
            });
        }
    }
}

fn editor(text: &Text) {
    let fields = [
        Field::Pit(pit('C')),
        Field::Pit(pit('e')),
        Field::Score(Side::South),
        Field::Score(Side::North),
        Field::Turn,
        Field::QuietPlies,
    ];
    for ((rules, field), seating) in pairs(pairs(Rules::ALL, fields), seatings()) {
        text.field_name(rules, seating, field);
        text.notation_purpose(seating);
        text.draft_error(seating, &DraftError::NotACount(field, "x".into()));
        text.draft_error(seating, &DraftError::TooMany(field));
    }
    text.draft_error(Seating::Friends, &DraftError::EmptyLink);
    text.draft_error(Seating::Friends, &DraftError::BadLink(LinkError::RepeatedKey("moves")));
    for (rules, total) in pairs(Rules::ALL, COUNTS) {
        text.total(rules, total.into());
    }
    for (side, seating) in pairs(SIDES, seatings()) {
        text.name_of(seating.player(side));
        for flaw in [
            DraftError::HasWon(side),
            DraftError::EmptyRow(side),
            DraftError::Starved(side),
            DraftError::NoCapture,
        ] {
            text.draft_error(seating, &flaw);
        }
    }
}
