use godot::prelude::*;

use crate::convert::{core_vector, vector};

fn stock() -> cripta_core::MovementProfile {
    cripta_core::MovementProfile::default()
}

/// How a character moves, in pixels and seconds. The defaults are Godot's stock `CharacterBody2D`.
///
/// Give the same profile to `LevelGenerator.movement` and to the character's `MovementState`, and
/// the character can finish every level.
#[derive(GodotClass)]
#[class(init, tool, base = Resource)]
pub struct MovementProfile {
    /// The project's physics ticks per second.
    #[export(range = (10.0, 240.0, 1.0, or_greater))]
    #[init(val = stock().ticks_per_second)]
    ticks_per_second: i64,
    /// The side of a tile.
    #[export(range = (4.0, 128.0, 1.0, or_greater, suffix = "px"))]
    #[init(val = stock().tile_size)]
    tile_size: i64,
    /// The body's rectangle.
    #[export(range = (1.0, 256.0, 0.1, or_greater, suffix = "px"))]
    #[init(val = vector(stock().body_size))]
    body_size: Vector2,
    /// The speed on the ground and in the air.
    #[export(range = (1.0, 1000.0, 0.1, or_greater, suffix = "px/s"))]
    #[init(val = stock().run_speed)]
    run_speed: f64,
    /// The upward speed at take-off.
    #[export(range = (1.0, 2000.0, 0.1, or_greater, suffix = "px/s"))]
    #[init(val = stock().jump_speed)]
    jump_speed: f64,
    /// The downward acceleration.
    #[export(range = (1.0, 5000.0, 0.1, or_greater, suffix = "px/s²"))]
    #[init(val = stock().gravity)]
    gravity: f64,
    /// The fastest fall; 0 for no limit.
    #[export_group(name = "Feel")]
    #[export(range = (0.0, 2000.0, 0.1, or_greater, suffix = "px/s"))]
    #[init(val = stock().max_fall_speed)]
    max_fall_speed: f64,
    /// Multiplies gravity on the way down.
    #[export(range = (0.1, 5.0, 0.01, or_greater))]
    #[init(val = stock().fall_gravity_scale)]
    fall_gravity_scale: f64,
    /// Multiplies gravity on the way up once the jump button is released.
    #[export(range = (1.0, 10.0, 0.01, or_greater))]
    #[init(val = stock().jump_cut_gravity_scale)]
    jump_cut_gravity_scale: f64,
    /// How fast the run speed is gained; 0 for at once.
    #[export(range = (0.0, 5000.0, 0.1, or_greater, suffix = "px/s²"))]
    #[init(val = stock().acceleration)]
    acceleration: f64,
    /// How fast it is lost with no direction held; 0 for as fast as it is gained.
    #[export(range = (0.0, 5000.0, 0.1, or_greater, suffix = "px/s²"))]
    #[init(val = stock().deceleration)]
    deceleration: f64,
    /// How long after leaving the ground a jump still works.
    #[export(range = (0.0, 1.0, 0.001, suffix = "s"))]
    #[init(val = stock().coyote_time)]
    coyote_time: f64,
    /// How long a press waits for the ground.
    #[export(range = (0.0, 1.0, 0.001, suffix = "s"))]
    #[init(val = stock().jump_buffer)]
    jump_buffer: f64,
    /// The jumps that can be made in the air.
    #[export_group(name = "Abilities")]
    #[export(range = (0.0, 8.0, 1.0))]
    #[init(val = stock().air_jumps)]
    air_jumps: i64,
    /// The speed of a level dash, of which there is one for each time in the air; 0 for none.
    #[export(range = (0.0, 2000.0, 0.1, or_greater, suffix = "px/s"))]
    #[init(val = stock().dash_speed)]
    dash_speed: f64,
    /// How long a dash lasts.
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
        }
    }
}
