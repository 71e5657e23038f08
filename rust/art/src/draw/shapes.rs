//! Draws flat, unshaded shapes.

use super::{Canvas, Point, xy};
use crate::palette::{Color, Ramp};

/// The pixels of the box that holds `points`, grown by `margin`.
pub(super) fn pixels_around(
    points: &[Point],
    margin: f32,
) -> impl Iterator<Item = (i32, i32)> + use<> {
    let corner = |pick: fn(f32, f32) -> f32| {
        points
            .iter()
            .fold(points[0], |a, b| xy(pick(a.x, b.x), pick(a.y, b.y)))
    };
    let (left, top) = (corner(f32::min) - xy(margin, margin)).pixel();
    let (right, bottom) = (corner(f32::max) + xy(margin, margin)).pixel();
    (top..=bottom).flat_map(move |y| (left..=right).map(move |x| (x, y)))
}

/// The pixels of a line one pixel thick.
pub(super) fn pixels_along(from: Point, to: Point) -> impl Iterator<Item = (i32, i32)> {
    let ((left, top), (right, bottom)) = (from.pixel(), to.pixel());
    let steps = (right - left).abs().max((bottom - top).abs()).max(1);
    let (from, to) = (Point::centre_of(left, top), Point::centre_of(right, bottom));
    (0..=steps).map(move |step| from.toward(to, step as f32 / steps as f32).pixel())
}

impl Canvas {
    pub(crate) fn rect(&mut self, left: i32, top: i32, width: i32, height: i32, color: Color) {
        for y in top..top + height {
            for x in left..left + width {
                self.set(x, y, color);
            }
        }
    }

    pub(crate) fn line(&mut self, from: Point, to: Point, color: Color) {
        for (x, y) in pixels_along(from, to) {
            self.set(x, y, color);
        }
    }

    /// Asks `color` about each pixel near `centre`, given as an offset from it.
    pub(crate) fn around(
        &mut self,
        centre: Point,
        reach: f32,
        color: impl Fn(Point) -> Option<Color>,
    ) {
        for (x, y) in pixels_around(&[centre], reach) {
            if let Some(color) = color(Point::centre_of(x, y) - centre) {
                self.set(x, y, color);
            }
        }
    }

    pub(crate) fn dot(&mut self, at: Point, color: Color) {
        self.line(at, at, color);
    }

    pub(crate) fn disc(&mut self, centre: Point, radius: f32, color: Color) {
        self.around(centre, radius, |offset| {
            (offset.length() <= radius).then_some(color)
        });
    }

    pub(crate) fn ring(&mut self, centre: Point, radius: f32, thickness: f32, color: Color) {
        self.around(centre, radius, |offset| {
            (radius - thickness..=radius)
                .contains(&offset.length())
                .then_some(color)
        });
    }

    pub(crate) fn polygon(&mut self, corners: &[Point], color: Color) {
        for (x, y) in pixels_around(corners, 0.0) {
            if Point::centre_of(x, y).is_inside(corners) {
                self.set(x, y, color);
            }
        }
    }

    /// A ball of light, brightest at its core.
    pub(crate) fn orb(&mut self, centre: Point, radius: f32, ramp: Ramp) {
        for (share, step) in [(1.0, 2), (0.78, 3), (0.5, 4)] {
            self.disc(centre, radius * share, ramp.at(step));
        }
    }

    /// A four-pointed star.
    pub(crate) fn glint(&mut self, centre: Point, radius: f32, ramp: Ramp) {
        let (x, y) = centre.pixel();
        self.around(Point::centre_of(x, y), radius, |offset| {
            let spread = (offset.x.abs().sqrt() + offset.y.abs().sqrt()) / radius.sqrt();
            (spread <= 1.0).then(|| ramp.at(if spread < 0.8 { 4 } else { 3 }))
        });
    }
}
