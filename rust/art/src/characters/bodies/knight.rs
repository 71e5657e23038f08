//! The third enemy: broad, horned and plated.

use super::{Arms, Body, Build, HUMAN_CELL, Limb, Rig, Side, bones, foot};
use crate::characters::cloth::{Cape, skirt};
use crate::draw::{Clay, xy};
use crate::palette::{BLOOD, BONE, FIRE, GOLD, HEX, STEEL};

pub const KNIGHT: Body = Body {
    name: "knight",
    cell: HUMAN_CELL,
    build: Build {
        leg: 13.5,
        spine: 12.0,
        arm: 10.5,
        shoulder: 4.0,
        girth: 4.5,
        head: (1.0, 6.0),
        stoop: 0.0,
    },
    arms: Arms {
        scale: 1.02,
        blade: 1.9,
        metal: STEEL.paint(3),
        magic: HEX,
        slash: FIRE,
    },
    drags_sword: false,
    dye: None,
    feats: &[],
    head: "
        ..e.........e..
        .d...........d.
        .d...........d.
        cd...........dd
        cdd..12332..ddc
        .ccd1223432dcc.
        ..bb1223332bb..
        ....12#####....
        ....1#CD#DC....
        ....1222#32....
        ....1122#22....
        ....0112#21....
        .....01122.....",
    head_ramps: &[STEEL, BONE, FIRE],
    behind,
    torso,
    arm,
    leg,
};

fn behind(clay: &mut Clay, rig: &Rig) {
    Cape {
        length: 19.0,
        spread: (3.0, 4.5),
        lift: -8.0,
        paint: BLOOD.paint(0),
    }
    .draw(clay, rig, rig.torso(-3.0, 11.0));
}

fn torso(clay: &mut Clay, rig: &Rig) {
    skirt(clay, rig, 3.8, 4.5, STEEL.paint(1));
    clay.limb(
        (rig.torso(0.0, 3.0), 3.3),
        (rig.torso(0.5, 8.0), 5.0),
        STEEL.paint(2),
    );
    clay.line(rig.torso(2.5, 10.0), rig.torso(3.5, 8.0), STEEL.at(4));
    clay.line(rig.torso(-2.5, 4.5), rig.torso(3.0, 4.5), STEEL.at(0));
    clay.plate(
        &rig.outline([
            (-0.5, 1.5),
            (3.5, 1.5),
            (3.5, -6.0),
            (1.5, -7.5),
            (-0.5, -6.0),
        ]),
        BLOOD.paint(1),
    );
    clay.line(rig.torso(-3.5, 1.8), rig.torso(3.5, 1.8), GOLD.at(2));
}

fn arm(clay: &mut Clay, arm: &Limb, side: Side) {
    let plate = side.shade(STEEL.paint(2));
    bones(clay, arm, [1.8, 1.6, 1.9], STEEL.paint(1), plate);
    let pauldron = arm.root + xy(0.0, -0.8);
    if side == Side::Near {
        clay.limb(
            (pauldron, 1.8),
            (pauldron + xy(-5.0, -3.5), 0.5),
            BONE.paint(2),
        );
    }
    clay.ball(pauldron + xy(0.0, 0.9), 3.1, side.shade(GOLD.paint(2)));
    clay.ball(pauldron, 3.1, plate);
}

fn leg(clay: &mut Clay, leg: &Limb, side: Side) {
    let plate = side.shade(STEEL.paint(2));
    bones(clay, leg, [2.4, 2.0, 1.7], STEEL.paint(1), plate);
    clay.ball(leg.joint, 2.0, plate.shifted(1));
    foot(clay, leg, 1.8, plate);
}
