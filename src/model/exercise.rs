//! A lesson or a puzzle on the board.

use super::board::{self, Board, Host, Moved};
use super::context::Context;
use super::game::{Announcement, Round, Seating, prefers_random_start, random_start};
use super::handoff::Handoff;
use super::store::Progress;
use super::{Effect, Message, Route, Timer};
use crate::engine::Level;
use crate::school::{Exercise, Feedback, PUPIL, ScriptStep, Task, WrongMove};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExerciseScreen {
    exercise: Exercise,
    /// The board is ahead of the exercise while it shows a wrong move, and behind it during a script.
    board: Board,
    is_paused: bool,
    /// The recap describes the plies that the feedback is about. They may have been taken back.
    recap: Vec<Announcement>,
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
        ExerciseScreen::new(task)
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

    /// A preview would do a puzzle's counting.
    pub fn allows_previews(&self) -> bool {
        !self.is_puzzle()
    }

    /// Returns the next lesson, or the next puzzle that is not solved.
    pub fn next_task(&self, progress: &Progress) -> Option<Task> {
        let task = self.task();
        let Task::Puzzle(_) = task else { return task.next() };
        let mut others = task.series();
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
                } else {
                    self.exercise.hint()
                }
            }
            Action::Restart => *self = ExerciseScreen::start(self.task(), cx),
            Action::Next => match self.next_task(cx.profile().progress()) {
                Some(task) => return Some(Handoff::Navigate(Route::Exercise(task))),
                None => cx.say(Message::NoFurther),
            },
            Action::ShowSolution => {
                *self = ExerciseScreen::new(self.task());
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

    fn new(task: Task) -> ExerciseScreen {
        let exercise = Exercise::new(task);
        ExerciseScreen { board: board_of(&exercise), exercise, is_paused: false, recap: Vec::new() }
    }

    fn is_puzzle(&self) -> bool {
        matches!(self.task(), Task::Puzzle(_))
    }

    fn update_board(&mut self, action: board::Action, cx: &mut Context) {
        // The second half of a double tap would take a move back before it is seen.
        let is_press = action.is_press() && !self.board.is_in_double_tap();
        if is_press {
            self.take_back_early(cx);
        }
        if is_press && self.is_paused {
            self.is_paused = false;
        } else if is_press && self.exercise.is_finished() && action != board::Action::Skip {
            self.repeat_feedback(cx);
        } else {
            let mut host = ExerciseHost { allows_previews: self.allows_previews(), cx };
            let Some(Moved(pit)) = self.board.update(action, &mut host) else { return };
            self.recap.clear();
            if self.exercise.answer(pit) {
                cx.edit_profile().progress.mark_solved(self.task().id());
            }
        }
    }

    /// A person who acts while a wrong move is on show has seen enough of it.
    fn take_back_early(&mut self, cx: &mut Context) {
        if self.exercise.is_taking_back() {
            self.is_paused = false;
            self.run_script(cx);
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
                    cx.emit(Effect::StartTimer { timer: Timer::ExercisePause, millis });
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
            Feedback::Shown if self.is_puzzle() => return Vec::new(),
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

fn board_of(exercise: &Exercise) -> Board {
    Board::new(exercise.game().clone(), Seating::Exercise)
}

/// The board has the person's options, but for previews where the exercise forbids them.
struct ExerciseHost<'a> {
    cx: &'a mut Context,
    allows_previews: bool,
}

impl Host for ExerciseHost<'_> {
    fn options(&self) -> board::Options {
        let options = self.cx.options();
        board::Options { shows_previews: options.shows_previews && self.allows_previews, ..options }
    }

    fn emit(&mut self, effect: board::Effect) {
        Host::emit(self.cx, effect);
    }
}
