//! Learns from each attack: it updates the sequence model and every stage, and then takes a
//! snapshot for later predictions.

use super::axis::Axis;
use super::moment::Attack;
use super::per_weapon::PerWeapon;
use super::sequence::Sequence;
use super::snapshot::{KEPT_SNAPSHOTS, Snapshot, Snapshots};
use super::stage::Stage;

/// What has been learned from one run of attacks: the sequence, then a stage for each axis.
#[derive(Clone, Debug)]
pub(super) struct Learner {
    sequence: Sequence,
    stages: [Stage; Axis::ALL.len()],
    last_time: Option<f64>,
    snapshots: Snapshots,
}

impl Learner {
    pub fn new(weapon_count: usize) -> Self {
        Self {
            sequence: Sequence::new(weapon_count),
            stages: Axis::ALL.map(|axis| Stage::new(axis, weapon_count)),
            last_time: None,
            snapshots: Snapshots::default(),
        }
    }

    pub fn snapshots(&self) -> &Snapshots {
        &self.snapshots
    }

    /// `still_to_come` is how many more attacks it will learn before it is asked to predict. It
    /// skips a snapshot that would be dropped by then. Returns the chances as they were before.
    pub fn learn(&mut self, attack: &Attack, still_to_come: usize) -> PerWeapon {
        if attack.moment.steps_back_from(self.last_time) {
            self.sequence.restart();
        }
        let mut chances = self.sequence.learn(attack);
        for (axis, stage) in Axis::ALL.into_iter().zip(&mut self.stages) {
            if let Some(position) = axis.position(&attack.moment, self.last_time) {
                chances = stage.learn(chances, position, attack.weapon.index());
            }
        }
        self.last_time = attack.moment.time;
        if still_to_come < KEPT_SNAPSHOTS {
            self.snapshots.push(Snapshot {
                time: self.last_time,
                next: self.sequence.next(),
                first_in_sequence: self.sequence.first_in_sequence(),
                stages: self.stages.each_ref().map(Stage::freeze),
            });
        }
        chances
    }
}
