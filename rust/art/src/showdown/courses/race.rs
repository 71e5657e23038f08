//! Draws what is set along a race's course.

use super::strip;
use crate::draw::{Canvas, band, clouds, cos, random, sin, stamp, xy};
use crate::palette::{BLOOD, BONE, CLEAR, GOLD, HEX, INK, LEATHER, MOSS, Ramp, SOUL, with_alpha};

const MUD: Ramp = Ramp(&[0x2e1a14, 0x52301c, 0x7c4a22, 0xb98040, 0xfff0c8]);

pub fn pictures() -> Vec<(&'static str, Canvas)> {
    vec![
        ("mud", strip(6, mud)),
        ("spurt", strip(6, spurt)),
        ("finish", strip(6, finish)),
        ("start", strip(6, start)),
        ("bunting", strip(6, bunting)),
        ("line", line()),
        ("spores", spores()),
        ("flag", flag()),
    ]
}

/// It overhangs two tiles by 4 px on each side, and the floor is 10 px down.
fn mud(share: f32) -> Canvas {
    let mut mud = Canvas::from_fn(40, 22, |x, y| {
        let out = (x as f32 - 19.5) / 19.0;
        let body = 1.0 - out * out * out * out;
        let top = 9.5 - 2.2 * body + 0.6 * sin(x as f32 * 32.0 + share * 360.0);
        let drip = if matches!(x, 9 | 10 | 22 | 23 | 30) {
            3.0 + (x % 3) as f32
        } else {
            0.0
        };
        let bottom = 10.5 + body * 5.0 + drip;
        let depth = y as f32 - top;
        let is_ripple = y % 3 == 2 && (x + y * 4 + (share * 12.0) as i32) % 12 < 4;
        match depth {
            _ if depth < 0.0 || y as f32 > bottom || body < 0.0 => CLEAR,
            ..1.0 if x % 11 > 3 => MUD.at(4),
            ..2.0 => MUD.at(3),
            ..7.0 if is_ripple => MUD.at(3),
            _ => MUD.at(band(2.6 - depth / 5.0, x, y).max(1)),
        }
    });
    for (x, lag) in [(11.0, 0.0), (21.0, 0.67), (29.0, 0.34)] {
        let age = (share + lag) % 1.0;
        if age < 0.75 {
            mud.disc(xy(x, 7.0), 1.2 + age * 3.4, MUD.at(3));
            mud.disc(xy(x - 0.5, 8.0), 0.6 + age * 3.0, MUD.at(2));
            mud.dot(xy(x + 1.0, 6.0 - age * 2.0), MUD.at(4));
        } else {
            mud.dot(xy(x - 3.0, 2.0), MUD.at(3));
            mud.dot(xy(x + 2.0, 1.0), MUD.at(4));
        }
    }
    mud.rim(MUD.at(0));
    mud
}

fn spurt(share: f32) -> Canvas {
    let mut spurt = Canvas::new(26, 26);
    let centre = xy(13.0, 13.0 + sin(share * 360.0).round());
    spurt.disc(centre, 9.0, SOUL.at(0));
    spurt.ring(centre, 9.0, 1.4, SOUL.at(2));
    for index in 0..2 {
        let is_lit = (share * 2.0) as i32 == index;
        for row in -4_i32..4 {
            let back = if row < 0 { -row - 1 } else { row };
            let (x, y) = (centre + xy((index * 5 - 2 - back) as f32, row as f32)).pixel();
            spurt.rect(x, y, 3, 1, SOUL.at(3 + i32::from(is_lit)));
        }
    }
    let mut spurt = spurt.outlined();
    let turn = share * 360.0;
    spurt.glint(centre + xy(cos(turn), sin(turn)) * 8.5, 3.0, SOUL);
    spurt
}

/// A living trunk from the foot of the picture up to `top`, wound with ivy and capped with a lamp.
fn post(canvas: &mut Canvas, x: i32, top: i32) {
    for y in top..canvas.height {
        let flare = (y + 12 - canvas.height).max(0);
        let half = 3 + flare * flare / 24;
        let middle = x + (1.2 * sin((y * 6 + x * 3) as f32)).round() as i32;
        for across in -half..=half {
            let grain = i32::from(random(across + x, y / 5, 4) < 0.22);
            let tone = 2 + (2 * across + half) / (half + 1) - i32::from(across == -half) - grain;
            canvas.set(middle + across, y, LEATHER.at(tone));
        }
        let turn = y as f32 * 16.0;
        if cos(turn) > 0.0 {
            let ivy = middle + (4.0 * sin(turn)) as i32;
            canvas.rect(ivy, y, 2, 1, MOSS.at(3 + i32::from(y % 3 == 0)));
        }
    }
    canvas.around(xy(x as f32 + 0.5, top as f32 + 1.0), 9.0, |out| {
        let is_cap = out.y < 0.0 && xy(out.x, out.y * 1.25).length() < 8.5;
        is_cap.then(|| {
            GOLD.at(if out.y > -1.5 {
                2
            } else {
                3 + i32::from(out.x - out.y > 5.0)
            })
        })
    });
}

fn finish(share: f32) -> Canvas {
    let mut gate = Canvas::new(128, 112);
    let wind = share * 360.0;
    for x in 0..72 {
        let sag = sin(x as f32 * 2.5);
        let ripple = sin(x as f32 * 12.0 - wind);
        let top = 16 + (sag * (4.0 + 1.4 * ripple)).round() as i32;
        let fold = i32::from(ripple < -0.4);
        for y in 0..22 {
            let color = match y {
                0 | 1 | 20 | 21 => GOLD.at(3 - y % 2 - fold),
                _ if (x / 6 + (y - 2) / 6) % 2 == 0 => BONE.at(4 - fold),
                _ => LEATHER.at(0),
            };
            gate.set(28 + x, top + y, color);
        }
    }
    for (x, side) in [(24, -1), (103, 1)] {
        gate.rect(x + side * 11 - 9, 17, 19, 2, GOLD.at(2));
        for y in 0..46_i32 {
            let sway = (y as f32 / 28.0 * sin(y as f32 * 9.0 - wind)).round() as i32;
            for across in -6_i32..=6 {
                let color = match (across.abs(), (y - 16).abs() + across.abs() * 2) {
                    (out, _) if y > 38 + out => continue,
                    (6, _) | (_, 5..=7) => GOLD.at(2),
                    (_, ..3) => GOLD.at(4),
                    _ => BLOOD.at(1 + i32::from(across > -3)),
                };
                gate.set(x + side * 13 + across + sway, 19 + y, color);
            }
        }
        post(&mut gate, x, 9);
    }
    gate.outlined()
}

/// Its post is in the middle, and its pennant points the way.
fn start(share: f32) -> Canvas {
    let mut start = Canvas::new(96, 88);
    for x in 0..40 {
        let ripple = sin(x as f32 * 14.0 - share * 360.0);
        let middle = 24 + (ripple * x as f32 / 16.0).round() as i32;
        let half = 10_i32.min((40 - x) * 2 / 3);
        for y in -half..=half {
            let is_arrow = (8..30).contains(&(x + y.abs())) && (x + y.abs()) % 8 < 3;
            let color = match y.abs() {
                out if out == half => GOLD.at(3),
                ..6 if is_arrow => BONE.at(4),
                _ => BLOOD.at(2 - i32::from(ripple < -0.4)),
            };
            start.set(51 + x, middle + y, color);
        }
    }
    post(&mut start, 48, 9);
    start.outlined()
}

fn bunting(share: f32) -> Canvas {
    let mut bunting = Canvas::new(96, 76);
    let rope = |x: i32| 14 + (12.0 * sin((x - 12) as f32 * 2.5)).round() as i32;
    for x in 12..84 {
        bunting.set(x, rope(x), BONE.at(1));
    }
    for (index, cloth) in (0..6).zip([BLOOD, GOLD, BONE].into_iter().cycle()) {
        let middle = 20 + index * 11;
        for across in -3_i32..=3 {
            for y in 0..10 - across.abs() * 3 {
                let sway = y as f32 / 6.0 * sin(share * 360.0 + index as f32 * 70.0);
                let x = middle + across;
                let color = cloth.at(2 + i32::from(across > 0));
                bunting.set(x + sway.round() as i32, rope(x) + 1 + y, color);
            }
        }
    }
    post(&mut bunting, 11, 9);
    post(&mut bunting, 84, 9);
    bunting.outlined()
}

/// Let into the floor.
fn line() -> Canvas {
    Canvas::from_fn(14, 13, |x, y| match (x, y) {
        (0 | 13, _) | (_, 12) => INK,
        _ if ((x - 1) / 4 + y / 4) % 2 == 0 => BONE.at(4),
        _ => LEATHER.at(0),
    })
}

/// A bank of them that faces right, and repeats vertically.
fn spores() -> Canvas {
    Canvas::from_fn(160, 96, |x, y| {
        let billow = 0.65 * clouds(y as f32 / 24.0, x as f32 / 24.0, 4, 7)
            + 0.35 * clouds(y as f32 / 8.0, x as f32 / 8.0, 12, 8);
        let depth = 158.0 - x as f32 - billow * 26.0;
        match depth {
            -14.0..40.0 if random(x, y, 5) < 0.012 => HEX.at(4),
            ..0.0 => CLEAR,
            ..2.0 => with_alpha(HEX.at(3), 200),
            _ => {
                let tone = band(1.2 + billow * 1.8 - depth / 16.0, x, y);
                with_alpha(HEX.at(tone), 150)
            }
        }
    })
}

fn flag() -> Canvas {
    stamp(
        "###########
         #d44##44###
         #d44##44###
         #c##44##44#
         #c##44##44#
         #c44##44###
         #c44##44###
         #c#########
         #b#........
         #b#........
         ###........",
        &[BONE, GOLD],
    )
}
