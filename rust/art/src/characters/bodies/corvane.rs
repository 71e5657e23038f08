//! Draws the Corvane: crows on two legs, with Vesper's beak, nimbus and bell.

use super::marrowkin as base;
use super::{Body, Build, Limb, Rig, Side, kit};
use crate::characters::dye::{DYED, PLUMAGE};
use crate::draw::{Clay, Point, heading, sin, xy};
use crate::palette::{BLOOD, BONE, FIRE, GOLD, HEX, STEEL};

/// A ragged fledgling on stilts.
pub const THRALL: Body = Body {
    name: "corvane_thrall",
    build: Build {
        leg: 14.0,
        spine: 8.5,
        head: (3.0, 3.5),
        stoop: 14.0,
        ..base::SKELETON.build
    },
    dye: Some(PLUMAGE),
    head: "
        4..4..........
        .33.344.......
        ..3334444.....
        4332####4dd...
        .2233#yz#deee.
        ..2233#cccddde
        .3.223#####..c
        ...2344bccc...",
    head_ramps: &[DYED, GOLD, BLOOD, FIRE],
    behind: |clay, rig| {
        fan(clay, rig, rig.torso(-1.0, 1.0), 205.0, 3, 10.0);
        fan(clay, rig, rig.torso(-2.0, 7.0), 165.0, 2, 8.0);
    },
    torso: |clay, rig| {
        clay.limb((rig.hip, 2.2), (rig.torso(0.3, 5.5), 3.3), DYED.paint(3));
        clay.limb(
            (rig.torso(1.5, 3.0), 0.8),
            (rig.torso(2.0, 6.0), 1.6),
            DYED.paint(4),
        );
    },
    arm: |clay, arm, side| {
        kit::bare_arm(clay, arm, side, DYED.paint(3));
        clay.ball(arm.end, 1.4, GOLD.paint(3));
    },
    leg: |clay, leg, side| shank(clay, leg, side, 1.0),
    ..base::SKELETON
};

/// A nun in a plague mask, with her wings folded.
pub const CULTIST: Body = Body {
    name: "corvane_cultist",
    build: Build {
        head: (2.5, 5.0),
        ..base::CULTIST.build
    },
    dye: Some(PLUMAGE),
    head: "
        .....z..........
        .y...y...z......
        ..y..y..y.......
        ...y3444........
        yy.334444.......
        ..2334###4......
        ..233##DE#ee....
        .y233##DDddeee..
        ..2233#ccdddeee.
        .12233##.bccddde
        .12223........cd
        112223.........c",
    head_ramps: &[STEEL, BONE, HEX, GOLD],
    behind: |clay, rig| {
        let wrist = rig.torso(-6.5, 11.0);
        fan(clay, rig, wrist, 248.0, 3, 19.0);
        clay.limb((rig.torso(-1.0, 7.0), 2.0), (wrist, 2.0), DYED.paint(3));
    },
    torso: |clay, rig| {
        kit::robe(clay, rig, STEEL.paint(3), BLOOD.paint(2), GOLD.at(3));
    },
    arm: |clay, arm, side| kit::sleeve(clay, arm, side, DYED.paint(3), GOLD.paint(3)),
    leg: |clay, leg, side| kit::robed_leg(clay, leg, side, STEEL.paint(3), GOLD.paint(3)),
    ..base::CULTIST
};

/// With a bell for a helm, and his wings raised.
pub const KNIGHT: Body = Body {
    name: "corvane_knight",
    build: Build {
        leg: 14.5,
        spine: 11.0,
        head: (2.5, 6.0),
        ..base::KNIGHT.build
    },
    dye: Some(PLUMAGE),
    head: "
        .....33.........
        ....2..3........
        ....2334........
        ...223344.......
        ...223344.......
        ...2233####.....
        ..12233#DE#ee...
        ..12233##ddeee..
        .1222333cccddee.
        112223333444.ccd
        01112222233....c",
    head_ramps: &[GOLD, BONE, HEX],
    behind: |clay, rig| {
        let wrist = rig.torso(-8.0, 18.0);
        fan(clay, rig, rig.torso(-2.0, 1.0), 222.0, 3, 12.0);
        fan(clay, rig, rig.torso(-5.0, 12.0), 222.0, 3, 12.0);
        fan(clay, rig, wrist, 184.0, 4, 13.0);
        clay.limb((rig.torso(-3.0, 9.0), 2.4), (wrist, 1.9), DYED.paint(3));
    },
    torso: |clay, rig| {
        kit::cuirass(clay, rig, STEEL.paint(2), BLOOD.paint(2), GOLD.at(3));
        clay.line(rig.torso(3.0, 10.0), rig.torso(3.0, 4.0), GOLD.at(4));
    },
    arm: |clay, arm, side| {
        kit::plated_arm(clay, arm, side, STEEL.paint(2), GOLD.paint(3));
    },
    leg: |clay, leg, side| shank(clay, leg, side, 1.6),
    ..base::KNIGHT
};

/// Feathers about a heading, which lift as cloth does.
pub fn fan(clay: &mut Clay, rig: &Rig, root: Point, degrees: f32, count: i32, length: f32) {
    let middle = degrees - (rig.pose.trail - 22.0) * 0.3 + 4.0 * sin(rig.pose.phase);
    for feather in 0..count {
        let place = feather as f32 - (count - 1) as f32 / 2.0;
        let out = heading(middle - place * 260.0 / length);
        let (belly, side) = (root + out * (length * 0.55), out.across() * 2.1);
        let vane = [root - out, belly + side, root + out * length, belly - side];
        clay.plate(&vane, DYED.paint(2));
        clay.line(belly, root + out * (length - 1.5), DYED.at(4 - feather % 2));
    }
}

/// A bird's leg, which bends backward.
fn shank(clay: &mut Clay, leg: &Limb, side: Side, girth: f32) {
    let hock = leg.root + leg.end - leg.joint;
    let scales = side.shade(GOLD.paint(3));
    clay.limb((hock, 0.9 * girth), (leg.end, 0.75 * girth), scales);
    for toe in [xy(4.0, 0.8), xy(-2.0, 0.8)] {
        clay.limb((leg.end, 0.8 * girth), (leg.end + toe, 0.7), scales);
    }
    clay.limb(
        (leg.root, 2.1 * girth),
        (hock, 1.1 * girth),
        side.shade(DYED.paint(3)),
    );
}
