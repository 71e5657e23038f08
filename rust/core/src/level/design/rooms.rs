//! Builds the pieces that are places to fight or to rest in: ambushes, galleries, halls and
//! shrines.

use super::{SidePathGoal, StretchBuilder};
use crate::level::{Cell, Tile};

impl StretchBuilder<'_> {
    /// Floor under an arched roof. The roof is high enough to jump from a floor that is raised by
    /// `raised_floor` tiles.
    fn vault(&mut self, length: i32, raised_floor: i32) {
        let (side_height, middle_height) = (
            self.reach.headroom + raised_floor - 1,
            self.reach.headroom + raised_floor + 2,
        );
        for column in 0..length {
            self.covered(
                1,
                (side_height + column.min(length - 1 - column)).min(middle_height),
            );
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
        let side_path = self.shelf(left, width);
        self.stretch
            .side_paths
            .push((side_path, SidePathGoal::Perch(left, left + width - 1)));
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
            let side_path = self.shelf(left + 1, width);
            self.stretch
                .side_paths
                .push((side_path, SidePathGoal::Pickup));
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
            .side_paths
            .push((vec![self.cell(left), altar], SidePathGoal::Pickup));
    }
}
