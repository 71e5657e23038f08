//! Provides points and angles. The y axis points down, and angles are in degrees, anticlockwise
//! from the right. Trigonometry uses `libm`, whose results are the same on every platform.

use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub const fn xy(x: f32, y: f32) -> Point {
    Point { x, y }
}

pub fn sin(degrees: f32) -> f32 {
    libm::sinf(degrees.to_radians())
}

pub fn cos(degrees: f32) -> f32 {
    libm::cosf(degrees.to_radians())
}

pub fn heading(degrees: f32) -> Point {
    xy(cos(degrees), -sin(degrees))
}

pub fn lerp(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

impl Point {
    pub fn centre_of(x: i32, y: i32) -> Self {
        xy(x as f32 + 0.5, y as f32 + 0.5)
    }

    pub fn pixel(self) -> (i32, i32) {
        (self.x.floor() as i32, self.y.floor() as i32)
    }

    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub fn unit(self) -> Self {
        self * (1.0 / self.length().max(1e-4))
    }

    pub fn angle(self) -> f32 {
        libm::atan2f(-self.y, self.x).to_degrees()
    }

    /// A quarter turn clockwise on screen.
    pub fn across(self) -> Self {
        xy(-self.y, self.x)
    }

    pub fn toward(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }

    /// Even-odd test against a closed outline.
    pub fn is_inside(self, corners: &[Point]) -> bool {
        let mut inside = false;
        let mut from = corners[corners.len() - 1];
        for &to in corners {
            if (from.y > self.y) != (to.y > self.y) {
                inside ^= self.x < lerp(from.x, to.x, (self.y - from.y) / (to.y - from.y));
            }
            from = to;
        }
        inside
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        xy(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        xy(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        xy(self.x * factor, self.y * factor)
    }
}
