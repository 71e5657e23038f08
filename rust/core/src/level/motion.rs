//! Moves a body through tiles one tick at a time, as `move_and_slide` does.

use std::ops::RangeInclusive;

use super::{Controls, Grid, MovementProfile, Tile, Vec2};

/// How far a body rests from what it touches, like the engine's `safe_margin`.
const SKIN: f64 = 0.05;

/// The pixels kept from spikes and ledge ends, so that the engine's rounding never decides a move.
pub(super) const MARGIN: f64 = 1.0;

/// A character in a level.
#[derive(Clone, Copy)]
pub(super) struct World<'w> {
    pub grid: &'w Grid,
    pub profile: &'w MovementProfile,
}

/// Leaving a ledge to the right. A jump is held for its full height.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Leap {
    pub jump: bool,
    /// For how many ticks right is held.
    pub hold: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Landing {
    pub feet: Vec2,
    pub ticks: u32,
}

struct Contact {
    time: f64,
    is_vertical: bool,
}

impl World<'_> {
    /// Where `leap` from `feet` comes down, unless it ends on spikes or below the level.
    pub fn fly(&self, feet: Vec2, leap: Leap) -> Option<Landing> {
        let mut feet = Vec2 {
            y: feet.y - SKIN,
            ..feet
        };
        let (mut velocity, mut on_floor, mut has_left) = (Vec2::default(), true, false);
        let bottom = f64::from(self.grid.height()) * self.profile.tile();
        for tick in 0..self.profile.longest_flight() {
            let controls = Controls {
                direction: f64::from(u8::from(tick < leap.hold)),
                jump: leap.jump && tick == 0,
                jump_held: leap.jump,
            };
            velocity = self.profile.next_velocity(velocity, controls, on_floor);
            on_floor = self.slide(&mut feet, &mut velocity);
            let is_blocked = on_floor && !has_left && velocity.x == 0.0;
            if is_blocked || feet.y > bottom || self.touches_spikes(feet) {
                return None;
            }
            if on_floor && has_left {
                return Some(Landing {
                    feet: Vec2 {
                        y: feet.y.round(),
                        ..feet
                    },
                    ticks: tick + 1,
                });
            }
            has_left |= !on_floor;
        }
        None
    }

    /// Moves for one tick, and returns whether the body ends on a floor.
    fn slide(&self, feet: &mut Vec2, velocity: &mut Vec2) -> bool {
        let (mut seconds, mut has_landed) = (self.profile.tick(), false);
        // Each contact stops one axis, so the third pass has nothing left to move.
        for _ in 0..3 {
            let motion = Vec2 {
                x: velocity.x * seconds,
                y: velocity.y * seconds,
            };
            let contact = self.first_contact(*feet, motion);
            let time = contact.as_ref().map_or(1.0, |contact| contact.time);
            feet.x += motion.x * time;
            feet.y += motion.y * time;
            seconds *= 1.0 - time;
            match contact {
                None => break,
                Some(Contact {
                    is_vertical: true, ..
                }) => {
                    has_landed |= motion.y > 0.0;
                    feet.y -= SKIN.copysign(motion.y);
                    velocity.y = 0.0;
                }
                Some(_) => {
                    feet.x -= SKIN.copysign(motion.x);
                    velocity.x = 0.0;
                }
            }
        }
        has_landed
            || (velocity.y == 0.0
                && self
                    .first_contact(
                        *feet,
                        Vec2 {
                            x: 0.0,
                            y: 2.0 * SKIN,
                        },
                    )
                    .is_some())
    }

    fn first_contact(&self, feet: Vec2, motion: Vec2) -> Option<Contact> {
        let (tile, body) = (self.profile.tile(), self.profile.body_size);
        let (left, right) = (feet.x - body.x / 2.0, feet.x + body.x / 2.0);
        let (top, bottom) = (feet.y - body.y, feet.y);
        let columns = self.cells(
            left + motion.x.min(0.0),
            right + motion.x.max(0.0),
            self.grid.width(),
        );
        let rows = self.cells(
            top + motion.y.min(0.0),
            bottom + motion.y.max(0.0),
            self.grid.height(),
        );
        let mut first: Option<Contact> = None;
        for (x, y) in rows.flat_map(|y| columns.clone().map(move |x| (x, y))) {
            let kind = self.grid.tile(x, y);
            if !matches!(kind, Tile::Solid | Tile::Platform) {
                continue;
            }
            let (cell_left, cell_top) = (f64::from(x) * tile, f64::from(y) * tile);
            let across = overlap_times(cell_left - right, cell_left + tile - left, motion.x);
            let down = overlap_times(cell_top - bottom, cell_top + tile - top, motion.y);
            let (time, is_vertical) = (across.0.max(down.0), down.0 >= across.0);
            let collides = (0.0..=1.0).contains(&time)
                && time < across.1.min(down.1)
                && (kind == Tile::Solid || (is_vertical && motion.y > 0.0));
            if collides && first.as_ref().is_none_or(|first| time < first.time) {
                first = Some(Contact { time, is_vertical });
            }
        }
        first
    }

    fn touches_spikes(&self, feet: Vec2) -> bool {
        let body = self.profile.body_size;
        let reach = body.x / 2.0 + MARGIN;
        let columns = self.cells(feet.x - reach, feet.x + reach, self.grid.width());
        self.cells(feet.y - body.y, feet.y, self.grid.height())
            .any(|y| {
                columns
                    .clone()
                    .any(|x| self.grid.tile(x, y) == Tile::Spikes)
            })
    }

    fn cells(&self, from: f64, to: f64, count: i32) -> RangeInclusive<i32> {
        let cell = |pixel: f64| (pixel / self.profile.tile()).floor() as i32;
        cell(from).max(0)..=cell(to).min(count - 1)
    }
}

/// The fractions of `motion` between which an offset stays from `near` to `far`.
fn overlap_times(near: f64, far: f64, motion: f64) -> (f64, f64) {
    if motion != 0.0 {
        let (a, b) = (near / motion, far / motion);
        (a.min(b), a.max(b))
    } else if near < 0.0 && far > 0.0 {
        (f64::NEG_INFINITY, f64::INFINITY)
    } else {
        (f64::INFINITY, f64::NEG_INFINITY)
    }
}
