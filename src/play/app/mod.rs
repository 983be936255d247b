mod computer;
mod plies;
mod switching;
mod telling;

use std::collections::VecDeque;

use computer::Computer;
pub use telling::Status;

use super::{
    Action, Effect, Frame, Language, Motion, Notice, Profile, Remark, Round, StorageFault,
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
    /// What is left to show of the last ply, the frame on screen first.
    frames: VecDeque<Frame>,
    /// What happened last, and before that. A quick reply must not wipe out the move it answers.
    news: Vec<Remark>,
    older_news: Vec<Remark>,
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
            frames: VecDeque::new(),
            news: Vec::new(),
            older_news: Vec::new(),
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
        self.frames.front()
    }

    /// Whether pressing this pit now would play it.
    pub fn can_play(&self, pit: Pit) -> bool {
        self.frames.is_empty() && self.round().check(pit).is_ok()
    }

    pub fn update(&mut self, action: Action) -> Vec<Effect> {
        let (variant, opponent) = (self.profile.variant(), self.profile.opponent());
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
                self.choose(Variant::new(rules, self.profile.kalah_seeds), opponent);
            }
            Action::ChooseKalahSeeds(seeds) => self.choose(Variant::Kalah(seeds), opponent),
            Action::ChooseOpponent(opponent) => self.choose(variant, opponent),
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
            Action::Wake => {
                self.frames.pop_front();
                self.wait_for_frame();
            }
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

    /// The position changed other than by a ply: whatever was under way is stale.
    fn jump(&mut self, news: Vec<Remark>) {
        self.frames.clear();
        self.reset_computer();
        self.effects.push(Effect::Save);
        self.tell(news);
    }
}
