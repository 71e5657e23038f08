//! The damage in a typical report, so that any game's units will do.

/// How fast the typical size follows the reports.
const RATE: f64 = 0.05;
/// One report counts for at most this many typical ones. A tighter bound would make one great blow
/// worth less than the scratches taken to land it.
const MOST: f64 = 8.0;
/// The first reports are kept, since only later ones can show that one of them was unusual.
const EARLY_REPORTS: usize = 20;
/// Up to one report in this many can be unusual. More than that are how the game is played.
const RAREST_USUAL: usize = 7;

#[derive(Clone, Debug, Default)]
pub(in crate::brain) struct Scale {
    /// 0 before the first report.
    typical: f64,
    early: Vec<f64>,
}

impl Scale {
    /// A saved size counts as one early report, so that a wrong one is soon dropped.
    pub fn starting_at(typical: f64) -> Self {
        let early = Vec::from_iter((typical > 0.0).then_some(typical));
        Self { typical, early }
    }

    pub fn typical(&self) -> f64 {
        self.typical
    }

    /// Takes in a report's size, which is above 0. A huge one, such as an instant kill, must not
    /// make all the reports after it look like nothing.
    pub fn add(&mut self, size: f64) {
        let follow = |typical: f64, size: f64| typical + (size - typical) * RATE;
        if self.early.len() == EARLY_REPORTS {
            self.typical = follow(self.typical, size.min(MOST * self.typical));
            return;
        }
        self.early.push(size);
        let mut sorted = self.early.clone();
        sorted.sort_by(f64::total_cmp);
        let unusual = sorted.len().div_ceil(RAREST_USUAL);
        let largest_usual = sorted[sorted.len().saturating_sub(unusual + 1)];
        let usual = |&size: &f64| match size > MOST * largest_usual {
            true => largest_usual,
            false => size,
        };
        self.typical = self.early.iter().map(usual).reduce(follow).unwrap_or(size);
    }

    pub fn in_typical_reports(&self, damage: f64) -> f64 {
        (damage / self.typical).clamp(-MOST, MOST)
    }
}
