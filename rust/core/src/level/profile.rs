use crate::Error;
use crate::error::{not_negative, positive, within};

/// A position or a velocity in pixels, with y pointing down.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vec2 {
    /// Rightwards.
    pub x: f64,
    /// Downwards.
    pub y: f64,
}

/// What a player does in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Controls {
    /// From −1 (left) to 1 (right).
    pub direction: f64,
    /// A jump starts in this tick.
    pub jump: bool,
    /// The jump button is down.
    pub jump_held: bool,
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
        not_negative("max_fall_speed", self.max_fall_speed)?;
        within("fall_gravity_scale", self.fall_gravity_scale, 0.01, 100.0)?;
        within(
            "jump_cut_gravity_scale",
            self.jump_cut_gravity_scale,
            1.0,
            100.0,
        )
        .map(drop)
    }

    /// The velocity to give `move_and_slide` in this tick. Games and the proof both move by it.
    pub fn next_velocity(&self, velocity: Vec2, controls: Controls, on_floor: bool) -> Vec2 {
        let mut y = velocity.y;
        if controls.jump {
            y = -self.jump_speed;
        } else if !on_floor {
            let scale = match (y < 0.0, controls.jump_held) {
                (true, true) => 1.0,
                (true, false) => self.jump_cut_gravity_scale,
                (false, _) => self.fall_gravity_scale,
            };
            y += self.gravity * scale * self.tick();
            if self.max_fall_speed > 0.0 {
                y = y.min(self.max_fall_speed);
            }
        }
        Vec2 {
            x: controls.direction.clamp(-1.0, 1.0) * self.run_speed,
            y,
        }
    }

    pub(super) fn tick(&self) -> f64 {
        1.0 / self.ticks_per_second as f64
    }

    pub(super) fn tile(&self) -> f64 {
        self.tile_size as f64
    }

    /// The pixels run in one tick.
    pub(super) fn stride(&self) -> f64 {
        self.run_speed * self.tick()
    }

    /// The whole tiles that hold `pixels`.
    pub(super) fn tiles(&self, pixels: f64) -> i32 {
        (pixels / self.tile()).ceil() as i32
    }

    /// A flight that lasts longer than this many ticks is given up.
    pub(super) fn longest_flight(&self) -> u32 {
        10 * self.ticks_per_second as u32
    }
}
