//! Running a lesson or a puzzle on the board.

use std::rc::Rc;

use super::Study;
use crate::engine::Level;
use crate::play::{self, Announcement, Archive, Order, Round, Seating};
use crate::record::Record;
use crate::rules::Rules;
use crate::school::{Beat, Exercise, Feedback, Miss, PUPIL, Task, daily_puzzle};
use crate::study::{Effect, Message, Screen};

#[derive(Clone, Debug)]
pub(super) struct Classroom {
    pub course: Rules,
    exercise: Exercise,
    is_paused: bool,
    /// The plies that the feedback is about. They may have been taken back.
    recap: Vec<Announcement>,
}

impl Default for Classroom {
    fn default() -> Classroom {
        Classroom::with(Exercise::new(Task::lessons(Rules::Oware)[0]))
    }
}

impl Classroom {
    fn with(exercise: Exercise) -> Classroom {
        Classroom { course: exercise.task().rules(), exercise, is_paused: false, recap: Vec::new() }
    }

    pub fn screen(&self) -> Screen {
        match self.exercise.task() {
            Task::Lesson(_) => Screen::Lesson,
            Task::Puzzle(_) => Screen::Puzzle,
        }
    }

    /// For the board. What was under way when the person left is not picked up again.
    pub fn round(&mut self) -> Round {
        self.is_paused = false;
        self.exercise.settle();
        Round::new(self.exercise.game().clone(), Seating::Exercise)
    }
}

/// The exercise, and not the rules, says whose turn it is.
pub(super) fn holds_in_exercise(remark: &Announcement) -> bool {
    !matches!(remark, Announcement::Turn(_))
}

impl Study {
    /// The game whose lessons and puzzles are listed.
    pub fn course(&self) -> Rules {
        self.classroom.course
    }

    pub fn exercise(&self) -> &Exercise {
        &self.classroom.exercise
    }

    pub fn recap(&self) -> &[Announcement] {
        &self.classroom.recap
    }

    /// The first again, once all are done.
    pub fn next_lesson(&self) -> Task {
        let lessons = Task::lessons(self.course());
        Task::first_unsolved(&lessons, &self.profile).unwrap_or(lessons[0])
    }

    pub fn daily_puzzle(&self) -> Task {
        Task::Puzzle(daily_puzzle(self.course(), self.now))
    }

    /// The next lesson, or the next puzzle that is not solved.
    pub fn next_task(&self) -> Option<Task> {
        let task = self.exercise().task();
        let Task::Puzzle(_) = task else { return task.next() };
        let mut others = task.series();
        others.rotate_left(task.number());
        others.pop();
        Task::first_unsolved(&others, &self.profile).or(task.next())
    }

    pub(super) fn is_teaching(&self) -> bool {
        matches!(self.screen, Some(Screen::Lesson | Screen::Puzzle))
    }

    pub(super) fn is_puzzling(&self) -> bool {
        self.screen == Some(Screen::Puzzle)
    }

    pub(super) fn begin(&mut self, task: Task, archive: &dyn Archive) {
        self.classroom = Classroom::with(Exercise::new(task));
        self.show(self.classroom.screen(), archive);
        self.say(Message::Task(task));
    }

    pub(super) fn reveal(&mut self) {
        self.classroom = Classroom::with(Exercise::new(self.exercise().task()));
        self.exhibit();
        self.classroom.exercise.reveal();
        self.say(Message::Revealing);
    }

    pub(super) fn end_pause(&mut self) {
        self.classroom.is_paused = false;
    }

    pub(super) fn pass_to_exercise(&mut self, action: play::Action, archive: &dyn Archive) {
        use play::Action::{Hint, Redo, Skip, Undo};
        // The second half of a double tap would take a move back before it is seen.
        let is_press = action.is_press() && !self.board.is_in_double_tap();
        let wants_to_go_on = action == Hint || is_press;
        if wants_to_go_on && self.exercise().is_taking_back() {
            // The press then plays, since the pupil has seen enough and has chosen again.
            self.end_pause();
            self.run_exercise();
        }
        match action {
            Undo => self.begin(self.exercise().task(), archive),
            Redo => match self.next_task() {
                Some(task) => self.begin(task, archive),
                None => self.say(Message::NoFurther),
            },
            _ if is_press && self.classroom.is_paused => self.end_pause(),
            action if self.exercise().is_finished() && wants_to_go_on && action != Skip => {
                self.exercise().feedback().into_iter().for_each(|it| self.give_feedback(it))
            }
            Hint => self.classroom.exercise.hint(),
            action => {
                let plies = self.board.round().game().moves().len();
                let effects = Rc::make_mut(&mut self.board).update(action);
                self.relay(effects);
                if let Some(&pit) = self.board.round().game().moves().get(plies) {
                    self.classroom.recap.clear();
                    if self.classroom.exercise.answer(pit) {
                        let id = self.exercise().task().id().into();
                        self.effects.push(Effect::Order(Order::NoteSolved(id)));
                    }
                }
            }
        }
    }

    /// Follows the exercise's script for as long as nothing is being sown or waited for.
    pub(super) fn run_exercise(&mut self) {
        if !self.is_teaching() {
            return;
        }
        while self.board.frame().is_none()
            && !self.classroom.is_paused
            && let Some(beat) = self.classroom.exercise.next_beat()
        {
            match beat {
                Beat::Play(pit) => self.demonstrate(pit),
                Beat::Pause { millis } => {
                    self.classroom.is_paused = true;
                    self.effects.push(Effect::Pause { millis });
                }
                Beat::Tell(feedback) => {
                    self.classroom.recap = self.recap_for(feedback);
                    self.give_feedback(feedback);
                }
                Beat::TakeBack => {
                    self.exhibit();
                    self.say(Message::TakenBack);
                }
            }
        }
        let is_held = !self.exercise().is_asking();
        Rc::make_mut(&mut self.board).hold(is_held);
    }

    pub(super) fn analyse_task(&mut self, archive: &dyn Archive) {
        self.analyse(&self.exercise().game().clone(), archive);
        self.go_to(Record::START);
        self.say(self.whereabouts());
    }

    pub(super) fn play_first_game(&mut self) {
        let seating = Seating::Computer { level: Level::One, person: PUPIL };
        let round =
            Round::opening(self.profile.variant_of(self.exercise().task().rules()), PUPIL, seating);
        self.effects.push(Effect::Leave(Order::Start(round)));
    }

    fn give_feedback(&mut self, feedback: Feedback) {
        self.say(Message::Feedback(self.exercise().task(), feedback));
    }

    /// In full where the point is where the last seed fell, and otherwise as the game's status line has it.
    fn recap_for(&self, feedback: Feedback) -> Vec<Announcement> {
        let (mut status, round) = (self.board.status(), self.board.round());
        let is_brief = match feedback {
            Feedback::Clue(_) | Feedback::Answer(_) => return Vec::new(),
            Feedback::Shown if self.is_puzzling() => return Vec::new(),
            Feedback::Missed(Miss::OutOfReach | Miss::Lost | Miss::Short(_)) => true,
            Feedback::Missed(_) => false,
            _ => self.is_puzzling() || round.game().moves().len() > 1,
        };
        if let [Announcement::Played { pit_numbers, .. }] = &mut status.news[..]
            && !self.is_puzzling()
        {
            // The status line has only the last of the pupil's plies.
            *pit_numbers = round.game().moves().iter().map(|pit| pit.number()).collect();
        }
        let brief = status.news.into_iter().chain(status.reason).chain([status.headline]);
        let mut recap = if is_brief { brief.collect() } else { self.board.situation() };
        recap.retain(|it| holds_in_exercise(it) && !matches!(it, Announcement::Score(_)));
        recap
    }
}
