//! The XP curve: how much XP each level needs, from a formula or from a table.

use super::MAX_AMOUNT;
use crate::Error;
use crate::error::{positive, within};

/// The highest `max_level` that a curve may have.
pub const MAX_LEVEL: i64 = 100_000;

/// A total that XP can never reach.
const UNREACHABLE: i64 = MAX_AMOUNT + 1;

/// How the cost of a level grows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CurveShape {
    /// base·n
    Linear,
    /// base·n²
    Quadratic,
    /// base·factor^(n−1)
    Exponential,
    /// Totals are read from a table.
    Table,
}

/// What a [`Curve`] is made from.
#[derive(Clone, Debug, PartialEq)]
pub struct CurveSettings {
    /// Which formula applies.
    pub shape: CurveShape,
    /// The cost of the first level.
    pub base: f64,
    /// The growth of an exponential curve.
    pub factor: f64,
    /// The last level.
    pub max_level: i64,
    /// Total XP at levels 1, 2, …, for [`CurveShape::Table`].
    pub table: Vec<i64>,
}

impl Default for CurveSettings {
    fn default() -> Self {
        Self {
            shape: CurveShape::Quadratic,
            base: 100.0,
            factor: 1.15,
            max_level: 60,
            table: Vec::new(),
        }
    }
}

impl CurveSettings {
    /// Replaces the table. A table curve that ended with the old one now ends with the new one.
    pub fn set_table(&mut self, table: Vec<i64>) {
        let was_whole =
            self.shape == CurveShape::Table && self.max_level == self.table.len() as i64;
        if was_whole && !table.is_empty() {
            self.max_level = table.len() as i64;
        }
        self.table = table;
    }

    // The order of operations is that of the GDScript classes, and `powf` is the system's, as their
    // `pow` is, so that saves keep their level. `libm` rounds some powers the other way.
    fn raw_cost(&self, level: i64) -> f64 {
        let n = level as f64;
        match self.shape {
            CurveShape::Linear => self.base * n,
            CurveShape::Quadratic => self.base * n * n,
            CurveShape::Exponential | CurveShape::Table => self.base * self.factor.powf(n - 1.0),
        }
    }

    fn totals(&self) -> Vec<i64> {
        let last = match self.shape {
            CurveShape::Table => self.max_level.min(self.table.len() as i64),
            _ => self.max_level,
        };
        let mut total = 0_i64;
        let later = (1..last).map(|level| {
            let next = match self.shape {
                // A falling total is for `problems` to report; until then the level costs nothing.
                CurveShape::Table => total.max(self.table[level as usize]),
                _ => total.saturating_add(self.raw_cost(level) as i64),
            };
            total = next.min(UNREACHABLE);
            total
        });
        [0].into_iter().chain(later).collect()
    }
}

/// The XP that each level takes.
#[derive(Clone, Debug, PartialEq)]
pub struct Curve {
    settings: CurveSettings,
    totals: Vec<i64>,
}

impl Default for Curve {
    fn default() -> Self {
        let settings = CurveSettings::default();
        let totals = settings.totals();
        Self { settings, totals }
    }
}

impl Curve {
    /// Works out every level's total.
    pub fn new(settings: CurveSettings) -> Result<Self, Error> {
        positive("base", settings.base)?;
        positive("factor", settings.factor)?;
        within(
            "the length of tabla",
            settings.table.len() as i64,
            0,
            MAX_LEVEL,
        )?;
        within("nivel_max", settings.max_level, 1, MAX_LEVEL)?;
        let totals = settings.totals();
        Ok(Self { settings, totals })
    }

    /// A curve with one level for each total.
    pub fn from_table(table: Vec<i64>) -> Result<Self, Error> {
        Self::new(CurveSettings {
            shape: CurveShape::Table,
            max_level: within("the number of totals", table.len() as i64, 1, MAX_LEVEL)?,
            table,
            ..CurveSettings::default()
        })
    }

    /// What the curve was made from.
    pub fn settings(&self) -> &CurveSettings {
        &self.settings
    }

    /// The last level: `max_level`, or the end of a shorter table.
    pub fn cap(&self) -> i64 {
        self.totals.len() as i64
    }

    /// The level of a character with `xp` in total.
    pub fn level_at(&self, xp: i64) -> i64 {
        let xp = xp.clamp(0, MAX_AMOUNT);
        self.totals.partition_point(|&total| total <= xp) as i64
    }

    /// The XP that reaches `level`.
    pub fn total_to(&self, level: i64) -> i64 {
        self.totals[level.clamp(1, self.cap()) as usize - 1].min(MAX_AMOUNT)
    }

    /// The XP from `level` to the next; 0 from the cap on.
    pub fn cost_of(&self, level: i64) -> i64 {
        if level < 1 || level >= self.cap() {
            0
        } else if self.settings.shape == CurveShape::Table {
            self.total_to(level + 1) - self.total_to(level)
        } else {
            (self.settings.raw_cost(level) as i64).min(MAX_AMOUNT)
        }
    }

    /// The hours of play that reach `level`.
    pub fn hours_to(&self, level: i64, xp_per_hour: f64) -> Result<f64, Error> {
        Ok(self.total_to(level) as f64 / positive("xp_por_hora", xp_per_hour)?)
    }

    /// Totals that fall or pass the XP limit, each with its level, and a table of the wrong length.
    pub fn problems(&self) -> Vec<String> {
        let mut problems = Vec::new();
        let CurveSettings {
            table, max_level, ..
        } = &self.settings;
        if self.settings.shape == CurveShape::Table {
            if table.len() as i64 != *max_level {
                let count = table.len();
                problems.push(format!(
                    "nivel_max is {max_level}, but tabla has {count} totals"
                ));
            }
            if let Some(first) = table.first().filter(|&&first| first != 0) {
                problems.push(format!("level 1: the total must be 0, not {first}"));
            }
            for (pair, level) in table.windows(2).zip(2..=self.cap()) {
                if let [before, total] = pair
                    && total < before
                {
                    problems.push(format!(
                        "level {level}: the total falls from {before} to {total}"
                    ));
                }
            }
        }
        if let Some(index) = self.totals.iter().position(|&total| total == UNREACHABLE) {
            problems.push(format!(
                "level {}: the total exceeds the XP limit of {MAX_AMOUNT}, so it cannot be reached",
                index + 1
            ));
        }
        problems
    }
}
