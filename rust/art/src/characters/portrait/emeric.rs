//! Draws Emeric at twice the size: taken, let fall and brought home.

use super::{DYED, Limb, PALLOR, breath, cell};
use crate::draw::{Canvas, Clay, Point, sin, stamp, xy};
use crate::palette::{BLOOD, GOLD, Ramp, SKIN, SOUL, STEEL};

const HEAD: &str = "
    ....233444....
    ...23333444...
    ..C233333344..
    .CD2333333334.
    .CD223EEE3EE4.
    BCD1221123114.
    BCD122#z23#z..
    BCD11222233344
    BCC.12222343..
    .BC.CD2DEEEE..
    .B..CDDE11DE..
    ....CDDEEEEE..
    ....BCDDEEE...
    .....CDDEDE...
    .....BCDEDE...
    ......CDDE....
    ......BCDE....
    .......CD.....
    ........D.....";

/// Hung by the wrists, with Hue's light in his eyes.
pub fn strung(phase: f32) -> Canvas {
    let hands = [xy(-22.0, -60.0), xy(22.0, -57.0)];
    let face = head(DYED, Some(SOUL));
    figure(
        xy(0.0, -50.0),
        xy(2.0 * sin(phase), -9.0),
        hands,
        &face,
        phase,
    )
}

/// On his knees, and himself again.
pub fn fallen(phase: f32) -> Canvas {
    let chest = xy(7.0, -23.0 + breath(phase));
    figure(
        chest,
        xy(-13.0, 3.0),
        [xy(6.0, -2.0), xy(20.0, -2.0)],
        &head(SKIN, None),
        0.0,
    )
}

/// With an arm over each brother's shoulders.
pub fn carried(phase: f32) -> Canvas {
    let chest = xy(2.0, -44.0 + breath(phase));
    figure(
        chest,
        xy(-4.0, -7.0),
        [xy(-20.0, -51.0), xy(21.0, -46.0)],
        &head(SKIN, None),
        phase,
    )
}

/// Without a glow, his eyes are shut.
fn head(skin: Ramp, glow: Option<Ramp>) -> Canvas {
    let rows = if glow.is_some() {
        HEAD.to_owned()
    } else {
        HEAD.replace('z', "#")
    };
    stamp(&rows, &[skin, skin, STEEL, glow.unwrap_or(skin)])
}

fn figure(chest: Point, hem: Point, hands: [Point; 2], head: &Canvas, phase: f32) -> Canvas {
    let mut clay = cell();
    let robe = STEEL.paint(3);
    let waist = chest.toward(hem, 0.36);
    for x in [-3.5, 3.5] {
        let ankle = hem + xy(x, 2.0);
        clay.limb((ankle - xy(0.0, 8.0), 1.6), (ankle, 1.3), DYED.paint(2));
        clay.limb((ankle, 1.6), (ankle + xy(-1.0, 4.0), 1.0), DYED.paint(2));
    }
    for (side, hand) in [-1.0, 1.0].into_iter().zip(hands) {
        sleeve(
            &mut clay,
            &Limb::reaching(chest + xy(5.0 * side, -1.0), hand, 21.0, side),
        );
    }
    clay.step_forward();
    let mut outline = vec![
        chest + xy(-6.5, -3.0),
        chest + xy(6.5, -3.0),
        waist + xy(5.0, 0.0),
    ];
    outline.extend((0..7).map(|tooth| {
        let flutter = sin(phase * 2.0 + tooth as f32 * 55.0);
        hem + xy(
            10.5 - tooth as f32 * 3.5 + flutter,
            flutter - (tooth % 2 * 4) as f32,
        )
    }));
    outline.push(waist - xy(5.0, 0.0));
    clay.plate(&outline, robe);
    for x in [-3.0, -1.0] {
        clay.line(waist + xy(x, 2.0), hem + xy(x * 2.2, -4.0), robe.lit(-1));
    }
    clay.limb(
        (waist + xy(2.0, 1.0), 1.4),
        (hem + xy(4.0 + sin(phase), -5.0), 2.2),
        BLOOD.paint(2),
    );
    clay.limb(
        (waist - xy(4.5, 0.0), 1.1),
        (waist + xy(4.5, 0.0), 1.1),
        GOLD.paint(3),
    );
    clay.step_forward();
    clay.limb(
        (chest + xy(-5.5, -3.5), 2.6),
        (chest + xy(5.0, -3.0), 2.4),
        BLOOD.paint(1),
    );
    clay.step_forward();
    clay.picture(head, chest + xy(1.0, -6.0), 0.0);
    let mut frame = clay.finish();
    PALLOR.soak(&mut frame);
    frame
}

fn sleeve(clay: &mut Clay, arm: &Limb) {
    let cuff = arm.joint.toward(arm.end, 0.5);
    clay.limb((cuff, 1.3), (arm.end, 1.1), DYED.paint(3));
    clay.ball(arm.end, 2.0, DYED.paint(3));
    clay.plate(
        &[
            arm.root,
            cuff,
            cuff + xy(0.0, 9.0),
            arm.joint + xy(0.0, 5.0),
        ],
        STEEL.paint(2),
    );
    clay.limb((arm.root, 2.6), (arm.joint, 2.3), STEEL.paint(3));
    clay.limb((arm.joint, 2.3), (cuff, 2.6), STEEL.paint(3));
}
