//! Tests the dungeon generator through the core's public API.

mod gates;
mod layout;
mod refusals;
mod support;
mod templates;
