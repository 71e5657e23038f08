//! The title picture: the hero on a crag, facing a cathedral under a blood moon.

use super::stonework::{fog, inside_arch};
use super::{HEIGHT, WIDTH};
use crate::characters::hero_portrait;
use crate::draw::{Canvas, Point, band, clouds, random, sin, xy};
use crate::palette::{BLOOD, Color, INK, NIGHT, ROBE, SOUL};

const MOON: Point = xy(374.0, 148.0);
const MOON_RADIUS: f32 = 66.0;
/// Centre, half width, eaves and tip of each tower.
const TOWERS: [(f32, f32, f32, f32); 11] = [
    (376.0, 24.0, 172.0, 146.0),
    (345.0, 10.0, 146.0, 98.0),
    (407.0, 10.0, 146.0, 98.0),
    (376.0, 3.0, 140.0, 112.0),
    (322.0, 6.0, 184.0, 152.0),
    (430.0, 6.0, 184.0, 152.0),
    (376.0, 66.0, 208.0, 176.0),
    (302.0, 4.0, 206.0, 184.0),
    (452.0, 5.0, 200.0, 170.0),
    (474.0, 9.0, 190.0, 140.0),
    (440.0, 50.0, 218.0, 208.0),
];
const HERO_FEET: (i32, i32) = (92, 208);

pub fn draw() -> Canvas {
    let mut picture = Canvas::from_fn(WIDTH, HEIGHT, |x, y| {
        let at = Point::centre_of(x, y);
        crag(at)
            .or_else(|| cathedral(x, y, at))
            .or_else(|| hills(x, y, at))
            .unwrap_or_else(|| sky(x, y, at))
    });
    for (x, y, height) in [
        (22, 214, 26),
        (44, 208, 15),
        (142, 256, 17),
        (330, 262, 22),
        (362, 262, 14),
        (446, 260, 26),
    ] {
        picture.rect(x - 1, y - height, 3, height + 12, INK);
        picture.rect(
            x - height / 4,
            y - height * 3 / 4,
            height / 4 * 2 + 1,
            3,
            INK,
        );
    }
    souls(&mut picture);
    bats(&mut picture);
    let hero = hero_portrait();
    picture.paste(
        &hero,
        HERO_FEET.0 - hero.width / 2,
        HERO_FEET.1 - hero.height,
    );
    picture
}

fn sky(x: i32, y: i32, at: Point) -> Color {
    let from_moon = (at - MOON).length() - MOON_RADIUS;
    let cloud = |y: f32| {
        clouds(at.x / 95.0, y / 11.0, 99, 11) * 0.72 + clouds(at.x / 22.0, y / 5.0, 99, 12) * 0.28
            - ((at.y - 140.0) / 210.0).abs() * 0.6
    };
    // The cloud parts around the moon.
    let cover = 0.56 + (20.0 - from_moon).clamp(0.0, 30.0) * 0.008;
    let clouded = cloud(at.y) > cover;
    if from_moon < 0.0 && !clouded {
        let seas = clouds(at.x / 17.0, at.y / 14.0, 99, 13)
            + 0.45 * clouds(at.x / 5.0, at.y / 5.0, 99, 14);
        let rim = (1.0 + from_moon / 7.0).max(0.0);
        return BLOOD.at(band(4.4 - seas * 0.9 - (at.y - 90.0) / 90.0 + rim, x, y));
    }
    let glow = (1.0 - from_moon.max(0.0) / 150.0).max(0.0);
    let lining = if cloud(at.y + 2.0) > cover { -1.2 } else { 1.0 };
    let tone = at.y / 62.0 + glow * glow * 3.2 + if clouded { lining } else { 0.0 };
    if tone < 2.2 && !clouded && random(x, y, 15) < 0.003 {
        return NIGHT.at(5 + x % 3);
    }
    let ramp = [
        NIGHT.at(0),
        NIGHT.at(1),
        ROBE.at(0),
        BLOOD.at(0),
        BLOOD.at(0),
        BLOOD.at(1),
        BLOOD.at(1),
        BLOOD.at(2),
    ];
    ramp[band(tone, x, y).clamp(0, 7) as usize]
}

fn cathedral(x: i32, y: i32, at: Point) -> Option<Color> {
    let covers = |&(centre, half, eaves, tip): &(f32, f32, f32, f32)| {
        let across = (at.x - centre).abs();
        let crockets = if y % 5 == 0 { 1.2 } else { 0.0 };
        let roof = (at.y - tip) / (eaves - tip) * half * 0.85 + crockets;
        let pinnacle = (across - half).abs() < (at.y - eaves + 14.0).min(9.0) / 6.0;
        pinnacle || (at.y > tip && across < if at.y > eaves { half } else { roof.max(0.6) })
    };
    let mound = 236.0 + clouds(at.x / 20.0, 0.0, 99, 22) * 6.0;
    if at.y > mound || !TOWERS.iter().any(covers) {
        return None;
    }
    let across = (at.x - 376.0).abs();
    let lancet = |centre: f32, top: f32, half: f32, height: f32| {
        inside_arch(xy(across - centre, at.y - top), half).min(top + height - at.y)
    };
    let rose = at - xy(376.0, 184.0);
    let spoke =
        (3.0..12.0).contains(&rose.length()) && sin(rose.angle() * 4.0).abs() * rose.length() < 3.4;
    let lights = [
        lancet(28.0, 156.0, 1.6, 11.0),
        lancet(34.0, 156.0, 1.6, 11.0),
        lancet(31.0, 186.0, 2.6, 14.0),
        lancet(54.0, 206.0, 1.6, 9.0),
        lancet(3.6, 216.0, 3.0, 16.0),
        if spoke {
            0.0
        } else {
            (11.0 - rose.length()) * 0.5
        },
    ];
    let buttress =
        f32::from(matches!(across as i32, 20 | 40 | 48 | 60) || matches!(y, 149 | 172 | 204));
    let light = lights.into_iter().fold(f32::MIN, f32::max);
    if light > 0.0 {
        return Some(SOUL.at(band(1.4 + (light / 2.0).min(2.0), x, y)));
    }
    Some(NIGHT.at(band(
        fog(x, y, 196.0, 16) * 2.0 + (1.0 + light / 4.0).max(0.0) * 2.0 + buttress,
        x,
        y,
    )))
}

fn hills(x: i32, y: i32, at: Point) -> Option<Color> {
    let ridge = |seed, base: f32, height: f32| {
        base - height
            * (clouds(at.x / 45.0, 0.0, 99, seed) + 0.25 * clouds(at.x / 9.0, 0.0, 99, seed))
    };
    let tone = if at.y > ridge(17, 230.0, 16.0) {
        0.3
    } else {
        1.2
    };
    (at.y > ridge(18, 212.0, 34.0)).then(|| NIGHT.at(band(tone + fog(x, y, 190.0, 16) * 5.0, x, y)))
}

fn crag(at: Point) -> Option<Color> {
    let rough = clouds(at.x / 7.0, at.y / 9.0, 99, 19);
    let top = HERO_FEET.1 as f32 + ((66.0 - at.x).max(0.0) * (0.1 + rough * 0.1));
    let face = 122.0 - (at.y - top) * 0.55 + (at.y - 232.0).max(0.0) * 1.6 + rough * 9.0;
    let ground = 256.0 + clouds(at.x / 30.0, 0.0, 99, 20) * 10.0;
    if at.y > top && at.x < face {
        let ledge = |y: f32| {
            clouds(at.x / 18.0, (y + at.x * 0.3) / 6.0, 99, 23) * 0.8 + rough * 0.2
                - (face - at.x) / 700.0
        };
        let lit = at.y < top + 1.0 + rough * 2.5;
        return Some(if lit {
            BLOOD.at(1)
        } else if at.x > face - 2.0 {
            BLOOD.at(0)
        } else if ledge(at.y) > 0.66 && ledge(at.y - 2.0) <= 0.66 {
            ROBE.at(0)
        } else if ledge(at.y) > 0.66 {
            NIGHT.at(1)
        } else {
            INK
        });
    }
    (at.y > ground).then_some(INK)
}

/// Souls drawn up from the graves.
fn souls(picture: &mut Canvas) {
    for mote in 0..46 {
        let rise = random(mote, 0, 21);
        let at = xy(
            300.0 + random(mote, 1, 21) * 175.0,
            262.0 - rise * rise * 70.0,
        );
        let at = if mote % 3 == 0 {
            xy((at.x - 300.0) * 0.9, at.y - 60.0)
        } else {
            at
        };
        picture.line(at, at, SOUL.at(1 + mote % 2));
        if mote % 11 == 4 {
            picture.glint(at, 2.0, SOUL);
        }
    }
}

fn bats(picture: &mut Canvas) {
    for (x, y, flap) in [
        (312.0, 124.0, -2.0),
        (324.0, 112.0, 1.0),
        (302.0, 146.0, -1.0),
        (388.0, 106.0, -2.0),
    ] {
        for side in [-1.0, 1.0] {
            let wrist = xy(x + 2.0 * side, y - 2.0);
            picture.line(xy(x, y), wrist, INK);
            picture.line(wrist, xy(x + 5.0 * side, y + flap), INK);
        }
        picture.rect(x as i32 - 1, y as i32 - 1, 3, 2, INK);
    }
}
