//! Lists the buttons that the search tries in one tick.

use crate::level::physics::Body;
use crate::level::{Controls, MovementProfile};

/// How many of a character's moves a search tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum MoveSet {
    /// Full jumps, with air jumps and the dash at the top of the arc. Most levels need no more.
    Usual,
    /// Also cut jumps, and air jumps and dashes at any moment.
    Everything,
}

/// What is pressed in one tick. With `steers`, the stick may be anywhere from left to right.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub controls: Controls,
    pub steers: bool,
}

impl MoveSet {
    /// The sets that differ for this character, from the smallest.
    pub fn all_of(profile: &MovementProfile) -> &'static [Self] {
        let has_more = profile.can_cut_jump() || profile.air_jumps > 0 || profile.has_dash();
        match has_more || profile.has_wall_jump() {
            true => &[Self::Usual, Self::Everything],
            false => &[Self::Usual],
        }
    }

    pub fn choices(self, profile: &MovementProfile, body: &Body, choices: &mut Vec<Choice>) {
        let Body {
            motion, contacts, ..
        } = body;
        let (memory, fall) = (motion.memory, motion.velocity.y);
        let mut add = |direction: Option<f64>, vertical, jump, dash| {
            choices.push(Choice {
                controls: Controls {
                    direction: direction.unwrap_or(0.0),
                    vertical,
                    jump,
                    dash,
                },
                steers: direction.is_none(),
            });
        };
        if motion.is_dashing() {
            return add(Some(0.0), 0.0, false, false);
        }
        let hangs = profile.apex_needs_jump_held && fall.abs() < profile.apex_speed;
        let clings = profile.jump_hold_ignores_ceilings && fall == 0.0 && !contacts.on_floor;
        let is_held =
            motion.holds_jump() && (fall < 0.0 || hangs || clings || motion.is_about_to_jump());
        add(None, 0.0, is_held, false);
        if is_held && self == Self::Everything {
            add(None, 0.0, false, false);
        }
        let gravity = profile.gravity * profile.fall_gravity_scale.max(1.0) * profile.tick();
        let is_at_top = (0.0..=2.5 * gravity).contains(&fall);
        let may_use_air_move = self == Self::Everything || is_at_top;
        let can_jump = contacts.on_floor
            || memory.coyote_ticks > 1
            || motion.is_climbing()
            || (contacts.wall != 0 && profile.has_wall_jump())
            || (i64::from(memory.air_jumps_used) < profile.air_jumps && may_use_air_move);
        // Such a character acts on a press one tick later, when it may have touched a wall.
        let is_early = profile.jump_after_move && profile.has_wall_jump();
        if !motion.holds_jump() && (can_jump || is_early) {
            add(None, 0.0, true, false);
            if contacts.on_platform && profile.drops_through_platforms {
                add(None, 1.0, true, false);
            }
        }
        if contacts.on_platform && profile.drops_through_platforms && motion.is_about_to_jump() {
            add(None, 1.0, false, false);
        }
        if contacts.on_ladder && profile.climb_speed > 0.0 {
            add(None, -1.0, false, false);
            add(None, 1.0, false, false);
        }
        if profile.has_dash() && (contacts.on_floor || !memory.has_dashed) && may_use_air_move {
            let tilts = [0.0, -1.0, 1.0];
            for &vertical in &tilts[..if profile.dash_in_eight_directions {
                3
            } else {
                1
            }] {
                for &direction in &tilts[usize::from(vertical == 0.0)..] {
                    add(Some(direction), vertical, false, true);
                }
            }
        }
    }
}
