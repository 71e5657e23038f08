//! Looks for the plane that gives the lowest bound. It takes turns with the table of builds: each
//! new plane is lowest at the best mix of the builds so far, and each new build is highest on the
//! best mix of the planes so far.

use std::rc::Rc;

use super::{Bound, Limit, Plane, Range, game};

/// It forgets unused planes and builds beyond this many.
const MOST_KEPT: usize = 20;
/// With larger numbers than this in a plane, the table's sums could overflow.
const LARGEST: f64 = 1e100;

/// A build that the table has given. It may not be legal.
#[derive(Debug)]
pub(in super::super) struct Sample {
    pub ranks: Vec<u32>,
    pub totals: Vec<f64>,
}

pub(in super::super) struct Mixer<'b> {
    bound: &'b Bound,
    ranges: &'b [Range],
    limits: &'b [Limit],
    planes: Vec<Plane>,
    /// Each with its share in the last mix.
    pub samples: Vec<(Rc<Sample>, f64)>,
    /// No plane can give a bound below this.
    pub floor: f64,
    pub steps: usize,
}

impl<'b> Mixer<'b> {
    pub fn new(bound: &'b Bound, ranges: &'b [Range], limits: &'b [Limit]) -> Self {
        Self {
            bound,
            ranges,
            limits,
            planes: Vec::new(),
            samples: Vec::new(),
            floor: f64::NEG_INFINITY,
            steps: 0,
        }
    }

    /// Adds the plane that is lowest at `point`, and returns its height there.
    pub fn add_plane_at(&mut self, point: &[f64]) -> f64 {
        let plane = self.bound.plane_at(point, self.ranges, self.limits);
        let height = plane.height(point);
        self.steps += self.bound.size();
        self.planes.push(plane);
        height
    }

    /// The next plane to try. Add a plane first.
    pub fn next_plane(&mut self) -> Plane {
        let mut plane = self.mixed_plane();
        // This also catches a slope that is not a number.
        if !plane
            .slopes
            .iter()
            .chain([&plane.constant])
            .all(|it| it.abs() < LARGEST)
        {
            plane.slopes.fill(0.0);
            plane.constant = self.bound.highest(self.ranges);
        }
        plane
    }

    fn mixed_plane(&mut self) -> Plane {
        if self.samples.is_empty() {
            return self.planes[0].clone();
        }
        let mut shares = self.mix();
        for _ in 0..3 {
            let mut point = vec![0.0; self.planes[0].slopes.len()];
            for (sample, share) in &self.samples {
                add_scaled(&mut point, &sample.totals, *share);
            }
            let each = self.planes.iter().map(|it| it.height(&point));
            let before = each.fold(f64::INFINITY, f64::min);
            let height = self.add_plane_at(&point);
            self.floor = self.floor.max(height);
            shares = self.mix();
            if before - height <= 1e-12 * (1.0 + height.abs()) {
                break;
            }
        }
        let mut mixed = Plane {
            constant: 0.0,
            slopes: vec![0.0; self.planes[0].slopes.len()],
            split: None,
        };
        let mut widest = 0.0;
        for (plane, &share) in self.planes.iter().zip(&shares) {
            mixed.constant += share * plane.constant;
            add_scaled(&mut mixed.slopes, &plane.slopes, share);
            if let Some(split) = plane.split.filter(|it| share * it.gap > widest) {
                (widest, mixed.split) = (share * split.gap, Some(split));
            }
        }
        forget_unused(&mut self.planes, &shares);
        let shares: Vec<f64> = self.samples.iter().map(|it| it.1).collect();
        forget_unused(&mut self.samples, &shares);
        mixed
    }

    /// Sets the shares of the samples, and returns those of the planes.
    fn mix(&mut self) -> Vec<f64> {
        let row = |sample: &Sample| {
            self.planes
                .iter()
                .map(|it| it.height(&sample.totals))
                .collect()
        };
        let heights: Vec<Vec<f64>> = self.samples.iter().map(|it| row(&it.0)).collect();
        let mixes = game::solve(&heights);
        let cells = heights.len() * self.planes.len();
        self.steps += 30 + mixes.steps + cells * self.planes[0].slopes.len() / 12;
        for (sample, share) in self.samples.iter_mut().zip(mixes.builds) {
            sample.1 = share;
        }
        mixes.planes
    }
}

fn add_scaled(sum: &mut [f64], part: &[f64], share: f64) {
    for (sum, part) in sum.iter_mut().zip(part) {
        *sum += share * part;
    }
}

/// The oldest go first.
fn forget_unused<T>(list: &mut Vec<T>, shares: &[f64]) {
    let (mut excess, mut shares) = (list.len().saturating_sub(MOST_KEPT), shares.iter());
    list.retain(|_| {
        let is_forgotten = shares.next() == Some(&0.0) && excess > 0;
        excess -= usize::from(is_forgotten);
        !is_forgotten
    });
}
