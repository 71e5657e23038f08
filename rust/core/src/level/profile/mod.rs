//! The numbers that describe how a character moves, and conversions between pixels, tiles and
//! ticks.

mod jump_height;
mod limits;

use super::physics::SKIN;
use super::{Cell, Vec2};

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
    /// The width and height of the body.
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
    /// Whether gravity is added while the body stands on a floor too.
    pub gravity_on_floor: bool,
    /// Whether gravity is added after a jump has set the speed, in the same tick.
    pub gravity_after_jump: bool,
    /// Whether the jump button is read after the move, so that it acts one tick later.
    pub jump_after_move: bool,
    /// Whether a button that is still held makes the body jump again when it lands.
    pub auto_jump: bool,
    /// The time from the start of a jump from the ground to its take-off.
    pub jump_delay: f64,
    /// The downward speed from which `fall_gravity_scale` applies.
    pub fall_gravity_threshold: f64,
    /// Multiplies the upward speed when the jump button is released.
    pub jump_cut_multiplier: f64,
    /// The highest upward speed that is left when the jump button is released; 0 for no limit.
    pub jump_cut_speed: f64,
    /// Whether those two cuts are made in every tick in which the button is not held.
    pub jump_cut_repeats: bool,
    /// For how long after take-off a held button keeps the body rising.
    pub jump_hold_time: f64,
    /// Multiplies gravity during that time.
    pub jump_hold_gravity_scale: f64,
    /// Whether that rise goes on after the head has hit a ceiling.
    pub jump_hold_ignores_ceilings: bool,
    /// Below this vertical speed, a body in the air is at the apex; 0 for no hang time.
    pub apex_speed: f64,
    /// Multiplies gravity at the apex.
    pub apex_gravity_scale: f64,
    /// Whether the hang time needs the jump button.
    pub apex_needs_jump_held: bool,
    /// The share of the missing speed that is gained in each tick. Above 0, it replaces
    /// `acceleration`.
    pub acceleration_lerp: f64,
    /// The same for `deceleration`.
    pub deceleration_lerp: f64,
    /// `acceleration` in the air; 0 for the same as on the ground.
    pub air_acceleration: f64,
    /// `deceleration` in the air; 0 for the air's own acceleration, or else the same as on the ground.
    pub air_deceleration: f64,
    /// `acceleration_lerp` in the air.
    pub air_acceleration_lerp: f64,
    /// `deceleration_lerp` in the air.
    pub air_deceleration_lerp: f64,
    /// Multiplies the acceleration while the direction is against the motion.
    pub turn_scale: f64,
    /// Whether a speed above `run_speed` is lost gradually, and not at once.
    pub keeps_extra_speed: bool,
    /// The upward speed of a jump in the air; 0 for `jump_speed`.
    pub air_jump_speed: f64,
    /// Multiplies the horizontal speed at a jump in the air.
    pub air_jump_boost: f64,
    /// Whether the height of a jump in the air depends on how long the button is held.
    pub variable_air_jumps: bool,
    /// For how long the direction is ignored, from the start of a wall jump.
    pub wall_jump_lock_time: f64,
    /// The horizontal speed on ladders; 0 for `climb_speed`.
    pub climb_side_speed: f64,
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
            gravity_on_floor: false,
            gravity_after_jump: false,
            jump_after_move: false,
            auto_jump: false,
            jump_delay: 0.0,
            fall_gravity_threshold: 0.0,
            jump_cut_multiplier: 1.0,
            jump_cut_speed: 0.0,
            jump_cut_repeats: false,
            jump_hold_time: 0.0,
            jump_hold_gravity_scale: 0.0,
            jump_hold_ignores_ceilings: false,
            apex_speed: 0.0,
            apex_gravity_scale: 0.5,
            apex_needs_jump_held: false,
            acceleration_lerp: 0.0,
            deceleration_lerp: 0.0,
            air_acceleration: 0.0,
            air_deceleration: 0.0,
            air_acceleration_lerp: 0.0,
            air_deceleration_lerp: 0.0,
            turn_scale: 1.0,
            keeps_extra_speed: false,
            air_jump_speed: 0.0,
            air_jump_boost: 1.0,
            variable_air_jumps: true,
            wall_jump_lock_time: 0.1,
            climb_side_speed: 0.0,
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
    pub(super) fn has_dash(&self) -> bool {
        self.dash_speed > 0.0 && self.ticks(self.dash_time) > 0
    }

    pub(super) fn has_wall_jump(&self) -> bool {
        self.wall_jump_speed != Vec2::ZERO
    }

    /// Whether releasing the button early makes a jump lower.
    pub(super) fn can_cut_jump(&self) -> bool {
        self.jump_cut_gravity_scale > 1.0
            || self.jump_cut_multiplier < 1.0
            || self.jump_cut_speed > 0.0
            || (self.ticks(self.jump_hold_time) > 0 && self.jump_hold_gravity_scale < 1.0)
            || (self.apex_speed > 0.0 && self.apex_needs_jump_held)
    }

    /// The ticks from a press of the jump button on the ground to the take-off.
    pub(super) fn take_off_ticks(&self) -> u32 {
        self.ticks(self.jump_delay) + u32::from(self.jump_after_move)
    }

    /// The whole ticks nearest to `seconds`.
    pub(super) fn ticks(&self, seconds: f64) -> u32 {
        (seconds * self.ticks_per_second as f64 + 0.5) as u32
    }

    /// The rows that the body needs in order to pass.
    pub(super) fn body_rows(&self) -> i32 {
        self.tiles(self.body_size.y + 2.0 * SKIN)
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
