//! Draws the Cinderborn: ash over embers, with Old Slag's grate and chimneys.

use super::marrowkin as base;
use super::{Body, Build, Rig, bones, foot, kit};
use crate::characters::dye::{CINDER, DYED};
use crate::draw::{Clay, Point, sin, xy};
use crate::palette::{FIRE, GOLD, STEEL};

/// An imp of clinker whose head is alight.
pub const THRALL: Body = Body {
    name: "cinderborn_thrall",
    build: Build {
        leg: 12.0,
        spine: 9.0,
        head: (0.5, 3.5),
        stoop: 4.0,
        ..base::SKELETON.build
    },
    dye: Some(CINDER),
    head: "
        4.........4
        33.......34
        .332222234.
        .1#####2##.
        .1#cde#1ed.
        .11#dd#1d#.
        .111##1112.
        ..1cdcdcd..
        ...12222...",
    head_ramps: &[DYED, FIRE],
    behind: |clay, rig| flame(clay, rig, rig.head + xy(0.0, -1.5), 4.6, 10.0),
    torso: |clay, rig| {
        clay.limb((rig.hip, 1.6), (rig.torso(0.0, 6.0), 3.3), DYED.paint(2));
        clay.ball(rig.torso(0.8, 5.5), 1.9, FIRE.paint(3));
        clay.line(rig.torso(0.5, 4.0), rig.torso(-0.5, 0.0), FIRE.at(2));
    },
    arm: |clay, arm, side| {
        kit::bare_arm(clay, arm, side, DYED.paint(3));
        clay.ball(arm.end, 1.5, side.shade(FIRE.paint(2)));
    },
    leg: |clay, leg, side| {
        let ash = side.shade(DYED.paint(3));
        bones(clay, leg, [1.3, 1.0, 1.5], ash, ash);
        clay.dot(leg.joint, FIRE.at(3));
        foot(clay, leg, 1.5, side.shade(FIRE.paint(2)));
    },
    ..base::SKELETON
};

/// A stovepipe for a hood, over a robe that smoulders at the hem.
pub const CULTIST: Body = Body {
    name: "cinderborn_cultist",
    build: Build {
        spine: 9.0,
        head: (0.0, 6.0),
        stoop: -2.0,
        ..base::CULTIST.build
    },
    dye: Some(CINDER),
    head: "
        .2333444.
        ..12233..
        ..12334..
        ..BCDDC..
        ..12334..
        .1233344.
        123333344
        12#######
        12#de#de#
        12##c##c#
        122#c#c#3
        .1222233.",
    head_ramps: &[STEEL, FIRE, GOLD],
    behind: |clay, rig| {
        flame(clay, rig, rig.head + xy(0.0, -5.0), 2.8, 8.0);
        // The bellows that it wears on its back.
        let bellows = [
            (-2.0, 9.0),
            (-10.0, 9.5),
            (-8.0, 6.5),
            (-10.5, 4.5),
            (-8.0, 2.5),
            (-9.0, 0.0),
            (-2.0, 3.0),
        ];
        clay.plate(&rig.outline(bellows), GOLD.paint(2));
        for height in [6.5, 3.0] {
            clay.line(rig.torso(-3.0, 5.5), rig.torso(-8.0, height), GOLD.at(0));
        }
    },
    torso: |clay, rig| {
        let [heel, toe] = kit::robe(clay, rig, DYED.paint(2), FIRE.paint(2), FIRE.at(3));
        for tongue in 0..4 {
            let root = heel.toward(toe, 0.14 + 0.23 * tongue as f32) - xy(0.0, 1.0);
            let lick = 4.5 + 1.5 * sin(rig.pose.phase + tongue as f32 * 140.0);
            clay.plate(
                &[
                    root - xy(2.0, 0.0),
                    root - xy(0.0, lick),
                    root + xy(2.0, 0.0),
                ],
                FIRE.paint(2),
            );
        }
    },
    arm: |clay, arm, side| kit::sleeve(clay, arm, side, DYED.paint(3), FIRE.paint(3)),
    leg: |clay, leg, side| kit::robed_leg(clay, leg, side, DYED.paint(3), DYED.paint(2)),
    ..base::CULTIST
};

/// A stove with an anvil for a head.
pub const KNIGHT: Body = Body {
    name: "cinderborn_knight",
    build: Build {
        leg: 12.5,
        spine: 13.0,
        shoulder: 5.5,
        head: (2.0, 4.0),
        ..base::KNIGHT.build
    },
    dye: Some(CINDER),
    head: "
        .3333344444444444
        .12223333333332..
        ...12223333......
        ....2########....
        ....2#cdd#dd#....
        ....2########....
        ....22c#c#c3.....
        ...1222233334....",
    head_ramps: &[STEEL, FIRE],
    behind: |clay, rig| {
        for (forward, up) in [(-12.5, 14.0), (-8.0, 19.0)] {
            let top = rig.torso(forward, up);
            flame(clay, rig, top, 2.4, 7.5);
            clay.limb(
                (rig.torso(forward * 0.5, 6.0), 2.4),
                (top, 1.9),
                DYED.paint(2),
            );
            clay.limb(
                (top - xy(1.8, 0.0), 1.1),
                (top + xy(1.8, 0.0), 1.1),
                DYED.paint(3),
            );
        }
    },
    torso: |clay, rig| {
        kit::cuirass(clay, rig, DYED.paint(2), FIRE.paint(2), GOLD.at(3));
        clay.ball(rig.torso(0.5, 6.5), 6.5, DYED.paint(1));
        clay.ball(rig.torso(2.0, 6.0), 4.8, FIRE.paint(3));
        for forward in [0.0, 2.0, 4.0] {
            clay.line(rig.torso(forward, 2.5), rig.torso(forward, 9.5), FIRE.at(0));
        }
    },
    arm: |clay, arm, side| {
        kit::plated_arm(clay, arm, side, DYED.paint(3), FIRE.paint(2));
    },
    leg: |clay, leg, side| kit::plated_leg(clay, leg, side, FIRE.paint(2), STEEL.paint(2)),
    ..base::KNIGHT
};

/// Blown back as cloth is, and out once its owner has fallen.
fn flame(clay: &mut Clay, rig: &Rig, root: Point, half_width: f32, height: f32) {
    if rig.pose.is_disarmed() {
        return;
    }
    let phase = rig.pose.phase + root.x.round() * 40.0;
    let blown = 1.5 * sin(phase) - rig.pose.trail.min(90.0) * 0.05;
    for (share, step) in [(1.0, 2), (0.6, 4)] {
        let at = |x: f32, y: f32| root + xy(x * half_width + blown * y * y, -height * y) * share;
        let side = 0.7 + 0.15 * sin(phase + 120.0);
        let tongues = [
            at(-0.8, 0.0),
            at(-1.1, side),
            at(-0.4, 0.55),
            at(0.1, 1.0),
            at(1.0, 0.4),
            at(0.8, 0.0),
        ];
        clay.plate(&tongues, FIRE.paint(step));
    }
}
