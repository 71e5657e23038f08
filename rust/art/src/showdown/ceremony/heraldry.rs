//! Draws a livery's shield and banner, and the crests that go on them.

use super::{padded, strip};
use crate::asset::Asset;
use crate::characters::livery::{self, FIELD, MAIN, TRIM};
use crate::draw::{Canvas, sin, stamp, xy};
use crate::palette::{CLEAR, GOLD, Ramp};

/// Nine rows each, in the order of `Costume.CRESTS`.
const CRESTS: &str = include_str!("crests.txt");
const SABLE: Ramp = Ramp(&[0x140e24]);
/// The pattern keeps to the chief, where it cannot confuse the crest.
const SHIELD: &str = "
    333333333333333
    222222222222222
    222222222222222
    222222222222222
    BBBBBBBBBBBBBBB
    bcccccccccccccd
    bcccccccccccccd
    bcccccccccccccd
    bcccccccccccccd
    bcccccccccccccd
    bcccccccccccccd
    bcccccccccccccd
    bcccccccccccccd
    .bcccccccccccd.
    .bbcccccccccdd.
    ...bbcccccdd...
    .....bbbbb.....";
const BANNER_FRAMES: i32 = 6;

pub fn assets() -> Vec<Asset> {
    let shield = padded(&stamp(SHIELD, &[FIELD, MAIN, TRIM])).outlined();
    let shield = livery::encode(shield, |at| {
        let from_middle = at - xy(8.5, 3.0);
        xy(from_middle.x, from_middle.y * 1.5)
    });
    let rows: Vec<_> = CRESTS.split_whitespace().collect();
    let crests = strip(
        rows.chunks(9)
            .map(|rows| padded(&stamp(&rows.join(" "), &[SABLE]))),
    );
    let banners = strip((0..BANNER_FRAMES).map(banner));
    vec![
        Asset::image("showdown/runners/shield", shield),
        Asset::image("showdown/ceremony/crests", doubled(&crests)),
        Asset::image("showdown/runners/crests", crests),
        Asset::image("showdown/ceremony/banner", banners),
    ]
}

/// Twice the size, with its stairs smoothed.
fn doubled(picture: &Canvas) -> Canvas {
    Canvas::from_fn(picture.width * 2, picture.height * 2, |x, y| {
        let (across, down) = (x % 2 * 2 - 1, y % 2 * 2 - 1);
        let at = |right: i32, below: i32| picture.get(x / 2 + right, y / 2 + below);
        let side = at(across, 0);
        let is_corner = side == at(0, down) && side != at(-across, 0) && side != at(0, -down);
        if is_corner { side } else { at(0, 0) }
    })
}

/// Swallow-tailed, and still at the top, where the crest goes.
fn banner(frame: i32) -> Canvas {
    let phase = (360 * frame / BANNER_FRAMES) as f32;
    let sway = |y: f32| (((y - 34.0) / 30.0).max(0.0) * sin(y * 5.0 - phase)).round();
    let mut banner = Canvas::from_fn(44, 104, |x, y| {
        let across = x - 22 - sway(y as f32) as i32;
        let out = if across < 0 { -1 - across } else { across };
        let hem = 86 + out;
        let fold = sin(across as f32 * 26.0 + y as f32 * 2.0 - phase) * (y as f32 / 70.0).min(1.0);
        let step = 2 + i32::from(fold > 0.8) - i32::from(fold < -0.6 || y < 7);
        match (out, y) {
            (16.., _) | (_, ..4) => CLEAR,
            _ if y > hem => CLEAR,
            _ if y > hem - 3 => GOLD.at(2 + (x & 1)),
            (15, _) => GOLD.at(step),
            (13.., _) | (_, 35 | 36) => TRIM.at(step),
            (_, ..35) => MAIN.at(step),
            _ => FIELD.at(step),
        }
    });
    banner.rect(3, 2, 38, 2, GOLD.at(2));
    banner.rect(3, 2, 38, 1, GOLD.at(3));
    for x in [3.0, 41.0] {
        banner.orb(xy(x, 3.0), 2.2, GOLD);
    }
    livery::encode(banner.outlined(), |at| {
        xy(at.x - 22.0 - sway(at.y - 0.5), at.y - 58.0) * (1.0 / 3.0)
    })
}
