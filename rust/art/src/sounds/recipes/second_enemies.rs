//! Defines the sounds of the crypts' second enemies, and of elites.

use super::Mix;

pub fn all() -> Vec<(&'static str, Mix)> {
    vec![]
}
