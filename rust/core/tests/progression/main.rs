//! Progression's rules, without the engine. `tests/progression/` tests them as scripts see them.

mod layout;
mod limits;
mod model;
mod plans;
mod schemas;
mod sequences;
mod support;
mod typed_files;
mod validator;
