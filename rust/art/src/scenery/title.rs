//! Draws the layers of the title picture: the brothers' crag, and a cathedral under a blood moon.

use super::heavens::{streaks, vortex};
use super::stonework::{blobs, fog, inside_arch};
use super::{HEIGHT, picture};
use crate::asset::Asset;
use crate::draw::{Canvas, Point, band, clouds, random, sin, xy};
use crate::palette::{BLOOD, Color, INK, NIGHT, ROBE, SOUL, STEEL, with_alpha};
use crate::sheet::{self, Animation};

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
/// Where Hue has broken into the sky.
const RIFT: Point = xy(432.0, 42.0);
/// The foot and the height of each cross.
const GRAVES: [(i32, i32, i32); 6] = [
    (10, 194, 22),
    (172, 258, 17),
    (308, 262, 13),
    (330, 262, 22),
    (362, 262, 14),
    (446, 260, 26),
];

pub fn assets() -> Vec<Asset> {
    let land = picture(HEIGHT, |x, y, at| {
        cathedral(x, y, at).or_else(|| hills(x, y, at))
    });
    let windows = picture(HEIGHT, |x, y, _| window_light(&land, x, y));
    let cloud = [(BLOOD.at(0), 255), (ROBE.at(0), 215), (ROBE.at(1), 190)]
        .map(|(color, alpha)| with_alpha(color, alpha));
    let layers = [
        ("sky", picture(HEIGHT, |x, y, at| Some(sky(x, y, at)))),
        ("stars", stars()),
        ("rift", rift()),
        (
            "far_clouds",
            streaks(
                200,
                (142.0, 62.0),
                31,
                [150, 120, 90].map(|alpha| with_alpha(BLOOD.at(1), alpha)),
            ),
        ),
        ("near_clouds", streaks(200, (112.0, 80.0), 11, cloud)),
        ("land", land),
        ("windows", windows),
        ("fog", mist()),
        ("crag", foreground()),
    ];
    layers
        .into_iter()
        .map(|(name, layer)| Asset::image(&format!("vista/{name}"), layer))
        .chain(sheet::pack("vista/bat", &[bat()]))
        .collect()
}

fn sky(x: i32, y: i32, at: Point) -> Color {
    let from_moon = (at - MOON).length() - MOON_RADIUS;
    if from_moon < 0.0 {
        let seas = clouds(at.x / 17.0, at.y / 14.0, 99, 13)
            + 0.45 * clouds(at.x / 5.0, at.y / 5.0, 99, 14);
        let rim = (1.0 + from_moon / 7.0).max(0.0);
        return BLOOD.at(band(4.4 - seas * 0.9 - (at.y - 90.0) / 90.0 + rim, x, y));
    }
    let glow = (1.0 - from_moon / 150.0).max(0.0);
    let tone = at.y / 56.0 + glow * glow * 3.2 + (blobs(x, y, (60, 7), 12) - 0.5) * 0.5;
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

fn stars() -> Canvas {
    let mut stars = picture(130, |x, y, at| {
        let is_dark = (at - MOON).length() > MOON_RADIUS + 40.0;
        (is_dark && random(x, y, 15) < 0.006 * (1.0 - at.y / 140.0)).then(|| STEEL.at(1 + x % 3))
    });
    for (x, y) in [
        (20.0, 28.0),
        (68.0, 60.0),
        (52.0, 12.0),
        (36.0, 92.0),
        (164.0, 100.0),
    ] {
        stars.glint(xy(x, y), 2.0, STEEL);
    }
    stars
}

fn rift() -> Canvas {
    let mut rift = picture(120, |x, y, at| {
        let offset = at - RIFT;
        vortex(x, y, xy(offset.x, offset.y * 1.5), 92.0)
    });
    rift.disc(RIFT, 7.0, INK);
    rift.ring(RIFT, 7.5, 1.0, STEEL.at(3));
    rift
}

/// The glass at its brightest, and the halo around it.
fn window_light(land: &Canvas, x: i32, y: i32) -> Option<Color> {
    if !(300..450).contains(&x) || y < 140 {
        return None;
    }
    let step = |x, y| (0..5).find(|&step| SOUL.at(step) == land.get(x, y));
    if let Some(step) = step(x, y) {
        return Some(SOUL.at(step + 1));
    }
    let near = (0..121).filter(|index| step(x + index % 11 - 5, y + index / 11 - 5).is_some());
    let halo = band(near.count() as f32 / 14.0, x, y).min(3);
    (halo > 0).then(|| with_alpha(SOUL.at(1), halo as u8 * 30))
}

/// A bank of fog that repeats across the screen.
fn mist() -> Canvas {
    picture(64, |x, y, at| {
        let billow = blobs(x, y, (80, 14), 24) + 0.45 * blobs(x, y, (24, 6), 25);
        let depth = band(billow * 3.4 * sin(at.y / 64.0 * 180.0) - 1.3, x, y).min(3);
        (depth > 0).then(|| with_alpha(NIGHT.at(7), depth as u8 * 26))
    })
}

fn foreground() -> Canvas {
    let mut ground = picture(HEIGHT, |_, _, at| crag(at));
    for (x, y, height) in GRAVES {
        let arm = height / 4;
        ground.rect(x - 1, y - height, 3, height + 4, INK);
        ground.rect(x - arm, y - height * 3 / 4, arm * 2 + 1, 3, INK);
    }
    for blade in 0..44 {
        let x = (random(blade, 0, 26) * 158.0) as i32;
        if let Some(y) = (186..214).find(|&y| crag(Point::centre_of(x, y)).is_some()) {
            let (root, height) = (Point::centre_of(x, y), 2.0 + random(blade, 1, 26) * 4.0);
            ground.line(root, root - xy(height * 0.6, height), BLOOD.at(blade % 2));
        }
    }
    ground
}

fn bat() -> Animation {
    let frame = |(wrist, tip): (f32, f32)| {
        let mut frame = Canvas::new(15, 11);
        let body = xy(7.5, 5.5);
        for side in [-1.0, 1.0] {
            let (wrist, tip) = (body + xy(3.0 * side, wrist), body + xy(6.0 * side, tip));
            frame.line(body, wrist, INK);
            frame.line(wrist, tip, INK);
            frame.polygon(&[body, wrist, tip, body + xy(0.0, 1.5)], INK);
        }
        frame.rect(6, 4, 3, 3, INK);
        frame
    };
    Animation {
        name: "default".to_owned(),
        frames_per_second: 10.0,
        looping: true,
        frames: [(-3.0, -4.0), (-2.0, 0.0), (1.0, 4.0), (-1.0, 2.0)]
            .map(frame)
            .into(),
    }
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
    // Biel's ledge, then a broken step down to Arnau's.
    let step = ((at.x - 62.0 + rough * 8.0) / 16.0).clamp(0.0, 1.0);
    let top = 190.0 + step * 20.0 + (22.0 - at.x).max(0.0) * (0.2 + rough * 0.2);
    let face = 156.0 - (at.y - 210.0) * 0.75 + (at.y - 232.0).max(0.0) * 1.6 + rough * 9.0;
    let ground = 256.0 + clouds(at.x / 30.0, 0.0, 99, 20) * 10.0;
    if at.y > top && at.x < face {
        let ledge = |y: f32| {
            clouds(at.x / 18.0, (y + at.x * 0.3) / 6.0, 99, 23) * 0.8 + rough * 0.2
                - (face - at.x) / 700.0
        };
        let lit = at.y < top + 1.0 + rough * 2.5;
        return Some(if lit {
            BLOOD.at(1)
        } else if at.x > face - 2.0 || (ledge(at.y) > 0.52 && ledge(at.y - 1.0) <= 0.52) {
            BLOOD.at(0)
        } else if ledge(at.y) > 0.52 {
            NIGHT.at(1)
        } else {
            INK
        });
    }
    (at.y > ground).then_some(INK)
}
