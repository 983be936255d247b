//! The analysis: stepping through a game, trying other moves, and reviewing its mistakes.

mod cursor;
mod evaluation;
mod review;
mod stored;

pub use cursor::{Cursor, Step};
pub use evaluation::EngineStatus;
pub use review::{Attempt, Mistake, Phase, Review, Verdict};

use std::rc::Rc;

use super::board::{self, Board, Moved};
use super::context::Context;
use super::game::{AnalysedGame, Announcement, Round, Seating, link};
use super::handoff::Handoff;
use super::{Effect, GameSource, Message};
use crate::engine::Analysis;
use crate::protocol::{Answer, QuestionId};
use crate::record::{NodeId, Record};
use crate::rules::{Game, Pit, Setup, Side};
use evaluation::Evaluator;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AnalysisScreen {
    source: GameSource,
    cursor: Cursor,
    board: Board,
    evaluator: Evaluator,
    /// The person is trying to do better than one of the review's mistakes.
    attempt: Option<Attempt>,
    /// The game was last compared with the stored one at this version of the data.
    data_version: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// The screen has just been opened for this purpose.
    Begin(Purpose),
    Board(board::Action),
    Step(Step),
    Try(Pit),
    DeleteVariation,
    Flip,

    ShowValues(bool),
    ReadBestMove,
    RetryEngine,

    StartReview,
    CancelReview,
    /// Mistakes are known by their ply, counted from 0.
    SeeMistake(usize),
    RetryMistake(usize),
    ShowSolution,

    PlayFromHere,
    ShareGame,
    SharePosition,
    /// The person takes the position on show to the editor.
    SetUp,
    Export,
    Keep,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// The person looks at the game's last position.
    Explore,
    Review,
    /// The person goes through a kept game from its start.
    Replay,
}

impl AnalysisScreen {
    /// Shows a game at its start.
    pub(super) fn new(game: AnalysedGame, source: GameSource) -> AnalysisScreen {
        let near = game.players().near_side();
        let cursor = Cursor::new(game);
        let (board, evaluator) = (board_at(&cursor, near), Evaluator::default());
        AnalysisScreen { source, cursor, board, evaluator, attempt: None, data_version: 0 }
    }

    pub(super) fn of_moves(game: Game, is_at_end: bool, cx: &Context) -> AnalysisScreen {
        let person = stored::person_in(&game, cx);
        let analysed = AnalysedGame { person, ..AnalysedGame::from_moves(&game) };
        let screen = AnalysisScreen::new(analysed, GameSource::Moves(game));
        if is_at_end { screen.at_end() } else { screen }
    }

    /// Opens a route's game. If one of the `earlier` analyses was of that game as it still is, it is found
    /// as it was left. Returns `None` if the game is gone or unreadable.
    pub(super) fn open(
        source: GameSource,
        earlier: &[Rc<AnalysisScreen>],
        cx: &Context,
    ) -> Option<AnalysisScreen> {
        let (round, source) = stored::resolve(source, cx)?;
        let mut same = earlier.iter().filter(|it| it.source == source);
        if let Some(resumed) = same.rfind(|it| round.as_ref().is_none_or(|round| it.shows(round))) {
            let mut resumed = AnalysisScreen::clone(resumed);
            round.inspect(|round| resumed.cursor.set_origin(round));
            return Some(resumed);
        }
        let mut screen = match (round, source) {
            (None, GameSource::Moves(game)) => AnalysisScreen::of_moves(game, true, cx),
            (round, source) => {
                let round = round?;
                let screen = AnalysisScreen::new(AnalysedGame::from_round(&round)?, source);
                if round.id() == cx.profile().round().id() { screen.at_end() } else { screen }
            }
        };
        earlier.last().inspect(|earlier| screen.keep_preferences_of(earlier));
        Some(screen)
    }

    pub(super) fn is_forbidden(source: &GameSource, cx: &Context) -> bool {
        let round = stored::resolve(source.clone(), cx).and_then(|it| it.0);
        round.is_some_and(|round| cx.profile().forbids_analysis(&round))
    }

    /// A huge record that is kept is read again when it is next opened, or there could be two in memory.
    pub(super) fn is_worth_holding(&self) -> bool {
        const HUGE_POSITIONS: usize = 500_000;
        self.cursor.has_unkept_moves() || self.cursor.record().size() < HUGE_POSITIONS
    }

    pub fn source(&self) -> &GameSource {
        &self.source
    }

    pub fn cursor(&self) -> &Cursor {
        &self.cursor
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn shows_values(&self) -> bool {
        self.evaluator.shows_values()
    }

    pub fn engine_status(&self) -> EngineStatus {
        self.evaluator.status()
    }

    /// Returns the value of each move, unless that is hidden or would give away the move being looked for.
    pub fn values(&self) -> Option<&Analysis> {
        self.evaluator.values().filter(|_| !self.is_seeking_better_move())
    }

    /// Returns the pit that the board marks.
    pub fn best_move(&self) -> Option<Pit> {
        Some(self.values().filter(|_| !self.board.is_animating())?.best()?.pit)
    }

    pub fn review(&self) -> Option<&Rc<Review>> {
        self.evaluator.review()
    }

    pub fn attempt(&self) -> Option<Attempt> {
        self.attempt
    }

    /// Returns whether the person is looking for a better move, and has yet to find it.
    pub fn is_seeking_better_move(&self) -> bool {
        self.attempt.is_some_and(Attempt::is_open)
    }

    pub(super) fn keep_preferences_of(&mut self, earlier: &AnalysisScreen) {
        self.evaluator.show_values(earlier.shows_values());
    }

    /// Says where the analysis is. Orca does not read the heading if the button that led here has gone.
    pub(super) fn introduce(&self, cx: &mut Context) {
        cx.say(self.cursor.whereabouts());
        self.cursor.game().notes.iter().for_each(|note| cx.say(Message::Note(note.clone())));
    }

    pub(super) fn leave(&mut self, cx: &mut Context) {
        self.evaluator.stop(cx);
        self.reset_board();
    }

    /// This follows each action, for as long as the screen is on show.
    pub(super) fn keep_up(&mut self, cx: &mut Context) {
        if std::mem::replace(&mut self.data_version, cx.data().version()) != self.data_version {
            self.follow_stored_game(cx);
        }
        stored::note_help(self.cursor.game(), self.cursor.position(), cx);
        self.evaluator.keep_busy(&self.cursor, self.is_seeking_better_move(), cx);
    }

    pub(super) fn hear_engine(&mut self, answer: Option<(QuestionId, Answer)>, cx: &mut Context) {
        self.evaluator.hear(answer, self.cursor.node(), cx);
    }

    pub(super) fn update(&mut self, action: Action, cx: &mut Context) -> Option<Handoff> {
        match action {
            Action::Begin(purpose) => self.begin(purpose, cx),
            Action::Board(action) => {
                let Moved(pit) = self.board.update(action, cx)?;
                self.follow_board(pit, cx);
            }
            Action::Step(step) => self.step(step, cx),
            Action::Try(pit) => self.try_move(pit, cx),
            Action::DeleteVariation => {
                let node = self.cursor.remove_variation()?;
                self.cursor.save(cx);
                self.go_to(node, cx);
                cx.say(Message::VariationDeleted);
                cx.say(self.cursor.whereabouts());
            }
            Action::Flip => {
                self.board = board_at(&self.cursor, self.board.seating().near_side().other())
            }

            Action::ShowValues(is_on) => self.evaluator.show_values(is_on),
            Action::ReadBestMove => {
                let best = self.values().and_then(Analysis::best).cloned();
                cx.say(match best {
                    Some(best) => Message::Best(self.board.seating(), best),
                    None if self.engine_status().has_failed() => Message::ComputerFailed,
                    None => Message::NoValueYet,
                });
            }
            Action::RetryEngine => self.evaluator.stop(cx),

            Action::StartReview => self.start_review(cx),
            Action::CancelReview => self.evaluator.cancel_review(cx),
            Action::SeeMistake(ply) => {
                let mistake = self.go_to_mistake(ply, cx)?;
                cx.say(Message::Mistake(mistake));
                cx.say(Message::Better(mistake.better));
            }
            Action::RetryMistake(ply) => {
                let mistake = self.go_to_mistake(ply, cx)?;
                self.attempt = Some(Attempt { mistake, verdict: None });
                cx.say(Message::FindBetter(mistake));
            }
            Action::ShowSolution => {
                let mistake = self.go_to_mistake(self.attempt?.mistake.ply, cx)?;
                self.try_move(mistake.better, cx);
                self.give_verdict(mistake, Verdict::Shown(mistake.better), cx);
            }

            Action::PlayFromHere => return self.play_from_here(cx),
            Action::ShareGame => share(&self.cursor.game_to_end_of_line(), cx),
            Action::SharePosition => share(&Game::new(self.position_on_show()), cx),
            Action::SetUp => {
                let person = self.board.seating().person();
                return Some(Handoff::EditAnalysed(self.position_on_show(), person));
            }
            Action::Export => cx.download_record(self.cursor.game().to_ogn()),
            Action::Keep => self.keep(cx),
        }
        None
    }

    /// Another tab may have played on in the game, annotated it or deleted it.
    fn follow_stored_game(&mut self, cx: &mut Context) {
        let Some(id) = self.cursor.game().id() else { return };
        match cx.data().find(id) {
            Some(round) if self.shows(&round) => {}
            Some(_) => {
                self.leave(cx);
                let earlier = [Rc::new(self.clone())];
                let Some(fresh) = AnalysisScreen::open(self.source.clone(), &earlier, cx) else {
                    return;
                };
                *self = fresh;
                cx.announce(self.board.rules(), vec![Announcement::ChangedElsewhere]);
            }
            None if cx.data().archive().is_loaded() => {
                self.cursor.forget_origin();
                cx.show_messages([Message::Deleted(1)]);
            }
            None => cx.load_archive(),
        }
    }

    fn shows(&self, round: &Round) -> bool {
        let game = self.cursor.game();
        let facts = |it: &Round| (it.seating(), it.record.clone());
        game.origin.as_ref().map(facts) == Some(facts(round)) && round.has_line(&game.main_line())
    }

    fn position_on_show(&self) -> Setup {
        let game = self.board.game();
        game.start().moved_to(game.position())
    }

    fn at_end(mut self) -> AnalysisScreen {
        self.cursor.move_to(self.cursor.record().end());
        self.reset_board();
        self
    }

    fn begin(&mut self, purpose: Purpose, cx: &mut Context) {
        match purpose {
            Purpose::Explore => self.go_to(self.cursor.record().end(), cx),
            Purpose::Review => {
                self.go_to(self.cursor.record().end(), cx);
                self.start_review(cx);
            }
            Purpose::Replay => {
                self.go_to(Record::START, cx);
                self.introduce(cx);
            }
        }
    }

    fn step(&mut self, step: Step, cx: &mut Context) {
        let Some(node) = self.cursor.destination(step) else { return cx.say(Message::NoFurther) };
        match self.cursor.record().origin(node) {
            Some((_, pit)) if step == Step::Forward => {
                self.attempt = None;
                self.board.play(pit, cx);
                self.arrive_at(node, cx);
            }
            _ => {
                self.go_to(node, cx);
                cx.say(self.cursor.whereabouts());
                cx.announce(self.board.rules(), self.board.commentary().describe_situation());
            }
        }
        self.cursor.annotations().for_each(|message| cx.say(message));
    }

    fn try_move(&mut self, pit: Pit, cx: &mut Context) {
        if self.cursor.position().check(pit).is_ok() {
            self.board.play(pit, cx);
            self.follow_board(pit, cx);
        }
    }

    /// Adds the move that the board has just played to the game, and judges it if it is an attempt.
    fn follow_board(&mut self, pit: Pit, cx: &mut Context) {
        let Some(node) = self.cursor.add_move(pit) else {
            self.reset_board();
            return cx.say(Message::NoFurther);
        };
        self.cursor.save(cx);
        self.arrive_at(node, cx);
        // Any move after an attempt's first is free analysis.
        if let Some((Attempt { mistake, verdict: None }, review)) =
            self.attempt.take().zip(self.review())
        {
            self.give_verdict(mistake, review.judge(mistake.ply, pit), cx);
        }
        self.cursor.annotations().for_each(|message| cx.say(message));
    }

    /// Shows a position without animating or announcing it.
    fn go_to(&mut self, node: NodeId, cx: &mut Context) {
        self.attempt = None;
        self.arrive_at(node, cx);
        self.reset_board();
    }

    fn arrive_at(&mut self, node: NodeId, cx: &mut Context) {
        self.cursor.move_to(node);
        self.evaluator.move_to(node, cx);
    }

    fn reset_board(&mut self) {
        self.board = board_at(&self.cursor, self.board.seating().near_side());
    }

    fn start_review(&mut self, cx: &mut Context) {
        self.attempt = None;
        self.evaluator.start_review(self.cursor.game(), cx);
    }

    fn go_to_mistake(&mut self, ply: usize, cx: &mut Context) -> Option<Mistake> {
        let review = self.review()?;
        let (mistake, node) = (review.mistake(ply)?, review.node(ply));
        self.go_to(node, cx);
        Some(mistake)
    }

    fn give_verdict(&mut self, mistake: Mistake, verdict: Verdict, cx: &mut Context) {
        self.attempt = Some(Attempt { mistake, verdict: Some(verdict) });
        cx.say_first(Message::Verdict(verdict));
    }

    fn play_from_here(&self, cx: &mut Context) -> Option<Handoff> {
        if self.cursor.position().ending().is_some() {
            cx.show_messages([Message::NothingToPlay]);
            return None;
        }
        let seat = self.board.seating().person().unwrap_or_else(|| self.cursor.trying_side());
        let round = Round::new(
            self.board.game().clone(),
            Seating::new(cx.profile().usual_computer(), seat),
        );
        // The person has seen the engine's values.
        Some(Handoff::StartGame(Round { id: cx.new_id(), helped: true, ..round }))
    }

    /// A game that is kept already has every move that was tried in it.
    fn keep(&mut self, cx: &mut Context) {
        if !self.cursor.game().id().is_some_and(|id| cx.data().holds(id)) {
            let round = self.cursor.game().to_round(cx.new_id(), cx.profile().usual_computer());
            self.source = GameSource::Kept(round.id());
            self.cursor.set_origin(&round);
            cx.edit_data().put(round);
        }
        cx.show_messages([Message::Kept]);
    }
}

fn board_at(cursor: &Cursor, near: Side) -> Board {
    Board::new(cursor.record().game_to(cursor.node()), cursor.game().players().analysed_from(near))
}

fn share(game: &Game, cx: &mut Context) {
    cx.clear_messages();
    cx.emit(Effect::Share(link::write(game)));
}
