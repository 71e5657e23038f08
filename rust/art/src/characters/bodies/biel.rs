//! Draws the younger brother: a slight archer with a teal hood, a long yellow scarf and a quiver.

use super::{Arms, Body, Build, HUMAN_CELL, Limb, Rig, Side, bones, foot};
use crate::characters::cloth::{Cape, skirt};
use crate::characters::dye::{DYED, TEAL};
use crate::characters::feats;
use crate::draw::Clay;
use crate::palette::{BONE, GOLD, LEATHER, MOSS, SKIN, SOUL, STEEL};

pub const BIEL: Body = Body {
    name: "biel",
    cell: HUMAN_CELL,
    build: Build {
        leg: 12.5,
        spine: 8.5,
        arm: 9.5,
        shoulder: 2.0,
        girth: 3.0,
        head: (0.0, 4.0),
        stoop: 4.0,
    },
    arms: Arms {
        scale: 1.0,
        blade: 0.9,
        metal: STEEL.paint(4),
        bow: GOLD.paint(2),
        magic: SOUL,
        slash: SOUL,
    },
    drags_sword: true,
    tumbles: true,
    dye: Some(TEAL),
    feats: feats::OF_THE_BROTHERS,
    head: "
        3..........
        23334444...
        .233334444.
        .2233310044
        .22310DEE..
        .1221cd#d..
        .1221cd#dd.
        ..12bcddd..
        ..xxyyyyyz.",
    head_ramps: &[DYED, SKIN, STEEL, GOLD],
    behind,
    torso,
    arm,
    leg,
};

fn behind(clay: &mut Clay, rig: &Rig) {
    Cape {
        length: 11.0,
        spread: (1.4, 2.6),
        lift: 0.0,
        paint: DYED.paint(2),
    }
    .draw(clay, rig, rig.torso(-1.0, 3.5));
    Cape {
        length: 17.0,
        spread: (1.3, 1.5),
        lift: 20.0,
        paint: GOLD.paint(3),
    }
    .draw(clay, rig, rig.torso(-1.5, 9.0));
    for (forward, up) in [(-10.5, 10.5), (-9.0, 13.0)] {
        let nock = rig.torso(forward, up);
        clay.limb(
            (nock, 1.0),
            (nock.toward(rig.torso(-3.0, 3.0), 0.35), 0.6),
            BONE.paint(4),
        );
    }
    clay.limb(
        (rig.torso(-6.0, 7.5), 1.9),
        (rig.torso(-2.5, 2.0), 1.5),
        LEATHER.paint(3),
    );
}

fn torso(clay: &mut Clay, rig: &Rig) {
    skirt(clay, rig, 2.6, 4.0, MOSS.paint(3));
    clay.limb(
        (rig.torso(0.0, 2.0), 2.1),
        (rig.torso(0.2, 5.5), 2.8),
        MOSS.paint(3),
    );
    clay.line(rig.torso(-2.0, 1.5), rig.torso(2.0, 1.5), LEATHER.at(2));
    clay.plate(
        &rig.outline([(-2.5, 9.5), (2.5, 9.5), (4.0, 6.0), (1.0, 5.5), (-4.5, 4.5)]),
        DYED.paint(3),
    );
    clay.dot(rig.torso(2.0, 6.5), GOLD.at(4));
}

fn arm(clay: &mut Clay, arm: &Limb, side: Side) {
    bones(
        clay,
        arm,
        [1.4, 1.1, 1.1],
        side.shade(DYED.paint(3)),
        side.shade(BONE.paint(3)),
    );
    clay.ball(arm.end, 1.3, SKIN.paint(3));
}

fn leg(clay: &mut Clay, leg: &Limb, side: Side) {
    bones(
        clay,
        leg,
        [1.6, 1.2, 1.0],
        side.shade(BONE.paint(3)),
        side.shade(LEATHER.paint(4)),
    );
    foot(clay, leg, 1.3, side.shade(LEATHER.paint(3)));
}
