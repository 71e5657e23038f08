//! Refines a prediction with one axis, such as the distance.

use super::axis::{Axis, interpolate};
use super::axis_counts::AxisCounts;
use super::ensemble::Ensemble;
use super::per_weapon::PerWeapon;

/// In the order of [`candidate_guesses`].
const INITIAL_ENSEMBLE: Ensemble<3> = Ensemble::new([0.96, 0.02, 0.02], 0.005);

/// A stage depends only on the stages before it. So when its axis is unknown, skipping it does not
/// make their prediction worse.
#[derive(Clone, Debug)]
pub(super) struct Stage {
    axis_counts: AxisCounts,
    ensemble: Ensemble<3>,
}

impl Stage {
    pub fn new(axis: Axis, weapon_count: usize) -> Self {
        Self {
            axis_counts: AxisCounts::new(axis, weapon_count),
            ensemble: INITIAL_ENSEMBLE,
        }
    }

    /// Returns `so_far` as this stage would have refined it before the attack.
    pub fn learn(&mut self, so_far: PerWeapon, position: f32, used: usize) -> PerWeapon {
        let rarity = rarity(self.axis_counts.overall());
        let guesses = candidate_guesses(so_far, self.axis_counts.learn(position, used), rarity);
        let chances = self.ensemble.blend(&guesses);
        self.ensemble.learn(&guesses, used);
        chances
    }

    /// `None` if no attack has been recorded with this axis.
    pub fn freeze(&self) -> Option<FrozenStage> {
        (!self.axis_counts.is_blank()).then(|| FrozenStage {
            table: self.axis_counts.table(),
            rarity: rarity(self.axis_counts.overall()),
            ensemble: self.ensemble,
        })
    }
}

/// A stage as it stood after one attack, worked out so that using it is a look-up.
#[derive(Clone, Debug)]
pub(super) struct FrozenStage {
    table: Vec<PerWeapon>,
    rarity: PerWeapon,
    ensemble: Ensemble<3>,
}

impl FrozenStage {
    pub fn refine(&self, so_far: PerWeapon, position: f32) -> PerWeapon {
        let here = interpolate(position, self.table.len(), |row| self.table[row]);
        self.ensemble
            .blend(&candidate_guesses(so_far, here, self.rarity))
    }
}

/// Three guesses: ignore the axis; use only the axis; or adjust the prediction so far by how much
/// more common each weapon is at this position than overall.
fn candidate_guesses(so_far: PerWeapon, here: PerWeapon, rarity: PerWeapon) -> [PerWeapon; 3] {
    [so_far, here, (so_far * (here * rarity)).normalised()]
}

fn rarity(overall: PerWeapon) -> PerWeapon {
    PerWeapon(
        overall
            .0
            .map(|chance| if chance > 0.0 { 1.0 / chance } else { 0.0 }),
    )
}
