//! The most that a character can do in one level: its jumps, its speeds and its dash. Distances are in
//! pixels, and speeds in pixels a tick.

use std::f64::consts::FRAC_1_SQRT_2;

use super::arcs::{Curve, JumpArc};
use crate::level::physics::Space;
use crate::level::{Material, MovementProfile, PlatformOnLeave, Rect, Vec2};

/// What starts a rise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Takeoff {
    Ground,
    Air,
    Wall,
    /// Climbing past the top of a ladder.
    Ladder,
    /// A jump from a platform that moves upwards.
    Platform,
}

/// How far a move can take a body, in any order of these directions.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Extent {
    pub sideways: f64,
    pub up: f64,
    pub down: f64,
}

impl Extent {
    pub fn new(sideways: f64, up: f64, down: f64) -> Self {
        Self { sideways, up, down }
    }
}

pub(super) struct Abilities {
    pub profile: MovementProfile,
    /// The rectangle around every obstacle and the start.
    pub bounds: Rect,
    /// In the order of [`Takeoff`].
    pub arcs: Vec<JumpArc>,
    pub fall: Curve,
    /// The sideways speed in a flight that began on a floor.
    pub speed: f64,
    /// The same for one that began on a wall or a moving platform.
    pub top_speed: f64,
    pub dash_speed: f64,
    /// The fastest that any jump or dash rises.
    pub rise_speed: f64,
    pub platform_speed: Vec2,
    /// For how many ticks after the last one on a floor a jump can take off.
    pub late_ticks: f64,
    /// For how many ticks a jump can slide along ceilings, and then rise again.
    pub cling_ticks: f64,
    /// Together, these hold every dash.
    pub dashes: Vec<Extent>,
    /// The highest y from which anything can be jumped.
    highest_footing: f64,
    /// On a steep slope, a body gains speed for longer than in a free fall. This is the most depth
    /// that all the slopes can add in this way.
    slope_depth: f64,
}

impl Abilities {
    /// It gives `None` for a character that does not come down.
    pub fn of(space: &Space, start: Vec2) -> Option<Self> {
        let (profile, tick) = (space.profile, space.profile.tick());
        let bounds = (space.obstacles.iter().map(|it| it.bounds))
            .chain(space.moving.iter().map(|it| it.bounds))
            .fold(Rect::between(start, start), Rect::union);
        let platform_speed = platform_speed(space);
        let added = match profile.platform_on_leave {
            PlatformOnLeave::DoNothing => Vec2::ZERO,
            _ => platform_speed,
        };
        let clings = profile.jump_hold_ignores_ceilings && profile.jump_hold_time > 0.0;
        let arcs = arcs(&profile, clings, added.y / tick)?;
        let keeps_speed = profile.keeps_extra_speed && profile.has_momentum();
        let has_extra = keeps_speed || profile.has_wall_jump();
        let top_speed = profile.top_speed() * tick + if has_extra { added.x } else { 0.0 };
        let dash_speed = f64::from(profile.has_dash()) * profile.dash_speed * tick;
        let has_slants =
            (space.obstacles.iter()).any(|it| it.material.can_block() && it.sides.len() > 4);
        let footings = space
            .obstacles
            .iter()
            .filter(|it| it.material != Material::Hazard);
        let jump_speeds = [
            profile.jump_speed,
            profile.air_jump_speed,
            profile.wall_jump_speed.y,
            profile.climb_speed,
        ];
        let upward_dash = f64::from(profile.dash_in_eight_directions) * dash_speed;
        Some(Self {
            fall: Curve::fall(&profile, 2.0 * (bounds.max.y - bounds.min.y) + 1e4),
            speed: match keeps_speed {
                true => top_speed,
                false => profile.pixels_per_tick(),
            },
            rise_speed: (jump_speeds.into_iter().fold(0.0, f64::max) * tick + added.y)
                .max(upward_dash),
            late_ticks: f64::from(
                profile.ticks(profile.coyote_time) + profile.ticks(profile.jump_delay),
            ),
            cling_ticks: f64::from(clings) * f64::from(profile.ticks(profile.jump_hold_time) + 1),
            dashes: dashes(&profile, has_slants),
            profile,
            bounds,
            arcs,
            top_speed,
            dash_speed,
            platform_speed,
            highest_footing: (footings.map(|it| it.bounds.min.y))
                .chain(space.moving.iter().map(|it| it.bounds.min.y))
                .fold(start.y, f64::min),
            slope_depth: slope_depth(space),
        })
    }

    pub fn arc(&self, takeoff: Takeoff) -> &JumpArc {
        &self.arcs[takeoff as usize]
    }

    /// The most height that can be gained without touching anything.
    pub fn climb_in_air(&self) -> f64 {
        let jump = self.arc(Takeoff::Air).rise.length() + self.cling_ticks * self.rise_speed;
        let dash = self.dashes.iter().map(|it| it.up).fold(0.0, f64::max);
        self.profile.air_jumps as f64 * (jump + self.profile.error_px) + dash
    }

    /// The furthest that the body moves in one tick, sideways and up or down, at the height `y`.
    pub fn step_at(&self, y: f64) -> Vec2 {
        let highest_jump = self.arcs.iter().map(|it| it.rise.length());
        let late = (self.late_ticks + self.cling_ticks + 1.0) * self.rise_speed;
        let climb = highest_jump.fold(0.0, f64::max) + late + self.climb_in_air();
        let depth = (y - self.highest_footing + climb).max(0.0);
        let gentlest = libm::tan(self.profile.floor_max_angle.max(0.1));
        let depth = depth + self.slope_depth.min(depth / (gentlest * gentlest));
        let fall = match depth < self.fall.length() || self.profile.max_fall_speed > 0.0 {
            true => self.fall.step_at(depth + self.fall.step_at(depth)),
            false => depth,
        };
        let down = fall.max(self.rise_speed) + self.profile.floor_snap_length;
        Vec2::new(self.top_speed.max(self.dash_speed), down) + self.platform_speed
    }

    /// How much further than usual a rising body gets when a slanted surface turns it aside.
    pub fn deflection(&self, speed: f64) -> f64 {
        let profile = &self.profile;
        let mut turned = f64::midpoint(speed, Vec2::new(speed, self.rise_speed).length());
        // A rise that is held keeps its lower speed, and so takes longer.
        let mut distance = turned + speed * f64::from(profile.ticks(profile.jump_hold_time));
        for _ in 0..profile.ticks(2.0) {
            turned = profile.steer(turned / profile.tick(), 1.0, false) * profile.tick();
            distance += (turned - speed).max(0.0);
        }
        distance
    }
}

fn arcs(profile: &MovementProfile, clings: bool, platform_boost: f64) -> Option<Vec<JumpArc>> {
    let unheld = MovementProfile {
        jump_hold_time: 0.0,
        ..*profile
    };
    // The time of a rise that clings is counted separately, in `cling_ticks`.
    let ground = if clings { unheld } else { *profile };
    let in_air = |jump_speed, profile| MovementProfile {
        jump_speed,
        gravity_on_floor: true,
        ..profile
    };
    let air = match profile.variable_air_jumps {
        true => ground,
        false => MovementProfile {
            jump_cut_gravity_scale: 1.0,
            jump_cut_multiplier: 1.0,
            jump_cut_speed: 0.0,
            ..unheld
        },
    };
    let arcs = [
        (ground, 0.0),
        (in_air(profile.speed_of_air_jump(), air), 0.0),
        (in_air(profile.wall_jump_speed.y, ground), 0.0),
        (in_air(profile.climb_speed, unheld), 0.0),
        (ground, platform_boost),
    ];
    (arcs.iter().map(|(it, boost)| JumpArc::of(it, *boost))).collect()
}

/// The highest speed of anything that carries a body: sideways, and up or down.
fn platform_speed(space: &Space) -> Vec2 {
    let carries = |material: Material| material.can_block() || material.doubt().is_some();
    let platforms = space.moving.iter();
    let mut fastest = Vec2::ZERO;
    for moving in platforms.filter(|it| it.swept.iter().any(|it| carries(it.1))) {
        for tick in 0..u64::from(moving.period()) {
            for corner in [moving.bounds.min, moving.bounds.max] {
                let motion = moving.motion_of(corner, tick);
                fastest.x = fastest.x.max(motion.x.abs());
                fastest.y = fastest.y.max(motion.y.abs());
            }
        }
    }
    fastest
}

fn dashes(profile: &MovementProfile, has_slants: bool) -> Vec<Extent> {
    if !profile.has_dash() {
        return Vec::new();
    }
    let ticks = f64::from(profile.ticks(profile.dash_time));
    let length = profile.dash_speed * profile.tick() * ticks + profile.error_px;
    // Sideways, up and down, as shares of the length. A slanted surface turns a dash aside, and
    // shortens it. With slants, these rectangles hold every such turn.
    let shares: &[[f64; 3]] = match (profile.dash_in_eight_directions, has_slants) {
        (false, false) => &[[1.0, 0.0, 0.0]],
        (false, true) => &[[1.0, 0.0, 0.5]],
        (true, false) => &[[1.0, 0.0, 0.0], [FRAC_1_SQRT_2; 3], [0.0, 1.0, 1.0]],
        (true, true) => &[
            [1.0, 0.0, 0.5],
            [0.86, 0.62, 0.86],
            [0.78, 0.78, 0.78],
            [0.62, 0.86, 0.86],
            [0.36, 1.0, 1.0],
        ],
    };
    let extent = |&[x, up, down]: &[f64; 3]| Extent::new(x * length, up * length, down * length);
    shares.iter().map(extent).collect()
}

fn slope_depth(space: &Space) -> f64 {
    let obstacles = space.obstacles.iter().filter(|it| it.material.can_block());
    let sides = obstacles.flat_map(|it| it.edges());
    let steep = sides.filter(|(side, ..)| side.normal.y < 0.0 && !space.is_floor(side.normal));
    let depths = steep.map(|(side, from, to)| {
        let slope = side.normal.x / side.normal.y;
        (to.y - from.y).abs() / (slope * slope)
    });
    depths.sum()
}
