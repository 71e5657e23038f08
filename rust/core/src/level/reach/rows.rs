//! Cuts a level into thin rows, and lists what a body can meet in each of them.
//!
//! A flight is followed as if its apex were at the top of a row, which moves it up by less than one
//! row. So while it is followed through a row, the real body is in that row or the next one. Those two
//! are the row's band.

use std::ops::RangeInclusive;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::TOLERANCE;
use super::abilities::Abilities;
use super::prover::{Budget, OutOfBudget};
use super::spans::{Span, Spans};
use super::surfaces::{Effect, Place, Surfaces};
use crate::level::physics::{Obstacle, Space};
use crate::level::{Material, Vec2};

/// Rows are made when they are first needed, this many at a time.
const BATCH: i64 = 32;

#[derive(Default)]
pub(super) struct Row {
    /// Where the body can be at some height in the band.
    pub free: Spans,
    pub ceilings: Spans,
    pub slants: Spans,
    pub slides: Spans,
    /// The level floors in the row itself, each with its height.
    pub floors: Vec<(Span, f64)>,
    /// The same, joined.
    pub barriers: Spans,
    /// Sorted by their left ends. The last number is the furthest right end so far.
    supports: Vec<(Span, usize, f64)>,
}

impl Row {
    /// The indices of the supports that `span` touches.
    pub fn supports(&self, span: Span) -> impl Iterator<Item = usize> {
        let first = self.supports.partition_point(|it| it.2 < span.left);
        (self.supports[first..].iter())
            .take_while(move |it| it.0.left <= span.right)
            .filter(move |it| span.left <= it.0.right)
            .map(|it| it.1)
    }
}

pub(super) struct Rows<'l> {
    pub height: f64,
    space: &'l Space,
    /// Without this, only solids count.
    details: Option<(&'l Abilities, &'l Surfaces)>,
    made: FxHashMap<i64, Rc<Row>>,
}

impl<'l> Rows<'l> {
    pub fn new(
        space: &'l Space,
        details: Option<(&'l Abilities, &'l Surfaces)>,
        height: f64,
    ) -> Self {
        Self {
            height,
            space,
            details,
            made: FxHashMap::default(),
        }
    }

    pub fn row_of(&self, y: f64) -> i64 {
        (y / self.height).floor().clamp(-1e15, 1e15) as i64
    }

    pub fn top(&self, row: i64) -> f64 {
        row as f64 * self.height
    }

    /// The rows whose bands reach between two heights.
    pub fn bands(&self, top: f64, bottom: f64) -> RangeInclusive<i64> {
        self.row_of(top - TOLERANCE) - 1..=self.row_of(bottom + TOLERANCE)
    }

    pub fn get(&mut self, row: i64, budget: &mut Budget) -> Result<Rc<Row>, OutOfBudget> {
        budget.spend(4)?;
        if !self.made.contains_key(&row) {
            let first = row.div_euclid(BATCH) * BATCH;
            let rows = self.make(first, budget)?;
            self.made
                .extend((first..).zip(rows.into_iter().map(Rc::new)));
        }
        Ok(self.made[&row].clone())
    }

    fn make(&self, first: i64, budget: &mut Budget) -> Result<Vec<Row>, OutOfBudget> {
        let rows_near = |top: f64, bottom: f64| {
            let bands = self.bands(top, bottom);
            first.max(*bands.start())..(first + BATCH).min(bands.end() + 1)
        };
        let mut blocked = vec![Vec::new(); BATCH as usize];
        budget.spend(self.space.obstacles.len() / 8 + 64 * BATCH as usize)?;
        for obstacle in &self.space.obstacles {
            for row in rows_near(obstacle.bounds.min.y, obstacle.bounds.max.y) {
                budget.spend(1)?;
                self.block(obstacle, row, &mut blocked[(row - first) as usize]);
            }
        }
        let rows = blocked.into_iter().map(|blocked| {
            let mut row = Row::default();
            let blocked: Spans = blocked.into_iter().collect();
            blocked.outside(Span::ALL, |span| row.free.add(span));
            row
        });
        let mut rows: Vec<_> = rows.collect();
        let Some((_, surfaces)) = self.details else {
            return Ok(rows);
        };
        budget.spend((surfaces.sides.len() + surfaces.supports.len()) / 8)?;
        let touched = |place: Place, margin: f64| {
            let bounds = place.bounds();
            rows_near(bounds.min.y, bounds.max.y + margin).filter_map(move |row| {
                let (top, bottom) = (self.top(row) - margin, self.top(row + 2));
                let span = place.between(top - TOLERANCE, bottom + TOLERANCE)?;
                Some((row, span))
            })
        };
        for &(effect, place) in &surfaces.sides {
            for (number, span) in touched(place, 0.0) {
                budget.spend(1)?;
                let (row, y) = (&mut rows[(number - first) as usize], place.bounds().min.y);
                match effect {
                    Effect::Ceiling => row.ceilings.add(span.grown(TOLERANCE)),
                    Effect::Slant => row.slants.add(span.grown(TOLERANCE)),
                    Effect::Slide => row.slides.add(span.grown(TOLERANCE)),
                    Effect::Barrier if number == self.row_of(y) => {
                        let span = span.grown(-TOLERANCE).common(span);
                        row.floors.extend(span.map(|span| (span, y)));
                        row.barriers.extend(span);
                    }
                    Effect::Barrier => {}
                }
            }
        }
        for (index, support) in surfaces.supports.iter().enumerate() {
            for (row, span) in touched(support.place, support.margin) {
                budget.spend(1)?;
                let supports = &mut rows[(row - first) as usize].supports;
                supports.push((span.grown(TOLERANCE), index, 0.0));
            }
        }
        for row in &mut rows {
            row.floors.sort_by(|a, b| a.0.left.total_cmp(&b.0.left));
            row.supports.sort_by(|a, b| a.0.left.total_cmp(&b.0.left));
            let mut furthest = f64::MIN;
            for support in &mut row.supports {
                furthest = furthest.max(support.0.right);
                support.2 = furthest;
            }
        }
        Ok(rows)
    }

    /// Adds the spans in which `obstacle` leaves no room at any height in the band of `row`.
    fn block(&self, obstacle: &Obstacle, row: i64, blocked: &mut Vec<Span>) {
        let (left, right) = (obstacle.bounds.min.x, obstacle.bounds.max.x);
        // A curve is drawn as a polygon around it.
        let is_round = obstacle.sides.len() >= 48;
        let size = (right - left).min(obstacle.bounds.max.y - obstacle.bounds.min.y);
        let growth = -TOLERANCE - f64::from(is_round) * (0.001 * size).min(TOLERANCE);
        let at = |y: f64| {
            let shares = obstacle.crossing(Vec2::new(left, y), Vec2::new(right, y), growth)?;
            let x = |share: f64| left + (right - left) * share;
            Some(Span::new(x(shares.0), x(shares.1)))
        };
        let core = |sideways: f64, up: f64, down: f64| {
            let span = at(self.top(row) - up)?.common(at(self.top(row + 2) + down)?)?;
            span.grown(-sideways).common(span)
        };
        match (obstacle.material, self.details) {
            (Material::Solid, _) => blocked.extend(core(0.0, 0.0, 0.0)),
            // A game looks for hazards once a tick. So a point counts only if every tick that passes
            // through it must begin or end inside.
            (Material::Hazard, Some((abilities, _))) => {
                let Vec2 { x, y } = abilities.step_at(obstacle.bounds.max.y);
                let cores = [core(x, y, 0.0), core(x, 0.0, y), core(x, y / 2.0, y / 2.0)];
                blocked.extend(cores.into_iter().flatten());
            }
            _ => {}
        }
    }
}
