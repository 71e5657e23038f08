//! Draws fireballs. One that hurts fills its whole circle for as long as it does, and then is
//! smoke.

use super::once;
use crate::draw::{Canvas, heading, random, xy};
use crate::palette::{FIRE, STONE, with_alpha};
use crate::sheet::Animation;

/// The share of a blast for which it is all fire.
const BURNING: f32 = 0.3;
const BILLOWS: i32 = 22;

pub fn of_walkers() -> Vec<Animation> {
    vec![
        once("keg", 11, 20.0, |time| fireball(38.0, true, time)),
        once("tun", 11, 20.0, |time| fireball(58.0, true, time)),
    ]
}

pub fn of_missiles() -> Vec<Animation> {
    vec![once("missile", 9, 22.0, |time| fireball(17.0, false, time))]
}

fn fireball(radius: f32, hurts: bool, time: f32) -> Canvas {
    let side = radius as i32 * 2 + 24;
    let mut frame = Canvas::new(side, side);
    let centre = xy(side as f32, side as f32) * 0.5;
    let cooled = ((time - BURNING) / (1.0 - BURNING)).max(0.0);
    if time <= BURNING && hurts {
        frame.disc(centre, radius, with_alpha(FIRE.at(1), 150));
        frame.ring(centre, radius, 3.5 - time * 7.0, FIRE.at(3));
    }
    let grown = 0.7 + 0.3 * (time / BURNING).min(1.0) + cooled * 0.15;
    // Layer by layer, each smaller and hotter, so that the billows run together.
    let layers = [
        (STONE.at(3), STONE.at(4), 1.0, 1.05 - cooled * 0.8),
        (FIRE.at(0), FIRE.at(1), 0.97, 1.0 - cooled * 1.7),
        (FIRE.at(1), FIRE.at(2), 0.85, 1.05 - time * 1.6),
        (FIRE.at(2), FIRE.at(3), 0.66, 1.0 - time * 2.0),
        (FIRE.at(3), FIRE.at(4), 0.38, 0.85 - time * 2.4),
    ];
    for (layer, (shade, light, spread, size)) in layers.into_iter().enumerate() {
        for (color, share) in [(shade, 1.0), (light, 0.78)] {
            for index in 0..BILLOWS {
                let luck = random(index, layer.max(1) as i32, 21);
                let out = ((index as f32 + 0.5) / BILLOWS as f32).sqrt();
                let way = heading(index as f32 * 137.5 + luck * 30.0);
                let at = centre + way * (radius * 0.76 * out * spread * grown);
                let reach = radius * (0.2 + 0.17 * luck) * (size - cooled * (1.0 - out) * 0.9);
                let lit = xy(0.5, -0.6) * (reach * (1.0 - share)) - xy(0.0, cooled * 5.0);
                if reach > 0.9 {
                    frame.disc(at + lit, reach * share, color);
                }
            }
        }
    }
    for ray in (0..9).filter(|_| time < 0.45) {
        let way = heading(ray as f32 * 40.0 + 25.0 * random(ray, 0, 22));
        let near = centre + way * (radius * (0.2 + time * 1.7));
        let far = centre + way * (radius * (0.9 + time * 0.3));
        let width = way.across() * (radius * 0.05 * (1.0 - time * 1.6));
        let belly = near.toward(far, 0.3);
        frame.polygon(&[near, belly + width, far, belly - width], FIRE.at(4));
    }
    if time == 0.0 {
        frame.disc(centre, radius * 0.55, FIRE.at(4));
    }
    frame
}
