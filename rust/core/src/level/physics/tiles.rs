//! Turns the tiles and machines of a generated or text level into a geometry.

use super::{Geometry, Material, MovingParts, Part, Pose, Shape};
use crate::Error;
use crate::level::{Cell, Grid, Machines, Rect, Tile, Vec2};

/// The thickness of a one-way platform, as a share of a tile.
const PLATFORM_THICKNESS: f64 = 0.25;

impl Geometry {
    /// The level with its top left corner at the origin, and tiles of `tile` pixels.
    pub fn from_tiles(grid: &Grid, machines: &Machines, tile: f64) -> Result<Self, Error> {
        let mut geometry = Self {
            bottom: Some(f64::from(grid.height()) * tile),
            ..Self::default()
        };
        let area = |cell: Cell, columns: i32, rows: f64| {
            let corner = Vec2::new(cell.x.into(), cell.y.into());
            Rect::between(
                corner * tile,
                (corner + Vec2::new(columns.into(), rows)) * tile,
            )
        };
        for (kind, cell, columns, rows) in blocks(grid) {
            let whole = area(cell, columns, rows.into());
            let (shape, material) = match kind {
                Tile::Empty => continue,
                Tile::Solid => (Shape::of(whole), Material::Solid),
                Tile::Spikes => (Shape::of(whole), Material::Hazard),
                Tile::Ladder => (Shape::of(whole), Material::Ladder),
                Tile::Platform => (
                    Shape::of(area(cell, columns, PLATFORM_THICKNESS)),
                    Material::PLATFORM,
                ),
                Tile::SlopeUp => (without_corner(whole, 0), Material::Solid),
                Tile::SlopeDown => (without_corner(whole, 1), Material::Solid),
            };
            geometry.add(shape, material);
        }
        geometry.crumbling = (machines.crumbles.iter())
            .map(|it| area(it.cell, it.width, PLATFORM_THICKNESS))
            .collect();
        for mover in &machines.movers {
            Self::check_loop(2 * (u64::from(mover.dwell) + u64::from(mover.travel)))?;
            let shape = Shape::of(area(Cell::default(), mover.width, PLATFORM_THICKNESS));
            geometry.add_machine(shape, Material::PLATFORM, mover.period(), |tick| {
                (mover.position(tick) * tile, true)
            });
        }
        for trap in &machines.traps {
            Self::check_loop(u64::from(trap.safe) + u64::from(trap.deadly))?;
            let shape = Shape::of(area(trap.cell, trap.width, trap.height.into()));
            geometry.add_machine(shape, Material::Hazard, trap.period(), |tick| {
                (Vec2::ZERO, trap.is_deadly(tick))
            });
        }
        Ok(geometry)
    }

    fn add_machine(
        &mut self,
        shape: Shape,
        material: Material,
        period: u32,
        state: impl Fn(i64) -> (Vec2, bool),
    ) {
        let poses = (0..period.into())
            .map(state)
            .map(|(origin, is_present)| Pose {
                origin,
                angle: 0.0,
                is_present,
            });
        self.moving.push(MovingParts {
            parts: vec![Part { shape, material }],
            poses: poses.collect(),
        });
    }
}

fn without_corner(rect: Rect, corner: usize) -> Shape {
    let mut shape = Shape::of(rect);
    shape.points.remove(corner);
    shape
}

/// The rectangles of equal tiles: each one's tile, top left cell, columns and rows.
fn blocks(grid: &Grid) -> Vec<(Tile, Cell, i32, i32)> {
    let mut blocks: Vec<(Tile, Cell, i32, i32)> = Vec::new();
    // For each row, the block that last began on it.
    let mut latest = vec![usize::MAX; grid.height() as usize];
    let is_slope = |tile| matches!(tile, Tile::SlopeUp | Tile::SlopeDown);
    for x in 0..grid.width() {
        let mut y = 0;
        let is_same = |&a: &Tile, &b: &Tile| a == b && a != Tile::Platform && !is_slope(a);
        for run in grid.column(x).chunk_by(is_same) {
            let (tile, rows) = (run[0], run.len() as i32);
            match blocks.get_mut(latest[y as usize]) {
                _ if tile == Tile::Empty => {}
                Some(it) if (it.0, it.1.x + it.2, it.3) == (tile, x, rows) && !is_slope(tile) => {
                    it.2 += 1;
                }
                _ => {
                    latest[y as usize] = blocks.len();
                    blocks.push((tile, Cell { x, y }, 1, rows));
                }
            }
            y += rows;
        }
    }
    blocks
}
