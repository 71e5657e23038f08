//! Draws what the hero walks up to. Each stands on the frame's bottom.

use super::fixtures::flame;
use crate::draw::{Canvas, Clay, Point, band, random, sin, stamp, xy};
use crate::palette::{
    BLOOD, BONE, CLEAR, FIRE, GOLD, HEX, INK, LEATHER, SOUL, STEEL, STONE, VENOM, WHITE,
};
use crate::scenery::stonework::inside_arch;

const CHEST_BOX: &str = "
    bccccccccdEEdccccccccd
    bc2233332cDDd2333333cd
    bc2222222c##d2222223cd
    bd1111111cd#d1111111dd
    bc2233322bccc2333223cd
    bc222222222222222222cd
    bd111111111111111111dd
    bbbbbbbbbbbbbbbbbbbbcc
    ab..................bb";
const SHUT_LID: &str = "
    ..cd33444444444444de..
    .cd2333333333333334de.
    bc222222222222222223cd
    bd2333322333333233333d
    bc2222222cdde2222222cd
    aaaaaaaaacDEdaaaaaaaaa";
const OPEN_LID: &str = "
    ..ccddddddddddddddde..
    .bc1111111111111111cd.
    .bc0000000000000000cd.
    .bc0000000000000000cd.
    .bc1111111111111111cd.
    .bc1122222222222211cd.
    ..b2233333333333322c..
    ..b33ccddddddddcc33c..
    .aacddeeeeeeeeeeddcaa.";

pub fn chest(frame: &mut Canvas, centre: Point, time: f32) {
    let is_open = time > 0.0;
    let lid = if is_open { OPEN_LID } else { SHUT_LID };
    let picture = stamp(&format!("{lid} {CHEST_BOX}"), &[LEATHER, GOLD, SOUL]);
    frame.paste(&picture, 3, frame.height - picture.height);
    frame.rim(INK);
    if is_open {
        frame.glint(centre + xy(-4.0, -1.0), 3.0, GOLD);
        frame.glint(centre + xy(5.0, -8.0), 2.0, GOLD);
    }
}

pub fn pod(frame: &mut Canvas, _: Point, time: f32) {
    let stage = (time * 3.0).round();
    let radius = 3.8 + stage * 1.15;
    let core = xy(0.0, -radius - 1.0);
    let mut clay = Clay::new(frame.width, frame.height, (frame.width / 2, frame.height));
    clay.ball(core, radius, HEX.paint(2 + i32::from(stage > 1.0)));
    for blister in [xy(-0.45, -0.25), xy(0.35, -0.5), xy(0.3, 0.3)] {
        clay.ball(core + blister * radius, 0.9 + stage * 0.45, VENOM.paint(3));
    }
    for side in [-1.0, 1.0] {
        clay.limb(
            (xy(side, 0.0), 2.0),
            (xy(5.2 * side, -3.0), 0.7),
            VENOM.paint(1),
        );
    }
    *frame = clay.finish();
}

pub fn shrine(frame: &mut Canvas, centre: Point, time: f32) {
    let mut clay = Clay::new(frame.width, frame.height, (frame.width / 2, frame.height));
    let slab = |half: f32, top: f32, foot: f32| {
        [
            xy(-half, -top),
            xy(half, -top),
            xy(half, -foot),
            xy(-half, -foot),
        ]
    };
    let robe = [
        xy(-7.0, -34.0),
        xy(7.0, -34.0),
        xy(12.0, -14.0),
        xy(-12.0, -14.0),
    ];
    clay.plate(&robe, STEEL.paint(1));
    clay.limb((xy(0.0, -44.0), 1.5), (xy(0.0, -37.5), 6.2), STEEL.paint(2));
    let face = ".#####. ##333## #34443# #d#4d## #33#33# ##343## .#2#2#.";
    clay.picture(&stamp(face, &[BONE, SOUL]), xy(0.0, -37.0), 0.0);
    clay.step_forward();
    for side in [-1.0, 1.0] {
        clay.limb(
            (xy(7.0 * side, -30.0), 2.4),
            (xy(10.0 * side, -23.0), 3.0),
            STEEL.paint(2),
        );
        clay.ball(xy(7.5 * side, -21.0), 1.7, BONE.paint(3));
        clay.limb(
            (xy(15.5 * side, -22.0), 1.2),
            (xy(15.5 * side, -15.0), 1.2),
            BONE.paint(3),
        );
    }
    clay.plate(&slab(14.0, 12.0, 0.0), STONE.paint(4));
    clay.plate(&slab(17.0, 3.0, 0.0), STONE.paint(5));
    clay.plate(&slab(18.0, 15.0, 11.0), STONE.paint(6));
    let cloth = [
        xy(-6.0, -15.0),
        xy(6.0, -15.0),
        xy(6.0, -6.0),
        xy(0.0, -2.0),
        xy(-6.0, -6.0),
    ];
    clay.plate(&cloth, BLOOD.paint(2));
    clay.ball(xy(0.0, -9.0), 2.2, GOLD.paint(3));
    clay.plate(
        &[
            xy(-7.0, -19.0),
            xy(7.0, -19.0),
            xy(3.0, -15.0),
            xy(-3.0, -15.0),
        ],
        GOLD.paint(3),
    );
    *frame = clay.finish();
    flame(frame, centre + xy(0.0, 2.0), 3.8, 8.0, time, SOUL);
    for side in [-1.0, 1.0] {
        flame(
            frame,
            centre + xy(15.5 * side, 0.0),
            1.7,
            4.0,
            time + side * 0.3,
            FIRE,
        );
    }
}

pub fn door(frame: &mut Canvas, centre: Point, time: f32) {
    *frame = Canvas::from_fn(frame.width, frame.height, |x, y| {
        let at = Point::centre_of(x, y) - xy(centre.x, 30.0);
        let inside = inside_arch(at, 11.0);
        let is_joint = if at.y < 0.0 {
            at.angle().rem_euclid(22.5) < 3.5
        } else {
            y % 7 == 2
        };
        let lit = i32::from(at.x > 0.0);
        match inside {
            _ if y >= 53 && at.x.abs() < 18.0 => STONE.at(60 - y),
            ..-7.2 => CLEAR,
            ..-6.0 => STONE.at(6 + lit),
            ..-2.2 => STONE.at(if is_joint { 3 } else { 5 }),
            ..-1.0 => GOLD.at(2 + lit),
            ..0.0 => INK,
            _ => {
                let ripple = 0.45 * sin(inside * 55.0 - time * 360.0);
                SOUL.at(band(0.7 + inside * 0.24 + at.y * 0.04 + ripple, x, y))
            }
        }
    });
    let keystone = "3.......3 23.344.32 .2344443. ..3c4c3.. ..33#33.. ...343... ...2.2...";
    frame.paste_centred(
        &stamp(&format!("......... {keystone} ........."), &[BONE, BLOOD]).outlined(),
        20,
        7,
    );
    frame.rim(INK);
    for mote in 0..5 {
        let age = (time + random(mote, 0, 10)).fract();
        frame.dot(xy(12.0 + mote as f32 * 4.0, 51.0 - age * 26.0), WHITE);
    }
}
