//! Computes one tick of a character's movement. Games, the proof and the level checker all use this
//! same code.

mod jumping;
mod running;
#[cfg(test)]
mod tests;

use std::f64::consts::FRAC_1_SQRT_2;

use super::{MovementProfile, Vec2};
use jumping::{Button, Jump};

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
    /// It stands above that ladder without overlapping it, so it can only climb down.
    pub above_ladder: bool,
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

/// Searches merge states with equal memories, so a feature that is off leaves its fields at zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Memory {
    /// The ticks that are left of the coyote time, the jump buffer and the dash.
    pub coyote_ticks: u16,
    jump_buffer_ticks: u16,
    pub dash_ticks: u16,
    /// The same for `jump_delay`, `jump_hold_time` and `wall_jump_lock_time`.
    delay_ticks: u16,
    hold_ticks: u16,
    lock_ticks: u16,
    pub air_jumps_used: u8,
    pub has_dashed: bool,
    pub faces_left: bool,
    pub jump_was_down: bool,
    dash_was_down: bool,
    drops_through: bool,
    is_climbing: bool,
    /// With `jump_after_move`: the button changed in the last tick, and that has not acted yet.
    jump_has_changed: bool,
    /// The jump that the body rises from, if the rise depends on that.
    rise: Option<Jump>,
    /// Whether an eight-way dash goes up (−1) or down (1), and whether it goes only that way.
    dash_vertical: i8,
    dash_is_upright: bool,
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

    /// Whether a jump has been asked for, and the body has not taken off yet.
    pub fn is_about_to_jump(&self) -> bool {
        self.memory.delay_ticks > 0 || (self.memory.jump_has_changed && self.memory.jump_was_down)
    }

    /// Whether the direction is ignored in the next tick, after a wall jump.
    pub fn is_locked(&self) -> bool {
        self.memory.lock_ticks > 0
    }

    /// Whether a dash has ticks left.
    pub fn is_dashing(&self) -> bool {
        self.memory.dash_ticks > 0
    }
}

impl MovementProfile {
    /// Sets the velocity to give `move_and_slide` in this tick, and returns whether a jump began.
    pub fn step(&self, motion: &mut Motion, controls: Controls, contacts: Contacts) -> bool {
        let Motion { velocity, memory } = motion;
        let button = self.read_jump_button(memory, controls.jump);
        if memory.dash_vertical != 0 && memory.dash_ticks == 0 {
            (velocity.y, memory.dash_vertical, memory.dash_is_upright) = (0.0, 0, false);
        }
        self.remember(memory, controls, button, contacts.on_floor);
        if memory.dash_ticks > 0 {
            memory.dash_ticks -= 1;
            *velocity = self.dash_velocity(memory);
            return false;
        }
        if contacts.on_ladder || memory.is_climbing {
            self.hold_ladder(memory, controls.vertical, contacts);
        }
        let jump = self.choose_jump(memory, button, controls.vertical, contacts);
        if memory.is_climbing {
            memory.coyote_ticks = 0;
            *velocity = Vec2::new(
                controls.direction.clamp(-1.0, 1.0) * self.speed_across_ladders(),
                controls.vertical.clamp(-1.0, 1.0) * self.climb_speed,
            );
            return false;
        }
        velocity.y = self.rise_or_fall(velocity.y, memory, button, jump, contacts.on_floor);
        match jump {
            Some(Jump::Air) => velocity.x = self.boosted(velocity.x),
            Some(Jump::Wall) => {
                velocity.x = -f64::from(contacts.wall) * self.wall_jump_speed.x;
                memory.lock_ticks = self.ticks(self.wall_jump_lock_time) as u16;
            }
            _ => {}
        }
        if self.wall_slide_speed > 0.0 && f64::from(contacts.wall) * controls.direction > 0.0 {
            velocity.y = velocity.y.min(self.wall_slide_speed);
        }
        if memory.lock_ticks > 0 {
            memory.lock_ticks -= 1;
        } else {
            velocity.x = self.steer(velocity.x, controls.direction, contacts.on_floor);
        }
        jump.is_some()
    }

    fn remember(&self, memory: &mut Memory, controls: Controls, button: Button, on_floor: bool) {
        let lasting = |seconds| 1 + self.ticks(seconds) as u16;
        memory.coyote_ticks = memory.coyote_ticks.saturating_sub(1);
        memory.jump_buffer_ticks = memory.jump_buffer_ticks.saturating_sub(1);
        memory.drops_through = false;
        if on_floor {
            (memory.coyote_ticks, memory.air_jumps_used) = (lasting(self.coyote_time), 0);
            (memory.has_dashed, memory.lock_ticks) = (memory.dash_ticks > 0, 0);
        }
        if button.is_pressed() {
            memory.jump_buffer_ticks = lasting(self.jump_buffer);
        } else if self.auto_jump && on_floor && button.is_held {
            memory.jump_buffer_ticks = 1;
        }
        if controls.direction != 0.0 && memory.dash_ticks == 0 {
            memory.faces_left = controls.direction < 0.0;
        }
        if controls.dash && !memory.dash_was_down && !memory.has_dashed && self.has_dash() {
            self.start_dash(memory, controls);
        }
        memory.dash_was_down = controls.dash;
    }

    fn start_dash(&self, memory: &mut Memory, controls: Controls) {
        (memory.dash_ticks, memory.has_dashed) = (self.ticks(self.dash_time) as u16, true);
        (memory.delay_ticks, memory.hold_ticks, memory.lock_ticks) = (0, 0, 0);
        (memory.rise, memory.is_climbing) = (None, false);
        if self.dash_in_eight_directions {
            memory.dash_vertical = side_of(controls.vertical);
            memory.dash_is_upright = memory.dash_vertical != 0 && side_of(controls.direction) == 0;
        }
    }

    fn dash_velocity(&self, memory: &Memory) -> Vec2 {
        let x = if memory.faces_left { -1.0 } else { 1.0 };
        let direction = match (f64::from(memory.dash_vertical), memory.dash_is_upright) {
            (0.0, _) => Vec2::new(x, 0.0),
            (y, true) => Vec2::new(0.0, y),
            (y, false) => Vec2::new(x, y) * FRAC_1_SQRT_2,
        };
        direction * self.dash_speed
    }

    /// Takes hold of a ladder, or lets go of it.
    fn hold_ladder(&self, memory: &mut Memory, vertical: f64, contacts: Contacts) {
        let wants_to = match (side_of(vertical), contacts.on_floor) {
            (0, on_floor) => memory.is_climbing && !on_floor,
            (1, true) => contacts.on_platform,
            _ => !contacts.above_ladder,
        };
        memory.is_climbing = wants_to && contacts.on_ladder && self.climb_speed > 0.0;
        if memory.is_climbing {
            memory.drops_through = contacts.on_floor && vertical > 0.0;
            // A ladder is as good as a floor to jump or dash from.
            (
                memory.coyote_ticks,
                memory.air_jumps_used,
                memory.has_dashed,
            ) = (1, 0, false);
            (memory.delay_ticks, memory.hold_ticks, memory.lock_ticks) = (0, 0, 0);
            memory.rise = None;
        }
    }

    pub(super) fn speed_across_ladders(&self) -> f64 {
        if self.climb_side_speed > 0.0 && self.climb_speed > 0.0 {
            self.climb_side_speed
        } else {
            self.climb_speed
        }
    }
}

/// −1, 0 or 1. A stick that is pushed sideways is never exactly level, so a small tilt is 0.
fn side_of(axis: f64) -> i8 {
    const DEAD_ZONE: f64 = 0.38;
    i8::from(axis > DEAD_ZONE) - i8::from(axis < -DEAD_ZONE)
}
