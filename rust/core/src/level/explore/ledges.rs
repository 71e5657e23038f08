//! Finds the ledges of a level, which are all the places where the character can stand.

use std::sync::atomic::{AtomicBool, Ordering};

use crate::level::profile::CONTACT_GAP;
use crate::level::{Grid, MovementProfile, Tile, Vec2};

/// How near a wall counts as touching it.
const WALL_GAP: f64 = 2.0 * CONTACT_GAP;

/// A range of x along which the character can walk without leaving the ground or getting hurt.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::level) struct Ledge {
    /// The row of the tiles underfoot.
    pub row: i32,
    pub left: f64,
    pub right: f64,
}

/// All ledges, sorted by row and then from the left.
pub(in crate::level) struct Ledges {
    pub all: Vec<Ledge>,
    tile: f64,
}

impl Ledges {
    /// Those from `first_row` down, ending `margin` pixels short of drops and spikes.
    pub fn of(world: World, first_row: i32, margin: f64) -> Self {
        let rows = first_row..world.grid.height();
        let all = rows.flat_map(|row| ledges_on(world, row, margin)).collect();
        Self {
            all,
            tile: world.profile.tile(),
        }
    }

    /// The index of the ledge that `feet` stand on, or within `tolerance` pixels of its ends.
    pub fn at(&self, feet: Vec2, tolerance: f64) -> Option<usize> {
        let row = (feet.y / self.tile).round() as i32;
        let is_level = (feet.y - f64::from(row) * self.tile).abs() <= 1.0;
        self.touching(row, feet.x - tolerance, feet.x + tolerance)
            .next()
            .filter(|_| is_level)
    }

    /// The ledges of `row` that overlap the range from `left` to `right`.
    pub fn touching(&self, row: i32, left: f64, right: f64) -> std::ops::Range<usize> {
        let first = self
            .all
            .partition_point(|it| (it.row, it.right + WALL_GAP) < (row, left));
        let overlaps = |it: &&Ledge| it.row == row && it.left - WALL_GAP <= right;
        first..first + self.all[first..].iter().take_while(overlaps).count()
    }

    pub fn feet(&self, ledge: usize, x: f64) -> Vec2 {
        Vec2 {
            x,
            y: f64::from(self.all[ledge].row) * self.tile,
        }
    }
}

fn ledges_on(World { grid, profile, .. }: World, row: i32, margin: f64) -> Vec<Ledge> {
    let (half, body_rows) = (profile.body_size.x / 2.0, profile.body_rows());
    let around = |x: i32, extra: f64| {
        let left = f64::from(x) * profile.tile();
        (left - half - extra, left + profile.tile() + half + extra)
    };
    let (mut supported, mut ledges) = (Vec::new(), Vec::new());
    for x in 0..grid.width() {
        if matches!(grid.tile(x, row), Tile::Solid | Tile::Platform)
            && grid.tile(x, row - 1) != Tile::Solid
        {
            push_merged(&mut supported, around(x, -margin));
        }
    }
    for (mut left, right) in supported {
        let mut blocked = Vec::new();
        for x in
            profile.cell_of(left - half - margin) - 1..=profile.cell_of(right + half + margin) + 1
        {
            let has = |tile| (row - body_rows..row).any(|y| grid.tile(x, y) == tile);
            if has(Tile::Spikes) {
                push_merged(&mut blocked, around(x, margin + WALL_GAP));
            } else if has(Tile::Solid) {
                push_merged(&mut blocked, around(x, WALL_GAP));
            }
        }
        for wall in blocked {
            ledges.push(Ledge {
                row,
                left,
                right: wall.0.min(right),
            });
            left = left.max(wall.1);
        }
        ledges.push(Ledge { row, left, right });
    }
    ledges.retain(|ledge| ledge.left <= ledge.right);
    ledges
}

fn push_merged(spans: &mut Vec<(f64, f64)>, span: (f64, f64)) {
    match spans.last_mut() {
        Some(last) if span.0 <= last.1 => last.1 = last.1.max(span.1),
        _ => spans.push(span),
    }
}

/// A character in a level.
#[derive(Clone, Copy)]
pub(in crate::level) struct World<'w> {
    pub grid: &'w Grid,
    pub profile: &'w MovementProfile,
    /// Once this is set, searches give up at once and their results mean nothing.
    pub cancelled: &'w AtomicBool,
}

impl<'w> World<'w> {
    pub fn new(grid: &'w Grid, profile: &'w MovementProfile) -> Self {
        static NEVER: AtomicBool = AtomicBool::new(false);
        Self {
            grid,
            profile,
            cancelled: &NEVER,
        }
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }
}
