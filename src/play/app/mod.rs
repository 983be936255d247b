mod computer;
mod exhibiting;
mod hinting;
mod keeping;
mod plies;
mod presses;
mod scene;
mod studying;
mod switching;
mod telling;
mod undoing;
mod updating;

use computer::Computer;
use hinting::Hinting;
use plies::Showing;
pub use telling::Status;

use super::{
    Action, Announcement, BackupStatus, Effect, Install, Language, Motion, Notice, Offline,
    Profile, Refusal, Round, Seeds, Settings, Speed, StorageFault, Timer, Timestamp,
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
    hinting: Option<Hinting>,
    is_away: bool,
    /// It takes no move, as when an exercise is over.
    is_held: bool,
    now: Timestamp,
    /// Where each seed lies in the committed position.
    seeds: Seeds,
    showing: Option<Showing>,
    /// A second press of this pit would be part of a double tap.
    just_pressed: Option<Pit>,
    /// What has happened since a person last acted, the computer's whole reply included.
    news: Vec<Announcement>,
    /// A second press of this pit will confirm it.
    chosen: Option<Pit>,
    /// Why the last press played nothing.
    refusal: Option<Refusal>,
    /// To the last reading. It lasts until the board moves.
    answer: Vec<Announcement>,
    /// The latest set-aside game was left by choosing other rules, and no game was started since.
    browsing_rules: bool,
    /// The latest set-aside game was just left, and no person has moved since.
    left_behind: bool,
    notices: Vec<Notice>,
    storage_fault: Option<StorageFault>,
    transfer: Option<BackupStatus>,
    offline: Offline,
    install: Option<Install>,
    has_update: bool,
    was_offering: bool,
    effects: Vec<Effect>,
}

impl App {
    /// All the computer's randomness comes from `seed`.
    pub fn new(profile: Profile, browser_language: Language, seed: u32) -> App {
        App {
            seeds: Seeds::after(profile.round.game()),
            profile,
            browser_language,
            motion: Motion::Full,
            seed,
            last_question: QuestionId::default(),
            computer: Computer::Idle,
            hinting: None,
            is_away: false,
            is_held: false,
            now: Timestamp::default(),
            showing: None,
            just_pressed: None,
            news: Vec::new(),
            chosen: None,
            refusal: None,
            answer: Vec::new(),
            browsing_rules: false,
            left_behind: false,
            notices: Vec::new(),
            storage_fault: None,
            transfer: None,
            offline: Offline::default(),
            install: None,
            has_update: false,
            was_offering: false,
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

    pub fn settings(&self) -> Settings {
        self.profile.settings
    }

    pub fn speed(&self) -> Speed {
        self.settings().speed(self.motion)
    }

    pub fn offline(&self) -> Offline {
        self.offline
    }

    /// `None` once the app is installed, and where it cannot be.
    pub fn install(&self) -> Option<Install> {
        self.install
    }

    /// Whether there is no ply to undo, but undo would bring back the game just left.
    pub fn can_go_back(&self) -> bool {
        self.left_behind && !self.round().can_undo() && !self.round().can_redo()
    }

    /// For the dates of the games that the next actions begin.
    pub fn set_clock(&mut self, now: Timestamp) {
        self.now = now;
    }

    pub fn update(&mut self, action: Action) -> Vec<Effect> {
        if self.computer == Computer::Elsewhere
            && (action.is_press() || matches!(action, Action::Attend))
        {
            self.computer = Computer::Idle;
        }
        let awaits_hint = self.hinting == Some(Hinting::Awaited);
        match action {
            Action::Press(pit) => self.press(pit, self.just_pressed == Some(pit)),
            Action::PressByKey(pit) => self.press_by_key(pit),
            Action::PressNumber(number) => self.press_number(number),
            Action::PressAgain(pit) => self.press(pit, self.just_pressed.is_some()),
            Action::LongPress(pit) => self.long_press(pit),
            Action::Skip => {
                self.finish_showing();
                self.drop_choice();
            }
            Action::Read(reading) => self.read(reading),
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::Hint => self.ask_for_hint(),
            Action::Study(errand) => self.effects.push(Effect::Study(errand)),
            Action::SetAway(is_away) => self.set_away(is_away),
            Action::StudyFailed => self.notify(Notice::NoStudy),
            Action::Obey(order) => self.obey(order),
            Action::Filed(count) => drop(self.profile.unfiled.drain(..count)),
            Action::Restocked(profile, outcome) => self.finish_import(profile, outcome),
            Action::NewGame => self.start(self.profile.rematch()),
            Action::ChooseRules(rules) => self.choose_variant(self.profile.variant_of(rules)),
            Action::ChooseKalahSeeds(seeds) => self.choose_variant(Variant::Kalah(seeds)),
            Action::ChooseOpponent(opponent) => self.choose_opponent(opponent),
            Action::ChooseLanguage(language) => {
                self.profile.language = Some(language);
                self.effects.push(Effect::Save);
            }
            Action::ChooseSpeed(speed) => {
                self.profile.settings.speed = Some(speed);
                self.effects.push(Effect::Save);
            }
            Action::Turn(switch, on) => {
                *self.profile.settings.switch(switch) = on;
                self.chosen = None;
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
            Action::ComputerHinted { id, pit, wins } if awaits_hint && id == self.last_question => {
                self.hear_hint(Some((pit, wins)))
            }
            Action::ComputerFailed if awaits_hint => self.hear_hint(None),
            Action::Wake(Timer::Frame) => self.next_frame(),
            Action::Wake(Timer::DoubleTap) => self.just_pressed = None,
            Action::SetMotion(motion) => self.motion = motion,
            Action::Stored(result) => self.note_storage(result),
            Action::FoundDamage(damage) => {
                self.notify(Notice::Damaged(damage));
                self.effects.push(Effect::Save);
            }
            Action::SavedElsewhere(profile) => self.follow_other_tab(*profile),
            Action::Export => {
                self.effects.push(Effect::Export);
                self.conclude(BackupStatus::Exported);
            }
            Action::OpenFile { text, has_archive } => self.open_file(text.as_deref(), has_archive),
            Action::Erase => self.transfer = Some(BackupStatus::MayErase),
            Action::ConfirmTransfer => self.confirm_transfer(),
            Action::DropTransfer => self.transfer = None,
            Action::SetOffline(offline) => self.offline = offline,
            Action::SetInstall(install) => self.install = install,
            Action::UpdateReady => self.has_update = true,
            Action::Updated => self.tell_updated(),
            Action::Update if self.can_update() => self.effects.push(Effect::Update),
            Action::DismissNotice(_)
            | Action::Attend
            | Action::Update
            | Action::Resume
            | Action::ComputerMoved { .. }
            | Action::ComputerHinted { .. }
            | Action::ComputerFailed => {}
        }
        self.let_computer_play();
        self.announce_offer();
        std::mem::take(&mut self.effects)
    }

    /// The game changed other than by a ply.
    fn jump(&mut self, news: Vec<Announcement>, details: Vec<Announcement>) {
        self.effects.push(Effect::Save);
        self.show_afresh(news, details);
    }

    /// Whatever was under way is stale.
    /// Only a listener gets the `details`, which the eye takes from the board.
    fn show_afresh(&mut self, news: Vec<Announcement>, details: Vec<Announcement>) {
        if let Some(Showing { rules, account, .. }) = self.showing.take() {
            self.effects.push(Effect::Announce(rules, self.settings().wording(), account));
        }
        self.seeds = Seeds::after(self.round().game());
        self.just_pressed = None;
        self.drop_hint();
        self.reset_computer();
        self.say([news.clone(), details, self.round().prompt()].concat());
        self.news = news;
        self.chosen = None;
        self.refusal = None;
        self.answer.clear();
    }
}
