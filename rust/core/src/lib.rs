//! Every rule and algorithm of Cripta, with no engine dependency.
//!
//! Operations take inputs and return events; nothing here calls back into its caller.

#![forbid(unsafe_code)]
#![deny(missing_docs)]

mod brain;
mod data;
mod editing;
mod error;
mod formula;
mod level;
mod progression;
mod random;
mod save;

pub use brain::*;
pub use data::{DataFiles, Language, MAX_FILE_BYTES, Problem, Source, did_you_mean};
pub use editing::{LinkKind, NodeProblem, TreeDraft};
pub use error::{Error, finite, not_empty, within};
pub use formula::Formula;
pub use level::*;
pub use progression::*;
pub use random::Random;
pub use save::*;

/// The JSON Schema of each kind of data file, with the name that it is published under.
pub fn schemas() -> impl Iterator<Item = (&'static str, serde_json::Value)> {
    progression_schemas()
        .into_iter()
        .chain([("theme", theme_schema()), ("rules", rules_schema())])
        .chain([("map", map_schema())])
}
