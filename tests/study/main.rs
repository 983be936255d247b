//! The study's state machine and its words, with the game's beside it, and without a browser.

mod analysis;
mod games;
mod importing;
#[path = "../play/memory.rs"]
mod memory;
#[path = "../rules/random.rs"]
mod random;
mod review;
mod set_up;
mod teaching;
#[path = "../support/texts.rs"]
mod texts;
mod turkish;

use awale::engine::{Engine, engine};
use awale::play::{self, App, Errand, Order, Profile, Timestamp};
use awale::protocol::{Answer, Question, Reply};
use awale::rules::{Pit, letters};
use awale::study::{Action, Effect, Search, Study};
use memory::Memory;

const CLUB: &str = include_str!("../fixtures/club.ogn");
/// 27 December 2026.
const NOW: Timestamp = Timestamp(1_798_365_600);

/// Stands in for the browser, and runs both programs.
struct Desk {
    game: App,
    study: Study,
    archive: Memory,
    question: Option<Question>,
    thinker: Option<Box<dyn Engine>>,
    is_paused: bool,
    announced: Vec<String>,
    /// The last link's fragment, or the last file.
    sent: String,
}

impl Desk {
    /// With the game of a link on the board.
    fn at(link: &str) -> Desk {
        let mut desk = Desk {
            game: App::new(Profile::default(), texts::language("en"), 0),
            study: Study::new(texts::language("en")),
            archive: Memory::boundless(),
            question: None,
            thinker: None,
            is_paused: false,
            announced: Vec::new(),
            sent: String::new(),
        };
        desk.game.set_clock(NOW);
        desk.study.set_clock(NOW);
        desk.in_game(play::Action::OpenLink(link.into()));
        desk
    }

    fn opened(link: &str, errand: Errand) -> Desk {
        let mut desk = Desk::at(link);
        desk.open(errand);
        desk
    }

    fn open(&mut self, errand: Errand) {
        self.act(Action::SetProfile(self.game.profile().clone().into()));
        self.act(Action::Open(errand));
    }

    fn in_game(&mut self, action: play::Action) {
        for effect in self.game.update(action) {
            if let play::Effect::Unfile(key) = effect {
                self.archive.games().unfile(&key);
            }
        }
        let filed = self.archive.games().file(self.game.profile().unfiled());
        self.game.update(play::Action::Filed(filed));
    }

    fn act(&mut self, action: Action) {
        for effect in self.study.update(action, &self.archive) {
            let (language, rules) =
                (self.study.board().language(), self.study.board().round().rules());
            match effect {
                Effect::Board(play::Effect::Announce(rules, wording, remarks)) => self
                    .announced
                    .push(texts::text(language).announcements(rules, wording, &remarks)),
                Effect::Board(_) => {}
                Effect::Ask(question) => self.question = Some(question),
                Effect::StopThinking => self.question = None,
                Effect::Pause { .. } => self.is_paused = true,
                Effect::Announce(it) => {
                    self.announced.push(texts::text(language).message(rules, &it))
                }
                Effect::Order(order) => self.order(&order),
                Effect::Leave(order) => {
                    self.act(Action::Close);
                    self.order(&order);
                }
                Effect::Share(text) | Effect::Download(text) => self.sent = text,
            }
        }
    }

    fn order(&mut self, order: &Order) {
        self.in_game(play::Action::Obey(Order::parse(&order.to_string()).unwrap()));
        self.act(Action::SetProfile(self.game.profile().clone().into()));
    }

    /// Presses each pit of the study's board, and lets its ply be shown.
    fn press(&mut self, moves: &str) {
        for letter in moves.chars() {
            self.act(Action::Board(play::Action::Press(pit(letter))));
            self.act(Action::Board(play::Action::Skip));
            self.act(Action::Board(play::Action::Wake(play::Timer::DoubleTap)));
        }
    }

    /// Gives the last question the real engine's answer.
    fn answer(&mut self) {
        let question = self.question.take().unwrap();
        let game = question.game().unwrap();
        let thinker = self.thinker.get_or_insert_with(|| engine(game.position().rules()));
        thinker.start_analysis(game.position());
        (0..8).take_while(|_| thinker.analyse_slice()).count();
        let analysis = thinker.analysis().unwrap();
        self.act(Action::Hear(Some(Reply::Answer {
            id: question.id,
            answer: Answer::Analysis { analysis, is_final: true },
        })));
    }

    fn on_board(&self) -> String {
        let game = self.study.board().round().game();
        assert_eq!(game.position(), self.study.position());
        letters(game.moves())
    }

    fn search(&mut self, typed: &str) {
        self.act(Action::Search(Search::new(typed, &texts::text(texts::language("en")).months())));
    }

    /// Each game on show, as the list has it.
    fn listed(&self) -> Vec<String> {
        let words = |it| texts::text(texts::language("en")).summary(it);
        let line = |(players, facts)| format!("{players}: {facts}");
        self.study
            .shelf()
            .shown()
            .map(|it| it.summary().map(words).map_or("?".into(), line))
            .collect()
    }

    fn key(&self, rank: usize) -> String {
        self.study.shelf().shown().nth(rank).unwrap().key.clone()
    }

    fn last_announced(&self) -> &str {
        self.announced.last().unwrap()
    }
}

fn pit(letter: char) -> Pit {
    Pit::from_letter(letter).unwrap()
}
