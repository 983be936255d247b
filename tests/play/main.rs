//! The app's state machine and its words, without a browser.

mod computer;
mod games;
mod links;
mod monkey;
mod saves;
mod showing;
mod status;
mod tally;
mod words;

use awale::play::{Action, App, Effect, Language, Profile};
use awale::protocol::Question;
use awale::rules::{Pit, letters};
use awale::text::phrasebook;

/// Stands in for the page: it carries out effects by noting them.
struct Page {
    app: App,
    question: Option<Question>,
    saved: Option<Profile>,
    announced: Vec<String>,
}

impl Page {
    fn open(profile: Profile) -> Page {
        let app = App::new(profile, Language::English, 0);
        let mut page = Page { app, question: None, saved: None, announced: Vec::new() };
        page.act(Action::Resume);
        page
    }

    fn first_visit() -> Page {
        Page::open(Profile::default())
    }

    #[track_caller]
    fn at(link: &str) -> Page {
        let mut page = Page::first_visit();
        page.act(Action::OpenLink(link.into()));
        assert_eq!(page.app.notices(), []);
        page
    }

    fn act(&mut self, action: Action) {
        for effect in self.app.update(action) {
            let text = phrasebook(self.app.language());
            match effect {
                Effect::Save => self.saved = Some(self.app.profile().clone()),
                Effect::Ask(question) => self.question = Some(question),
                Effect::StopThinking => self.question = None,
                Effect::WakeIn { .. } => {}
                Effect::Announce(rules, remarks) => {
                    self.announced.push(text.remarks(rules, &remarks))
                }
                Effect::AnnounceNotice(notice) => self.announced.push(text.notice(&notice)),
            }
        }
    }

    /// Presses each pit, or answers for the computer when it was asked, and lets each ply be shown.
    fn play(&mut self, moves: &str) {
        for pit in moves.chars().map(pit) {
            match self.question.take() {
                Some(question) => self.act(Action::ComputerMoved { id: question.id, pit }),
                None => self.act(Action::Press(pit)),
            }
            self.watch();
        }
    }

    fn watch(&mut self) {
        while self.app.frame().is_some() {
            self.act(Action::Wake);
        }
    }

    fn moves(&self) -> String {
        letters(self.app.round().game().moves())
    }

    fn start(&self) -> String {
        self.app.round().game().start().to_string()
    }

    fn last_announced(&self) -> &str {
        self.announced.last().unwrap()
    }
}

fn pit(letter: char) -> Pit {
    Pit::from_letter(letter).unwrap()
}
