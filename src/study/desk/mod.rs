mod composing;
mod importing;
mod keeping;
mod reviewing;
mod stepping;
mod teaching;
mod weighing;

use std::rc::Rc;

pub use reviewing::{Attempt, Verdict};
use teaching::Classroom;
pub use weighing::Thinking;

use super::{Action, AnalysedGame, Draft, Effect, GameList, Message, Review, Screen};
use crate::engine::Analysis;
use crate::play::{self, App, Archive, Errand, KeptGame, Language, Profile, Switch, Timestamp};
use crate::protocol::QuestionId;
use crate::record::{NodeId, Record};
use crate::rules::{Rules, Side};
use crate::school::Task;

/// The page draws snapshots of it, so whatever is large is shared.
#[derive(Clone, Debug)]
pub struct Study {
    /// `None` while the game has the screen.
    screen: Option<Screen>,
    /// What it was opened for, until it moves to another screen.
    errand: Option<Errand>,
    profile: Rc<Profile>,
    now: Timestamp,

    subject: Rc<AnalysedGame>,
    /// Moves have been tried in it since it was opened or kept.
    is_changed: bool,
    /// It had moves when it was opened, so any others are variations.
    is_closed: bool,
    cursor: NodeId,
    /// Shows the position at `cursor`, or the exercise, and takes the presses.
    board: Rc<App>,
    near: Side,

    shows_values: bool,
    analysis: Option<Analysis>,
    thinking: Thinking,
    last_question: QuestionId,
    review: Option<Rc<Review>>,
    attempt: Option<Attempt>,

    shelf: GameList,
    draft: Draft,
    /// Its flaws are on show, and follow each change.
    is_draft_refused: bool,
    assumed_rules: Option<Rules>,
    classroom: Classroom,
    /// What came of the last thing asked for, until the next.
    messages: Vec<Message>,
    effects: Vec<Effect>,
}

impl Study {
    pub fn new(browser_language: Language) -> Study {
        let profile = Profile::default();
        let subject = AnalysedGame::played(profile.round());
        Study {
            screen: None,
            errand: None,
            board: App::new(profile.clone(), browser_language, 0).into(),
            profile: profile.into(),
            now: Timestamp::default(),
            draft: Draft::of(subject.record.start()),
            subject: subject.into(),
            is_changed: false,
            is_closed: false,
            cursor: Record::START,
            near: Side::South,
            shows_values: true,
            analysis: None,
            thinking: Thinking::Idle,
            last_question: QuestionId::default(),
            review: None,
            attempt: None,
            shelf: GameList::default(),
            is_draft_refused: false,
            assumed_rules: None,
            classroom: Classroom::default(),
            messages: Vec::new(),
            effects: Vec::new(),
        }
    }

    pub fn screen(&self) -> Option<Screen> {
        self.screen
    }

    /// The screen, and the lesson or puzzle on it. The focus starts afresh when it changes.
    pub fn place(&self) -> (Option<Screen>, Option<Task>) {
        (self.screen, self.is_teaching().then(|| self.exercise().task()))
    }

    pub fn errand(&self) -> Option<Errand> {
        self.errand
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    pub fn subject(&self) -> &AnalysedGame {
        &self.subject
    }

    pub fn is_changed(&self) -> bool {
        self.is_changed
    }

    pub fn board(&self) -> &Rc<App> {
        &self.board
    }

    pub fn shelf(&self) -> &GameList {
        &self.shelf
    }

    pub fn assumed_rules(&self) -> Option<Rules> {
        self.assumed_rules
    }

    pub fn messages(&self) -> &[Message] {
        &self.messages
    }

    /// For the dates of the games that the next actions begin or keep.
    pub fn set_clock(&mut self, now: Timestamp) {
        self.now = now;
    }

    pub fn update(&mut self, action: Action, archive: &dyn Archive) -> Vec<Effect> {
        match action {
            Action::Open(errand) => self.open(errand, archive),
            // One exercise is in hand at a time, so the browser's history may ask for one that is gone.
            Action::Show(Screen::Lesson) if self.classroom.screen() != Screen::Lesson => {
                self.begin(self.next_lesson(), archive)
            }
            Action::Show(Screen::Puzzle) if self.classroom.screen() != Screen::Puzzle => {
                self.begin(self.daily_puzzle(), archive)
            }
            Action::Show(screen) => self.show(screen, archive),
            Action::Close => {
                self.screen = None;
                self.exhibit();
            }
            Action::SetProfile(profile) => {
                self.profile = profile.into();
                self.dress_board();
            }
            Action::Relist => self.refresh_shelf(archive),

            Action::Board(action) if self.is_teaching() => self.pass_to_exercise(action, archive),
            Action::Board(action) => self.pass_to_board(action),
            Action::Step(step) => self.step(step),
            Action::Try(pit) => self.sow(pit),
            Action::Flip => {
                self.near = self.near.other();
                self.exhibit();
            }
            Action::ShowValues(on) => self.shows_values = on,
            Action::ThinkAgain => self.thinking = Thinking::Idle,
            Action::Hear(reply) => self.hear(reply),
            Action::PlayOn => self.play_on(),
            Action::ShareGame => self.share_game(),
            Action::SharePosition => self.share_position(),
            Action::Unshared { link, is_copied } => self.tell([Message::Link { link, is_copied }]),
            Action::Export => self.download(self.subject.to_ogn()),
            Action::Keep => self.keep(archive),

            Action::StartReview => self.start_review(),
            Action::CancelReview => self.cancel_review(),
            Action::SeeMistake(ply) => self.see_mistake(ply),
            Action::Retry(ply) => self.retry(ply),
            Action::ShowSolution => self.show_solution(),

            Action::FilterRules(rules) => self.filter(|shelf| shelf.rules = rules),
            Action::Search(search) => self.filter(|shelf| shelf.search = search),
            Action::ListMore => self.shelf.pages += 1,
            Action::Unfold(key) => self.unfold(key),
            Action::Analyse(key) => self.analyse_kept(&key, archive),
            Action::Resume(key) => self.resume(&key),
            Action::Rename(key, side, name) => self.rename(&key, side, &name, archive),
            Action::ExportKept(key) => self.export_kept(&key),
            Action::ExportListed => self.export_listed(),
            Action::AskToDelete(asks) => self.shelf.asks_to_delete = asks,
            Action::Delete(key) => self.delete(key, archive),

            Action::DraftRules(rules) => self.draft.set_rules(rules),
            Action::DraftField(field, text) => self.draft.set_field(field, text),
            Action::DraftText(text) => self.draft.set_text(text),
            Action::DraftOpening => self.draft_opening(),
            Action::DraftEmpty => self.draft.clear(),
            Action::UseDraft(opponent) => self.use_draft(opponent, archive),

            Action::AssumeRules(rules) => self.assumed_rules = rules,
            Action::AwaitImport => self.tell([Message::Importing]),
            // A file can take long enough to come for the person to have gone back to the game.
            Action::ImportText(_) | Action::ImportFile(_) if self.screen.is_none() => {}
            Action::ImportText(text) => self.import_text(&text, archive),
            Action::ImportFile(bytes) => self.import_file(bytes.as_deref(), archive),

            Action::ChooseCourse(rules) => self.classroom.course = rules,
            Action::Begin(task) => self.begin(task, archive),
            Action::Reveal => self.reveal(),
            Action::Wake => self.end_pause(),
            Action::AnalyseTask => self.analyse_task(archive),
            Action::PlayFirstGame => self.play_first_game(),
        }
        self.run_exercise();
        self.let_computer_think();
        std::mem::take(&mut self.effects)
    }

    fn open(&mut self, errand: Errand, archive: &dyn Archive) {
        let round = self.profile.round().clone();
        let annotated = archive.annotated(&round.key());
        let annotated =
            annotated.and_then(|it| AnalysedGame::of(&KeptGame { round: round.clone(), ..it }));
        self.return_to(annotated.unwrap_or_else(|| AnalysedGame::played(&round)));
        self.go_to(self.subject.record.end());
        self.draft_from_board();
        self.shelf = GameList::default();
        self.classroom.course = round.rules();
        let screen = match errand {
            Errand::Analyse | Errand::Review | Errand::Share => Screen::Analysis,
            Errand::ListGames => Screen::Games,
            Errand::SetUp => Screen::SetUp,
            Errand::Import => Screen::Import,
            Errand::ListLessons => Screen::Lessons,
            Errand::ListPuzzles => Screen::Puzzles,
            Errand::Learn if self.profile.has_solved(self.next_lesson().id()) => Screen::Lessons,
            Errand::Learn => return self.begin(self.next_lesson(), archive),
            Errand::DailyPuzzle => return self.begin(self.daily_puzzle(), archive),
        };
        self.show(screen, archive);
        self.errand = Some(errand);
        if errand == Errand::Review {
            self.start_review();
        }
    }

    fn show(&mut self, screen: Screen, archive: &dyn Archive) {
        (self.screen, self.errand) = (Some(screen), None);
        self.messages.clear();
        self.exhibit();
        self.refresh_shelf(archive);
    }

    /// If it is the game under study, the moves that were tried in it are still there.
    fn return_to(&mut self, subject: AnalysedGame) {
        if !self.is_changed || subject.origin != self.subject.origin {
            self.take_up(subject);
        }
    }

    /// Puts a game on the board, at its start.
    fn take_up(&mut self, subject: AnalysedGame) {
        self.is_closed = subject.record.end() != Record::START;
        self.near = subject.seating().near_side();
        (self.subject, self.is_changed, self.review) = (subject.into(), false, None);
        self.forget_question();
        self.go_to(Record::START);
    }

    /// A preview would do a puzzle's counting.
    fn dress_board(&mut self) {
        let hides_previews = self.is_puzzling();
        let board = Rc::make_mut(&mut self.board);
        board.dress_as(&self.profile);
        if hides_previews {
            board.update(play::Action::Turn(Switch::Previews, false));
        }
    }

    /// Shown and spoken.
    fn tell(&mut self, messages: impl IntoIterator<Item = Message>) {
        self.messages = messages.into_iter().collect();
        self.effects.extend(self.messages.iter().cloned().map(Effect::Announce));
    }

    /// Spoken, where the eye gets it some other way.
    fn say(&mut self, message: Message) {
        self.effects.push(Effect::Announce(message));
    }
}
