//! Which weapon to hold.

use crate::brain::rules::{Grip, Level};
use crate::brain::{MAX_WEAPONS, Prediction, Rules, Weapon};

/// A weapon is a habit once its chance is this share of the way from even to certain.
const HABIT: f64 = 0.25;
/// A weapon is worth drawing if its expected edge is this near the best. Twice as near keeps it.
const EDGE_MARGIN: f64 = 0.1;
/// The weapon in hand is kept until another suits the distance better by this many tiles.
const RANGE_MARGIN: f64 = 0.75;

pub(super) fn habit_in(prediction: &Prediction) -> Option<Weapon> {
    let (chances, likeliest) = (prediction.chances(), prediction.likeliest());
    let even = 1.0 / chances.len() as f64;
    (chances[likeliest.index()] > even + HABIT * (1.0 - even)).then_some(likeliest)
}

/// Of the weapons that do best against the prediction, one that suits the distance.
/// `taste`, from 0 to below 1, picks among equals.
pub(super) fn best_weapon(
    rules: &Rules,
    level: &Level,
    held: Weapon,
    prediction: &Prediction,
    distance: f64,
    taste: f64,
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
    let misfit = |weapon: Weapon| {
        let kind = rules.weapon(weapon);
        (kind.near - distance).max(distance - kind.far).max(0.0)
    };
    let good = || (level.weapons.iter().copied()).filter(|&it| shortfall(it) <= EDGE_MARGIN);
    let least_misfit = good().map(misfit).fold(f64::MAX, f64::min);
    if shortfall(held) <= 2.0 * EDGE_MARGIN && misfit(held) <= least_misfit + RANGE_MARGIN {
        return held;
    }
    let suitable = || good().filter(|&weapon| misfit(weapon) == least_misfit);
    let pick = taste * suitable().count() as f64;
    suitable().nth(pick as usize).unwrap_or(held)
}

/// The weapons that a rule's [`Grip`] can stand for.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Hand {
    pub held: Weapon,
    pub best: Weapon,
}

impl Hand {
    pub fn weapon_for(self, grip: Grip, rules: &Rules, level: &Level) -> Weapon {
        let owned = level.weapons.iter().copied();
        let by_reach =
            |a: &Weapon, b: &Weapon| rules.weapon(*a).far.total_cmp(&rules.weapon(*b).far);
        match grip {
            Grip::Auto => self.best,
            Grip::Held => self.held,
            Grip::Shortest => owned.min_by(by_reach).unwrap_or(self.held),
            Grip::Longest => owned.max_by(by_reach).unwrap_or(self.held),
            Grip::Named(weapon) => weapon,
        }
    }
}
