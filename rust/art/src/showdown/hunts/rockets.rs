//! Draws skull rockets, separately for each heading, and the reticle that marks their quarry.

use super::{cycle, once};
use crate::draw::{Canvas, Clay, heading, lerp, sin, stamp, xy};
use crate::palette::{BLOOD, BONE, FIRE, GOLD, STEEL, WHITE};
use crate::sheet::Animation;

const HEADINGS: i32 = 32;
const SIDE: i32 = 64;
const PROFILE: &str = "
    ...23344...
    .223344444.
    .2333334444
    1233##33##3
    1233#d3#d#3
    1223##33##3
    .122333#333
    ..12333333.
    ...1#4#4#4.
    ...12####..
    ....22323..";
const FRONT: &str = "
    ...23344...
    .223344444.
    .233333444.
    23###3###43
    23#d#3#d#33
    12###3###32
    .1333#3332.
    ..2333332..
    ..24#4#42..
    ..1#####2..
    ...22323...";

/// A frame for each heading, clockwise from the right, and an animation for each lick of flame.
pub fn headings() -> Vec<Animation> {
    [("short", 8.0), ("long", 13.0), ("out", 0.0)]
        .into_iter()
        .map(|(name, flame)| cycle(name, HEADINGS, 0.0, |share| rocket(-share * 360.0, flame)))
        .collect()
}

/// The skull stays upright, since one turned by a few degrees would be mush.
fn rocket(degrees: f32, flame: f32) -> Canvas {
    let mut frame = Canvas::new(SIDE, SIDE);
    let along = heading(degrees);
    let at = |back: f32, aside: f32| along * -back + along.across() * aside;
    let middle = xy(SIDE as f32, SIDE as f32) * 0.5;
    for (step, size) in [(1, 1.0), (2, 0.82), (3, 0.6), (4, 0.35)] {
        for behind in 0..(flame * size) as i32 {
            let share = behind as f32 / (flame * size);
            let lick = at(
                17.5 + behind as f32,
                sin(behind as f32 * 50.0 + flame * 40.0) * share,
            );
            frame.disc(
                middle + lick,
                4.2 * size * (1.0 - share * 0.8),
                FIRE.at(step),
            );
        }
    }
    let mut clay = Clay::unfloored(SIDE, SIDE, (SIDE / 2, SIDE / 2));
    for side in [-1.0, 1.0] {
        let wing = [
            (6.0, 2.0),
            (11.0, 7.0),
            (18.0, 8.5),
            (14.5, 5.0),
            (15.0, 2.0),
        ];
        clay.plate(
            &wing.map(|(back, out)| at(back, out * side)),
            BLOOD.paint(2),
        );
    }
    clay.step_forward();
    clay.limb((at(3.0, 0.0), 3.8), (at(13.5, 0.0), 3.0), STEEL.paint(2));
    for (back, reach) in [(8.0, 3.0), (9.0, 3.0), (15.0, 2.5)] {
        clay.line(at(back, -reach), at(back, reach), GOLD.at(3));
    }
    clay.step_forward();
    let skull = stamp(
        if along.x.abs() < 0.45 { FRONT } else { PROFILE },
        &[BONE, BLOOD],
    );
    let facing = |x| {
        if along.x < -0.45 {
            skull.width - 1 - x
        } else {
            x
        }
    };
    let skull = Canvas::from_fn(skull.width, skull.height, |x, y| skull.get(facing(x), y));
    clay.picture(&skull, xy(0.0, 0.0), 0.0);
    frame.paste(&clay.finish(), 0, 0);
    frame
}

/// White, to be tinted with the quarry's colour.
pub fn reticle() -> Vec<Animation> {
    vec![
        once("lock", 10, 20.0, |time| {
            sights(lerp(26.0, 42.0, (1.0 - time) * (1.0 - time)), time * 90.0)
        }),
        cycle("hold", 12, 12.0, |time| sights(26.0, time * 90.0)),
    ]
}

fn sights(radius: f32, turn: f32) -> Canvas {
    let mut frame = Canvas::new(100, 100);
    let centre = xy(50.0, 50.0);
    frame.around(centre, radius, |offset| {
        let is_dash = (offset.angle() + turn).rem_euclid(90.0) < 66.0;
        (is_dash && (radius - 2.0..=radius).contains(&offset.length())).then_some(WHITE)
    });
    for corner in 0..4 {
        let out = heading(45.0 + corner as f32 * 90.0);
        let (base, wing) = (centre + out * (radius + 4.0), out.across() * 3.2);
        frame.polygon(
            &[base + wing, base - wing, centre + out * (radius - 4.0)],
            WHITE,
        );
    }
    frame.outlined()
}
