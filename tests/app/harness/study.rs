//! Shorthands for the screens other than the game.

use awale::coach::judge;
use awale::engine::engine;
use awale::model::analysis::{AnalysisScreen, Purpose};
use awale::model::board::Action::{Press, Skip};
use awale::model::editor::EditorScreen;
use awale::model::exercise::ExerciseScreen;
use awale::model::game::GameId;
use awale::model::library::{self, LibraryScreen, Search};
use awale::model::{Action, Route, Screen, import};
use awale::protocol::{Answer, Topic};
use awale::rules::letters;

use super::{DOUBLE_TAP, Page, pit};

impl Page {
    /// Goes to a screen from the game of a link. The link's own announcement is left out of the log.
    pub fn opened(link: &str, action: impl Into<Action>) -> Page {
        let mut page = Page::at(link);
        page.announced.clear();
        page.act(action);
        page
    }

    pub fn analysing(link: &str, purpose: Purpose) -> Page {
        Page::opened(link, Action::OpenAnalysis(purpose))
    }

    /// Goes back to the game's screen, and acts there.
    pub fn act_in_game(&mut self, action: impl Into<Action>) {
        self.act(Route::Play);
        self.act(action);
    }

    /// Goes to the import screen, and pastes a text.
    pub fn import(&mut self, text: &str) {
        self.act(Route::Import);
        self.act(import::Action::Text(text.into()));
    }

    /// Presses each pit, and skips its animation.
    pub fn press(&mut self, moves: &str) {
        for letter in moves.chars() {
            self.on_board(Press(pit(letter)));
            self.on_board(Skip);
            self.fire(DOUBLE_TAP);
        }
    }

    /// Plays moves in the game of a link, and has the game reviewed.
    pub fn reviewed(link: &str, moves: &str) -> Page {
        let mut page = Page::at(link);
        page.play(moves);
        page.act(Action::OpenAnalysis(Purpose::Review));
        while !page.analysis().review().unwrap().is_done() {
            page.answer();
        }
        page
    }

    /// Gives the pending question the real engine's analysis or review.
    pub fn answer(&mut self) {
        let question = self.take_question().unwrap();
        let mut game = question.game().unwrap();
        let engine = self.engine.get_or_insert_with(|| engine(game.position().rule_set()));
        let answer = if question.topic == Topic::Review {
            let played = game.undo().unwrap();
            engine.start_review(&game);
            let analysis = std::iter::repeat_with(|| engine.review_slice()).flatten().next();
            Answer::Review(judge(&game, played, &analysis.unwrap()).unwrap())
        } else {
            engine.start_analysis(&game);
            (0..8).take_while(|_| engine.analyse_slice()).count();
            Answer::Analysis { analysis: engine.analysis().unwrap(), is_final: true }
        };
        self.act(Action::EngineAnswered(question.id, answer));
    }

    pub fn search(&mut self, typed: &str) {
        self.act(library::Action::Search(Search::new(typed, &self.text().search_labels())));
    }

    #[track_caller]
    pub fn analysis(&self) -> &AnalysisScreen {
        let Screen::Analysis(screen) = self.app().screen() else { self.wrong_screen() };
        screen
    }

    #[track_caller]
    pub fn library(&self) -> &LibraryScreen {
        let Screen::Library(screen) = self.app().screen() else { self.wrong_screen() };
        screen
    }

    #[track_caller]
    pub fn editor(&self) -> &EditorScreen {
        let Screen::Editor(screen) = self.app().screen() else { self.wrong_screen() };
        screen
    }

    #[track_caller]
    pub fn exercise_screen(&self) -> &ExerciseScreen {
        let Screen::Exercise(screen) = self.app().screen() else { self.wrong_screen() };
        screen
    }

    /// Returns the moves on the analysis's board, which must show the cursor's position.
    #[track_caller]
    pub fn analysed_moves(&self) -> String {
        let game = self.board().game();
        assert_eq!(game.position(), self.analysis().cursor().position());
        letters(game.moves())
    }

    /// Returns each game on show, as the list words it.
    pub fn listed(&self) -> Vec<String> {
        let words = |it| self.text().summary(it);
        let line = |(players, facts)| format!("{players}: {facts}");
        self.library().shown().map(|it| it.summary().map(words).map_or("?".into(), line)).collect()
    }

    /// Goes to the list of games, and returns every game's moves, the latest game first.
    pub fn all_moves(&mut self) -> Vec<String> {
        self.act_in_game(Route::Games);
        let games = self.library().matching().iter();
        games.map(|game| letters(game.round().unwrap().game().moves())).collect()
    }

    /// Goes to the list of games, and returns the record of one.
    pub fn record(&mut self, rank: usize) -> String {
        self.act_in_game(Route::Games);
        self.act(library::Action::Export(self.id(rank)));
        self.last_download()
    }

    pub fn id(&self, rank: usize) -> GameId {
        self.library().matching()[rank].id()
    }

    #[track_caller]
    fn wrong_screen(&self) -> ! {
        panic!("the screen on show is “#{}”", self.route())
    }
}
