//! Defines the layers of each sound. Sounds with a pitch are in D minor, or in D major for good
//! news.

mod arenas;
mod brothers;
mod choices;
mod common;
mod feats;
mod foes;
mod second_enemies;
mod set_pieces;
mod showdown;
mod statuses;
mod surroundings;
mod weapons;

use super::synth::{Mix, rising, struck, swelling};

/// Sounds heard all the time sit below blows, and blows below set pieces.
const FAINT: f32 = -30.0;
const QUIET: f32 = -21.0;
const NORMAL: f32 = -16.0;
const LOUD: f32 = -12.0;

pub fn all() -> Vec<(&'static str, Mix)> {
    let groups = [
        common::all(),
        brothers::all(),
        foes::all(),
        arenas::all(),
        surroundings::all(),
        statuses::all(),
        weapons::all(),
        second_enemies::all(),
        set_pieces::all(),
        feats::all(),
        choices::all(),
        showdown::all(),
    ];
    groups.into_iter().flatten().collect()
}
