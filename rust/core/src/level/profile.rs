//! The numbers that describe how a character moves, and conversions between pixels, tiles and
//! ticks.

use super::{Cell, Vec2};
use crate::Error;
use crate::error::{not_negative, positive, within};

/// How far a body rests from what it touches, like the engine's `safe_margin`.
pub(super) const CONTACT_GAP: f64 = 0.05;
/// In tiles a second squared. The checker follows a fall row by row, so it must not be endless.
const MAX_GRAVITY: f64 = 100_000.0;

/// The outline of a character's collision shape.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum BodyShape {
    /// It fills `body_size`.
    #[default]
    Rectangle,
    /// Its two shorter sides are half circles. With equal sides, it is a circle.
    Capsule,
}

/// What happens to a body's velocity when it leaves a moving platform, as in the engine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PlatformOnLeave {
    /// The platform's velocity is added.
    #[default]
    AddVelocity,
    /// The same, except for a downward speed.
    AddUpwardVelocity,
    /// Nothing is added.
    DoNothing,
}

/// How a character moves, in pixels and seconds. The default is Godot's stock `CharacterBody2D`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MovementProfile {
    /// The rate of physics ticks.
    pub ticks_per_second: i64,
    /// The side of a tile.
    pub tile_size: i64,
    /// The body's rectangle.
    pub body_size: Vec2,
    /// The speed on the ground and in the air.
    pub run_speed: f64,
    /// The upward speed at take-off.
    pub jump_speed: f64,
    /// The downward acceleration.
    pub gravity: f64,
    /// The fastest fall; 0 for no limit.
    pub max_fall_speed: f64,
    /// Multiplies gravity on the way down.
    pub fall_gravity_scale: f64,
    /// Multiplies gravity on the way up once the jump button is released.
    pub jump_cut_gravity_scale: f64,
    /// How fast the run speed is gained; 0 for at once.
    pub acceleration: f64,
    /// How fast it is lost with no direction held; 0 for as fast as it is gained.
    pub deceleration: f64,
    /// How long after leaving the ground a jump still works.
    pub coyote_time: f64,
    /// How long a press waits for the ground.
    pub jump_buffer: f64,
    /// The jumps that can be made in the air.
    pub air_jumps: i64,
    /// The speed of a level dash, of which there is one for each time in the air; 0 for none.
    pub dash_speed: f64,
    /// How long a dash lasts.
    pub dash_time: f64,
    /// Whether the dash can go in eight directions.
    pub dash_in_eight_directions: bool,
    /// The speed on ladders; 0 if it cannot climb.
    pub climb_speed: f64,
    /// The speed away from the wall and the speed upwards; zero for no wall jump.
    pub wall_jump_speed: Vec2,
    /// The fastest fall while pushing against a wall; 0 for no wall slide.
    pub wall_slide_speed: f64,
    /// Whether down and jump together drop through a one-way platform.
    pub drops_through_platforms: bool,
    /// The outline of the body.
    pub body_shape: BodyShape,
    /// The steepest slope that is a floor, in radians.
    pub floor_max_angle: f64,
    /// How far down the body sticks to a floor that falls away under it.
    pub floor_snap_length: f64,
    /// Whether the speed along a slope is the same as on flat ground.
    pub floor_constant_speed: bool,
    /// What a moving platform adds to a body that leaves it.
    pub platform_on_leave: PlatformOnLeave,
    /// How far the real character may be from where this profile says, in pixels.
    pub error_px: f64,
}

impl Default for MovementProfile {
    fn default() -> Self {
        Self {
            ticks_per_second: 60,
            tile_size: 32,
            body_size: Vec2 { x: 20.0, y: 28.0 },
            run_speed: 300.0,
            jump_speed: 400.0,
            gravity: 980.0,
            max_fall_speed: 0.0,
            fall_gravity_scale: 1.0,
            jump_cut_gravity_scale: 1.0,
            acceleration: 0.0,
            deceleration: 0.0,
            coyote_time: 0.0,
            jump_buffer: 0.0,
            air_jumps: 0,
            dash_speed: 0.0,
            dash_time: 0.15,
            dash_in_eight_directions: false,
            climb_speed: 0.0,
            wall_jump_speed: Vec2::ZERO,
            wall_slide_speed: 0.0,
            drops_through_platforms: false,
            body_shape: BodyShape::Rectangle,
            floor_max_angle: std::f64::consts::FRAC_PI_4,
            floor_snap_length: 1.0,
            floor_constant_speed: false,
            platform_on_leave: PlatformOnLeave::AddVelocity,
            error_px: 0.0,
        }
    }
}

impl MovementProfile {
    /// Refuses values with which nothing can move.
    pub fn validate(&self) -> Result<(), Error> {
        within("ticks_per_second", self.ticks_per_second, 10, 1000)?;
        let tile = within("tile_size", self.tile_size, 4, 1024)? as f64;
        within("body_size.x", self.body_size.x, 2.0, 16.0 * tile)?;
        within("body_size.y", self.body_size.y, 2.0, 64.0 * tile)?;
        within("run_speed", self.run_speed, 1.0, 200.0 * tile)?;
        within("jump_speed", self.jump_speed, 1.0, 200.0 * tile)?;
        positive("gravity", self.gravity)?;
        within("gravity", self.gravity, 0.0, MAX_GRAVITY * tile)?;
        not_negative("max_fall_speed", self.max_fall_speed)?;
        within("fall_gravity_scale", self.fall_gravity_scale, 0.01, 100.0)?;
        within(
            "jump_cut_gravity_scale",
            self.jump_cut_gravity_scale,
            1.0,
            100.0,
        )?;
        for (name, rate) in [
            ("acceleration", self.acceleration),
            ("deceleration", self.deceleration),
        ] {
            if not_negative(name, rate)? > 0.0 && rate < self.run_speed / 5.0 {
                return Err(Error::invalid(
                    name,
                    "0, or at least a fifth of run_speed",
                    rate,
                ));
            }
        }
        within("coyote_time", self.coyote_time, 0.0, 1.0)?;
        within("jump_buffer", self.jump_buffer, 0.0, 1.0)?;
        within("air_jumps", self.air_jumps, 0, 8)?;
        within("dash_speed", self.dash_speed, 0.0, 200.0 * tile)?;
        within("dash_time", self.dash_time, 0.0, 2.0).map(drop)
    }

    /// Whether the horizontal speed depends on the tick before.
    pub(super) fn has_momentum(&self) -> bool {
        self.acceleration > 0.0 || self.deceleration > 0.0
    }

    /// A character that can do all that this one can, and is much quicker to search with.
    pub(super) fn without_momentum(&self) -> Self {
        Self {
            acceleration: 0.0,
            deceleration: 0.0,
            ..*self
        }
    }

    pub(super) fn has_dash(&self) -> bool {
        self.dash_speed > 0.0 && self.ticks(self.dash_time) > 0
    }

    /// The whole ticks nearest to `seconds`.
    pub(super) fn ticks(&self, seconds: f64) -> u32 {
        (seconds * self.ticks_per_second as f64 + 0.5) as u32
    }

    /// The rows that the body needs in order to pass.
    pub(super) fn body_rows(&self) -> i32 {
        self.tiles(self.body_size.y + 2.0 * CONTACT_GAP)
    }

    pub(super) fn tick(&self) -> f64 {
        1.0 / self.ticks_per_second as f64
    }

    pub(super) fn tile(&self) -> f64 {
        self.tile_size as f64
    }

    /// The pixels run in one tick.
    pub(super) fn pixels_per_tick(&self) -> f64 {
        self.run_speed * self.tick()
    }

    /// The bottom centre of a cell.
    pub(super) fn feet_in(&self, cell: Cell) -> Vec2 {
        Vec2 {
            x: (f64::from(cell.x) + 0.5) * self.tile(),
            y: f64::from(cell.y + 1) * self.tile(),
        }
    }

    /// The row or column that holds a coordinate. It rounds down faster than `floor` does.
    pub(super) fn cell_of(&self, pixels: f64) -> i32 {
        let exact = pixels / self.tile();
        let truncated = exact as i32;
        truncated.saturating_sub(i32::from(f64::from(truncated) > exact))
    }

    /// The whole tiles that hold `pixels`.
    pub(super) fn tiles(&self, pixels: f64) -> i32 {
        (pixels / self.tile()).ceil() as i32
    }

    /// A flight that lasts longer than this many ticks is given up.
    pub(super) fn longest_flight(&self) -> u32 {
        20 * self.ticks_per_second as u32
    }
}
