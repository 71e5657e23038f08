//! Gives a character to the build solver.

use super::Sheet;
use crate::Solver;

impl Sheet {
    /// A solver for the character as it is now, with its gear, bonuses and statuses.
    pub fn solver(&self) -> Solver {
        let unlocks = self.data.unlocks();
        let ids = unlocks
            .iter()
            .map(String::as_str)
            .chain(self.data.abilities.ids());
        let mut ids = Vec::from_iter(ids);
        ids.sort_unstable();
        let solver = Solver::new(&self.trees, &self.progression, &self.stats);
        solver
            .with_goals(self.data.goals())
            .with_unlocks(ids.into_iter())
    }
}
