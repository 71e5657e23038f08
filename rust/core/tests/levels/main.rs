//! Tests of level generation and checking, without the engine.

mod checker;
mod design;
mod limits;
mod maps;
mod memory;
mod navigation;
mod proof;
mod settings;
mod support;
mod themes;
