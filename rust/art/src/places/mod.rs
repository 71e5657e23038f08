//! Draws the places of the campaign, each with its tiles, backdrop and props.

mod air;
mod belfry;
mod cistern;
mod depths;
mod dungeon;
mod forge;
mod ossuary;
mod rootvault;
mod sanctum;

use crate::asset::Asset;
use crate::draw::Canvas;
use crate::props::{self, Prop};
use crate::tiles::{self, Style};

const PLACES: [Place; 7] = [
    ossuary::PLACE,
    cistern::PLACE,
    forge::PLACE,
    belfry::PLACE,
    rootvault::PLACE,
    dungeon::PLACE,
    sanctum::PLACE,
];
/// From back to front. The game scrolls `drift` by itself.
const LAYERS: [&str; 4] = ["far", "drift", "middle", "near"];

struct Place {
    name: &'static str,
    tiles: Style,
    /// In the order of `LAYERS`.
    backdrop: [fn() -> Canvas; 4],
    props: &'static [Prop],
}

pub fn assets() -> Vec<Asset> {
    let mut assets = depths::assets();
    assets.extend(air::assets());
    assets.extend(dungeon::halls::assets());
    for place in &PLACES {
        assets.extend(tiles::assets(place.name, &place.tiles));
        assets.extend(place.props.iter().map(props::asset));
        for (layer, draw) in LAYERS.into_iter().zip(place.backdrop) {
            assets.push(Asset::image(
                &format!("backgrounds/{}/{layer}", place.name),
                draw(),
            ));
        }
    }
    assets
}
