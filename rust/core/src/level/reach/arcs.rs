//! Traces a character's jumps and falls with `MovementProfile::step`, to learn how long it can stay
//! at each height.

use crate::level::{Contacts, Controls, Motion, MovementProfile};

/// A rise or a fall is traced for at most this long.
const LONGEST_SECONDS: f64 = 60.0;
/// A jump can reach its apex at any moment of a tick. This many of those moments are traced.
const MOMENTS: u32 = 16;
/// The ticks that are added for the moments between those.
const MOMENT_ERROR: f64 = 0.07;

/// How far from its apex a body is after each tick. A rise is listed backwards.
#[derive(Clone, Debug)]
pub(super) struct Curve(Vec<f64>);

impl Curve {
    fn of(steps: impl Iterator<Item = f64>) -> Self {
        let sums = steps.scan(0.0, |sum, step| {
            *sum += step;
            Some(*sum)
        });
        Self([0.0].into_iter().chain(sums).collect())
    }

    /// The slowest fall from rest, to at least `depth`.
    pub fn fall(profile: &MovementProfile, depth: f64) -> Self {
        Self::fall_from(&plain(profile), Motion::default(), None, depth)
    }

    fn fall_from(
        profile: &MovementProfile,
        mut motion: Motion,
        first: Option<f64>,
        depth: f64,
    ) -> Self {
        let mut fallen = 0.0;
        let steps = (0..profile.ticks(LONGEST_SECONDS)).map_while(|_| {
            (fallen <= depth).then(|| {
                profile.step(&mut motion, button(true), Contacts::default());
                fallen += motion.velocity.y * profile.tick();
                motion.velocity.y * profile.tick()
            })
        });
        Self::of(first.into_iter().chain(steps))
    }

    pub fn length(&self) -> f64 {
        self.0[self.0.len() - 1]
    }

    /// The tick in which `distance` is passed, and how far the body moves in it. After the end of
    /// the curve, its last speed is kept.
    fn tick_at(&self, distance: f64) -> (usize, f64) {
        let after = self.0.partition_point(|&it| it <= distance);
        match after.min(self.0.len() - 1) {
            0 => (0, f64::INFINITY),
            after => (after - 1, (self.0[after] - self.0[after - 1]).max(1e-12)),
        }
    }

    pub fn ticks_to(&self, distance: f64) -> f64 {
        let (tick, step) = self.tick_at(distance);
        tick as f64 + (distance - self.0[tick]) / step
    }

    pub fn distance_after(&self, ticks: f64) -> f64 {
        self.0[(ticks.ceil() as usize).min(self.0.len() - 1)]
    }

    /// The pixels moved in one tick at `distance`.
    pub fn step_at(&self, distance: f64) -> f64 {
        self.tick_at(distance).1
    }

    /// The ticks spent in each of the first `count` rows of this height.
    pub fn ticks_by_row(&self, height: f64, count: usize) -> Vec<f64> {
        let ticks = |row: usize| self.ticks_to(row as f64 * height);
        (0..count).map(|row| ticks(row + 1) - ticks(row)).collect()
    }
}

/// One way of leaving the ground, a wall or the air. However it is cut short, it is never slower than
/// `rise` at the same distance from its apex.
#[derive(Clone, Debug)]
pub(super) struct JumpArc {
    pub rise: Curve,
    /// The height of the lowest such jump.
    pub lowest: f64,
    /// The ticks by which it can take longer than `rise` and a fall from rest.
    pub delay: f64,
}

impl JumpArc {
    /// The jump of `profile` from a floor, with `boost` added to its upward speed after the first
    /// tick. It gives `None` if the body does not come down.
    pub fn of(profile: &MovementProfile, boost: f64) -> Option<Self> {
        let profile = plain(profile);
        let (rise, _) = trace(&profile, boost, true)?;
        let depth = 4.0 * rise.length() + profile.tile();
        let rest = Curve::fall(&profile, depth);
        let mut delay = 0.0_f64;
        for moment in 0..=MOMENTS {
            let loss = profile.gravity * profile.tick() * f64::from(moment) / f64::from(MOMENTS);
            let weaker = MovementProfile {
                jump_speed: (profile.jump_speed - loss).max(0.0),
                ..profile
            };
            let (up, motion) = trace(&weaker, boost, true)?;
            let first = motion.velocity.y * profile.tick();
            let down = Curve::fall_from(&weaker, motion, Some(first), depth);
            for below in [256.0, 64.0, 16.0, 4.0, 1.0].map(|parts| depth / parts) {
                let above = below.min(up.length());
                let ticks = up.ticks_to(above) + down.ticks_to(below);
                delay = delay.max(ticks - rise.ticks_to(above) - rest.ticks_to(below));
            }
        }
        // The lowest jump begins in the air, with a button that has already been released.
        let tapped = MovementProfile {
            gravity_on_floor: true,
            jump_delay: profile.tick(),
            ..profile
        };
        let (tap, _) = trace(&tapped, 0.0, false)?;
        let loses_speed = profile.jump_cut_multiplier < 1.0 || profile.jump_cut_speed > 0.0;
        let first_tick = tap.length() - tap.0[tap.0.len().saturating_sub(2)];
        Some(Self {
            rise,
            lowest: if loses_speed {
                first_tick
            } else {
                tap.length()
            },
            delay: delay + MOMENT_ERROR,
        })
    }
}

fn button(jump: bool) -> Controls {
    Controls {
        jump,
        ..Controls::default()
    }
}

/// The profile without what delays a jump or starts a second one.
fn plain(profile: &MovementProfile) -> MovementProfile {
    MovementProfile {
        jump_delay: 0.0,
        jump_after_move: false,
        air_jumps: 0,
        ..*profile
    }
}

/// The rise of a jump, and the motion in the first tick after it.
fn trace(profile: &MovementProfile, boost: f64, is_held: bool) -> Option<(Curve, Motion)> {
    let (mut motion, mut steps, mut has_jumped) = (Motion::default(), Vec::new(), false);
    for tick in 0..profile.ticks(LONGEST_SECONDS) {
        let controls = button(is_held || tick == 0);
        let jumps = profile.step(&mut motion, controls, Contacts::floor(!has_jumped));
        has_jumped |= jumps;
        if !has_jumped {
            continue;
        }
        if motion.velocity.y < 0.0 {
            steps.push(-motion.velocity.y * profile.tick());
        }
        if jumps {
            motion.velocity.y -= boost;
        }
        if motion.velocity.y >= 0.0 {
            return Some((Curve::of(steps.into_iter().rev()), motion));
        }
    }
    None
}
