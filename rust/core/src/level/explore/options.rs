//! Lists the inputs that the search tries in one tick.

use crate::level::{Controls, Motion, MovementProfile};

/// How much of a character's moves a search tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::level) enum MoveSet {
    /// Everything but the jump button.
    NoJumps,
    /// Full jumps, with air jumps and the dash at the top of the arc. Most levels need no more.
    Usual,
    /// Also cut jumps, and air jumps and dashes at any moment.
    Everything,
}

impl MoveSet {
    pub(super) fn options(
        self,
        profile: &MovementProfile,
        motion: &Motion,
        on_floor: bool,
    ) -> Options {
        let (memory, rise) = (motion.memory, -motion.velocity.y);
        let mut options = Options::default();
        if motion.is_dashing() {
            options.add(&[0.0], false, false);
            return options;
        }
        // Without momentum, one option stands for every direction.
        let directions: &[f64] = if profile.has_momentum() {
            &[-1.0, 0.0, 1.0]
        } else {
            &[0.0]
        };
        let is_at_top = (-2.5 * profile.gravity * profile.fall_gravity_scale * profile.tick()
            ..=0.0)
            .contains(&rise);
        let may_use_air_move = self != Self::Usual || is_at_top;
        let is_held = memory.jump_was_down && rise > 0.0;
        options.add(directions, is_held, false);
        if is_held && self == Self::Everything {
            options.add(directions, false, false);
        }
        let has_air_jump = i64::from(memory.air_jumps_used) < profile.air_jumps && may_use_air_move;
        if self != Self::NoJumps
            && !memory.jump_was_down
            && (on_floor || memory.coyote_ticks > 1 || has_air_jump)
        {
            options.add(directions, true, false);
        }
        if profile.has_dash() && (on_floor || !memory.has_dashed) && may_use_air_move {
            options.add(&[-1.0, 1.0], false, true);
        }
        options
    }
}

/// A list that needs no allocation, since one is made for every tick.
#[derive(Default)]
pub(super) struct Options {
    list: [Controls; 8],
    count: usize,
}

impl Options {
    fn add(&mut self, directions: &[f64], jump: bool, dash: bool) {
        for &direction in directions {
            self.list[self.count] = Controls {
                direction,
                vertical: 0.0,
                jump,
                dash,
            };
            self.count += 1;
        }
    }

    pub fn as_slice(&self) -> &[Controls] {
        &self.list[..self.count]
    }
}
