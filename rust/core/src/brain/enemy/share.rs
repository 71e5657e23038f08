//! Keeps each attack rule within the rule file's `max_share` of one brain's attacks.

use super::Brain;
use crate::brain::rules::{RuleSet, contains_rule, members};

/// Rather than overuse an attack, a brain waits this many seconds for another one's cooldown.
const LONGEST_WAIT: f64 = 1.0;

impl Brain {
    pub(super) fn count_attack(&mut self, index: usize) {
        if self.rules.max_share.is_some() {
            self.attack_counts.resize(self.rules.rules.len(), 0);
            self.attack_counts[index] += 1;
        }
    }

    /// The attacks in `applying` that must give way to one that has been used less.
    pub(super) fn overused(&self, applying: RuleSet, now: f64) -> RuleSet {
        if self.attack_counts.is_empty() || applying & self.rules.attacks == 0 {
            return 0;
        }
        let is_near = |index: usize| {
            let (rules, rule) = (&*self.rules, &self.rules.rules[index]);
            rule.weight_at(self.level_index) > 0.0
                && rule.bet.is_none()
                && self.timers.ready_at[index] <= now + LONGEST_WAIT
                && (self
                    .knowledge
                    .failed_condition(rule, rules, self.level_index))
                .is_none()
        };
        let available = members(self.rules.attacks);
        let available = available.filter(|&it| contains_rule(applying, it) || is_near(it));
        // An attack that a more important rule would keep out of the draw is no alternative.
        let priority = |index: usize| self.rules.rules[index].priority;
        let to_beat = members(applying & !self.rules.attacks).map(priority).max();
        let available = available.filter(|&it| Some(priority(it)) >= to_beat);
        let least = available.map(|it| self.attack_counts[it]).min();
        let Some(least) = least else { return 0 };
        let overused = members(applying & self.rules.attacks)
            .filter(|&it| self.attack_counts[it] > least && self.would_exceed_share(it));
        overused.fold(0, |set, index| set | 1 << index)
    }

    /// Whether a pattern must end rather than go on to this attack. A follow-up is only left out
    /// when no attack has been used more, since otherwise using it lowers the largest share.
    pub(super) fn is_overused_follow_up(&self, index: usize) -> bool {
        let count = self.attack_counts.get(index);
        count.is_some()
            && count == self.attack_counts.iter().max()
            && self.would_exceed_share(index)
    }

    fn would_exceed_share(&self, index: usize) -> bool {
        let total: u64 = self.attack_counts.iter().sum();
        let share = (self.attack_counts[index] + 1) as f64 / (total + 1) as f64;
        self.rules.max_share.is_some_and(|most| share > most)
    }
}
