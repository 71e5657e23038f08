//! Counts which weapons the player uses at each position on one axis, for example at each distance.

use std::array;

use super::axis::{Axis, interpolate};
use super::ensemble::Ensemble;
use super::per_weapon::PerWeapon;
use super::recent::steps_between;

/// How an attack at one position counts at the others.
#[derive(Clone, Copy, Debug)]
enum Spread {
    /// It counts for less with distance, over about this many rows. It never reaches 0, so where
    /// there are few attacks the nearest one decides.
    Nearby(f32),
    /// Not at all.
    SameRow,
    /// It counts as the same response to every other weapon: a player who counters one weapon is
    /// assumed to counter them all.
    Rotated,
}

/// One way of counting attacks along an axis.
#[derive(Clone, Copy, Debug)]
struct Estimator {
    spread: Spread,
    /// Every count is multiplied by this after each attack.
    retention: f32,
    /// The weight of the player's overall preference at every row, as a number of attacks.
    prior: f32,
}

const ESTIMATOR_COUNT: usize = 3;
#[rustfmt::skip]
const CONTINUOUS: [Estimator; ESTIMATOR_COUNT] = [
    Estimator { spread: Spread::Nearby(1.0), retention: 0.995, prior: 0.003 },
    Estimator { spread: Spread::Nearby(4.0), retention: 0.995, prior: 0.3 },
    Estimator { spread: Spread::Nearby(3.0), retention: 0.85, prior: 0.02 },
];
#[rustfmt::skip]
const BY_WEAPON: [Estimator; ESTIMATOR_COUNT] = [
    Estimator { spread: Spread::SameRow, retention: 0.99, prior: 1.0 },
    Estimator { spread: Spread::SameRow, retention: 0.9, prior: 0.3 },
    Estimator { spread: Spread::Rotated, retention: 0.93, prior: 0.5 },
];
const INITIAL_ENSEMBLE: Ensemble<ESTIMATOR_COUNT> = Ensemble::new([0.4, 0.4, 0.2], 0.02);

/// The `retention` of the overall counts, and their `prior` for each weapon.
const OVERALL_RETENTION: f32 = 0.99;
const OVERALL_PRIOR: f32 = 1.0;

/// Which weapons the player uses at each position on one axis.
#[derive(Clone, Debug)]
pub(super) struct AxisCounts {
    weapon_count: usize,
    estimators: &'static [Estimator; ESTIMATOR_COUNT],
    rows: Vec<[PerWeapon; ESTIMATOR_COUNT]>,
    overall_counts: PerWeapon,
    ensemble: Ensemble<ESTIMATOR_COUNT>,
}

impl AxisCounts {
    pub fn new(axis: Axis, weapon_count: usize) -> Self {
        Self {
            weapon_count,
            estimators: if axis == Axis::TargetWeapon {
                &BY_WEAPON
            } else {
                &CONTINUOUS
            },
            rows: vec![Default::default(); axis.rows(weapon_count)],
            overall_counts: PerWeapon::default(),
            ensemble: INITIAL_ENSEMBLE,
        }
    }

    /// Whether no attack has come with this axis.
    pub fn is_blank(&self) -> bool {
        self.overall_counts.total() == 0.0
    }

    /// The chances wherever on the axis the player is.
    pub fn overall(&self) -> PerWeapon {
        let count = self.weapon_count;
        self.overall_counts
            .smoothed(PerWeapon::even(count), OVERALL_PRIOR * count as f32)
    }

    /// The chances at each row.
    pub fn table(&self) -> Vec<PerWeapon> {
        let overall = self.overall();
        let chances = |row| {
            self.ensemble.blend(&array::from_fn(|estimator| {
                self.guess(row, estimator, overall)
            }))
        };
        (0..self.rows.len()).map(chances).collect()
    }

    /// Returns the chances at `position` as they were before the attack.
    pub fn learn(&mut self, position: f32, used: usize) -> PerWeapon {
        let overall = self.overall();
        let guesses = array::from_fn(|estimator| {
            interpolate(position, self.rows.len(), |row| {
                self.guess(row, estimator, overall)
            })
        });
        let chances = self.ensemble.blend(&guesses);
        self.ensemble.learn(&guesses, used);
        self.count(position, used);
        chances
    }

    fn guess(&self, row: usize, estimator: usize, overall: PerWeapon) -> PerWeapon {
        self.rows[row][estimator].smoothed(overall, self.estimators[estimator].prior)
    }

    fn count(&mut self, position: f32, used: usize) {
        self.overall_counts = self.overall_counts * OVERALL_RETENTION;
        self.overall_counts[used] += 1.0;
        for (index, estimator) in self.estimators.iter().enumerate() {
            for (row, counts) in self.rows.iter_mut().enumerate() {
                let (weapon, amount) =
                    estimator
                        .spread
                        .counted_weapon(row, position, used, self.weapon_count);
                counts[index] = counts[index] * estimator.retention;
                counts[index][weapon] += amount;
            }
        }
    }
}

impl Spread {
    /// The weapon that an attack at `position` counts for at `row`, and by how much.
    fn counted_weapon(self, row: usize, position: f32, used: usize, count: usize) -> (usize, f32) {
        match self {
            Self::Nearby(width) => {
                let gap = (row as f32 - position) / width;
                let nearness = 1.0 / (1.0 + gap * gap);
                (used, nearness * nearness)
            }
            Self::SameRow => (used, f32::from(row == position as usize)),
            Self::Rotated => (
                (row + steps_between(position as usize, used, count)) % count,
                1.0,
            ),
        }
    }
}
