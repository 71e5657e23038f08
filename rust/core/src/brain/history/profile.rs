use std::array;

use super::axis::{Axis, interpolate};
use super::recent::steps_between;
use super::shares::Shares;
use super::trust::Trust;

/// How an attack at one position counts at the others.
#[derive(Clone, Copy, Debug)]
enum Spread {
    /// Less and less, over about this many rows. The long tail lets the nearest attack decide
    /// where there are few, so a threshold is found wherever it lies.
    Nearby(f32),
    /// Not at all.
    SameRow,
    /// As the same answer to another weapon: who counters one is taken to counter them all.
    Turned,
}

/// One way of counting attacks along an axis.
#[derive(Clone, Copy, Debug)]
struct View {
    spread: Spread,
    /// What is left of a count after each attack.
    kept: f32,
    /// Imaginary attacks at every row, which stand for the player's overall taste.
    doubt: f32,
}

const VIEWS: usize = 3;
#[rustfmt::skip]
const CONTINUOUS: [View; VIEWS] = [
    View { spread: Spread::Nearby(1.0), kept: 0.995, doubt: 0.003 },
    View { spread: Spread::Nearby(4.0), kept: 0.995, doubt: 0.3 },
    View { spread: Spread::Nearby(3.0), kept: 0.85, doubt: 0.02 },
];
#[rustfmt::skip]
const BY_WEAPON: [View; VIEWS] = [
    View { spread: Spread::SameRow, kept: 0.99, doubt: 1.0 },
    View { spread: Spread::SameRow, kept: 0.9, doubt: 0.3 },
    View { spread: Spread::Turned, kept: 0.93, doubt: 0.5 },
];
const FIRST_TRUST: Trust<VIEWS> = Trust::new([0.4, 0.4, 0.2], 0.02);

/// What is left of the overall counts after each attack, and their imaginary attacks per weapon.
const OVERALL_KEPT: f32 = 0.99;
const OVERALL_DOUBT: f32 = 1.0;

/// Which weapons the player uses at each position on one axis.
#[derive(Clone, Debug)]
pub(super) struct Profile {
    weapon_count: usize,
    views: &'static [View; VIEWS],
    rows: Vec<[Shares; VIEWS]>,
    overall_counts: Shares,
    trust: Trust<VIEWS>,
}

impl Profile {
    pub fn new(axis: Axis, weapon_count: usize) -> Self {
        Self {
            weapon_count,
            views: if axis == Axis::TargetWeapon {
                &BY_WEAPON
            } else {
                &CONTINUOUS
            },
            rows: vec![Default::default(); axis.rows(weapon_count)],
            overall_counts: Shares::default(),
            trust: FIRST_TRUST,
        }
    }

    /// Whether no attack has come with this axis.
    pub fn is_blank(&self) -> bool {
        self.overall_counts.total() == 0.0
    }

    /// The chances wherever on the axis the player is.
    pub fn overall(&self) -> Shares {
        let count = self.weapon_count;
        self.overall_counts
            .smoothed(Shares::even(count), OVERALL_DOUBT * count as f32)
    }

    /// The chances at each row.
    pub fn table(&self) -> Vec<Shares> {
        let overall = self.overall();
        let chances = |row| {
            self.trust
                .blend(&array::from_fn(|view| self.guess(row, view, overall)))
        };
        (0..self.rows.len()).map(chances).collect()
    }

    /// Returns the chances at `position` as they were before the attack.
    pub fn learn(&mut self, position: f32, used: usize) -> Shares {
        let overall = self.overall();
        let guesses = array::from_fn(|view| {
            interpolate(position, self.rows.len(), |row| {
                self.guess(row, view, overall)
            })
        });
        let chances = self.trust.blend(&guesses);
        self.trust.learn(&guesses, used);
        self.count(position, used);
        chances
    }

    fn guess(&self, row: usize, view: usize, overall: Shares) -> Shares {
        self.rows[row][view].smoothed(overall, self.views[view].doubt)
    }

    fn count(&mut self, position: f32, used: usize) {
        self.overall_counts = self.overall_counts * OVERALL_KEPT;
        self.overall_counts[used] += 1.0;
        for (index, view) in self.views.iter().enumerate() {
            for (row, counts) in self.rows.iter_mut().enumerate() {
                let (weapon, amount) = view.spread.credit(row, position, used, self.weapon_count);
                counts[index] = counts[index] * view.kept;
                counts[index][weapon] += amount;
            }
        }
    }
}

impl Spread {
    /// The weapon that an attack at `position` counts for at `row`, and by how much.
    fn credit(self, row: usize, position: f32, used: usize, count: usize) -> (usize, f32) {
        match self {
            Self::Nearby(width) => {
                let gap = (row as f32 - position) / width;
                let nearness = 1.0 / (1.0 + gap * gap);
                (used, nearness * nearness)
            }
            Self::SameRow => (used, f32::from(row == position as usize)),
            Self::Turned => (
                (row + steps_between(position as usize, used, count)) % count,
                1.0,
            ),
        }
    }
}
