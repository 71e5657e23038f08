//! Defines `MovementProfile`, which describes how a character runs and jumps.

use cripta_support::convert::{core_vector, vector};
use godot::prelude::*;

fn stock() -> cripta_core::MovementProfile {
    cripta_core::MovementProfile::default()
}

/// Describes how a platformer character runs and jumps, in pixels and seconds.
///
/// The default values are those of Godot's script template for `CharacterBody2D`.
///
/// Give the same profile to `LevelGenerator.movement` and to your character (a `ProfileBody2D`, a
/// `ProfileMover` or a `MovementState`). The character can then finish every generated level.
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
    /// The size of the character's collision rectangle, in pixels.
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
    /// The highest falling speed, in pixels per second. 0 means no limit.
    #[export_group(name = "Feel")]
    #[export(range = (0.0, 2000.0, 0.1, or_greater, suffix = "px/s"))]
    #[init(val = stock().max_fall_speed)]
    max_fall_speed: f64,
    /// Multiplies `gravity` while the character is falling.
    #[export(range = (0.1, 5.0, 0.01, or_greater))]
    #[init(val = stock().fall_gravity_scale)]
    fall_gravity_scale: f64,
    /// Multiplies `gravity` while the character is rising and the jump button is not held. With a
    /// value above 1, a short press gives a lower jump.
    #[export(range = (1.0, 10.0, 0.01, or_greater))]
    #[init(val = stock().jump_cut_gravity_scale)]
    jump_cut_gravity_scale: f64,
    /// How quickly the character gains horizontal speed, in pixels per second squared. With 0 it
    /// reaches `run_speed` at once.
    #[export(range = (0.0, 5000.0, 0.1, or_greater, suffix = "px/s²"))]
    #[init(val = stock().acceleration)]
    acceleration: f64,
    /// How quickly the character slows down when no direction is held, in pixels per second
    /// squared. With 0 it uses the value of `acceleration`.
    #[export(range = (0.0, 5000.0, 0.1, or_greater, suffix = "px/s²"))]
    #[init(val = stock().deceleration)]
    deceleration: f64,
    /// For this many seconds after the character walks off an edge, it can still jump.
    #[export(range = (0.0, 1.0, 0.001, suffix = "s"))]
    #[init(val = stock().coyote_time)]
    coyote_time: f64,
    /// If jump is pressed up to this many seconds before landing, the character jumps when it
    /// lands.
    #[export(range = (0.0, 1.0, 0.001, suffix = "s"))]
    #[init(val = stock().jump_buffer)]
    jump_buffer: f64,
    /// How many extra jumps the character can make in the air. Use 1 for a double jump.
    #[export_group(name = "Abilities")]
    #[export(range = (0.0, 8.0, 1.0))]
    #[init(val = stock().air_jumps)]
    air_jumps: i64,
    /// The speed of a horizontal dash, in pixels per second. With 0 there is no dash. In the air,
    /// the character can dash once before it lands again.
    #[export(range = (0.0, 2000.0, 0.1, or_greater, suffix = "px/s"))]
    #[init(val = stock().dash_speed)]
    dash_speed: f64,
    /// How long a dash lasts, in seconds.
    #[export(range = (0.0, 2.0, 0.001, suffix = "s"))]
    #[init(val = stock().dash_time)]
    dash_time: f64,
}

impl MovementProfile {
    /// The profile, or the stock one for `null`.
    pub(super) fn or_stock(profile: Option<&Gd<Self>>) -> cripta_core::MovementProfile {
        profile.map_or_else(stock, |profile| profile.bind().core())
    }

    fn core(&self) -> cripta_core::MovementProfile {
        cripta_core::MovementProfile {
            ticks_per_second: self.ticks_per_second,
            tile_size: self.tile_size,
            body_size: core_vector(self.body_size),
            run_speed: self.run_speed,
            jump_speed: self.jump_speed,
            gravity: self.gravity,
            max_fall_speed: self.max_fall_speed,
            fall_gravity_scale: self.fall_gravity_scale,
            jump_cut_gravity_scale: self.jump_cut_gravity_scale,
            acceleration: self.acceleration,
            deceleration: self.deceleration,
            coyote_time: self.coyote_time,
            jump_buffer: self.jump_buffer,
            air_jumps: self.air_jumps,
            dash_speed: self.dash_speed,
            dash_time: self.dash_time,
            ..stock()
        }
    }
}
