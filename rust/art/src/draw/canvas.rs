//! Provides the grid of pixels on which everything is drawn.

use crate::palette::{CLEAR, Color, INK};

/// An RGBA image. Drawing outside it does nothing.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Canvas {
    /// In pixels.
    pub width: i32,
    /// In pixels.
    pub height: i32,
    pixels: Vec<Color>,
}

impl Canvas {
    pub(crate) fn new(width: i32, height: i32) -> Self {
        Self {
            width,
            height,
            pixels: vec![CLEAR; (width * height) as usize],
        }
    }

    pub(crate) fn from_fn(width: i32, height: i32, color: impl Fn(i32, i32) -> Color) -> Self {
        let pixels = (0..width * height)
            .map(|index| color(index % width, index / width))
            .collect();
        Self {
            width,
            height,
            pixels,
        }
    }

    /// Four bytes a pixel, row after row.
    pub fn rgba(&self) -> &[u8] {
        self.pixels.as_flattened()
    }

    /// The pixel's colour; transparent outside the image.
    pub fn get(&self, x: i32, y: i32) -> Color {
        if self.contains(x, y) {
            self.pixels[(y * self.width + x) as usize]
        } else {
            CLEAR
        }
    }

    /// Whether anything is drawn on the pixel.
    pub fn is_drawn(&self, x: i32, y: i32) -> bool {
        self.get(x, y)[3] > 0
    }

    pub(crate) fn contains(&self, x: i32, y: i32) -> bool {
        x >= 0 && y >= 0 && x < self.width && y < self.height
    }

    pub(crate) fn set(&mut self, x: i32, y: i32, color: Color) {
        if self.contains(x, y) {
            self.pixels[(y * self.width + x) as usize] = color;
        }
    }

    pub(crate) fn drawn_pixels(&self) -> Vec<(i32, i32, Color)> {
        let mut drawn = Vec::new();
        for (index, color) in self.pixels.iter().enumerate() {
            if color[3] > 0 {
                drawn.push((index as i32 % self.width, index as i32 / self.width, *color));
            }
        }
        drawn
    }

    /// The left, top, width and height of what is drawn.
    pub(crate) fn bounds(&self) -> [i32; 4] {
        let (mut left, mut top, mut right, mut bottom) = (self.width, self.height, 0, 0);
        for (x, y, _) in self.drawn_pixels() {
            (left, top) = (left.min(x), top.min(y));
            (right, bottom) = (right.max(x + 1), bottom.max(y + 1));
        }
        [
            left.min(right),
            top.min(bottom),
            (right - left).max(0),
            (bottom - top).max(0),
        ]
    }

    pub(crate) fn cropped(&self, [left, top, width, height]: [i32; 4]) -> Self {
        Self::from_fn(width, height, |x, y| self.get(left + x, top + y))
    }

    pub(crate) fn paste(&mut self, other: &Self, left: i32, top: i32) {
        for (x, y, color) in other.drawn_pixels() {
            self.set(left + x, top + y, color);
        }
    }

    pub(crate) fn paste_centred(&mut self, other: &Self, x: i32, y: i32) {
        self.paste(other, x - other.width / 2, y - other.height / 2);
    }

    /// Clears a share of the image, in flakes.
    pub(crate) fn crumble(&mut self, share: f32) {
        for (x, y, _) in self.drawn_pixels() {
            if super::random((x + y / 2) / 4, y / 2, 12) < share {
                self.set(x, y, CLEAR);
            }
        }
    }

    /// Rings everything drawn with one dark pixel.
    pub(crate) fn outlined(mut self) -> Self {
        self.rim(INK);
        self
    }

    /// Rings everything drawn with one pixel of `color`.
    pub(crate) fn rim(&mut self, color: Color) {
        for (x, y, _) in self.drawn_pixels() {
            for (x, y) in [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)] {
                if !self.is_drawn(x, y) {
                    self.set(x, y, color);
                }
            }
        }
    }

    pub(crate) fn enlarged(&self, factor: i32) -> Self {
        Self::from_fn(self.width * factor, self.height * factor, |x, y| {
            self.get(x / factor, y / factor)
        })
    }
}
