//! Simulates one jump or drop through the tiles, one tick at a time, with the same collisions as
//! `move_and_slide`.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::level::profile::CONTACT_GAP;
use crate::level::{Contacts, Controls, Grid, Motion, MovementProfile, Tile, Vec2};

/// The pixels kept from spikes and ledge ends, so that the engine's rounding never decides a move.
pub(in crate::level) const CLEARANCE: f64 = 1.0;

/// The engine lifts feet that are within a pixel of a platform's top, and may have done so on the way up.
const PLATFORM_SNAP: f64 = 2.5;

/// A character in a level.
#[derive(Clone, Copy)]
pub(in crate::level) struct World<'w> {
    pub grid: &'w Grid,
    pub profile: &'w MovementProfile,
    /// Once this is set, searches give up at once and their results mean nothing.
    pub cancelled: &'w AtomicBool,
}

impl<'w> World<'w> {
    pub fn new(grid: &'w Grid, profile: &'w MovementProfile) -> Self {
        static NEVER: AtomicBool = AtomicBool::new(false);
        Self {
            grid,
            profile,
            cancelled: &NEVER,
        }
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }
}

/// One way of leaving a ledge: a jump, or a drop off its end. Jumps are held for their full height.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::level) struct Leap {
    /// −1 or 1.
    pub direction: i8,
    pub jump: bool,
    /// The direction is held from this many ticks in the air until that many.
    pub steer: (u32, u32),
    /// How many air jumps, and then the dash, are used, each at the top of the arc.
    pub air_moves: u32,
}

impl Leap {
    /// What to press after `airborne` ticks. `used` counts the air jumps and dashes so far.
    pub fn controls(
        &self,
        profile: &MovementProfile,
        motion: &Motion,
        airborne: u32,
        used: &mut u32,
    ) -> Controls {
        let is_steering = (self.steer.0..self.steer.1).contains(&airborne);
        let mut controls = Controls {
            direction: if is_steering {
                self.direction.into()
            } else {
                0.0
            },
            // Let go on the way down, so that the next jump can start on landing.
            jump: self.jump && (airborne == 0 || motion.velocity.y < 0.0),
            ..Controls::default()
        };
        if airborne > 0 && *used < self.air_moves && motion.velocity.y >= 0.0 {
            controls.dash = i64::from(*used) >= profile.air_jumps;
            // The button must come up for a tick before it can be pressed again.
            controls.jump = !controls.dash && !motion.holds_jump();
            *used += u32::from(controls.jump || controls.dash);
        }
        controls
    }
}

/// Where a body stands, and how fast it is running.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::level) struct RunState {
    pub feet: Vec2,
    pub speed: f64,
}

struct Contact {
    time: f64,
    is_vertical: bool,
}

impl World<'_> {
    /// Where `leap` comes to rest, unless it ends on spikes or outside the level. `press` is given
    /// each tick's controls.
    pub fn fly(&self, from: RunState, leap: Leap, mut press: impl FnMut(Controls)) -> Option<Vec2> {
        if self.is_cancelled() {
            return None;
        }
        let profile = self.profile;
        let mut feet = Vec2 {
            y: from.feet.y - CONTACT_GAP,
            ..from.feet
        };
        let mut motion = Motion::running(from.speed);
        let (mut on_floor, mut airborne, mut air_moves, mut has_landed) = (true, 0, 0, false);
        let size = Vec2 {
            x: self.grid.width().into(),
            y: self.grid.height().into(),
        };
        let half = profile.body_size.x / 2.0;
        for _ in 0..profile.longest_flight() {
            let controls = match has_landed {
                true => Controls::default(),
                false => leap.controls(profile, &motion, airborne, &mut air_moves),
            };
            press(controls);
            let was_rising = motion.velocity.y < 0.0;
            profile.step(&mut motion, controls, Contacts::floor(on_floor));
            if was_rising && motion.velocity.y >= 0.0 && self.grazes_platform(feet) {
                return None;
            }
            on_floor = self.slide(&mut feet, &mut motion.velocity);
            let is_still = motion.velocity.x == 0.0;
            // What lies beyond a part of a level is not known yet.
            let is_outside = feet.x < half
                || feet.x + half > size.x * profile.tile()
                || feet.y > size.y * profile.tile();
            let has_failed = if on_floor {
                airborne == 0 && is_still
            } else {
                has_landed
            };
            if is_outside || has_failed || self.touches_spikes(feet) {
                return None;
            }
            has_landed = on_floor && airborne > 0;
            if has_landed && (is_still || !profile.has_momentum()) {
                return Some(Vec2 {
                    y: feet.y.round(),
                    ..feet
                });
            }
            airborne += u32::from(!on_floor);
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
                    feet.y -= CONTACT_GAP.copysign(motion.y);
                    velocity.y = 0.0;
                }
                Some(_) => {
                    feet.x -= CONTACT_GAP.copysign(motion.x);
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
                            y: 2.0 * CONTACT_GAP,
                        },
                    )
                    .is_some())
    }

    /// Whether feet at the top of their arc are so little under a platform that the engine may or may
    /// not lift them onto it.
    fn grazes_platform(&self, feet: Vec2) -> bool {
        let (row, half) = (
            self.profile.cell_of(feet.y),
            self.profile.body_size.x / 2.0 + CLEARANCE,
        );
        let mut columns = self.cells(feet.x - half, feet.x + half, self.grid.width());
        feet.y - f64::from(row) * self.profile.tile() <= PLATFORM_SNAP
            && columns.any(|x| self.grid.tile(x, row) == Tile::Platform)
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
        for (x, y) in columns.flat_map(|x| rows.clone().map(move |y| (x, y))) {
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
        let reach = body.x / 2.0 + CLEARANCE;
        let columns = self.cells(feet.x - reach, feet.x + reach, self.grid.width());
        self.cells(feet.y - body.y, feet.y, self.grid.height())
            .any(|y| {
                columns
                    .clone()
                    .any(|x| self.grid.tile(x, y) == Tile::Spikes)
            })
    }

    fn cells(&self, from: f64, to: f64, count: i32) -> Range<i32> {
        self.profile.cell_of(from).max(0)..self.profile.cell_of(to).min(count - 1) + 1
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
