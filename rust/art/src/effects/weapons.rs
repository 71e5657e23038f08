//! Draws the blows and shots of the weapon variants.

use crate::sheet::Animation;

pub fn animations() -> Vec<Animation> {
    vec![]
}
