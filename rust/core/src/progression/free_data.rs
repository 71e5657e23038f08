//! The `meta` key of a node or an upgrade: any JSON, which only the game understands.

use std::fmt::Display;

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;

use crate::data::{Report, SourceOffset};

/// Any data of the game's own. It is returned as it was written.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(transparent)]
pub(super) struct FreeData(Option<Box<Value>>);

impl FreeData {
    /// Null if the file has none.
    pub fn value(&self) -> &Value {
        self.0.as_deref().unwrap_or(&Value::Null)
    }

    /// Reads it again from the object that starts `at`, because serde was given 3 for 3.0.
    pub fn read_as_typed(&mut self, at: SourceOffset, owner: impl Display, report: &mut Report) {
        if let Some(value) = &mut self.0 {
            match report.value_as_typed(at, "meta") {
                Some(typed) => **value = typed,
                None => report.add(
                    at,
                    "meta",
                    format!("{owner}: meta has a number that is too large"),
                ),
            }
        }
    }
}
