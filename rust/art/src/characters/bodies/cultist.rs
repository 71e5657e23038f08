//! The second enemy: a tall hood over a bell of violet robes.

use super::{Arms, Body, Build, HUMAN_CELL, Limb, Rig, Side, bones, foot};
use crate::characters::cloth::Cape;
use crate::draw::{Clay, lerp, sin, xy};
use crate::palette::{CORPSE, GOLD, HEX, LEATHER, ROBE, STEEL};

pub const CULTIST: Body = Body {
    name: "cultist",
    cell: HUMAN_CELL,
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
        metal: STEEL.paint(3),
        magic: HEX,
        slash: HEX,
    },
    drags_sword: false,
    dye: None,
    feats: &[],
    head: "
        .33........
        ..234......
        ..22344....
        ..123344...
        ..1233344..
        .12233ccd4.
        .1223c###d.
        .122c#####d
        .122c#E#E#c
        1122c#D#D#c
        11222c###c.
        .11222c#c..
        ..11222c...",
    head_ramps: &[ROBE, GOLD, HEX],
    behind,
    torso,
    arm,
    leg,
};

fn behind(clay: &mut Clay, rig: &Rig) {
    Cape {
        length: 18.0,
        spread: (2.0, 3.0),
        lift: -8.0,
        paint: ROBE.paint(2),
    }
    .draw(clay, rig, rig.torso(-1.5, 9.0));
}

fn torso(clay: &mut Clay, rig: &Rig) {
    let (near, far) = (&rig.near_leg, &rig.far_leg);
    let (back, front) = if near.end.x < far.end.x {
        (near, far)
    } else {
        (far, near)
    };
    let sway = sin(rig.pose.phase) * 0.6;
    // The hem keeps its width when the feet cross.
    let flare = (7.0 - (front.end.x - back.end.x) / 2.0).max(3.0);
    let hem = back.end.y.max(front.end.y);
    let heel = xy(back.end.x - flare + sway, lerp(back.end.y, hem, 0.6) + 0.5);
    let toe = xy(
        front.end.x + flare - 0.5 + sway,
        lerp(front.end.y, hem, 0.6),
    );
    let robe = ROBE.paint(3);
    clay.plate(
        &[
            rig.torso(-3.0, 3.0),
            rig.torso(3.0, 3.0),
            front.joint + xy(2.2, -0.5),
            toe,
            heel,
        ],
        robe,
    );
    clay.line(rig.torso(0.0, 0.0), heel.toward(toe, 0.35), robe.lit(-1));
    clay.limb(
        (rig.torso(1.5, 1.0), 1.0),
        (heel.toward(toe, 0.72) - xy(0.0, 2.0), 1.5),
        ROBE.paint(1),
    );
    clay.line(heel - xy(0.0, 1.0), toe - xy(1.0, 1.0), GOLD.at(2));
    clay.limb((rig.torso(0.0, 3.0), 2.8), (rig.torso(0.0, 7.0), 3.8), robe);
    clay.line(rig.torso(-2.5, 2.0), rig.torso(2.5, 2.0), GOLD.at(2));
    clay.ball(rig.torso(1.8, 5.5), 1.2, GOLD.paint(3));
}

fn arm(clay: &mut Clay, arm: &Limb, side: Side) {
    let sleeve = side.shade(ROBE.paint(3));
    let cuff = Limb {
        end: arm.joint.toward(arm.end, 0.6),
        ..*arm
    };
    bones(clay, &cuff, [1.8, 1.6, 2.3], sleeve, sleeve);
    clay.ball(arm.end, 1.3, CORPSE.paint(3));
}

fn leg(clay: &mut Clay, leg: &Limb, side: Side) {
    bones(clay, leg, [2.0, 1.8, 1.3], ROBE.paint(2), ROBE.paint(1));
    foot(clay, leg, 1.3, side.shade(LEATHER.paint(2)));
}
