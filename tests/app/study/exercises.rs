use std::collections::BTreeSet;

use awale::model::Speed;
use awale::model::board::Action::{LongPress, Press, PressByKey, PressNumber, Read, Skip};
use awale::model::board::ReadOut;
use awale::model::exercise::Action;
use awale::model::game::{Announcement, Opponent, Player, Refusal, Timestamp};
use awale::model::store::{Switch, Verbosity};
use awale::model::{self, Route, Screen, SettingsAction};
use awale::rules::{Pit, Position, RuleSet, Rules, Side, letters};
use awale::runtime::Timer;
use awale::school::{Exercise, Feedback, Grade, Task, lessons, puzzles, strategy_lessons};
use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use crate::harness::{DOUBLE_TAP, EXERCISE, FRAME, NOW, Page, pit};
use crate::texts;

impl Page {
    fn at_task(task: Task) -> Page {
        Page::opened("", Route::Exercise(task))
    }

    fn at_lesson(id: &str) -> Page {
        Page::at(&format!("/lessons/{id}"))
    }

    /// Lets time pass, through every animation and every pause.
    pub fn wait(&mut self) {
        self.watch();
        while self.fire(EXERCISE) {
            self.watch();
        }
    }

    fn try_move(&mut self, pit: Pit) {
        self.on_board(Press(pit));
        self.watch();
    }

    fn shown(&self) -> String {
        letters(self.board().game().moves())
    }

    fn is_open(&self) -> bool {
        Pit::all().any(|pit| self.board().can_play(pit))
    }

    fn has_solved(&self, task: Task) -> bool {
        self.saved().is_some_and(|profile| profile.progress().has_solved(task))
    }
}

fn first_of(grade: Grade) -> Task {
    Task::Puzzle(puzzles(Rules::Oware).iter().find(|it| it.grade() == grade).unwrap())
}

#[test]
fn the_invitation_opens_the_first_lesson_of_the_game_on_the_board() {
    let page = Page::opened("rules=mangala", Route::NextLesson(Rules::Mangala));
    assert_eq!(page.route(), Route::Exercise(Task::lessons(Rules::Mangala)[0]));
    let opening = "Sowing. Play pit 3, the one with the star, and count its stones. Your row: 4,";
    assert!(page.last_announced().contains(opening));
}

#[test]
fn a_first_lesson_counts_the_seeds_as_they_fall_and_then_gives_its_rule() {
    let mut page = Page::at_lesson("oware/sowing");
    let mut counts = vec![page.exercise_screen().seeds_counted()];
    page.on_board(Press(pit('C')));
    while page.board().is_animating() {
        counts.push(page.exercise_screen().seeds_counted());
        page.fire(FRAME);
    }
    assert_eq!(counts, [None, Some(0), Some(1), Some(2), Some(3), Some(4)]);
    assert!(page.last_announced().starts_with("Well done! The seeds drop one by one"));
}

#[test]
fn a_press_while_a_wrong_try_is_played_on_only_takes_it_back() {
    let task = first_of(Grade::Three);
    let mut page = Page::at_task(task);
    let wrong = Position::from(task.start()).legal_moves().find(|&it| it != task.solution()[0]);
    page.try_move(wrong.unwrap());
    page.fire(EXERCISE);
    page.watch();
    assert!(page.shown().len() > 2 && page.exercise_screen().exercise().is_refuting());
    page.try_move(task.solution()[0]);
    assert_eq!((page.shown().as_str(), page.is_open()), ("", true));
}

#[test]
fn a_wrong_move_is_played_out_then_explained_then_taken_back() {
    let mut page = Page::at_lesson("oware/guard");
    page.announced.clear();
    page.try_move(pit('F'));
    assert_eq!((page.shown().as_str(), page.is_open()), ("Fe", false));
    page.wait();
    assert_eq!((page.shown().as_str(), page.is_open()), ("", true));
    assert_eq!(
        page.announced,
        [
            "You play pit 6: 4 seeds, ending in the computer’s pit 4.",
            "Not quite. One of your pits was still in danger. The computer plays pit 5: 3 seeds, \
             ending in your pit 2. 3 seeds captured. Score: you 8, the computer 11.",
            "Move taken back. Try again!",
        ]
    );
    assert!(matches!(page.exercise_screen().exercise().feedback(), Some(Feedback::Missed(_))));
    assert!(page.profile().is_blank());
}

#[test]
fn a_press_during_the_pause_takes_the_move_back_and_plays() {
    let mut page = Page::at_lesson("oware/capture");
    page.try_move(pit('A'));
    page.try_move(pit('D'));
    assert_eq!(page.shown(), "D");
    assert_eq!(
        page.last_announced(),
        "Well done! You play pit 4: 4 seeds, ending in the computer’s pit 2. 2 seeds captured. \
         Score: you 4, the computer 3."
    );
}

#[test]
fn a_move_that_does_not_feed_is_refused_with_its_reason() {
    let mut page = Page::at_lesson("oware/feeding");
    page.try_move(pit('A'));
    assert_eq!(page.last_announced(), "Too few seeds to feed the other side.");
}

#[test]
fn a_hint_takes_the_place_of_a_refusal_and_of_the_warning_behind_it() {
    let mut page = Page::at_lesson("oware/feeding");
    assert_eq!(page.exercise_screen().alert(), [Announcement::MustFeed(Player::You)]);
    for _ in 0..2 {
        page.try_move(pit('A'));
        assert_eq!(page.exercise_screen().alert(), [Announcement::Refused(Refusal::DoesNotFeed)]);
        page.act(Action::Hint);
        assert_eq!(page.exercise_screen().alert(), []);
        assert!(matches!(page.exercise_screen().exercise().feedback(), Some(Feedback::Answer(_))));
    }
}

#[test]
fn the_list_of_puzzles_follows_the_day_whether_it_was_in_sight_or_not() {
    let mut page = Page::at("/puzzles/kalah");
    let today = NOW.days_since_1970();
    let expect = |page: &Page, day| {
        assert_eq!(*page.app().screen(), Screen::Puzzles { rules: Rules::Kalah, day });
    };
    for (seconds, day) in [(86_399, today), (86_400, today + 1)] {
        page.set_clock(Timestamp(today * 86_400 + seconds));
        assert!(page.fire(Timer::App(model::Timer::Day)));
        expect(&page, day);
    }
    page.set_clock(Timestamp(NOW.0 + 2 * 86_400));
    page.act(model::Action::TabActivated);
    expect(&page, today + 2);

    page.act(Route::Play);
    let fire = |_| page.fire(Timer::App(model::Timer::Day));
    assert_eq!([0, 1].map(fire), [true, false]);
}

#[test]
fn a_solved_lesson_takes_no_more_moves_even_with_an_extra_turn() {
    let mut page = Page::at_lesson("kalah/extra-turn");
    page.try_move(pit('D'));
    page.try_move(pit('A'));
    assert_eq!((page.shown().as_str(), page.is_open()), ("D", false));
    assert_eq!(page.last_announced(), "Well done!");
}

#[test]
fn a_forced_move_is_played_for_the_pupil_and_told_with_their_own() {
    let mut page = Page::at_lesson("mangala/ending");
    page.try_move(pit('F'));
    page.wait();
    let text = texts::text(texts::language("en"));
    assert_eq!(
        text.announcements(Rules::Mangala, Verbosity::Full, page.exercise_screen().recap()),
        "You play pit 6, go again with 5 and capture 3 stones. You win 28 to 20! Your row is \
         empty. You take the last 11 stones."
    );
    let text = texts::text(texts::language("fr"));
    let french =
        text.announcements(Rules::Mangala, Verbosity::Full, page.exercise_screen().recap());
    assert!(french.starts_with("Vous jouez votre trou 6, rejouez le 5 et prenez 3 pierres."));
}

#[test]
fn a_course_is_picked_up_where_it_was_left_and_ends_in_a_game() {
    for rules in Rules::ALL {
        let mut page = Page::at(&format!("rules={}", rules.code()));
        for lesson in lessons(rules) {
            page.act_in_game(Route::NextLesson(rules));
            assert_eq!(page.exercise_screen().exercise().task(), Task::Lesson(lesson));
            page.try_move(lesson.answer().unwrap());
            page.wait();
            assert!(
                page.has_solved(Task::Lesson(lesson))
                    && page.exercise_screen().exercise().is_finished()
            );
        }
        assert!(
            page.last_announced()
                .starts_with("Well done! That was the last lesson of this course.")
        );
        assert_eq!(page.profile().tally().games(), 0);
        page.act_in_game(Route::NextLesson(rules));
        assert_eq!(page.route(), Route::Lessons(rules));
        page.act(Route::Exercise(*Task::lessons(rules).last().unwrap()));
        page.act(Action::PlayFirstGame);
        let round = page.round();
        assert_eq!(
            (round.rules(), round.seating().opponent()),
            (rules, Opponent::from_code("1").unwrap())
        );
    }
}

#[test]
fn the_app_defends_a_puzzle_and_remembers_it_once_it_is_solved() {
    let task = first_of(Grade::Three);
    let (mut page, solution) = (Page::at_task(task), task.solution());
    for (rank, &pit) in solution.iter().enumerate().step_by(2) {
        assert!(!page.has_solved(task));
        page.try_move(pit);
        assert_eq!(page.shown(), letters(&solution[..solution.len().min(rank + 2)]));
    }
    assert!(page.has_solved(task) && page.last_announced().starts_with("Solved!"));
    assert!(page.announced.iter().any(|it| it.starts_with("Good move! 2 moves left to")));
    assert!(page.question().is_none());
}

#[test]
fn a_draw_that_the_defence_could_put_off_only_by_losing_ends_as_a_draw() {
    let task = Task::puzzles(Rules::Kalah)[118];
    let mut page = Page::at_task(task);
    task.solution()
        .into_iter()
        .filter(|pit| pit.side() == Side::South)
        .for_each(|pit| page.try_move(pit));
    let board = *page.board().game().position().board();
    assert_eq!(Side::BOTH.map(|side| board.score(side)), [24, 24]);
    let words = page.last_announced();
    assert!(
        words.starts_with("Solved! You have half: the draw is saved.") && !words.contains("win"),
        "{words}"
    );
}

#[test]
fn a_solution_that_is_shown_is_played_from_the_start_and_earns_nothing() {
    let task = first_of(Grade::Three);
    let mut page = Page::at_task(task);
    page.try_move(task.solution()[0]);
    page.act(Action::ShowSolution);
    assert_eq!(page.shown(), "");
    assert_eq!(page.last_announced(), "Here is the solution, from the start.");
    page.wait();
    assert_eq!(page.shown(), letters(&task.solution()));
    assert!(page.last_announced().starts_with("Solution: you play pit ") && !page.has_solved(task));
    page.act(Action::Analyse);
    assert_eq!(
        (page.analysed_moves().as_str(), page.analysis().cursor().line().len()),
        ("", task.solution().len() + 1)
    );
}

#[test]
fn a_puzzles_first_hint_says_where_to_end_and_its_second_what_to_play() {
    let task = first_of(Grade::One);
    let mut page = Page::at_task(task);
    page.act(Action::Hint);
    assert!(page.last_announced().starts_with("Hint: the last seed falls in the computer’s pit"));
    page.act(Action::Hint);
    assert_eq!(page.last_announced(), format!("Play pit {}.", task.solution()[0].number()));
}

#[test]
fn previews_are_off_in_puzzles_only() {
    let mut page = Page::at_task(first_of(Grade::One));
    page.act(SettingsAction::Set(Switch::Confirm, true));
    let has_previews = |page: &mut Page| {
        page.try_move(page.exercise_screen().task().solution()[0]);
        let has_preview = page.last_announced().contains("Ends in");
        page.on_board(Read(ReadOut::Threats));
        let has_threats = page.last_announced().starts_with("Your row is");
        [page.exercise_screen().board().allows_previews(), has_preview, has_threats]
    };
    assert_eq!(has_previews(&mut page), [false; 3]);
    assert!(page.profile().settings().is_on(Switch::Previews));
    page.act(Route::Exercise(Task::lessons(Rules::Oware)[0]));
    assert_eq!(has_previews(&mut page), [true; 3]);
}

#[test]
fn the_next_puzzle_is_one_that_is_not_solved() {
    let all = Task::puzzles(Rules::Kalah);
    let mut page = Page::at_task(all[0]);
    for pit in all[0].solution().into_iter().filter(|pit| pit.side() == Side::South) {
        page.try_move(pit);
    }
    page.act(Route::Exercise(all[all.len() - 1]));
    assert_eq!(page.exercise_screen().next_task(page.profile().progress()), Some(all[1]));
}

#[test]
fn whatever_is_pressed_the_board_comes_back_to_the_exercise() {
    let mut rng = Rng::seed_from_u64(8);
    let tasks: Vec<_> = Rules::ALL
        .into_iter()
        .flat_map(|it| [Task::lessons(it), Task::strategy_lessons(it), Task::puzzles(it)])
        .collect();
    let mut page = Page::at_task(tasks[0][0]);
    for _ in 0..3000 {
        let (pit, series) =
            (Side::South.pits().choose(&mut rng).unwrap(), tasks.choose(&mut rng).unwrap());
        match rng.random_range(0..7) {
            0 => page.act(Action::Restart),
            1 => page.act(Action::Next),
            2 => page.act(Action::EndPause),
            3 => page.act(Action::ShowSolution),
            4 => page.act(Route::DailyPuzzle(Some(series[0].rules()))),
            5 => page.act(Route::Exercise(*series.choose(&mut rng).unwrap())),
            _ => {
                page.act(Route::Play);
                page.back();
            }
        }
        for _ in 0..8 {
            match rng.random_range(0..6) {
                0 => page.on_board(Press(pit)),
                1 => page.on_board(PressByKey(pit)),
                2 => page.act(Action::Hint),
                3 => _ = page.fire(DOUBLE_TAP),
                _ => page.on_board(Skip),
            }
        }
        page.wait();
        let exercise = page.exercise_screen().exercise();
        assert_eq!(page.board().game(), exercise.game());
        assert_eq!(page.is_open(), !exercise.is_finished());
    }
}

#[test]
fn a_double_tap_does_not_take_a_wrong_move_back_but_a_slow_press_does() {
    let mut page = Page::at_lesson("oware/capture");
    page.act(SettingsAction::ChooseSpeed(Speed::Instant));
    (0..2).for_each(|_| page.on_board(PressNumber(1)));
    assert_eq!(page.shown(), "A");
    page.watch();
    page.on_board(LongPress(pit('B')));
    assert_eq!(page.shown(), "");
}

#[test]
fn the_first_game_is_the_one_that_was_taught_with_the_seeds_that_were_chosen() {
    let mut page = Page::opened(
        "rules=kalah&position=6-6-6-6-6-6-6-6-6-6-6-6-0-0-S",
        Route::NextLesson(Rules::Kalah),
    );
    page.act(Route::Lessons(Rules::Kalah));
    page.act(model::Action::ChooseCourse(Rules::Mangala));
    page.back();
    page.act(Action::PlayFirstGame);
    assert_eq!(page.round().variant().seeds_per_pit(), 6);
}

#[test]
fn each_language_has_its_word_for_mangalas_stones_and_a_title_for_each_lesson() {
    for (code, stone) in [("fr", "pierre"), ("en", "stone"), ("tr", "taş")] {
        let text = texts::text(texts::language(code));
        // A lesson that a language lacked would get the words of the last.
        let mut rules = BTreeSet::new();
        for course in [RuleSet::Oware, RuleSet::Kalah, RuleSet::Avalanche, RuleSet::Mangala] {
            let all =
                Vec::from_iter(lessons(course).iter().chain(strategy_lessons(course.rules())));
            let titles = all.iter().map(|it| text.topic(it).0);
            assert_eq!(titles.collect::<BTreeSet<_>>().len(), all.len());
            rules.extend(lessons(course).iter().map(|it| (it.id, text.topic(it).1)));
        }
        let last = text.topic(&lessons(Rules::Mangala)[7]).1;
        assert_eq!(rules.iter().filter(|it| it.1 == last).count(), 1);
        let mut words = String::new();
        for task in [Task::lessons, Task::strategy_lessons, Task::puzzles]
            .into_iter()
            .flat_map(|it| it(Rules::Mangala))
        {
            words += &text.introduction(task);
            for pit in Position::from(task.start()).legal_moves() {
                let mut exercise = Exercise::new(task);
                exercise.answer(pit);
                for _ in 0..2 {
                    exercise.skip_script();
                    words += &text.feedback(task, exercise.feedback().unwrap());
                    exercise.hint();
                }
            }
        }
        assert_eq!([stone, "seed", "graine"].map(|it| words.contains(it)), [true, false, false]);
    }
}
