//! Draws the dangers of the crypts' set pieces.

use crate::sheet::Animation;

pub fn animations() -> Vec<Animation> {
    vec![]
}
