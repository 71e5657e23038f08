//! Reads what people type. A file's Rust type gives its JSON Schema, and that schema does the
//! checking, so the published schema and the validator cannot disagree.

mod check;
mod deserialize;
mod document;
mod edit;
mod escapes;
mod format;
mod outline;
mod parse;
mod problem;
mod report;
mod scan;
mod shape;
mod source;
mod spell;
mod splice;
mod suggest;

pub(crate) use deserialize::At;
pub(crate) use edit::JsonText;
pub(crate) use format::Format;
pub use problem::Problem;
pub(crate) use report::Report;
pub(crate) use source::decode_text;
pub use source::{MAX_FILE_BYTES, Source};
pub use suggest::did_you_mean;
