//! The first enemy: thin, stooped bones in a mouldy rag.

use super::{Arms, Body, Build, HUMAN_CELL, Limb, Rig, Side, bones, foot};
use crate::characters::cloth::{Cape, skirt};
use crate::draw::Clay;
use crate::palette::{BLOOD, BONE, FIRE, HEX, MOSS, STEEL};

pub const SKELETON: Body = Body {
    name: "skeleton",
    cell: HUMAN_CELL,
    build: Build {
        leg: 12.5,
        spine: 11.0,
        arm: 10.5,
        shoulder: 3.0,
        girth: 3.0,
        head: (1.0, 4.0),
        stoop: 8.0,
    },
    arms: Arms {
        scale: 0.96,
        blade: 1.3,
        metal: STEEL.paint(2),
        magic: HEX,
        slash: FIRE,
    },
    drags_sword: false,
    dye: None,
    feats: &[],
    head: "
        ..23333..
        .2333443.
        123333333
        122##3##3
        122#d3#d3
        .12223#3.
        ..123333.
        ..1#2#2#.
        ...12222.",
    head_ramps: &[BONE, BLOOD],
    behind,
    torso,
    arm,
    leg,
};

fn behind(clay: &mut Clay, rig: &Rig) {
    Cape {
        length: 7.0,
        spread: (1.0, 1.6),
        lift: 8.0,
        paint: MOSS.paint(2),
    }
    .draw(clay, rig, rig.torso(-2.0, 0.5));
}

fn torso(clay: &mut Clay, rig: &Rig) {
    clay.limb(
        (rig.torso(0.3, 6.5), 2.6),
        (rig.torso(0.3, 8.0), 3.0),
        BONE.paint(-1),
    );
    clay.limb((rig.hip, 0.8), (rig.torso(-1.0, 11.0), 0.8), BONE.paint(2));
    for (height, half) in [(9.2, 3.4), (7.2, 3.4), (5.2, 2.4)] {
        clay.line(
            rig.torso(-half, height + 0.4),
            rig.torso(half, height + 0.4),
            BONE.at(3),
        );
    }
    skirt(clay, rig, 2.4, 3.2, MOSS.paint(2));
}

fn arm(clay: &mut Clay, arm: &Limb, side: Side) {
    let bone = side.shade(BONE.paint(2));
    bones(
        clay,
        arm,
        [0.9, 0.8, 0.75],
        bone.shifted(1),
        bone.shifted(1),
    );
    clay.ball(arm.root, 1.5, bone);
    clay.ball(arm.end, 1.3, bone);
}

fn leg(clay: &mut Clay, leg: &Limb, side: Side) {
    let bone = side.shade(BONE.paint(3));
    bones(clay, leg, [0.9, 0.8, 0.75], bone, bone);
    clay.ball(leg.joint, 1.3, bone);
    foot(clay, leg, 1.2, bone.shifted(-1));
}
