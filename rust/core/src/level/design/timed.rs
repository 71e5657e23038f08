//! Builds the pieces that change with time: moving platforms, crumbling floors and timed traps.
//! Each of them pauses for long enough to walk across, plus some spare time.

use super::StretchBuilder;
use crate::level::{Cell, Crumble, Mover, Trap};

/// A platform's speed, as a share of the run speed.
const MOVER_PACE: f64 = 0.6;
const CRUMBLE_ABSENCE_SECONDS: f64 = 2.0;

impl StretchBuilder<'_> {
    /// The ticks needed to walk `tiles` and the waiting distance at each end, plus spare time. An
    /// easier level has more spare time.
    fn pause_for(&self, tiles: f64) -> u32 {
        let profile = &self.reach.profile;
        let pixels = tiles * profile.tile()
            + 2.0 * self.reach.waiting_distance()
            + profile.body_size.x
            + 4.0;
        profile.walking_ticks(pixels) + self.slack + profile.ticks(0.6 - 0.5 * self.reach_share())
    }

    /// Floor on which there is room to stop and wait.
    fn waiting_floor(&mut self) {
        self.flat(
            self.reach
                .profile
                .tiles(2.0 * self.reach.waiting_distance()),
        );
    }

    fn add_mover(&mut self, from: Cell, to: Cell, width: i32) {
        let profile = &self.reach.profile;
        let pixels = f64::from(to.x - from.x + from.y - to.y) * profile.tile();
        let travel = (pixels / (profile.pixels_per_tick() * MOVER_PACE)).ceil() as u32;
        let dwell = self.pause_for(f64::from(width) / 2.0);
        self.stretch.machines.movers.push(Mover {
            from,
            to,
            width,
            dwell,
            travel,
        });
    }

    fn platform_width(&self) -> i32 {
        self.foothold().max(self.reach.narrowest_gap() + 1).max(3)
    }

    pub(super) fn ferry(&mut self) {
        self.waiting_floor();
        let (left, width) = (self.width(), self.platform_width());
        let length = (self.reach.span() + self.count(1, 5)).max(2 * width + 1);
        self.pit(length, self.lowest_bed());
        let y = self.floor();
        self.add_mover(
            Cell { x: left, y },
            Cell {
                x: left + length - width,
                y,
            },
            width,
        );
        self.waiting_floor();
    }

    pub(super) fn lift(&mut self) {
        self.waiting_floor();
        let (from, width) = (
            Cell {
                x: self.width(),
                y: self.floor(),
            },
            self.platform_width(),
        );
        let height = self.count(self.reach.rise + 2, 3 * self.reach.rise + 2);
        self.shift(height);
        self.pit(width, None);
        self.add_mover(
            from,
            Cell {
                y: self.floor(),
                ..from
            },
            width,
        );
        self.waiting_floor();
    }

    pub(super) fn crumbling(&mut self) {
        let profile = &self.reach.profile;
        let (stop, absence) = (
            profile.braking(profile.run_speed).1,
            profile.ticks(CRUMBLE_ABSENCE_SECONDS),
        );
        for (cell, width) in self.bridge(None) {
            let delay = self.pause_for(f64::from(width)) + stop;
            self.stretch.machines.crumbles.push(Crumble {
                cell,
                width,
                delay,
                absence,
            });
        }
    }

    pub(super) fn traps(&mut self) {
        let height = self.reach.profile.body_rows() + 1;
        for _ in 0..self.count(1, 3) {
            self.waiting_floor();
            self.flat(self.reach.narrowest_gap());
            let (cell, width) = (
                Cell {
                    x: self.width(),
                    y: self.floor() - height,
                },
                self.count(1, 3),
            );
            self.covered(width, height);
            let (safe, deadly) = (
                self.pause_for(f64::from(width)),
                self.reach.profile.ticks(0.6 + self.challenge),
            );
            self.stretch.machines.traps.push(Trap {
                cell,
                width,
                height,
                safe,
                deadly,
            });
            self.waiting_floor();
        }
    }
}
