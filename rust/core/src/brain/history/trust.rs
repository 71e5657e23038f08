use std::array;

use super::shares::Shares;

/// How far each of `N` rival guesses is believed: Bayes' rule, with a fixed share of the belief
/// handed back after every attack, so that a long habit is dropped as quickly as a short one.
#[derive(Clone, Copy, Debug)]
pub(super) struct Trust<const N: usize> {
    weights: [f32; N],
    at_first: [f32; N],
    handed_back: f32,
}

impl<const N: usize> Trust<N> {
    /// `at_first` adds up to 1.
    pub const fn new(at_first: [f32; N], handed_back: f32) -> Self {
        Self {
            weights: at_first,
            at_first,
            handed_back,
        }
    }

    pub fn blend(&self, guesses: &[Shares; N]) -> Shares {
        let weighted = guesses.iter().zip(self.weights);
        weighted.fold(Shares::default(), |sum, (&guess, weight)| {
            sum + guess * weight
        })
    }

    /// Moves belief to the guesses that gave the `used` weapon a high chance.
    pub fn learn(&mut self, guesses: &[Shares; N], used: usize) {
        let earned: [f32; N] = array::from_fn(|rival| self.weights[rival] * guesses[rival][used]);
        let kept = (1.0 - self.handed_back) / earned.iter().sum::<f32>();
        self.weights =
            array::from_fn(|rival| earned[rival] * kept + self.at_first[rival] * self.handed_back);
    }
}
