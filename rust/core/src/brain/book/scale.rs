//! Tracks how much damage a typical report has, so that learning works with any game's unit of
//! damage.

/// How fast the typical size follows the reports.
const RATE: f64 = 0.05;
/// One report counts as at most this many typical ones. With a lower limit, one very strong hit
/// would count for less than the small hits that the enemy took while making it.
const MAX_REPORT_SIZE: f64 = 8.0;
/// The first reports are kept, since only later ones can show that one of them was unusual.
const EARLY_REPORTS: usize = 20;
/// At most one report in this many is treated as an outlier. Large reports that are more frequent
/// than that are normal for the game.
const REPORTS_PER_OUTLIER: usize = 7;

#[derive(Clone, Debug, Default)]
pub(in crate::brain) struct DamageScale {
    /// 0 before the first report.
    typical: f64,
    early: Vec<f64>,
}

impl DamageScale {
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
            self.typical = follow(self.typical, size.min(MAX_REPORT_SIZE * self.typical));
            return;
        }
        self.early.push(size);
        let mut sorted = self.early.clone();
        sorted.sort_by(f64::total_cmp);
        let unusual = sorted.len().div_ceil(REPORTS_PER_OUTLIER);
        let largest_usual = sorted[sorted.len().saturating_sub(unusual + 1)];
        let usual = |&size: &f64| match size > MAX_REPORT_SIZE * largest_usual {
            true => largest_usual,
            false => size,
        };
        self.typical = self.early.iter().map(usual).reduce(follow).unwrap_or(size);
    }

    pub fn in_typical_reports(&self, damage: f64) -> f64 {
        (damage / self.typical).clamp(-MAX_REPORT_SIZE, MAX_REPORT_SIZE)
    }
}
