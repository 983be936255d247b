use std::collections::BTreeSet;

use awale::play::{self, Errand, Opponent, Order, Switch, save};
use awale::rules::{Pit, Position, Rules, Side, letters};
use awale::school::{Exercise, Feedback, Grade, Task, lessons, puzzles};
use awale::study::{Action, Screen};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::seq::{IndexedRandom, IteratorRandom};

use crate::{Desk, pit, texts};

impl Desk {
    fn at_task(task: Task) -> Desk {
        let mut desk = Desk::opened("", Errand::ListLessons);
        desk.act(Action::Begin(task));
        desk
    }

    fn at_lesson(id: &str) -> Desk {
        let mut all = Rules::ALL.into_iter().flat_map(Task::lessons);
        Desk::at_task(all.find(|it| it.id() == id).unwrap())
    }

    /// Lets time pass, until nothing more is sown.
    fn watch(&mut self) {
        while self.study.board().frame().is_some() {
            self.act(Action::Board(play::Action::Wake(play::Timer::Frame)));
        }
        self.act(Action::Board(play::Action::Wake(play::Timer::DoubleTap)));
    }

    /// The same, through every pause too.
    fn wait(&mut self) {
        self.watch();
        while std::mem::take(&mut self.is_paused) {
            self.act(Action::Wake);
            self.watch();
        }
    }

    fn try_move(&mut self, pit: Pit) {
        self.act(Action::Board(play::Action::Press(pit)));
        self.watch();
    }

    fn shown(&self) -> String {
        letters(self.study.board().round().game().moves())
    }

    fn is_open(&self) -> bool {
        Pit::all().any(|pit| self.study.board().can_play(pit))
    }

    fn has_solved(&self, task: Task) -> bool {
        save::read(&save::write(self.game.profile())).unwrap().profile.has_solved(task.id())
    }
}

fn first_of(grade: Grade) -> Task {
    Task::Puzzle(puzzles(Rules::Oware).iter().find(|it| it.grade() == grade).unwrap())
}

#[test]
fn the_invitation_opens_the_first_lesson_of_the_game_on_the_board() {
    let desk = Desk::opened("rules=mangala", Errand::Learn);
    assert_eq!(desk.study.place(), (Some(Screen::Lesson), Some(Task::lessons(Rules::Mangala)[0])));
    assert!(
        desk.last_announced().contains("Make the last stone fall in your pit 6. Your row: 4, 4,")
    );
}

#[test]
fn a_wrong_move_is_played_out_then_explained_then_taken_back() {
    let mut desk = Desk::at_lesson("oware/guard");
    desk.announced.clear();
    desk.try_move(pit('F'));
    assert_eq!((desk.shown().as_str(), desk.is_open()), ("Fe", false));
    desk.wait();
    assert_eq!((desk.shown().as_str(), desk.is_open()), ("", true));
    assert_eq!(
        desk.announced,
        [
            "You play pit 6: 4 seeds, ending in the computer’s pit 4.",
            "The computer plays pit 5: 3 seeds, ending in your pit 2. 3 seeds captured. Score: you 8, the computer 11.",
            "A pit of yours was still in danger.",
            "The move is taken back. Try again.",
        ]
    );
    assert!(matches!(desk.study.exercise().feedback(), Some(Feedback::Missed(_))));
    assert!(desk.game.profile().is_blank());
}

#[test]
fn a_press_during_the_pause_takes_the_move_back_and_plays() {
    let mut desk = Desk::at_lesson("oware/capture");
    desk.try_move(pit('A'));
    desk.try_move(pit('D'));
    assert_eq!((desk.shown().as_str(), desk.last_announced()), ("D", "Well done!"));
}

#[test]
fn a_move_that_does_not_feed_is_refused_with_its_reason() {
    let mut desk = Desk::at_lesson("oware/feeding");
    desk.try_move(pit('A'));
    assert_eq!(desk.last_announced(), "Too few seeds to feed the other side.");
}

#[test]
fn a_solved_lesson_takes_no_more_moves_even_with_an_extra_turn() {
    let mut desk = Desk::at_lesson("kalah/extra-turn");
    desk.try_move(pit('D'));
    desk.try_move(pit('A'));
    assert_eq!((desk.shown().as_str(), desk.is_open()), ("D", false));
    assert_eq!(desk.last_announced(), "Well done!");
}

#[test]
fn a_forced_move_is_played_for_the_pupil_and_told_with_their_own() {
    let mut desk = Desk::at_lesson("mangala/ending");
    desk.try_move(pit('F'));
    desk.wait();
    let text = texts::text(texts::language("en"));
    assert_eq!(
        text.announcements(Rules::Mangala, play::Verbosity::Full, desk.study.recap()),
        "You play pit 6, go again with 5 and capture 3 stones. Game over. Your row is empty. You \
         take the last 11 stones. You win 28 to 20!"
    );
    let text = texts::text(texts::language("fr"));
    let french = text.announcements(Rules::Mangala, play::Verbosity::Full, desk.study.recap());
    assert!(french.starts_with("Vous jouez votre trou 6, rejouez le 5 et prenez 3 pierres."));
}

#[test]
fn a_course_is_picked_up_where_it_was_left_and_ends_in_a_game() {
    for rules in Rules::ALL {
        let mut desk = Desk::at(&format!("rules={}", rules.code()));
        for lesson in lessons(rules) {
            assert!(desk.game.profile().is_newcomer());
            desk.open(Errand::Learn);
            assert_eq!(desk.study.exercise().task(), Task::Lesson(lesson));
            desk.try_move(lesson.answer().unwrap());
            desk.wait();
            assert!(desk.has_solved(Task::Lesson(lesson)) && desk.study.exercise().is_finished());
        }
        assert_eq!(desk.last_announced(), "Well done! That was the last lesson.");
        assert_eq!(desk.game.profile().tally().games(), 0);
        desk.open(Errand::Learn);
        assert_eq!(desk.study.screen(), Some(Screen::Lessons));
        desk.act(Action::PlayFirstGame);
        let round = desk.game.round();
        assert_eq!(
            (round.rules(), round.seating().opponent()),
            (rules, Opponent::from_code("1").unwrap())
        );
    }
}

#[test]
fn the_app_defends_a_puzzle_and_remembers_it_once_it_is_solved() {
    let task = first_of(Grade::Three);
    let (mut desk, solution) = (Desk::at_task(task), task.solution());
    for (rank, &pit) in solution.iter().enumerate().step_by(2) {
        assert!(!desk.has_solved(task));
        desk.try_move(pit);
        assert_eq!(desk.shown(), letters(&solution[..solution.len().min(rank + 2)]));
    }
    assert!(desk.has_solved(task) && desk.last_announced().starts_with("Solved!"));
    assert!(desk.announced.iter().any(|it| it.starts_with("Good move. You have 2 moves left to")));
    assert!(desk.question.is_none());
}

#[test]
fn a_solution_that_is_shown_is_played_from_the_start_and_earns_nothing() {
    let task = first_of(Grade::Three);
    let mut desk = Desk::at_task(task);
    desk.try_move(task.solution()[0]);
    desk.act(Action::Reveal);
    assert_eq!(desk.shown(), "");
    assert_eq!(desk.last_announced(), "Here is the solution, from the start.");
    desk.wait();
    assert_eq!(desk.shown(), letters(&task.solution()));
    assert!(desk.last_announced().starts_with("Pits to play: you ") && !desk.has_solved(task));
    desk.act(Action::AnalyseTask);
    assert_eq!(
        (desk.on_board().as_str(), desk.study.line().len()),
        ("", task.solution().len() + 1)
    );
}

#[test]
fn a_puzzles_first_hint_says_where_to_end_and_its_second_what_to_play() {
    let task = first_of(Grade::One);
    let mut desk = Desk::at_task(task);
    desk.act(Action::Board(play::Action::Hint));
    assert!(desk.last_announced().starts_with("Hint: the last seed falls in the computer’s pit"));
    desk.act(Action::Board(play::Action::Hint));
    assert_eq!(desk.last_announced(), format!("Play pit {}.", task.solution()[0].number()));
}

#[test]
fn previews_are_off_in_puzzles_only() {
    let has_previews = |desk: &Desk| desk.study.board().settings().is_on(Switch::Previews);
    let mut desk = Desk::at_task(first_of(Grade::One));
    desk.order(&Order::Forget(String::new()));
    assert!(!has_previews(&desk) && desk.game.settings().is_on(Switch::Previews));
    desk.act(Action::Begin(Task::lessons(Rules::Oware)[0]));
    assert!(has_previews(&desk));
}

#[test]
fn the_next_puzzle_is_one_that_is_not_solved() {
    let all = Task::puzzles(Rules::Kalah);
    let mut desk = Desk::at_task(all[all.len() - 1]);
    desk.order(&Order::NoteSolved(all[0].id().into()));
    assert_eq!(desk.study.next_task(), Some(all[1]));
}

#[test]
fn whatever_is_pressed_the_board_comes_back_to_the_exercise() {
    let mut rng = Rng::seed_from_u64(8);
    let tasks: Vec<_> =
        Rules::ALL.into_iter().flat_map(|it| [Task::lessons(it), Task::puzzles(it)]).collect();
    let mut desk = Desk::at_task(tasks[0][0]);
    for _ in 0..3000 {
        use play::Action::{Hint, Press, PressByKey, Redo, Skip, Undo, Wake};
        let (pit, series) =
            (Side::South.pits().choose(&mut rng).unwrap(), tasks.choose(&mut rng).unwrap());
        let on_board =
            [Press(pit), PressByKey(pit), Skip, Skip, Hint, Wake(play::Timer::DoubleTap)];
        let others = [
            Action::Board(Undo),
            Action::Board(Redo),
            Action::Wake,
            Action::Reveal,
            Action::Show(Screen::Lesson),
            Action::Show(Screen::Puzzle),
            Action::Begin(*series.choose(&mut rng).unwrap()),
        ];
        desk.act(others.choose(&mut rng).unwrap().clone());
        for _ in 0..8 {
            desk.act(Action::Board(on_board.choose(&mut rng).unwrap().clone()));
        }
        desk.wait();
        let exercise = desk.study.exercise();
        assert_eq!(desk.study.board().round().game(), exercise.game());
        assert_eq!(desk.is_open(), !exercise.is_finished());
    }
}

#[test]
fn a_double_tap_does_not_take_a_wrong_move_back_but_a_slow_press_does() {
    let mut desk = Desk::at_lesson("oware/capture");
    desk.in_game(play::Action::ChooseSpeed(play::Speed::Instant));
    desk.order(&Order::Forget(String::new()));
    (0..2).for_each(|_| desk.act(Action::Board(play::Action::PressNumber(1))));
    assert_eq!(desk.shown(), "A");
    desk.watch();
    desk.act(Action::Board(play::Action::LongPress(pit('B'))));
    assert_eq!(desk.shown(), "");
}

#[test]
fn the_first_game_is_the_one_that_was_taught_with_the_seeds_that_were_chosen() {
    let mut desk =
        Desk::opened("rules=kalah&position=6-6-6-6-6-6-6-6-6-6-6-6-0-0-S", Errand::Learn);
    desk.act(Action::ChooseCourse(Rules::Mangala));
    desk.act(Action::PlayFirstGame);
    assert_eq!(desk.game.round().variant().seeds_per_pit(), 6);
}

#[test]
fn each_language_has_its_word_for_mangalas_stones_and_a_title_for_each_lesson() {
    for (code, stone) in [("fr", "pierre"), ("en", "stone"), ("tr", "taş")] {
        let text = texts::text(texts::language(code));
        for rules in Rules::ALL {
            let titles = lessons(rules).iter().map(|it| text.topic(it.topic).0);
            assert_eq!(titles.collect::<BTreeSet<_>>().len(), lessons(rules).len());
        }
        let mut words = String::new();
        for task in [Task::lessons(Rules::Mangala), Task::puzzles(Rules::Mangala)].concat() {
            words += &text.introduction(task);
            for pit in Position::from(task.start()).legal_moves() {
                let mut exercise = Exercise::new(task);
                exercise.answer(pit);
                for _ in 0..2 {
                    exercise.settle();
                    words += &text.feedback(task, exercise.feedback().unwrap());
                    exercise.hint();
                }
            }
        }
        assert_eq!([stone, "seed", "graine"].map(|it| words.contains(it)), [true, false, false]);
    }
}
