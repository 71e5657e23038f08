//! The reasons why a character cannot use an ability or equip an item.

use crate::Error;

/// Why an ability or an item was refused. Nothing has changed.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum SheetRefusal {
    /// The call or the data is wrong. Every other refusal is a part of play.
    #[error(transparent)]
    Mistake(#[from] Error),
    /// The ability has not been unlocked.
    #[error("it is not unlocked")]
    Locked,
    /// The character has this tag or status.
    #[error("it is blocked by \"{0}\"")]
    Blocked(String),
    /// The character lacks this tag or status.
    #[error("it needs \"{0}\"")]
    MissingTag(String),
    /// This many copies of the item, which has no slot, are equipped already.
    #[error("the limit of {0} is equipped already")]
    MaxCopies(u32),
    /// Its `when`, which has this text, is false.
    #[error("it needs {0}")]
    Condition(String),
    /// It has no charge for this many seconds.
    #[error("it is ready in {0:.1} s")]
    Cooldown(f64),
    /// A pool holds too little.
    #[error("it costs {needed} {pool}, and there is {current:.0}")]
    Cost {
        /// The pool.
        pool: String,
        /// The cost.
        needed: f64,
        /// What the pool holds.
        current: f64,
    },
    /// This ability is being cast or recovered from, for this many more seconds.
    #[error("\"{0}\" takes {1:.1} s more")]
    Busy(String, f64),
}
