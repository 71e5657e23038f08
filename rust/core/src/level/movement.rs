//! Computes one tick of a character's movement. Games, the proof and the level checker all use this
//! same code.

use super::{MovementProfile, Vec2};

/// The stick and the buttons in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Controls {
    /// From −1 (left) to 1 (right).
    pub direction: f64,
    /// From −1 (up) to 1 (down).
    pub vertical: f64,
    /// The jump button is down.
    pub jump: bool,
    /// The dash button is down.
    pub dash: bool,
}

/// What a character touched when it last moved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Contacts {
    /// It stands on a floor.
    pub on_floor: bool,
    /// That floor is a one-way platform.
    pub on_platform: bool,
    /// The side on which it moved against a wall: −1 (left), 1 (right) or 0.
    pub wall: i8,
    /// It overlaps a ladder, or stands on a floor at most 2 pixels above one.
    pub on_ladder: bool,
}

impl Contacts {
    /// Those of a character that touches nothing but, perhaps, a solid floor.
    pub fn floor(on_floor: bool) -> Self {
        Self {
            on_floor,
            ..Self::default()
        }
    }
}

/// What a character carries from one tick to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Motion {
    /// In pixels a second. Write back what collisions make of it.
    pub velocity: Vec2,
    pub(super) memory: Memory,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Memory {
    /// The ticks that are left of the coyote time, the jump buffer and the dash.
    pub coyote_ticks: u16,
    jump_buffer_ticks: u16,
    pub dash_ticks: u16,
    pub air_jumps_used: u8,
    pub has_dashed: bool,
    pub faces_left: bool,
    pub jump_was_down: bool,
    dash_was_down: bool,
    drops_through: bool,
    is_climbing: bool,
}

impl Motion {
    pub(super) fn running(speed: f64) -> Self {
        Self {
            velocity: Vec2 { x: speed, y: 0.0 },
            ..Self::default()
        }
    }

    pub(super) fn holds_jump(&self) -> bool {
        self.memory.jump_was_down
    }

    /// Whether the body must sink into its one-way platform before it moves in this tick.
    pub fn drops_through(&self) -> bool {
        self.memory.drops_through
    }

    /// Whether it holds on to a ladder.
    pub fn is_climbing(&self) -> bool {
        self.memory.is_climbing
    }

    /// Whether a dash has ticks left.
    pub fn is_dashing(&self) -> bool {
        self.memory.dash_ticks > 0
    }
}

impl MovementProfile {
    /// Sets the velocity to give `move_and_slide` in this tick, and returns whether a jump began.
    pub fn step(&self, motion: &mut Motion, controls: Controls, contacts: Contacts) -> bool {
        let on_floor = contacts.on_floor;
        let Motion { velocity, memory } = motion;
        let is_pressed = controls.jump && !memory.jump_was_down;
        self.remember(memory, controls, on_floor);
        if memory.dash_ticks > 0 {
            memory.dash_ticks -= 1;
            *velocity = Vec2 {
                x: if memory.faces_left {
                    -self.dash_speed
                } else {
                    self.dash_speed
                },
                y: 0.0,
            };
            return false;
        }
        let from_ground = memory.jump_buffer_ticks > 0 && memory.coyote_ticks > 0;
        let jumps =
            from_ground || (is_pressed && i64::from(memory.air_jumps_used) < self.air_jumps);
        if jumps {
            memory.air_jumps_used += u8::from(!from_ground);
            (memory.jump_buffer_ticks, memory.coyote_ticks, velocity.y) = (0, 0, -self.jump_speed);
        } else if !on_floor {
            velocity.y = self.fall(velocity.y, controls.jump);
        }
        velocity.x = self.run(velocity.x, controls.direction);
        jumps
    }

    fn remember(&self, memory: &mut Memory, controls: Controls, on_floor: bool) {
        let lasting = |seconds| 1 + self.ticks(seconds) as u16;
        memory.coyote_ticks = memory.coyote_ticks.saturating_sub(1);
        memory.jump_buffer_ticks = memory.jump_buffer_ticks.saturating_sub(1);
        if on_floor {
            (memory.coyote_ticks, memory.air_jumps_used) = (lasting(self.coyote_time), 0);
            memory.has_dashed = memory.dash_ticks > 0;
        }
        if controls.jump && !memory.jump_was_down {
            memory.jump_buffer_ticks = lasting(self.jump_buffer);
        }
        if controls.direction != 0.0 && memory.dash_ticks == 0 {
            memory.faces_left = controls.direction < 0.0;
        }
        if controls.dash && !memory.dash_was_down && !memory.has_dashed && self.has_dash() {
            (memory.dash_ticks, memory.has_dashed) = (self.ticks(self.dash_time) as u16, true);
        }
        (memory.jump_was_down, memory.dash_was_down) = (controls.jump, controls.dash);
    }

    fn fall(&self, speed: f64, is_held: bool) -> f64 {
        let scale = match (speed < 0.0, is_held) {
            (true, true) => 1.0,
            (true, false) => self.jump_cut_gravity_scale,
            (false, _) => self.fall_gravity_scale,
        };
        let next = speed + self.gravity * scale * self.tick();
        if self.max_fall_speed > 0.0 {
            next.min(self.max_fall_speed)
        } else {
            next
        }
    }

    /// The horizontal speed after a tick of holding `direction`.
    pub(super) fn run(&self, speed: f64, direction: f64) -> f64 {
        let wanted = direction.clamp(-1.0, 1.0) * self.run_speed;
        let is_braking = direction == 0.0 && self.deceleration > 0.0;
        let change = self.tick()
            * if is_braking {
                self.deceleration
            } else {
                self.acceleration
            };
        if change == 0.0 {
            return wanted;
        }
        let speed = speed.clamp(-self.run_speed, self.run_speed);
        wanted.clamp(speed - change, speed + change)
    }

    /// The pixels and the ticks that it takes to stop from `speed`.
    pub(super) fn braking(&self, mut speed: f64) -> (f64, u32) {
        let (mut distance, mut ticks) = (0.0, 0);
        while self.has_momentum() && speed != 0.0 {
            speed = self.run(speed, 0.0);
            (distance, ticks) = (distance + speed * self.tick(), ticks + 1);
        }
        (distance, ticks)
    }

    /// The pixels that it takes to reach the run speed.
    pub(super) fn run_up(&self) -> f64 {
        if self.acceleration > 0.0 {
            self.run_speed * self.run_speed / (2.0 * self.acceleration)
        } else {
            0.0
        }
    }

    /// More than the ticks that it takes to walk `pixels` from a stand to a stand.
    pub(super) fn walking_ticks(&self, pixels: f64) -> u32 {
        ((pixels + self.run_up()) / self.pixels_per_tick()).ceil() as u32
            + self.braking(self.run_speed).1
            + 1
    }
}
