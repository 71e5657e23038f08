//! Draws the bomb on a runner's back: unlit, then two flickers of each stage of its fuse.

use super::strip;
use crate::asset::Asset;
use crate::draw::{Canvas, Point, heading, lerp, random, xy};
use crate::palette::{BONE, FIRE, GOLD, Ramp, WHITE};

const SIZE: i32 = 48;
const STAGES: i32 = 9;
/// Cold iron, and the iron in each second of the fuse. The last step is the rim, which keeps a
/// black ball from being lost in a dark crypt.
const HEATS: [Ramp; 4] = [
    Ramp(&[0x141228, 0x262a44, 0x454f70, 0x8d9dbb]),
    Ramp(&[0x2a0c20, 0x55122c, 0x96203a, 0xf0705c]),
    Ramp(&[0x741230, 0xb81e35, 0xec3f3c, 0xffa070]),
    Ramp(&[0xd8302a, 0xf5642a, 0xfaa83c, 0xfff2a8]),
];

pub fn assets() -> Vec<Asset> {
    let lit = (0..STAGES * 2).map(|frame| bomb(Some(frame / 2), frame));
    let frames = [bomb(None, 0)].into_iter().chain(lit);
    vec![Asset::image("showdown/runners/bomb", strip(frames))]
}

fn bomb(stage: Option<i32>, frame: i32) -> Canvas {
    let burnt = stage.map_or(0.0, |stage| (stage + 1) as f32 / STAGES as f32);
    let iron = HEATS[stage.map_or(0, |stage| 1 + stage as usize / 3)];
    let throb = if burnt > 0.7 { frame % 2 } else { 0 };
    let swell = (3.0 * burnt).round() + throb as f32;
    // It swells away from the back that it is strapped to.
    let (centre, radius) = (xy(24.0 - swell, 24.0 - (swell / 2.0).floor()), 7.0 + swell);
    let up = heading(110.0);
    let neck = centre + up * (radius + 1.0);
    let cord = |share: f32| neck + up * (14.0 * share) + xy(-6.0, 8.0) * (share * share * share);
    let left = 1.0 - 0.85 * burnt;

    let mut picture = Canvas::new(SIZE, SIZE);
    for step in 0..=16 {
        let twist = BONE.at(3 - step / 2 % 2);
        picture.dot(cord(left * step as f32 / 16.0), twist);
    }
    let collar = [(-2.2, -2.0), (2.2, -2.0), (2.2, 1.3), (-2.2, 1.3)];
    let collar = collar.map(|(across, along)| neck + up.across() * across + up * along);
    picture.polygon(&collar, GOLD.at(2));
    picture.dot(neck + up.across(), GOLD.at(4));
    picture.around(centre, radius, |offset| {
        let from_light = (offset - xy(-0.25, -0.35) * radius).length() / radius;
        let step = if offset.length() > radius - 1.0 {
            3 - i32::from(offset.y > radius * 0.45)
        } else {
            i32::from(from_light < 0.95) + i32::from(from_light < 0.42)
        };
        (offset.length() <= radius).then(|| iron.at(step))
    });
    let (x, y) = (centre + xy(-0.45, -0.5) * radius).pixel();
    picture.rect(x + 1, y, 2, 1, WHITE);
    picture.rect(x, y + 1, 2, 1, WHITE);
    let mut picture = picture.outlined();
    if stage.is_some() {
        spark(&mut picture, cord(left), frame);
    }
    picture
}

fn spark(picture: &mut Canvas, at: Point, frame: i32) {
    for ray in 0..6 {
        let out = heading(ray as f32 * 60.0 + 50.0 * random(ray, frame, 1));
        let reach = lerp(3.5, 6.5, random(ray, frame, 2));
        picture.line(
            at + out * (reach - 1.0),
            at + out * reach,
            FIRE.at(2 + ray % 2),
        );
    }
    picture.orb(at, 2.6, FIRE);
    picture.glint(at, 4.0 + (frame % 2) as f32, FIRE);
}
