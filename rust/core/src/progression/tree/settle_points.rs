//! Moves the points of a [`Settlement`]: what the old ranks paid and gave, and what the new ones do.

use super::settle::Settlement;
use crate::Problem;
use crate::progression::Points;
use crate::progression::ledger::Ledger;

impl Settlement {
    pub fn check_funds(&self, ledger: &Ledger) -> Result<(), Problem> {
        let mut funds = Points::sum([&ledger.available, &ledger.repaid]);
        let (mut old_grants, mut new_grants) = (Points::default(), Points::default());
        for (origin, receipt) in &self.old_payments {
            funds.add(&ledger.held(origin, receipt));
            old_grants.add(&ledger.granted_by(origin));
        }
        self.grants()
            .for_each(|(_, points)| new_grants.add(&points));
        funds.add(&new_grants.beyond(&old_grants));
        let cost = Points::sum(
            self.tree
                .receipts
                .iter()
                .flat_map(|receipt| &receipt.payments),
        );
        if funds.covers(&cost) {
            return Ok(());
        }
        Err(Problem::new(format!(
            "the saved ranks cost {} points, which this Progresion (with {}) cannot pay; \
             call its de_dict first, with the same save",
            cost.total(),
            funds.total()
        )))
    }

    /// Replaces what the old ranks paid and gave. Nothing goes to the debt until the end, so that the
    /// ranks that stay can always be paid again.
    pub(super) fn move_points(&self, ledger: &mut Ledger) {
        ledger.borrow_again();
        let (mut old_grants, mut new_grants) = (Points::default(), Points::default());
        for (origin, receipt) in &self.old_payments {
            ledger.release(origin, receipt);
            old_grants.add(&ledger.granted.remove(origin).unwrap_or_default());
        }
        for (origin, points) in self.grants() {
            new_grants.add(&points);
            old_grants.add(&ledger.granted.insert(origin, points).unwrap_or_default());
        }
        ledger.available.add(&new_grants.beyond(&old_grants));
        ledger.debt.add(&old_grants.beyond(&new_grants));
        for (node, receipt) in self.tree.owned() {
            ledger.pay(&self.tree.origin(node), &Points::default(), &receipt.paid());
        }
        ledger.repay();
    }

    /// The points that each origin gives with the ranks that stay.
    fn grants(&self) -> impl Iterator<Item = (String, Points)> {
        self.tree.owned().filter_map(|(node, receipt)| {
            let points = node.granted_points().times(receipt.rank().into());
            (points.total() > 0).then(|| (self.tree.origin(node), points))
        })
    }
}
