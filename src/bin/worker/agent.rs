//! What the worker does with each request, and with its spare time.

use awale::engine::{Level, Thinker, bench, thinker};
use awale::protocol::{Question, QuestionId, Reply, Request};

/// The clock cannot end a search before this many slices, so that a move is still a fair one when
/// the device has slept through its time.
const FEWEST_SLICES: u32 = 12;

#[derive(Default)]
pub struct Agent {
    /// Only that of the game being played, since each has tables of its own.
    thinker: Option<Box<dyn Thinker>>,
    task: Option<Task>,
}

enum Task {
    Think {
        id: QuestionId,
        level: Level,
        deadline: f64,
        slices: u32,
    },
    /// Level 6 builds its endgame table while the person thinks.
    Prepare,
}

impl Agent {
    /// Whatever it is, it ends the task under way. `None` could not be read.
    pub fn hear(&mut self, request: Option<Request>, now: f64) -> Option<Reply> {
        self.task = None;
        match request {
            Some(Request::Stop) => None,
            Some(Request::Think(question)) => {
                self.task = self.take_up(&question, now);
                self.task.is_none().then_some(Reply::Refused)
            }
            Some(Request::Bench) => {
                self.thinker = None;
                Some(Reply::Bench { nodes: bench::run() })
            }
            None => Some(Reply::Refused),
        }
    }

    pub fn is_busy(&self) -> bool {
        self.task.is_some()
    }

    pub fn work_a_slice(&mut self, now: fn() -> f64) -> Option<Reply> {
        let (task, thinker) = self.task.take().zip(self.thinker.as_mut())?;
        let Task::Think { id, level, deadline, slices } = task else {
            self.task = thinker.prepare_a_slice().then_some(Task::Prepare);
            return None;
        };
        if thinker.think_a_slice() && (slices < FEWEST_SLICES || now() < deadline) {
            self.task = Some(Task::Think { id, level, deadline, slices: slices + 1 });
            return None;
        }
        self.task = (level == Level::Six).then_some(Task::Prepare);
        Some(thinker.progress().map_or(Reply::Refused, |it| Reply::Move { id, pit: it.best }))
    }

    fn take_up(&mut self, question: &Question, now: f64) -> Option<Task> {
        let (game, level) = question.read()?;
        let (rules, seed) = (game.position().rules(), question.seed.into());
        // The old one goes first, and leaves its memory to the new.
        self.thinker.take_if(|thinker| thinker.rules() != rules);
        let thinker = self.thinker.get_or_insert_with(|| thinker(rules));
        thinker.consider(game.position(), level.sight(&game, seed), seed);
        let deadline = now + level.thinking_millis().map_or(f64::INFINITY, f64::from);
        Some(Task::Think { id: question.id, level, deadline, slices: 0 })
    }
}
