//! Draws the four who run in Showdown: the brothers, a Marrowkin and a Corvane, each in a livery.

use super::{Body, Build, HERO, Limb, Rig, Side, biel, bones, corvane, foot, marrowkin};
use crate::characters::cloth::{Cape, skirt};
use crate::characters::livery::{FIELD, MAIN, TRIM};
use crate::draw::{Clay, xy};
use crate::palette::{BLOOD, BONE, FIRE, GOLD, LEATHER, Paint, SKIN, STEEL};

pub const RUNNERS: [Body; 4] = [ARNAU, BIEL, SKELETON, CROW];

const ARNAU: Body = Body {
    name: "arnau",
    head: "
        ...4.444...
        .33444444..
        ..33444444.
        3333434c434
        .2233cddc3.
        ..22cdd#d..
        ..2bcdd#dd.
        ..BCbcddd..
        ..BCCCCCCD.",
    head_ramps: &[STEEL, SKIN, MAIN],
    behind: |clay, rig| tails(clay, rig, 13.0, 3.6),
    torso: |clay, rig| tabard(clay, rig, 4.2, 6.5),
    arm: |clay, arm, side| sleeve(clay, arm, side, SKIN.paint(3)),
    leg: booted_leg,
    ..HERO
};

const BIEL: Body = Body {
    name: "biel",
    head: "
        2..........
        12223333...
        .122223333.
        .1122200033
        .11200DEE..
        .1121cd#d..
        .1121cd#dd.
        ..11bcddd..
        ..wwxxxxxy.",
    head_ramps: &[MAIN, SKIN, STEEL, TRIM],
    behind: |clay, rig| tails(clay, rig, 15.0, 2.0),
    torso: |clay, rig| tabard(clay, rig, 3.8, 5.2),
    arm: |clay, arm, side| sleeve(clay, arm, side, SKIN.paint(3)),
    leg: booted_leg,
    ..biel::BIEL
};

/// In a fool's cap.
const SKELETON: Body = Body {
    name: "skeleton",
    build: Build {
        spine: 9.5,
        shoulder: 2.5,
        head: (0.5, 5.0),
        stoop: 4.0,
        ..marrowkin::SKELETON.build
    },
    head: "
        ..BCCD...CDD.
        .BBBCCD.CCCCD
        yB.BCCCDCCD.y
        x.BBCCCCCCD.x
        ..233344444..
        ..223##4##4..
        ..223#d4#d4..
        ...22334#4...
        ....123333...
        ....1#3#3#...
        .....22333...",
    head_ramps: &[BONE, BLOOD, MAIN, GOLD],
    behind: |clay, rig| tails(clay, rig, 10.0, 3.0),
    torso: |clay, rig| tabard(clay, rig, 4.0, 6.0),
    arm: |clay, arm, side| {
        let bone = side.shade(BONE.paint(3));
        bones(clay, arm, [0.9, 0.8, 0.75], bone, bone);
        clay.ball(arm.end, 1.3, bone);
        let cloth = side.shade(MAIN.paint(2));
        clay.limb((arm.root, 1.7), (arm.joint, 1.4), cloth);
    },
    leg: |clay, leg, side| {
        (marrowkin::SKELETON.leg)(clay, leg, side);
        let cloth = side.shade(MAIN.paint(2));
        clay.limb((leg.root, 2.1), (leg.joint, 1.9), cloth);
        foot(clay, leg, 1.4, cloth);
    },
    ..marrowkin::SKELETON
};

const CROW: Body = Body {
    name: "crow",
    build: Build {
        leg: 13.5,
        shoulder: 2.5,
        stoop: 8.0,
        ..corvane::THRALL.build
    },
    head: "
        3..3..........
        .22.233.......
        ..2223333.....
        3221####3dd...
        .1122#yz#deee.
        ..1122#cccddde
        .2.112#####..c
        ...1233bccc...",
    head_ramps: &[MAIN, GOLD, BLOOD, FIRE],
    behind: |clay, rig| corvane::fan(clay, rig, rig.torso(-1.0, -1.0), 228.0, 3, 11.0),
    torso: |clay, rig| tabard(clay, rig, 4.0, 5.0),
    arm: |clay, arm, side| sleeve(clay, arm, side, GOLD.paint(3)),
    leg: |clay, leg, side| {
        (corvane::THRALL.leg)(clay, leg, side);
        let hock = leg.root + leg.end - leg.joint;
        clay.limb((leg.root, 2.4), (hock, 1.4), side.shade(MAIN.paint(2)));
    },
    ..corvane::THRALL
};

/// A coat's tails, which fly from under the bomb.
fn tails(clay: &mut Clay, rig: &Rig, length: f32, spread: f32) {
    Cape {
        length,
        spread: (1.8, spread),
        lift: 2.0,
        paint: MAIN.paint(2),
    }
    .draw(clay, rig, rig.torso(-2.0, 2.0));
    clay.step_forward();
}

/// `chest` is a radius, at `height` on the spine.
fn tabard(clay: &mut Clay, rig: &Rig, chest: f32, height: f32) {
    skirt(clay, rig, 3.4, 3.6, FIELD.paint(2));
    clay.limb(
        (rig.torso(0.3, 1.5), 3.3),
        (rig.torso(0.6, height), chest),
        FIELD.paint(2),
    );
    clay.line(rig.torso(-3.0, 0.0), rig.torso(3.3, 0.0), LEATHER.at(1));
    clay.dot(rig.torso(2.3, 0.0), GOLD.at(3));
    let strap = rig.torso(-chest, height + 2.0);
    clay.line(strap, rig.torso(0.0, height + 3.0), LEATHER.at(3));
}

fn sleeve(clay: &mut Clay, arm: &Limb, side: Side, hand: Paint) {
    let cloth = side.shade(MAIN.paint(2));
    bones(clay, arm, [1.5, 1.3, 1.2], cloth, cloth.shifted(1));
    clay.ball(arm.end, 1.5, hand);
    if side == Side::Near {
        clay.ball(arm.root + xy(0.0, 0.3), 1.7, MAIN.paint(3));
    }
}

fn booted_leg(clay: &mut Clay, leg: &Limb, side: Side) {
    let (hose, boot) = (side.shade(MAIN.paint(2)), side.shade(LEATHER.paint(4)));
    bones(clay, leg, [2.1, 1.7, 1.3], hose, hose);
    clay.ball(leg.joint.toward(leg.end, 0.65), 1.6, TRIM.paint(2));
    foot(clay, leg, 1.5, boot);
}
