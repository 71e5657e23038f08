//! Builds the pieces that have slopes of 45°.

use std::f64::consts::FRAC_PI_4;

use super::StretchBuilder;
use crate::level::Tile;

impl StretchBuilder<'_> {
    pub(super) fn can_walk_on_slopes(&self) -> bool {
        // The engine allows this much more than the body's `floor_max_angle`.
        self.reach.profile.floor_max_angle + 0.01 > FRAC_PI_4
    }

    /// It leads towards the side that has more room.
    pub(super) fn ramp(&mut self) {
        let (above, below, height) = (self.room_above(), self.room_below(), self.count(2, 5));
        self.slope(if above > below {
            height.min(above)
        } else {
            -height.min(below)
        });
    }

    pub(super) fn hill(&mut self) {
        let height = self.count(2, 4).min(self.room_above());
        self.slope(height);
        self.flat(self.foothold());
        if self.challenge > 0.4 && self.can_cross(0) {
            self.flat(self.foothold());
            self.gap(Some(self.floor() + 1), 0);
            self.flat(2 * self.foothold());
        }
        self.slope(-height);
    }

    /// Raises the floor by `up` tiles, one in each column.
    fn slope(&mut self, up: i32) {
        for _ in 0..up.abs() {
            self.shift(up.signum().min(0));
            self.flat(1);
            let tile = if up > 0 {
                Tile::SlopeUp
            } else {
                Tile::SlopeDown
            };
            self.fill(self.width() - 1, 1, self.floor() - 1, tile);
            self.shift(up.signum().max(0));
        }
        // A running body flies off the top of a slope down, and needs room to come down.
        self.flat(if up < 0 { self.foothold() } else { 1 });
    }
}
