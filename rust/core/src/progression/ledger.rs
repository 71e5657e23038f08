//! The ledger: a character's unspent skill points, and the points paid for each skill node.

use std::collections::BTreeMap;

use super::{Event, Points};

/// A tree also records what its nodes cost, in receipts. The ledger and the tree are saved
/// separately, so a game may load one of them twice, or load them from different saves. Comparing
/// the two is what stops such a load from creating points.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Ledger {
    pub available: Points,
    /// By origin. An entry stays at zero after a refund, to tell it from a node never seen.
    pub paid: BTreeMap<String, Points>,
    /// Whether `paid` came from a save that lists every payment. If not, the tree's receipt is used
    /// for a node that has no entry.
    pub is_complete: bool,
    /// By origin, the points that a node has given.
    pub granted: BTreeMap<String, Points>,
    /// Points that a node no longer gives, but that were spent already. The next ones pay for them.
    pub debt: Points,
    /// What has gone to the debt since the last purchase. A load may borrow it again, to buy back a
    /// node that an earlier step of the same load refunded.
    pub repaid: Points,
}

impl Ledger {
    /// The points in hand and in nodes together, if every payment is known.
    pub fn total(&self) -> Option<Points> {
        self.is_complete
            .then(|| Points::sum(self.paid.values().chain([&self.available])))
    }

    /// What `origin` holds, given the tree's `receipt` for it.
    pub fn held(&self, origin: &str, receipt: &Points) -> Points {
        match self.paid.get(origin) {
            Some(paid) => paid.clone(),
            None if self.is_complete => Points::default(),
            None => receipt.clone(),
        }
    }

    /// Adds `payment` to what `origin` holds, and never more than is available.
    pub fn pay(&mut self, origin: &str, receipt: &Points, payment: &Points) {
        let mut held = self.held(origin, receipt);
        held.add(&self.available.take(payment));
        self.paid.insert(origin.into(), held);
    }

    /// Returns `part` of what `origin` holds, and never more than it holds.
    pub fn refund(&mut self, origin: &str, receipt: &Points, part: &Points) -> Points {
        let mut held = self.held(origin, receipt);
        let returned = held.take(part);
        self.available.add(&returned);
        self.paid.insert(origin.into(), held);
        returned
    }

    /// The points that `origin` has given.
    pub fn granted_by(&self, origin: &str) -> Points {
        self.granted.get(origin).cloned().unwrap_or_default()
    }

    pub fn grant(&mut self, origin: &str, points: &Points) {
        if points.total() > 0 {
            self.granted.entry(origin.into()).or_default().add(points);
            self.available.add(points);
        }
    }

    /// Takes back `part` of what `origin` gave, and never more than it gave. What has been spent
    /// becomes debt.
    pub fn withdraw(&mut self, origin: &str, part: &Points) {
        if let Some(granted) = self.granted.get_mut(origin) {
            let owed = granted.take(part);
            self.debt.add(&owed.beyond(&self.available.take(&owed)));
            if granted.total() == 0 {
                self.granted.remove(origin);
            }
        }
    }

    /// Pays as much of the debt as it can. Every change to the points ends with this.
    pub fn repay(&mut self) {
        let repaid = self.available.take(&self.debt);
        self.debt.take(&repaid);
        self.repaid.add(&repaid);
    }

    /// Undoes the repayments since the last purchase.
    pub fn borrow_again(&mut self) {
        let repaid = std::mem::take(&mut self.repaid);
        self.available.add(&repaid);
        self.debt.add(&repaid);
    }

    /// Returns all that `origin` holds.
    pub fn release(&mut self, origin: &str, receipt: &Points) {
        let held = self.held(origin, receipt);
        if held.total() > 0 {
            self.refund(origin, receipt, &held);
        }
    }

    /// An event for each pool that differs from `before`.
    pub fn changes_since(&self, before: &Points) -> Vec<Event> {
        let now = &self.available;
        let general =
            (now.general() != before.general()).then(|| Event::PointsChanged(now.general()));
        let emptied = before.branches().map(|(branch, _)| (branch, 0));
        let branches: BTreeMap<_, _> = emptied.chain(now.branches()).collect();
        let branches = branches
            .into_iter()
            .filter(|&(branch, amount)| before.in_branch(branch) != amount)
            .map(|(branch, amount)| Event::BranchPointsChanged(branch.into(), amount));
        general.into_iter().chain(branches).collect()
    }
}
