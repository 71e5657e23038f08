//! Draws cloth that trails and ripples.

use super::rig::Rig;
use crate::draw::{Clay, Point, heading, lerp, sin, xy};
use crate::palette::Paint;

const SEGMENTS: usize = 6;

/// A cloak or scarf with a torn hem.
pub struct Cape {
    pub length: f32,
    /// Half the width, at the collar and at the hem.
    pub spread: (f32, f32),
    /// Degrees that it flies higher than the pose asks.
    pub lift: f32,
    pub paint: Paint,
}

impl Cape {
    pub fn draw(&self, clay: &mut Clay, rig: &Rig, collar: Point) {
        let step = self.length / SEGMENTS as f32;
        let mut ribs = Vec::new();
        let (mut centre, mut direction) = (collar, xy(0.0, 1.0));
        for index in 0..=SEGMENTS {
            let share = index as f32 / SEGMENTS as f32;
            let ripple =
                sin(share * 330.0 - rig.pose.phase) * (6.0 + rig.pose.trail * 0.22) * share.sqrt();
            direction = heading(270.0 - rig.pose.trail - self.lift + ripple);
            ribs.push((
                centre,
                direction.across() * lerp(self.spread.0, self.spread.1, share),
            ));
            centre = centre + direction * step;
        }
        let (hem, across) = ribs[SEGMENTS];
        let tatters = [
            (0.9, 0.9),
            (0.4, -0.2),
            (0.0, 0.7),
            (-0.4, -0.3),
            (-0.9, 0.4),
        ];
        let mut outline: Vec<Point> = ribs
            .iter()
            .map(|&(centre, across)| centre + across)
            .collect();
        outline.extend(tatters.map(|(side, drop)| hem + across * side + direction * (drop * step)));
        outline.extend(ribs.iter().rev().map(|&(centre, across)| centre - across));
        clay.plate(&outline, self.paint);
        if self.spread.1 > 3.0 {
            for pair in ribs[2..].windows(2) {
                for (side, steps) in [(-0.3, -1), (0.55, 1)] {
                    clay.line(
                        pair[0].0 + pair[0].1 * side,
                        pair[1].0 + pair[1].1 * side,
                        self.paint.lit(steps),
                    );
                }
            }
        }
    }
}

/// A skirt from the waist to just past the knees, pushed about by them.
pub fn skirt(clay: &mut Clay, rig: &Rig, half_waist: f32, length: f32, paint: Paint) {
    let (near, far) = (&rig.near_leg, &rig.far_leg);
    let hem = |knee: Point| rig.hip + (knee - rig.hip).unit() * length;
    let (back, front) = if near.joint.x < far.joint.x {
        (near, far)
    } else {
        (far, near)
    };
    let flare = rig.torso(half_waist * 0.75, 0.0) - rig.hip;
    let (back, front) = (hem(back.joint) - flare, hem(front.joint) + flare * 0.6);
    let tooth = |share: f32, drop: f32| back.toward(front, share) + xy(0.0, drop * length);
    clay.plate(
        &[
            rig.torso(-half_waist, 1.0),
            rig.torso(half_waist, 1.0),
            front,
            tooth(0.75, 0.2),
            tooth(0.55, -0.1),
            tooth(0.3, 0.25),
            back,
        ],
        paint,
    );
}
