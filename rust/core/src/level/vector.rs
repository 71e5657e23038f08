//! Points, directions and rectangles, in pixels.

use std::ops::{Add, AddAssign, Mul, Neg, Sub};

/// A position or a velocity in pixels, with y pointing down.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vec2 {
    /// Rightwards.
    pub x: f64,
    /// Downwards.
    pub y: f64,
}

impl Vec2 {
    /// No distance, or no speed.
    pub const ZERO: Self = Self::new(0.0, 0.0);

    /// The vector with these coordinates.
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// The dot product.
    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// Its length.
    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    /// Whether both coordinates are ordinary numbers.
    pub fn is_finite(self) -> bool {
        self.x.is_finite() && self.y.is_finite()
    }

    /// The same direction with a length of 1. Zero stays zero.
    pub fn normalized(self) -> Self {
        match self.length() {
            0.0 => self,
            length => Self::new(self.x / length, self.y / length),
        }
    }

    /// Turned clockwise on the screen, by an angle in radians.
    pub fn rotated(self, angle: f64) -> Self {
        if angle == 0.0 {
            return self;
        }
        // libm gives the same result on every platform.
        let (sin, cos) = libm::sincos(angle);
        Self::new(self.x * cos - self.y * sin, self.x * sin + self.y * cos)
    }

    /// The part of it that runs along a surface with this normal.
    pub(super) fn along(self, normal: Self) -> Self {
        self - normal * self.dot(normal)
    }
}

impl Add for Vec2 {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl AddAssign for Vec2 {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Vec2 {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Neg for Vec2 {
    type Output = Self;

    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

impl Mul<f64> for Vec2 {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// A rectangle whose sides are horizontal and vertical.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    /// The top left corner.
    pub min: Vec2,
    /// The bottom right corner.
    pub max: Vec2,
}

impl Rect {
    /// The rectangle with two opposite corners at these points.
    pub fn between(a: Vec2, b: Vec2) -> Self {
        let order = |a: f64, b: f64| if a < b { (a, b) } else { (b, a) };
        let (x, y) = (order(a.x, b.x), order(a.y, b.y));
        Self {
            min: Vec2::new(x.0, y.0),
            max: Vec2::new(x.1, y.1),
        }
    }

    /// The smallest rectangle that holds both.
    pub fn union(self, other: Self) -> Self {
        Self {
            min: Vec2::new(self.min.x.min(other.min.x), self.min.y.min(other.min.y)),
            max: Vec2::new(self.max.x.max(other.max.x), self.max.y.max(other.max.y)),
        }
    }

    /// Larger by `x` on the left and the right, and by `y` at the top and the bottom.
    pub fn grown(self, x: f64, y: f64) -> Self {
        Self {
            min: self.min - Vec2::new(x, y),
            max: self.max + Vec2::new(x, y),
        }
    }

    /// Whether they overlap or touch.
    pub fn touches(&self, other: &Self) -> bool {
        (self.min.x <= other.max.x)
            & (other.min.x <= self.max.x)
            & (self.min.y <= other.max.y)
            & (other.min.y <= self.max.y)
    }

    /// Whether `point` is inside it or on its border.
    pub fn contains(&self, point: Vec2) -> bool {
        self.touches(&Self {
            min: point,
            max: point,
        })
    }

    /// The point of it that is nearest to `point`.
    pub fn nearest_to(&self, point: Vec2) -> Vec2 {
        Vec2::new(
            point.x.max(self.min.x).min(self.max.x),
            point.y.max(self.min.y).min(self.max.y),
        )
    }

    /// The shares of the line from `from` to `to` between which it is inside.
    pub(super) fn crossing(&self, from: Vec2, to: Vec2) -> Option<(f64, f64)> {
        let (mut enter, mut leave) = (0.0_f64, 1.0_f64);
        for (start, change, low, high) in [
            (from.x, to.x - from.x, self.min.x, self.max.x),
            (from.y, to.y - from.y, self.min.y, self.max.y),
        ] {
            if change != 0.0 {
                let (a, b) = ((low - start) / change, (high - start) / change);
                (enter, leave) = (enter.max(a.min(b)), leave.min(a.max(b)));
            } else if !(low..=high).contains(&start) {
                return None;
            }
        }
        (enter <= leave).then_some((enter, leave))
    }

    pub(super) fn shifted(self, offset: Vec2) -> Self {
        Self {
            min: self.min + offset,
            max: self.max + offset,
        }
    }
}
