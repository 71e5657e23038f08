//! Defines `MovementProfile`, which describes how a character runs and jumps.

use cripta_core::{BodyShape, PlatformOnLeave};
use cripta_support::convert::{core_vector, vector};
use cripta_support::enums::ScriptEnum;
use cripta_support::report::OrLog;
use godot::prelude::*;

use super::upgrades::Field;

pub const BODY_SHAPE: ScriptEnum<BodyShape> = ScriptEnum {
    name: "BodyShape",
    members: &[
        ("RECTANGLE", BodyShape::Rectangle),
        ("CAPSULE", BodyShape::Capsule),
    ],
};

/// In the same order as in `CharacterBody2D`.
pub const PLATFORM_ON_LEAVE: ScriptEnum<PlatformOnLeave> = ScriptEnum {
    name: "PlatformOnLeave",
    members: &[
        ("ADD_VELOCITY", PlatformOnLeave::AddVelocity),
        ("ADD_UPWARD_VELOCITY", PlatformOnLeave::AddUpwardVelocity),
        ("DO_NOTHING", PlatformOnLeave::DoNothing),
    ],
};

fn stock() -> cripta_core::MovementProfile {
    cripta_core::MovementProfile::default()
}

/// Describes how a platformer character runs and jumps, in pixels and seconds.
///
/// The default values are those of Godot's script template for `CharacterBody2D`.
///
/// Give the same profile to `LevelGenerator.movement` and to your character (a `ProfileBody2D`, a
/// `ProfileMover` or a `MovementState`). The character can then finish every generated level. If
/// your character has its own script, a `MovementProbe` can measure its profile.
#[derive(GodotClass)]
#[class(init, tool, base = Resource)]
pub struct MovementProfile {
    /// How many times a second the movement is calculated. One such step is called a tick. Normally
    /// this is your project's physics rate.
    #[export(range = (10.0, 240.0, 1.0, or_greater))]
    #[init(val = stock().ticks_per_second)]
    ticks_per_second: i64,
    /// The width and height of one tile, in pixels.
    #[export(range = (4.0, 128.0, 1.0, or_greater, suffix = "px"))]
    #[init(val = stock().tile_size)]
    tile_size: i64,
    /// The width and height of the character's collision shape, in pixels.
    #[export(range = (1.0, 256.0, 0.1, or_greater, suffix = "px"))]
    #[init(val = vector(stock().body_size))]
    body_size: Vector2,
    /// The horizontal speed on the ground and in the air, in pixels per second.
    #[export(range = (1.0, 1000.0, 0.1, or_greater, suffix = "px/s"))]
    #[init(val = stock().run_speed)]
    run_speed: f64,
    /// The upward speed at the start of a jump, in pixels per second.
    #[export(range = (1.0, 2000.0, 0.1, or_greater, suffix = "px/s"))]
    #[init(val = stock().jump_speed)]
    jump_speed: f64,
    /// The downward acceleration, in pixels per second squared.
    #[export(range = (1.0, 5000.0, 0.1, or_greater, suffix = "px/s²"))]
    #[init(val = stock().gravity)]
    gravity: f64,
    /// How high a jump rises while the button is held, in pixels. Setting it changes `jump_speed`
    /// and `gravity`, and keeps `jump_time`. It is not stored, so set it after the other
    /// properties.
    #[var(get, set, hint = RANGE, hint_string = "1,500,0.1,or_greater,suffix:px", usage_flags = [EDITOR])]
    jump_height: PhantomVar<f64>,
    /// How long that jump takes to reach its top, in seconds. Setting it changes `jump_speed` and
    /// `gravity`, and keeps `jump_height`.
    #[var(get, set, hint = RANGE, hint_string = "0.05,2,0.001,or_greater,suffix:s", usage_flags = [EDITOR])]
    jump_time: PhantomVar<f64>,
    /// How quickly the character gains horizontal speed, in pixels per second squared. With 0 it
    /// reaches `run_speed` at once.
    #[export_group(name = "Running")]
    #[export(range = (0.0, 5000.0, 0.1, or_greater, suffix = "px/s²"))]
    #[init(val = stock().acceleration)]
    acceleration: f64,
    /// How quickly the character slows down when no direction is held, in pixels per second
    /// squared. With 0 it uses the value of `acceleration`.
    #[export(range = (0.0, 5000.0, 0.1, or_greater, suffix = "px/s²"))]
    #[init(val = stock().deceleration)]
    deceleration: f64,
    /// If your script gains speed with `lerp`, this is its weight in one tick. Above 0, it replaces
    /// `acceleration`.
    #[export(range = (0.0, 1.0, 0.001))]
    #[init(val = stock().acceleration_lerp)]
    acceleration_lerp: f64,
    /// If your script slows down with `lerp`, this is its weight in one tick. Above 0, it replaces
    /// `deceleration`.
    #[export(range = (0.0, 1.0, 0.001))]
    #[init(val = stock().deceleration_lerp)]
    deceleration_lerp: f64,
    /// The `acceleration` in the air. With 0 it is the same as on the ground.
    #[export(range = (0.0, 5000.0, 0.1, or_greater, suffix = "px/s²"))]
    #[init(val = stock().air_acceleration)]
    air_acceleration: f64,
    /// The `deceleration` in the air. With 0 it uses the air's own acceleration, or else it is the
    /// same as on the ground.
    #[export(range = (0.0, 5000.0, 0.1, or_greater, suffix = "px/s²"))]
    #[init(val = stock().air_deceleration)]
    air_deceleration: f64,
    /// The `acceleration_lerp` in the air. Above 0, it replaces `air_acceleration`.
    #[export(range = (0.0, 1.0, 0.001))]
    #[init(val = stock().air_acceleration_lerp)]
    air_acceleration_lerp: f64,
    /// The `deceleration_lerp` in the air. Above 0, it replaces `air_deceleration`.
    #[export(range = (0.0, 1.0, 0.001))]
    #[init(val = stock().air_deceleration_lerp)]
    air_deceleration_lerp: f64,
    /// Multiplies the acceleration while the character moves against the direction that is held.
    #[export(range = (0.1, 10.0, 0.01, or_greater))]
    #[init(val = stock().turn_scale)]
    turn_scale: f64,
    /// If `true`, a speed above `run_speed` is lost gradually, for example after a dash. Otherwise
    /// it is lost at once.
    #[export]
    #[init(val = stock().keeps_extra_speed)]
    keeps_extra_speed: bool,
    /// For this many seconds after the character walks off an edge, it can still jump.
    #[export_group(name = "Jumping")]
    #[export(range = (0.0, 1.0, 0.001, suffix = "s"))]
    #[init(val = stock().coyote_time)]
    coyote_time: f64,
    /// If jump is pressed up to this many seconds before landing, the character jumps when it
    /// lands.
    #[export(range = (0.0, 1.0, 0.001, suffix = "s"))]
    #[init(val = stock().jump_buffer)]
    jump_buffer: f64,
    /// If `true`, the character jumps again when it lands with the jump button still held.
    #[export]
    #[init(val = stock().auto_jump)]
    auto_jump: bool,
    /// The seconds from the start of a jump on the ground until the character takes off.
    #[export(range = (0.0, 1.0, 0.001, suffix = "s"))]
    #[init(val = stock().jump_delay)]
    jump_delay: f64,
    /// Set this if your script reads the jump button after `move_and_slide`. The button then acts
    /// one tick later.
    #[export]
    #[init(val = stock().jump_after_move)]
    jump_after_move: bool,
    /// Multiplies `gravity` while the character is rising and the jump button is not held. With a
    /// value above 1, a short press gives a lower jump.
    #[export(range = (1.0, 10.0, 0.01, or_greater))]
    #[init(val = stock().jump_cut_gravity_scale)]
    jump_cut_gravity_scale: f64,
    /// Multiplies the upward speed when the jump button is released. Below 1, a short press gives a
    /// lower jump.
    #[export(range = (0.0, 1.0, 0.001))]
    #[init(val = stock().jump_cut_multiplier)]
    jump_cut_multiplier: f64,
    /// The highest upward speed that is left when the jump button is released, in pixels per
    /// second. 0 means no limit.
    #[export(range = (0.0, 2000.0, 0.1, or_greater, suffix = "px/s"))]
    #[init(val = stock().jump_cut_speed)]
    jump_cut_speed: f64,
    /// If `true`, `jump_cut_multiplier` and `jump_cut_speed` apply in every tick in which the
    /// button is not held. Otherwise they apply only when it is released.
    #[export]
    #[init(val = stock().jump_cut_repeats)]
    jump_cut_repeats: bool,
    /// For this many seconds after take-off, the character keeps rising while the jump button is
    /// held.
    #[export(range = (0.0, 2.0, 0.001, suffix = "s"))]
    #[init(val = stock().jump_hold_time)]
    jump_hold_time: f64,
    /// Multiplies `gravity` during `jump_hold_time`. With 0 the character rises at a constant
    /// speed.
    #[export(range = (0.0, 1.0, 0.001))]
    #[init(val = stock().jump_hold_gravity_scale)]
    jump_hold_gravity_scale: f64,
    /// If `true`, `jump_hold_time` goes on after the character has hit a ceiling.
    #[export]
    #[init(val = stock().jump_hold_ignores_ceilings)]
    jump_hold_ignores_ceilings: bool,
    /// The highest falling speed, in pixels per second. 0 means no limit.
    #[export_group(name = "Falling")]
    #[export(range = (0.0, 2000.0, 0.1, or_greater, suffix = "px/s"))]
    #[init(val = stock().max_fall_speed)]
    max_fall_speed: f64,
    /// Multiplies `gravity` while the character is falling.
    #[export(range = (0.1, 5.0, 0.01, or_greater))]
    #[init(val = stock().fall_gravity_scale)]
    fall_gravity_scale: f64,
    /// The downward speed from which `fall_gravity_scale` applies, in pixels per second.
    #[export(range = (0.0, 2000.0, 0.1, or_greater, suffix = "px/s"))]
    #[init(val = stock().fall_gravity_threshold)]
    fall_gravity_threshold: f64,
    /// Set this if your script adds gravity while the character stands on a floor too.
    #[export]
    #[init(val = stock().gravity_on_floor)]
    gravity_on_floor: bool,
    /// Set this if your script adds gravity after it has handled the jump button. With
    /// `gravity_on_floor`, a jump then loses speed in its first tick.
    #[export]
    #[init(val = stock().gravity_after_jump)]
    gravity_after_jump: bool,
    /// While its vertical speed is below this, a character in the air is at the apex (the top) of
    /// its jump. 0 means no hang time.
    #[export(range = (0.0, 2000.0, 0.1, or_greater, suffix = "px/s"))]
    #[init(val = stock().apex_speed)]
    apex_speed: f64,
    /// Multiplies gravity at the apex, so that the character hangs in the air.
    #[export(range = (0.01, 1.0, 0.01))]
    #[init(val = stock().apex_gravity_scale)]
    apex_gravity_scale: f64,
    /// If `true`, the character hangs at the apex only while the jump button is held.
    #[export]
    #[init(val = stock().apex_needs_jump_held)]
    apex_needs_jump_held: bool,
    /// How many extra jumps the character can make in the air. Use 1 for a double jump.
    #[export_group(name = "Abilities")]
    #[export(range = (0.0, 8.0, 1.0))]
    #[init(val = stock().air_jumps)]
    air_jumps: i64,
    /// The upward speed of a jump in the air, in pixels per second. With 0 it is `jump_speed`.
    #[export(range = (0.0, 2000.0, 0.1, or_greater, suffix = "px/s"))]
    #[init(val = stock().air_jump_speed)]
    air_jump_speed: f64,
    /// Multiplies the horizontal speed at a jump in the air. A speed above `run_speed` needs
    /// `keeps_extra_speed`, and an acceleration.
    #[export(range = (0.0, 4.0, 0.01))]
    #[init(val = stock().air_jump_boost)]
    air_jump_boost: f64,
    /// If `false`, a jump in the air always has the same height, however long the button is held.
    #[export]
    #[init(val = stock().variable_air_jumps)]
    variable_air_jumps: bool,
    /// The speed of a horizontal dash, in pixels per second. With 0 there is no dash. In the air,
    /// the character can dash once before it lands again.
    #[export(range = (0.0, 2000.0, 0.1, or_greater, suffix = "px/s"))]
    #[init(val = stock().dash_speed)]
    dash_speed: f64,
    /// How long a dash lasts, in seconds.
    #[export(range = (0.0, 2.0, 0.001, suffix = "s"))]
    #[init(val = stock().dash_time)]
    dash_time: f64,
    /// If `true`, a dash also goes up, down or diagonally, in the direction that is held.
    #[export]
    #[init(val = stock().dash_in_eight_directions)]
    dash_in_eight_directions: bool,
    /// The speed on ladders, in pixels per second. With 0 the character cannot climb.
    #[export(range = (0.0, 2000.0, 0.1, or_greater, suffix = "px/s"))]
    #[init(val = stock().climb_speed)]
    climb_speed: f64,
    /// The horizontal speed on ladders, in pixels per second. With 0 it is `climb_speed`.
    #[export(range = (0.0, 2000.0, 0.1, or_greater, suffix = "px/s"))]
    #[init(val = stock().climb_side_speed)]
    climb_side_speed: f64,
    /// The speed of a wall jump, in pixels per second: x is away from the wall, and y is upwards.
    /// Zero means no wall jump.
    #[export(range = (0.0, 2000.0, 0.1, or_greater, suffix = "px/s"))]
    #[init(val = vector(stock().wall_jump_speed))]
    wall_jump_speed: Vector2,
    /// For this many seconds from the start of a wall jump, the direction that is held is ignored.
    #[export(range = (0.0, 2.0, 0.001, suffix = "s"))]
    #[init(val = stock().wall_jump_lock_time)]
    wall_jump_lock_time: f64,
    /// The highest falling speed while the character pushes against a wall, in pixels per second.
    /// With 0 there is no wall slide.
    #[export(range = (0.0, 2000.0, 0.1, or_greater, suffix = "px/s"))]
    #[init(val = stock().wall_slide_speed)]
    wall_slide_speed: f64,
    /// If `true`, down and jump together drop the character through a one-way platform.
    #[export]
    #[init(val = stock().drops_through_platforms)]
    drops_through_platforms: bool,
    /// The outline of the body. A circle is a `CAPSULE` whose `body_size` has equal sides.
    #[export_group(name = "Body")]
    #[export(enum = (RECTANGLE, CAPSULE))]
    #[var(set)]
    body_shape: i64,
    /// The steepest slope that is a floor, in radians. See `CharacterBody2D.floor_max_angle`.
    #[export(range = (0.0, 88.0, 0.1, radians_as_degrees))]
    #[init(val = stock().floor_max_angle)]
    floor_max_angle: f64,
    /// How far down the body sticks to a floor, in pixels. See `CharacterBody2D.floor_snap_length`.
    #[export(range = (0.0, 32.0, 0.1, or_greater, suffix = "px"))]
    #[init(val = stock().floor_snap_length)]
    floor_snap_length: f64,
    /// If `true`, the speed along a slope is the same as on flat ground.
    #[export]
    #[init(val = stock().floor_constant_speed)]
    floor_constant_speed: bool,
    /// What a moving platform adds to the velocity of a body that leaves it. See
    /// `CharacterBody2D.platform_on_leave`.
    #[export(enum = (ADD_VELOCITY, ADD_UPWARD_VELOCITY, DO_NOTHING))]
    #[var(set)]
    platform_on_leave: i64,
    /// How far the real character may be from where this profile says, in pixels. `MovementProbe`
    /// sets it. Routes keep this much more distance from edges and hazards.
    #[export(range = (0.0, 32.0, 0.01, or_greater, suffix = "px"))]
    #[init(val = stock().error_px)]
    error_px: f64,
}

#[godot_api]
impl MovementProfile {
    /// Sets `jump_speed` and `gravity`, so that a jump rises `height` pixels in `time` seconds.
    /// Returns `false`, and changes nothing, if that is not possible.
    #[func]
    fn fit_jump(&mut self, height: f64, time: f64) -> bool {
        let changed = self.core().with_jump(height, time);
        let Some(changed) = changed.or_log("MovementProfile") else {
            return false;
        };
        (self.jump_speed, self.gravity) = (changed.jump_speed, changed.gravity);
        true
    }

    /// Returns `true` if it takes time to change the horizontal speed, on the ground or in the air.
    #[func]
    fn has_momentum(&self) -> bool {
        self.core().has_momentum()
    }

    #[func]
    fn get_jump_height(&self) -> f64 {
        self.valid_core().map_or(0.0, |it| it.jump_height())
    }

    #[func]
    fn set_jump_height(&mut self, height: f64) {
        self.fit_jump(height, self.get_jump_time());
    }

    #[func]
    fn get_jump_time(&self) -> f64 {
        self.valid_core().map_or(0.0, |it| it.jump_time())
    }

    #[func]
    fn set_jump_time(&mut self, time: f64) {
        self.fit_jump(self.get_jump_height(), time);
    }

    #[func]
    fn set_body_shape(&mut self, shape: i64) {
        let member = BODY_SHAPE.member("body_shape", shape);
        if member.or_log("MovementProfile").is_some() {
            self.body_shape = shape;
        }
    }

    #[func]
    fn set_platform_on_leave(&mut self, mode: i64) {
        let member = PLATFORM_ON_LEAVE.member("platform_on_leave", mode);
        if member.or_log("MovementProfile").is_some() {
            self.platform_on_leave = mode;
        }
    }
}

impl MovementProfile {
    /// The profile, or the stock one for `null`.
    pub(super) fn or_stock(profile: Option<&Gd<Self>>) -> cripta_core::MovementProfile {
        profile.map_or_else(stock, |profile| profile.bind().core())
    }

    fn valid_core(&self) -> Option<cripta_core::MovementProfile> {
        Some(self.core()).filter(|it| it.validate().is_ok())
    }
}

/// Converts to and from the core's profile. The listed fields have the same type in both.
macro_rules! conversions {
    ($($field:ident)*) => {
        /// The fields of `profile` that have the same type in scripts, each with its name.
        pub(super) fn plain_fields(
            profile: &mut cripta_core::MovementProfile,
        ) -> Vec<(&'static str, &mut dyn Field)> {
            vec![$((stringify!($field), &mut profile.$field),)*]
        }

        impl MovementProfile {
            fn core(&self) -> cripta_core::MovementProfile {
                cripta_core::MovementProfile {
                    $($field: self.$field,)*
                    body_size: core_vector(self.body_size),
                    wall_jump_speed: core_vector(self.wall_jump_speed),
                    body_shape: BODY_SHAPE.member("", self.body_shape).unwrap_or_default(),
                    platform_on_leave: (PLATFORM_ON_LEAVE.member("", self.platform_on_leave))
                        .unwrap_or_default(),
                }
            }

            pub(super) fn from_core(core: &cripta_core::MovementProfile) -> Gd<Self> {
                Gd::from_object(Self {
                    $($field: core.$field,)*
                    body_size: vector(core.body_size),
                    wall_jump_speed: vector(core.wall_jump_speed),
                    body_shape: BODY_SHAPE.number(core.body_shape),
                    platform_on_leave: PLATFORM_ON_LEAVE.number(core.platform_on_leave),
                    jump_height: PhantomVar::default(),
                    jump_time: PhantomVar::default(),
                })
            }
        }
    };
}

conversions! {
    ticks_per_second tile_size run_speed jump_speed gravity acceleration deceleration
    acceleration_lerp deceleration_lerp air_acceleration air_deceleration air_acceleration_lerp
    air_deceleration_lerp turn_scale keeps_extra_speed coyote_time jump_buffer jump_delay
    jump_after_move jump_cut_gravity_scale jump_cut_multiplier jump_cut_speed jump_cut_repeats
    jump_hold_time jump_hold_gravity_scale jump_hold_ignores_ceilings max_fall_speed
    fall_gravity_scale fall_gravity_threshold gravity_on_floor gravity_after_jump apex_speed
    apex_gravity_scale apex_needs_jump_held air_jumps air_jump_speed air_jump_boost
    variable_air_jumps dash_speed dash_time dash_in_eight_directions climb_speed
    climb_side_speed wall_jump_lock_time wall_slide_speed drops_through_platforms
    floor_max_angle floor_snap_length floor_constant_speed error_px auto_jump
}
