use super::pieces::Draft;
use super::{Cell, Enemy, LevelSettings};
use crate::random::Random;

/// No enemy stands this near the start, in tiles.
const SAFE_TILES: i32 = 8;
/// The tiles kept between enemies, and from the ends of their hall.
const SPACING: i32 = 3;
/// How many columns of level bring one enemy, at density 1 and difficulty 0.5.
const COLUMNS_PER_ENEMY: f64 = 16.0;

/// Spreads the enemy budget evenly over the halls, with higher levels towards the exit.
pub(super) fn place_enemies(
    draft: &Draft,
    start: Cell,
    settings: &LevelSettings,
    random: &mut Random,
) -> Vec<Enemy> {
    let spots = draft.halls.iter().flat_map(|hall| {
        (hall.start + 1..hall.end - 1)
            .rev()
            .step_by(SPACING as usize)
            .rev()
    });
    let spots: Vec<i32> = spots.filter(|&x| x > start.x + SAFE_TILES).collect();
    let columns = (settings.length - settings.arena_tiles) as f64;
    let budget = columns / COLUMNS_PER_ENEMY * settings.enemy_density * (0.5 + settings.difficulty);
    let count = (budget.round() as usize).min(spots.len());
    let enemies = (0..count).filter_map(|number| {
        let (from, to) = (
            number * spots.len() / count,
            (number + 1) * spots.len() / count,
        );
        let x = spots[random.between(from as i32, to as i32 - 1) as usize];
        let progress = (number as f64 + random.unit()) / count as f64;
        let level = 1 + (progress * (1.0 + 4.0 * settings.difficulty + random.unit())) as i64;
        let y = draft.columns[x as usize].floor? - 1;
        Some(Enemy {
            cell: Cell { x, y },
            level: level.min(3),
        })
    });
    enemies.collect()
}
