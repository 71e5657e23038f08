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
mod wing;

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
const WINGS: [wing::Wing; 5] = [
    ossuary::halls::WING,
    cistern::halls::WING,
    forge::halls::WING,
    belfry::halls::WING,
    rootvault::halls::WING,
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
    assets.extend(WINGS.iter().flat_map(wing::Wing::assets));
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
