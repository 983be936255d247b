//! What any board shows and does: it takes presses, animates each ply and reads the position out.
//!
//! A board knows nothing of the screen that owns it. It plays the move that a person makes, and returns
//! [`Moved`] for the screen to act on.

mod animation;
mod host;
mod input;
mod seeds;

pub use animation::{Cue, Frame, Gesture};
pub use host::{Action, Effect, Host, Moved, Options, ReadOut, Timer};
pub use seeds::{Falling, Hand, Origin, Seeds};

use super::game::{Announcement, Commentary, Player, Refusal, Seating};
use crate::rules::{Game, Outcome, Pit, Place, Preview, Rules, Side};
use animation::Animation;
use input::{Input, Intent};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    game: Game,
    seating: Seating,
    /// These are the seeds of the game's last position, which an animation has yet to reach.
    seeds: Seeds,
    /// The last ply is already played while it is animated, but nothing gives its result away.
    animation: Option<Animation>,
    input: Input,
    /// The answer to the last read-out request, shown until the position changes.
    read_out: Vec<Announcement>,
    /// A locked board takes no move, as when an exercise is over.
    is_locked: bool,
    /// A puzzle or a game without help has no previews, whatever the options say.
    allows_previews: bool,
}

impl Board {
    /// Shows a game's last position without animating or announcing it.
    pub fn new(game: Game, seating: Seating) -> Board {
        let (seeds, input) = (Seeds::after(&game), Input::default());
        Board {
            game,
            seating,
            seeds,
            animation: None,
            input,
            read_out: vec![],
            is_locked: false,
            allows_previews: true,
        }
    }

    #[must_use]
    pub fn allowing_previews(self, allows_previews: bool) -> Board {
        Board { allows_previews, ..self }
    }

    pub fn allows_previews(&self) -> bool {
        self.allows_previews
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn rules(&self) -> Rules {
        self.game.position().rules()
    }

    pub fn seating(&self) -> Seating {
        self.seating
    }

    pub fn commentary(&self) -> Commentary<'_> {
        Commentary::new(&self.game, self.seating)
    }

    pub fn frame(&self) -> Option<&Frame> {
        self.animation.as_ref().map(Animation::frame)
    }

    pub fn is_animating(&self) -> bool {
        self.animation.is_some()
    }

    pub fn is_sweeping(&self) -> bool {
        self.frame().is_some_and(|frame| frame.gesture == Gesture::Sweep)
    }

    /// Returns the seeds as they are drawn now.
    pub fn seeds(&self) -> &Seeds {
        self.frame().map_or(&self.seeds, |frame| &frame.seeds)
    }

    /// Returns the hand that would lift the pit's seeds, if pressing the pit now would play it.
    pub fn hand_for(&self, pit: Pit) -> Option<Hand> {
        let seeds = self.seeds.lying(Place::Pit(pit)).to_vec();
        self.is_offered(pit).then_some(Hand { from: pit, over: Place::Pit(pit), seeds })
    }

    pub fn is_at_opening(&self) -> bool {
        self.game.start().is_opening() && self.game.moves().is_empty()
    }

    pub fn last_move(&self) -> Option<Pit> {
        self.game.moves().last().copied()
    }

    /// The outcome is known once the last ply has been shown.
    pub fn outcome(&self) -> Option<Outcome> {
        self.game.position().outcome().filter(|_| !self.is_animating())
    }

    /// Returns the side that is sowing, or else the side to move. The final sweep is nobody's move.
    pub fn active_side(&self) -> Option<Side> {
        let position = self.game.position();
        if self.is_animating() {
            return self.last_move().map(Pit::side).filter(|_| !self.is_sweeping());
        }
        (position.ending().is_none() && !self.is_locked).then(|| position.turn())
    }

    /// Returns the row that the digit keys mean. Where people move for both sides, it passes with the turn.
    pub fn own_side(&self) -> Side {
        match self.seating {
            Seating::Computer { .. } | Seating::Link { .. } | Seating::Exercise => {
                self.seating.near_side()
            }
            Seating::Friends | Seating::Analysis { .. } => {
                self.active_side().or(self.last_move().map(Pit::side)).unwrap_or(Side::South)
            }
        }
    }

    /// Returns whether the pit is among a person's choices now.
    pub fn is_offered(&self, pit: Pit) -> bool {
        !self.is_animating() && !self.is_locked && self.check(pit).is_ok()
    }

    /// Returns whether pressing the pit now would play it.
    pub fn can_play(&self, pit: Pit) -> bool {
        self.is_offered(pit) && !self.input.was_just_pressed(pit)
    }

    pub fn is_in_double_tap(&self) -> bool {
        self.input.is_in_double_tap()
    }

    /// Returns the pit that waits for a second press to confirm it.
    pub fn chosen(&self) -> Option<Pit> {
        self.input.chosen()
    }

    /// Says what came of the last press, if it played nothing.
    pub fn press_feedback(&self) -> Option<Vec<Announcement>> {
        self.input.feedback()
    }

    pub fn read_out(&self) -> &[Announcement] {
        &self.read_out
    }

    /// Returns the answer to the last read-out request, or else what came of a press that played nothing.
    pub fn reply(&self) -> Option<Vec<Announcement>> {
        if self.read_out.is_empty() { self.press_feedback() } else { Some(self.read_out.clone()) }
    }

    pub fn preview(&self, pit: Pit) -> Option<Preview> {
        Preview::in_game(&self.game, pit).filter(|_| self.is_offered(pit))
    }

    /// Says what a pit would do, or why it cannot be played. An opponent's pit is described as if it
    /// were that side's turn. This does not wait for an animation.
    pub fn describe_pit(&self, pit: Pit, shows_previews: bool) -> Option<Announcement> {
        let position = self.game.position().with_turn(pit.side());
        let check = match self.check(pit) {
            Err(Refusal::NotYourPit | Refusal::TurnOf(Player::Friend(_))) if shows_previews => {
                Seating::Friends.check(&position, pit)
            }
            check => check,
        };
        match check {
            _ if self.is_locked => None,
            Err(refusal) => Some(Announcement::Refused(refusal)),
            Ok(()) if !shows_previews => None,
            Ok(()) => {
                let preview =
                    Preview::in_game(&self.game, pit).or_else(|| Preview::of(&position, pit));
                Some(Announcement::Preview(self.seating, preview?))
            }
        }
    }

    pub fn update(&mut self, action: Action, host: &mut dyn Host) -> Option<Moved> {
        match action {
            Action::Press(pit) => return self.press(pit, self.input.was_just_pressed(pit), host),
            Action::PressAgain(pit) => return self.press(pit, self.is_in_double_tap(), host),
            Action::PressByKey(pit) => return self.press_by_key(pit, host),
            Action::PressNumber(number) => {
                let pit = self.own_side().pits().find(|pit| pit.number() == number)?;
                return self.press_by_key(pit, host);
            }
            // Someone who confirms each move may well press slowly.
            Action::LongPress(pit) if host.options().confirms_moves => {
                return self.press(pit, false, host);
            }
            Action::LongPress(pit) if self.is_offered(pit) => self.refuse(Refusal::LongPress, host),
            Action::LongPress(_) => {}
            Action::Skip => {
                self.finish_animation(host);
                if self.input.drop_choice() {
                    self.announce(vec![Announcement::ChoiceDropped], host);
                }
            }
            Action::Read(what) => self.read(what, host),
            Action::Wake(Timer::Frame) => self.next_frame(host),
            Action::Wake(Timer::DoubleTap) => self.input.end_double_tap(),
        }
        None
    }

    /// Plays and animates a move of either side. An illegal move does nothing.
    pub fn play(&mut self, pit: Pit, host: &mut dyn Host) {
        self.finish_animation(host);
        let mut events = Vec::new();
        if self.game.play_with_events(pit, |event| events.push(event)).is_err() {
            return;
        }
        self.clear_press_feedback();
        self.read_out.clear();
        let is_person = self.seating.is_person(pit.side());
        if is_person {
            host.emit(Effect::Cue(Cue::Lift));
        }
        let pointed = (!is_person).then_some(pit);
        self.animation = Animation::new(&mut self.seeds, pointed, &events, host.options().speed);
        self.time_frame(host);
    }

    /// The ply is announced only now, so that "your turn" is true when it is heard.
    pub fn finish_animation(&mut self, host: &mut dyn Host) {
        let Some(animation) = self.animation.take() else { return };
        let end = self.game.position().ending().map(|_| Cue::End);
        if let Some(cue) = animation.main_cue_left().max(end) {
            host.emit(Effect::Cue(cue));
        }
        self.read_out.clear();
        self.announce(self.commentary().describe_ply_just_played(), host);
    }

    /// A board that is about to be replaced still announces the ply that it was animating.
    pub fn interrupt(&mut self, host: &mut dyn Host) {
        if self.animation.take().is_some() {
            self.announce(self.commentary().describe_last_ply(), host);
        }
    }

    pub fn set_locked(&mut self, is_locked: bool) {
        self.is_locked = is_locked;
    }

    /// Forgets a refusal, and a choice that was waiting for its confirmation.
    pub fn clear_press_feedback(&mut self) {
        self.input.clear_feedback();
    }

    fn shows_previews(&self, host: &dyn Host) -> bool {
        self.allows_previews && host.options().shows_previews
    }

    fn check(&self, pit: Pit) -> Result<(), Refusal> {
        self.seating.check(self.game.position(), pit)
    }

    fn press(&mut self, pit: Pit, is_second_tap: bool, host: &mut dyn Host) -> Option<Moved> {
        if is_second_tap && self.active_side().is_some_and(|side| !self.seating.is_person(side)) {
            // The first tap brought on the computer's turn, which the second must not skip.
            return None;
        }
        self.input.begin_double_tap(pit, host);
        if self.is_animating() {
            // The person has not seen the position yet, so this press only skips to it.
            self.finish_animation(host);
            return None;
        }
        if is_second_tap || self.is_locked {
            return None;
        }
        self.read_out.clear();
        match self.check(pit).map(|()| self.input.choose(pit, host.options().confirms_moves)) {
            Ok(Intent::Play) => {
                self.play(pit, host);
                return Some(Moved(pit));
            }
            Ok(Intent::Choose) => {
                let mut words = vec![Announcement::Chosen(pit.number())];
                words.extend(self.describe_pit(pit, self.shows_previews(host)));
                words.push(Announcement::PressToConfirm);
                self.announce(words, host);
            }
            Err(refusal) => self.refuse(refusal, host),
        }
        None
    }

    fn press_by_key(&mut self, pit: Pit, host: &mut dyn Host) -> Option<Moved> {
        let moved = self.press(pit, self.input.was_just_pressed(pit), host);
        if self.chosen().is_some() {
            // Typing a key twice is how one confirms, however quickly.
            self.input.end_double_tap();
        }
        moved
    }

    fn refuse(&mut self, refusal: Refusal, host: &mut dyn Host) {
        self.input.refuse(refusal);
        self.announce(vec![Announcement::Refused(refusal)], host);
    }

    fn next_frame(&mut self, host: &mut dyn Host) {
        let Some(animation) = &mut self.animation else { return };
        if animation.is_on_last_frame() {
            return self.finish_animation(host);
        }
        if let Some(cue) = animation.advance() {
            host.emit(Effect::Cue(cue));
        }
        self.time_frame(host);
    }

    fn time_frame(&mut self, host: &mut dyn Host) {
        match self.frame().map_or(0, |frame| frame.millis) {
            0 => self.finish_animation(host),
            millis => host.emit(Effect::StartTimer { timer: Timer::Frame, millis }),
        }
    }

    fn read(&mut self, what: ReadOut, host: &mut dyn Host) {
        if what == ReadOut::LastMove && self.is_animating() {
            // The ply's announcement is still to come, and is the answer.
            return self.finish_animation(host);
        }
        let (commentary, own) =
            (self.commentary(), self.seating.person().unwrap_or(self.own_side()));
        let (answer, prompt) = match what {
            ReadOut::OwnRow => (vec![commentary.row(own)], vec![]),
            ReadOut::OtherRow => (vec![commentary.row(own.other())], vec![]),
            ReadOut::Score => (vec![commentary.score()], vec![]),
            ReadOut::LastMove => (commentary.describe_last_turn(), commentary.prompt()),
            ReadOut::Threats if self.shows_previews(host) => {
                (vec![commentary.threats(own)], vec![])
            }
            ReadOut::Threats if !self.allows_previews && self.seating != Seating::Exercise => {
                (vec![Announcement::NoHelp], vec![])
            }
            ReadOut::Threats => (vec![Announcement::NoPreviews], vec![]),
        };
        // The prompt is only spoken, since the screen shows it already.
        host.emit(Effect::ReadOut(self.rules(), self.audible([answer.clone(), prompt].concat())));
        self.read_out = answer;
    }

    fn announce(&self, announcements: Vec<Announcement>, host: &mut dyn Host) {
        host.emit(Effect::Announce(self.rules(), self.audible(announcements)));
    }

    /// In an exercise it is the script, and not the rules, that says whose turn it is.
    fn audible(&self, mut announcements: Vec<Announcement>) -> Vec<Announcement> {
        if self.seating == Seating::Exercise {
            announcements.retain(|it| !matches!(it, Announcement::Turn(_)));
        }
        announcements
    }
}
