//! Draws the statuses, and what artefacts do. A loop on a body stands on the bottom of its frame,
//! but for the margin.

use super::{cycle, once};
use crate::draw::{Canvas, Point, heading, random, sin, stamp, xy};
use crate::palette::{BLOOD, BONE, BRINE, FIRE, GOLD, MOSS, Ramp, VENOM, WHITE, with_alpha};
use crate::sheet::Animation;

const BODY: (i32, i32) = (30, 42);
const DIGITS: [&str; 10] = [
    "444 4.4 4.4 4.4 444",
    ".4. 44. .4. .4. 444",
    "444 ..4 444 4.. 444",
    "444 ..4 .44 ..4 444",
    "4.4 4.4 444 ..4 ..4",
    "444 4.. 444 ..4 444",
    "444 4.. 444 4.4 444",
    "444 ..4 ..4 .4. .4.",
    "444 4.4 444 4.4 444",
    "444 4.4 444 ..4 444",
];

pub fn animations() -> Vec<Animation> {
    let marks = [
        (
            "mark_burn",
            FIRE,
            "...2... ..22... ..232.2 .223322 2234322 2344432 .23432.",
        ),
        (
            "mark_bleed",
            BLOOD,
            "...3... ...3... ..333.. .23343. .23343. .22333. ..222..",
        ),
        (
            "mark_poison",
            VENOM,
            ".23333. 2333333 2##3##3 2##3##3 223#333 .23333. .2.3.3.",
        ),
        (
            "mark_chill",
            BRINE,
            "...4... .3.3.3. ..343.. 4344434 ..343.. .3.3.3. ...4...",
        ),
        (
            "mark_shock",
            GOLD,
            "...444. ..443.. .443... .44444. ...43.. ..43... ..3....",
        ),
    ];
    let mut animations = vec![
        cycle("burning", BODY, 8, 14.0, burning),
        cycle("bleeding", BODY, 8, 12.0, bleeding),
        cycle("poisoned", BODY, 10, 9.0, poisoned),
        cycle("chilled", BODY, 10, 8.0, chilled),
        cycle("shocked", BODY, 6, 9.0, shocked),
        cycle("flies", (44, 42), 12, 14.0, flies),
        cycle("inspired", BODY, 8, 12.0, inspired),
        cycle("frozen", (34, 42), 8, 6.0, frozen),
        cycle("fire_patch", (20, 22), 8, 14.0, |frame, centre, time| {
            fires(frame, centre, time, 2)
        }),
        cycle("fire_pool", (56, 22), 8, 14.0, |frame, centre, time| {
            fires(frame, centre, time, 7)
        }),
        cycle("venom_cloud", (56, 34), 8, 8.0, venom_cloud),
        cycle("ice_shard", (22, 9), 2, 10.0, ice_shard),
        cycle("blood_wave", (22, 28), 4, 16.0, blood_wave),
        once("blood_burst", (72, 72), 8, 20.0, blood_burst),
        once("ice_burst", (80, 80), 8, 20.0, |frame, centre, time| {
            splinters(frame, centre, time, BRINE)
        }),
        once("thorn_burst", (80, 80), 8, 20.0, |frame, centre, time| {
            splinters(frame, centre, time, MOSS)
        }),
        once("venom_puff", (80, 56), 8, 16.0, venom_puff),
        once("eruption", (36, 72), 8, 20.0, eruption),
        once("meteor", (96, 160), 9, 24.0, meteor),
        once("thunderbolt", (44, 200), 6, 20.0, thunderbolt),
        once("quake", (112, 44), 8, 20.0, quake),
        still("digits", DIGITS.map(|digit| outlined(digit, BONE)).into()),
    ];
    animations.extend(marks.map(|(name, ramp, mark)| still(name, vec![outlined(mark, ramp)])));
    animations.into_iter().map(with_margin).collect()
}

/// Adds a clear pixel on each side, because a picture must not touch its neighbours on the sheet.
fn with_margin(mut animation: Animation) -> Animation {
    for frame in &mut animation.frames {
        let mut larger = Canvas::new(frame.width + 2, frame.height + 2);
        larger.paste(frame, 1, 1);
        *frame = larger;
    }
    animation
}

fn still(name: &str, frames: Vec<Canvas>) -> Animation {
    Animation {
        name: name.to_owned(),
        frames_per_second: 0.0,
        looping: false,
        frames,
    }
}

fn outlined(picture: &str, ramp: Ramp) -> Canvas {
    let rows: Vec<&str> = picture.split(' ').collect();
    let mut frame = Canvas::new(rows[0].len() as i32 + 2, rows.len() as i32 + 2);
    frame.paste(&stamp(picture, &[ramp]), 1, 1);
    frame.outlined()
}

/// One flame, which sways and narrows as it rises from `foot`.
fn tongue(frame: &mut Canvas, foot: Point, width: f32, height: f32, phase: f32) {
    for (step, size) in [(1, 1.0), (2, 0.78), (3, 0.52), (4, 0.25)] {
        for rise in 0..=(height * size) as i32 {
            let share = rise as f32 / (height * size).max(1.0);
            let sway = 1.6 * share * sin(phase * 360.0 - rise as f32 * 28.0);
            let radius = width * size * (1.0 - share) + 0.45;
            frame.disc(foot + xy(sway, -rise as f32), radius, FIRE.at(step));
        }
    }
}

fn burning(frame: &mut Canvas, centre: Point, time: f32) {
    for (index, (x, y)) in [(-6.0, 0.0), (5.0, 8.0), (-3.0, 16.0), (3.0, -6.0)]
        .into_iter()
        .enumerate()
    {
        let phase = (time + index as f32 * 0.37).fract();
        let height = 8.0 + 3.0 * sin(phase * 360.0);
        tongue(frame, centre + xy(x, y), 2.3, height, phase);
        frame.dot(centre + xy(x + 1.0, y - 8.0 - phase * 6.0), FIRE.at(3));
    }
}

fn fires(frame: &mut Canvas, centre: Point, time: f32, count: i32) {
    for index in 0..count {
        let phase = (time + index as f32 * 0.41).fract();
        let x = (index as f32 - (count - 1) as f32 / 2.0) * 7.0;
        let height = 9.0 + 3.0 * random(index, 0, 3) + 3.0 * sin(phase * 360.0);
        tongue(frame, centre + xy(x, 8.0), 3.2, height, phase);
        frame.dot(centre + xy(x + 2.0, -2.0 - phase * 7.0), FIRE.at(3));
    }
}

fn bleeding(frame: &mut Canvas, centre: Point, time: f32) {
    for (index, x) in [-5.0, 4.0, -1.0, 7.0].into_iter().enumerate() {
        let age = (time + index as f32 * 0.27).fract();
        let at = centre + xy(x * (1.0 + 0.5 * age), -1.0 + 19.0 * age * age);
        frame.line(at - xy(0.0, 1.0 + 3.0 * age), at, BLOOD.at(2));
        frame.disc(at, 1.4, BLOOD.at(3));
        frame.dot(at, BLOOD.at(4));
    }
    frame.rim(BLOOD.at(0));
}

fn poisoned(frame: &mut Canvas, centre: Point, time: f32) {
    for index in 0..5 {
        let age = (time + index as f32 * 0.2).fract();
        let x = 8.0 * sin(index as f32 * 140.0) + 1.5 * sin(age * 500.0);
        let at = centre + xy(x, 9.0 - age * 25.0);
        let radius = 1.3 + 1.8 * age;
        frame.disc(at, radius, with_alpha(VENOM.at(1), 150));
        frame.ring(at, radius, 1.0, VENOM.at(2));
        frame.dot(at + xy(0.5, -0.5) * radius, VENOM.at(4));
    }
}

fn flies(frame: &mut Canvas, centre: Point, time: f32) {
    for fly in 0..5 {
        let turn = time * 360.0 + fly as f32 * 72.0;
        let at = centre
            + xy(
                17.0 * sin(turn),
                fly as f32 * 4.0 - 6.0 + 4.0 * sin(turn * 2.0 + 50.0),
            );
        frame.line(at, at + xy(1.0, 0.0), VENOM.at(2));
        frame.dot(
            at + xy(((time * 12.0).round() % 2.0).abs(), -1.0),
            VENOM.at(4),
        );
    }
}

fn inspired(frame: &mut Canvas, centre: Point, time: f32) {
    for index in 0..4 {
        let age = (time + index as f32 * 0.25).fract();
        let at = centre + xy(9.0 * sin(index as f32 * 140.0 + 60.0), 16.0 - age * 30.0);
        frame.glint(at, 0.6 + 3.0 * sin(age * 180.0), GOLD);
    }
}

fn crystal(frame: &mut Canvas, foot: Point, tip: Point, width: f32, ramp: Ramp) {
    let across = (tip - foot).unit().across() * width;
    let waist = foot.toward(tip, 0.35);
    frame.polygon(&[foot, waist - across, tip], ramp.at(2));
    frame.polygon(&[foot, waist + across, tip], ramp.at(3));
    frame.line(waist, tip, ramp.at(4));
}

fn chilled(frame: &mut Canvas, centre: Point, time: f32) {
    for (x, height) in [(-7.0, 8.0), (7.0, 9.0), (-2.0, 5.0), (3.0, 6.0)] {
        let foot = centre + xy(x, 21.0);
        crystal(frame, foot, foot + xy(x * 0.4, -height), 2.2, BRINE);
    }
    for index in 0..4 {
        let age = (time + index as f32 * 0.25).fract();
        let at = centre
            + xy(
                10.0 * sin(index as f32 * 110.0 + age * 90.0),
                age * 26.0 - 15.0,
            );
        frame.glint(at, 0.6 + 2.4 * sin(age * 180.0), BRINE);
    }
}

fn frozen(frame: &mut Canvas, centre: Point, time: f32) {
    let corners = [
        (-12.0, 21.0),
        (-14.0, 0.0),
        (-8.0, -15.0),
        (2.0, -19.0),
        (12.0, -10.0),
        (14.0, 6.0),
        (12.0, 21.0),
    ]
    .map(|(x, y)| centre + xy(x, y));
    frame.polygon(&corners, with_alpha(BRINE.at(2), 100));
    let facet = [corners[3], corners[4], corners[5], centre + xy(6.0, -4.0)];
    frame.polygon(&facet, with_alpha(BRINE.at(3), 160));
    for side in corners.windows(2) {
        frame.line(side[0], side[1], BRINE.at(3));
    }
    frame.line(centre + xy(-10.0, 8.0), centre + xy(-5.0, 1.0), BRINE.at(4));
    for x in [-10.0, -3.0, 9.0] {
        let foot = centre + xy(x, 21.0);
        crystal(
            frame,
            foot,
            foot + xy(x * 0.5, -6.0 - x.abs() * 0.5),
            3.0,
            BRINE,
        );
    }
    frame.glint(
        centre + xy(8.0, -11.0),
        0.6 + 4.0 * sin(time * 180.0),
        BRINE,
    );
}

/// A line of `steps` jags, which differ with `seed`.
fn zigzag(from: Point, to: Point, steps: i32, jag: f32, seed: i32) -> Vec<Point> {
    let across = (to - from).unit().across();
    (0..=steps)
        .map(|step| {
            let side = if step % 2 == 0 { jag } else { -jag };
            let aside = if step == steps {
                0.0
            } else {
                side * (0.3 + 0.7 * random(step, seed, 5))
            };
            from.toward(to, step as f32 / steps as f32) + across * aside
        })
        .collect()
}

fn shocked(frame: &mut Canvas, centre: Point, time: f32) {
    for spark in 0..2 {
        let seed = (time * 6.0).round() as i32 * 2 + spark;
        let middle = centre + xy(spark as f32 * 10.0 - 5.0, 16.0 * random(seed, 0, 2) - 4.0);
        let half = heading(40.0 + 100.0 * random(seed, 1, 2)) * 7.0;
        for pair in zigzag(middle - half, middle + half, 4, 2.6, seed).windows(2) {
            frame.line(pair[0], pair[1], GOLD.at(4));
        }
    }
    frame.rim(with_alpha(GOLD.at(2), 150));
}

fn venom_cloud(frame: &mut Canvas, centre: Point, time: f32) {
    for (step, size, alpha) in [(1, 1.0, 110), (1, 0.76, 170), (2, 0.42, 170)] {
        for billow in 0..13 {
            let out = heading(billow as f32 * 131.0);
            let turn = time * 360.0 + billow as f32 * 100.0;
            let reach = if billow % 3 == 1 { 7.0 } else { 18.0 };
            let at = centre + xy(out.x * reach, out.y * 6.0 + 2.0) + heading(turn) * 1.2;
            let radius = 5.5 + 2.0 * random(billow, 0, 6);
            let lit = at + xy(0.4, -0.5) * (radius * (1.0 - size));
            frame.disc(lit, radius * size, with_alpha(VENOM.at(step), alpha));
        }
    }
}

fn venom_puff(frame: &mut Canvas, centre: Point, time: f32) {
    for (step, size) in [(1, 1.0), (2, 0.65), (3, 0.3)] {
        for billow in 0..10 {
            let out = heading(billow as f32 * 36.0)
                * (0.25 + time.sqrt() * (0.55 + 0.2 * random(billow, 0, 4)));
            let radius = 7.5 * (1.05 - time) * size;
            let at = centre + xy(out.x * 34.0, out.y * 19.0 - time * 3.0);
            frame.disc(at, radius, with_alpha(VENOM.at(step), 200));
        }
    }
}

fn ice_shard(frame: &mut Canvas, centre: Point, time: f32) {
    crystal(
        frame,
        centre - xy(6.0, 0.0),
        centre + xy(8.0, 0.0),
        3.0,
        BRINE,
    );
    frame.rim(BRINE.at(1));
    frame.dot(centre + xy(-9.0, 4.0 * time - 1.0), WHITE);
}

fn blood_wave(frame: &mut Canvas, centre: Point, time: f32) {
    frame.around(centre, 13.0, |offset| {
        let inward = 12.0 - (offset + xy(4.0, 0.0)).length();
        let is_cut_out = (offset + xy(11.0, 0.0)).length() < 13.5;
        (inward > 0.0 && !is_cut_out).then(|| BLOOD.at(4 - (inward / 1.6) as i32))
    });
    for (drop, y) in [-6.0, 0.0, 6.0].into_iter().enumerate() {
        let age = (time + drop as f32 * 0.35).fract();
        frame.disc(centre + xy(-1.0 - age * 7.0, y), 1.3, BLOOD.at(3));
    }
}

fn blood_burst(frame: &mut Canvas, centre: Point, time: f32) {
    for drop in 0..16 {
        let out = heading(drop as f32 * 22.5 + 14.0 * random(drop, 0, 1))
            * (15.0 + 13.0 * random(drop, 1, 1));
        let place = |age: f32| centre + out * (age + 0.06).sqrt() + xy(0.0, 6.0 * age * age);
        for behind in (0..8).rev() {
            let at = place((time - behind as f32 * 0.025).max(0.0));
            let radius = (3.4 - 2.6 * time) * (1.0 - behind as f32 * 0.1);
            frame.disc(at, radius, BLOOD.at(if behind < 3 { 3 } else { 2 }));
        }
        frame.dot(place(time), BLOOD.at(4));
    }
    frame.rim(BLOOD.at(1));
}

fn splinters(frame: &mut Canvas, centre: Point, time: f32, ramp: Ramp) {
    if time < 0.5 {
        frame.ring(centre, 10.0 + 50.0 * time, 2.5 - 4.0 * time, ramp.at(3));
    }
    for splinter in 0..12 {
        let out = heading(splinter as f32 * 30.0 + 18.0 * random(splinter, 0, 8));
        let tip = 13.0 + (15.0 + 10.0 * random(splinter, 1, 8)) * time.sqrt();
        let foot = tip - 14.0 * (1.1 - time);
        crystal(
            frame,
            centre + out * foot,
            centre + out * tip,
            3.2 * (1.2 - time),
            ramp,
        );
    }
}

fn eruption(frame: &mut Canvas, centre: Point, time: f32) {
    let strength = sin(30.0 + time * 150.0);
    for (x, height) in [(-7.0, 24.0), (7.0, 28.0), (0.0, 42.0)] {
        let foot = centre + xy(x, 11.0 - 14.0 * time * time);
        tongue(
            frame,
            foot,
            5.0 * strength,
            height * strength,
            time + x * 0.1,
        );
    }
}

fn meteor(frame: &mut Canvas, centre: Point, time: f32) {
    if time < 0.3 {
        let head = centre + xy(-14.0, -44.0) * (1.0 - time / 0.25);
        for (step, size) in [(1, 1.0), (2, 0.8), (3, 0.5)] {
            for behind in 0..14 {
                let radius = 8.0 * size * (1.0 - behind as f32 / 15.0);
                frame.disc(head + xy(-0.7, -2.2) * behind as f32, radius, FIRE.at(step));
            }
        }
        frame.orb(head, 6.0, FIRE);
        return;
    }
    let age = (time - 0.3) / 0.7;
    for index in 0..9 {
        let aside = index as f32 / 4.0 - 1.0;
        let foot = centre + xy(aside * (16.0 + 24.0 * age), 10.0 - 8.0 * age);
        let height = (40.0 - 22.0 * aside.abs()) * (1.05 - age);
        tongue(frame, foot, 7.0 * (1.05 - age), height, age + aside);
    }
}

fn thunderbolt(frame: &mut Canvas, centre: Point, time: f32) {
    let foot = centre + xy(0.0, 12.0);
    let path = zigzag(centre - xy(0.0, 94.0), foot, 9, 8.0, i32::from(time > 0.3));
    for (step, width) in [(2, 2.8), (3, 2.0), (4, 1.2)] {
        for pair in path[(time * time * 9.0) as usize..].windows(2) {
            for along in 0..16 {
                let at = pair[0].toward(pair[1], along as f32 / 16.0);
                frame.disc(at, width * (1.0 - 0.7 * time), GOLD.at(step));
            }
        }
    }
    for spark in 0..7 {
        let out = heading(spark as f32 * 30.0);
        frame.line(
            foot + out * (4.0 + 16.0 * time),
            foot + out * (10.0 + 11.0 * time),
            GOLD.at(4),
        );
    }
}

/// Spikes of stone that run outwards, on a floor 14 pixels below the centre.
fn quake(frame: &mut Canvas, centre: Point, time: f32) {
    for side in [-1.0, 1.0] {
        for spike in (0..5).rev() {
            let age = time * 1.5 + 0.15 - spike as f32 * 0.13;
            if (0.0..1.0).contains(&age) {
                let foot = centre + xy(side * (9.0 + spike as f32 * 9.0), 15.0);
                let height = (23.0 - spike as f32 * 2.5) * sin(age * 180.0) + 2.0;
                crystal(
                    frame,
                    foot,
                    foot + xy(side * height * 0.3, -height),
                    4.5,
                    BONE,
                );
                frame.disc(foot + xy(side * 4.0, -height - 6.0 * age), 1.2, BONE.at(2));
            }
        }
    }
    frame.rim(BONE.at(0));
}
