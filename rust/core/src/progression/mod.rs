//! XP, stats, skill trees and what survives a run.

mod base;
mod catalogue;
mod curve;
mod effect;
mod event;
mod experience;
mod free_data;
mod ledger;
mod meta;
mod modifiers;
mod points;
mod price;
mod rewards;
mod sheet;
mod stat;
mod stat_declarations;
mod stats;
mod tree;
mod unlock_ids;
mod unlocks;

pub use catalogue::{Catalogue, Upgrade};
pub use curve::{Curve, CurveSettings, CurveShape, MAX_LEVEL};
pub use effect::{Effect, Mode};
pub use event::Event;
pub use experience::Progression;
pub use meta::{Meta, PurchaseRefusal, UpgradeRefund};
pub use points::Points;
pub use rewards::{LevelReward, Rewards};
pub use sheet::*;
pub use stat::{Contribution, Stat};
pub use stats::{StatEvent, StatMut, Stats};
pub use tree::*;

/// Where XP, points and fragments saturate: 2^53 − 1, the largest integer that survives Godot's JSON.
pub const MAX_AMOUNT: i64 = (1 << 53) - 1;

fn add_amounts(a: i64, b: i64) -> i64 {
    a.saturating_add(b).min(MAX_AMOUNT)
}

/// The JSON Schema of each progression file, with the name that it is published under.
pub(crate) fn progression_schemas() -> [(&'static str, serde_json::Value); 4] {
    [
        ("arbol", tree::schema()),
        ("catalogo", catalogue::FORMAT.schema()),
        ("recompensas", rewards::FORMAT.schema()),
        ("character", sheet::schema()),
    ]
}
