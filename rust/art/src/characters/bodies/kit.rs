//! Draws the clothing that shows an enemy's level: none at level 1, a robe at 2 and plate armour at
//! 3.

use super::{Limb, Rig, Side, bones, foot};
use crate::characters::cloth::skirt;
use crate::draw::{Clay, Point, lerp, sin, xy};
use crate::palette::{Color, Paint};

pub fn bare_arm(clay: &mut Clay, arm: &Limb, side: Side, skin: Paint) {
    let skin = side.shade(skin);
    bones(clay, arm, [1.2, 0.9, 0.9], skin, skin);
    clay.ball(arm.end, 1.4, skin);
}

/// A bell of cloth to the floor. Returns the ends of its hem, back first.
pub fn robe(clay: &mut Clay, rig: &Rig, cloth: Paint, stole: Paint, trim: Color) -> [Point; 2] {
    let (near, far) = (&rig.near_leg, &rig.far_leg);
    let (back, front) = if near.end.x < far.end.x {
        (near, far)
    } else {
        (far, near)
    };
    let sway = sin(rig.pose.phase) * 0.6;
    // The hem keeps its width when the feet cross.
    let flare = (7.5 - (front.end.x - back.end.x) / 2.0).max(3.0);
    let hem = back.end.y.max(front.end.y);
    let heel = xy(back.end.x - flare + sway, lerp(back.end.y, hem, 0.6) + 0.5);
    let toe = xy(
        front.end.x + flare - 0.5 + sway,
        lerp(front.end.y, hem, 0.6),
    );
    let knee = if near.joint.x > far.joint.x {
        near
    } else {
        far
    }
    .joint;
    let (waist, belly) = (rig.torso(-3.0, 3.0), rig.torso(3.0, 3.0));
    clay.plate(&[waist, belly, knee + xy(2.2, -0.5), toe, heel], cloth);
    clay.line(rig.torso(-1.0, 0.0), heel.toward(toe, 0.3), cloth.lit(-1));
    clay.line(heel - xy(0.0, 1.0), toe - xy(1.0, 1.0), trim);
    clay.limb(
        (rig.torso(0.0, 3.0), 2.8),
        (rig.torso(0.0, 7.0), 3.8),
        cloth,
    );
    clay.limb(
        (rig.torso(1.8, 8.0), 1.0),
        (rig.torso(1.5, 1.0), 1.0),
        stole,
    );
    clay.limb(
        (rig.torso(1.5, 1.0), 1.0),
        (heel.toward(toe, 0.7) - xy(0.0, 3.0), 1.5),
        stole,
    );
    clay.line(rig.torso(-2.5, 2.0), rig.torso(2.5, 2.0), trim);
    [heel, toe]
}

pub fn sleeve(clay: &mut Clay, arm: &Limb, side: Side, cloth: Paint, hand: Paint) {
    let cloth = side.shade(cloth);
    let cuff = Limb {
        end: arm.joint.toward(arm.end, 0.6),
        ..*arm
    };
    bones(clay, &cuff, [1.8, 1.6, 2.3], cloth, cloth);
    clay.ball(arm.end, 1.3, hand);
}

pub fn robed_leg(clay: &mut Clay, leg: &Limb, side: Side, cloth: Paint, shoe: Paint) {
    let cloth = cloth.shifted(-1);
    bones(clay, leg, [2.0, 1.8, 1.3], cloth, cloth);
    foot(clay, leg, 1.3, side.shade(shoe));
}

pub fn cuirass(clay: &mut Clay, rig: &Rig, plate: Paint, tabard: Paint, belt: Color) {
    skirt(clay, rig, 4.4, 4.5, plate.shifted(-1));
    clay.limb(
        (rig.torso(0.0, 3.0), 3.8),
        (rig.torso(0.5, 8.0), 5.6),
        plate,
    );
    let flap = [
        (-0.5, 1.5),
        (3.5, 1.5),
        (3.5, -6.0),
        (1.5, -7.5),
        (-0.5, -6.0),
    ];
    clay.plate(&rig.outline(flap), tabard);
    clay.line(rig.torso(-3.5, 1.8), rig.torso(3.5, 1.8), belt);
}

/// Returns the centre of the pauldron.
pub fn plated_arm(clay: &mut Clay, arm: &Limb, side: Side, plate: Paint, trim: Paint) -> Point {
    let plate = side.shade(plate);
    bones(clay, arm, [1.9, 1.7, 2.1], plate.shifted(-1), plate);
    let pauldron = arm.root + xy(0.0, -0.8);
    clay.ball(pauldron + xy(0.0, 1.0), 3.4, side.shade(trim));
    clay.ball(pauldron, 3.4, plate);
    pauldron
}

pub fn plated_leg(clay: &mut Clay, leg: &Limb, side: Side, thigh: Paint, plate: Paint) {
    let plate = side.shade(plate);
    bones(clay, leg, [2.7, 2.1, 1.9], side.shade(thigh), plate);
    clay.ball(leg.joint, 2.1, plate.shifted(1));
    foot(clay, leg, 2.0, plate);
}
