//! The families that are places to fight or to rest in.

use super::{Draft, Prize};
use crate::level::{Cell, Tile};

impl Draft<'_> {
    /// Floor under an arch that is high enough to jump in, on a dais of `dais` tiles too.
    fn vault(&mut self, length: i32, dais: i32) {
        let (spring, crown) = (
            self.reach.headroom + dais - 1,
            self.reach.headroom + dais + 2,
        );
        for column in 0..length {
            self.covered(1, (spring + column.min(length - 1 - column)).min(crown));
        }
    }

    /// A platform within one jump of the floor. Returns the way up to it.
    fn shelf(&mut self, left: i32, width: i32) -> Vec<Cell> {
        let row = self.floor() - self.reach.rise.min(self.reach.profile.body_rows() + 2);
        self.fill(left, width, row, Tile::Platform);
        let middle = left + width / 2;
        vec![
            self.cell(middle),
            Cell {
                x: middle,
                y: row - 1,
            },
        ]
    }

    fn perch(&mut self, left: i32) {
        let width = self.foothold().max(3);
        let trail = self.shelf(left, width);
        self.stretch
            .trails
            .push((trail, Prize::Perch(left, left + width - 1)));
    }

    pub(super) fn ambush(&mut self) {
        let (door, length) = (
            self.reach.profile.body_rows() + 1,
            self.foothold() + self.count(8, 12),
        );
        self.flat(1);
        self.covered(2, door);
        self.vault(length, 0);
        self.perch(self.width() - self.foothold().max(3) - 2);
        self.covered(2, door);
    }

    pub(super) fn gallery(&mut self) {
        for _ in 0..self.count(1, 2) {
            let width = self.foothold().max(3);
            self.flat(width + 4);
            self.perch(self.width() - width);
        }
    }

    pub(super) fn hall(&mut self) {
        let (left, width) = (self.width(), self.foothold() + 1);
        let length = width + self.random.between(1, 4);
        self.flat(length);
        if self.random.chance(0.5) {
            let trail = self.shelf(left + 1, width);
            self.stretch.trails.push((trail, Prize::Pickup));
        }
    }

    pub(super) fn shrine(&mut self) {
        let (left, aisle, width) = (self.width(), self.foothold(), self.foothold() | 1);
        self.vault(2 * aisle + width, 1);
        self.fill(left + aisle, width, self.floor() - 1, Tile::Solid);
        let altar = Cell {
            x: left + aisle + width / 2,
            y: self.floor() - 2,
        };
        self.stretch
            .trails
            .push((vec![self.cell(left), altar], Prize::Pickup));
    }
}
