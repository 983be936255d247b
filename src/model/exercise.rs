//! A lesson or a puzzle on the board.

use super::board::{self, Board, Moved};
use super::context::Context;
use super::game::{Announcement, Round, Seating, prefers_random_start, random_start};
use super::handoff::Handoff;
use super::store::Progress;
use super::training::{practice, skill, streak};
use super::{Effect, Message, Route, Timer};
use crate::engine::Level;
use crate::school::{
    Exercise, Feedback, Lesson, LessonGoal, PUPIL, ScriptStep, Task, WrongMove, daily_puzzles,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExerciseScreen {
    exercise: Exercise,
    /// The board is ahead of the exercise while it shows a wrong move, and behind it during a script.
    board: Board,
    is_paused: bool,
    /// The recap describes the plies that the feedback is about. They may have been taken back.
    recap: Vec<Announcement>,
    /// The exercise was opened on this day, which it counts for even if it is solved after midnight.
    day: u32,
    /// Only the first outcome of a visit says how the person has done.
    has_outcome: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Board(board::Action),
    Hint,
    Restart,
    /// The person goes on to [`ExerciseScreen::next_task`].
    Next,
    ShowSolution,
    /// The time of a pause in the script has passed.
    EndPause,
    Analyse,
    /// Someone who has just learnt the rules starts a game against the easiest level.
    PlayFirstGame,
}

impl ExerciseScreen {
    pub(super) fn start(task: Task, cx: &mut Context) -> ExerciseScreen {
        cx.say(Message::Task(task));
        let (exercise, day) = (Exercise::new(task), cx.now().days_since_1970());
        let (board, recap) = (board_of(&exercise), Vec::new());
        ExerciseScreen { exercise, board, is_paused: false, recap, day, has_outcome: false }
    }

    /// What was under way when the person left is not picked up again.
    pub(super) fn resume(mut self) -> ExerciseScreen {
        self.exercise.skip_script();
        self.is_paused = false;
        self.board = board_of(&self.exercise);
        self.board.set_locked(!self.exercise.awaits_move());
        self
    }

    pub fn task(&self) -> Task {
        self.exercise.task()
    }

    pub fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn recap(&self) -> &[Announcement] {
        &self.recap
    }

    /// Returns what takes the place of the feedback: what came of a press that played nothing or, until
    /// there is feedback, what the person must know.
    pub fn alert(&self) -> Vec<Announcement> {
        match self.board.press_feedback() {
            _ if !self.exercise.awaits_move() => Vec::new(),
            Some(feedback) => feedback,
            None if self.exercise.feedback().is_some() => Vec::new(),
            None => self.board.commentary().warnings(),
        }
    }

    /// In a first lesson, returns how many seeds have fallen so far.
    pub fn seeds_counted(&self) -> Option<usize> {
        let Task::Lesson(Lesson { goal: LessonGoal::Sow(_), .. }) = self.task() else {
            return None;
        };
        let lifted = self.board.game().positions()[0].board().seeds(self.board.last_move()?);
        Some(usize::from(lifted) - self.board.seeds().hand().map_or(0, |it| it.seeds.len()))
    }

    /// Returns the next lesson, the next puzzle that is not solved, or the next mistake that is due.
    pub fn next_task(&self, progress: &Progress) -> Option<Task> {
        let task = self.task();
        match task {
            Task::Lesson(_) => return task.next(),
            Task::Own(_) => {
                let due = practice::due(progress.journal(), self.day).into_iter().map(Task::Own);
                return due.clone().skip_while(|&it| it != task).chain(due).find(|&it| it != task);
            }
            Task::Puzzle(_) => {}
        }
        let mut others = task.siblings();
        others.rotate_left(task.number());
        others.pop();
        progress.first_unsolved(&others).or(task.next())
    }

    pub(super) fn update(&mut self, action: Action, cx: &mut Context) -> Option<Handoff> {
        match action {
            Action::Board(action) => self.update_board(action, cx),
            Action::Hint => {
                self.take_back_early(cx);
                self.board.clear_press_feedback();
                if self.exercise.is_finished() {
                    self.repeat_feedback(cx)
                } else if self.exercise.awaits_move() {
                    self.note_outcome(false, cx);
                    self.exercise.hint()
                }
            }
            Action::Restart => {
                self.start_again();
                cx.say(Message::Task(self.task()));
            }
            Action::Next => match self.next_task(cx.profile().progress()) {
                Some(task) => return Some(Handoff::Navigate(Route::Exercise(task))),
                None => cx.say(Message::NoFurther),
            },
            Action::ShowSolution => {
                self.note_outcome(false, cx);
                self.start_again();
                self.exercise.reveal();
                cx.say(Message::Revealing);
            }
            Action::EndPause => self.is_paused = false,
            Action::Analyse => {
                return Some(Handoff::AnalyseMoves {
                    game: self.exercise.game().clone(),
                    is_at_end: false,
                });
            }
            Action::PlayFirstGame => {
                let seating = Seating::Computer { level: Level::One, person: PUPIL };
                let variant = cx.profile().variant_of(self.task().rule_set());
                return Some(Handoff::StartGame(match prefers_random_start(variant.rule_set()) {
                    true => {
                        Round::at_random(random_start(cx.draw_number(), variant, PUPIL), seating)
                    }
                    false => Round::opening(variant, PUPIL, seating),
                }));
            }
        }
        self.run_script(cx);
        None
    }

    fn start_again(&mut self) {
        self.exercise = Exercise::new(self.task());
        (self.board, self.is_paused, self.recap) = (board_of(&self.exercise), false, Vec::new());
    }

    fn is_puzzle(&self) -> bool {
        !matches!(self.task(), Task::Lesson(_))
    }

    /// An outcome is clean if the task is solved with no hint, no solution and no wrong move.
    fn note_outcome(&mut self, is_clean: bool, cx: &mut Context) {
        let (task, now) = (self.task(), cx.now());
        match task {
            _ if std::mem::replace(&mut self.has_outcome, true) => {}
            Task::Own(puzzle) => practice::note_try(cx.edit_journal(), puzzle, is_clean, now),
            Task::Puzzle(puzzle) if !cx.profile().progress().has_solved(task) => {
                skill::note_try(cx.edit_journal(), puzzle, is_clean, now);
            }
            Task::Puzzle(_) | Task::Lesson(_) => {}
        }
    }

    fn note_solved(&mut self, cx: &mut Context) {
        self.note_outcome(true, cx);
        let (task, now) = (self.task(), cx.now());
        if !matches!(task, Task::Own(_)) {
            cx.edit_profile().progress.mark_solved(&task.id());
        }
        if daily_puzzles(task.rules(), self.day).map(Task::Puzzle).contains(&task) {
            streak::note_day(cx.edit_journal(), self.day, now);
        }
    }

    fn update_board(&mut self, action: board::Action, cx: &mut Context) {
        // The second half of a double tap would take a move back before it is seen.
        let is_press = action.is_press() && !self.board.is_in_double_tap();
        if is_press && self.exercise.is_refuting() {
            // The board is no longer near the position that the press would play in.
            return self.take_back_early(cx);
        } else if is_press {
            self.take_back_early(cx);
        }
        if is_press && self.is_paused {
            self.is_paused = false;
        } else if is_press && self.exercise.is_finished() && action != board::Action::Skip {
            self.repeat_feedback(cx);
        } else {
            let Some(Moved(pit)) = self.board.update(action, cx) else { return };
            self.recap.clear();
            if self.exercise.answer(pit) {
                self.note_solved(cx);
            } else if self.exercise.game().moves().len() < self.board.game().moves().len() {
                // The exercise has not taken the move, so it is wrong.
                self.note_outcome(false, cx);
            }
        }
    }

    /// A person who acts while a wrong move is on show has seen enough of it.
    fn take_back_early(&mut self, cx: &mut Context) {
        if self.exercise.is_taking_back() {
            self.exercise.skip_script();
            (self.board, self.is_paused) = (board_of(&self.exercise), false);
            cx.say(Message::TakenBack);
        }
    }

    fn repeat_feedback(&self, cx: &mut Context) {
        if let Some(feedback) = self.exercise.feedback() {
            cx.say(Message::Feedback(self.task(), feedback));
        }
    }

    /// Follows the exercise's script for as long as nothing is being sown or waited for.
    fn run_script(&mut self, cx: &mut Context) {
        while !self.board.is_animating()
            && !self.is_paused
            && let Some(step) = self.exercise.next_step()
        {
            match step {
                ScriptStep::Play(pit) => self.board.play(pit, cx),
                ScriptStep::Pause { millis } => {
                    self.is_paused = true;
                    cx.emit(Effect::StartTimer { timer: Timer::Exercise, millis });
                }
                ScriptStep::GiveFeedback(feedback) => {
                    self.recap = self.recap_for(feedback);
                    cx.say_first(Message::Feedback(self.task(), feedback));
                }
                ScriptStep::TakeBack => {
                    self.board = board_of(&self.exercise);
                    cx.say(Message::TakenBack);
                }
            }
        }
        self.board.set_locked(!self.exercise.awaits_move());
    }

    /// The recap is in full where the point is where the last seed fell, and otherwise a summary.
    fn recap_for(&self, feedback: Feedback) -> Vec<Announcement> {
        let (commentary, moves) = (self.board.commentary(), self.board.game().moves());
        let is_summary = match feedback {
            Feedback::Clue(_) | Feedback::Answer(_) => return Vec::new(),
            Feedback::Shown if matches!(self.task(), Task::Puzzle(_)) => return Vec::new(),
            Feedback::Missed(miss) => {
                matches!(miss, WrongMove::OutOfReach | WrongMove::Lost | WrongMove::Short(_))
            }
            Feedback::OnTrack(_) | Feedback::Solved | Feedback::Shown => {
                self.is_puzzle() || moves.len() > 1
            }
        };
        let mut recap = if is_summary {
            // A puzzle's earlier moves have had their own feedback.
            let last_own = moves.iter().rposition(|pit| pit.side() == PUPIL);
            let first = last_own.filter(|_| self.is_puzzle()).unwrap_or(0);
            [commentary.summarize_plies(first..moves.len()), commentary.prompt()].concat()
        } else {
            commentary.describe_situation()
        };
        recap.retain(|it| match it {
            Announcement::Turn(_) | Announcement::Score(_) => false,
            Announcement::MustFeed(_) => matches!(feedback, Feedback::OnTrack(_)),
            _ => true,
        });
        recap
    }
}

/// A preview would do a puzzle's counting.
fn board_of(exercise: &Exercise) -> Board {
    let is_lesson = matches!(exercise.task(), Task::Lesson(_));
    Board::new(exercise.game().clone(), Seating::Exercise).allowing_previews(is_lesson)
}
