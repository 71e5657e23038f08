//! Everywhere that a body can stand.

use super::motion::{MARGIN, World};
use super::{Tile, Vec2};

/// How near a wall counts as touching it.
const WALL_GAP: f64 = 0.1;

/// A stretch along which the feet can walk without leaving the ground or getting hurt.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Ledge {
    /// The row of the tiles underfoot.
    pub row: i32,
    pub left: f64,
    pub right: f64,
}

/// All ledges, sorted by row and then from the left.
pub(super) struct Ledges {
    pub all: Vec<Ledge>,
    tile: f64,
}

impl Ledges {
    /// The top of the first row is left out: it is the outside of the roof.
    pub fn of(world: World) -> Self {
        let rows = 1..world.grid.height();
        let all = rows.flat_map(|row| ledges_on(world, row)).collect();
        Self {
            all,
            tile: world.profile.tile(),
        }
    }

    /// The index of the ledge that `feet` stand on, or within `tolerance` pixels of its ends.
    pub fn at(&self, feet: Vec2, tolerance: f64) -> Option<usize> {
        let row = (feet.y / self.tile).round() as i32;
        let tolerance = tolerance + WALL_GAP;
        let index = self
            .all
            .partition_point(|ledge| (ledge.row, ledge.right + tolerance) < (row, feet.x));
        let ledge = self.all.get(index)?;
        let is_level = (feet.y - f64::from(row) * self.tile).abs() <= MARGIN;
        (is_level && ledge.row == row && ledge.left - tolerance <= feet.x).then_some(index)
    }

    pub fn feet(&self, ledge: usize, x: f64) -> Vec2 {
        Vec2 {
            x,
            y: f64::from(self.all[ledge].row) * self.tile,
        }
    }
}

fn ledges_on(World { grid, profile }: World, row: i32) -> Vec<Ledge> {
    let (half, body_rows) = (
        profile.body_size.x / 2.0,
        profile.tiles(profile.body_size.y + WALL_GAP),
    );
    let around = |x: i32, extra: f64| {
        let left = f64::from(x) * profile.tile();
        (left - half - extra, left + profile.tile() + half + extra)
    };
    let (mut supported, mut blocked) = (Vec::new(), Vec::new());
    for x in 0..grid.width() {
        if matches!(grid.tile(x, row), Tile::Solid | Tile::Platform)
            && grid.tile(x, row - 1) != Tile::Solid
        {
            push_merged(&mut supported, around(x, -MARGIN));
        }
        let has = |tile| (row - body_rows..row).any(|y| grid.tile(x, y) == tile);
        if has(Tile::Spikes) {
            push_merged(&mut blocked, around(x, MARGIN + WALL_GAP));
        } else if has(Tile::Solid) {
            push_merged(&mut blocked, around(x, WALL_GAP));
        }
    }
    let mut ledges = Vec::new();
    for (mut left, right) in supported {
        let first = blocked.partition_point(|wall| wall.1 <= left);
        for wall in blocked[first..].iter().take_while(|wall| wall.0 < right) {
            ledges.push(Ledge {
                row,
                left,
                right: wall.0,
            });
            left = wall.1;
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
