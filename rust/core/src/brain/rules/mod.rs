//! Reads and validates a rule file, which says how enemies fight.

mod condition;
mod declarations;
mod definition;
mod fact;
mod file;
mod link;
mod link_rule;
mod lint;
mod lint_patterns;
mod merge;
mod rule_set;

pub(super) use condition::Condition;
pub(super) use definition::{BetOn, Level, Rule, SHORTEST_WARNING, WeaponChoice};
pub use definition::{MAX_LEVELS, Rules};
pub(super) use fact::{Facts, HabitFact};
pub use file::BUILT_IN_RULES;
pub(crate) use file::rules_schema;
pub(super) use rule_set::{RuleSet, contains_rule, members};
