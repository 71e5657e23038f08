//! Draws the Marrowkin, a race made of bone. Every other race takes its proportions from these
//! three bodies.

use super::{Arms, Body, Build, HUMAN_CELL, Limb, Rig, Side, bones, foot, kit};
use crate::characters::cloth::{Cape, skirt};
use crate::draw::{Clay, xy};
use crate::palette::{BLOOD, BONE, CORPSE, FIRE, GOLD, HEX, MOSS, STEEL};

/// Thin, stooped bones in a mouldy rag.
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
        metal: STEEL.paint(4),
        bow: GOLD.paint(3),
        magic: HEX,
        slash: FIRE,
    },
    drags_sword: false,
    tumbles: false,
    dye: None,
    feats: &[],
    head: "
        ..33444..
        .3344444.
        233344444
        223##4##4
        223#d4#d4
        .22334#4.
        ..123333.
        ..1#3#3#.
        ...22333.",
    head_ramps: &[BONE, BLOOD],
    behind: rag,
    torso: ribs,
    arm: bony_arm,
    leg: bony_leg,
};

/// A skull under a tall hood, in a shroud.
pub const CULTIST: Body = Body {
    name: "cultist",
    build: Build {
        leg: 13.0,
        spine: 10.0,
        arm: 10.0,
        shoulder: 2.6,
        girth: 3.5,
        head: (0.0, 5.5),
        stoop: 3.0,
    },
    arms: Arms {
        scale: 1.0,
        blade: 1.1,
        slash: HEX,
        ..SKELETON.arms
    },
    head: "
        .33........
        ..334......
        ..23344....
        ..223344...
        ..2233344..
        .22333xxx4.
        .2233xdeee.
        .223xdeeeee
        .223x##e##e
        1223x#De#De
        1222xcde#ed
        .122xx#d#d.
        ..1222xccd.",
    head_ramps: &[CORPSE, BONE, HEX, BLOOD],
    behind: |clay, rig| {
        Cape {
            length: 18.0,
            spread: (2.0, 3.0),
            lift: -8.0,
            paint: CORPSE.paint(2),
        }
        .draw(clay, rig, rig.torso(-1.5, 9.0));
    },
    torso: |clay, rig| {
        kit::robe(clay, rig, CORPSE.paint(3), BLOOD.paint(2), BONE.at(4));
    },
    arm: |clay, arm, side| kit::sleeve(clay, arm, side, CORPSE.paint(3), BONE.paint(4)),
    leg: |clay, leg, side| kit::robed_leg(clay, leg, side, CORPSE.paint(3), BONE.paint(3)),
    ..SKELETON
};

/// Horned, with a ribcage for a breastplate.
pub const KNIGHT: Body = Body {
    name: "knight",
    build: Build {
        leg: 13.5,
        spine: 12.0,
        arm: 10.5,
        shoulder: 4.5,
        girth: 4.5,
        head: (1.0, 6.0),
        stoop: 0.0,
    },
    arms: Arms {
        scale: 1.02,
        blade: 1.9,
        ..SKELETON.arms
    },
    head: "
        ..e.........e..
        .d...........d.
        .d...........d.
        cd...........dd
        cdd..23443..ddc
        .ccd2334443dcc.
        ..bb2333443bb..
        ....23deeee....
        ....2c##e##....
        ....2c#De#D....
        ....12dde#e....
        ....12c#d#d....
        .....12cddd....",
    head_ramps: &[STEEL, BONE, FIRE],
    behind: |clay, rig| {
        Cape {
            length: 19.0,
            spread: (3.0, 4.5),
            lift: -8.0,
            paint: BLOOD.paint(1),
        }
        .draw(clay, rig, rig.torso(-3.0, 11.0));
    },
    torso: ribbed_cuirass,
    arm: spiked_arm,
    leg: |clay, leg, side| kit::plated_leg(clay, leg, side, STEEL.paint(2), STEEL.paint(2)),
    ..SKELETON
};

fn rag(clay: &mut Clay, rig: &Rig) {
    Cape {
        length: 7.0,
        spread: (1.0, 1.6),
        lift: 8.0,
        paint: MOSS.paint(2),
    }
    .draw(clay, rig, rig.torso(-2.0, 0.5));
}

fn ribs(clay: &mut Clay, rig: &Rig) {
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

fn bony_arm(clay: &mut Clay, arm: &Limb, side: Side) {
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

fn bony_leg(clay: &mut Clay, leg: &Limb, side: Side) {
    let bone = side.shade(BONE.paint(3));
    bones(clay, leg, [0.9, 0.8, 0.75], bone, bone);
    clay.ball(leg.joint, 1.3, bone);
    foot(clay, leg, 1.2, bone.shifted(-1));
}

fn ribbed_cuirass(clay: &mut Clay, rig: &Rig) {
    kit::cuirass(clay, rig, STEEL.paint(2), BLOOD.paint(2), GOLD.at(2));
    for (height, half) in [(9.5, 5.0), (7.5, 5.0), (5.5, 4.0)] {
        clay.line(rig.torso(-1.0, height), rig.torso(half, height), BONE.at(3));
    }
}

fn spiked_arm(clay: &mut Clay, arm: &Limb, side: Side) {
    if side == Side::Near {
        for spike in [xy(-7.0, -3.0), xy(-4.0, -7.5)] {
            clay.limb((arm.root, 2.0), (arm.root + spike, 0.5), BONE.paint(3));
        }
    }
    kit::plated_arm(clay, arm, side, STEEL.paint(2), GOLD.paint(2));
}
