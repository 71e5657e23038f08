//! Edits a skill tree's file and keeps its author's comments and layout.

mod disk;
mod draft;
mod entries;
mod json_text;
mod nodes;
mod style;

pub use draft::{NodeProblem, TreeDraft};
pub use nodes::LinkKind;
