//! Holds one frame of a creature while it is drawn: shaded shapes (clay) between two layers of
//! light. Whole-number coordinates are relative to the current body part, and a `Point` is relative
//! to the feet.

use super::space::Space;
use crate::characters::aura::Aura;
use crate::characters::cell::Cell;
use crate::characters::dye::Dye;
use crate::characters::rig::Limb;
use crate::draw::{Canvas, Clay, Point, lerp, stamp, xy};
use crate::palette::{Color, Paint, Ramp};
use std::collections::BTreeMap;

const LIGHT: Point = xy(0.8, -0.6);

pub struct Sketch {
    pub clay: Clay,
    pub behind: Aura,
    pub front: Aura,
    space: Space,
}

impl Sketch {
    pub fn new(cell: &Cell) -> Self {
        Self {
            clay: Clay::new(cell.width, cell.height, cell.feet),
            behind: Aura::new(cell),
            front: Aura::new(cell),
            space: Space::GROUND,
        }
    }

    /// Starts a part, in front of those so far.
    pub fn part(&mut self, space: Space) {
        self.clay.step_forward();
        self.space = space;
    }

    fn placed(&self, corners: &[(i32, i32)]) -> Vec<Point> {
        corners.iter().map(|&(x, y)| self.space.at(x, y)).collect()
    }

    pub fn ball(&mut self, (x, y): (i32, i32), radius: f32, paint: Paint) {
        self.clay
            .ball(self.space.at(x, y), radius * self.space.scale(), paint);
    }

    /// Capsules from joint to joint, each given as x, y and radius.
    pub fn limb(&mut self, joints: &[(i32, i32, f32)], paint: Paint) {
        for pair in joints.windows(2) {
            let [from, to] = [pair[0], pair[1]]
                .map(|(x, y, radius)| (self.space.at(x, y), radius * self.space.scale()));
            self.clay.limb(from, to, paint);
        }
    }

    /// An arm or a leg, with radii at its root, joint and end.
    pub fn bones(&mut self, limb: &Limb, radii: [f32; 3], paint: Paint) {
        self.clay
            .limb((limb.root, radii[0]), (limb.joint, radii[1]), paint);
        self.clay
            .limb((limb.joint, radii[1]), (limb.end, radii[2]), paint);
    }

    pub fn line(&mut self, points: &[(i32, i32)], color: Color) {
        for pair in self.placed(points).windows(2) {
            self.clay.line(pair[0], pair[1], color);
        }
    }

    pub fn dots(&mut self, points: &[(i32, i32)], color: Color) {
        for point in self.placed(points) {
            self.clay.dot(point, color);
        }
    }

    /// A picture that follows the part but stays upright, since turning would spoil it.
    pub fn stamp(&mut self, (x, y): (i32, i32), picture: &str, ramps: &[Ramp]) {
        self.clay
            .picture(&stamp(picture, ramps), self.space.at(x, y), 0.0);
    }

    pub fn plate(&mut self, corners: &[(i32, i32)], paint: Paint) {
        self.clay.plate(&self.placed(corners), paint);
    }

    pub fn flat(&mut self, corners: &[(i32, i32)], color: Color) {
        self.fill(&self.placed(corners), |_| Some(color));
    }

    /// An outline shaded as a volume.
    pub fn solid(&mut self, corners: &[(i32, i32)], paint: Paint) {
        self.volume(&self.placed(corners), paint);
    }

    /// A volume with its corners rounded off.
    pub fn blob(&mut self, corners: &[(i32, i32)], paint: Paint) {
        self.volume(&rounded(&rounded(&self.placed(corners))), paint);
    }

    pub fn volume(&mut self, corners: &[Point], paint: Paint) {
        self.fill(corners, |point| {
            let (lit, shaded) = (
                distance_out(point, LIGHT, corners),
                distance_out(point, LIGHT * -1.0, corners),
            );
            Some(paint.lit(match lit / (lit + shaded) {
                ..0.24 => 1,
                ..0.68 => 0,
                _ => -1,
            }))
        });
    }

    /// Asks `color` about each pixel inside an outline.
    pub fn fill(&mut self, corners: &[Point], color: impl Fn(Point) -> Option<Color>) {
        for point in centres_around(corners, 0.0).filter(|point| point.is_inside(corners)) {
            if let Some(color) = color(point) {
                self.clay.dot(point, color);
            }
        }
    }

    /// One smooth body along centres and radii. `skin` is given the pixels along it, and the
    /// place across it from -1 to 1, positive on the right of its travel.
    pub fn tube(&mut self, path: &[(Point, f32)], skin: impl Fn(f32, f32) -> Paint) {
        let mut nearest: BTreeMap<(i32, i32), (f32, Color)> = BTreeMap::new();
        let mut travelled = 0.0;
        for pair in path.windows(2) {
            let ((from, from_radius), (to, to_radius)) = (pair[0], pair[1]);
            let axis = to - from;
            for point in centres_around(&[from, to], from_radius.max(to_radius)) {
                let share = ((point - from).dot(axis) / axis.dot(axis).max(1e-4)).clamp(0.0, 1.0);
                let normal =
                    (point - from - axis * share) * (1.0 / lerp(from_radius, to_radius, share));
                let depth = normal.length();
                if depth <= 1.0
                    && nearest
                        .get(&point.pixel())
                        .is_none_or(|best| depth < best.0)
                {
                    let light = normal.dot(LIGHT);
                    let paint = skin(
                        travelled + axis.length() * share,
                        normal.dot(axis.unit().across()),
                    );
                    nearest.insert(
                        point.pixel(),
                        (
                            depth,
                            paint.lit(i32::from(light > 0.35) - i32::from(light < -0.35)),
                        ),
                    );
                }
            }
            travelled += axis.length();
        }
        for ((x, y), (_, color)) in nearest {
            self.clay.dot(Point::centre_of(x, y), color);
        }
    }

    /// Takes a share of everything so far away, in flakes.
    pub fn crumble(&mut self, share: f32) {
        self.clay.crumble(share);
        self.behind.canvas.crumble(share);
    }

    pub fn finish(self, dye: Dye) -> Canvas {
        let (mut frame, mut figure) = (self.behind.canvas, self.clay.finish());
        dye.soak(&mut figure);
        frame.paste(&figure, 0, 0);
        frame.paste(&self.front.canvas, 0, 0);
        frame
    }
}

fn centres_around(points: &[Point], margin: f32) -> impl Iterator<Item = Point> + use<> {
    let corner = |pick: fn(f32, f32) -> f32, margin: f32| {
        let extreme = points
            .iter()
            .fold(points[0], |a, b| xy(pick(a.x, b.x), pick(a.y, b.y)));
        (extreme + xy(margin, margin)).pixel()
    };
    let ((left, top), (right, bottom)) = (corner(f32::min, -margin), corner(f32::max, margin));
    (top..=bottom).flat_map(move |y| (left..=right).map(move |x| Point::centre_of(x, y)))
}

fn edges(corners: &[Point]) -> impl Iterator<Item = (Point, Point)> {
    corners
        .iter()
        .copied()
        .zip(corners.iter().copied().cycle().skip(1))
}

fn rounded(corners: &[Point]) -> Vec<Point> {
    edges(corners)
        .flat_map(|(from, to)| [from.toward(to, 0.25), from.toward(to, 0.75)])
        .collect()
}

/// How far a ray from inside an outline travels before it leaves.
fn distance_out(from: Point, direction: Point, corners: &[Point]) -> f32 {
    let side = |corner: Point| (corner - from).dot(direction.across());
    edges(corners)
        .filter(|&(a, b)| (side(a) > 0.0) != (side(b) > 0.0))
        .map(|(a, b)| (a.toward(b, side(a) / (side(a) - side(b))) - from).dot(direction))
        .filter(|&distance| distance >= 0.0)
        .reduce(f32::min)
        .unwrap_or(1e-3)
}
