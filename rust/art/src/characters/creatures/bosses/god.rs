//! Draws what can be seen of Hue itself: coloured light.

use super::{Sketch, Space, Stance, curve};
use crate::characters::dye::DYED;
use crate::characters::rig::Limb;
use crate::draw::{Point, heading, lerp, xy};
use crate::palette::{BLOOD, FIRE, GOLD, HEX, INK, MOSS, ROBE, Ramp, SOUL, WHITE};

pub const SPECTRUM: [Ramp; 6] = [BLOOD, FIRE, GOLD, MOSS, SOUL, HEX];

/// A ring broken into six colours, each knocked out of true.
pub fn halo(sketch: &mut Sketch, centre: Point, stance: &Stance) {
    for (index, ramp) in SPECTRUM.into_iter().enumerate() {
        let middle = 205.0 - 46.0 * index as f32;
        let radius =
            14.0 + (index % 2) as f32 + 0.7 * stance.sway(middle) + 22.0 * (1.0 - stance.life());
        let at = |turn: f32| centre + heading(middle + turn) * radius;
        sketch.behind.flare(
            at(0.0),
            centre + heading(middle) * (radius + 9.0),
            1.8,
            ramp,
        );
        for (girth, step) in [(1.5, 3), (0.6, 4)] {
            for turn in [-15.0, 15.0] {
                sketch
                    .behind
                    .stroke((at(0.0), girth), (at(turn), girth), ramp.at(step));
            }
        }
    }
}

/// Four arms of light fanned out behind the shoulders. They all point ahead as `glow` rises.
pub fn arms(sketch: &mut Sketch, chest: Space, length: f32, stance: &Stance) {
    for (index, ramp) in [SOUL, FIRE, HEX, BLOOD].into_iter().enumerate() {
        let (side, tier) = (if index % 2 == 0 { 1.0 } else { -1.0 }, (index / 2) as f32);
        let raised = lerp(-42.0, 56.0, stance.spread) - tier * 32.0
            + 6.0 * stance.sway(index as f32 * 100.0);
        let fanned = xy(heading(raised).x * side, heading(raised).y) * (length * 1.15);
        let pointing = xy(length * 1.1, [-20.0, -13.0, 20.0, 13.0][index]);
        let root = chest.at(4 * side as i32, 0);
        let hand = root + fanned.toward(pointing, stance.glow) * stance.life();
        let arm = Limb::reaching(root, hand, length * 1.25 * stance.life(), side);
        let palm = Space::new(arm.end, (arm.end - arm.joint).angle());
        for (girth, color) in [
            (length / 13.0, ramp.at(1)),
            (length / 20.0, ramp.at(2)),
            (0.6, ramp.at(4)),
        ] {
            sketch
                .behind
                .stroke((arm.root, girth), (arm.joint, girth), color);
            sketch
                .behind
                .stroke((arm.joint, girth), (arm.end, girth * 0.8), color);
        }
        for (finger, reach) in [(-4, 3), (-2, 7), (1, 8), (3, 6)] {
            sketch
                .behind
                .line(arm.end, palm.at(reach / 2, finger), ramp.at(3));
            sketch.behind.line(
                palm.at(reach / 2, finger),
                palm.at(reach, finger),
                ramp.at(4),
            );
        }
    }
}

/// An arm of the god's own substance, with white claws.
fn claw(sketch: &mut Sketch, arm: &Limb) {
    sketch.part(Space::new(arm.end, (arm.end - arm.joint).angle()));
    sketch.bones(arm, [4.6, 3.0, 2.4], ROBE.paint(3));
    sketch.clay.limb(
        (arm.joint, 2.0),
        (arm.joint + (arm.joint - arm.end).unit() * 7.0, 0.5),
        DYED.paint(3),
    );
    for finger in [-1, 0, 1] {
        sketch.limb(
            &[(0, 0, 1.3), (4, finger * 4, 0.9), (10, finger * 3, 0.5)],
            DYED.paint(4),
        );
    }
}

/// The god unbound, pouring out of a wound: a one-eyed mask before an eclipse.
pub fn rise(sketch: &mut Sketch, chest: Space, wound: Point, hands: [Point; 2], stance: &Stance) {
    let sun = chest.at(1, -13);
    for tongue in 0..12 {
        let (out, ramp) = (heading(194.0 - tongue as f32 * 19.0), SPECTRUM[tongue / 2]);
        let length = 27.0 + 2.0 * stance.sway(tongue as f32 * 130.0);
        let tip = sun + xy(out.x * (1.15 + 0.5 * stance.spread), out.y) * length;
        sketch.behind.flare(sun + out * 15.0, tip, 4.2, ramp);
    }
    sketch.behind.disc(sun, 19.5, WHITE);
    sketch.behind.disc(sun, 18.5, INK);
    sketch.part(chest);
    let twist = xy(4.0 * stance.sway(60.0), 0.0);
    let stream = [
        wound,
        wound + twist - xy(9.0, 6.0),
        chest.at(-4, 18) - twist,
        chest.at(0, 4),
    ];
    sketch.tube(&curve(stream, (2.0, 8.0)), |_, _| ROBE.paint(2));
    sketch.part(chest);
    sketch.solid(
        &[
            (-24, -9),
            (-10, -4),
            (10, -4),
            (24, -9),
            (14, 3),
            (7, 8),
            (0, 15),
            (-7, 8),
            (-14, 3),
        ],
        ROBE.paint(3),
    );
    sketch.line(&[(-10, 1), (0, 4), (10, 1)], HEX.at(4));
    for (hand, side) in [(hands[1], -1), (hands[0], 1)] {
        let shoulder = chest.at(13 * side, -1);
        claw(
            sketch,
            &Limb::reaching(
                shoulder,
                hand,
                32.0,
                -side as f32 * (hand.y - shoulder.y).signum(),
            ),
        );
    }
    mask(sketch, chest.moved(2, -13).scaled(0.9, 0.9), stance);
}

fn mask(sketch: &mut Sketch, head: Space, stance: &Stance) {
    sketch.part(head);
    sketch.solid(
        &[
            (0, 15),
            (-7, 6),
            (-10, -3),
            (-14, -18),
            (-6, -9),
            (0, -20),
            (6, -9),
            (14, -18),
            (10, -3),
            (7, 6),
        ],
        DYED.paint(3),
    );
    let lid = 4 + (2.0 * stance.gape) as i32;
    sketch.flat(
        &[
            (-9, -1),
            (-3, -1 - lid),
            (3, -1 - lid),
            (9, -1),
            (3, lid - 1),
            (-3, lid - 1),
        ],
        INK,
    );
    sketch.ball((1, -1), 3.6, HEX.paint(3));
    sketch.line(&[(1, -3), (1, 1)], WHITE);
    for x in [-3, 0, 3] {
        sketch.line(&[(x, lid), (x * 2 / 3, 11 - x.abs())], HEX.at(2));
    }
}

/// Four stars overhead, with tails once they are falling.
pub fn meteors(sketch: &mut Sketch, radius: f32, tail: f32, spacing: f32) {
    let stars = [
        (xy(-34.0, -92.0), SOUL),
        (xy(-17.0, -100.0), FIRE),
        (xy(17.0, -100.0), FIRE),
        (xy(34.0, -92.0), HEX),
    ];
    for (star, ramp) in stars {
        let star = xy(
            star.x + star.x.signum() * 140.0 * (spacing - 1.0),
            star.y + tail * 0.6,
        );
        sketch
            .front
            .flare(star, star + xy(-0.5, -1.0) * tail, radius, ramp);
        sketch.front.orb(star, radius * 1.2, ramp);
        sketch
            .front
            .rays(star, (radius + 3.0, radius * 2.4), 8, ramp);
    }
}
