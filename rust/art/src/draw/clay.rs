//! Draws solid shapes, lit from the upper right in flat bands and outlined when finished.

use super::shapes::{pixels_along, pixels_around};
use super::{Canvas, Point, heading, xy};
use crate::palette::{Color, Paint, shadow_of};

const LIGHT: Point = xy(0.45, -0.65);

/// A model in progress. Points are measured from the origin; nothing is drawn below it.
pub struct Clay {
    canvas: Canvas,
    origin: (i32, i32),
    floor: i32,
    layers: Vec<u8>,
    layer: u8,
}

impl Clay {
    pub fn new(width: i32, height: i32, origin: (i32, i32)) -> Self {
        let layers = vec![0; (width * height) as usize];
        Self {
            canvas: Canvas::new(width, height),
            origin,
            floor: origin.1,
            layers,
            layer: 0,
        }
    }

    /// A model that may reach below its origin.
    pub fn unfloored(width: i32, height: i32, origin: (i32, i32)) -> Self {
        Self {
            floor: height,
            ..Self::new(width, height, origin)
        }
    }

    /// What is drawn from now on casts a dark line on what is behind it.
    pub fn step_forward(&mut self) {
        self.layer += 1;
    }

    fn set(&mut self, x: i32, y: i32, color: Color) {
        let (x, y) = (x + self.origin.0, y + self.origin.1);
        if y < self.floor && self.canvas.contains(x, y) {
            self.canvas.set(x, y, color);
            self.layers[(y * self.canvas.width + x) as usize] = self.layer;
        }
    }

    pub fn line(&mut self, from: Point, to: Point, color: Color) {
        for (x, y) in pixels_along(from, to) {
            self.set(x, y, color);
        }
    }

    pub fn dot(&mut self, at: Point, color: Color) {
        self.line(at, at, color);
    }

    /// A tapered capsule; each end is a centre and a radius.
    pub fn limb(&mut self, from: (Point, f32), to: (Point, f32), paint: Paint) {
        let axis = to.0 - from.0;
        for (x, y) in pixels_around(&[from.0, to.0], from.1.max(to.1)) {
            let offset = Point::centre_of(x, y) - from.0;
            let share = (offset.dot(axis) / axis.dot(axis).max(1e-4)).clamp(0.0, 1.0);
            let normal = (offset - axis * share) * (1.0 / super::lerp(from.1, to.1, share));
            let facing = 1.0 - normal.dot(normal);
            if facing >= 0.0 {
                let light = normal.dot(LIGHT) + facing.sqrt() * 0.6;
                self.set(
                    x,
                    y,
                    paint.lit(i32::from(light > 0.76) - i32::from(light < 0.2)),
                );
            }
        }
    }

    pub fn ball(&mut self, centre: Point, radius: f32, paint: Paint) {
        self.limb((centre, radius), (centre, radius), paint);
    }

    /// A flat piece with a lit edge and a shaded one.
    pub fn plate(&mut self, corners: &[Point], paint: Paint) {
        for (x, y) in pixels_around(corners, 0.0) {
            let covers = |offset| (Point::centre_of(x, y) + offset).is_inside(corners);
            if covers(xy(0.0, 0.0)) {
                let steps = if covers(xy(0.8, -0.9)) {
                    -i32::from(!covers(xy(-1.6, 1.0)))
                } else {
                    1
                };
                self.set(x, y, paint.lit(steps));
            }
        }
    }

    /// Links that alternate between face on and edge on.
    pub fn chain(&mut self, from: Point, to: Point, paint: Paint) {
        let along = (to - from).unit();
        for link in 0..((to - from).length() / 5.0).ceil() as i32 {
            let centre = from + along * (link as f32 * 5.0);
            for (side, steps) in [(-1.0, 1), (1.0, 0)] {
                let edge = centre + along.across() * side;
                self.line(edge - along, edge + along, paint.lit(steps));
            }
            self.line(centre + along * 1.6, centre + along * 3.4, paint.lit(0));
        }
    }

    /// Places a picture by its centre, turned anticlockwise.
    pub fn picture(&mut self, picture: &Canvas, centre: Point, degrees: f32) {
        let half = Point::centre_of(picture.width / 2, picture.height / 2);
        let (x, y) = centre.pixel();
        let (centre, right) = (Point::centre_of(x, y), heading(degrees));
        for (x, y) in pixels_around(&[centre], half.length()) {
            let offset = Point::centre_of(x, y) - centre;
            let (column, row) = (half + xy(offset.dot(right), offset.dot(right.across()))).pixel();
            if picture.is_drawn(column, row) {
                self.set(x, y, picture.get(column, row));
            }
        }
    }

    pub fn crumble(&mut self, share: f32) {
        self.canvas.crumble(share);
    }

    pub fn finish(mut self) -> Canvas {
        let width = self.canvas.width;
        for (x, y, color) in self.canvas.drawn_pixels() {
            let layer_at = |x: i32, y: i32| {
                if self.canvas.contains(x, y) {
                    self.layers[(y * width + x) as usize]
                } else {
                    0
                }
            };
            // Only below and behind a nearer part: a full ring would eat figures this small.
            if layer_at(x + 1, y).max(layer_at(x, y - 1)) > layer_at(x, y) {
                self.canvas.set(x, y, shadow_of(color));
            }
        }
        self.canvas.outlined()
    }
}
