//! Edits a skill tree's file without disturbing what its author typed.

mod disk;
mod draft;
mod nodes;

pub use draft::{NodeProblem, TreeDraft};
pub use nodes::LinkKind;
