//! Samples of what lessons and puzzles say.

use awale::model::Message;
use awale::rules::{Game, RuleSet, Rules};
use awale::school::{
    Feedback, Goal, GoalKind, LessonGoal, OwnPuzzle, Task, Theme, WrongMove, lessons,
    strategy_lessons,
};
use awale::text::Text;

use super::{COUNTS, pairs, pit, places};

pub fn format_all(text: &Text) {
    text.solved_share(3, 24);
    text.puzzle_name(3);
    for lesson in RuleSet::ALL.into_iter().flat_map(lessons) {
        text.diagram(&Game::new(lesson.start()), &lesson.example());
        text.introduction(Task::Lesson(lesson));
    }
    for theme in Theme::ALL {
        text.theme(theme);
    }
    for lesson in Rules::ALL.into_iter().flat_map(strategy_lessons) {
        let LessonGoal::Plan(idea, _) = lesson.goal else { unreachable!() };
        text.feedback(Task::Lesson(lesson), Feedback::Missed(WrongMove::OffPlan(idea)));
    }
    let own = OwnPuzzle::parse("kalah/4-4-4-4-4-4-4-4-4-4-4-4-0-0-S/440444").map(Task::Own);
    for rules in Rules::ALL {
        let lessons = [Task::lessons(rules), Task::strategy_lessons(rules)].concat();
        let tasks = [lessons, Task::puzzles(rules), vec![own.unwrap()]].concat();
        for &task in &tasks {
            text.message(rules, &Message::Task(task));
            text.message(rules, &Message::Feedback(task, Feedback::Solved));
            text.message(rules, &Message::Feedback(task, Feedback::Shown));
        }
        let prizes = [
            GoalKind::Gain(1),
            GoalKind::Gain(2),
            GoalKind::Gain(5),
            GoalKind::Win,
            GoalKind::Draw,
        ];
        let mut feedbacks = vec![Feedback::Answer(pit('C'))];
        for (kind, turns) in pairs(prizes, COUNTS) {
            text.goal(rules, Goal { kind, turns });
            feedbacks.push(Feedback::OnTrack(Goal { kind, turns }));
        }
        feedbacks.extend(places().map(Feedback::Clue));
        feedbacks.extend(misses().into_iter().map(Feedback::Missed));
        for feedback in feedbacks {
            text.feedback(tasks[0], feedback);
        }
    }
}

fn misses() -> Vec<WrongMove> {
    use WrongMove::*;
    let mut all = vec![
        OtherPit,
        NotMarked,
        NotAcross,
        NotAtHome,
        NotInStore,
        OneTurn,
        NoRelay,
        GrandSlam,
        InStore,
        OwnRow,
        OtherRow,
        NotEmpty,
        NothingFacing,
        NotWon,
        Exposed,
        OutOfReach,
        Lost,
    ];
    all.extend(COUNTS.into_iter().flat_map(|it| {
        [TooFew(it), StoredTooFew(it), NotTwoOrThree(it), Odd(it), Short(it), Costs(it)]
    }));
    all
}
