//! Calculates means with their confidence intervals.

use std::fmt;

/// Standard errors in a 95% interval. It is Student's t for 30 samples, and so is safe for more.
const CRITICAL: f64 = 2.045;

/// The mean of independent shares, give or take its 95% margin. It prints as a percentage.
#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    pub mean: f64,
    pub margin: f64,
}

impl Estimate {
    pub fn of(samples: &[f64]) -> Self {
        let count = samples.len() as f64;
        let mean = samples.iter().sum::<f64>() / count;
        let squares: f64 = samples.iter().map(|it| (it - mean).powi(2)).sum();
        let margin = CRITICAL * (squares / (count - 1.0) / count).sqrt();
        Self { mean, margin }
    }

    /// Of the differences between samples that share their seeds.
    pub fn of_gain(better: &[f64], worse: &[f64]) -> Self {
        let gains = better.iter().zip(worse).map(|(one, other)| one - other);
        Self::of(&gains.collect::<Vec<_>>())
    }

    pub fn is_above(self, value: f64) -> bool {
        self.mean - self.margin > value
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!(
            "{:.1} ± {:.1}",
            self.mean * 100.0,
            self.margin * 100.0
        ))
    }
}
