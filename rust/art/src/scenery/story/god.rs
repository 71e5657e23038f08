//! Draws Hue over the roofs of the world, and Hue running out of it.

use super::HEIGHT;
use crate::draw::{Canvas, Clay, Point, band, clouds, heading, lerp, random, sin, xy};
use crate::palette::{Color, HEX, INK, NIGHT, PRISM, ROBE, Ramp, SOUL, STEEL, WHITE, with_alpha};
use crate::scenery::heavens::vortex;
use crate::scenery::stonework::ashlar;
use crate::scenery::{WIDTH, picture};

const FACE: (i32, i32) = (240, 54);
const PORCELAIN: Ramp = Ramp(&[0x3e2c4c, 0x7a6088, 0xb49cb8, 0xe2d2dc, 0xfff8f0]);
/// The hole that he leaves by.
const RIFT: Point = xy(432.0, 50.0);

pub fn layers() -> Vec<(&'static str, Canvas)> {
    vec![
        ("night", picture(HEIGHT, |x, y, at| Some(night(x, y, at)))),
        (
            "vortex",
            picture(HEIGHT, |x, y, at| {
                vortex(x, y, at - Point::centre_of(FACE.0, FACE.1), 330.0)
            }),
        ),
        ("god", puppeteer()),
        ("husk", husk()),
        ("dyes", dyes()),
        ("roofs", picture(HEIGHT, roofs)),
        ("terrace", picture(HEIGHT, terrace)),
    ]
}

fn night(x: i32, y: i32, at: Point) -> Color {
    if random(x, y, 42) < 0.003 {
        return STEEL.at(1 + x % 3);
    }
    NIGHT.at(band(
        at.y * at.y / 6000.0 + clouds(at.x / 70.0, at.y / 8.0, 99, 43) * 0.7,
        x,
        y,
    ))
}

fn puppeteer() -> Canvas {
    let mut god = figure();
    let face = Point::centre_of(FACE.0, FACE.1);
    for (side, wrist) in [(-1.0, xy(-22.0, 54.0)), (1.0, xy(22.0, 57.0))] {
        for (finger, end) in [(0, wrist), (2, wrist), (3, xy(7.0 * side, 88.0))] {
            let tip = finger_joints(finger)[2];
            let tip = face + xy(tip.x * side, tip.y);
            god.line(tip, face + end, SOUL.at(3 - finger / 2));
            god.glint(tip, 4.0, SOUL);
        }
    }
    god
}

fn figure() -> Canvas {
    let mut clay = Clay::unfloored(WIDTH, HEIGHT, FACE);
    for (index, (elbow, wrist)) in [
        (xy(128.0, 98.0), xy(186.0, 84.0)),
        (xy(150.0, 74.0), xy(196.0, 28.0)),
    ]
    .into_iter()
    .enumerate()
    {
        for (side, ramp) in [(-1.0, PRISM[index]), (1.0, PRISM[5 - 2 * index])] {
            let at = |point: Point| xy(point.x * side, point.y);
            clay.limb((at(xy(30.0, 58.0)), 5.0), (at(elbow), 3.0), ramp.paint(2));
            clay.limb((at(elbow), 3.8), (at(wrist), 2.2), ramp.paint(2));
            clay.ball(at(wrist), 4.2, ramp.paint(3));
            for spread in [-62.0, -22.0, 8.0, 40.0] {
                let aim = (wrist - elbow).angle() + spread;
                let knuckle = wrist + heading(aim) * 13.0;
                clay.limb((at(wrist), 1.8), (at(knuckle), 1.4), ramp.paint(3));
                clay.limb(
                    (at(knuckle), 1.4),
                    (at(knuckle + heading(aim + 35.0) * 10.0), 0.6),
                    ramp.paint(3),
                );
            }
        }
    }
    halo(&mut clay);
    for side in [-1.0, 1.0] {
        mantle(&mut clay, side);
        hand(&mut clay, side);
    }
    mask(&mut clay);
    clay.finish()
}

fn halo(clay: &mut Clay) {
    for ray in 0..18 {
        let angle = 209.0 - ray as f32 * 14.0;
        let reach = if ray % 2 == 0 { 72.0 } else { 58.0 };
        let corners = [
            heading(angle - 8.0) * 42.0,
            heading(angle) * reach,
            heading(angle + 8.0) * 42.0,
        ];
        clay.plate(&corners, PRISM[ray / 3].paint(2 + (ray % 2) as i32));
    }
    clay.ball(xy(0.0, 0.0), 44.0, Ramp(&[0xffffff]).paint(0));
    clay.ball(xy(0.0, 0.0), 42.6, Ramp(&[0x0b0814]).paint(0));
}

fn mirrored<const N: usize>(side: f32, corners: [(f32, f32); N]) -> [Point; N] {
    corners.map(|(x, y)| xy(x * side, y))
}

fn mantle(clay: &mut Clay, side: f32) {
    let lit = i32::from(side > 0.0);
    let body = [
        (-3.0, 22.0),
        (58.0, 36.0),
        (50.0, 80.0),
        (62.0, 146.0),
        (-3.0, 146.0),
    ];
    clay.plate(&mirrored(side, body), ROBE.paint(0));
    for fold in [30.0, 38.0, 45.0] {
        let [top, hem] = mirrored(side, [(fold + 4.0, 52.0), (fold * 1.2, 146.0)]);
        clay.limb((top, 0.6), (hem, 1.6), ROBE.paint(1));
    }
    for (drop, step) in [(16.0, 1), (8.0, 1 + lit), (0.0, 2)] {
        let tier = [
            (0.0, 36.0),
            (20.0, 20.0),
            (50.0, 25.0),
            (80.0 - drop, 18.0),
            (60.0 - drop, 36.0),
            (26.0, 34.0),
            (0.0, 44.0),
        ];
        clay.plate(
            &mirrored(side, tier.map(|(x, y)| (x, y + drop * (0.3 + x / 70.0)))),
            ROBE.paint(step),
        );
    }
}

/// From the knuckle to the tip, on the right hand.
fn finger_joints(finger: i32) -> [Point; 3] {
    let index = finger as f32;
    let knuckle = xy(98.0 + index * 4.5, -22.0 + index * 4.5);
    let joint = knuckle + heading(196.0 + index * 15.0) * 19.0;
    [knuckle, joint, joint + heading(244.0 + index * 9.0) * 20.0]
}

fn hand(clay: &mut Clay, side: f32) {
    let [shoulder, elbow, wrist] = mirrored(side, [(58.0, 40.0), (138.0, 46.0), (128.0, -18.0)]);
    let bone = PORCELAIN.paint(3);
    let mut rags = vec![elbow, shoulder];
    rags.extend((0..11).map(|tooth| {
        let drop = if tooth % 2 == 0 {
            16.0 + random(tooth, 0, 49) * 16.0
        } else {
            10.0
        };
        shoulder.toward(elbow, tooth as f32 / 10.0) + xy(0.0, drop)
    }));
    clay.plate(&rags, ROBE.paint(1));
    clay.limb((shoulder, 7.0), (elbow, 4.5), ROBE.paint(2));
    clay.limb((elbow, 5.5), (wrist, 3.0), ROBE.paint(2));
    clay.limb((elbow, 4.0), (elbow + xy(12.0 * side, 12.0), 0.6), bone);
    clay.ball(wrist, 5.0, bone);
    for finger in (0..4).rev() {
        let [knuckle, joint, tip] = finger_joints(finger).map(|at| xy(at.x * side, at.y));
        clay.limb((wrist, 3.0), (knuckle, 2.6), bone.shifted(-1));
        clay.limb((knuckle, 3.0), (joint, 1.8), bone);
        clay.limb((joint, 2.4), (tip, 0.7), bone);
    }
}

fn mask(clay: &mut Clay) {
    for side in [-1.0, 1.0] {
        let paint = PORCELAIN.paint(2 + i32::from(side > 0.0));
        let half = [
            (0.0, -41.0),
            (7.0, -23.0),
            (12.0, -21.0),
            (26.0, -38.0),
            (24.0, -12.0),
            (23.0, 4.0),
            (13.0, 21.0),
            (0.0, 41.0),
        ];
        clay.plate(&mirrored(side, half), paint);
        clay.plate(
            &mirrored(side, [(23.0, 4.0), (13.0, 21.0), (3.0, 36.0), (10.0, 12.0)]),
            paint.shifted(-1),
        );
        clay.plate(
            &mirrored(side, [(3.0, 2.0), (21.0, -11.0), (19.0, 1.0), (9.0, 6.0)]),
            Ramp(&[0x0b0814]).paint(0),
        );
        let [brow, temple, eye, tear] = mirrored(
            side,
            [(3.0, -2.0), (22.0, -15.0), (13.0, 0.0), (12.0, 17.0)],
        );
        clay.line(brow, temple, paint.lit(-1));
        clay.line(eye + xy(0.0, 5.0), tear, HEX.at(2));
        clay.ball(eye, 2.6, HEX.paint(3));
        clay.dot(eye, WHITE);
    }
    for (y, half, tall) in [(-14.0, 5.0, 10.0), (21.0, 2.6, 14.0)] {
        clay.plate(
            &[
                xy(0.0, y - tall),
                xy(half, y),
                xy(0.0, y + tall),
                xy(-half, y),
            ],
            HEX.paint(2),
        );
        clay.line(xy(0.0, y - tall * 0.4), xy(0.0, y + tall * 0.4), HEX.at(4));
    }
}

/// Hue gone grey, and flaking away towards the rift.
fn husk() -> Canvas {
    let mut god = figure();
    let crack = [
        (238.0, 28.0),
        (233.0, 44.0),
        (241.0, 53.0),
        (235.0, 66.0),
        (243.0, 80.0),
    ];
    for pair in crack.windows(2) {
        god.line(xy(pair[0].0, pair[0].1), xy(pair[1].0, pair[1].1), INK);
    }
    let mut husk = Canvas::new(WIDTH, HEIGHT);
    for (x, y, color) in god.drawn_pixels() {
        let brightness =
            (3 * i32::from(color[0]) + 6 * i32::from(color[1]) + i32::from(color[2])) / 10;
        let grey = if color == INK {
            INK
        } else {
            // His robe is so dark that its folds need finer steps.
            match brightness {
                ..70 => NIGHT.at(brightness / 9),
                _ => STEEL.at((brightness / 50).max(2)),
            }
        };
        let loose =
            (x - 262) as f32 / 70.0 + clouds(x as f32 / 14.0, y as f32 / 6.0, 99, 44) * 0.6 - 0.3;
        let flake = random(x / 3, y / 2, 45);
        if flake > loose {
            husk.set(x - 50, y, grey);
        } else if flake < 0.14 && color != INK {
            let blown = (flake * 500.0) as i32;
            husk.set(x - 50 + blown, y + (44 - y) * blown / 130, color);
        }
    }
    husk
}

/// His six colours, drawn out of him like threads.
fn dyes() -> Canvas {
    let mut dyes = picture(HEIGHT, |x, y, at| {
        let share = (at.x - 180.0) / (RIFT.x - 180.0);
        if !(0.0..1.0).contains(&share) {
            return vortex(x, y, at - RIFT, 90.0);
        }
        let middle =
            lerp(92.0, RIFT.y, share) + 24.0 * sin(share * 330.0 - 20.0) * (1.0 - share * share);
        let half = lerp(66.0, 7.0, share.sqrt());
        let across = ((at.y - middle) / half + 1.0) * 3.0;
        if !(0.0..6.0).contains(&across) {
            return vortex(x, y, at - RIFT, 90.0);
        }
        let thread = clouds(at.x / 46.0, across * 5.0, 99, 46);
        let tone = sin(across.fract() * 180.0) * 1.5 + thread * 2.0 + share.min(0.4) * 4.0 - 1.9;
        let step = band(tone, x, y).min(3);
        (step >= 0).then(|| {
            with_alpha(
                PRISM[across as usize].at(step),
                if step == 0 { 170 } else { 255 },
            )
        })
    });
    dyes.disc(RIFT, 17.0, WHITE);
    dyes.disc(RIFT, 15.6, INK);
    dyes.glint(RIFT + xy(11.0, -12.0), 12.0, STEEL);
    dyes
}

/// Two ranks of spires, with a few windows still lit.
fn roofs(x: i32, y: i32, at: Point) -> Option<Color> {
    [(27, 176.0, 0), (19, 164.0, 2)]
        .into_iter()
        .find_map(|(span, base, step)| {
            let house = x / span;
            let across = (x % span - span / 2).abs() as f32;
            let eaves = base - random(house, span, 47) * 18.0;
            let pitch = if random(house, span, 48) > 0.6 {
                3.4
            } else {
                0.9
            };
            let roof = eaves - (span as f32 * 0.36 - across) * pitch;
            let is_window = across < 1.0 && (3.0..7.0).contains(&(at.y - eaves)) && house % 3 != 1;
            let is_house = at.y > base || (at.y > roof && across < span as f32 * 0.4);
            is_house.then(|| {
                if is_window {
                    SOUL.at(3 - step)
                } else {
                    NIGHT.at(band(step as f32 + (at.y - 170.0).max(0.0) / 22.0, x, y))
                }
            })
        })
}

/// The top of Emeric's tower.
fn terrace(x: i32, y: i32, at: Point) -> Option<Color> {
    let across = (at.x - 240.0).abs();
    let top = 172.0 + ((across - 130.0).max(0.0) / 14.0).ceil() * 5.0;
    let light = (1.0 - across / 200.0).max(0.0);
    let tone = if at.y < top + 2.0 {
        4.0 + light * 3.5
    } else {
        1.0 + light * 2.2 - (at.y - top) / 14.0 + ashlar(x, y, 20, 7) * 1.5
    };
    (at.y > top).then(|| NIGHT.at(band(tone, x, y)))
}
