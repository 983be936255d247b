//! These tests are of what leads from one day's play to the next. They set the clock themselves.

mod ladder;
mod practice;
mod today;
mod trends;

use awale::model::game::Timestamp;
use awale::model::training::Today;
use awale::model::{Route, exercise};
use awale::rules::{Rules, Side};
use awale::school::Task;

use crate::harness::{NOW, Page};

const HOUR: u32 = 3600;

impl Page {
    /// Sets the clock to so many hours after the start of the day on which it began.
    fn set_hour(&self, hours: u32) {
        self.set_clock(Timestamp(NOW.days_since_1970() * 24 * HOUR + hours * HOUR));
    }

    fn today(&self) -> Today {
        let day = self.platform().clock.get().days_since_1970();
        Today::new(self.profile().progress(), Rules::Kalah, day)
    }

    fn open(&mut self, task: Task) {
        self.act_in_game(Route::Exercise(task));
    }

    /// Solves the exercise on show.
    fn finish(&mut self) {
        for pit in self.exercise_screen().task().solution() {
            if pit.side() == Side::South {
                self.sow(pit.letter());
                self.wait();
            }
        }
        assert!(self.exercise_screen().exercise().is_finished());
    }

    fn solve(&mut self, task: Task) {
        self.open(task);
        self.finish();
    }

    fn solve_with_a_hint(&mut self, task: Task) {
        self.open(task);
        self.act(exercise::Action::Hint);
        self.finish();
    }
}
