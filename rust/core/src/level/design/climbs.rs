//! Builds the walls that are too high for a jump, and need a ladder or wall jumps.

use super::StretchBuilder;
use crate::level::{Contacts, Controls, Motion, Tile, Vec2};

impl StretchBuilder<'_> {
    pub(super) fn ladder(&mut self) {
        let rise = self.reach.rise;
        let height = self.count(rise + 2, 2 * rise + 6).min(self.room_above());
        self.flat(self.foothold() + 1);
        for row in self.floor() - height..self.floor() {
            self.fill(self.width() - 1, 1, row, Tile::Ladder);
        }
        self.shift(height);
    }

    /// The left wall hangs from the roof, and the character walks in under it.
    pub(super) fn wall_shaft(&mut self) {
        let lowest = self.lowest_wall_shaft();
        let height = self
            .count(lowest, lowest + self.reach.rise + 3)
            .min(self.room_above());
        self.flat(1);
        self.covered(2, self.reach.profile.body_rows() + 1);
        self.flat(self.shaft_width());
        self.shift(height);
    }

    pub(super) fn lowest_wall_shaft(&self) -> i32 {
        self.reach.rise + self.reach.profile.body_rows() + 2
    }

    /// Whether a wall jump gets across the narrowest shaft while it still rises, and gains a tile.
    pub(super) fn can_jump_between_walls(&self) -> bool {
        let profile = &self.reach.profile;
        self.may_go_left && profile.has_wall_jump() && {
            let top = self.top_of_wall_jump();
            let across = f64::from(self.shaft_width()) * profile.tile() - profile.body_size.x;
            top.x >= across && top.y >= profile.tile()
        }
    }

    fn shaft_width(&self) -> i32 {
        let profile = &self.reach.profile;
        let width = profile.cell_of(0.7 * self.top_of_wall_jump().x + profile.body_size.x);
        width
            .min(self.reach.narrowest_gap() + 4)
            .max(self.reach.narrowest_gap() + 1)
    }

    /// How far away from the wall, and how high, a wall jump is at its top.
    fn top_of_wall_jump(&self) -> Vec2 {
        let profile = &self.reach.profile;
        let controls = Controls {
            direction: 1.0,
            jump: true,
            ..Controls::default()
        };
        let (mut motion, mut top) = (Motion::default(), Vec2::ZERO);
        for tick in 0..profile.longest_flight() {
            let wall = -i8::from(top == Vec2::ZERO);
            profile.step(
                &mut motion,
                controls,
                Contacts {
                    wall,
                    ..Contacts::default()
                },
            );
            if motion.velocity.y < 0.0 {
                top += Vec2::new(motion.velocity.x, -motion.velocity.y) * profile.tick();
            } else if tick > 0 {
                break;
            }
        }
        top
    }
}
