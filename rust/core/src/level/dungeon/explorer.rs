//! How one character moves with each combination of upgrades.

use crate::Error;
use crate::error::within;
use crate::level::MovementProfile;

/// A set of upgrades. Each has the bit of its index.
pub(super) type Upgrades = usize;

/// A character, and how it moves with the upgrades that it finds.
#[derive(Clone, Debug, PartialEq)]
pub struct Explorer {
    /// For each set of upgrades.
    profiles: Vec<MovementProfile>,
}

impl Default for Explorer {
    fn default() -> Self {
        Self {
            profiles: vec![MovementProfile::default()],
        }
    }
}

impl Explorer {
    /// The most upgrades that a dungeon or a map can have.
    pub const MAX_UPGRADES: usize = 8;

    /// `upgrade` gives a profile with the changes of the upgrade that has this index. Upgrades are
    /// applied in the order of their indices, so it does not matter in which order they were found.
    pub fn new(
        movement: MovementProfile,
        upgrade_count: usize,
        mut upgrade: impl FnMut(&MovementProfile, usize) -> Result<MovementProfile, Error>,
    ) -> Result<Self, Error> {
        within(
            "the number of upgrades",
            upgrade_count,
            0,
            Self::MAX_UPGRADES,
        )?;
        movement.validate()?;
        let mut profiles = vec![movement];
        for index in 0..upgrade_count {
            for earlier in 0..profiles.len() {
                profiles.push(upgrade(&profiles[earlier], index)?);
            }
        }
        Ok(Self { profiles })
    }

    pub(super) fn upgrade_count(&self) -> usize {
        self.profiles.len().trailing_zeros() as usize
    }

    /// How it moves with these upgrades. Each upgrade has the bit of its index.
    pub fn with(&self, upgrades: Upgrades) -> &MovementProfile {
        &self.profiles[upgrades & (self.profiles.len() - 1)]
    }
}

/// The different profiles that `characters` have with each of these sets of upgrades.
pub(super) fn profiles_with(
    characters: &[Explorer],
    sets: impl IntoIterator<Item = Upgrades>,
) -> Vec<MovementProfile> {
    let mut profiles = Vec::new();
    for set in sets {
        for profile in characters.iter().map(|it| *it.with(set)) {
            if !profiles.contains(&profile) {
                profiles.push(profile);
            }
        }
    }
    profiles
}

/// Leaves out each profile that has only gained moves, compared with an earlier one. On plain tiles,
/// the inputs that were proven for the earlier one never start those moves, and so work unchanged.
pub(super) fn without_covered(profiles: Vec<MovementProfile>) -> Vec<MovementProfile> {
    let mut kept: Vec<MovementProfile> = Vec::new();
    for profile in profiles {
        if !kept.iter().any(|it| without_gains(profile, it) == *it) {
            kept.push(profile);
        }
    }
    kept
}

fn without_gains(mut new: MovementProfile, old: &MovementProfile) -> MovementProfile {
    if !old.has_dash() {
        (new.dash_speed, new.dash_time) = (old.dash_speed, old.dash_time);
    }
    if old.climb_speed == 0.0 {
        new.climb_speed = 0.0;
    }
    // An air jump and a wall jump share a button, so one can take the place of the other.
    if !old.has_wall_jump() {
        new.air_jumps = new.air_jumps.min(old.air_jumps);
        if old.air_jumps == 0 {
            new.wall_jump_speed = old.wall_jump_speed;
        }
    }
    new
}
