//! Draws what the bosses raise in their arenas, and the shell and the blast that keep a hero off.

use crate::draw::{Canvas, Clay, Point, band, heading, random, sin, xy};
use crate::palette::{
    BONE, BRINE, CLEAR, GOLD, HEX, INK, LEATHER, MOSS, PRISM, STEEL, WHITE, with_alpha,
};

/// How much of its height a thing has reached in each frame, as it bursts from the floor.
fn sprouted(time: f32) -> f32 {
    [0.3, 0.7, 1.0, 0.94, 0.97, 0.97][(time * 6.0).round() as usize]
}

fn on_the_floor(frame: &Canvas) -> Clay {
    Clay::new(frame.width, frame.height, (frame.width / 2, frame.height))
}

/// Sharp ribs with magenta points, which fill the frame's height.
pub fn bones(frame: &mut Canvas, _: Point, time: f32) {
    let height = (frame.height - 2) as f32 * sprouted(time);
    let mut clay = on_the_floor(frame);
    for (x, lean, share) in [(-4.0, -2.0, 0.68), (4.0, 2.0, 0.8), (0.0, -0.5, 1.0)] {
        let (foot, tip) = (xy(x, 0.0), xy(x + lean, -height * share));
        let neck = foot.toward(tip, 0.68);
        clay.step_forward();
        clay.limb((foot, 2.8), (neck, 1.7), BONE.paint(3));
        clay.ball(foot.toward(tip, 0.3), 2.9, BONE.paint(3));
        clay.limb((neck, 1.7), (tip, 0.6), HEX.paint(3));
    }
    clay.step_forward();
    for x in [-5.0, 0.5, 5.0] {
        clay.ball(xy(x, -0.5), 2.4, BONE.paint(2));
    }
    *frame = clay.finish();
}

/// Two briars that arch over each other.
pub fn thorns(frame: &mut Canvas, _: Point, time: f32) {
    let height = (frame.height - 8) as f32 * sprouted(time);
    let mut clay = on_the_floor(frame);
    for (side, share, paint) in [(-1.0, 1.0, MOSS.paint(3)), (1.0, 0.6, LEATHER.paint(3))] {
        let stem = |along: f32| {
            let sway = 1.8 * sin(along * 360.0);
            xy(
                side * (along * 13.0 - 6.5 + sway),
                -height * share * sin(along * 180.0),
            )
        };
        clay.step_forward();
        for barb in 1..6 {
            let along = barb as f32 / 6.0;
            let out = heading(90.0 + side * (80.0 - along * 160.0));
            let base = stem(along);
            clay.limb((base, 1.5), (base + out * 5.5, 0.5), HEX.paint(3));
        }
        for joint in 0..10 {
            let along = joint as f32 / 10.0;
            clay.limb((stem(along), 1.6), (stem(along + 0.1), 1.6), paint);
        }
    }
    *frame = clay.finish();
}

/// Deep water, which is see-through so that it hides nobody.
pub fn flood(frame: &mut Canvas, _: Point, time: f32) {
    *frame = Canvas::from_fn(frame.width, frame.height, |x, y| {
        let turn = x as f32 * 11.25;
        let swell = 1.4 * sin(turn + time * 360.0) + 0.7 * sin(turn * 2.0 - time * 360.0);
        let depth = y as f32 - 3.0 - swell;
        let streak = sin(turn + random(0, y, 3) * 360.0 + time * 360.0) > 0.8 && y % 4 == 1;
        match depth {
            ..0.0 => CLEAR,
            ..1.0 => HEX.at(3),
            ..2.2 => WHITE,
            ..4.0 => BRINE.at(3),
            _ if streak => with_alpha(BRINE.at(3), 200),
            _ => with_alpha(BRINE.at(band(2.4 - depth * 0.07, x, y)), 190),
        }
    });
}

/// A great bell, seen from the side, with its clapper in motion.
pub fn bell(frame: &mut Canvas, centre: Point, time: f32) {
    let mut clay = Clay::unfloored(frame.width, frame.height, centre.pixel());
    clay.ball(xy(4.0 * sin(time * 360.0), 15.0), 3.2, STEEL.paint(2));
    clay.ball(xy(0.0, -16.0), 3.2, STEEL.paint(2));
    clay.step_forward();
    clay.limb((xy(0.0, -6.0), 9.0), (xy(0.0, 1.0), 10.5), GOLD.paint(2));
    for row in 1..12 {
        let half = 10.0 + (row * row) as f32 * 0.042;
        for (from, to, step) in [(-1.0, 1.0, 1), (-0.5, 1.0, 2), (0.25, 0.7, 3)] {
            let y = row as f32;
            clay.line(xy(half * from, y), xy(half * to, y), GOLD.at(step));
        }
    }
    clay.line(xy(-9.0, -4.0), xy(9.0, -4.0), GOLD.at(1));
    for x in [-8.0, -4.0, 0.0, 4.0, 8.0] {
        clay.line(xy(x, 3.0), xy(x, 5.0), HEX.at(2));
    }
    clay.step_forward();
    clay.limb((xy(-14.0, 12.0), 2.0), (xy(14.0, 12.0), 2.0), GOLD.paint(3));
    *frame = clay.finish();
    frame.rim(HEX.at(3));
}

/// One length of the bell's chain.
pub fn chain() -> Canvas {
    let mut clay = Clay::unfloored(7, 10, (3, 0));
    clay.chain(xy(0.5, -2.5), xy(0.5, 15.0), STEEL.paint(2));
    clay.finish()
}

/// A shaft of Hue's light, white at the core and split into colours at the edges.
pub fn ray(frame: &mut Canvas, centre: Point, time: f32) {
    *frame = Canvas::from_fn(frame.width, frame.height, |x, y| {
        let width = 7.5 * (y as f32 / 40.0).min(1.0).sqrt();
        let ripple = 0.7 * sin(y as f32 * 15.0 - time * 360.0);
        let colour = PRISM[(y / 8 + 6 - (time * 6.0).round() as i32) as usize % PRISM.len()];
        match width - (x as f32 + 0.5 - centre.x).abs() + ripple {
            ..0.0 => CLEAR,
            ..1.2 => HEX.at(2),
            ..3.2 => colour.at(3),
            ..4.6 => colour.at(4),
            _ => WHITE,
        }
    });
}

/// What is left where the floor is unmade: darkness, and threads of colour that rise out of it.
pub fn rift(frame: &mut Canvas, _: Point, time: f32) {
    let height = frame.height as f32;
    *frame = Canvas::from_fn(frame.width, frame.height, |x, y| {
        let depth = y as f32 / height;
        let along = (depth + time + random(x, 0, 21)).fract();
        let is_thread = x % 3 == 1 && along < 0.1 + 0.35 * depth;
        match band(depth * 8.0 - 1.0, x, y) {
            _ if is_thread => PRISM[(x / 3) as usize % PRISM.len()].at(3 - (along * 5.0) as i32),
            ..=0 => CLEAR,
            1 => with_alpha(HEX.at(1), 150),
            2 => HEX.at(0),
            _ => INK,
        }
    });
}

/// A ring of force with spokes, which reaches its full size at once and then thins.
pub fn repel(frame: &mut Canvas, centre: Point, time: f32) {
    let radius = 62.0 - 14.0 * (1.0 - time * 4.0).max(0.0);
    let thickness = 9.0 * (1.0 - time);
    for spoke in 0..18 {
        let out = heading(spoke as f32 * 20.0 + 10.0);
        let start = radius * (0.3 + 0.25 * random(spoke, 0, 5) + time * 0.6).min(0.95);
        frame.line(centre + out * start, centre + out * radius, HEX.at(3));
    }
    for (share, step) in [(1.0, 2), (0.65, 3), (0.25, 4)] {
        frame.ring(centre, radius, thickness * share + 0.8, HEX.at(step));
    }
    frame.crumble((time - 0.4).max(0.0) * 1.5);
}

/// Steel plates that circle a boss, with nothing in the middle to hide its moves.
pub fn shell(frame: &mut Canvas, centre: Point, time: f32) {
    let on_rim = |degrees: f32, inset: f32| {
        let out = heading(degrees);
        xy(out.x * (42.0 - inset), out.y * (52.0 - inset))
    };
    let mut clay = Clay::unfloored(frame.width, frame.height, centre.pixel());
    for plate in 0..12 {
        let at = (plate as f32 + time) * 30.0;
        let corners = [(-11.0, 2.0), (0.0, 0.0), (11.0, 2.0), (0.0, 7.0)];
        clay.plate(
            &corners.map(|(turn, inset)| on_rim(at + turn, inset)),
            STEEL.paint(3),
        );
        clay.dot(on_rim(at, 3.0), GOLD.at(3));
    }
    *frame = clay.finish();
}
