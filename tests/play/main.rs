//! The app's state machine and its words, without a browser.

mod announcements;
mod computer;
mod confirming;
mod filing;
mod games;
mod hints;
mod keeping;
mod links;
mod memory;
mod monkey;
mod presses;
mod previews;
#[path = "../rules/random.rs"]
mod random;
mod readings;
mod saves;
mod seeds;
mod showing;
mod status;
mod tally;
#[path = "../support/texts.rs"]
mod texts;
mod updating;
mod words;

use awale::play::{Action, App, Cue, Effect, Frame, Profile, Timer, Verbosity};
use awale::protocol::{Question, Request};
use awale::rules::{Pit, letters};
use memory::Memory;

/// South's pit F wins.
const LAST_PLY: &str = "position=5-0-0-0-0-1-1-0-0-0-0-8-23-10-S";
const VERSION_1: &str = include_str!("../fixtures/save-v1.json");
const NEXT_FRAME: Action = Action::Wake(Timer::Frame);

/// Stands in for the page: it carries out effects by noting them.
struct Page {
    app: App,
    question: Option<Question>,
    saved: Option<Profile>,
    archive: Memory,
    announced: Vec<String>,
    heard: Vec<Cue>,
    felt: Vec<Cue>,
    /// What the browser was asked for, besides saving.
    asked: Vec<Effect>,
}

impl Page {
    fn open(profile: Profile) -> Page {
        let app = App::new(profile, texts::language("en"), 0);
        let (announced, heard, felt, asked) = Default::default();
        let mut page = Page {
            app,
            question: None,
            saved: None,
            archive: Memory::boundless(),
            announced,
            heard,
            felt,
            asked,
        };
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
            let text = texts::text(self.app.language());
            match effect {
                Effect::Save => {
                    let filed = self.archive.games().file(self.app.profile().unfiled());
                    self.act(Action::Filed(filed));
                    self.saved = Some(self.app.profile().clone());
                }
                Effect::Unfile(key) => self.archive.games().unfile(&key),
                Effect::Restock(profile) => {
                    let outcome = self.archive.games().restock(profile.unfiled());
                    self.act(Action::Restocked(profile, outcome));
                }
                Effect::Ask(question) => {
                    let request = Request::Think(question.clone());
                    let message = serde_json::to_value(&request).unwrap();
                    assert_eq!(serde_json::from_value::<Request>(message).unwrap(), request);
                    self.question = Some(question);
                }
                Effect::StopThinking => self.question = None,
                Effect::WakeIn { .. } => {}
                Effect::Announce(rules, wording, remarks) => {
                    self.announced.push(text.announcements(rules, wording, &remarks))
                }
                Effect::AnnounceNotice(notice) => self.announced.push(text.notice(&notice)),
                Effect::AnnounceTransfer(outcome) => {
                    self.announced.push(text.backup_status(&outcome))
                }
                Effect::Study(_)
                | Effect::Persist
                | Effect::Export
                | Effect::Erase
                | Effect::Update => self.asked.push(effect),
                Effect::Sound(cue) => self.heard.push(cue),
                Effect::Vibrate(cue) => self.felt.push(cue),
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

    /// Lets time pass until the board is still, and returns what was shown.
    fn watch(&mut self) -> Vec<Frame> {
        let mut frames = Vec::new();
        while let Some(frame) = self.app.frame() {
            frames.push(frame.clone());
            self.act(NEXT_FRAME);
        }
        self.act(Action::Wake(Timer::DoubleTap));
        frames
    }

    fn sow(&mut self, letter: char) -> Vec<Frame> {
        self.act(Action::Press(pit(letter)));
        self.watch()
    }

    fn moves(&self) -> String {
        letters(self.app.round().game().moves())
    }

    fn start(&self) -> String {
        self.app.round().game().start().to_string()
    }

    /// The status line: its news, the reason for an ending, its headline, then what is pressing.
    fn shown(&self) -> String {
        let status = self.app.status();
        let reason = status.reason.into_iter().collect();
        let remarks = [status.news, reason, vec![status.headline], status.pressing].concat();
        texts::text(self.app.language()).announcements(
            self.app.round().rules(),
            Verbosity::Full,
            &remarks,
        )
    }

    fn last_announced(&self) -> &str {
        self.announced.last().unwrap()
    }
}

fn pit(letter: char) -> Pit {
    Pit::from_letter(letter).unwrap()
}
