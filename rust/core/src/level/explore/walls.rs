//! A quick check of whether walls close off the exit completely. It is a flood fill, and does not
//! simulate movement.

use super::World;
use crate::level::grid::MAX_CELLS;
use crate::level::{Cell, Tile};

/// Whether the body could not touch the exit even if it flew, and spikes were harmless.
///
/// A body always overlaps a block of at least so many columns and rows, so it can go only where such
/// a block can slide. A block is named by its top left cell.
pub(super) fn is_exit_sealed(World { grid, profile, .. }: World) -> bool {
    let (columns, rows) = (
        profile.tiles(profile.body_size.x),
        profile.tiles(profile.body_size.y),
    );
    let is_free = |at: Cell| {
        let mut cells = (0..columns).flat_map(|x| (0..rows).map(move |y| (at.x + x, at.y + y)));
        cells.all(|(x, y)| grid.tile(x, y) != Tile::Solid)
    };
    let covers = |at: Cell, cell: Cell| {
        (at.x..at.x + columns).contains(&cell.x) && (at.y..at.y + rows).contains(&cell.y)
    };
    // One block's width of the air around the level is enough to go round it.
    let (xs, ys) = (-columns..=grid.width(), -rows..=grid.height());
    let height = (grid.height() + rows + 1) as usize;
    let blocks = height.saturating_mul((grid.width() + columns + 1) as usize);
    // A large body in a long, thin level has far more air around it than the level has cells.
    if blocks > 2 * MAX_CELLS {
        return false;
    }
    let mut is_seen = vec![false; blocks];
    let Cell { x, y } = grid.exit;
    let around_exit = (0..columns).flat_map(|dx| (0..rows).map(move |dy| (x - dx, y - dy)));
    let mut open: Vec<_> = around_exit.collect();
    while let Some((x, y)) = open.pop() {
        if !xs.contains(&x) || !ys.contains(&y) {
            continue;
        }
        let index = (x + columns) as usize * height + (y + rows) as usize;
        if std::mem::replace(&mut is_seen[index], true) || !is_free(Cell { x, y }) {
            continue;
        }
        if covers(Cell { x, y }, grid.start) {
            return false;
        }
        open.extend([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]);
    }
    true
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::{Grid, MovementProfile, Vec2};

    #[test]
    fn an_exit_is_sealed_only_where_the_body_cannot_get_through() {
        for (text, height, is_sealed) in [
            ("S#E", 28.0, false),
            ("#####\n#S#E#\n#####", 28.0, true),
            ("#####\n#S^E#\n#####", 28.0, false),
            ("####\n#S##\n##E#\n####", 28.0, true),
            ("#####\n#.#.#\n#S.E#\n#####", 28.0, false),
            ("#####\n#.#.#\n#S.E#\n#####", 40.0, true),
            ("#####\n#...#\n#S.E#\n#####", 40.0, false),
        ] {
            let profile = MovementProfile {
                body_size: Vec2 { x: 20.0, y: height },
                ..Default::default()
            };
            let grid = Grid::parse(text).unwrap();
            let world = World::new(&grid, &profile);
            assert_eq!(is_exit_sealed(world), is_sealed, "{height} px in\n{text}");
        }
    }
}
