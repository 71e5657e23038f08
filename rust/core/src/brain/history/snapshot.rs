//! Snapshots of the predictor after each of the last few attacks. An enemy with a reaction delay
//! predicts from an older snapshot, which does not include the attacks that it has not noticed yet.

use std::collections::VecDeque;

use super::Moment;
use super::axis::Axis;
use super::per_weapon::PerWeapon;
use super::stage::FrozenStage;

/// How many snapshots are kept. A reaction delay can hide one attack fewer than this.
pub(super) const KEPT_SNAPSHOTS: usize = 8;

/// All that is needed to predict, as it stood after one attack.
#[derive(Clone, Debug)]
pub(super) struct Snapshot {
    /// When that attack was made.
    pub time: Option<f64>,
    pub next: PerWeapon,
    /// Takes the place of `next` in a new sequence.
    pub first_in_sequence: PerWeapon,
    pub stages: [Option<FrozenStage>; Axis::ALL.len()],
}

impl Snapshot {
    fn chances(&self, moment: &Moment, is_new_sequence: bool) -> PerWeapon {
        let (mut chances, last_time) = if is_new_sequence {
            (self.first_in_sequence, None)
        } else {
            (self.next, self.time)
        };
        for (axis, stage) in Axis::ALL.into_iter().zip(&self.stages) {
            if let Some(stage) = stage
                && let Some(position) = axis.position(moment, last_time)
            {
                chances = stage.refine(chances, position);
            }
        }
        chances
    }
}

/// The snapshots after the last few attacks, newest first.
#[derive(Clone, Debug, Default)]
pub(super) struct Snapshots(VecDeque<Snapshot>);

impl Snapshots {
    pub fn push(&mut self, snapshot: Snapshot) {
        self.0.truncate(KEPT_SNAPSHOTS - 1);
        self.0.push_front(snapshot);
    }

    /// The chances from the newest attack that has been seen, if any has.
    pub fn chances(&self, moment: &Moment, seen_until: f64) -> Option<PerWeapon> {
        let mut following = *moment;
        for (age, snapshot) in self.0.iter().enumerate() {
            let is_new_sequence = following.steps_back_from(snapshot.time);
            let is_seen = is_new_sequence || snapshot.time.is_none_or(|time| time <= seen_until);
            if is_seen || age == KEPT_SNAPSHOTS - 1 {
                return Some(snapshot.chances(moment, is_new_sequence));
            }
            // The unseen attack may itself have begun the sequence.
            following.time = snapshot.time;
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use crate::brain::{AttackHistory, Moment, Prediction, Weapon};

    fn at(time: f64) -> Moment {
        Moment {
            time: Some(time),
            distance: Some(3.0),
            ..Moment::default()
        }
    }

    fn history_of(times: &[f64]) -> AttackHistory {
        let mut history = AttackHistory::default();
        for (index, &time) in times.iter().enumerate() {
            history.record(Weapon(index as u8 % 3), &at(time)).unwrap();
        }
        history
    }

    #[test]
    fn up_to_seven_unseen_attacks_change_nothing() {
        let times: Vec<_> = (1..=20).map(f64::from).collect();
        let (history, now) = (history_of(&times), at(20.5));
        for seen in 5..=20 {
            let expected = history_of(&times[..seen.max(13)]).predict(&now).unwrap();
            assert_eq!(
                history.weapons.predict_as_of(&now, seen as f64),
                expected,
                "{seen}"
            );
        }
    }

    #[test]
    fn nothing_is_known_before_the_first_attack_is_seen() {
        let history = history_of(&[1.0, 1.1]);
        assert_eq!(
            history.weapons.predict_as_of(&at(1.2), 0.9),
            Prediction::even(3)
        );
    }

    #[test]
    fn attacks_with_no_time_count_as_seen() {
        let mut history = history_of(&[1.0]);
        history.record(Weapon::MAGIC, &Moment::default()).unwrap();
        assert_eq!(
            history.weapons.predict_as_of(&at(1.1), 0.0),
            history.predict(&at(1.1)).unwrap()
        );
    }

    #[test]
    fn attacks_of_another_sequence_count_as_seen() {
        let earlier = history_of(&[1.0, 2.0, 3.0]);
        let expected = earlier.predict(&at(0.5)).unwrap();
        assert_eq!(earlier.weapons.predict_as_of(&at(0.5), 0.0), expected);
        let restarted = history_of(&[1.0, 2.0, 3.0, 2.9]);
        assert_eq!(restarted.weapons.predict_as_of(&at(3.1), 2.5), expected);
    }
}
