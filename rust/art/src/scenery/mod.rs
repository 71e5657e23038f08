//! The parallax layers and the title picture.

mod far;
mod middle;
mod near;
mod stonework;
mod title;

use crate::asset::Asset;
use crate::palette::Crypt;

const WIDTH: i32 = 480;
const HEIGHT: i32 = 270;

pub fn assets(crypt: &Crypt) -> Vec<Asset> {
    vec![
        Asset::image("backgrounds/far", far::draw(crypt)),
        Asset::image("backgrounds/middle", middle::draw(crypt)),
        Asset::image("backgrounds/near", near::draw(crypt)),
        Asset::image("backgrounds/title", title::draw()),
    ]
}
