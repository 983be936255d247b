//! What the computer player does with each request, and with its spare time.

use std::cmp::Ordering;

use awale::engine::{Engine, Level, Progress, SearchConfig, bench, engine};
use awale::protocol::{Answer, Question, QuestionId, Reply, Request, Topic};

/// The clock cannot end a search before this many slices, so that a move is still a fair one when
/// the device has slept through its time.
const FEWEST_SLICES: u32 = 12;
/// An analysis has a lower minimum, because its slices also build the endgame table, and a review
/// must stay short on a slow device.
const FEWEST_SLICES_OF_ANALYSIS: u32 = 3;
const FIRST_REPORT_MILLIS: f64 = 150.0;
/// An analysis is reported at this interval, since figures that changed faster could not be read.
const REPORT_MILLIS: f64 = 600.0;

#[derive(Default)]
pub struct Agent {
    /// Only the engine for the current rules is kept, since each engine has tables of its own.
    engine: Option<Box<dyn Engine>>,
    job: Option<Job>,
}

enum Job {
    Answer(RunningSearch),
    /// The endgame table is built while the person thinks.
    BuildEndgames,
}

struct RunningSearch {
    id: QuestionId,
    topic: Topic,
    deadline: f64,
    slices: u32,
    /// The next interim report of an analysis is due at this time.
    report_at: f64,
}

impl Agent {
    /// Handles a request, which always ends the task under way. `None` stands for a message that
    /// could not be decoded.
    pub fn handle(&mut self, request: Option<Request>, now: f64) -> Option<Reply> {
        self.job = None;
        match request {
            Some(Request::Stop) => None,
            Some(Request::Think(question)) => {
                self.job = self.start_job(&question, now);
                self.job.is_none().then_some(Reply::Refused)
            }
            Some(Request::Bench) => {
                self.engine = None;
                Some(Reply::Bench { nodes: bench::run() })
            }
            Some(Request::Import(_)) | None => Some(Reply::Refused),
        }
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    pub fn work_a_slice(&mut self, now: fn() -> f64) -> Option<Reply> {
        let (job, engine) = self.job.take().zip(self.engine.as_deref_mut())?;
        let Job::Answer(mut search) = job else {
            self.job = engine.build_endgames_slice().then_some(Job::BuildEndgames);
            return None;
        };
        let (has_more, fewest) = match search.topic {
            Topic::Move(_) | Topic::Hint => (engine.search_slice(), FEWEST_SLICES),
            Topic::Analysis { .. } => {
                // Analyses follow one another with no idle time, so the endgame table is built
                // during them.
                engine.build_endgames_slice();
                (engine.analyse_slice(), FEWEST_SLICES_OF_ANALYSIS)
            }
        };
        if has_more && (search.slices < fewest || now() < search.deadline) {
            search.slices += 1;
            let report = search.report(engine, now());
            self.job = Some(Job::Answer(search));
            return report;
        }
        let uses_table = !matches!(search.topic, Topic::Move(level) if level != Level::Six);
        self.job = uses_table.then_some(Job::BuildEndgames);
        let id = search.id;
        Some(search.answer(engine).map_or(Reply::Refused, |answer| Reply::Answer { id, answer }))
    }

    fn start_job(&mut self, question: &Question, now: f64) -> Option<Job> {
        let (game, &Question { id, topic, seed, .. }) = (question.game()?, question);
        let (rules, seed) = (game.position().rule_set(), seed.into());
        // The old engine is dropped first, so that the new one can reuse its memory.
        self.engine.take_if(|engine| engine.rule_set() != rules);
        let engine = self.engine.get_or_insert_with(|| engine(rules));
        let millis = match topic {
            Topic::Move(level) => {
                engine.start_search(&game, level.search_config(&game, seed), seed);
                level.thinking_millis()
            }
            Topic::Hint => {
                engine.start_search(
                    &game,
                    SearchConfig { noise: 0, ..SearchConfig::FULL_STRENGTH },
                    seed,
                );
                Level::Six.thinking_millis()
            }
            Topic::Analysis { millis } => {
                engine.start_analysis(&game);
                Some(millis)
            }
        };
        let deadline = now + millis.map_or(f64::INFINITY, f64::from);
        let report_at = now + FIRST_REPORT_MILLIS;
        Some(Job::Answer(RunningSearch { id, topic, deadline, slices: 0, report_at }))
    }
}

impl RunningSearch {
    fn report(&mut self, engine: &dyn Engine, now: f64) -> Option<Reply> {
        if !matches!(self.topic, Topic::Analysis { .. }) || now < self.report_at {
            return None;
        }
        self.report_at = now + REPORT_MILLIS;
        let answer = Answer::Analysis { analysis: engine.analysis()?, is_final: false };
        Some(Reply::Answer { id: self.id, answer })
    }

    fn answer(&self, engine: &dyn Engine) -> Option<Answer> {
        Some(match self.topic {
            Topic::Move(_) => Answer::Move(engine.progress()?.best),
            Topic::Hint => {
                let Progress { best, value, .. } = engine.progress()?;
                let is_proven_win = value.certainty() == Some(Ordering::Greater);
                Answer::Hint { pit: best, is_proven_win }
            }
            Topic::Analysis { .. } => {
                Answer::Analysis { analysis: engine.analysis()?, is_final: true }
            }
        })
    }
}
