//! The build solver.

mod answers;
mod brute_force;
mod large_trees;

use std::sync::Arc;

use cripta_core::*;

use crate::support::{messages, source};

/// A character with any number of trees.
#[derive(Clone)]
struct Hero {
    trees: Vec<SkillTree>,
    progression: Progression,
    stats: Stats,
}

impl Hero {
    fn read(files: &[String]) -> Result<Self, Vec<String>> {
        let (mut progression, mut stats) = (Progression::default(), Stats::empty());
        let mut trees = Vec::new();
        for file in files {
            let read = source(file).and_then(|it| TreeDefinition::read(&it, &stats, 60));
            let (progression, stats) = (&mut progression, &mut stats);
            let mut tree = SkillTree::default();
            tree.patch(
                Arc::new(read.map_err(messages)?),
                &mut Character { progression, stats },
            );
            trees.push(tree);
        }
        Ok(Self {
            trees,
            progression,
            stats,
        })
    }

    fn of(file: impl ToString) -> Self {
        Self::read(&[file.to_string()]).unwrap()
    }

    fn reach(&mut self, level: i64) {
        let xp = self.progression.curve().total_to(level) - self.progression.xp();
        self.progression.gain_xp(xp);
        self.progression.apply_level_effects(&mut self.stats);
    }

    fn buy(&mut self, tree: usize, id: &str) -> bool {
        let (progression, stats) = (&mut self.progression, &mut self.stats);
        self.trees[tree]
            .invest(id, &mut Character { progression, stats })
            .is_ok()
    }

    fn buy_all(&mut self, purchases: &[TreeNode]) -> bool {
        purchases.iter().all(|it| self.buy(it.tree, &it.id))
    }

    fn solver(&self) -> Solver {
        Solver::new(&self.trees, &self.progression, &self.stats)
    }
}

fn is_near(a: f64, b: f64) -> bool {
    (a - b).abs() <= 1e-8 * (1.0 + a.abs())
}
