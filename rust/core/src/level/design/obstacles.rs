//! Builds the pieces that the player passes by running and jumping, such as stairs, chasms and
//! bridges.

use super::{Family, SidePathGoal, StretchBuilder};
use crate::level::{Cell, Tile};

impl StretchBuilder<'_> {
    /// How well a family suits the current height of the floor; 0 if it does not fit here.
    pub(super) fn suitability(&self, family: Family) -> f64 {
        let (above, below, rise) = (self.room_above(), self.room_below(), self.reach.rise);
        let weight_for_room = |room: i32| {
            0.1 + 2.4 * (f64::from(room) / f64::from((above + below).max(1))) * f64::from(room)
                / f64::from((above + below).max(1))
        };
        let (fits, weight) = match family {
            Family::Stairs => (above >= 1, weight_for_room(above)),
            Family::Hurdles => (above >= 1, 0.6),
            Family::Shrine => (above >= 1, 1.0),
            Family::Ziggurat => (above >= 2, 1.0),
            Family::Climb | Family::Lift => (above > rise, weight_for_room(above)),
            Family::Ladder => (
                above > rise + 1 && self.reach.profile.climb_speed > 0.0,
                1.5 * weight_for_room(above),
            ),
            Family::WallShaft => (
                above >= self.lowest_wall_shaft() && self.can_jump_between_walls(),
                1.5 * weight_for_room(above),
            ),
            Family::Ramp => (self.can_walk_on_slopes(), 1.0),
            Family::Hill => (above >= 2 && self.can_walk_on_slopes(), 1.0),
            Family::Terraces => (below >= 2, weight_for_room(below)),
            Family::Drop => (below >= 3, weight_for_room(below)),
            Family::Fork => (above >= self.slab_height() && self.can_cross(0), 1.5),
            Family::Chasm
            | Family::SpikeRun
            | Family::Pillars
            | Family::Bridge
            | Family::Crumbling => (self.can_cross(0), 0.25 + 1.75 * self.difficulty),
            Family::Tunnel
            | Family::Ambush
            | Family::Gallery
            | Family::Hall
            | Family::Ferry
            | Family::Traps => (true, 1.0),
        };
        if fits { weight } else { 0.0 }
    }

    pub(super) fn add_piece(&mut self, family: Family) {
        match family {
            Family::Stairs => self.stairs(),
            Family::Terraces => self.terraces(),
            Family::Hurdles => self.hurdles(),
            Family::Ziggurat => self.ziggurat(),
            Family::Chasm => self.islands((0, 1), 2, None),
            Family::SpikeRun => self.islands((0, 2), 1, Some(self.floor() + 1)),
            Family::Pillars => self.islands((1, 3), 0, None),
            Family::Bridge => drop(self.bridge(self.lowest_bed())),
            Family::Climb => self.climb(),
            Family::Drop => self.shaft(),
            Family::Tunnel => self.tunnel(),
            Family::Fork => self.fork(),
            Family::Ambush => self.ambush(),
            Family::Gallery => self.gallery(),
            Family::Hall => self.hall(),
            Family::Shrine => self.shrine(),
            Family::Ferry => self.ferry(),
            Family::Lift => self.lift(),
            Family::Crumbling => self.crumbling(),
            Family::Traps => self.traps(),
            Family::Ladder => self.ladder(),
            Family::WallShaft => self.wall_shaft(),
            Family::Ramp => self.ramp(),
            Family::Hill => self.hill(),
        }
    }

    fn stairs(&mut self) {
        for _ in 0..self.count(3, 5).min(self.room_above()) {
            let up = self.step_height(3);
            self.shift(up);
            self.flat(self.foothold());
        }
    }

    fn terraces(&mut self) {
        for _ in 0..self.count(2, 4).min(self.room_below()) {
            let down = self.random.between(1, 3);
            self.shift(-if self.is_two_way {
                down.min(self.reach.rise)
            } else {
                down
            });
            if self.challenge > 0.5 && self.can_cross(0) && !self.is_two_way {
                self.gap(Some(self.floor() + 1), 0);
            }
            self.flat(self.foothold() + 1);
        }
    }

    fn hurdles(&mut self) {
        for hurdle in 0..self.count(1, 3) {
            if hurdle > 0 {
                self.flat(self.foothold() + 2);
            }
            let height = self.step_height(self.room_above());
            self.shift(height);
            self.flat(self.foothold());
            self.shift(-height);
        }
    }

    fn ziggurat(&mut self) {
        let step = self.step_height((self.room_above() / 2).min(2));
        let tiers = self.count(2, 3).min(self.room_above() / step);
        for _ in 0..tiers {
            self.shift(step);
            self.flat(self.foothold());
        }
        if self.challenge > 0.4 && self.can_cross(0) {
            self.gap(Some(self.floor() + 1), 0);
        }
        self.flat(self.foothold());
        for _ in 1..tiers {
            self.shift(-step);
            self.flat(self.foothold());
        }
        self.shift(-step);
    }

    /// Gaps with solid ground between them, each `extra` tiles wider than a foothold.
    fn islands(&mut self, (least, most): (i32, i32), extra: i32, bed: Option<i32>) {
        let vary = if bed.is_some() { 0 } else { 2 };
        for _ in 0..self.repeats(least, most) {
            self.gap(bed, vary);
            let width = self.landing_width() + extra;
            self.flat(width);
        }
        self.gap(bed, vary);
    }

    /// Platforms over a pit. Returns each one's left cell and width.
    pub(super) fn bridge(&mut self, bed: Option<i32>) -> Vec<(Cell, i32)> {
        let vary = i32::from(bed.is_none_or(|bed| bed > self.floor() + 6));
        let spans = (0..self.repeats(1, 3)).map(|_| {
            self.gap(bed, vary);
            let (left, width) = (self.width(), self.landing_width() + 1);
            self.pit(width, bed);
            self.fill(left, width, self.floor(), Tile::Platform);
            (
                Cell {
                    x: left,
                    y: self.floor(),
                },
                width,
            )
        });
        let spans = spans.collect();
        self.gap(bed, vary);
        spans
    }

    fn climb(&mut self) {
        let rise = self.reach.rise;
        let height = self.count(2 * rise, 4 * rise + 2).min(self.room_above());
        let (left, width) = (self.width(), self.foothold() + 2);
        self.flat(width);
        self.rungs(left, width, height);
        self.shift(height);
    }

    fn shaft(&mut self) {
        let depth = self.count(5, 12);
        self.descend(depth);
        self.covered(self.foothold() + 3, self.reach.profile.body_rows() + 1);
    }

    fn tunnel(&mut self) {
        let rows = self.reach.profile.body_rows() + i32::from(self.challenge < 0.5);
        self.flat(1);
        let length = self.count(4, 7);
        self.covered(length, rows);
        if self.challenge > 0.45 && self.can_cross(0) {
            self.flat(self.foothold() + 1);
            self.gap(Some(self.floor() + 1), 0);
            self.flat(self.foothold() + 2);
            self.covered(length - 1, rows);
        }
    }

    /// The height from the lower path of a fork to the upper one: room for the body, and a slab
    /// that is thick enough for spikes.
    fn slab_height(&self) -> i32 {
        self.reach.profile.body_rows() + 3
    }

    fn fork(&mut self) {
        let (left, width, top) = (
            self.width(),
            self.foothold() + 1,
            self.floor() - self.slab_height(),
        );
        self.flat(width);
        let mut side_path = vec![self.cell(left)];
        side_path.extend(self.rungs(left, width, self.slab_height()));
        let pits = self.count(1, 2);
        for island in 0..=pits {
            if island > 0 {
                let width = self.gap_width(0);
                self.slab(width, top, Tile::Spikes);
            }
            self.slab(width, top, Tile::Solid);
            side_path.push(Cell {
                x: self.width() - 1 - width / 2,
                y: top - 1,
            });
        }
        self.stretch
            .side_paths
            .push((side_path, SidePathGoal::Pickup));
    }

    fn slab(&mut self, width: i32, top: i32, surface: Tile) {
        let left = self.width();
        self.flat(width);
        self.fill(left, width, top, surface);
        self.fill(left, width, top + 1, Tile::Solid);
    }
}
