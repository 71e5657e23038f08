//! Defines the sounds of the crypts' set pieces.

use super::Mix;

pub fn all() -> Vec<(&'static str, Mix)> {
    vec![]
}
