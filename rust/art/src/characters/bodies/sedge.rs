//! Draws the Sedge: fish that walk, with Mother Brine's teeth, lure and red fins.

use super::marrowkin as base;
use super::{Arms, Body, Build, Limb, Rig, Side, bones, kit};
use crate::characters::dye::{DYED, REED};
use crate::draw::{Clay, heading, sin, xy};
use crate::palette::{BLOOD, BONE, FIRE, GOLD, STEEL};

/// A hunched frog with a fin down its back.
pub const THRALL: Body = Body {
    name: "sedge_thrall",
    build: Build {
        leg: 11.5,
        spine: 9.5,
        head: (2.0, 3.0),
        stoop: 16.0,
        ..base::SKELETON.build
    },
    dye: Some(REED),
    head: "
        d..d.........
        .dcd.2#33....
        dccd22d##3...
        .cc222#dd334.
        dcc2233333344
        ..c22#z#z#z#.
        ...22#aaaa...
        ...122z#z#z3.
        ....12yyyy3..",
    head_ramps: &[DYED, BLOOD, GOLD, BONE],
    behind: |clay, rig| {
        let fin = [
            (-1.0, 9.0),
            (-8.0, 9.0),
            (-4.5, 6.5),
            (-8.5, 4.5),
            (-4.0, 3.5),
            (-1.0, 1.0),
        ];
        clay.plate(&rig.outline(fin), BLOOD.paint(3));
        tail(clay, rig, 0.0, 8.0);
    },
    torso: |clay, rig| {
        clay.limb((rig.hip, 2.0), (rig.torso(0.0, 6.5), 3.2), DYED.paint(2));
        clay.limb(
            (rig.torso(1.2, 1.0), 1.1),
            (rig.torso(1.8, 5.5), 1.6),
            BONE.paint(3),
        );
    },
    arm: |clay, arm, side| kit::bare_arm(clay, arm, side, DYED.paint(3)),
    leg: |clay, leg, side| {
        let skin = side.shade(DYED.paint(3));
        bones(clay, leg, [1.9, 1.1, 0.8], skin, skin);
        flipper(clay, leg, side);
    },
    ..base::SKELETON
};

/// An angler in oilskins, led by its lure.
pub const CULTIST: Body = Body {
    name: "sedge_cultist",
    // Gold would be lost against the oilskins.
    arms: Arms {
        bow: STEEL.paint(4),
        ..base::CULTIST.arms
    },
    build: Build {
        head: (3.0, 6.0),
        stoop: 8.0,
        ..base::CULTIST.build
    },
    dye: Some(REED),
    head: "
        .......33444....
        ......3.....4...
        .....3.......4..
        .....3......dee.
        ....3.......eee.
        ...cdd......ded.
        ..bcddd.........
        .bccd2#3........
        .bcd22D##3......
        bbcd22#DD334....
        bbcd2233333344..
        bbcd2#z#z#z#z...
        .bcd22#z#z#33...
        ..bcc22yyyy3....",
    head_ramps: &[DYED, GOLD, BLOOD, BONE],
    behind: |clay, rig| {
        let fin = [
            (-1.0, 10.0),
            (-9.0, 12.0),
            (-6.0, 8.0),
            (-9.5, 6.0),
            (-2.0, 3.0),
        ];
        clay.plate(&rig.outline(fin), BLOOD.paint(3));
        tail(clay, rig, -5.0, 11.0);
    },
    torso: |clay, rig| {
        kit::robe(clay, rig, GOLD.paint(2), DYED.paint(1), BONE.at(4));
    },
    arm: |clay, arm, side| kit::sleeve(clay, arm, side, GOLD.paint(3), DYED.paint(3)),
    leg: |clay, leg, side| kit::robed_leg(clay, leg, side, GOLD.paint(2), DYED.paint(3)),
    ..base::CULTIST
};

/// A shark in crab's plate, under a nautilus shell.
pub const KNIGHT: Body = Body {
    name: "sedge_knight",
    build: Build {
        head: (3.0, 5.0),
        stoop: 7.0,
        ..base::KNIGHT.build
    },
    dye: Some(REED),
    head: "
        d...d..........
        .dd.dd..d......
        .cddcdd.dd.....
        ..ccdcddcd.....
        ...c2334444....
        ..22222##3344..
        ..22222#dd#344.
        .12b2333333333.
        .12b2#z#z#z#z..
        .12b2#aaaaa....
        ..122#z#z#z3...
        ...122yyyyy3...",
    head_ramps: &[DYED, BLOOD, GOLD, BONE],
    behind: |clay, rig| {
        tail(clay, rig, -2.0, 12.0);
        shell(clay, rig);
    },
    torso: |clay, rig| {
        kit::cuirass(clay, rig, BONE.paint(3), DYED.paint(2), FIRE.at(1));
        for height in [5.0, 7.5] {
            clay.line(rig.torso(0.0, height), rig.torso(4.5, height), BONE.at(1));
        }
    },
    arm: |clay, arm, side| {
        kit::plated_arm(clay, arm, side, FIRE.paint(2), BONE.paint(3));
    },
    leg: |clay, leg, side| {
        kit::plated_leg(clay, leg, side, DYED.paint(3), FIRE.paint(2));
    },
    ..base::KNIGHT
};

/// From `height` on the spine, lifting and lashing as cloth would.
fn tail(clay: &mut Clay, rig: &Rig, height: f32, length: f32) {
    let out = heading(212.0 - rig.pose.trail * 0.3 + 9.0 * sin(rig.pose.phase));
    let root = rig.torso(-1.0, height);
    let tip = root + out * length;
    let fluke = |side: f32| tip + out * 4.5 + out.across() * (4.0 * side);
    clay.plate(
        &[tip - out, fluke(1.0), tip + out * 2.5, fluke(-1.0)],
        BLOOD.paint(3),
    );
    clay.limb((root, length / 4.0), (tip, 0.9), DYED.paint(2));
}

fn flipper(clay: &mut Clay, leg: &Limb, side: Side) {
    let web = [(-1.5, -1.0), (5.0, 0.0), (5.5, 1.5), (-1.5, 1.5)].map(|(x, y)| leg.end + xy(x, y));
    clay.plate(&web, side.shade(BLOOD.paint(3)));
}

fn shell(clay: &mut Clay, rig: &Rig) {
    let centre = rig.torso(-10.0, 11.0);
    clay.ball(centre, 7.2, BONE.paint(3));
    let coil = |step: i32| centre + heading(step as f32 * 30.0) * (0.5 + step as f32 * 0.26);
    for step in 0..22 {
        clay.line(coil(step), coil(step + 1), FIRE.at(1));
    }
}
