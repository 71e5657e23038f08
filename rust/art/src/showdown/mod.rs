//! Draws the pictures of Showdown.

mod ceremony;
mod courses;
mod hunts;
mod masonry;
mod timing;

use crate::asset::Asset;

pub fn assets() -> Vec<Asset> {
    let groups = [
        masonry::assets(),
        ceremony::assets(),
        hunts::assets(),
        courses::assets(),
        timing::assets(),
    ];
    groups.into_iter().flatten().collect()
}
