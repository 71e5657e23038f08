//! Moves a copy of a character to another level, to ask what it could do there.

use super::Progression;
use crate::Error;
use crate::error::within;
use crate::progression::MAX_AMOUNT;

impl Progression {
    /// A copy whose levels change no stats, for use with stats that its rewards do not reach.
    pub fn without_level_effects(&self) -> Self {
        let mut copy = self.clone();
        copy.rewards = copy.rewards.map(|it| it.without_effects().into());
        copy
    }

    /// Gives it the points and unlocks of `level`, and keeps those that came from elsewhere. Unlike a
    /// level that falls in play, a lower one takes back what the higher ones paid.
    pub(in crate::progression) fn suppose_level(&mut self, level: i64) -> Result<(), Error> {
        within("level", level, 1, self.curve.level_at(MAX_AMOUNT))?;
        self.xp = self.curve.total_to(level);
        self.reconcile();
        let unearned = self
            .points_by(self.paid_level)
            .beyond(&self.points_by(level));
        self.ledger.available.take(&unearned);
        self.income.paid.take(&unearned);
        self.paid_level = level;
        if let Some(origin) = self.rewards.as_ref().map(|it| it.origin()) {
            self.unlocks.revoke(|source| source == origin);
            self.grant_unlocks_of_paid_levels();
        }
        Ok(())
    }
}
