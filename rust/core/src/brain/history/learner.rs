use super::axis::Axis;
use super::moment::Attack;
use super::outlook::{KEPT_OUTLOOKS, Outlook, Outlooks};
use super::sequence::Sequence;
use super::stage::Stage;

/// What has been learned from one run of attacks: the sequence, then a stage for each axis.
#[derive(Clone, Debug)]
pub(super) struct Learner {
    sequence: Sequence,
    stages: [Stage; Axis::ALL.len()],
    last_time: Option<f64>,
    outlooks: Outlooks,
}

impl Learner {
    pub fn new(weapon_count: usize) -> Self {
        Self {
            sequence: Sequence::new(weapon_count),
            stages: Axis::ALL.map(|axis| Stage::new(axis, weapon_count)),
            last_time: None,
            outlooks: Outlooks::default(),
        }
    }

    pub fn outlooks(&self) -> &Outlooks {
        &self.outlooks
    }

    /// `still_to_come` is how many more attacks it will learn before it is asked to predict, which
    /// saves working out an outlook that would be dropped by then.
    pub fn learn(&mut self, attack: &Attack, still_to_come: usize) {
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
        if still_to_come < KEPT_OUTLOOKS {
            self.outlooks.push(Outlook {
                time: self.last_time,
                next: self.sequence.next(),
                opening: self.sequence.opening(),
                stages: self.stages.each_ref().map(Stage::freeze),
            });
        }
    }
}
