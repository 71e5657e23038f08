use super::{Layers, mean, nearest_half};

/// Even, so that the last centres each node over what it opens.
const SWEEPS: usize = 16;
const BRANCH_DISTANCE: f64 = 1.5;

impl Layers {
    /// Each slot's column: near those of its links, in a band that its branch has to itself.
    pub(super) fn columns(&self) -> Vec<f64> {
        let same_branch = |&a: &usize, &b: &usize| self.slots[a].branch == self.slots[b].branch;
        let runs = self.rows.iter().flat_map(|row| row.chunk_by(same_branch));
        let mut runs: Vec<_> = runs.collect();
        let mut x = vec![0.0; self.slots.len()];
        for sweep in 0..SWEEPS {
            for run in &runs {
                let wishes = run.iter().map(|&index| {
                    let slot = &self.slots[index];
                    let links = [&slot.above, &slot.below][sweep % 2].iter();
                    let near = links.filter(|it| same_branch(it, &index));
                    mean(near.map(|&it| x[it])).unwrap_or(x[index])
                });
                for (&slot, column) in run.iter().zip(spread(wishes)) {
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

/// The columns nearest to `wishes` that are in order and a unit apart, by pooling adjacent violators.
fn spread(wishes: impl Iterator<Item = f64>) -> Vec<f64> {
    let mut pools: Vec<(f64, usize)> = Vec::new();
    let level = |(sum, count): (f64, usize)| sum / count as f64;
    for (index, wish) in wishes.enumerate() {
        let mut pool = (wish - index as f64, 1);
        while let Some(last) = pools.pop_if(|last| level(*last) > level(pool)) {
            pool = (pool.0 + last.0, pool.1 + last.1);
        }
        pools.push(pool);
    }
    let levels =
        (pools.into_iter()).flat_map(|pool| std::iter::repeat_n(nearest_half(level(pool)), pool.1));
    levels.zip(0..).map(|(x, at)| x + f64::from(at)).collect()
}
