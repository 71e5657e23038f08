//! Adds platforms to a room until its doors and floors seem to be joined in both directions.
//!
//! It works back from the place that cannot be reached. Each new platform is one jump from there, and
//! as near as possible to what can be reached.

use super::canvas::Canvas;
use super::floors::{Floor, Hops, floors_of};
use crate::level::dungeon::TileRect;
use crate::level::{Cell, Tile};
use crate::random::Random;

/// A room is given up if it needs more than one platform for this many cells, or for twice as many if
/// the character can jump two tiles high.
const CELLS_PER_PLATFORM: i32 = 15;
/// A floor without a door is joined only if it has this many more tiles than a foothold, and only
/// with so many platforms.
const WORTH_A_VISIT: i32 = 1;
const PLATFORMS_FOR_A_VISIT: usize = 2;

pub(super) fn add(canvas: &mut Canvas, is_symmetric: bool, random: &mut Random) -> Option<()> {
    let mut stairs = Stairs {
        length: canvas.scale.foothold + random.between(1, 2) * i32::from(canvas.scale.rise > 1),
        left: canvas.tiles.width * canvas.tiles.height
            / (CELLS_PER_PLATFORM * canvas.scale.rise.min(2)),
        floors: Vec::new(),
        hops: Vec::new(),
        canvas,
        is_symmetric,
    };
    stairs.survey();
    let spots = stairs.canvas.door_spots.clone();
    let home = *spots.first()?;
    for &spot in &spots[1..] {
        stairs.join(home, spot, usize::MAX, random)?;
        stairs.join(spot, home, usize::MAX, random)?;
    }
    for floor in stairs.floors.clone().iter().rev() {
        if floor.length() >= stairs.canvas.scale.foothold + WORTH_A_VISIT {
            stairs.try_to_join(home, floor.first_cell(), random);
        }
    }
    loop {
        let leads_home = stairs.spread(stairs.index_of(home)?, true);
        let Some(pit) = leads_home.iter().rposition(|&it| !it) else {
            return Some(());
        };
        stairs.join(stairs.floors[pit].first_cell(), home, usize::MAX, random)?;
    }
}

struct Stairs<'c> {
    canvas: &'c mut Canvas,
    floors: Vec<Floor>,
    /// Whether a hop leads from each floor to each other one.
    hops: Vec<Vec<bool>>,
    /// The length of a new platform, and how many more there may be.
    length: i32,
    left: i32,
    is_symmetric: bool,
}

impl Floor {
    fn first_cell(&self) -> Cell {
        Cell {
            x: self.left,
            y: self.row - 1,
        }
    }
}

impl Stairs<'_> {
    fn judge(&self) -> Hops<'_> {
        Hops {
            tiles: &self.canvas.tiles,
            scale: &self.canvas.scale,
        }
    }

    fn survey(&mut self) {
        self.floors = floors_of(&self.canvas.tiles, &self.canvas.scale);
        let from = |a| {
            self.floors
                .iter()
                .map(|b| self.judge().exists(a, b))
                .collect()
        };
        self.hops = self.floors.iter().map(from).collect();
    }

    fn index_of(&self, cell: Cell) -> Option<usize> {
        self.floors.iter().position(|it| it.holds(cell))
    }

    /// For each floor, whether hops lead there from `first`, or with `is_backwards`, from it to `first`.
    fn spread(&self, first: usize, is_backwards: bool) -> Vec<bool> {
        let (mut is_found, mut open) = (vec![false; self.floors.len()], vec![first]);
        while let Some(floor) = open.pop() {
            if !std::mem::replace(&mut is_found[floor], true) {
                let is_next = |&it: &usize| {
                    if is_backwards {
                        self.hops[it][floor]
                    } else {
                        self.hops[floor][it]
                    }
                };
                open.extend((0..self.floors.len()).filter(is_next));
            }
        }
        is_found
    }

    /// Leaves the room as it was, if a few platforms are not enough.
    fn try_to_join(&mut self, from: Cell, to: Cell, random: &mut Random) {
        let (before, left) = (self.canvas.tiles.clone(), self.left);
        if self.join(from, to, PLATFORMS_FOR_A_VISIT, random).is_none() && self.left != left {
            (self.canvas.tiles, self.left) = (before, left);
            self.survey();
        }
    }

    fn join(&mut self, from: Cell, to: Cell, most: usize, random: &mut Random) -> Option<()> {
        for added in 0.. {
            let (is_reached, goal) = (self.spread(self.index_of(from)?, false), self.index_of(to)?);
            if is_reached[goal] {
                break;
            }
            (added < most && self.left > 0).then_some(())?;
            let step = self.best_step(&is_reached, &self.spread(goal, true), random)?;
            self.put(step);
            let width = self.canvas.tiles.width;
            let mirrored = Floor {
                left: width - 1 - step.right,
                right: width - 1 - step.left,
                ..step
            };
            if self.is_symmetric && self.fits(&mirrored) {
                self.put(mirrored);
            }
            self.left -= 1;
            self.survey();
        }
        Some(())
    }

    fn put(&mut self, floor: Floor) {
        let cells = TileRect::new(floor.left..floor.right + 1, floor.row..floor.row + 1);
        self.canvas.tiles.fill(cells, Tile::Platform);
    }

    /// It must not touch the end of another platform, and must not close a gap that is fallen through.
    fn fits(&self, floor: &Floor) -> bool {
        let (canvas, row) = (&self.canvas, floor.row);
        let is_free = |direction: i32| {
            let beside = |it: i32| canvas.tiles.at(floor.end(direction) + it * direction, row);
            (1..=canvas.scale.gap_columns()).all(|it| beside(it) == Tile::Empty)
        };
        let is_at_wall =
            |direction: i32| canvas.tiles.at(floor.end(direction) + direction, row) == Tile::Solid;
        (floor.left..=floor.right).all(|x| canvas.has_room_for_platform(x, row))
            && [-1, 1]
                .into_iter()
                .all(|it| is_free(it) || (is_at_wall(it) && is_free(-it)))
    }

    fn best_step(
        &self,
        is_reached: &[bool],
        leads_on: &[bool],
        random: &mut Random,
    ) -> Option<Floor> {
        let chosen = |flags: &[bool]| -> Vec<Floor> {
            (self.floors.iter().zip(flags))
                .filter(|it| *it.1)
                .map(|it| *it.0)
                .collect()
        };
        let (sources, mut targets) = (chosen(is_reached), chosen(leads_on));
        let distance = |to: &Floor| {
            sources
                .iter()
                .map(|it| self.jumps_between(it, to))
                .fold(f64::MAX, f64::min)
        };
        let mut nearest: Vec<_> = targets.drain(..).map(|it| (distance(&it), it)).collect();
        nearest.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut best: Option<(f64, Floor)> = None;
        for (_, target) in nearest.iter().take(5) {
            for (step, dislike) in self.steps_to(target) {
                if self.fits(&step) && self.judge().exists(&step, target) {
                    let is_last = sources.iter().any(|it| self.judge().exists(it, &step));
                    let cost = dislike
                        + 0.4 * random.unit()
                        + if is_last { 0.0 } else { 1.0 + distance(&step) };
                    best = best.filter(|it| it.0 <= cost).or(Some((cost, step)));
                }
            }
        }
        best.map(|it| it.1)
    }

    /// About how many jumps it takes, if nothing is in the way.
    fn jumps_between(&self, from: &Floor, to: &Floor) -> f64 {
        let scale = &self.canvas.scale;
        let up = f64::from(from.row - to.row) / f64::from(scale.rise);
        let across = f64::from(from.gap_to(to).max(0)) / f64::from(scale.rising_gap + self.length);
        // What is above and still does not lead here has something in its way.
        let up = if up < 0.0 { 0.5 - up / 2.0 } else { up };
        up.max(across) + 0.2 * up.min(across)
    }

    /// Places for a platform that is one jump from `target`, each with how bad it looks.
    fn steps_to(&self, target: &Floor) -> Vec<(Floor, f64)> {
        let (scale, mut steps) = (&self.canvas.scale, Vec::new());
        for direction in [-1, 1] {
            let mut add = |down: i32, gap: i32, length: i32, dislike: f64| {
                let near = target.end(direction) + direction * (gap + 1);
                let far = near + direction * (length - 1);
                let (row, left, right) = (target.row + down, near.min(far), near.max(far));
                steps.push((Floor { row, left, right }, dislike));
            };
            // With steps of one tile, only a straight stack looks tidy.
            let under = if scale.rise == 1 { -0.8 } else { 0.6 };
            for (length, dislike) in [
                (self.length, 0.0),
                (scale.foothold, 0.4),
                (scale.body_columns.max(2), 0.9),
            ] {
                for gap in 0..=scale.rising_gap.min(3) {
                    add(
                        scale.rise,
                        gap,
                        length,
                        dislike + 0.1 * f64::from((gap - 1).abs()),
                    );
                }
                add(scale.rise, -length, length, dislike + under);
                add(scale.rise, -1, length, dislike + 0.3);
                for down in (1..scale.rise).rev().take(2) {
                    add(down, 0, length, dislike + 0.4);
                    add(down, scale.rising_gap.min(2), length, dislike + 0.4);
                }
                for gap in [scale.gap - 1, scale.gap_columns()] {
                    add(0, gap.max(1), length, dislike + 0.2);
                    add(-scale.rise.min(2), gap.max(1), length, dislike + 0.3);
                }
            }
        }
        steps
    }
}
