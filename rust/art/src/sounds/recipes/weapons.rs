//! Defines the sounds of the weapon variants, the downward strike and the dodge in the air.

use super::Mix;

pub fn all() -> Vec<(&'static str, Mix)> {
    vec![]
}
