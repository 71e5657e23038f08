//! Draws Sweeper's spiked arm, modelled in the round, with its pillar and its warnings.

use super::IRON;
use super::dais::{COPPER, SQUASH, WET_STONE};
use crate::draw::{Canvas, Point, cos, lerp, sin, stamp, xy};
use crate::palette::{BLOOD, BONE, Color, FIRE, HEX, INK, Ramp, SOUL, STEEL};

const SIZE: (i32, i32) = (200, 144);
/// The floor under the pivot.
const PIVOT: Point = xy(16.0, 80.0);
const AXLE_HEIGHT: f32 = 8.0;
const SPIKE_REACH: f32 = 11.5;
/// Lengths of the arm: where each ends, its radius at either end, and its metal.
const TURNINGS: [(f32, f32, f32, Ramp); 12] = [
    (26.0, 5.0, 4.0, COPPER),
    (48.0, 2.8, 2.8, STEEL),
    (52.0, 4.0, 4.0, COPPER),
    (74.0, 2.8, 2.8, STEEL),
    (80.0, 3.0, 5.8, COPPER),
    (104.0, 4.6, 4.6, BLOOD),
    (108.0, 5.6, 5.6, COPPER),
    (132.0, 4.6, 4.6, BLOOD),
    (136.0, 5.6, 5.6, COPPER),
    (160.0, 4.6, 4.6, BLOOD),
    (164.0, 5.8, 5.0, COPPER),
    (179.0, 3.6, 0.3, STEEL),
];
const SPIKE_RINGS: [f32; 6] = [86.0, 98.0, 114.0, 126.0, 142.0, 154.0];

/// Keeps the nearest of the points that fall on each pixel.
struct View {
    canvas: Canvas,
    nearness: Vec<f32>,
    /// Where the arm points, with y towards the viewer.
    way: Point,
}

impl View {
    /// A point `along` the arm, and `out` from its axle: x across it and y up.
    fn plot(&mut self, along: f32, out: Point, color: Color) {
        let floor = self.way * along + self.way.across() * out.x;
        let height = AXLE_HEIGHT + out.y;
        let (x, y) = (PIVOT + xy(floor.x, floor.y * SQUASH - height)).pixel();
        let (index, nearness) = ((y * SIZE.0 + x) as usize, floor.y + height * SQUASH);
        if self.canvas.contains(x, y) && nearness > self.nearness[index] {
            self.nearness[index] = nearness;
            self.canvas.set(x, y, color);
        }
    }
}

/// A degree apart, from pointing away, through the right, to pointing at the viewer. The light is
/// from above, so that the game can mirror them for the left.
pub fn frames() -> Vec<Canvas> {
    (-90..=90).map(|degrees| arm(degrees as f32)).collect()
}

fn arm(degrees: f32) -> Canvas {
    let mut view = View {
        canvas: Canvas::new(SIZE.0, SIZE.1),
        nearness: vec![f32::MIN; (SIZE.0 * SIZE.1) as usize],
        way: xy(cos(degrees), sin(degrees)),
    };
    let round: Vec<Point> = (0..72)
        .map(|step| xy(cos(step as f32 * 5.0), sin(step as f32 * 5.0)))
        .collect();
    let mut start = 14.0;
    for (end, first, last, metal) in TURNINGS {
        for step in 0..((end - start) * 2.0) as i32 {
            let along = start + step as f32 / 2.0;
            let radius = lerp(first, last, (along - start) / (end - start));
            for &out in &round {
                let tone = match out.y {
                    ..-0.2 => 0,
                    ..0.35 => 1,
                    ..0.8 => 2,
                    _ => 3,
                };
                view.plot(along, out * radius, metal.at(tone));
                view.plot(along, out * (radius - 1.2).max(0.0), metal.at(1));
                view.plot(along, out * (radius - 2.2).max(0.0), metal.at(1));
            }
        }
        start = end;
    }
    for (ring, along) in SPIKE_RINGS.into_iter().enumerate() {
        for spike in 0..5 {
            // It rolls as it sweeps.
            let turn = degrees * 2.0 + 72.0 * spike as f32 + 36.0 * ring as f32;
            add_spike(&mut view, along, xy(cos(turn), sin(turn)), &round);
        }
    }
    view.canvas.outlined()
}

fn add_spike(view: &mut View, along: f32, way: Point, round: &[Point]) {
    for step in 0..=16 {
        let share = step as f32 / 16.0;
        for side in round.iter().step_by(6) {
            let girth = *side * lerp(2.4, 0.1, share);
            let out = way * lerp(4.0, SPIKE_REACH, share) + way.across() * girth.y;
            let tone =
                1 + i32::from(side.x > -0.3) + i32::from(way.y > -0.4) + i32::from(share > 0.6);
            if AXLE_HEIGHT + out.y > 0.0 {
                view.plot(along + girth.x, out, STEEL.at(tone));
            }
        }
    }
}

/// Its cog turns by a tooth in six frames. The floor under its middle is at (28, 52).
pub fn pillar(frame: i32) -> Canvas {
    let mut pillar = Canvas::new(56, 64);
    let stone = |tone: i32| move |light: i32, _: f32, _: i32| WET_STONE.at(tone + light);
    let copper = |light: i32, _: f32, _: i32| COPPER.at(2 + light);
    drum(&mut pillar, 22.0, (0, 3), stone(4));
    drum(&mut pillar, 17.0, (3, 12), |light, turn, height| {
        let is_gap = (turn - frame as f32 * 5.0).rem_euclid(30.0) < 13.0;
        if is_gap && (5..11).contains(&height) {
            IRON.at(0)
        } else {
            COPPER.at(2 + light)
        }
    });
    drum(&mut pillar, 12.0, (12, 35), |light, turn, _| {
        WET_STONE.at(4 + light - 2 * i32::from(turn.rem_euclid(26.0) < 7.0))
    });
    drum(&mut pillar, 14.0, (35, 37), copper);
    drum(&mut pillar, 16.0, (37, 40), stone(5));
    for (radius, height) in [(9.0, 40), (6.0, 42), (3.0, 44), (1.2, 46)] {
        drum(&mut pillar, radius, (height, height + 2), copper);
    }
    let skull = stamp(
        "...#######...
         ..#2334443#..
         .#223344443#.
         #12233344432#
         #1####3####2#
         #1#cd#3#dc#2#
         #12###3###32#
         .#1233#3332#.
         ..#12###32#..
         ..#2333333#..
         ..#2#3#3#3#..
         ...#######...",
        &[BONE, FIRE],
    );
    pillar.paste_centred(&skull, 28, 33);
    pillar.outlined()
}

/// An upright cylinder. `paint` is given the light, the angle round it and the height.
fn drum(
    canvas: &mut Canvas,
    radius: f32,
    (foot, top): (i32, i32),
    paint: impl Fn(i32, f32, i32) -> Color,
) {
    for height in foot..=top {
        canvas.around(xy(28.0, (52 - height) as f32), radius, |offset| {
            let across = offset.x / radius;
            let light = match across {
                _ if height == top => 1,
                ..-0.7 => -2,
                ..-0.25 => -1,
                0.25..0.75 => 1,
                _ => 0,
            };
            let turn = libm::acosf(across.clamp(-1.0, 1.0)).to_degrees();
            let is_inside = xy(offset.x, offset.y / SQUASH).length() <= radius;
            is_inside.then(|| paint(light, if height == top { 20.0 } else { turn }, height))
        });
    }
}

/// In the order of `SweeperArm.Change`: faster, slower and reverse.
pub fn signs() -> [Canvas; 3] {
    let faster = "
        44...44...44....
        344..344..344...
        .334..334..334..
        ..334..334..334.
        ...333..333..333
        ..332..332..332.
        .332..332..332..
        322..322..322...
        22...22...22....";
    let slower = "
        44444444444
        .3.......3.
        ..3444443..
        ...33333...
        ....333....
        ...3.4.3...
        ..3..4..3..
        .3.44444.3.
        22222222222";
    let reverse = "
        ..4444444444...
        ..33333333334..
        ...........334.
        ...4........33.
        ..43.......332.
        .433444444332..
        .23322222222...
        ..23...........
        ...2...........";
    [(faster, FIRE), (slower, SOUL), (reverse, HEX)].map(|(picture, ramp)| {
        let mut sign = Canvas::new(38, 24);
        sign.paste_centred(&stamp(picture, &[ramp]).enlarged(2), 19, 12);
        sign.rim(ramp.at(0));
        sign.rim(INK);
        sign
    })
}
