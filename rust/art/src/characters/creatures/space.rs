//! Provides curves, and coordinates that move and turn with one part of a body.

use crate::draw::{Point, heading, lerp, xy};

#[derive(Clone, Copy)]
pub struct Space {
    pub origin: Point,
    right: Point,
    down: Point,
}

impl Space {
    pub const GROUND: Self = Self {
        origin: xy(0.0, 0.0),
        right: xy(1.0, 0.0),
        down: xy(0.0, 1.0),
    };

    pub fn new(origin: Point, degrees: f32) -> Self {
        Self {
            origin,
            ..Self::GROUND
        }
        .turned(degrees)
    }

    pub fn place(self, point: Point) -> Point {
        self.origin + self.right * point.x + self.down * point.y
    }

    pub fn at(self, x: i32, y: i32) -> Point {
        self.place(xy(x as f32, y as f32))
    }

    pub fn moved(self, x: i32, y: i32) -> Self {
        Self {
            origin: self.at(x, y),
            ..self
        }
    }

    /// Anticlockwise, unless the space is mirrored.
    pub fn turned(self, degrees: f32) -> Self {
        let axis = |direction: Point| self.right * direction.x + self.down * direction.y;
        Self {
            right: axis(heading(degrees)),
            down: axis(heading(degrees).across()),
            ..self
        }
    }

    pub fn scaled(self, x: f32, y: f32) -> Self {
        Self {
            right: self.right * x,
            down: self.down * y,
            ..self
        }
    }

    pub fn scale(self) -> f32 {
        self.right.length().min(self.down.length())
    }
}

/// A cubic Bézier curve as centres and radii, tapering from one end to the other.
pub fn curve([a, b, c, d]: [Point; 4], radii: (f32, f32)) -> Vec<(Point, f32)> {
    const SEGMENTS: usize = 16;
    (0..=SEGMENTS)
        .map(|index| {
            let share = index as f32 / SEGMENTS as f32;
            let middle = b.toward(c, share);
            let (early, late) = (
                a.toward(b, share).toward(middle, share),
                middle.toward(c.toward(d, share), share),
            );
            (early.toward(late, share), lerp(radii.0, radii.1, share))
        })
        .collect()
}
