//! The entry points for levels: the settings, generating a level from a seed, and checking a
//! hand-made level.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::assembly::Assembly;
use super::design::JumpReach;
use super::grid::MAX_CELLS;
use super::navigation::Rules;
use super::{Grid, Layout, MovementProfile, Theme, Verdict, text_check};
use crate::Error;
use crate::error::within;

pub(super) const MAX_LENGTH: i64 = 20_000;
const MAX_HEIGHT: i64 = MAX_CELLS as i64 / MAX_LENGTH;
/// The ticks of take-off timing that every jump allows, at difficulty 0 and at 1.
const SLACK: (f64, f64) = (12.0, 6.0);

/// In how many consecutive ticks every jump can be started.
pub(super) fn fair_slack(difficulty: f64) -> u32 {
    (SLACK.0 + (SLACK.1 - SLACK.0) * difficulty).round() as u32
}

/// What to generate.
#[derive(Clone, Debug, PartialEq)]
pub struct LevelSettings {
    /// Who must be able to finish it.
    pub movement: MovementProfile,
    /// What it is made of.
    pub theme: Arc<Theme>,
    /// The number of columns.
    pub length: i64,
    /// The number of rows.
    pub height: i64,
    /// From 0 to 1.
    pub difficulty: f64,
    /// Scales the number of enemies.
    pub enemy_density: f64,
    /// How far the player may go back from the furthest that they have been; −1 for no limit.
    pub backtrack_tiles: i64,
    /// Whether the start can also be reached from everywhere.
    pub both_directions: bool,
    /// The columns at the end that are left flat and empty, for a boss.
    pub arena_tiles: i64,
}

impl Default for LevelSettings {
    fn default() -> Self {
        Self {
            movement: MovementProfile::default(),
            theme: Arc::default(),
            length: 200,
            height: 24,
            difficulty: 0.5,
            enemy_density: 1.0,
            backtrack_tiles: -1,
            both_directions: false,
            arena_tiles: 0,
        }
    }
}

impl LevelSettings {
    /// Raised by any change to the level that a seed gives.
    pub const VERSION: i64 = 2;

    /// The level for `seed`, proven completable from every place that the character can stand.
    pub fn generate(&self, seed: i64) -> Result<Layout, Error> {
        self.start(seed)?.finish(&AtomicBool::new(false))
    }

    /// Whether the character can finish `grid` at all. Of the settings, only `movement` and
    /// `backtrack_tiles` count.
    pub fn check(&self, grid: &Grid) -> Result<Verdict, Error> {
        self.movement.validate()?;
        text_check::check(grid, &self.movement, self.backtrack()?)
    }

    /// In pixels.
    fn backtrack(&self) -> Result<f64, Error> {
        match self.backtrack_tiles {
            -1 => Ok(f64::INFINITY),
            0.. => Ok(self.backtrack_tiles as f64 * self.movement.tile()),
            _ => Err(Error::invalid(
                "backtrack_tiles",
                "0 or more, or -1 for no limit",
                self.backtrack_tiles,
            )),
        }
    }

    pub(super) fn proof_rules(&self) -> Rules {
        Rules {
            slack: fair_slack(self.difficulty),
            may_go_left: !(0..self.length).contains(&self.backtrack_tiles),
            avoids_doubts: true,
        }
    }

    /// Checks the settings, and starts the level for `seed`. Its steps give the same level as
    /// [`Self::generate`].
    pub fn start(&self, seed: i64) -> Result<Assembly, Error> {
        self.movement.validate()?;
        self.backtrack()?;
        within("difficulty", self.difficulty, 0.0, 1.0)?;
        within("enemy_density", self.enemy_density, 0.0, 10.0)?;
        within("length", self.length, 1, MAX_LENGTH)?;
        within("height", self.height, 1, MAX_HEIGHT)?;
        within("arena_tiles", self.arena_tiles, 0, self.length)?;
        if self.both_directions && !self.proof_rules().may_go_left {
            let expected = "-1 if both_directions is on";
            return Err(Error::invalid(
                "backtrack_tiles",
                expected,
                self.backtrack_tiles,
            ));
        }
        let reach = JumpReach::of(&self.movement)?;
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
            reach.headroom + 5,
            self.height,
            "for this body_size, jump_speed, gravity and air_jumps",
        )?;
        let assembly = Assembly::new(self.clone(), reach, seed);
        at_least(
            "length",
            assembly.shortest_length(),
            self.length,
            "for this movement, difficulty and arena_tiles",
        )?;
        Ok(assembly)
    }
}
