//! Draws an eclipse that bleeds colour, seen through a rent in the nave.

use super::{SPECTRUM, arcade, nave};
use crate::draw::{Canvas, Point, band, heading, random, sin, xy};
use crate::palette::{Color, INK, NIGHT, STEEL, WHITE, with_alpha};
use crate::scenery::Layer;
use crate::scenery::stonework::{bay_offset, blobs};

const ECLIPSE: Point = xy(240.0, 84.0);

fn from_eclipse(x: i32, y: i32) -> Point {
    xy(bay_offset(x, 480), y as f32 + 0.5 - ECLIPSE.y)
}

fn hue(turn: f32, step: i32) -> Color {
    SPECTRUM[(turn.floor() as i32).rem_euclid(6) as usize].at(step)
}

pub fn far() -> Canvas {
    let mut layer = Layer::new();
    layer.wash(|x, y| {
        let at = from_eclipse(x, y);
        // The spiral dies away toward the sides, where the picture must meet itself.
        let fade = ((240.0 - at.x.abs()) / 70.0).min(1.0);
        let turn = at.angle() / 30.0 + at.length().sqrt() * 0.55 + blobs(x, y, (24, 18), 1) * 0.5;
        let arm = sin(turn.rem_euclid(1.0) * 180.0);
        let tone = (0.8 + arm * 1.3) * fade + (1.0 - at.length() / 110.0).max(0.0) * 2.0
            - (at.y / 170.0).max(0.0);
        Some(match at.length() {
            ..27.0 => INK,
            ..28.5 => WHITE,
            ..32.0 => hue(turn, 4),
            _ => hue(turn, band(tone, x, y)),
        })
    });
    layer.motes(160, WHITE);
    let mut flare = Canvas::new(41, 41);
    flare.glint(xy(20.0, 20.0), 19.0, STEEL);
    layer.picture(&flare, ECLIPSE + heading(40.0) * 28.0);
    layer.finish()
}

pub fn drift() -> Canvas {
    let mut layer = Layer::endless();
    for shard in 0..26 {
        let luck = |which| random(shard, which, 2);
        let (size, along) = (2.0 + luck(2) * luck(2) * 9.0, heading(luck(3) * 180.0));
        layer.shape(
            NIGHT,
            xy(luck(0) * 480.0, luck(1) * 270.0),
            xy(size, size) * 1.5,
            |at| {
                let inside = (size - at.dot(along).abs())
                    .min(size * 0.6 - (at.dot(along.across()) + at.dot(along) * 0.2).abs());
                (inside > 0.0).then_some(if inside < 1.2 && at.y < 0.0 { 6.0 } else { 2.0 })
            },
        );
    }
    layer.finish()
}

/// How far a point is outside a rent that follows the joints of the stones.
fn outside_rent(x: i32, y: i32, reach: Point, seed: i32) -> f32 {
    let stagger = y.div_euclid(8) % 2 * 8;
    let (x, y) = (
        (x + stagger).div_euclid(16) * 16 + 8 - stagger,
        y.div_euclid(8) * 8 + 4,
    );
    let at = from_eclipse(x, y);
    let ragged =
        blobs(x, y, (40, 30), seed) * 30.0 + random(x.rem_euclid(480), y, seed) * 14.0 - 22.0;
    (xy(at.x / reach.x, at.y / reach.y).length() - 1.0) * reach.y + ragged
}

/// Tears a wall, and lets the void's light catch the broken edge. Its top faces stay dark, or they
/// would pass for ledges.
fn torn(wall: impl Fn(i32, i32) -> Option<Color>, reach: Point, seed: i32) -> Layer {
    let mut layer = Layer::new();
    let is_gone = |x, y| outside_rent(x, y, reach, seed) < 0.0;
    layer.wash(|x, y| wall(x, y).filter(|_| !is_gone(x, y)));
    layer.wash(|x, y| {
        let gap = (1..4).find(|&gap| {
            [(gap, 0), (-gap, 0), (0, gap)]
                .iter()
                .any(|(right, down)| is_gone(x + right, y + down))
        })?;
        let light = hue(from_eclipse(x, y).angle() / 30.0, 4);
        wall(x, y)
            .filter(|_| !is_gone(x, y))
            .map(|_| with_alpha(light, [170, 70, 30][gap as usize - 1]))
    });
    layer
}

pub fn middle() -> Canvas {
    let nave = nave::draw();
    torn(|x, y| Some(nave.get(x, y)), xy(142.0, 112.0), 3).finish()
}

pub fn near() -> Canvas {
    let arcade = |x, y| arcade::tone(x + 80, y).map(|tone| NIGHT.at(band(tone - 0.6, x, y)));
    let mut layer = torn(arcade, xy(190.0, 92.0), 4);
    layer.haze(170.0, NIGHT.at(4), 170);
    layer.mist(195.0, NIGHT.at(7), 48);
    layer.finish()
}
