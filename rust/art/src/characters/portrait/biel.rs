//! Draws Biel at twice the size.

use super::{Arms, Build, Cape, DYED, Limb, Pose, Rig, TEAL, Weapon, breath, cell, skirt, weapons};
use crate::draw::{Canvas, Clay, sin, stamp, xy};
use crate::palette::{BONE, GOLD, LEATHER, MOSS, SKIN, SOUL, STEEL};

const BUILD: Build = Build {
    leg: 30.0,
    spine: 20.0,
    arm: 21.0,
    shoulder: 4.5,
    girth: 5.0,
    head: (0.0, 6.5),
    stoop: 0.0,
};
const BOW: Arms = Arms {
    bow: GOLD.paint(2),
    scale: 1.9,
    blade: 1.0,
    metal: STEEL.paint(3),
    magic: SOUL,
    slash: SOUL,
};
const HEAD: &str = "
    33...............
    .2333333444......
    ..223333334444...
    ..1223333333344..
    ...2233333222234.
    ...22333210000134
    ..1223321DEEDEE.3
    ..122321DDccEdE..
    ..122210Dc###d...
    ..122210bccd#dd..
    ..112210bccddddd.
    ...1121wxxyyyzz..
    ...1111wxxyyyyz..
    ....111wwxxyyy...
    ...12222wwxxy....";

pub fn draw(phase: f32, is_armed: bool) -> Canvas {
    let pose = Pose {
        hip: xy(-0.3, -13.4),
        near_foot: xy(-4.6, 0.0),
        far_foot: xy(4.6, 0.0),
        lean: 4.0,
        grip: if is_armed {
            xy(7.8, 4.6 + breath(phase) * 0.5)
        } else {
            xy(2.5, 9.0)
        },
        free_hand: xy(-1.5, 9.0),
        aim: -14.0,
        trail: if is_armed { 52.0 } else { 16.0 } + 4.0 * sin(phase),
        phase: phase * 2.0,
        ..Pose::ready(Weapon::Bow)
    };
    let rig = Rig::new(&BUILD, Weapon::Bow, &pose);
    let mut clay = cell();
    Cape {
        length: 30.0,
        spread: (3.5, 8.0),
        lift: -6.0,
        paint: DYED.paint(2),
    }
    .draw(&mut clay, &rig, rig.torso(-2.0, 16.0));
    clay.step_forward();
    if is_armed {
        Cape {
            length: 32.0,
            spread: (1.8, 1.8),
            lift: 30.0,
            paint: GOLD.paint(3),
        }
        .draw(&mut clay, &rig, rig.torso(-2.0, 20.0));
        clay.step_forward();
        quiver(&mut clay, &rig);
        weapons::draw(&mut clay, Weapon::Bow, &rig, &BOW);
    }
    arm(&mut clay, &rig.far_arm);
    for limb in [&rig.far_leg, &rig.near_leg] {
        clay.step_forward();
        leg(&mut clay, limb);
    }
    clay.step_forward();
    skirt(&mut clay, &rig, 4.6, 10.0, MOSS.paint(2));
    clay.limb(
        (rig.torso(0.0, 3.5), 4.2),
        (rig.torso(0.4, 13.5), 5.8),
        MOSS.paint(2),
    );
    for (from, to) in [((-4.2, 2.6), (4.2, 2.0)), ((-4.0, 5.0), (4.5, 15.0))] {
        let end = |(forward, up)| (rig.torso(forward, up), 1.1);
        clay.limb(end(from), end(to), LEATHER.paint(2));
    }
    clay.ball(rig.torso(2.0, 2.2), 1.5, GOLD.paint(3));
    clay.step_forward();
    arm(&mut clay, &rig.near_arm);
    clay.step_forward();
    let hem = 12.0 - breath(phase);
    let cowl = [
        (-4.5, 21.0),
        (4.0, 20.5),
        (7.0, 15.5),
        (2.0, 14.5),
        (-3.0, hem),
        (-9.0, hem + 1.0),
    ];
    clay.plate(&rig.outline(cowl), DYED.paint(2));
    clay.ball(rig.torso(3.5, 16.5), 1.4, GOLD.paint(3));
    clay.picture(&stamp(HEAD, &[DYED, SKIN, STEEL, GOLD]), rig.head, 0.0);
    let mut frame = clay.finish();
    TEAL.soak(&mut frame);
    frame
}

fn quiver(clay: &mut Clay, rig: &Rig) {
    let foot = rig.torso(-4.0, 5.0);
    for (forward, up) in [(-18.0, 25.0), (-15.0, 28.0), (-11.5, 28.5)] {
        let nock = rig.torso(forward, up);
        clay.line(nock, foot, BONE.at(2));
        clay.limb((nock, 1.4), (nock.toward(foot, 0.18), 0.7), GOLD.paint(3));
    }
    clay.limb((rig.torso(-10.5, 18.0), 3.2), (foot, 2.4), LEATHER.paint(3));
}

fn arm(clay: &mut Clay, arm: &Limb) {
    clay.limb((arm.root, 2.6), (arm.joint, 2.1), BONE.paint(2));
    clay.limb((arm.joint, 2.3), (arm.end, 1.7), LEATHER.paint(3));
    clay.ball(arm.end, 2.1, SKIN.paint(2));
}

fn leg(clay: &mut Clay, leg: &Limb) {
    let boot = LEATHER.paint(3);
    let cuff = leg.joint.toward(leg.end, 0.35);
    clay.limb((leg.root, 3.4), (leg.joint, 2.6), DYED.paint(1));
    clay.limb((leg.joint, 2.6), (cuff, 2.2), DYED.paint(1));
    clay.limb((cuff, 2.7), (leg.end, 1.9), boot);
    clay.limb(
        (leg.end + xy(0.0, 1.5), 2.3),
        (leg.end + xy(5.0, 2.6), 1.3),
        boot,
    );
}
