//! Draws the interface: font, theme, icons and logo.

mod font;
mod frames;
mod icons;
mod logo;
mod theme;

use crate::asset::Asset;

pub fn assets() -> Vec<Asset> {
    let mut assets = icons::assets();
    assets.extend(font::assets());
    assets.extend(theme::assets());
    assets.push(Asset::image("ui/logo", logo::draw()));
    assets
}
