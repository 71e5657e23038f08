//! Defines the sounds of the statuses and the artefacts.

use super::Mix;

pub fn all() -> Vec<(&'static str, Mix)> {
    vec![]
}
