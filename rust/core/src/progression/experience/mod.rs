//! A character's XP, level, skill points and unlocks.

mod income;
mod saved;
mod suppose;

use std::collections::BTreeSet;
use std::sync::Arc;

use self::income::Income;
use super::ledger::Ledger;
use super::unlocks::{FROM_GAME, Unlocks};
use super::{Curve, Event, LevelReward, MAX_AMOUNT, Points, Rewards, Stats, add_amounts};
use crate::Error;
use crate::error::{not_empty, within};

/// XP, the points that its levels pay, and unlocks. The level is derived, never stored.
#[derive(Clone, Debug)]
pub struct Progression {
    curve: Arc<Curve>,
    rewards: Option<Arc<Rewards>>,
    xp: i64,
    /// The highest level that has paid, so that a level lost and regained pays nothing.
    paid_level: i64,
    points_per_level: i64,
    income: Income,
    /// The branches of its trees that take only their own points.
    own_point_branches: BTreeSet<String>,
    /// How many saves it has loaded, so that a tree can tell that its own is still to come.
    pub(super) load_count: u64,
    pub(super) ledger: Ledger,
    pub(super) unlocks: Unlocks,
}

impl Default for Progression {
    fn default() -> Self {
        Self::new(Arc::default())
    }
}

impl Progression {
    /// What a level pays unless it is told otherwise.
    pub const DEFAULT_POINTS_PER_LEVEL: i64 = 1;

    /// A character at level 1.
    pub fn new(curve: Arc<Curve>) -> Self {
        Self {
            curve,
            rewards: None,
            xp: 0,
            paid_level: 1,
            points_per_level: Self::DEFAULT_POINTS_PER_LEVEL,
            income: Income::default(),
            own_point_branches: BTreeSet::new(),
            load_count: 0,
            ledger: Ledger::default(),
            unlocks: Unlocks::default(),
        }
    }

    /// The curve in use.
    pub fn curve(&self) -> &Curve {
        &self.curve
    }

    /// All XP gained.
    pub fn xp(&self) -> i64 {
        self.xp
    }

    /// The level that the curve gives this XP.
    pub fn level(&self) -> i64 {
        self.curve.level_at(self.xp)
    }

    /// The highest level that has paid its points.
    pub(super) fn paid_level(&self) -> i64 {
        self.paid_level
    }

    /// The XP gained since the current level began.
    pub fn xp_in_level(&self) -> i64 {
        self.xp - self.curve.total_to(self.level())
    }

    /// The current level's whole cost.
    pub fn level_cost(&self) -> i64 {
        self.curve.cost_of(self.level())
    }

    /// The points not yet spent.
    pub fn points(&self) -> &Points {
        &self.ledger.available
    }

    /// The points that were spent, and that their node no longer gives. The next ones pay for them.
    pub fn debt(&self) -> &Points {
        &self.ledger.debt
    }

    /// What each level pays, besides its rewards.
    pub fn points_per_level(&self) -> i64 {
        self.points_per_level
    }

    /// The level rewards in use.
    pub fn rewards(&self) -> Option<&Arc<Rewards>> {
        self.rewards.as_ref()
    }

    /// All that reaching `level` gives.
    pub fn reward_at(&self, level: i64) -> LevelReward {
        if level < 1 || level > self.curve.cap() {
            return LevelReward::default();
        }
        let mut reward = self.rewards().map(|it| it.at(level)).unwrap_or_default();
        if level > 1 {
            reward.points.add(&Points::of("", self.points_per_level));
        }
        reward
    }

    /// Whether `id` is unlocked.
    pub fn has_unlock(&self, id: &str) -> bool {
        self.unlocks.has(id)
    }

    /// Every unlock, sorted.
    pub fn unlock_ids(&self) -> impl Iterator<Item = &str> {
        self.unlocks.sources.keys().map(String::as_str)
    }

    /// Replaces the curve. Levels that it brings are paid by [`Self::reconcile`] or the next XP.
    pub fn set_curve(&mut self, curve: Arc<Curve>) -> Vec<Event> {
        self.curve = curve;
        vec![Event::ProgressionChanged]
    }

    /// Replaces the rewards. Levels already paid grant their unlocks at once. Points that they have
    /// gained are paid by [`Self::reconcile`] or the next XP.
    pub fn set_rewards(&mut self, rewards: impl Into<Arc<Rewards>>) -> Vec<Event> {
        self.rewards = Some(rewards.into());
        self.income.forget_estimate();
        self.income.needs_review = true;
        let mut events = self.grant_unlocks_of_paid_levels();
        events.push(Event::ProgressionChanged);
        events
    }

    fn grant_unlocks_of_paid_levels(&mut self) -> Vec<Event> {
        let rewards = self.rewards.iter();
        let earned = rewards.flat_map(|it| it.unlocks_by(self.paid_level));
        self.grant_level_unlocks(&earned.cloned().collect::<Vec<_>>())
    }

    fn grant_level_unlocks(&mut self, ids: &[String]) -> Vec<Event> {
        let grant = |id: &String| self.unlocks.grant(id, &self.rewards.as_ref()?.origin());
        ids.iter().filter_map(grant).collect()
    }

    /// Gives `stats` the effects of the current level, in place of those of any other.
    pub fn apply_level_effects(&self, stats: &mut Stats) {
        stats.set_level(self.level());
        if let Some(rewards) = &self.rewards {
            rewards.apply(self.level(), stats);
        }
    }

    /// Replaces the XP, paying nothing.
    pub fn set_xp(&mut self, xp: i64) -> Result<Vec<Event>, Error> {
        self.xp = amount("xp_total", xp)?;
        Ok(vec![Event::ProgressionChanged])
    }

    /// Sets what each level pays. If that is more, [`Self::reconcile`] or the next XP pays the
    /// difference for the levels already paid.
    pub fn set_points_per_level(&mut self, points: i64) -> Result<Vec<Event>, Error> {
        self.points_per_level = within("puntos_por_nivel", points, 0, MAX_AMOUNT)?;
        self.income.needs_review = true;
        Ok(vec![Event::ProgressionChanged])
    }

    /// Replaces the points that any branch takes.
    pub fn set_points(&mut self, points: i64) -> Result<Vec<Event>, Error> {
        let before = self.points().clone();
        self.ledger
            .available
            .set("", amount("puntos_disponibles", points)?);
        self.ledger.repay();
        Ok(self.closing_events(&before))
    }

    /// Gives points for `branch` alone, or for any branch if that is empty.
    pub fn grant_points(&mut self, branch: &str, points: i64) -> Result<Vec<Event>, Error> {
        let before = self.points().clone();
        self.ledger
            .available
            .add(&Points::of(branch, amount("cantidad", points)?));
        self.ledger.repay();
        Ok(self.closing_events(&before))
    }

    /// Adds XP, and pays every level owed. An amount of 0 or less is ignored.
    pub fn gain_xp(&mut self, amount: i64) -> Vec<Event> {
        if amount <= 0 {
            return Vec::new();
        }
        let (before, total) = (self.points().clone(), add_amounts(self.xp, amount));
        let mut events = vec![Event::XpGained {
            amount: total - self.xp,
            total,
        }];
        self.xp = total;
        events.extend(self.pay_levels());
        events.extend(self.closing_events(&before));
        events
    }

    /// Pays every level owed, and the points that a patch has added to those already paid.
    pub fn reconcile(&mut self) -> Vec<Event> {
        let before = self.points().clone();
        let mut events = self.pay_levels();
        if !events.is_empty() || *self.points() != before {
            events.extend(self.closing_events(&before));
        }
        events
    }

    /// Unlocks `id` for good: no refund takes it back.
    pub fn unlock(&mut self, id: &str) -> Result<Vec<Event>, Error> {
        let first = self.unlocks.grant(not_empty("id", id)?, FROM_GAME);
        Ok(first.map_or_else(Vec::new, |event| vec![event, Event::ProgressionChanged]))
    }

    /// The events that end a change which began with the points `before`.
    pub(super) fn closing_events(&self, before: &Points) -> Vec<Event> {
        let mut events = self.ledger.changes_since(before);
        events.push(Event::ProgressionChanged);
        events
    }
}

pub(super) fn amount(name: &str, value: i64) -> Result<i64, Error> {
    if value < 0 {
        return Err(Error::invalid(name, "0 or more", value));
    }
    Ok(value.min(MAX_AMOUNT))
}
