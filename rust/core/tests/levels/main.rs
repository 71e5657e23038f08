//! Tests of level generation and checking, without the engine.

mod checker;
mod design;
mod memory;
mod proof;
mod settings;
mod support;
mod themes;
