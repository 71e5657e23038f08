//! Skill points, which are either general or for one branch of a tree, and the arithmetic on them.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::add_amounts;

/// A saved amount: whole, and not negative.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub(super) struct Amount(#[schemars(range(min = 0))] i64);

impl Amount {
    pub fn get(self) -> i64 {
        add_amounts(self.0, 0)
    }
}

impl From<i64> for Amount {
    fn from(amount: i64) -> Self {
        Self(amount)
    }
}

/// Skill points: those that any branch takes, and those that only one does.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Points {
    #[serde(rename = "puntos", default)]
    general: Amount,
    #[serde(
        rename = "puntos_de_rama",
        default,
        skip_serializing_if = "BTreeMap::is_empty"
    )]
    branches: BTreeMap<String, Amount>,
}

impl Points {
    /// `amount` points for `branch` alone, or for any branch if that is empty.
    pub fn of(branch: &str, amount: i64) -> Self {
        let mut points = Self::default();
        points.set(branch, amount);
        points
    }

    pub(super) fn from_parts(general: Amount, branches: &BTreeMap<String, Amount>) -> Self {
        let mut points = Self::default();
        points.add(&Self {
            general,
            branches: branches.clone(),
        });
        points
    }

    /// The points that any branch takes.
    pub fn general(&self) -> i64 {
        self.general.get()
    }

    /// The points that only `branch` takes.
    pub fn in_branch(&self, branch: &str) -> i64 {
        self.branches.get(branch).map_or(0, |amount| amount.get())
    }

    /// Each branch that has points of its own.
    pub fn branches(&self) -> impl Iterator<Item = (&str, i64)> {
        self.branches
            .iter()
            .map(|(branch, amount)| (branch.as_str(), amount.get()))
    }

    /// All points of every kind.
    pub fn total(&self) -> i64 {
        self.pools().map(|(_, amount)| amount).fold(0, add_amounts)
    }

    /// The points that a node of `branch` can be bought with.
    pub fn usable_in(&self, branch: &str) -> i64 {
        add_amounts(self.general(), self.in_branch(branch))
    }

    /// What `cost` takes from these points: the branch's own first, since nothing else can use them.
    pub(super) fn payment(&self, branch: &str, cost: i64) -> Option<Self> {
        let own = self.in_branch(branch).min(cost);
        let mut payment = Self::of(branch, own);
        payment.set("", cost - own);
        self.covers(&payment).then_some(payment)
    }

    /// Whether this has at least as much in every pool.
    pub(super) fn covers(&self, other: &Self) -> bool {
        other
            .pools()
            .all(|(pool, amount)| self.pool(pool) >= amount)
    }

    pub(super) fn add(&mut self, other: &Self) {
        for (pool, amount) in other.pools() {
            self.set(pool, add_amounts(self.pool(pool), amount));
        }
    }

    /// Takes as much of `wanted` as there is, and returns what it took.
    pub(super) fn take(&mut self, wanted: &Self) -> Self {
        let mut taken = Self::default();
        for (pool, amount) in wanted.pools() {
            let held = self.pool(pool);
            self.set(pool, held - amount.min(held));
            taken.add(&Self::of(pool, amount.min(held)));
        }
        taken
    }

    /// In each pool, the smaller of this and `limit`.
    pub(super) fn within(&self, limit: &Self) -> Self {
        self.map(|pool, amount| amount.min(limit.pool(pool)))
    }

    /// In each pool, what this has more than `other`.
    pub(super) fn beyond(&self, other: &Self) -> Self {
        self.map(|pool, amount| (amount - other.pool(pool)).max(0))
    }

    pub(super) fn times(&self, count: i64) -> Self {
        self.map(|_, amount| amount.saturating_mul(count))
    }

    /// Drops all above `total`. The branches' own points are the last to go.
    pub(super) fn reduce_to(&mut self, total: i64) {
        let mut excess = (self.total() - total).max(0);
        *self = self.map(|_, amount| {
            let dropped = amount.min(excess);
            excess -= dropped;
            amount - dropped
        });
    }

    fn map(&self, mut change: impl FnMut(&str, i64) -> i64) -> Self {
        let mut changed = Self::default();
        for (pool, amount) in self.pools() {
            changed.set(pool, change(pool, amount));
        }
        changed
    }

    pub(super) fn sum<'p>(all: impl IntoIterator<Item = &'p Self>) -> Self {
        let mut sum = Self::default();
        all.into_iter().for_each(|points| sum.add(points));
        sum
    }

    pub(super) fn set(&mut self, pool: &str, amount: i64) {
        if pool.is_empty() {
            self.general = Amount(amount);
        } else if amount == 0 {
            self.branches.remove(pool);
        } else {
            self.branches.insert(pool.into(), Amount(amount));
        }
    }

    pub(super) fn pool(&self, pool: &str) -> i64 {
        if pool.is_empty() {
            self.general()
        } else {
            self.in_branch(pool)
        }
    }

    pub(super) fn pools(&self) -> impl Iterator<Item = (&str, i64)> {
        [("", self.general())].into_iter().chain(self.branches())
    }
}
