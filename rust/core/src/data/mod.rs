//! Reads the JSON data files that people write by hand. A file's Rust type gives its JSON Schema,
//! and that schema does the checking, so the published schema and the validator cannot disagree.
//!
//! [`Format`] runs the steps: `parse` the text of a [`Source`], `check` the result against the
//! schema, and `deserialize` it into the Rust type.

mod bilingual_schema;
mod check;
mod control_characters;
mod deserialize;
mod format;
mod include;
mod language;
mod parse;
mod problem;
mod report;
mod respell;
mod shape;
mod source;
mod suggest;
mod syntax_error;
mod tokens;

pub(crate) use control_characters::escape_control_characters;
pub(crate) use format::Format;
pub use include::DataFiles;
pub use language::Language;
pub(crate) use parse::{MAX_DEPTH, PARSE_OPTIONS, number_value, parse, parse_source};
pub use problem::Problem;
pub(crate) use report::Report;
pub(crate) use respell::Respeller;
pub use source::{MAX_FILE_BYTES, Source};
pub(crate) use source::{SourceOffset, decode_text};
pub use suggest::did_you_mean;
pub(crate) use tokens::tokens;
