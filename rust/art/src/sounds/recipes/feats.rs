//! Defines the sounds of feats and the ladder.

use super::Mix;

pub fn all() -> Vec<(&'static str, Mix)> {
    vec![]
}
