//! Places the enemies of a finished level. Fighters go on floor that the route walks over, and
//! archers on platforms that are proven reachable.

use std::collections::BTreeSet;

use super::Family;
use crate::level::{Beat, Cell, Enemy, Layout, LevelSettings, MoveKind, Role, Tile, Vec2};
use crate::random::Random;

/// No enemy stands this near the start, in tiles.
const SAFE_TILES: i32 = 8;
/// The tiles between fighters, which is also the least room to patrol.
const SPACING: usize = 3;
/// How many columns of level bring one enemy, at density 1 and difficulty 0.5.
const COLUMNS_PER_ENEMY: f64 = 18.0;
/// How far an archer is taken to see, in tiles.
const SIGHT: i32 = 10;

/// A cell to stand in, and the columns to walk between.
#[derive(Clone, Copy)]
pub(in crate::level) struct EnemySpot {
    pub cell: Cell,
    pub patrol: (i32, i32),
}

pub(in crate::level) fn place_enemies(
    layout: &Layout,
    perches: &[EnemySpot],
    settings: &LevelSettings,
    random: &mut Random,
) -> Vec<Enemy> {
    let columns = (settings.length - settings.arena_tiles) as f64;
    let budget = (columns / COLUMNS_PER_ENEMY
        * settings.enemy_density
        * (0.5 + settings.difficulty))
        .round() as usize;
    let walked = walked_cells(layout, settings);
    let is_useful = |perch: &&EnemySpot| {
        perch.patrol.0 > layout.grid.start.x + SAFE_TILES && overlooks(layout, perch.cell, &walked)
    };
    let perches: Vec<_> = perches.iter().filter(is_useful).copied().collect();
    let (ambush_spots, floors): (Vec<_>, Vec<_>) = floor_spots(layout, settings, &walked)
        .into_iter()
        .partition(|spot| family_at(layout, spot.cell.x) == Family::Ambush.name());

    let archers = spread(&perches, budget.div_ceil(3), random);
    let mut fighters = spread(&ambush_spots, (budget - archers.len()).div_ceil(2), random);
    fighters.extend(spread(
        &floors,
        budget - archers.len() - fighters.len(),
        random,
    ));
    let roles = [(archers, Role::Archer), (fighters, Role::Fighter)];
    let mut spots: Vec<_> = roles
        .iter()
        .flat_map(|(spots, role)| spots.iter().map(move |spot| (spot, *role)))
        .collect();
    spots.sort_by_key(|(spot, _)| (spot.cell.x, spot.cell.y));
    let enemies = spots
        .iter()
        .enumerate()
        .map(|(number, &(&EnemySpot { cell, patrol }, role))| {
            let progress = (number as f64 + random.unit()) / spots.len() as f64;
            let level = 1 + (progress * (1.0 + 4.0 * settings.difficulty + random.unit())) as i64;
            // Level 1 has no bow.
            Enemy {
                cell,
                patrol,
                role,
                level: level.clamp(1 + i64::from(role == Role::Archer), 3),
            }
        });
    enemies.collect()
}

/// Divides `spots` into `count` equal groups, and picks one spot at random from each.
fn spread(spots: &[EnemySpot], count: usize, random: &mut Random) -> Vec<EnemySpot> {
    let count = count.min(spots.len());
    let bound = |share: usize| (share * spots.len() / count) as i32;
    (0..count)
        .map(|share| spots[random.between(bound(share), bound(share + 1) - 1) as usize])
        .collect()
}

fn family_at(layout: &Layout, x: i32) -> &str {
    let beat = layout
        .beats
        .get(layout.beats.partition_point(|beat| beat.to <= x));
    beat.filter(|beat| beat.from <= x)
        .map_or("", |beat| &beat.family)
}

/// The (column, row) of each cell that the route walks through.
fn walked_cells(layout: &Layout, settings: &LevelSettings) -> BTreeSet<(i32, i32)> {
    let cell_of = |pixels| settings.movement.cell_of(pixels);
    let walks = layout
        .route
        .iter()
        .filter(|step| matches!(step.kind, MoveKind::Walk | MoveKind::Brake));
    let cells = walks.flat_map(|walk| {
        let (first, last) = (cell_of(walk.from.x), cell_of(walk.to.x));
        let mut row = cell_of(walk.from.y) - 1;
        (0..=(last - first).abs()).map(move |step| {
            let x = first + step * (last - first).signum();
            let is_slope =
                |row| matches!(layout.grid.tile(x, row), Tile::SlopeUp | Tile::SlopeDown);
            row += i32::from(is_slope(row + 1)) - i32::from(is_slope(row));
            (x, row)
        })
    });
    cells.collect()
}

fn floor_spots(
    layout: &Layout,
    settings: &LevelSettings,
    walked: &BTreeSet<(i32, i32)>,
) -> Vec<EnemySpot> {
    let (profile, grid) = (&settings.movement, &layout.grid);
    let mut open = walked.clone();
    let mut close = |feet: Vec2, behind: f64, ahead: f64| {
        for x in profile.cell_of(feet.x - behind - profile.body_size.x)
            ..=profile.cell_of(feet.x + ahead + profile.body_size.x)
        {
            open.remove(&(x, profile.cell_of(feet.y) - 1));
        }
    };
    for step in &layout.route {
        // A landing is anywhere that the take-off window allows.
        let scatter = f64::from(step.slack / 2) * profile.pixels_per_tick();
        match step.kind {
            MoveKind::Jump | MoveKind::Drop | MoveKind::Climb => close(
                step.to,
                scatter + profile.braking(profile.run_speed).0,
                scatter,
            ),
            MoveKind::Wait { .. } => close(step.from, profile.tile(), 0.0),
            MoveKind::Walk | MoveKind::Brake | MoveKind::Step | MoveKind::Reach => {}
        }
    }
    let is_for_fighting = |x| {
        ![Beat::ARENA, Family::Shrine.name(), Family::Traps.name()].contains(&family_at(layout, x))
    };
    let cells: Vec<_> = open
        .into_iter()
        .filter(|&(x, y)| {
            x > grid.start.x + SAFE_TILES
                && x < grid.exit.x
                && (grid.tile(x, y), grid.tile(x, y + 1)) == (Tile::Empty, Tile::Solid)
                && is_for_fighting(x)
        })
        .collect();
    let floors = cells
        .chunk_by(|a, b| (a.0 + 1, a.1) == *b)
        .filter(|floor| floor.len() >= SPACING);
    let spots = floors.flat_map(|floor| {
        let patrol = (floor[0].0, floor[floor.len() - 1].0);
        floor[1..floor.len() - 1]
            .iter()
            .step_by(SPACING)
            .map(move |&(x, y)| EnemySpot {
                cell: Cell { x, y },
                patrol,
            })
    });
    spots.collect()
}

/// Whether no wall is between `perch` and some cell of the route before it.
fn overlooks(layout: &Layout, perch: Cell, walked: &BTreeSet<(i32, i32)>) -> bool {
    walked
        .range((perch.x - SIGHT, 0)..(perch.x - 2, 0))
        .any(|&(x, y)| {
            let steps = 4 * (perch.x - x).max((perch.y - y).abs());
            let along = |from: i32, to: i32, step: i32| {
                from + ((to - from) * 2 * step + steps).div_euclid(2 * steps)
            };
            (0..steps).all(|step| {
                layout
                    .grid
                    .tile(along(perch.x, x, step), along(perch.y, y, step))
                    != Tile::Solid
            })
        })
}
