//! The vertical part of a tick: which jump begins, and how the body rises and falls.

use super::{Contacts, Memory, side_of};
use crate::level::MovementProfile;

/// What a jump pushes off from. A ladder counts as ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Jump {
    Ground,
    Air,
    Wall,
}

/// The jump button, as this tick sees it.
#[derive(Clone, Copy)]
pub(super) struct Button {
    pub is_held: bool,
    has_changed: bool,
}

impl Button {
    pub fn is_pressed(self) -> bool {
        self.is_held && self.has_changed
    }
}

impl MovementProfile {
    #[inline]
    pub(super) fn read_jump_button(&self, memory: &mut Memory, is_down: bool) -> Button {
        let has_changed = is_down != memory.jump_was_down;
        let button = match self.jump_after_move {
            true => Button {
                is_held: memory.jump_was_down,
                has_changed: memory.jump_has_changed,
            },
            false => Button {
                is_held: is_down,
                has_changed,
            },
        };
        memory.jump_was_down = is_down;
        memory.jump_has_changed = has_changed && self.jump_after_move;
        button
    }

    /// The jump that takes off in this tick. A press may also start a delay, or a drop.
    #[inline]
    pub(super) fn choose_jump(
        &self,
        memory: &mut Memory,
        button: Button,
        vertical: f64,
        contacts: Contacts,
    ) -> Option<Jump> {
        if memory.jump_buffer_ticks == 0 && memory.delay_ticks == 0 {
            return None;
        }
        let is_airborne = !contacts.on_floor && !memory.is_climbing;
        let wants_to_drop = self.drops_through_platforms && side_of(vertical) == 1;
        let jump = if memory.delay_ticks > 0 {
            memory.delay_ticks -= 1;
            (memory.delay_ticks == 0).then_some(Jump::Ground)
        } else if wants_to_drop && contacts.on_floor && contacts.on_platform {
            memory.drops_through = true;
            None
        } else if button.is_pressed() && is_airborne && contacts.wall != 0 && self.has_wall_jump() {
            Some(Jump::Wall)
        } else if memory.coyote_ticks > 0 {
            if !memory.is_climbing {
                memory.delay_ticks = self.ticks(self.jump_delay) as u16;
            }
            (memory.is_climbing, memory.drops_through) = (false, false);
            (memory.delay_ticks == 0).then_some(Jump::Ground)
        } else if button.is_pressed() && i64::from(memory.air_jumps_used) < self.air_jumps {
            memory.air_jumps_used += 1;
            Some(Jump::Air)
        } else {
            return None;
        };
        (memory.jump_buffer_ticks, memory.coyote_ticks) = (0, 0);
        jump
    }

    /// The vertical speed after this tick.
    #[inline]
    pub(super) fn rise_or_fall(
        &self,
        mut speed: f64,
        memory: &mut Memory,
        button: Button,
        jump: Option<Jump>,
        on_floor: bool,
    ) -> f64 {
        if let Some(rise) = memory.rise {
            speed = self.keep_rising(speed, memory, rise, button.is_held && !on_floor);
        }
        let has_gravity = !on_floor || self.gravity_on_floor;
        if has_gravity && !self.gravity_after_jump {
            speed = self.fall(speed, memory, button.is_held, on_floor);
        }
        if let Some(jump) = jump {
            speed = self.take_off(memory, jump);
        } else if !button.is_held && (button.has_changed || self.jump_cut_repeats) {
            speed = self.cut(speed, memory);
        }
        if has_gravity && self.gravity_after_jump {
            speed = self.fall(speed, memory, button.is_held, on_floor);
        }
        speed
    }

    /// The upward speed at the start of a jump in the air.
    pub(in crate::level) fn speed_of_air_jump(&self) -> f64 {
        if self.air_jump_speed > 0.0 {
            self.air_jump_speed
        } else {
            self.jump_speed
        }
    }

    fn speed_of(&self, jump: Jump) -> f64 {
        match jump {
            Jump::Ground => self.jump_speed,
            Jump::Air => self.speed_of_air_jump(),
            Jump::Wall => self.wall_jump_speed.y,
        }
    }

    fn take_off(&self, memory: &mut Memory, jump: Jump) -> f64 {
        let is_fixed = jump == Jump::Air && !self.variable_air_jumps;
        memory.hold_ticks = match self.ticks(self.jump_hold_time) as u16 {
            ticks if ticks > 0 && !is_fixed => ticks + 1,
            _ => 0,
        };
        memory.rise = (is_fixed || memory.hold_ticks > 0).then_some(jump);
        -self.speed_of(jump)
    }

    /// Counts down `jump_hold_time`, and forgets the jump once it no longer matters.
    fn keep_rising(&self, speed: f64, memory: &mut Memory, rise: Jump, is_held: bool) -> f64 {
        let is_stopped = speed >= 0.0;
        if memory.hold_ticks == 0 {
            memory.rise = memory.rise.filter(|_| !is_stopped);
            return speed;
        }
        memory.hold_ticks -= 1;
        if !is_held || memory.hold_ticks == 0 || (is_stopped && !self.jump_hold_ignores_ceilings) {
            (memory.hold_ticks, memory.rise) = (0, None);
        } else if speed == 0.0 {
            return -self.speed_of(rise);
        }
        speed
    }

    fn cut(&self, speed: f64, memory: &Memory) -> f64 {
        if speed >= 0.0 || memory.rise.is_some() {
            speed
        } else if self.jump_cut_speed > 0.0 {
            (speed * self.jump_cut_multiplier).max(-self.jump_cut_speed)
        } else {
            speed * self.jump_cut_multiplier
        }
    }

    #[inline]
    fn fall(&self, speed: f64, memory: &Memory, is_held: bool, on_floor: bool) -> f64 {
        let mut scale = if memory.hold_ticks > 0 {
            self.jump_hold_gravity_scale
        } else if speed >= self.fall_gravity_threshold {
            self.fall_gravity_scale
        } else if speed < 0.0 && !is_held && memory.rise.is_none() {
            self.jump_cut_gravity_scale
        } else {
            1.0
        };
        if speed.abs() < self.apex_speed && !on_floor && (is_held || !self.apex_needs_jump_held) {
            scale *= self.apex_gravity_scale;
        }
        let next = speed + self.gravity * scale * self.tick();
        if self.max_fall_speed > 0.0 {
            next.min(self.max_fall_speed)
        } else {
            next
        }
    }
}
