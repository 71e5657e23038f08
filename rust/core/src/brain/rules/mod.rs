//! Reads and validates a rule file, which says how enemies fight.

mod condition;
mod definition;
mod fact;
mod file;
mod link;
mod lint;
mod rule_set;

pub(super) use condition::Condition;
pub use definition::{LEVELS, Rules};
pub(super) use definition::{Level, Rule, WeaponChoice};
pub(super) use fact::Facts;
pub use file::BUILT_IN_RULES;
pub(crate) use file::rules_schema;
pub(super) use rule_set::{RuleSet, contains_rule, rule_set_of};
