//! Reads the `unlocks` key of a node, a level reward or an upgrade.

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer};

/// One id, or a list of them.
#[derive(Deserialize, JsonSchema)]
#[serde(untagged)]
pub(super) enum UnlockIds {
    One(String),
    Many(#[schemars(inner(length(min = 1)))] Vec<String>),
}

/// Empty text means no unlock.
pub(super) fn unlock_ids<'de, D: Deserializer<'de>>(input: D) -> Result<Vec<String>, D::Error> {
    Ok(match UnlockIds::deserialize(input)? {
        UnlockIds::One(id) => Vec::from_iter(Some(id).filter(|id| !id.is_empty())),
        UnlockIds::Many(ids) => ids,
    })
}
