//! Collects the sounds of Showdown.

mod ceremony;
mod courses;
mod hunts;
mod stage;
mod timing;

use super::Mix;

pub fn all() -> Vec<(&'static str, Mix)> {
    let groups = [
        stage::all(),
        ceremony::all(),
        hunts::all(),
        courses::all(),
        timing::all(),
    ];
    groups.into_iter().flatten().collect()
}
