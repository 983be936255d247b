mod computer;
mod plies;
mod switching;
mod telling;

use computer::Computer;
use plies::Showing;
pub use telling::Status;

use super::{
    Action, Effect, Frame, Language, Motion, Notice, Profile, Refusal, Remark, Round, StorageFault,
    Tally,
};
use crate::protocol::QuestionId;
use crate::rules::{Pit, Variant};

#[derive(Clone, Debug)]
pub struct App {
    profile: Profile,
    browser_language: Language,
    motion: Motion,
    seed: u32,
    last_question: QuestionId,
    computer: Computer,
    showing: Option<Showing>,
    /// What has happened since a person last acted, the computer's whole reply included.
    news: Vec<Remark>,
    /// Why the last press played nothing.
    refusal: Option<Refusal>,
    /// The latest set-aside game was left by choosing other rules, and no game was started since.
    browsing_rules: bool,
    notices: Vec<Notice>,
    storage_fault: Option<StorageFault>,
    effects: Vec<Effect>,
}

impl App {
    /// All the computer's randomness comes from `seed`.
    pub fn new(profile: Profile, browser_language: Language, seed: u32) -> App {
        App {
            profile,
            browser_language,
            motion: Motion::Full,
            seed,
            last_question: QuestionId::default(),
            computer: Computer::Idle,
            showing: None,
            news: Vec::new(),
            refusal: None,
            browsing_rules: false,
            notices: Vec::new(),
            storage_fault: None,
            effects: Vec::new(),
        }
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    pub fn round(&self) -> &Round {
        &self.profile.round
    }

    pub fn language(&self) -> Language {
        self.profile.language.unwrap_or(self.browser_language)
    }

    pub fn notices(&self) -> &[Notice] {
        &self.notices
    }

    /// What to draw in place of the position, while a ply is being shown.
    pub fn frame(&self) -> Option<&Frame> {
        self.showing.as_ref()?.frames.front()
    }

    pub fn tally(&self) -> &Tally {
        self.showing.as_ref().map_or(&self.profile.tally, |showing| &showing.tally_before)
    }

    /// Whether pressing this pit now would play it.
    pub fn can_play(&self, pit: Pit) -> bool {
        self.showing.is_none() && self.round().check(pit).is_ok()
    }

    pub fn update(&mut self, action: Action) -> Vec<Effect> {
        match action {
            Action::Press(pit) => self.press(pit),
            Action::Undo if self.round().can_undo() => {
                self.profile.round.undo();
                self.jump(vec![Remark::Undone]);
            }
            Action::Undo => self.remark_in_passing(Remark::NothingToUndo),
            Action::Redo if self.round().can_redo() => {
                self.profile.round.redo();
                self.jump(vec![Remark::Redone]);
            }
            Action::Redo => self.remark_in_passing(Remark::NothingToRedo),
            Action::NewGame => self.start(self.profile.rematch()),
            Action::ChooseRules(rules) => {
                self.choose_variant(Variant::new(rules, self.profile.kalah_seeds))
            }
            Action::ChooseKalahSeeds(seeds) => self.choose_variant(Variant::Kalah(seeds)),
            Action::ChooseOpponent(opponent) => self.choose_opponent(opponent),
            Action::ChooseLanguage(language) => {
                self.profile.language = Some(language);
                self.effects.push(Effect::Save);
            }
            Action::OpenLink(fragment) => self.open_link(&fragment),
            Action::BringBack(index) => self.bring_back(index),
            Action::DismissNotice(index) if index < self.notices.len() => {
                self.notices.remove(index);
            }
            Action::Resume if self.computer == Computer::Failed => self.reset_computer(),
            Action::ComputerMoved { id, pit } if id == self.last_question => self.hear(pit),
            Action::ComputerFailed if self.computer == Computer::Thinking => self.fail(),
            Action::Wake => self.next_frame(),
            Action::SetMotion(motion) => self.motion = motion,
            Action::Stored(result) => self.note_storage(result),
            Action::DismissNotice(_)
            | Action::Resume
            | Action::ComputerMoved { .. }
            | Action::ComputerFailed => {}
        }
        self.let_computer_play();
        std::mem::take(&mut self.effects)
    }

    /// The game changed other than by a ply: whatever was under way is stale.
    fn jump(&mut self, news: Vec<Remark>) {
        if let Some(Showing { rules, report, .. }) = self.showing.take() {
            self.effects.push(Effect::Announce(rules, report));
        }
        self.reset_computer();
        self.effects.push(Effect::Save);
        self.announce(news.clone());
        self.news = news;
        self.refusal = None;
    }
}
