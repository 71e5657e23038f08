//! Draws the Mycel: pale stalks on roots, with the Bloom's cap and veil.

use super::marrowkin as base;
use super::{Body, Build, Limb, Rig, Side, bones, kit};
use crate::characters::dye::{DYED, PALLOR};
use crate::draw::{Clay, Point, sin, xy};
use crate::palette::{GOLD, HEX, LEATHER, Paint, ROBE, VENOM};

/// A stalk under a pointed cap.
pub const THRALL: Body = Body {
    name: "mycel_thrall",
    build: Build {
        leg: 11.0,
        spine: 9.5,
        shoulder: 2.2,
        head: (0.0, 5.0),
        stoop: -2.0,
        ..base::SKELETON.build
    },
    dye: Some(PALLOR),
    head: "
        .....cd......
        ....bcdd.....
        ...bc4cdd....
        ..bbccc44d...
        .bb4cccccdd..
        bbbbbcc4cccdd
        .a.1######.b.
        ...2#DE#E#...
        ...23#3#34...
        ...23###34...
        ....23#34....",
    head_ramps: &[DYED, HEX, VENOM],
    behind: |clay, rig| {
        sprout(
            clay,
            rig,
            rig.torso(-1.0, 3.0),
            rig.torso(-7.0, 6.5),
            2.4,
            HEX.paint(3),
        )
    },
    torso: |clay, rig| {
        clay.limb((rig.hip, 2.6), (rig.torso(0.0, 8.0), 1.9), DYED.paint(2));
        clay.plate(
            &rig.outline([(-2.0, 2.5), (2.0, 2.5), (4.5, -1.0), (-4.5, -1.0)]),
            DYED.paint(3),
        );
    },
    arm: |clay, arm, side| kit::bare_arm(clay, arm, side, DYED.paint(3)),
    leg: |clay, leg, side| {
        let stalk = side.shade(DYED.paint(3));
        bones(clay, leg, [1.2, 1.0, 1.3], stalk, stalk);
        roots(clay, leg, side, 1.0);
    },
    ..base::SKELETON
};

/// Veiled, under a parasol.
pub const CULTIST: Body = Body {
    name: "mycel_cultist",
    build: Build {
        spine: 11.0,
        head: (0.0, 5.0),
        stoop: 0.0,
        ..base::CULTIST.build
    },
    dye: Some(PALLOR),
    head: "
        ........33444........
        .....2333c44444......
        ...22c3333344cc444...
        .22222233cc333344444.
        112222223333333333344
        .bcbcbcbcbcbcbcbcbcb.
        ..2.2..1######..3.3..
        ..2.2..2#DE#E#..3.3..
        ..2.c..23#33#4..d.3..
        ..2....233c4c4....3..
        ..c.....23#34.....d..",
    head_ramps: &[DYED, HEX, VENOM],
    behind: |clay, rig| {
        sprout(
            clay,
            rig,
            rig.torso(-3.0, -7.0),
            rig.torso(-9.0, -2.0),
            2.6,
            HEX.paint(3),
        );
    },
    torso: |clay, rig| {
        kit::robe(clay, rig, ROBE.paint(3), DYED.paint(3), DYED.at(4));
        let ruff = [
            (-2.5, 11.0),
            (2.5, 11.0),
            (5.5, 6.0),
            (2.0, 7.0),
            (0.0, 5.5),
            (-2.0, 7.0),
            (-5.5, 6.0),
        ];
        clay.plate(&rig.outline(ruff), DYED.paint(3));
    },
    arm: |clay, arm, side| kit::sleeve(clay, arm, side, ROBE.paint(4), DYED.paint(4)),
    leg: |clay, leg, side| kit::robed_leg(clay, leg, side, ROBE.paint(3), DYED.paint(3)),
    ..base::CULTIST
};

/// An antlered stump, plated in bracket fungus, with a grove on its back.
pub const KNIGHT: Body = Body {
    name: "mycel_knight",
    build: Build {
        leg: 12.5,
        shoulder: 5.0,
        head: (2.5, 6.0),
        stoop: 10.0,
        ..base::KNIGHT.build
    },
    dye: Some(PALLOR),
    head: "
        ..4...4....4.
        ..3.4.3..4.3.
        ..2333.3.333.
        ...2233.334..
        ...22333344..
        bcdd2###3##..
        .bb22#DE3DE..
        ...12333344dd
        ...1233###4c.
        ...1223###3..
        ....1223#33..",
    head_ramps: &[DYED, HEX, VENOM],
    behind: |clay, rig| {
        for (forward, up, radius) in [(-11.0, 16.0, 5.0), (-14.5, 6.5, 3.6), (-11.0, -1.5, 2.6)] {
            sprout(
                clay,
                rig,
                rig.torso(-3.0, up * 0.4),
                rig.torso(forward, up),
                radius,
                HEX.paint(3),
            );
        }
    },
    torso: |clay, rig| {
        kit::cuirass(clay, rig, LEATHER.paint(2), HEX.paint(2), GOLD.at(3));
        for (height, half) in [(6.0, 6.0), (3.0, 5.0)] {
            clay.limb(
                (rig.torso(0.0, height), 1.1),
                (rig.torso(half, height), 1.1),
                GOLD.paint(3),
            );
        }
    },
    arm: |clay, arm, side| {
        let shoulder = kit::plated_arm(clay, arm, side, LEATHER.paint(3), LEATHER.paint(1));
        cap(clay, shoulder, 4.6, side.shade(GOLD.paint(3)));
    },
    leg: |clay, leg, side| {
        let stalk = side.shade(DYED.paint(3));
        bones(clay, leg, [2.6, 2.2, 2.8], stalk.shifted(-1), stalk);
        cap(clay, leg.joint, 3.0, side.shade(GOLD.paint(3)));
        roots(clay, leg, side, 1.5);
    },
    ..base::KNIGHT
};

fn cap(clay: &mut Clay, centre: Point, radius: f32, paint: Paint) {
    let dome = [
        (-1.2, 0.2),
        (-0.8, -0.5),
        (0.0, -0.85),
        (0.8, -0.5),
        (1.2, 0.2),
    ];
    clay.plate(&dome.map(|(x, y)| centre + xy(x, y) * radius), paint);
}

/// A mushroom that grows out of the body, and nods.
fn sprout(clay: &mut Clay, rig: &Rig, root: Point, top: Point, radius: f32, paint: Paint) {
    let top = top + xy((0.7 * sin(rig.pose.phase + radius * 90.0)).round(), 0.0);
    let bend = xy(top.x + 0.5, top.y + (root.y - top.y) * 0.6);
    clay.limb((root, 1.2), (bend, 0.9), DYED.paint(2));
    clay.limb((bend, 0.9), (top, 0.9), DYED.paint(3));
    cap(clay, top, radius, paint);
    clay.dot(top + xy(0.0, -radius * 0.4), DYED.at(4));
}

fn roots(clay: &mut Clay, leg: &Limb, side: Side, girth: f32) {
    for reach in [-2.5, 3.5] {
        let tip = leg.end + xy(reach * girth, 1.0);
        clay.limb(
            (leg.end, 1.2 * girth),
            (tip, 0.6),
            side.shade(DYED.paint(3)),
        );
    }
}
