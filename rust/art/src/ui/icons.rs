//! Draws the interface's icons and the application's.
//!
//! Each paragraph of a file in `icons/` is a name, its ramps, and a stamp of at most 14 by 14.

use crate::asset::Asset;
use crate::draw::{Canvas, Point, band, stamp, xy};
use crate::palette::{self, BLOOD, BONE, CLEAR, GOLD, INK, Ramp, SOUL};

const CROWNED_SKULL: &str = "
    .........ee.........
    ..d......dd......e..
    ..cd....cdde....dd..
    ..ccd..ccddde..ddd..
    ..cccccccCDddddddd..
    ..bccccccBCddddddc..
    ..bbbbbbcccccccccc..
    ...12233333333332...
    ..1233333444444433..
    ..12####3344####33..
    ..1######33######3..
    ..1##CD##33##DC##3..
    ..12#DE#2333#ED#33..
    ..122##23##33##333..
    ...122333##333332...
    .....1233333332.....
    .....1#3#34#3#2.....
    .....1########2.....
    .....12#2#3#322.....
    ......12223322......";

pub fn assets() -> Vec<Asset> {
    let files = [
        include_str!("icons/common.txt"),
        include_str!("icons/artefacts.txt"),
        include_str!("icons/weapons.txt"),
        include_str!("icons/feats.txt"),
    ];
    let text = files.map(str::trim).join("\n\n").replace('\r', "");
    text.split("\n\n")
        .filter(|paragraph| !paragraph.is_empty())
        .map(icon)
        .chain([
            Asset::image("ui/icon", application()),
            Asset::image("ui/cursor", cursor()),
            Asset::image("ui/padlock", padlock()),
        ])
        .collect()
}

fn icon(paragraph: &str) -> Asset {
    let (header, picture) = paragraph
        .split_once('\n')
        .expect("an icon has a header and a picture");
    let (name, ramps) = header
        .split_once(' ')
        .expect("a header has a name and ramps");
    let mut image = Canvas::new(16, 16);
    image.paste_centred(
        &stamp(picture, &ramps.split(' ').map(ramp).collect::<Vec<_>>()),
        8,
        8,
    );
    Asset::image(&format!("ui/icons/{name}"), image.outlined())
}

fn ramp(name: &str) -> Ramp {
    match name {
        "blood" => BLOOD,
        "bone" => BONE,
        "brine" => palette::BRINE,
        "moss" => palette::MOSS,
        "fire" => palette::FIRE,
        "gold" => GOLD,
        "hex" => palette::HEX,
        "leather" => palette::LEATHER,
        "robe" => palette::ROBE,
        "skin" => palette::SKIN,
        "soul" => SOUL,
        "steel" => palette::STEEL,
        "venom" => palette::VENOM,
        _ => panic!("no ramp is called {name}"),
    }
}

fn application() -> Canvas {
    let mut icon = Canvas::from_fn(32, 32, |x, y| {
        match (Point::centre_of(x, y) - xy(16.0, 16.0)).length() {
            16.0.. => CLEAR,
            15.0.. => INK,
            14.0.. => GOLD.at(3 - y / 11),
            radius => BLOOD.at(band(3.6 - radius / 4.0, x, y)),
        }
    });
    let mut skull = Canvas::new(32, 32);
    skull.paste_centred(&stamp(CROWNED_SKULL, &[BONE, GOLD, SOUL]), 16, 15);
    icon.paste(&skull.outlined(), 0, 0);
    icon.enlarged(2)
}

/// The system draws it, at the scale of the smallest window.
fn cursor() -> Canvas {
    let arrow = "
        .......... .4........ .44....... .344...... .3344..... .33344....
        .333344... .3322233.. .32.32.... .2...32... .....22... ..........";
    stamp(arrow, &[GOLD]).outlined().enlarged(2)
}

fn padlock() -> Canvas {
    let lock = "....... ..333.. .3...3. .3...3. .44443. .43#32. .43#32. .32222. .......";
    stamp(lock, &[palette::STEEL]).outlined()
}
