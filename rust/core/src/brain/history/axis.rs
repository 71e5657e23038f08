//! The circumstances that may affect the player's choice of weapon, such as distance or health.
//! Each one is an axis that is divided into rows.

use super::Moment;
use super::per_weapon::PerWeapon;

/// The rows in the table of a continuous axis. Readings between two rows are interpolated.
const ROWS: usize = 64;
/// All distances above this many tiles count as the same.
const FURTHEST: f64 = 32.0;
/// All pauses above this many seconds count as the same.
const LONGEST_PAUSE: f64 = 12.0;

/// A circumstance on which the choice of weapon may depend.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Axis {
    PlayerHealth,
    TargetHealth,
    Pause,
    Distance,
    TargetWeapon,
}

impl Axis {
    /// In the order in which they refine a prediction. The target's weapon is last, because brains
    /// predict without it, so no other axis may depend on it.
    pub const ALL: [Self; 5] = [
        Self::PlayerHealth,
        Self::TargetHealth,
        Self::Pause,
        Self::Distance,
        Self::TargetWeapon,
    ];

    pub fn rows(self, weapon_count: usize) -> usize {
        if self == Self::TargetWeapon {
            weapon_count
        } else {
            ROWS
        }
    }

    /// Where a moment lies among the rows, given the time of the attack before it.
    pub fn position(self, moment: &Moment, last_time: Option<f64>) -> Option<f32> {
        // The square root gives more rows to short distances and pauses, where a small difference
        // matters more.
        let share = match self {
            Self::PlayerHealth => moment.player_health?,
            Self::TargetHealth => moment.target_health?,
            Self::Pause => {
                let pause = moment.since(last_time).filter(|&pause| pause >= 0.0)?;
                (pause / LONGEST_PAUSE).sqrt()
            }
            Self::Distance => (moment.distance? / FURTHEST).sqrt(),
            Self::TargetWeapon => return Some(f32::from(moment.target_weapon?.0)),
        };
        Some(share.min(1.0) as f32 * (ROWS - 1) as f32)
    }
}

/// The value at a position in a table of `rows` rows.
pub(super) fn interpolate(
    position: f32,
    rows: usize,
    row: impl Fn(usize) -> PerWeapon,
) -> PerWeapon {
    let below = (position as usize).min(rows - 1);
    let beyond = position - below as f32;
    row(below) * (1.0 - beyond) + row((below + 1).min(rows - 1)) * beyond
}
