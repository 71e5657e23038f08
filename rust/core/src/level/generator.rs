use super::grid::MAX_CELLS;
use super::motion::World;
use super::pieces::Draft;
use super::reach::Reach;
use super::route::Proof;
use super::spawns::place_enemies;
use super::{Cell, Grid, Layout, Metrics, Move, MoveKind, MovementProfile};
use crate::Error;
use crate::error::within;
use crate::random::Random;

const MAX_LENGTH: i64 = 20_000;
const MAX_HEIGHT: i64 = MAX_CELLS as i64 / MAX_LENGTH;
const MAX_ATTEMPTS: u32 = 24;
/// The ticks of take-off timing that every jump allows, at difficulty 0 and at 1.
const SLACK: (f64, f64) = (10.0, 6.0);

/// What to generate.
#[derive(Clone, Debug, PartialEq)]
pub struct LevelSettings {
    /// Who must be able to finish it.
    pub movement: MovementProfile,
    /// The number of columns.
    pub length: i64,
    /// The number of rows.
    pub height: i64,
    /// From 0 to 1.
    pub difficulty: f64,
    /// Scales the number of enemies.
    pub enemy_density: f64,
    /// The columns at the end that are left flat and empty, for a boss.
    pub arena_tiles: i64,
}

impl Default for LevelSettings {
    fn default() -> Self {
        Self {
            movement: MovementProfile::default(),
            length: 200,
            height: 20,
            difficulty: 0.5,
            enemy_density: 1.0,
            arena_tiles: 0,
        }
    }
}

impl LevelSettings {
    /// Raised by any change to the level that a seed gives.
    pub const VERSION: i64 = 1;

    /// The level for `seed`, proven completable from every place that the character can stand.
    pub fn generate(&self, seed: i64) -> Result<Layout, Error> {
        let reach = self.validate()?;
        let proven = (1..=MAX_ATTEMPTS).find_map(|attempt| self.attempt(&reach, seed, attempt));
        proven.ok_or_else(|| {
            Error::Impossible(format!(
                "none of {MAX_ATTEMPTS} levels for seed {seed} could be proven with {} ticks of timing slack; \
                 try a greater length or height, or a movement with a longer jump",
                self.slack()
            ))
        })
    }

    fn slack(&self) -> u32 {
        (SLACK.0 + (SLACK.1 - SLACK.0) * self.difficulty).round() as u32
    }

    fn validate(&self) -> Result<Reach, Error> {
        self.movement.validate()?;
        within("difficulty", self.difficulty, 0.0, 1.0)?;
        within("enemy_density", self.enemy_density, 0.0, 10.0)?;
        within("length", self.length, 1, MAX_LENGTH)?;
        within("height", self.height, 1, MAX_HEIGHT)?;
        within("arena_tiles", self.arena_tiles, 0, self.length)?;
        let reach = Reach::of(&self.movement)?;
        let at_least = |name, needed: i32, found: i64, reason| match found >= needed.into() {
            true => Ok(()),
            false => Err(Error::invalid(
                name,
                format!("at least {needed} {reason}"),
                found,
            )),
        };
        at_least(
            "height",
            reach.headroom + 4,
            self.height,
            "for this body_size and jump_speed",
        )?;
        let shortest = 2 * self.porch(&reach) + 2 * reach.foothold(self.slack()) + 1;
        at_least(
            "length",
            shortest + self.arena_tiles as i32,
            self.length,
            "for this movement and arena_tiles",
        )?;
        Ok(reach)
    }

    /// The flat columns at each end, wall included.
    fn porch(&self, reach: &Reach) -> i32 {
        3 + reach.narrowest_gap() + reach.foothold(self.slack())
    }

    fn attempt(&self, reach: &Reach, seed: i64, attempt: u32) -> Option<Layout> {
        let (length, height, porch) = (self.length as i32, self.height as i32, self.porch(reach));
        let (mut terrain, mut population) = (
            Random::new(seed, 2 * u64::from(attempt)),
            Random::new(seed, 2 * u64::from(attempt) + 1),
        );
        let mut draft = Draft::new(
            reach,
            reach.headroom + 1..=height - 2,
            self.slack(),
            &mut terrain,
        );
        let inset = 1 + reach.narrowest_gap();
        let start = Cell {
            x: inset,
            y: draft.floor - 1,
        };
        draft.flat(porch);
        draft.fill(length - porch.max(self.arena_tiles as i32), self.difficulty);
        if self.arena_tiles > 0 {
            // A boss needs the height.
            draft.floor = draft.floor.max(start.y + 1);
        }
        draft.flat(length - draft.width());
        draft.enclose(height);

        let mut grid = Grid::from_fn(length, height, |x, y| draft.columns[x as usize].tile(y));
        (grid.start, grid.exit) = (
            start,
            Cell {
                x: length - 1 - inset,
                y: draft.floor - 1,
            },
        );
        let world = World {
            grid: &grid,
            profile: &self.movement,
        };
        let proof = Proof::new(world, reach, self.slack(), 0.0).filter(Proof::has_no_traps)?;
        let route = proof.route_from(world.feet_in(start))?;
        let is_reachable = |&cell: &Cell| {
            proof.is_reached_from(
                Cell {
                    y: cell.y + reach.rise,
                    ..cell
                },
                cell,
            )
        };
        let pickups = draft.pickups.iter().copied().filter(is_reachable).collect();
        let metrics = measure(&route, attempt)?;
        let enemies = place_enemies(&draft, start, self, &mut population);
        Some(Layout {
            grid,
            enemies,
            pickups,
            route,
            metrics,
        })
    }
}

/// `None` for a route without a jump, which is no level.
fn measure(route: &[Move], attempts: u32) -> Option<Metrics> {
    let jumps = route.iter().filter(|step| step.kind == MoveKind::Jump);
    Some(Metrics {
        jumps: jumps.clone().count(),
        tightest_slack: jumps.map(|jump| jump.slack).min()?,
        ticks: route
            .iter()
            .flat_map(|step| &step.inputs)
            .map(|input| input.ticks)
            .fold(0, u32::saturating_add),
        attempts,
    })
}
