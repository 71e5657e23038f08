//! The last step of the tree layout: gives each node its x position.

use super::{Layers, mean, nearest_half};

/// This must be even, so that the last sweep centres each node over the nodes that require it.
const SWEEPS: usize = 16;
const BRANCH_DISTANCE: f64 = 1.5;

impl Layers {
    /// The column of each slot. It is near the slots that it is linked to, and each branch has its
    /// own range of columns.
    pub(super) fn columns(&self) -> Vec<f64> {
        let same_branch = |&a: &usize, &b: &usize| self.slots[a].branch == self.slots[b].branch;
        let runs = self.rows.iter().flat_map(|row| row.chunk_by(same_branch));
        let mut runs: Vec<_> = runs.collect();
        let mut x = vec![0.0; self.slots.len()];
        for sweep in 0..SWEEPS {
            for run in &runs {
                let preferred = run.iter().map(|&index| {
                    let slot = &self.slots[index];
                    let links = [&slot.above, &slot.below][sweep % 2].iter();
                    let near = links.filter(|it| same_branch(it, &index));
                    mean(near.map(|&it| x[it])).unwrap_or(x[index])
                });
                for (&slot, column) in run.iter().zip(spread(preferred)) {
                    x[slot] = column;
                }
            }
            runs.reverse();
        }
        self.set_side_by_side(&mut x);
        x
    }

    fn set_side_by_side(&self, x: &mut [f64]) {
        let mut slots: Vec<_> = (0..x.len()).collect();
        slots.sort_by_key(|&slot| self.slots[slot].branch);
        let mut start = 0.0;
        for band in slots.chunk_by(|&a, &b| self.slots[a].branch == self.slots[b].branch) {
            let shift = start - band.iter().map(|&it| x[it]).fold(f64::MAX, f64::min);
            for &slot in band {
                x[slot] += shift;
                start = start.max(x[slot] + BRANCH_DISTANCE);
            }
        }
    }
}

/// The columns nearest to `preferred` that are in order and at least one unit apart. This is the
/// pool-adjacent-violators algorithm.
fn spread(preferred: impl Iterator<Item = f64>) -> Vec<f64> {
    let mut pools: Vec<(f64, usize)> = Vec::new();
    let level = |(sum, count): (f64, usize)| sum / count as f64;
    for (index, preferred_place) in preferred.enumerate() {
        let mut pool = (preferred_place - index as f64, 1);
        while let Some(last) = pools.pop_if(|last| level(*last) > level(pool)) {
            pool = (pool.0 + last.0, pool.1 + last.1);
        }
        pools.push(pool);
    }
    let levels =
        (pools.into_iter()).flat_map(|pool| std::iter::repeat_n(nearest_half(level(pool)), pool.1));
    levels.zip(0..).map(|(x, at)| x + f64::from(at)).collect()
}
