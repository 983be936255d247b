//! Shorthands for the game's own screen.

use awale::model::board::Action::Press;
use awale::model::board::Frame;
use awale::model::game::{Announcement, GameChoice, Round, Tally};
use awale::model::store::{Switch, Verbosity, save};
use awale::model::{Action, Route, backup, library, play};
use awale::protocol::Answer;
use awale::rules::{Rules, letters};

use super::{Page, pit};

impl Page {
    /// Presses each pit, or answers for the computer when it was asked, and lets each ply be shown.
    pub fn play(&mut self, moves: &str) {
        for pit in moves.chars().map(pit) {
            match self.take_question() {
                Some(question) => self.act(Action::EngineAnswered(question.id, Answer::Move(pit))),
                None => self.on_board(Press(pit)),
            }
            self.watch();
        }
    }

    pub fn sow(&mut self, letter: char) -> Vec<Frame> {
        self.on_board(Press(pit(letter)));
        self.watch()
    }

    /// Returns what the sheet sends if nothing but the game is changed.
    pub fn new_game_of(&self, rules: Rules) -> play::Action {
        let variant = self.profile().variant_of(rules.into());
        play::Action::NewGame(GameChoice { variant, ..self.profile().last_choice() })
    }

    pub fn choose_rules(&mut self, rules: Rules) {
        self.act(self.new_game_of(rules));
    }

    /// Resumes a set-aside game from the list of games.
    pub fn bring_back(&mut self, rank: usize) {
        let id = self.profile().set_aside()[rank].id();
        self.act(Route::Games);
        self.act(library::Action::Resume(id));
    }

    pub fn round(&self) -> &Round {
        self.profile().round()
    }

    pub fn moves(&self) -> String {
        letters(self.round().game().moves())
    }

    pub fn start_position(&self) -> String {
        self.round().game().start().to_string()
    }

    pub fn tally(&self) -> &Tally {
        self.profile().tally()
    }

    /// Returns each line of the tally, as the page words it.
    pub fn results(&self) -> Vec<String> {
        let lines = self.tally().rows().map(|row| self.text().tally_row(&row));
        lines.map(|(games, results)| format!("{games}: {results}")).collect()
    }

    pub fn export_backup(&mut self) -> String {
        self.act_in_game(backup::Action::Export);
        self.last_download()
    }

    pub fn import_backup(&mut self, text: &str) {
        self.act_in_game(backup::Action::OpenFile(Some(text.into())));
    }

    pub fn erase(&mut self) {
        self.act_in_game(backup::Action::AskToErase);
        self.act(backup::Action::Erase);
    }

    pub fn can_restore_left_game(&self) -> bool {
        self.app().play().can_restore_left_game(self.profile())
    }

    pub fn describe_pit(&self, letter: char) -> Option<Announcement> {
        self.board().describe_pit(pit(letter), self.profile().settings().is_on(Switch::Previews))
    }

    /// Returns the status line's news, the reason for an ending, its headline, then its alert.
    pub fn status_line(&self) -> String {
        let status = self.app().play().status(self.round());
        let ending = status.ending.into_iter().collect();
        let parts = [status.news, ending, vec![status.headline], status.alert].concat();
        self.text().announcements(self.round().rules(), Verbosity::Full, &parts)
    }

    /// Returns the games of the archive, the oldest first.
    pub fn kept_games(&self) -> Vec<Round> {
        let texts = self.storage().texts("game/");
        texts.iter().map(|text| save::read_game(text).unwrap().round).collect()
    }

    pub fn kept_moves(&self) -> Vec<String> {
        self.kept_games().iter().map(|kept| letters(kept.game().moves())).collect()
    }
}
