//! Builds a place's tile atlas and its `TileSet`.

mod bond;
mod masonry;
mod neighbours;

use crate::asset::{Asset, RESOURCE_ROOT};
use crate::draw::{Canvas, stamp};
use crate::palette::{BLOOD, Ramp};
use neighbours::Neighbours;

const TILE: i32 = 16;
const COLUMNS: i32 = 16;
const VARIANTS: i32 = 4;
/// Floors, walls and the interior cover most of a level, so they repeat least.
const COMMON_VARIANTS: i32 = 12;
const SOLID_OUTLINE: &str = "-8, -8, 8, -8, 8, 8, -8, 8";
const PLATFORM_OUTLINE: &str = "-8, -8, 8, -8, 8, -4, -8, -4";

/// How a place is built. Its stamps use masonry, trim, growth and blood, in that order.
pub struct Style {
    /// Eight steps.
    pub masonry: Ramp,
    pub trim: Ramp,
    /// What hangs over the coping here and there.
    pub growth: Ramp,
    /// Ways to lay a tile's stones; see `Bond`.
    pub bonds: &'static [&'static str],
    /// The top six rows of a floor.
    pub coping: &'static str,
    /// Rare things set in the stone.
    pub relics: [&'static str; 2],
    /// Thin, so that it reads as something to jump through.
    pub platform: &'static str,
    pub spikes: &'static str,
}

impl Style {
    fn stamp(&self, picture: &str) -> Canvas {
        stamp(picture, &[self.masonry, self.trim, self.growth, BLOOD])
    }

    /// Outlined as one of a row, so that the outline runs on into the next tile.
    fn fixture(&self, picture: &str, stands: bool) -> Canvas {
        let picture = self.stamp(picture);
        let top = if stands { TILE - picture.height } else { 0 };
        let row = Canvas::from_fn(TILE * 3, TILE, |x, y| picture.get(x % TILE, y - top)).outlined();
        Canvas::from_fn(TILE, TILE, |x, y| row.get(x + TILE, y))
    }
}

pub fn assets(name: &str, style: &Style) -> Vec<Asset> {
    let blocks: Vec<(Neighbours, i32)> = Neighbours::all()
        .flat_map(|joins| {
            (0..if joins.is_common() {
                COMMON_VARIANTS
            } else {
                VARIANTS
            })
                .map(move |variant| (joins, variant))
        })
        .collect();
    let rows = 1 + (blocks.len() as i32 + COLUMNS - 1) / COLUMNS;
    let mut atlas = Canvas::new(COLUMNS * TILE, rows * TILE);
    atlas.paste(&style.fixture(style.platform, false), 0, 0);
    atlas.paste(&style.fixture(style.spikes, true), TILE, 0);
    let mut tiles = format!(
        "0:0/0 = 0\n0:0/0/physics_layer_0/polygon_0/points = PackedVector2Array({PLATFORM_OUTLINE})\n\
         0:0/0/physics_layer_0/polygon_0/one_way = true\n1:0/0 = 0\n"
    );
    for (index, &(joins, variant)) in blocks.iter().enumerate() {
        let (column, row) = (index as i32 % COLUMNS, 1 + index as i32 / COLUMNS);
        atlas.paste(
            &masonry::block(style, joins, variant),
            column * TILE,
            row * TILE,
        );
        tiles += &describe_block(&format!("{column}:{row}/0"), joins, variant);
    }
    let stem = format!("tiles/{name}");
    vec![
        Asset::image(&stem, atlas),
        Asset::text(&format!("{stem}.tres"), tile_set(&stem, &tiles)),
    ]
}

fn describe_block(key: &str, joins: Neighbours, variant: i32) -> String {
    let mut text = format!(
        "{key} = 0\n{key}/terrain_set = 0\n{key}/terrain = 0\n\
         {key}/physics_layer_0/polygon_0/points = PackedVector2Array({SOLID_OUTLINE})\n"
    );
    if masonry::has_relic(variant) {
        text += &format!("{key}/probability = 0.15\n");
    }
    for side in joins.peering_bits() {
        text += &format!("{key}/terrains_peering_bit/{side} = 0\n");
    }
    text
}

fn tile_set(stem: &str, tiles: &str) -> String {
    format!(
        r#"[gd_resource type="TileSet" format=3]

[ext_resource type="Texture2D" path="{RESOURCE_ROOT}/{stem}.png" id="atlas"]

[sub_resource type="TileSetAtlasSource" id="source"]
texture = ExtResource("atlas")
{tiles}
[resource]
physics_layer_0/collision_layer = 1
terrain_set_0/mode = 0
terrain_set_0/terrain_0/name = "Masonry"
terrain_set_0/terrain_0/color = Color(0.52, 0.44, 0.42, 1)
sources/0 = SubResource("source")
"#
    )
}
