//! Draws the blows and shots of the weapon variants, and the effects of the moves in the air.

use super::blows::{Swing, sliver};
use super::impacts::{eased, puff};
use super::missiles::{comet, shockwave};
use super::{cycle, once};
use crate::draw::{Canvas, Point, cos, heading, random, sin, stamp, xy};
use crate::palette::{
    BLOOD, BONE, BRINE, FIRE, GOLD, HEX, INK, MOSS, Ramp, SOUL, STEEL, VENOM, WHITE,
};
use crate::sheet::Animation;

pub fn animations() -> Vec<Animation> {
    vec![
        once("cleave", (88, 84), 6, 22.0, cleave),
        once("cleave_heavy", (104, 100), 7, 20.0, cleave_heavy),
        once("lash", (80, 36), 5, 24.0, |frame, centre, time| {
            lash(frame, centre, time, 48.0, 1.0)
        }),
        once("lash_back", (80, 36), 5, 24.0, |frame, centre, time| {
            lash(frame, centre, time, 48.0, -1.0)
        }),
        once("lash_long", (128, 36), 6, 24.0, |frame, centre, time| {
            lash(frame, centre, time, 88.0, 1.0)
        }),
        once("stab", (76, 32), 3, 24.0, |frame, centre, time| {
            sliver(
                frame,
                centre + xy(22.0, 0.0),
                heading(-22.0) * 13.0,
                3.0 - 3.0 * time,
                BLOOD,
            )
        }),
        once("stab_back", (76, 32), 3, 24.0, |frame, centre, time| {
            sliver(
                frame,
                centre + xy(22.0, -3.0),
                heading(24.0) * 13.0,
                3.0 - 3.0 * time,
                BLOOD,
            )
        }),
        once("stab_cross", (84, 48), 5, 22.0, cross),
        once("thrust", (76, 24), 4, 22.0, |frame, centre, time| {
            thrust(frame, centre, time, 34.0, STEEL)
        }),
        once("thrust_long", (112, 36), 7, 22.0, |frame, centre, time| {
            thrust(frame, centre, time, 72.0, GOLD)
        }),
        cycle("tide_arrow", (32, 16), 4, 16.0, tide_arrow),
        once("skip", (32, 32), 5, 22.0, splash),
        cycle("gale_dart", (28, 12), 3, 18.0, gale_dart),
        cycle("sting", (24, 10), 2, 16.0, sting),
        cycle("spark_arrow", (48, 16), 3, 24.0, |frame, centre, time| {
            lightning(frame, centre, time, 5, 3.0)
        }),
        cycle("lightning", (104, 28), 3, 30.0, |frame, centre, time| {
            lightning(frame, centre, time, 12, 7.0)
        }),
        cycle("fireball", (44, 24), 6, 18.0, fireball),
        cycle("soul_wave", (28, 24), 6, 16.0, soul_wave),
        once("fire_breath", (96, 40), 8, 22.0, fire_breath),
        cycle("rime_orb", (36, 36), 6, 12.0, rime_orb),
        cycle("wisp", (24, 14), 4, 14.0, wisp),
        cycle("plunge", (48, 52), 3, 20.0, plunge),
        once("bounce", (60, 36), 5, 24.0, bounce),
        once("air_dodge", (56, 44), 6, 22.0, air_dodge),
        cycle("bounce_lantern", (24, 32), 6, 8.0, |frame, centre, time| {
            lantern(frame, centre, time, SOUL)
        }),
        cycle(
            "bounce_lantern_lit",
            (24, 32),
            6,
            12.0,
            |frame, centre, time| lantern(frame, centre, time, FIRE),
        ),
        once("cache_locked", (36, 36), 1, 0.0, cache_locked),
        cycle("cache", (36, 36), 8, 8.0, cache),
        once("cache_open", (36, 36), 1, 0.0, cache_open),
    ]
}

fn cleave(frame: &mut Canvas, centre: Point, time: f32) {
    let swing = Swing {
        radii: xy(35.0, 34.0),
        tilt: 0.0,
        tail: 120.0,
        head: -30.0,
        depth: 0.6,
        ramp: BONE,
    };
    swing.draw(frame, centre, time);
}

fn cleave_heavy(frame: &mut Canvas, centre: Point, time: f32) {
    for (radii, depth, ramp) in [(xy(41.0, 44.0), 0.16, BLOOD), (xy(36.0, 38.0), 0.62, BONE)] {
        let swing = Swing {
            radii,
            tilt: 0.0,
            tail: 195.0,
            head: -26.0,
            depth,
            ramp,
        };
        swing.draw(frame, centre, time);
    }
    for chip in 0..6 {
        let out = heading(35.0 + chip as f32 * 22.0) * (9.0 + 9.0 * random(chip, 0, 21));
        let at = centre + xy(28.0, 15.0) + out * eased(time);
        frame.disc(at, 2.2 - 1.6 * time, BONE.at(3 - chip % 2));
    }
}

/// A thorny vine of this length, whose wave runs out to the tip and cracks.
fn lash(frame: &mut Canvas, centre: Point, time: f32, length: f32, side: f32) {
    let at = |share: f32| {
        let wave = sin(share * length * 7.0 - time * 420.0) * sin(180.0 * share);
        let y = side * wave * (7.0 - 4.0 * time) - 2.0 + 9.0 * time * time * share;
        centre
            + xy(
                30.0 - length + length * share * (1.0 - 0.25 * time * time),
                y,
            )
    };
    let steps = length as i32 * 2;
    for step in 0..=steps {
        let share = step as f32 / steps as f32;
        frame.disc(at(share), 1.5 - 0.7 * share, MOSS.at(4));
        if step % 12 == 6 {
            let thorn = xy(-1.0, if step % 24 == 6 { -3.0 } else { 3.0 });
            frame.line(at(share), at(share) + thorn, BONE.at(4));
        }
    }
    frame.rim(MOSS.at(1));
    if time < 0.5 {
        frame.glint(at(1.0), 8.0 - 8.0 * time, BLOOD);
        frame.disc(at(1.0), 1.5, WHITE);
    }
}

fn cross(frame: &mut Canvas, centre: Point, time: f32) {
    for angle in [-48.0, 48.0] {
        let half = heading(angle) * (17.0 + 6.0 * time);
        sliver(
            frame,
            centre + xy(22.0, -1.0),
            half,
            4.2 - 4.0 * time,
            BLOOD,
        );
    }
}

fn thrust(frame: &mut Canvas, centre: Point, time: f32, length: f32, ramp: Ramp) {
    let tip = centre + xy(33.0, 0.0);
    let half = xy(length * (1.0 - 0.6 * time) / 2.0, 0.0);
    sliver(
        frame,
        tip - half,
        half,
        (1.0 - time) * (1.5 + length / 20.0),
        ramp,
    );
    for side in [-1.0, 1.0] {
        let wing = xy(-length / 3.0, side * length / 6.0);
        frame.line(tip + wing * time, tip + wing, ramp.at(4));
        let wake = tip + xy(-length * 0.6, side * length / 10.0);
        frame.line(
            wake,
            wake - xy(length * 0.4 * (1.0 - time), 0.0),
            ramp.at(3),
        );
    }
}

fn tide_arrow(frame: &mut Canvas, centre: Point, time: f32) {
    for behind in 0..12 {
        let wave = sin(behind as f32 * 40.0 - time * 360.0) * behind as f32 * 0.15;
        let at = centre + xy(-behind as f32, wave);
        frame.disc(at, 3.6 - behind as f32 * 0.25, SOUL.at(2 + behind % 4 / 3));
    }
    frame.polygon(
        &[xy(9.0, 0.0), xy(0.0, -4.0), xy(2.0, 0.0), xy(0.0, 4.0)].map(|it| centre + it),
        VENOM.at(3),
    );
    frame.rim(SOUL.at(0));
}

fn splash(frame: &mut Canvas, centre: Point, time: f32) {
    for drop in 0..7 {
        let out = heading(10.0 + 27.0 * drop as f32) * (7.0 + 5.0 * random(drop, 0, 22));
        let at = centre + out * eased(time) + xy(0.0, 6.0 * time * time);
        frame.disc(at, 2.2 - 1.5 * time, [SOUL, VENOM][drop as usize % 2].at(3));
    }
}

fn gale_dart(frame: &mut Canvas, centre: Point, time: f32) {
    let feather = "..3344444.... 2333444444dd. ..23333333dde ....2222.....";
    let (x, y) = centre.pixel();
    frame.paste_centred(&stamp(feather, &[STEEL, GOLD]), x, y);
    frame.rim(STEEL.at(0));
    frame.rect(
        2 + (time * 4.0) as i32,
        y - 3 + (time * 8.0) as i32,
        4,
        1,
        GOLD.at(3),
    );
}

fn sting(frame: &mut Canvas, centre: Point, time: f32) {
    let (x, y) = centre.pixel();
    frame.paste_centred(&stamp("33....33.. .2#2#24444 22....22..", &[VENOM]), x, y);
    frame.rim(VENOM.at(0));
    frame.rect(2 + (time * 4.0) as i32, y - 1, 2, 1, VENOM.at(3));
}

fn lightning(frame: &mut Canvas, centre: Point, time: f32, joints: i32, swing: f32) {
    let joint = |index: i32| {
        let jolt = (0.3 + 0.7 * random(index, (time * 9.0) as i32, 23)) * cos(180.0 * index as f32);
        centre + xy(8.0 - 4.6 * index as f32, jolt * swing * index.min(1) as f32)
    };
    for (radius, color) in [(0.3 * swing + 0.5, GOLD.at(3)), (0.14 * swing + 0.3, WHITE)] {
        for step in 0..joints * 12 {
            let at = joint(step / 12).toward(joint(step / 12 + 1), (step % 12) as f32 / 12.0);
            frame.disc(
                at,
                radius * (1.0 - 0.6 * step as f32 / (joints * 12) as f32),
                color,
            );
        }
    }
    frame.glint(joint(0), swing + 3.0, GOLD);
}

fn fireball(frame: &mut Canvas, centre: Point, time: f32) {
    comet(frame, centre - xy(2.0, 0.0), time, FIRE);
    frame.orb(centre + xy(1.0, 0.0), 6.5 + 0.5 * sin(time * 720.0), FIRE);
    // The rim has the colour of the heroes' magic, since enemies throw embers too.
    frame.rim(SOUL.at(3));
}

/// It has a tail as long as the gap to the next breath, so that they look like one jet.
fn fire_breath(frame: &mut Canvas, centre: Point, time: f32) {
    let (size, length) = (3.0 + 9.5 * time, (6.0 + 60.0 * time).min(36.0));
    let fading = (time - 0.6).max(0.0) * 1.8;
    for (step, share) in [
        (1, 1.0),
        (2, 0.8),
        (3, 0.6 - 0.35 * time),
        (4, 0.4 - 0.5 * time),
    ] {
        for tongue in 0..18 {
            let behind = tongue as f32 / 18.0;
            let width = size * (1.0 - 0.55 * behind);
            let stray = random(tongue, (time * 8.0) as i32, 24) * 2.0 - 1.0;
            let at = centre + xy(4.0 - length * behind, stray * width * 0.7);
            let radius = width * share * (0.72 - 0.3 * stray.abs()) * (1.0 - fading);
            frame.disc(at, radius, FIRE.at(step));
        }
    }
}

fn soul_wave(frame: &mut Canvas, centre: Point, time: f32) {
    shockwave(frame, centre, time);
    *frame = Canvas::from_fn(frame.width, frame.height, |x, y| {
        let color = frame.get(x, y);
        (0..5)
            .find(|&step| HEX.at(step) == color)
            .map_or(color, |step| SOUL.at(step))
    });
}

fn rime_orb(frame: &mut Canvas, centre: Point, time: f32) {
    for spike in 0..6 {
        let out = heading(60.0 * (spike as f32 + time));
        sliver(frame, centre + out * 8.0, out * 7.0, 2.6, BRINE);
    }
    frame.disc(centre, 7.0, SOUL.at(2));
    frame.orb(centre + xy(0.5, -0.5), 6.0, BRINE);
    frame.rim(SOUL.at(1));
}

fn wisp(frame: &mut Canvas, centre: Point, time: f32) {
    for behind in 0..9 {
        let wave = sin(behind as f32 * 45.0 - time * 360.0) * behind as f32 * 0.22;
        frame.disc(
            centre + xy(-behind as f32, wave),
            3.4 - behind as f32 * 0.32,
            SOUL.at(3),
        );
    }
    frame.disc(centre + xy(1.0, 0.0), 3.4, SOUL.at(4));
    for eye in [0.5, 2.5] {
        frame.line(centre + xy(eye, -1.0), centre + xy(eye, 0.0), SOUL.at(0));
    }
}

/// A crescent under the feet, which are at the centre.
fn plunge(frame: &mut Canvas, centre: Point, time: f32) {
    frame.around(centre, 22.0, |offset| {
        let inward = 1.0 - xy(offset.x / 17.0, (offset.y + 6.0) / 24.0).length();
        let width = 0.34 * (offset.y + 6.0) / 24.0 * (1.0 + 0.2 * sin(time * 360.0));
        (offset.y > -6.0 && (0.0..width).contains(&inward)).then(|| match inward / width {
            ..0.45 => WHITE,
            ..0.75 => SOUL.at(3),
            _ => SOUL.at(2),
        })
    });
    for side in [-1.0, 1.0] {
        let streak = centre + xy(side * 15.0, -8.0 - 9.0 * time);
        frame.line(streak, streak - xy(0.0, 6.0), SOUL.at(3));
    }
}

fn hoop(frame: &mut Canvas, centre: Point, radii: Point, depth: f32, ramp: Ramp) {
    frame.around(centre, radii.x.max(radii.y), |offset| {
        let inward = 1.0 - xy(offset.x / radii.x, offset.y / radii.y).length();
        (0.0..depth)
            .contains(&inward)
            .then(|| ramp.at(4 - (2.0 * inward / depth) as i32))
    });
}

fn bounce(frame: &mut Canvas, centre: Point, time: f32) {
    let grown = 0.4 + 0.6 * eased(time);
    hoop(
        frame,
        centre,
        xy(26.0, 8.0) * grown,
        0.45 - 0.4 * time,
        SOUL,
    );
    if time < 0.5 {
        frame.glint(centre, 15.0 - 20.0 * time, GOLD);
    }
}

fn air_dodge(frame: &mut Canvas, centre: Point, time: f32) {
    let grown = 0.5 + 0.5 * eased(time);
    hoop(
        frame,
        centre - xy(8.0 * time, 0.0),
        xy(7.0, 19.0) * grown,
        0.45 - 0.4 * time,
        SOUL,
    );
    for y in [-7.0, 0.0, 7.0] {
        let at = centre + xy(-8.0 - 14.0 * eased(time), y * grown);
        puff(frame, at, 3.2 * (1.05 - time), STEEL, 3);
    }
}

/// Its broad, bright lid shows where to strike.
fn lantern(frame: &mut Canvas, centre: Point, time: f32, light: Ramp) {
    let cage = "
        .......33.......
        ......3..3......
        ....33444444....
        ..223333444444..
        1222223333333344
        ..1.bbbbbbbb.2..
        .1.bbbbbbbbbb.2.
        .1bbbbbbbbbbbb2.
        .1bbbbbbbbbbbb2.
        .1bbbbbbbbbbbb2.
        .1bbbbbbbbbbbb2.
        .1bbbbbbbbbbbb2.
        .1.bbbbbbbbbb.2.
        ..1.bbbbbbbb.2..
        ...1122223333...
        .....112233.....
        .......23.......
        .......2........";
    let (x, y) = centre.pixel();
    frame.paste_centred(&stamp(cage, &[STEEL, light]), x, y);
    frame.orb(centre + xy(0.0, 0.5), 4.4 + 0.6 * sin(time * 360.0), light);
    frame.rim(INK);
}

const RELIQUARY: &str = "
    ........33........
    .......3..3.......
    ......233344......
    ....2233333444....
    ..22233333333444..
    .1222222333333334.
    .1111111111111111.
    .12aaa2aaaa3aaa33.
    .12abb2abba3bba33.
    .12abc2bccb3cba33.
    .12abc2bddb3cba33.
    .12abb2bccb3bba33.
    .12aaa2aaaa3aaa33.
    .1222222333333334.
    ..11122222333333..
    .....11222233.....
    ........23........";

fn cache(frame: &mut Canvas, centre: Point, time: f32) {
    let (x, y) = centre.pixel();
    frame.paste_centred(&stamp(RELIQUARY, &[GOLD, BLOOD]), x, y);
    frame.rim(INK);
    for spark in 0..3 {
        let size = 4.0 * sin(180.0 * (time + spark as f32 / 3.0).fract());
        frame.glint(
            centre + heading(30.0 + 125.0 * spark as f32) * 11.0,
            size + 0.5,
            GOLD,
        );
    }
}

fn cache_locked(frame: &mut Canvas, centre: Point, _: f32) {
    let (x, y) = centre.pixel();
    frame.paste_centred(&stamp(RELIQUARY, &[GOLD, BLOOD]), x, y);
    let lock = "........ ...33... ..3..3.. ..3..3.. .444443. .43##32. .433#32. .322222. ........";
    frame.paste_centred(&stamp(lock, &[SOUL]).outlined(), x, y + 3);
    frame.rim(INK);
}

fn cache_open(frame: &mut Canvas, centre: Point, _: f32) {
    let (x, y) = centre.pixel();
    let lid: Vec<_> = RELIQUARY.split_whitespace().take(7).collect();
    frame.paste(&stamp(&lid.join(" "), &[GOLD]), x - 9, y - 8);
    frame.rim(INK);
}
