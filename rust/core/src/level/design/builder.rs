//! Builds one stretch of a level, column by column. It has the basic operations that every piece is
//! made of, such as flat floor, a pit or a gap.

use std::ops::RangeInclusive;

use super::JumpReach;
use crate::level::{Beat, Cell, Grid, LevelSettings, Machines, Tile};
use crate::random::Random;

/// Where a column's roof ends.
#[derive(Clone, Copy)]
pub(super) enum Roof {
    /// High enough for every jump nearby, and at or above this row.
    Above(i32),
    /// Solid down to this row, which is the first one of air.
    At(i32),
}

/// What is at the end of an optional side path.
#[derive(Clone, Copy)]
pub(in crate::level) enum SidePathGoal {
    Pickup,
    /// Room for an archer, from this column to that.
    Perch(i32, i32),
}

/// A few beats and the rest area after them. Its columns are counted from its own start, and it is
/// proven by itself.
#[derive(Clone, Default)]
pub(in crate::level) struct Stretch {
    pub grid: Grid,
    pub machines: Machines,
    pub beats: Vec<Beat>,
    /// Each optional path, as the cells to stand in. The proof must find a jump from each cell to
    /// the next.
    pub side_paths: Vec<(Vec<Cell>, SidePathGoal)>,
    /// The share of the longest jump that each gap takes.
    pub gaps: Vec<f64>,
    pub has_custom_piece: bool,
    /// The row underfoot at its right end.
    pub floor: i32,
    /// By column: the highest row that is stood on, and the roof.
    pub(super) columns: Vec<(i32, Roof)>,
}

pub(in crate::level) struct StretchBuilder<'d> {
    pub stretch: Stretch,
    /// The rows that a floor may be on.
    pub(super) floors: RangeInclusive<i32>,
    pub(super) reach: &'d JumpReach,
    pub(super) slack: u32,
    pub(super) difficulty: f64,
    pub(super) may_go_left: bool,
    /// Whether the player must also be able to go back all the way.
    pub(super) is_two_way: bool,
    /// From 0 to 1: how hard the current piece is, within this difficulty.
    pub(super) challenge: f64,
    pub(super) random: &'d mut Random,
}

impl<'d> StretchBuilder<'d> {
    pub fn new(
        reach: &'d JumpReach,
        settings: &LevelSettings,
        floor: i32,
        random: &'d mut Random,
    ) -> Self {
        let (height, rules) = (settings.height as i32, settings.proof_rules());
        let stretch = Stretch {
            grid: Grid::new(height),
            floor,
            ..Stretch::default()
        };
        Self {
            stretch,
            floors: reach.floors(height),
            reach,
            slack: rules.slack,
            difficulty: settings.difficulty,
            may_go_left: rules.may_go_left,
            is_two_way: settings.both_directions,
            challenge: 0.0,
            random,
        }
    }

    pub fn width(&self) -> i32 {
        self.stretch.grid.width()
    }

    pub fn floor(&self) -> i32 {
        self.stretch.floor
    }

    pub(super) fn foothold(&self) -> i32 {
        self.reach.foothold(self.slack)
    }

    pub(super) fn room_above(&self) -> i32 {
        self.floor() - self.floors.start()
    }

    pub(super) fn room_below(&self) -> i32 {
        self.floors.end() - self.floor()
    }

    /// The empty cell over the floor in column `x`.
    pub fn cell(&self, x: i32) -> Cell {
        Cell {
            x,
            y: self.floor() - 1,
        }
    }

    /// From 0 to 1: how much of the character's reach to use.
    pub(super) fn reach_share(&self) -> f64 {
        0.75 * self.difficulty + 0.25 * self.challenge
    }

    /// From `least` to `most`, rising with the challenge.
    pub(super) fn count(&mut self, least: i32, most: i32) -> i32 {
        (least + (f64::from(most - least) * self.challenge + self.random.unit()) as i32).min(most)
    }

    /// How many hazards to put in a row, from `least` to `most`. It rises with the challenge and
    /// the difficulty.
    pub(super) fn repeats(&mut self, least: i32, most: i32) -> i32 {
        let share = self.challenge * (0.2 + 0.8 * self.difficulty) + 0.3 * self.difficulty;
        least + (f64::from(most - least) * share + self.random.unit()) as i32
    }

    /// The width of the floor between two hazards. It is up to twice the minimum when the level is
    /// easy.
    pub(super) fn landing_width(&mut self) -> i32 {
        (f64::from(self.foothold()) * (2.0 - self.difficulty) + self.random.unit()) as i32
    }

    /// The height of a step, from one tile to `most`. It rises with the difficulty and the
    /// challenge.
    pub(super) fn step_height(&mut self, most: i32) -> i32 {
        let most = most.min(self.reach.rise);
        (1 + (f64::from(most - 1) * self.reach_share() + self.random.unit()) as i32).min(most)
    }

    pub(super) fn can_cross(&self, up: i32) -> bool {
        self.reach.widest_gap(up, self.slack) >= self.reach.narrowest_gap()
    }

    /// Raises the floor by `up` tiles, as far as the level allows.
    pub fn shift(&mut self, up: i32) {
        self.stretch.floor = (self.floor() - up).clamp(*self.floors.start(), *self.floors.end());
    }

    pub(super) fn push(&mut self, tile: impl Fn(i32) -> Tile, highest: i32, roof: Roof) {
        self.stretch.grid.push_column(tile);
        self.stretch.columns.push((highest, roof));
    }

    fn ground(&mut self, count: i32, top: Option<i32>, roof: Roof) {
        let tile = |row| {
            if top.is_some_and(|top| row >= top) {
                Tile::Solid
            } else {
                Tile::Empty
            }
        };
        for _ in 0..count {
            self.push(tile, self.floor(), roof);
        }
    }

    pub fn flat(&mut self, count: i32) {
        self.ground(count, Some(self.floor()), Roof::Above(i32::MAX));
    }

    /// Floor with only `rows` of air over it.
    pub(super) fn covered(&mut self, count: i32, rows: i32) {
        self.ground(count, Some(self.floor()), Roof::At(self.floor() - rows));
    }

    /// No floor: spikes on the row `bed`, or nothing at all.
    pub(super) fn pit(&mut self, count: i32, bed: Option<i32>) {
        self.ground(count, bed, Roof::Above(i32::MAX));
        if let Some(bed) = bed {
            self.fill(self.width() - count, count, bed - 1, Tile::Spikes);
        }
    }

    pub(super) fn fill(&mut self, left: i32, count: i32, row: i32, tile: Tile) {
        for x in left..left + count {
            self.stretch.grid.set(x, row, tile);
            if matches!(tile, Tile::Solid | Tile::Platform) {
                let highest = &mut self.stretch.columns[x as usize].0;
                *highest = row.min(*highest);
            }
        }
    }

    /// The width of a gap to a floor `up` tiles higher, for the current difficulty and challenge.
    pub(super) fn gap_width(&mut self, up: i32) -> i32 {
        let widest = self.reach.widest_gap(up, self.slack);
        let wanted = f64::from(widest) * (0.35 + 0.72 * self.reach_share()) + self.random.unit();
        let width = (wanted as i32)
            .max(self.reach.narrowest_gap().max(2))
            .min(widest);
        let longest = self.reach.distance(up) + self.reach.sole();
        self.stretch
            .gaps
            .push(f64::from(width) * self.reach.profile.tile() / longest);
        width
    }

    /// A pit to a floor at most `vary` tiles higher or lower.
    pub(super) fn gap(&mut self, bed: Option<i32>, vary: i32) {
        // The floor tends to move up or down, towards the side that has more room.
        let trend = (self.room_above() - self.room_below()).signum() * vary;
        let (floor, up) = (
            self.floor(),
            (self.random.between(-vary, vary) + trend).clamp(-vary, vary),
        );
        // What is a jump down on the way there is a jump up on the way back.
        let climb = |up: i32| if self.is_two_way { up.abs() } else { up };
        let mut nearer = (0..=up.abs()).rev().map(|height| height * up.signum());
        let is_possible = |&up: &i32| climb(up) < self.reach.rise && self.can_cross(climb(up));
        let up = nearer.find(is_possible).unwrap_or(0);
        self.shift(up);
        let up = floor - self.floor();
        let width = self.gap_width(if self.is_two_way { up.abs() } else { up });
        self.pit(width, bed);
    }

    /// Lowers the floor, and adds room to land. In a two-way level, platforms lead back up.
    pub fn descend(&mut self, depth: i32) {
        let (left, top, width) = (self.width(), self.floor(), self.foothold() + 2);
        self.shift(-depth);
        self.flat(width);
        if self.is_two_way {
            for row in (top + 1..self.floor())
                .rev()
                .skip(self.reach.rise as usize - 1)
                .step_by(self.reach.rise as usize)
            {
                self.fill(left, width, row, Tile::Platform);
            }
            self.flat(self.reach.narrowest_gap() + 1);
        }
    }

    /// The row of a bed of spikes that is below every floor.
    pub(super) fn lowest_bed(&self) -> Option<i32> {
        Some(self.floors.end() + 1).filter(|&bed| bed > self.floor() + 2)
    }

    /// Adds platforms from column `left`, one jump apart, for climbing `height` tiles. Returns a
    /// cell to stand in on each.
    pub(super) fn rungs(&mut self, left: i32, width: i32, height: i32) -> Vec<Cell> {
        let jumps = (height + self.reach.rise - 1) / self.reach.rise;
        let rungs = (1..jumps).map(|rung| {
            let (row, inset) = (self.floor() - rung * self.reach.rise, (rung + 1) % 2);
            self.fill(left + inset, width - inset, row, Tile::Platform);
            Cell {
                x: left + width - 1,
                y: row - 1,
            }
        });
        rungs.collect()
    }
}

impl JumpReach {
    /// The rows that a floor may be on, in a level of this height.
    pub fn floors(&self, height: i32) -> RangeInclusive<i32> {
        self.headroom + 1..=height - 2
    }
}
