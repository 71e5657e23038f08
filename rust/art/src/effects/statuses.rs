//! Draws the statuses, and what artefacts do.

use crate::sheet::Animation;

pub fn animations() -> Vec<Animation> {
    vec![]
}
