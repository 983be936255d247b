//! The game in progress, against the computer or a friend. The game itself is in the profile.

mod computer;
mod status;
mod switcher;

pub use status::Status;

use super::board::{self, Board, Moved};
use super::context::Context;
use super::game::link::{self, Link};
use super::game::{Announcement, GameChoice, GameId, Opponent, Refusal, Round};
use super::store::Profile;
use super::{Effect, Notice};
use crate::protocol::{Answer, QuestionId};
use crate::rules::Pit;
use computer::Computer;
use status::News;
use switcher::Switcher;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayScreen {
    board: Board,
    computer: Computer,
    switcher: Switcher,
    news: News,
    /// The last ply of a game has been played, and has yet to be shown in full.
    is_ending: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Board(board::Action),
    /// Undo takes back a turn or, before the first, the leaving of a game.
    Undo,
    Redo,
    Hint,
    Share,
    NewGame(GameChoice),
    /// The last choice of game is made again.
    Rematch,
    /// The game on the board goes on against this opponent.
    ChangeOpponent(Opponent),
    /// Another screen has made this new game.
    Start(Round),
    /// This kept game comes back.
    Resume(Round),
}

impl Action {
    pub(super) fn is_aimed_at_game(&self) -> bool {
        match self {
            Action::Board(action) => action.is_press(),
            action => {
                matches!(
                    action,
                    Action::Undo | Action::Redo | Action::Hint | Action::ChangeOpponent(_)
                )
            }
        }
    }
}

impl PlayScreen {
    pub(super) fn new(round: &Round, seed: u32) -> PlayScreen {
        PlayScreen {
            board: board_of(round),
            computer: Computer::new(seed),
            switcher: Switcher::default(),
            news: News::new(Vec::new(), round.game()),
            is_ending: false,
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn status(&self) -> Status {
        Status::new(&self.board, &self.news, self.computer.hint_announcement())
    }

    /// Returns the pit that a hint has marked, until the position changes.
    pub fn hinted(&self) -> Option<Pit> {
        self.computer.hinted()
    }

    /// Returns whether there is no ply to undo, but undo would bring back the game just left.
    pub fn can_restore_left_game(&self, profile: &Profile) -> bool {
        self.switcher.can_restore_left_game(profile)
    }

    pub(super) fn is_between_games(&self, profile: &Profile) -> bool {
        profile.round().is_untouched() || self.board.outcome().is_some()
    }

    pub(super) fn update(&mut self, action: Action, cx: &mut Context) {
        let switched = match action {
            Action::Board(action) => return self.update_board(action, cx),
            Action::Undo if self.can_restore_left_game(cx.profile()) => {
                self.switcher.restore_left_game(cx)
            }
            Action::Undo => return self.undo(cx),
            Action::Redo => return self.redo(cx),
            Action::Hint => return self.ask_for_hint(cx),
            Action::Share => return cx.emit(Effect::Share(link::write(self.board.game()))),
            Action::NewGame(choice) => self.switcher.new_game(choice, cx),
            Action::Rematch => self.switcher.new_game(cx.profile().last_choice(), cx),
            Action::ChangeOpponent(opponent) => self.switcher.change_opponent(opponent, cx),
            Action::Start(round) => self.switcher.open(round, Announcement::NewGame, cx),
            Action::Resume(round) => self.switcher.resume(round, cx),
        };
        if let Some(news) = switched {
            cx.remove_notices(Notice::is_about_address);
            self.reload(news, None, cx);
        }
    }

    pub(super) fn open_link(&mut self, Link { game, opponent }: Link, cx: &mut Context) {
        let opponent = opponent.unwrap_or(cx.profile().opponent());
        let round = Round::continuing(game, opponent, cx.new_id());
        let news = self.switcher.open(round, Announcement::LinkOpened, cx);
        self.reload(news.unwrap_or_default(), None, cx);
    }

    /// Plays the computer's move once the ply before it has been shown, and asks for its next.
    pub(super) fn let_computer_play(&mut self, cx: &mut Context) {
        if !self.board.is_animating()
            && let Some(pit) = self.computer.take_move()
        {
            self.board.play(pit, cx);
            self.commit(pit, cx);
        }
        if !self.board.is_animating() && std::mem::take(&mut self.is_ending) {
            cx.emit(Effect::PersistStorage);
        }
        self.computer.ask_for_move_if_due(cx);
    }

    pub(super) fn hear_engine(&mut self, answer: Option<(QuestionId, Answer)>, cx: &mut Context) {
        let hint = self.computer.hint_announcement();
        self.computer.hear(answer, cx);
        // A press that was refused during the wait would hide the hint's words.
        if self.computer.hint_announcement() != hint {
            self.board.clear_press_feedback();
        }
    }

    pub(super) fn retry_computer(&mut self) {
        self.computer.retry();
    }

    /// The game waits while another screen is on show. A ply that was being animated is not announced.
    pub(super) fn leave(&mut self, cx: &mut Context) {
        self.computer.reset(cx);
        self.show_round(Vec::new(), cx.profile().round());
    }

    /// Shows the profile that another tab has saved, in place of one whose game was `before`.
    pub(super) fn follow_other_tab(&mut self, before: GameId, cx: &mut Context) {
        if !self.shows(cx.profile().round()) || cx.profile().set_aside().is_empty() {
            self.forget_left_game();
        }
        if !self.shows(cx.profile().round()) {
            let mut news = vec![Announcement::ChangedElsewhere];
            let is_set_aside = cx.profile().set_aside().iter().any(|it| it.id() == before);
            news.extend(is_set_aside.then_some(Announcement::SetAside));
            self.reload(news, None, cx);
            self.computer.leave_to_other_tab();
        }
    }

    pub(super) fn take_over_from_other_tab(&mut self) {
        self.computer.take_over_from_other_tab();
    }

    /// Shows the profile's game if an import or a deletion has changed it.
    pub(super) fn follow_profile(&mut self, is_on_show: bool, cx: &mut Context) {
        if !self.shows(cx.profile().round()) {
            if is_on_show { self.reload(Vec::new(), None, cx) } else { self.leave(cx) }
        }
    }

    /// The set-aside games have changed, so the game just left may no longer be there to go back to.
    pub(super) fn forget_left_game(&mut self) {
        self.switcher = Switcher::default();
    }

    pub(super) fn drop_chosen_pit(&mut self) {
        self.board.clear_press_feedback();
    }

    pub(super) fn show_news(&mut self, news: Announcement, cx: &mut Context) {
        self.news = News::new(vec![news.clone()], self.board.game());
        self.say([vec![news], self.board.commentary().prompt()].concat(), cx);
    }

    fn update_board(&mut self, action: board::Action, cx: &mut Context) {
        if action.is_press() {
            self.computer.take_over_from_other_tab();
        }
        if let Some(Moved(pit)) = self.board.update(action, cx) {
            self.news = News::new(Vec::new(), cx.profile().round().game());
            self.switcher.close_way_back();
            self.commit(pit, cx);
        }
    }

    /// A ply is saved as soon as the board begins to show it.
    fn commit(&mut self, pit: Pit, cx: &mut Context) {
        self.is_ending = self.board.game().position().ending().is_some();
        // A link that was shared is no longer that of the game.
        cx.clear_messages();
        let fresh = cx.new_id();
        cx.edit_profile().play(pit, fresh);
        self.computer.drop_hint(cx);
    }

    fn undo(&mut self, cx: &mut Context) {
        let round = cx.profile().round();
        let before = *round.position();
        let Some(pit) = round.can_undo().then(|| cx.edit_profile().edit_round().undo()).flatten()
        else {
            return self.say(vec![Announcement::NothingToUndo], cx);
        };
        let round = cx.profile().round();
        let score = round.commentary().score_change(&before, round.position());
        self.reload(vec![Announcement::Undone(pit.number())], score, cx);
    }

    fn redo(&mut self, cx: &mut Context) {
        if !cx.profile().round().can_redo() {
            return self.say(vec![Announcement::NothingToRedo], cx);
        }
        let (first, now) = (cx.profile().round().game().moves().len(), cx.now());
        cx.edit_profile().redo(now);
        let plies = cx.profile().round().commentary().describe_plies_from(first);
        self.reload(vec![Announcement::Redone], plies, cx);
    }

    fn ask_for_hint(&mut self, cx: &mut Context) {
        self.board.finish_animation(cx);
        let round = cx.profile().round();
        if round.is_persons_turn() {
            self.board.clear_press_feedback();
            return self.computer.ask_for_hint(cx);
        }
        let mover = round.seating().player(round.position().turn());
        let refusal = if round.is_over() { Refusal::GameOver } else { Refusal::TurnOf(mover) };
        self.say(vec![Announcement::Refused(refusal)], cx);
    }

    /// Shows the profile's game after it has changed other than by a ply, and drops whatever was under
    /// way. Only a listener gets the `details`, which the eye takes from the board.
    fn reload(
        &mut self,
        news: Vec<Announcement>,
        details: impl IntoIterator<Item = Announcement>,
        cx: &mut Context,
    ) {
        cx.clear_messages();
        self.board.interrupt(cx);
        self.computer.reset(cx);
        self.show_round(news.clone(), cx.profile().round());
        let prompt = self.board.commentary().prompt();
        self.say(news.into_iter().chain(details).chain(prompt).collect(), cx);
    }

    fn shows(&self, round: &Round) -> bool {
        (self.board.game(), self.board.seating()) == (round.game(), round.seating())
    }

    fn show_round(&mut self, news: Vec<Announcement>, round: &Round) {
        (self.board, self.is_ending) = (board_of(round), false);
        self.news = News::new(news, round.game());
    }

    fn say(&self, announcements: Vec<Announcement>, cx: &mut Context) {
        cx.announce(self.board.rules(), announcements);
    }
}

fn board_of(round: &Round) -> Board {
    Board::new(round.game().clone(), round.seating())
}
