//! Draws the king of the Marrowkin: a crowned jailer whose belly is a cage of souls.

use super::{Arms, BOSS_CELL, Body, Build, Limb, Rig, Side, bones, foot};
use crate::characters::cloth::{Cape, skirt};
use crate::characters::feats;
use crate::draw::{Clay, cos, heading, sin, xy};
use crate::palette::{BLOOD, BONE, CORPSE, GOLD, HEX, LEATHER, SOUL, STEEL};

pub const WARDEN: Body = Body {
    name: "warden",
    cell: BOSS_CELL,
    build: Build {
        leg: 24.0,
        spine: 30.0,
        arm: 26.0,
        shoulder: 13.0,
        girth: 10.0,
        head: (4.0, 6.5),
        stoop: 3.0,
    },
    arms: Arms {
        scale: 2.0,
        blade: 2.3,
        metal: STEEL.paint(3),
        bow: GOLD.paint(2),
        magic: HEX,
        slash: HEX,
    },
    drags_sword: true,
    tumbles: false,
    dye: None,
    feats: feats::OF_THE_WARDEN,
    head: "
        ..........e..........
        .c........d........e.
        .c...c...cde...d...d.
        .cc..c...cdd...d..dd.
        .bc.ccc..cdd..cdd.dc.
        .bccccccccdddddddddc.
        ..bcccxccdxydddxddc..
        ..bbccccccxxcddddcc..
        ..aabbbbbbbcccccbba..
        ..vw0111112222222ww..
        .vvw1#0122233321#2w..
        .vw01###122332###2w..
        .vw01#CD##232##DC2w..
        .vw01##DE##3##ED#2w..
        .vw011#####3####23w..
        .vw0122112#3#23332w..
        .vww012223###3321ww..
        .vvw#0#12333332#1w...
        ..vw#1#3#3#3#3##2w...
        ..vw#1#3#####3##2w...
        ..vw#1###BCB####2w...
        ..vww1###CDC##3#2w...
        ...vw12#2#2#2#22ww...
        ...vww112222221ww....
        ....vvww11221www.....",
    head_ramps: &[BONE, GOLD, SOUL, BLOOD],
    behind,
    torso,
    arm,
    leg,
};

fn behind(clay: &mut Clay, rig: &Rig) {
    Cape {
        length: 42.0,
        spread: (8.0, 12.0),
        lift: -8.0,
        paint: BLOOD.paint(1),
    }
    .draw(clay, rig, rig.torso(-7.0, 28.0));
}

fn torso(clay: &mut Clay, rig: &Rig) {
    skirt(clay, rig, 11.0, 11.0, LEATHER.paint(2));
    clay.limb(
        (rig.torso(1.0, 10.0), 12.5),
        (rig.torso(0.0, 19.0), 14.0),
        CORPSE.paint(2),
    );
    clay.limb(
        (rig.torso(-7.0, 28.0), 6.5),
        (rig.torso(7.0, 28.0), 5.5),
        BLOOD.paint(1),
    );
    clay.step_forward();
    cage(clay, rig);
    clay.limb(
        (rig.torso(-10.0, 1.5), 2.2),
        (rig.torso(11.0, 0.5), 2.2),
        LEATHER.paint(2),
    );
    clay.chain(rig.torso(-10.0, 1.5), rig.torso(11.0, 0.5), STEEL.paint(2));
    keys(clay, rig);
    clay.step_forward();
}

fn cage(clay: &mut Clay, rig: &Rig) {
    let centre = rig.torso(4.0, 13.0);
    clay.ball(centre, 10.5, STEEL.paint(2));
    clay.ball(centre, 8.8, SOUL.paint(0));
    clay.ball(centre + xy(0.0, 1.0), 6.5, SOUL.paint(2));
    for soul in 0..3 {
        let phase = rig.pose.phase + soul as f32 * 120.0;
        clay.ball(
            centre + xy(cos(phase), sin(phase)) * 3.6,
            2.4,
            SOUL.paint(4),
        );
    }
    for (bar, half) in [(-2.0, 6.5), (2.0, 8.5), (6.0, 8.5), (10.0, 6.5)] {
        clay.line(
            rig.torso(bar, 13.0 - half),
            rig.torso(bar, 13.0 + half),
            STEEL.at(0),
        );
    }
    clay.line(rig.torso(-4.5, 13.0), rig.torso(12.5, 13.0), STEEL.at(0));
}

fn keys(clay: &mut Clay, rig: &Rig) {
    let hook = rig.torso(5.0, -1.0);
    for spread in [-22.0, 20.0] {
        let down = heading(275.0 + spread - rig.pose.trail * 0.25 + 8.0 * sin(rig.pose.phase));
        let end = hook + down * 11.0;
        clay.limb((hook, 0.9), (end, 0.9), GOLD.paint(2));
        for bit in [end, end - down * 2.5] {
            clay.line(bit, bit - down.across() * 2.5, GOLD.at(3));
        }
    }
    clay.ball(hook, 2.8, GOLD.paint(2));
    clay.ball(hook, 1.2, LEATHER.paint(0));
}

fn arm(clay: &mut Clay, arm: &Limb, side: Side) {
    let (flesh, iron) = (side.shade(CORPSE.paint(3)), side.shade(STEEL.paint(2)));
    bones(clay, arm, [5.5, 4.2, 3.8], flesh, flesh);
    let wrist = arm.joint.toward(arm.end, 0.62);
    clay.chain(wrist, wrist + xy(-2.0, 17.0), STEEL.paint(2));
    clay.limb(
        (arm.joint.toward(arm.end, 0.4), 4.8),
        (wrist, 4.8),
        iron.shifted(-1),
    );
    clay.dot(wrist + xy(-1.0, -2.0), STEEL.at(4));
    clay.ball(arm.end, 4.6, flesh);
    for finger in [-1.0, 1.5] {
        clay.line(
            arm.end + xy(finger, 1.0),
            arm.end + xy(finger, 3.5),
            flesh.lit(-2),
        );
    }
    let pauldron = arm.root + xy(0.0, -3.0);
    let outward = if side == Side::Near { -1.0 } else { 1.0 };
    for spike in [
        xy(2.0 * outward, -16.0),
        xy(11.0 * outward, -12.0),
        xy(14.0 * outward, -3.0),
    ] {
        clay.limb(
            (pauldron, 4.0),
            (pauldron + spike, 0.5),
            side.shade(BONE.paint(3)),
        );
    }
    clay.ball(pauldron + xy(0.0, 1.5), 7.5, side.shade(GOLD.paint(2)));
    clay.ball(pauldron, 7.3, iron.shifted(-1));
    clay.ball(pauldron + xy(0.0, -2.0), 5.6, iron);
    for rivet in [-4.0, 0.0, 4.0] {
        clay.dot(
            pauldron + xy(rivet, 5.5 - f32::abs(rivet) * 0.4),
            GOLD.at(3),
        );
    }
    clay.ball(pauldron + xy(2.5, -3.5), 1.3, iron.shifted(2));
}

fn leg(clay: &mut Clay, leg: &Limb, side: Side) {
    let iron = side.shade(STEEL.paint(2));
    bones(
        clay,
        leg,
        [6.5, 5.0, 4.0],
        side.shade(CORPSE.paint(2)),
        STEEL.paint(1),
    );
    clay.ball(leg.joint + xy(1.0, 0.0), 4.2, iron);
    foot(clay, leg, 4.0, iron);
}
