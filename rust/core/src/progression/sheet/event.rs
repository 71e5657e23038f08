//! The events of a character sheet. The Godot class emits them as signals.

use std::sync::Arc;

use super::SheetId;
use crate::Event;

/// Something that happened to a [`Sheet`](super::Sheet).
#[derive(Clone, Debug, PartialEq)]
pub enum SheetEvent {
    /// Something happened to its progression, or to the tree with this index.
    Progress(Option<usize>, Event),
    /// A pool's amount or maximum differs from the last one announced.
    PoolChanged {
        /// The pool's index in [`SheetData::pool_names`](super::SheetData::pool_names).
        pool: usize,
        /// What it holds.
        amount: f64,
        /// What it can hold.
        maximum: f64,
    },
    /// A status has this many stacks, and has ended if that is 0. It is also sent for a refresh.
    StatusChanged(String, u32),
    /// A copy of an item was equipped.
    Equipped(String),
    /// A copy of an item was taken off.
    Unequipped(String),
    /// An ability began a cast of this many seconds.
    CastStarted(String, f64),
    /// A cast was stopped.
    CastInterrupted(String),
    /// An ability took effect on these targets.
    AbilityUsed(String, Vec<SheetId>),
    /// The recovery time of an ability ended.
    Recovered(String),
    /// An ability or a trigger got a charge back.
    Recharged(String),
    /// It took damage.
    Damaged {
        /// The damage, including what a shield absorbed and what was more than its health.
        amount: f64,
        /// Who dealt it.
        source: Option<SheetId>,
        /// The hit's own tags.
        labels: Arc<[String]>,
        /// The tag that the pipeline added: "critical", "periodic" or "triggered".
        mark: Option<&'static str>,
    },
    /// It gained this much health, other than by `regen`.
    Healed(f64),
    /// It dodged a hit from this source.
    Dodged(Option<SheetId>),
    /// Its health pool became empty, because of this source.
    Died(Option<SheetId>),
    /// Its health pool is no longer empty.
    Revived,
    /// An action raised an event, with a target, a value and the action's `meta`.
    Raised(String, SheetId, f64, Option<serde_json::Value>),
    /// It got new data, or a saved state.
    Loaded,
    /// Something else changed, such as a tag or a bonus.
    Changed,
    /// The data could not be followed, and that step was left out.
    Mistake(String),
}
