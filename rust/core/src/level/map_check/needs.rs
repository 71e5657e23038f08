//! Reads from an exploration with which inventories a target is reached.

use crate::level::exploration::{Exploration, Inventory};

/// The smallest inventories with which a place is reached.
pub(super) struct Needs {
    pub proven: Vec<Inventory>,
    pub possible: Vec<Inventory>,
}

impl Needs {
    pub fn of(exploration: &Exploration, place: usize) -> Self {
        let (mut proven, mut possible) = (Vec::new(), Vec::new());
        // A subset is a smaller number, so it comes first.
        for (&held, stage) in &exploration.stages {
            let is_proven = stage.proven[place].is_some();
            for (sets, is_reached) in [
                (&mut proven, is_proven),
                (&mut possible, stage.is_possible[place]),
            ] {
                if is_reached && !sets.iter().any(|it| it & !held == 0) {
                    sets.push(held);
                }
            }
        }
        proven.sort_by_key(|it: &Inventory| it.count_ones());
        Self { proven, possible }
    }

    /// The inventories that may be enough, but are not proven to be.
    pub fn open(&self) -> impl Iterator<Item = Inventory> {
        self.possible
            .iter()
            .copied()
            .filter(|it| !self.proven.contains(it))
    }

    /// The items that are in every possible inventory.
    pub fn common(&self) -> Inventory {
        self.possible
            .iter()
            .copied()
            .reduce(|a, b| a & b)
            .unwrap_or(0)
    }
}
