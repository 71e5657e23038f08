use super::axis::{Axis, interpolate};
use super::profile::Profile;
use super::shares::Shares;
use super::trust::Trust;

/// In the order of [`rivals`].
const FIRST_TRUST: Trust<3> = Trust::new([0.96, 0.02, 0.02], 0.005);

/// Refines a prediction by one axis. It learns only from the stages before it, so those are as
/// good without it as if it had never been there.
#[derive(Clone, Debug)]
pub(super) struct Stage {
    profile: Profile,
    trust: Trust<3>,
}

impl Stage {
    pub fn new(axis: Axis, weapon_count: usize) -> Self {
        Self {
            profile: Profile::new(axis, weapon_count),
            trust: FIRST_TRUST,
        }
    }

    /// Returns `so_far` as this stage would have refined it before the attack.
    pub fn learn(&mut self, so_far: Shares, position: f32, used: usize) -> Shares {
        let rarity = rarity(self.profile.overall());
        let guesses = rivals(so_far, self.profile.learn(position, used), rarity);
        let chances = self.trust.blend(&guesses);
        self.trust.learn(&guesses, used);
        chances
    }

    /// Nothing, while the stage has nothing to go on.
    pub fn freeze(&self) -> Option<FrozenStage> {
        (!self.profile.is_blank()).then(|| FrozenStage {
            table: self.profile.table(),
            rarity: rarity(self.profile.overall()),
            trust: self.trust,
        })
    }
}

/// A stage as it stood after one attack, worked out so that using it is a look-up.
#[derive(Clone, Debug)]
pub(super) struct FrozenStage {
    table: Vec<Shares>,
    rarity: Shares,
    trust: Trust<3>,
}

impl FrozenStage {
    pub fn refine(&self, so_far: Shares, position: f32) -> Shares {
        let here = interpolate(position, self.table.len(), |row| self.table[row]);
        self.trust.blend(&rivals(so_far, here, self.rarity))
    }
}

/// The axis says nothing; it says everything; or it adds to what is known, by how much more
/// common each weapon is here than overall.
fn rivals(so_far: Shares, here: Shares, rarity: Shares) -> [Shares; 3] {
    [so_far, here, (so_far * (here * rarity)).normalised()]
}

fn rarity(overall: Shares) -> Shares {
    Shares(
        overall
            .0
            .map(|chance| if chance > 0.0 { 1.0 / chance } else { 0.0 }),
    )
}
