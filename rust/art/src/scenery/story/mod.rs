//! Draws the layers of the story's illustrations, which `game/campaign/story/illustrations` puts
//! together.

mod arcade;
mod god;
mod morning;
mod stair;

use crate::asset::Asset;

/// Taller than the frame, which pans over it.
const HEIGHT: i32 = 200;

pub fn assets() -> Vec<Asset> {
    [
        god::layers(),
        arcade::layers(),
        stair::layers(),
        morning::layers(),
    ]
    .into_iter()
    .flatten()
    .map(|(name, layer)| Asset::image(&format!("story/{name}"), layer))
    .collect()
}
