//! Chooses the weapon that an enemy holds, from the distance and from the weapon that the player is
//! predicted to use.

use crate::brain::rules::{Level, WeaponChoice};
use crate::brain::{MAX_WEAPONS, Prediction, Rules, Weapon};

/// A weapon is a candidate if its expected advantage is within this margin of the best one. The
/// weapon in hand is kept if it is within twice the margin.
const EDGE_MARGIN: f64 = 0.1;
/// The weapon in hand is kept until another suits the distance better by this many tiles.
const RANGE_MARGIN: f64 = 0.75;

/// Among the weapons that do best against the prediction, one that suits the distance.
/// `tie_breaker`, from 0 to below 1, picks among those that are equally good.
pub(super) fn best_weapon(
    rules: &Rules,
    level: &Level,
    held: Weapon,
    prediction: &Prediction,
    distance: f64,
    tie_breaker: f64,
) -> Weapon {
    let (mut edges, chances) = ([f64::MIN; MAX_WEAPONS], prediction.chances());
    for &weapon in &level.weapons {
        let against =
            |(other, chance): (u8, &f64)| f64::from(rules.edge(weapon, Weapon(other))) * chance;
        edges[weapon.index()] = match level.predicts {
            true => (0..).zip(chances).map(against).sum(),
            false => 0.0,
        };
    }
    let best_edge = edges.into_iter().fold(f64::MIN, f64::max);
    let shortfall = |weapon: Weapon| best_edge - edges[weapon.index()];
    let range_error = |weapon: Weapon| {
        let kind = rules.weapon(weapon);
        (kind.near - distance).max(distance - kind.far).max(0.0)
    };
    let good = || (level.weapons.iter().copied()).filter(|&it| shortfall(it) <= EDGE_MARGIN);
    let least_range_error = good().map(range_error).fold(f64::MAX, f64::min);
    if shortfall(held) <= 2.0 * EDGE_MARGIN && range_error(held) <= least_range_error + RANGE_MARGIN
    {
        return held;
    }
    let suitable = || good().filter(|&weapon| range_error(weapon) == least_range_error);
    let pick = tie_breaker * suitable().count() as f64;
    suitable().nth(pick as usize).unwrap_or(held)
}

/// The weapons that a rule's [`WeaponChoice`] can stand for.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct WeaponOptions {
    pub held: Weapon,
    pub best: Weapon,
}

impl WeaponOptions {
    pub fn weapon_for(self, weapon_choice: WeaponChoice, rules: &Rules, level: &Level) -> Weapon {
        let owned = level.weapons.iter().copied();
        let by_reach =
            |a: &Weapon, b: &Weapon| rules.weapon(*a).far.total_cmp(&rules.weapon(*b).far);
        match weapon_choice {
            WeaponChoice::Auto => self.best,
            WeaponChoice::Held => self.held,
            WeaponChoice::Shortest => owned.min_by(by_reach).unwrap_or(self.held),
            WeaponChoice::Longest => owned.max_by(by_reach).unwrap_or(self.held),
            WeaponChoice::Named(weapon) => weapon,
        }
    }
}
