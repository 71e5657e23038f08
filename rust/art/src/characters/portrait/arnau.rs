//! Draws Arnau at twice the size.

use super::{Arms, Build, Cape, Limb, Pose, Rig, Weapon, breath, cell, skirt, weapons};
use crate::draw::{Canvas, Clay, sin, stamp, xy};
use crate::palette::{BLOOD, BONE, GOLD, LEATHER, SKIN, SOUL, STEEL};

const BUILD: Build = Build {
    leg: 33.0,
    spine: 23.0,
    arm: 23.0,
    shoulder: 5.5,
    girth: 6.0,
    head: (-1.0, 7.0),
    stoop: 0.0,
};
const SWORD: Arms = Arms {
    bow: GOLD.paint(2),
    scale: 2.0,
    blade: 1.1,
    metal: STEEL.paint(3),
    magic: SOUL,
    slash: SOUL,
};
const HEAD: &str = "
    .......3..44.....
    ...33..3444444...
    ....33344444444..
    .223333334444444.
    ...2233333443444.
    22222333343cc4344
    ..12223332ccd3d.4
    .1122232bc###d3..
    ...1122cbccd#dd..
    ..11.12bbccdddd..
    ......1bbccddddd.
    .......abccdddd..
    .......aabccbcd..
    ......BBaabccc...
    .....BCCCCCDDDD..";

pub fn draw(phase: f32, is_armed: bool) -> Canvas {
    let pose = Pose {
        hip: xy(0.0, -13.7),
        near_foot: xy(-4.0, 0.0),
        far_foot: xy(4.5, 0.0),
        lean: -2.0,
        grip: xy(6.0, 7.5 + breath(phase) * 0.4),
        free_hand: xy(-1.0, 9.3),
        aim: -30.0,
        trail: if is_armed { 58.0 } else { 30.0 } + 4.0 * sin(phase),
        phase: phase * 2.0,
        ..Pose::ready(Weapon::Sword)
    };
    // Rigged as for a staff, which puts the sword in the far hand, clear of the body.
    let rig = Rig::new(&BUILD, Weapon::Magic, &pose);
    let mut clay = cell();
    Cape {
        length: 48.0,
        spread: (4.0, 12.0),
        lift: -4.0,
        paint: BLOOD.paint(2),
    }
    .draw(&mut clay, &rig, rig.torso(-3.0, 20.0));
    clay.step_forward();
    Cape {
        length: 44.0,
        spread: (2.0, 2.4),
        lift: 36.0,
        paint: BLOOD.paint(3),
    }
    .draw(&mut clay, &rig, rig.torso(-3.0, 24.0));
    if is_armed {
        weapons::draw(&mut clay, Weapon::Sword, &rig, &SWORD);
    }
    arm(&mut clay, &rig.far_arm);
    for limb in [&rig.far_leg, &rig.near_leg] {
        clay.step_forward();
        leg(&mut clay, limb);
    }
    clay.step_forward();
    skirt(&mut clay, &rig, 5.5, 10.0, SOUL.paint(1));
    clay.limb(
        (rig.torso(0.0, 4.0), 5.0),
        (rig.torso(0.5, 15.5), 7.2),
        SOUL.paint(1),
    );
    clay.limb(
        (rig.torso(-5.0, 3.0), 1.3),
        (rig.torso(5.0, 2.0), 1.3),
        LEATHER.paint(2),
    );
    clay.limb(
        (rig.torso(-4.0, 18.0), 1.0),
        (rig.torso(5.0, 7.0), 1.0),
        LEATHER.paint(2),
    );
    clay.ball(rig.torso(2.5, 2.3), 1.8, GOLD.paint(3));
    clay.step_forward();
    clay.limb(
        (rig.torso(-4.0, 22.0), 2.6),
        (rig.torso(4.0, 20.5), 2.8),
        BLOOD.paint(2),
    );
    clay.picture(&stamp(HEAD, &[STEEL, SKIN, BLOOD]), rig.head, 0.0);
    clay.step_forward();

    arm(&mut clay, &rig.near_arm);
    for (drop, radius) in [(2.5, 3.6), (0.0, 4.2)] {
        clay.step_forward();
        clay.ball(
            rig.near_arm.root + xy(0.0, drop + breath(phase)),
            radius,
            STEEL.paint(2),
        );
    }
    clay.finish()
}

fn arm(clay: &mut Clay, arm: &Limb) {
    clay.limb((arm.root, 3.0), (arm.joint, 2.5), BONE.paint(2));
    clay.limb((arm.joint, 2.8), (arm.end, 2.0), LEATHER.paint(2));
    clay.ball(arm.end, 2.4, SKIN.paint(2));
}

fn leg(clay: &mut Clay, leg: &Limb) {
    let boot = LEATHER.paint(2);
    clay.limb((leg.root, 4.0), (leg.joint, 3.0), BONE.paint(2));
    clay.limb((leg.joint + xy(0.0, 3.0), 3.2), (leg.end, 2.3), boot);
    clay.limb(
        (leg.end + xy(0.0, 1.5), 2.8),
        (leg.end + xy(5.5, 2.8), 1.6),
        boot,
    );
    clay.ball(leg.joint + xy(0.8, 1.0), 3.0, STEEL.paint(2));
}
