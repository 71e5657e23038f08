//! The longest jumps that a character can make with nothing in the way.

use crate::level::{Contacts, Controls, Motion, MovementProfile, Vec2};

/// An arc is followed for at most this long.
const LONGEST_SECONDS: f64 = 10.0;

/// Presses the jump and dash buttons for one flight.
#[derive(Clone, Copy, Debug)]
pub(super) struct JumpButtons {
    /// For how many ticks in the air the first jump is held. It is 0 for no jump from the ground.
    pub hold: u32,
    /// How many air jumps, and then the dash, are used, each at the top of the arc.
    pub air_moves: u32,
}

impl JumpButtons {
    /// A jump of the full height.
    pub fn full(air_moves: u32) -> Self {
        Self {
            hold: u32::MAX,
            air_moves,
        }
    }

    /// The buttons after `airborne` ticks. `used` counts the air jumps and dashes so far.
    pub fn controls(
        self,
        profile: &MovementProfile,
        motion: &Motion,
        airborne: u32,
        used: &mut u32,
    ) -> Controls {
        let is_rising = motion.velocity.y < 0.0;
        let mut controls = Controls {
            // It lets go on the way down, so that the next jump can start on landing.
            jump: (airborne < self.hold || *used > 0) && (airborne == 0 || is_rising),
            ..Controls::default()
        };
        if airborne > 0 && *used < self.air_moves && !is_rising {
            controls.dash = i64::from(*used) >= profile.air_jumps;
            // The button must come up for a tick before it can be pressed again.
            controls.jump = !controls.dash && !motion.holds_jump();
            *used += u32::from(controls.jump || controls.dash);
        }
        controls
    }
}

/// The path of the feet in one jump.
#[derive(Clone, Debug)]
pub(in crate::level) struct JumpArc {
    /// How far right and up they are after each tick.
    points: Vec<Vec2>,
    /// The index of the highest point.
    top: usize,
    /// The ticks between the press of the button and the take-off.
    pub delay: u32,
    /// Whether it came down in time.
    pub has_ended: bool,
}

impl JumpArc {
    /// A jump to the right that starts at `speed`, until it is `depth` pixels below its take-off.
    pub fn trace(profile: &MovementProfile, air_moves: u32, speed: f64, depth: f64) -> Self {
        let (mut points, mut point) = (Vec::new(), Vec2::ZERO);
        let (mut motion, mut airborne, mut used) = (Motion::running(speed), 0, 0);
        while point.y > -depth && points.len() < profile.ticks(LONGEST_SECONDS) as usize {
            let controls = Controls {
                direction: 1.0,
                ..JumpButtons::full(air_moves).controls(profile, &motion, airborne, &mut used)
            };
            profile.step(&mut motion, controls, Contacts::floor(airborne == 0));
            if airborne == 0 && motion.velocity.y >= 0.0 {
                // The jump has a delay, and the body is still on the ground.
                motion.velocity.y = 0.0;
                points.push(point);
                continue;
            }
            airborne += 1;
            point += Vec2::new(motion.velocity.x, -motion.velocity.y) * profile.tick();
            points.push(point);
        }
        let highest = points
            .iter()
            .enumerate()
            .max_by(|a, b| a.1.y.total_cmp(&b.1.y));
        Self {
            top: highest.map_or(0, |it| it.0),
            delay: points.len() as u32 - airborne,
            has_ended: point.y <= -depth,
            points,
        }
    }

    pub fn height(&self) -> f64 {
        self.points[self.top].y
    }

    pub fn ticks_to_top(&self) -> u32 {
        self.top as u32 + 1
    }

    /// How far it has gone when it first rises above `up`.
    pub fn distance_to_rise(&self, up: f64) -> f64 {
        let first = self.points[..self.top].iter().find(|it| it.y > up);
        first.unwrap_or(&self.points[self.top]).x
    }

    /// How far it goes until it has been followed to its end.
    pub fn longest_distance(&self) -> f64 {
        self.points[self.points.len() - 1].x
    }

    /// How far it goes before it comes down through `up`. It is `None` if it never gets that high.
    pub fn distance(&self, up: f64) -> Option<f64> {
        let falling = &self.points[self.top..];
        let above = falling.partition_point(|it| it.y > up);
        Some(falling[above.checked_sub(1)?].x)
    }
}

impl MovementProfile {
    /// The number of its air jumps, plus 1 if it can dash.
    pub(in crate::level) fn air_moves(&self) -> u32 {
        self.air_jumps as u32 + u32::from(self.has_dash())
    }

    /// The pixels that a route keeps to spare, in height and in distance. One of them is for the
    /// engine's own rounding.
    pub(in crate::level) fn margin(&self) -> f64 {
        1.0 + self.error_px
    }
}
