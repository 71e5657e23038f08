//! Draws what the Marrowkin make of their dead.

use super::{IVORY, WAX};
use crate::draw::{Canvas, stamp, xy};
use crate::palette::{FIRE, STEEL};
use crate::props::{hanging, mirrored, standing};

const SKULL: &str = ".45555. 4555665 4##5##5 4##5##5 .45#55. .35454.";

pub fn ribcage() -> Canvas {
    let mut clay = standing(46, 28);
    for (x, height) in [
        (-16.0, 13.0),
        (-9.0, 21.0),
        (-2.0, 25.0),
        (5.0, 22.0),
        (12.0, 16.0),
    ] {
        let bend = (xy(x - 3.0, -height * 0.6), 1.5);
        clay.limb((xy(x, -2.0), 1.8), bend, IVORY.paint(4));
        clay.limb(bend, (xy(x + 3.0, -height), 1.3), IVORY.paint(4));
    }
    for joint in -4..=4 {
        clay.ball(xy(joint as f32 * 4.6, -2.0), 2.6, IVORY.paint(4));
    }
    clay.finish()
}

pub fn urn() -> Canvas {
    let mut clay = standing(22, 28);
    clay.plate(&mirrored(&[(2.0, 6.0), (6.0, 0.0)]), WAX.paint(1));
    clay.limb((xy(0.0, -14.0), 8.0), (xy(0.0, -8.0), 4.5), WAX.paint(1));
    clay.plate(
        &mirrored(&[(1.0, 26.0), (6.0, 22.0), (4.0, 20.0)]),
        IVORY.paint(5),
    );
    clay.picture(&stamp(SKULL, &[IVORY]), xy(0.0, -13.0), 0.0);
    clay.finish()
}

pub fn chandelier() -> Canvas {
    let mut clay = hanging(46, 54);
    clay.chain(xy(0.0, 0.0), xy(0.0, 24.0), STEEL.paint(1));
    clay.limb((xy(0.0, 24.0), 1.5), (xy(0.0, 44.0), 2.0), IVORY.paint(4));
    for x in [-18.0, -9.0, 9.0, 18.0] {
        clay.line(xy(0.0, 22.0), xy(x, 38.0), IVORY.at(3));
        clay.limb((xy(0.0, 45.0), 1.2), (xy(x, 42.0), 1.2), IVORY.paint(5));
        clay.picture(&stamp(SKULL, &[IVORY]), xy(x, 39.0), 0.0);
        clay.picture(&stamp("c d e 6 6", &[IVORY, FIRE]), xy(x, 33.0), 0.0);
    }
    clay.picture(&stamp(SKULL, &[IVORY]), xy(0.0, 49.0), 0.0);
    clay.finish()
}

pub fn bone_chime() -> Canvas {
    let mut clay = hanging(24, 46);
    for (x, drop) in [(-8.0, 14.0), (0.0, 30.0), (8.0, 21.0)] {
        clay.line(xy(x, 0.0), xy(x, drop), IVORY.at(3));
        let bone = stamp(
            "55.66 .556. ..5.. ..5.. ..5.. ..5.. ..5.. ..5.. .455. 44.55",
            &[IVORY],
        );
        clay.picture(&bone, xy(x, drop + 5.0), 0.0);
    }
    clay.finish()
}
