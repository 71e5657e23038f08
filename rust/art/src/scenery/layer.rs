//! Holds one screen of backdrop, which is painted from back to front. A tone is a position in a
//! ramp of shades, and a fractional tone is dithered.

use super::stonework::{fog, on_chain, rounded};
use super::{HEIGHT, WIDTH};
use crate::draw::{Canvas, Point, band, lerp, random, xy};
use crate::palette::{Color, Ramp, with_alpha};

/// What is painted past one side comes back on the other, so the picture repeats.
pub struct Layer {
    canvas: Canvas,
    repeats_vertically: bool,
}

fn over(top: Color, under: Color) -> Color {
    let front = u32::from(top[3]) * 255;
    let back = u32::from(under[3]) * (255 - u32::from(top[3]));
    let mixed = |channel: usize| {
        let sum = u32::from(top[channel]) * front + u32::from(under[channel]) * back;
        (sum / (front + back).max(1)) as u8
    };
    [mixed(0), mixed(1), mixed(2), ((front + back) / 255) as u8]
}

/// A see-through colour in four flat bands, the last of them `alpha`.
fn veil(color: Color, share: f32, alpha: i32, x: i32, y: i32) -> Color {
    with_alpha(
        color,
        (band(share * 4.0, x, y).clamp(0, 4) * alpha / 4) as u8,
    )
}

impl Layer {
    pub fn new() -> Self {
        Self {
            canvas: Canvas::new(WIDTH, HEIGHT),
            repeats_vertically: false,
        }
    }

    pub fn endless() -> Self {
        Self {
            repeats_vertically: true,
            ..Self::new()
        }
    }

    pub fn finish(self) -> Canvas {
        self.canvas
    }

    pub fn blend(&mut self, x: i32, y: i32, color: Color) {
        let x = x.rem_euclid(WIDTH);
        let y = if self.repeats_vertically {
            y.rem_euclid(HEIGHT)
        } else {
            y
        };
        if color[3] > 0 {
            self.canvas.set(x, y, over(color, self.canvas.get(x, y)));
        }
    }

    pub fn wash(&mut self, color: impl Fn(i32, i32) -> Option<Color>) {
        for (x, y) in (0..HEIGHT).flat_map(|y| (0..WIDTH).map(move |x| (x, y))) {
            if let Some(color) = color(x, y) {
                self.blend(x, y, color);
            }
        }
    }

    pub fn fill(&mut self, ramp: Ramp, tone: impl Fn(i32, i32) -> Option<f32>) {
        self.wash(|x, y| tone(x, y).map(|tone| ramp.at(band(tone, x, y))));
    }

    fn within(
        &mut self,
        centre: Point,
        reach: Point,
        color: impl Fn(Point, i32, i32) -> Option<Color>,
    ) {
        let ((left, top), (right, bottom)) = ((centre - reach).pixel(), (centre + reach).pixel());
        for (x, y) in (top..=bottom).flat_map(|y| (left..=right).map(move |x| (x, y))) {
            let at = Point::centre_of(x, y) - centre;
            if at.x.abs() <= reach.x
                && at.y.abs() <= reach.y
                && let Some(color) = color(at, x, y)
            {
                self.blend(x, y, color);
            }
        }
    }

    /// Asks `tone` about each pixel within `reach` of `centre`, given as an offset from it.
    pub fn shape(
        &mut self,
        ramp: Ramp,
        centre: Point,
        reach: Point,
        tone: impl Fn(Point) -> Option<f32>,
    ) {
        self.within(centre, reach, |at, x, y| {
            tone(at).map(|tone| ramp.at(band(tone, x, y)))
        });
    }

    /// A square-cut bar. `tone` gets the distance along it, and across it toward the light.
    pub fn bar(
        &mut self,
        ramp: Ramp,
        [from, to]: [Point; 2],
        half: f32,
        tone: impl Fn(f32, f32) -> Option<f32>,
    ) {
        let (axis, along) = (to - from, (to - from).unit());
        let reach = xy(axis.x.abs() / 2.0 + half, axis.y.abs() / 2.0 + half);
        self.shape(ramp, from.toward(to, 0.5), reach, |at| {
            let (distance, across) = (at.dot(along) + axis.length() / 2.0, at.dot(lit_side(along)));
            let is_inside = (0.0..axis.length()).contains(&distance) && across.abs() < half;
            if is_inside {
                tone(distance, across)
            } else {
                None
            }
        });
    }

    /// A round, tapering stem that bends toward the middle point.
    pub fn curve(
        &mut self,
        ramp: Ramp,
        [from, bend, to]: [Point; 3],
        radii: (f32, f32),
        tone: f32,
    ) {
        let point = |share| {
            from.toward(bend, share)
                .toward(bend.toward(to, share), share)
        };
        let steps = ((bend - from).length() + (to - bend).length()) as i32;
        for step in 0..=steps {
            let share = step as f32 / steps as f32;
            let side = lit_side((point(share + 0.01) - point(share)).unit());
            let radius = lerp(radii.0, radii.1, share);
            self.shape(ramp, point(share), xy(radius, radius), |at| {
                (at.length() < radius).then(|| tone + rounded(at.dot(side) / radius))
            });
        }
    }

    pub fn chain(&mut self, x: i32, top: i32, bottom: i32, color: Color) {
        for (across, y) in (top..bottom).flat_map(|y| (-2..=2).map(move |across| (across, y))) {
            if on_chain(across, y) {
                self.blend(x + across, y, color);
            }
        }
    }

    /// Placed by its centre.
    pub fn picture(&mut self, picture: &Canvas, centre: Point) {
        let (left, top) = centre.pixel();
        for (x, y, color) in picture.drawn_pixels() {
            self.blend(
                left + x - picture.width / 2,
                top + y - picture.height / 2,
                color,
            );
        }
    }

    pub fn glow(&mut self, centre: Point, reach: Point, color: Color, alpha: i32) {
        self.within(centre, reach, |at, x, y| {
            let nearness = 1.0 - xy(at.x / reach.x, at.y / reach.y).length();
            Some(veil(color, nearness * 1.2, alpha, x, y))
        });
    }

    /// Sinks what has been painted into fog below `top`, and leaves the gaps clear.
    pub fn haze(&mut self, top: f32, color: Color, alpha: i32) {
        for (x, y, _) in self.canvas.drawn_pixels() {
            self.blend(x, y, veil(color, fog(x, y, top, alpha), alpha, x, y));
        }
    }

    /// Fog below `top`, over the gaps too.
    pub fn mist(&mut self, top: f32, color: Color, alpha: i32) {
        self.wash(|x, y| Some(veil(color, fog(x, y, top, alpha), alpha, x, y)));
    }

    /// Specks of dust, spores or stars.
    pub fn motes(&mut self, count: i32, color: Color) {
        for mote in 0..count {
            let luck = |which| random(mote, which, count);
            let (x, y) = xy(luck(0) * WIDTH as f32, luck(1) * HEIGHT as f32).pixel();
            let alpha = 50 + (luck(2) * 110.0) as u8;
            self.blend(x, y, with_alpha(color, alpha));
            for (right, down) in [(1, 0), (-1, 0), (0, 1), (0, -1)]
                .into_iter()
                .filter(|_| mote % 6 == 0)
            {
                self.blend(x + right, y + down, with_alpha(color, alpha / 3));
            }
        }
    }
}

fn lit_side(along: Point) -> Point {
    along.across() * along.across().dot(xy(0.8, -0.6)).signum()
}
