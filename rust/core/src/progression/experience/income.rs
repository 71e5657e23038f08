//! Gives the character the skill points that its levels pay. The total paid so far is recorded, so
//! after a patch the character gets any missing points, and never gets a point twice.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Progression;
use crate::progression::{Event, MAX_AMOUNT, MAX_LEVEL, Points};

#[derive(Clone, Debug, Default)]
pub(super) struct Income {
    /// All that levels have paid.
    pub paid: Points,
    pub old_save: Option<OldSave>,
    /// Whether what the paid levels are worth may have changed since the last payment.
    pub needs_review: bool,
}

/// A save that does not record what its levels paid. That is estimated at the next payment and not
/// at the load, because the game may set the rewards in between.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub(super) struct OldSave {
    #[serde(rename = "nivel")]
    #[schemars(range(min = 1, max = MAX_LEVEL))]
    pub level: i64,
    /// Its points in hand and in trees, if it lists those in trees.
    #[serde(rename = "puntos", default, skip_serializing_if = "Option::is_none")]
    pub held: Option<Points>,
    /// The estimate, once it is a part of [`Income::paid`].
    #[serde(skip)]
    pub estimate: Option<Points>,
}

impl Income {
    /// Takes back an estimate that was made before any rewards were loaded.
    pub fn forget_estimate(&mut self) {
        if let Some(estimate) = self.old_save.as_mut().and_then(|it| it.estimate.take()) {
            self.paid.take(&estimate);
        }
    }
}

impl Progression {
    /// The points that every reachable level pays together.
    pub fn lifetime_points(&self) -> Points {
        self.points_by(self.curve.level_at(MAX_AMOUNT))
    }

    /// What a new character would have been paid by `level`.
    pub(super) fn points_by(&self, level: i64) -> Points {
        let mut points = Points::of("", self.points_per_level).times(level - 1);
        if let Some(rewards) = &self.rewards {
            points.add(&rewards.points_by(level));
        }
        points
    }

    /// Pays what a patch has added to the paid levels, and then each new level.
    pub(super) fn pay_levels(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        if !std::mem::take(&mut self.income.needs_review) && self.paid_level >= self.level() {
            return events;
        }
        self.estimate_old_save();
        let mut due = self.points_by(self.paid_level);
        let missing = self.missing_from(&due);
        self.pay(&missing);
        for level in self.paid_level + 1..=self.level() {
            let reward = self.reward_at(level);
            due.add(&reward.points);
            let mut points = Points::of("", self.points_per_level);
            self.pay(&points);
            // A reward that a patch has moved to this level was paid already.
            let reward_points = self.missing_from(&due);
            self.pay(&reward_points);
            points.add(&reward_points);
            self.paid_level = level;
            events.push(Event::LevelUp {
                level,
                points: points.total(),
            });
            events.extend(self.grant_level_unlocks(&reward.unlocks));
        }
        self.ledger.repay();
        events
    }

    /// Notes that `branch` takes only its own points, so that no others count in their place.
    pub(in crate::progression) fn note_own_points_only(&mut self, branch: &str) {
        self.income.needs_review |= self.own_point_branches.insert(branch.into());
    }

    fn pay(&mut self, points: &Points) {
        self.income.paid.add(points);
        self.ledger.available.add(points);
    }

    /// What must be paid for the levels to have paid `due`. Where a patch has moved points to another
    /// branch, it takes back the old ones that are still in hand. The rest count as the new ones.
    fn missing_from(&mut self, due: &Points) -> Points {
        let lacking = due.beyond(&self.income.paid);
        let mut missing = lacking.clone();
        let surplus = self.income.paid.beyond(due);
        let mut exchanged = surplus.within(&self.ledger.available);
        // The player may have spent points in that branch already, where a new player would have
        // spent the branch's own. Points for any branch are worth at least as much, so they stay.
        if self.ledger.paid.values().any(|paid| paid.total() > 0) {
            exchanged.set("", 0);
        }
        exchanged.reduce_to(missing.total());
        self.ledger.available.take(&exchanged);
        self.income.paid.take(&exchanged);
        let owed = exchanged.total() + (missing.total() - surplus.total()).max(0);
        let general = missing.general().min(owed);
        missing.set("", 0);
        missing.reduce_to(owed - general);
        missing.set("", general);
        for branch in &self.own_point_branches {
            missing.set(branch, lacking.in_branch(branch));
        }
        missing
    }

    fn estimate_old_save(&mut self) {
        let Some(mut old) = self.income.old_save.take() else {
            return;
        };
        if old.estimate.is_none() {
            let due = self.points_by(old.level);
            // If it has less than one point for each level, scripts have spent points outside the
            // trees. Then the points that are left do not show what was paid.
            let least = self.points_per_level.min(1) * (old.level - 1);
            let held = old.held.as_ref().filter(|held| held.general() >= least);
            let estimate = due.within(held.unwrap_or(&due));
            self.income.paid.add(&estimate);
            old.estimate = Some(estimate);
        }
        self.income.old_save = self.rewards.is_none().then_some(old);
    }
}
