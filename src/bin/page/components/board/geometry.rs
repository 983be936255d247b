//! Where things are, in the picture's units. The buttons are laid out from the same figures.
//!
//! They are all whole numbers, which keeps float formatting out of the download.

use awale::rules::{Pit, Side};

use crate::components::View;

pub const HEIGHT: i32 = 360;
pub const PIT_RADIUS: i32 = 45;
const CELL_WIDTH: i32 = 100;
const RIM: i32 = 12;
const STORE_WIDTH: i32 = 72;

/// Sowing runs along the near row to the right, and back along the far one: counter-clockwise.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Geometry {
    near: Side,
    has_stores: bool,
}

#[derive(Clone, Copy)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub fn middle_x(self) -> i32 {
        self.x + self.width / 2
    }
}

impl Geometry {
    pub fn of(view: &View) -> Geometry {
        let near = view.app.round().seating().near_side();
        Geometry { near, has_stores: view.rules().has_stores() }
    }

    pub fn width(self) -> i32 {
        6 * CELL_WIDTH + 2 * self.row_start()
    }

    /// The part of the board that belongs to a pit: its hollow, its count and its number.
    pub fn cell(self, pit: Pit) -> Rect {
        let x = self.row_start() + CELL_WIDTH * i32::from(pit.number() - 1);
        self.turn(pit.side(), Rect { x, y: HEIGHT / 2, width: CELL_WIDTH, height: HEIGHT / 2 })
    }

    pub fn store(self, side: Side) -> Option<Rect> {
        let x = self.width() - RIM - STORE_WIDTH + 5;
        let hollow = Rect { x, y: 64, width: STORE_WIDTH - 6, height: HEIGHT - 128 };
        self.has_stores.then(|| self.turn(side, hollow))
    }

    /// The height that lies `distance` from the middle line, on this side.
    pub fn outwards(self, side: Side, distance: i32) -> i32 {
        HEIGHT / 2 + if side == self.near { distance } else { -distance }
    }

    fn row_start(self) -> i32 {
        RIM + if self.has_stores { STORE_WIDTH } else { 0 }
    }

    /// The far side is the near side, turned half round.
    fn turn(self, side: Side, rect: Rect) -> Rect {
        if side == self.near {
            rect
        } else {
            Rect { x: self.width() - rect.x - rect.width, y: HEIGHT - rect.y - rect.height, ..rect }
        }
    }
}
