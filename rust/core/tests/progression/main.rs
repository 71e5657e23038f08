//! Progression's rules, without the engine. `tests/progression/` tests them as scripts see them.

mod languages;
mod layout;
mod level_patches;
mod limits;
mod model;
mod plans;
mod schemas;
mod sequences;
mod sheets;
mod solver;
mod stats;
mod support;
mod tree_features;
mod typed_files;
mod upgrade_patches;
mod validator;
