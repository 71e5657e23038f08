//! Draws a wing of Emeric's dungeons: the part that lies before one crypt. It is built of his brick
//! in that crypt's colours, and has its own halls.

use super::dungeon::fittings::FLOOR;
use super::dungeon::{self, halls};
use crate::asset::Asset;
use crate::draw::{Canvas, xy};
use crate::palette::Ramp;
use crate::scenery::stonework::{bay_offset, inside_round_arch};
use crate::tiles::{self, Style};

/// The height of one screen of a room. A hall repeats above itself in a tall room.
const STOREY: i32 = 272;

/// The name of a room's back wall, and what draws it in the dungeon's own stone.
type Hall = (&'static str, fn() -> Canvas);

pub struct Wing {
    /// The name of its crypt.
    pub name: &'static str,
    /// The tiles of its crypt, which lend it their platforms, spikes and relics.
    pub crypt_tiles: Style,
    /// Eight steps each: the brick that can be stood on, and the back walls.
    pub brick: Ramp,
    pub wall: Ramp,
    pub halls: [Hall; 3],
}

impl Wing {
    pub fn assets(&self) -> Vec<Asset> {
        let style = Style {
            masonry: self.brick,
            bonds: dungeon::PLACE.tiles.bonds,
            coping: dungeon::PLACE.tiles.coping,
            ..self.crypt_tiles
        };
        let mut assets = tiles::assets(&format!("{}_dungeon", self.name), &style);
        assets.extend(self.halls.map(|(hall, draw)| {
            let path = format!("backgrounds/halls/{}_{hall}", self.name);
            Asset::image(&path, self.storey(&halls::dusty(&self.repainted(&draw()))))
        }));
        assets
    }

    fn repainted(&self, hall: &Canvas) -> Canvas {
        Canvas::from_fn(hall.width, hall.height, |x, y| {
            let color = hall.get(x, y);
            let step = (0..8).find(|&step| dungeon::AIR.at(step) == color);
            step.map_or(color, |step| self.wall.at(step))
        })
    }

    /// Puts a row of little arches under the hall. It is dark, or it would pass for a floor.
    fn storey(&self, hall: &Canvas) -> Canvas {
        Canvas::from_fn(hall.width, STOREY, |x, y| {
            let below = y - FLOOR as i32;
            let arch = inside_round_arch(xy(bay_offset(x, 20), below as f32 - 18.0), 7.0);
            self.wall.at(match below {
                ..0 => return hall.get(x, y),
                0..5 => 3,
                5 | 30.. => 1,
                _ if arch > 0.0 => 1,
                _ => 2 + i32::from(arch > -1.5),
            })
        })
    }
}
