//! Draws the attacks of the crypts' second enemies, and the marks of elites.

use crate::sheet::Animation;

pub fn animations() -> Vec<Animation> {
    vec![]
}
