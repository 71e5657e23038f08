//! Draws the pictures that only the HUD and the marks over fighters use.

use crate::asset::Asset;
use crate::draw::{Canvas, Point, band, stamp, xy};
use crate::palette::{BLOOD, CLEAR, GOLD, HEX, INK, NIGHT, Ramp, SOUL, STEEL, WHITE, with_alpha};

const FIRST: &str = "
    .#########.
    #444444444#
    #3333#3333#
    #333##3333#
    #3333#3333#
    #3333#3333#
    #333###333#
    .#2333332#.
    ..#22322#..
    ...##2##...
    .....#.....";
const SECOND: &str = "
    ...#####...
    ..#44444#..
    .#4###334#.
    #43333#334#
    #333##3333#
    #33#333333#
    #23####332#
    .#2333332#.
    ..##232##..
    ....#2#....
    .....#.....";
const PIP: &str = "...#... ..#4#.. .#434#. #43#34# #3#.#3# .#...#.";
/// An enemy's weapons, in steel, gold, blood and hex.
const SWORD: &str = "
    .......44
    ......443
    .....443.
    .d..443..
    .dd443...
    ..dd3....
    ..cdd....
    .cc.dd...
    dc.......";
const BOW: &str = "
    ..ddd....
    ..2.dd...
    ..2..dd..
    D.2...d4.
    DD4444444
    D.2...d4.
    ..2..dd..
    ..2.dd...
    ..ddd....";
const STAFF: &str = "
    .....yyy.
    ....yzzyy
    ....yzzyx
    ....yyyxx
    ....dxxx.
    ...dc....
    ..dc.....
    .dc......
    dc.......";
/// The left half of the ornament's middle.
const SCROLL: &str = "
    ........................4
    ..........333..........43
    .........3...3...3....43a
    ...3.....3.3.3..343..43bc
    2234333333.33..33.33343cd
    ...2......2...2.232..23bc
    ...........222...2....22a
    .......................22
    ........................2";

pub fn assets() -> Vec<Asset> {
    vec![
        Asset::image("effects/hud/first", stamp(FIRST, &[GOLD])),
        Asset::image("effects/hud/second", stamp(SECOND, &[SOUL])),
        Asset::image("effects/hud/pip", stamp(PIP, &[GOLD])),
        Asset::image("effects/hud/holds_sword", tag(SWORD)),
        Asset::image("effects/hud/holds_bow", tag(BOW)),
        Asset::image("effects/hud/holds_magic", tag(STAFF)),
        Asset::image("effects/hud/slot", slot(STEEL, 1, 0)),
        Asset::image("effects/hud/slot_held", slot(GOLD, 2, 4)),
        Asset::image(
            "effects/hud/sweep",
            Canvas::from_fn(16, 16, |_, _| with_alpha(INK, 185)),
        ),
        Asset::image("effects/hud/ornament", ornament()),
        Asset::image("effects/hud/plate", plate()),
        Asset::image("effects/hud/vignette", vignette()),
    ]
}

/// A weapon on a shield that points down at its bearer. Bare, it would look like loot.
fn tag(weapon: &str) -> Canvas {
    let mut shield = Canvas::from_fn(15, 18, |x, y| {
        let across = x.min(14 - x);
        let taper = (14 - y).max(10 + across - y);
        match across.min(y).min(taper) {
            ..0 => CLEAR,
            0 => INK,
            1 => BLOOD.at(1 + i32::from(y < 8)),
            _ => NIGHT.at(1),
        }
    });
    shield.paste(&stamp(weapon, &[STEEL, GOLD, BLOOD, HEX]), 3, 3);
    shield
}

/// A frame for an icon, with brackets `bracket` pixels long at its corners.
fn slot(ramp: Ramp, step: i32, bracket: i32) -> Canvas {
    Canvas::from_fn(20, 20, |x, y| {
        let (across, down) = (x.min(19 - x), y.min(19 - y));
        match across.min(down) {
            0 if across.max(down) < bracket => ramp.at(4),
            0 if across == down => CLEAR,
            0 => INK,
            1 => ramp.at(step + i32::from(y == 1 || x == 18)),
            _ => with_alpha(NIGHT.at(1 + bracket / 2), 225),
        }
    })
}

fn ornament() -> Canvas {
    let mut half = Canvas::new(110, 11);
    for x in (2..85).filter(|x| *x > 24 || x % 4 < 2) {
        half.set(x, 5, GOLD.at(1 + x / 32));
    }
    half.paste(&stamp(SCROLL, &[GOLD, BLOOD]), 85, 1);
    Canvas::from_fn(219, 11, |x, y| half.get(x.min(218 - x), y)).outlined()
}

/// A backing for words, whose ends dissolve. Its middle stretches.
fn plate() -> Canvas {
    Canvas::from_fn(48, 8, |x, y| {
        let level = band(x.min(47 - x) as f32 / 4.5, x, 0).clamp(0, 4) as usize;
        let color = if y == 0 || y == 7 { GOLD.at(1) } else { INK };
        with_alpha(color, [25, 70, 120, 170, 210][level])
    })
}

/// White, to be tinted.
fn vignette() -> Canvas {
    Canvas::from_fn(480, 270, |x, y| {
        let out = Point::centre_of(x, y) - xy(240.0, 135.0);
        let (across, down) = (out.x / 240.0, out.y / 135.0);
        let distance = xy(across * across, down * down).length().sqrt();
        match band((distance - 0.68) * 12.0, x, y).min(5) {
            ..=0 => CLEAR,
            level => with_alpha(WHITE, [28, 62, 104, 152, 205][level as usize - 1]),
        }
    })
}
