//! What the computer player does with each request, and with its spare time.

use std::cmp::Ordering;

use awale::coach::judge;
use awale::engine::{Engine, Level, Progress, SearchConfig, bench, engine};
use awale::protocol::{Answer, Question, QuestionId, Reply, Request, Topic};
use awale::rules::{Game, Pit};

/// The clock cannot end a search before this many slices, so that a move is still a fair one when
/// the device has slept through its time.
const FEWEST_SLICES: u32 = 12;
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
    /// The game is as it stood before the move that was played.
    Review {
        id: QuestionId,
        game: Game,
        played: Pit,
    },
    /// The endgame table is built while the person thinks.
    BuildEndgames,
}

struct RunningSearch {
    id: QuestionId,
    goal: Goal,
    deadline: f64,
    slices: u32,
    /// The next interim report of an analysis is due at this time.
    report_at: f64,
}

/// What a search that goes by the clock is for.
#[derive(Clone, Copy, PartialEq)]
enum Goal {
    Move(Level),
    Hint,
    Analysis,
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
        let mut search = match job {
            Job::Answer(search) => search,
            Job::Review { id, ref game, played } => {
                let Some(analysis) = engine.review_slice() else {
                    self.job = Some(job);
                    return None;
                };
                let answer = judge(game, played, &analysis).map(Answer::Review);
                return Some(answer.map_or(Reply::Refused, |answer| Reply::Answer { id, answer }));
            }
            Job::BuildEndgames => {
                self.job = engine.build_endgames_slice().then_some(Job::BuildEndgames);
                return None;
            }
        };
        let has_more = match search.goal {
            Goal::Move(_) | Goal::Hint => engine.search_slice(),
            Goal::Analysis => {
                // Analyses follow one another with no idle time, so the endgame table is built
                // during them.
                engine.build_endgames_slice();
                engine.analyse_slice()
            }
        };
        if has_more && (search.slices < FEWEST_SLICES || now() < search.deadline) {
            search.slices += 1;
            let report = search.report(engine, now());
            self.job = Some(Job::Answer(search));
            return report;
        }
        let uses_table = !matches!(search.goal, Goal::Move(level) if level != Level::Six);
        self.job = uses_table.then_some(Job::BuildEndgames);
        let id = search.id;
        Some(search.answer(engine).map_or(Reply::Refused, |answer| Reply::Answer { id, answer }))
    }

    fn start_job(&mut self, question: &Question, now: f64) -> Option<Job> {
        let (mut game, &Question { id, topic, seed, .. }) = (question.game()?, question);
        let (rules, seed) = (game.position().rule_set(), seed.into());
        // The old engine is dropped first, so that the new one can reuse its memory.
        self.engine.take_if(|engine| engine.rule_set() != rules);
        let engine = self.engine.get_or_insert_with(|| engine(rules));
        let (goal, millis) = match topic {
            Topic::Move(level) => {
                engine.start_search(&game, level.search_config(&game, seed), seed);
                (Goal::Move(level), level.thinking_millis())
            }
            Topic::Hint => {
                engine.start_search(
                    &game,
                    SearchConfig { noise: 0, ..SearchConfig::FULL_STRENGTH },
                    seed,
                );
                (Goal::Hint, Level::Six.thinking_millis())
            }
            Topic::Analysis { millis } => {
                engine.start_analysis(&game);
                (Goal::Analysis, Some(millis))
            }
            Topic::Review => {
                let played = game.undo()?;
                engine.start_review(&game);
                return Some(Job::Review { id, game, played });
            }
        };
        let deadline = now + millis.map_or(f64::INFINITY, f64::from);
        let report_at = now + FIRST_REPORT_MILLIS;
        Some(Job::Answer(RunningSearch { id, goal, deadline, slices: 0, report_at }))
    }
}

impl RunningSearch {
    fn report(&mut self, engine: &dyn Engine, now: f64) -> Option<Reply> {
        if self.goal != Goal::Analysis || now < self.report_at {
            return None;
        }
        self.report_at = now + REPORT_MILLIS;
        let answer = Answer::Analysis { analysis: engine.analysis()?, is_final: false };
        Some(Reply::Answer { id: self.id, answer })
    }

    fn answer(&self, engine: &dyn Engine) -> Option<Answer> {
        Some(match self.goal {
            Goal::Move(_) => Answer::Move(engine.progress()?.best),
            Goal::Hint => {
                let Progress { best, value, .. } = engine.progress()?;
                let is_proven_win = value.certainty() == Some(Ordering::Greater);
                Answer::Hint { pit: best, is_proven_win }
            }
            Goal::Analysis => Answer::Analysis { analysis: engine.analysis()?, is_final: true },
        })
    }
}
