//! Where each seed lies in a heap. A spot depends on the seed's rank and not on the heap's size, so
//! a seed stays put as others arrive.

use crate::rules::{Pit, Place};

use super::geometry::{Geometry, Point};

/// Each ring has a number of seeds, a radius and a first angle. The first two rings lie flat, so
/// that their seeds can be counted by eye.
const RINGS: [(i32, i32, i32); 7] =
    [(4, 16, 45), (8, 33, 22), (1, 0, 0), (6, 22, 0), (9, 30, 10), (3, 12, 30), (5, 22, 15)];
pub const INNER_RING: usize = RINGS[0].0 as usize;
const ROW_GAP: i32 = 20;

pub fn lying(geometry: Geometry, place: Place, rank: usize) -> Point {
    let hollow = geometry.hollow(place);
    hollow.centre
        + match place {
            Place::Pit(pit) => in_pit(pit, rank),
            Place::Store(side) => {
                let Point { x, y } = hollow.half;
                let [across, along] = in_store(rank as i32, x.max(y) - 22, x.min(y) / 2 + 1);
                geometry.point(side, across, along)
            }
        }
}

/// Returns a seed's offset from the centre of its pit.
pub fn in_pit(pit: Pit, rank: usize) -> Point {
    // Each pit's rings are turned by a different angle, so that no two pits look alike.
    let twist = 53 * pit.letter() as i32;
    let mut rank = rank as i32;
    for (layer, (seeds, radius, start)) in (0..).zip(RINGS.into_iter().cycle()) {
        if rank < seeds {
            let angle = twist + start + 7 * layer + 360 * rank / seeds;
            return Point { x: sine(radius, angle + 90), y: sine(radius, angle) };
        }
        rank -= seeds;
    }
    unreachable!("the rings go round for ever")
}

/// Returns a seed's offset across and along a store, whose seeds may lie up to `reach` from its
/// middle. Rows of three and two fill the store from the middle outwards, and each layer lies in
/// the dips of the one below.
fn in_store(rank: i32, reach: i32, seed_gap: i32) -> [i32; 2] {
    let (mut left, mut layer, mut row) = (rank, 0, 0_i32);
    loop {
        let seeds = 3 - (row + layer).rem_euclid(2);
        if left < seeds {
            let wobble = |step: i32| rank * step % 5 - 2;
            let across = seed_gap * ((left + 1) % seeds) - seed_gap * (seeds - 1) / 2;
            return [
                across + wobble(2),
                ROW_GAP * row + [0, 6, -6][layer as usize % 3] + wobble(3),
            ];
        }
        left -= seeds;
        row = i32::from(row <= 0) - row;
        if ROW_GAP * (row + layer.min(1)) > reach {
            (layer, row) = (layer + 1, 0);
        }
    }
}

/// Returns `radius` times the sine of an angle in degrees, by Bhaskara's approximation.
fn sine(radius: i32, degrees: i32) -> i32 {
    let (half_turns, angle) = (degrees.div_euclid(180), degrees.rem_euclid(180));
    let arch = angle * (180 - angle);
    let height = (8 * radius * arch / (40_500 - arch) + 1) / 2;
    if half_turns % 2 == 0 { height } else { -height }
}
