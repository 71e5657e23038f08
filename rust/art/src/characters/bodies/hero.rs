//! Draws Arnau, the elder brother: white hair and a red cloak, the brightest thing on screen.

use super::{Arms, Body, Build, HUMAN_CELL, Limb, Rig, Side, bones, foot};
use crate::characters::cloth::{Cape, skirt};
use crate::characters::feats;
use crate::draw::{Clay, xy};
use crate::palette::{BLOOD, BONE, GOLD, LEATHER, SKIN, SOUL, STEEL};

pub const HERO: Body = Body {
    name: "hero",
    cell: HUMAN_CELL,
    build: Build {
        leg: 13.0,
        spine: 10.0,
        arm: 10.0,
        shoulder: 2.5,
        girth: 3.5,
        head: (0.0, 4.0),
        stoop: 0.0,
    },
    arms: Arms {
        scale: 1.0,
        blade: 1.2,
        metal: STEEL.paint(4),
        bow: GOLD.paint(2),
        magic: SOUL,
        slash: SOUL,
    },
    drags_sword: false,
    tumbles: true,
    dye: None,
    feats: feats::OF_THE_BROTHERS,
    head: "
        ...4.444...
        .33444444..
        ..33444444.
        3333434c434
        .2233cddc3.
        ..22cdd#d..
        ..2bcdd#dd.
        ..CDbcddd..
        ..CDDDDDDE.",
    head_ramps: &[STEEL, SKIN, BLOOD],
    behind,
    torso,
    arm,
    leg,
};

fn behind(clay: &mut Clay, rig: &Rig) {
    Cape {
        length: 16.0,
        spread: (1.8, 4.2),
        lift: 4.0,
        paint: BLOOD.paint(2),
    }
    .draw(clay, rig, rig.torso(-2.0, 9.5));
    Cape {
        length: 14.0,
        spread: (1.4, 1.4),
        lift: 32.0,
        paint: BLOOD.paint(3),
    }
    .draw(clay, rig, rig.torso(-2.0, 10.5));
}

fn torso(clay: &mut Clay, rig: &Rig) {
    skirt(clay, rig, 3.0, 3.0, SOUL.paint(1));
    clay.limb(
        (rig.torso(0.0, 2.0), 2.7),
        (rig.torso(0.3, 6.5), 3.8),
        SOUL.paint(2),
    );
    clay.line(rig.torso(-2.5, 1.5), rig.torso(2.5, 1.5), LEATHER.at(2));
    clay.dot(rig.torso(1.5, 1.5), GOLD.at(3));
    clay.limb(
        (rig.torso(-2.0, 9.5), 1.5),
        (rig.torso(2.2, 8.6), 1.6),
        BLOOD.paint(3),
    );
}

fn arm(clay: &mut Clay, arm: &Limb, side: Side) {
    bones(
        clay,
        arm,
        [1.6, 1.3, 1.4],
        side.shade(BONE.paint(3)),
        LEATHER.paint(3),
    );
    clay.ball(arm.end, 1.5, SKIN.paint(3));
    if side == Side::Near {
        clay.ball(arm.root + xy(0.0, 0.6), 1.9, STEEL.paint(2));
    }
}

fn leg(clay: &mut Clay, leg: &Limb, side: Side) {
    let boot = side.shade(LEATHER.paint(3));
    let breeches = side.shade(BONE.paint(3));
    bones(clay, leg, [2.0, 1.6, 1.2], breeches, breeches);
    clay.limb((leg.joint.toward(leg.end, 0.45), 1.7), (leg.end, 1.3), boot);
    foot(clay, leg, 1.5, boot);
}
