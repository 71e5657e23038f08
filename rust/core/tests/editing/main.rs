//! Editing a tree's text: what changes, and all that must not.

mod languages;
mod odd_input;
mod properties;
mod small_diffs;

use cripta_core::TreeDraft;
use serde_json::Value;

fn open(text: &str) -> TreeDraft {
    TreeDraft::from_bytes("tree.json", text.as_bytes()).unwrap()
}

fn path(steps: Value) -> Vec<Value> {
    steps.as_array().unwrap().clone()
}
