use super::Moment;
use super::shares::Shares;

/// The rows in the table of a continuous axis. Readings between two rows are interpolated.
const ROWS: usize = 64;
/// Distances beyond this many tiles are not told apart.
const FURTHEST: f64 = 32.0;
/// Nor are pauses beyond this many seconds.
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
    /// predict without it, and no earlier axis may come to lean on it.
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
        // A square root spends the rows on short distances and pauses, where a little matters more.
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
pub(super) fn interpolate(position: f32, rows: usize, row: impl Fn(usize) -> Shares) -> Shares {
    let below = (position as usize).min(rows - 1);
    let beyond = position - below as f32;
    row(below) * (1.0 - beyond) + row((below + 1).min(rows - 1)) * beyond
}
