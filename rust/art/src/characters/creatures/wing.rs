//! Draws a crow's wing.

use super::sketch::Sketch;
use super::space::Space;
use crate::draw::{lerp, xy};
use crate::palette::Paint;

/// Reaches about 50 along the x of `shoulder` when `spread` is 1, with its feathers trailing in y.
pub fn draw(sketch: &mut Sketch, shoulder: Space, feathers: i32, spread: f32, paint: Paint) {
    let (wrist, half_width) = (xy(lerp(14.0, 22.0, spread), -9.0), 2 + 12 / feathers);
    for (length, paint) in [(1.0, paint), (0.5, paint.shifted(1))] {
        for feather in 0..feathers {
            let share = feather as f32 / (feathers - 1) as f32;
            let root = wrist * (share * 1.5 + 0.1).min(1.0);
            let degrees = lerp(-105.0, lerp(-48.0, 16.0, spread), share);
            let mut quill = shoulder;
            quill.origin = shoulder.place(root);
            let quill = quill
                .turned(degrees)
                .scaled(length * lerp(0.62, 1.0, share), 1.0);
            // A dark line between every two feathers would swallow a small wing.
            if shoulder.scale() > 0.6 {
                sketch.part(quill);
            }
            let outline = [
                (0, -2),
                (20, -half_width),
                (31, -1),
                (22, half_width),
                (0, 2),
            ]
            .map(|(x, y)| quill.at(x, y));
            sketch.clay.plate(&outline, paint);
            if length == 1.0 {
                // Pale tips draw a dark wing's edge against the night.
                let tip = [
                    (23, 1 - half_width),
                    (31, -1),
                    (24, half_width - 1),
                    (26, 0),
                ];
                sketch
                    .clay
                    .plate(&tip.map(|(x, y)| quill.at(x, y)), paint.shifted(3));
            }
        }
    }
    let (wrist, scale) = (shoulder.place(wrist), shoulder.scale());
    sketch.clay.limb(
        (shoulder.origin, 4.0 * scale),
        (wrist, 3.0 * scale),
        paint.shifted(1),
    );
}
