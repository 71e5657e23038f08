//! Everything that a character can touch in a level, as convex shapes.

use crate::Error;
use crate::level::{MovementProfile, Rect, Vec2};

/// The engine's positions have 32 bits. Further out than this, they are off by more than a pixel.
const MAX_COORDINATE: f64 = 1e8;

/// A convex polygon, grown by a radius. So one point is a circle, and two are a capsule or a line.
#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    /// The corners, clockwise or anticlockwise.
    pub points: Vec<Vec2>,
    /// 0 for sharp corners.
    pub radius: f64,
}

impl Shape {
    /// The shape of a rectangle.
    pub fn of(Rect { min, max }: Rect) -> Self {
        Self {
            points: vec![min, Vec2::new(max.x, min.y), max, Vec2::new(min.x, max.y)],
            radius: 0.0,
        }
    }

    /// The smallest rectangle around it.
    pub fn bounds(&self) -> Rect {
        let corners = self.points.iter().map(|&it| Rect::between(it, it));
        let around = corners.reduce(Rect::union).unwrap_or_default();
        around.grown(self.radius, self.radius)
    }

    /// Its rectangle, if it is exactly one.
    pub(in crate::level) fn as_rect(&self) -> Option<Rect> {
        let [a, b, c, d] = self.points[..] else {
            return None;
        };
        let is_rect = |b: Vec2, d: Vec2| (b.x, b.y, d.x, d.y) == (c.x, a.y, a.x, c.y);
        (self.radius == 0.0 && (is_rect(b, d) || is_rect(d, b))).then(|| Rect::between(a, c))
    }
}

/// What a shape does to a character that touches it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Material {
    /// It blocks from every side.
    Solid,
    /// It blocks only a body that moves along `down`.
    OneWay {
        /// A direction of length 1. For an ordinary platform it is (0, 1).
        down: Vec2,
        /// A body that has sunk in by no more than this is put back on top.
        margin: f64,
    },
    /// Touching it fails.
    Hazard,
    /// It can be climbed.
    Ladder,
    /// An area that might be a hazard. The number is its index in [`Geometry::doubts`].
    PossibleHazard(usize),
    /// Something that was not understood is inside this shape. It may block the character, carry it
    /// or do nothing. The number is its index in [`Geometry::doubts`].
    Unknown(usize),
    /// The same, but it can also move to any other place, as an enemy or a crate can.
    Roaming(usize),
}

impl Material {
    /// A platform with the engine's default margin.
    pub const PLATFORM: Self = Self::OneWay {
        down: Vec2::new(0.0, 1.0),
        margin: 1.0,
    };

    /// Its index in [`Geometry::doubts`], if it is in doubt.
    pub fn doubt(self) -> Option<usize> {
        match self {
            Self::PossibleHazard(doubt) | Self::Unknown(doubt) | Self::Roaming(doubt) => {
                Some(doubt)
            }
            _ => None,
        }
    }

    pub(in crate::level) fn can_block(self) -> bool {
        matches!(self, Self::Solid | Self::OneWay { .. })
    }
}

/// One shape of a level.
#[derive(Clone, Debug, PartialEq)]
pub struct Part {
    /// Where it is.
    pub shape: Shape,
    /// What it does.
    pub material: Material,
}

/// Where a group of moving parts is in one tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// The position of the point (0, 0) of its shapes.
    pub origin: Vec2,
    /// How far the shapes are turned around that point, in radians.
    pub angle: f64,
    /// False while it is switched off, as a timed trap is between two bursts.
    pub is_present: bool,
}

/// Parts that move or switch together, in a loop that repeats for ever.
#[derive(Clone, Debug, PartialEq)]
pub struct MovingParts {
    /// The shapes, relative to the pose.
    pub parts: Vec<Part>,
    /// One pose for each tick of the loop, starting at tick 0 of the level's clock.
    pub poses: Vec<Pose>,
}

/// What a character can touch.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Geometry {
    /// What stands still.
    pub parts: Vec<Part>,
    /// What stands still now, but might move away, as a crate might. Routes go around these, and no
    /// proof relies on them.
    pub loose_parts: Vec<Part>,
    /// Moving platforms and timed traps.
    pub moving: Vec<MovingParts>,
    /// Where the parts are that fall soon after they are stood on, and come back later.
    pub crumbling: Vec<Rect>,
    /// A sentence for each thing that was not understood. It names the thing and the remedy.
    pub doubts: Vec<String>,
    /// The rate of the poses. With `None`, it is that of the character.
    pub ticks_per_second: Option<i64>,
    /// Feet below this y have fallen out of the level. With `None`, it is below the lowest part.
    pub bottom: Option<f64>,
}

impl Geometry {
    /// The most ticks that a loop of moving parts may have.
    pub const MAX_LOOP_TICKS: usize = 100_000;

    /// Adds a part that stands still.
    pub fn add(&mut self, shape: Shape, material: Material) {
        self.parts.push(Part { shape, material });
    }

    /// Adds everything in `other`, moved by `offset`.
    pub(in crate::level) fn append(&mut self, other: &Self, offset: Vec2) {
        let first = self.doubts.len();
        let moved = |part: &Part, offset: Vec2| Part {
            shape: Shape {
                points: part.shape.points.iter().map(|&it| it + offset).collect(),
                radius: part.shape.radius,
            },
            material: match part.material {
                Material::PossibleHazard(doubt) => Material::PossibleHazard(first + doubt),
                Material::Unknown(doubt) => Material::Unknown(first + doubt),
                Material::Roaming(doubt) => Material::Roaming(first + doubt),
                material => material,
            },
        };
        (self.parts).extend(other.parts.iter().map(|it| moved(it, offset)));
        (self.loose_parts).extend(other.loose_parts.iter().map(|it| moved(it, offset)));
        for MovingParts { parts, poses } in &other.moving {
            let mut poses = poses.clone();
            poses.iter_mut().for_each(|it| it.origin += offset);
            let parts = parts.iter().map(|it| moved(it, Vec2::ZERO)).collect();
            self.moving.push(MovingParts { parts, poses });
        }
        (self.crumbling).extend(other.crumbling.iter().map(|it| it.shifted(offset)));
        self.doubts.extend_from_slice(&other.doubts);
        self.ticks_per_second = self.ticks_per_second.or(other.ticks_per_second);
    }

    /// How many poses pass in one tick of a character.
    pub(super) fn pace(&self, profile: &MovementProfile) -> f64 {
        let rate = self.ticks_per_second.unwrap_or(profile.ticks_per_second);
        rate.max(1) as f64 / profile.ticks_per_second as f64
    }

    /// The indices of the doubts whose shapes cover a loose part.
    pub(in crate::level) fn doubts_about_loose_parts(&self) -> impl Iterator<Item = usize> {
        let covers_one = |part: &&Part| {
            let area = part.shape.bounds();
            let mut loose = self.loose_parts.iter().map(|it| it.shape.bounds());
            loose.any(|it| area.union(it) == area)
        };
        let in_doubt = self.parts.iter().filter(|it| it.material.doubt().is_some());
        in_doubt
            .filter(covers_one)
            .filter_map(|it| it.material.doubt())
    }

    /// Refuses numbers that cannot be calculated with.
    pub fn validate(&self) -> Result<(), Error> {
        let is_near = |it: Vec2| it.x.abs() <= MAX_COORDINATE && it.y.abs() <= MAX_COORDINATE;
        let moving = self.moving.iter().flat_map(|it| &it.parts);
        let moving = moving.chain(&self.loose_parts);
        let has_good_shapes = self.parts.iter().chain(moving).all(|Part { shape, .. }| {
            (0.0..=MAX_COORDINATE).contains(&shape.radius)
                && !shape.points.is_empty()
                && shape.points.iter().copied().all(is_near)
        });
        let mut poses = self.moving.iter().flat_map(|it| &it.poses);
        if !has_good_shapes || !poses.all(|it| is_near(it.origin) && it.angle.is_finite()) {
            return Err(Error::Impossible(format!(
                "every shape must be within {MAX_COORDINATE} pixels of the origin"
            )));
        }
        self.moving
            .iter()
            .try_for_each(|it| Self::check_loop(it.poses.len() as u64))
    }

    pub(super) fn check_loop(ticks: u64) -> Result<(), Error> {
        if (1..=Self::MAX_LOOP_TICKS as u64).contains(&ticks) {
            return Ok(());
        }
        let expected = format!("from 1 to {} ticks", Self::MAX_LOOP_TICKS);
        Err(Error::invalid(
            "the loop of a platform or a trap",
            expected,
            ticks,
        ))
    }

    /// Joins rectangles of the same material that share a whole side. A wall of tiles then becomes
    /// a few shapes, which makes everything else quicker.
    pub fn merge_rectangles(&mut self) {
        let mut groups: Vec<(Material, Vec<Rect>)> = Vec::new();
        self.parts.retain(
            |&Part {
                 ref shape,
                 material,
             }| {
                let can_merge = material.doubt().is_none();
                let Some(rect) = shape.as_rect().filter(|_| can_merge) else {
                    return true;
                };
                match groups.iter_mut().find(|it| it.0 == material) {
                    Some((_, rects)) => rects.push(rect),
                    None => groups.push((material, vec![rect])),
                }
                false
            },
        );
        for (material, mut rects) in groups {
            // Platforms that are stacked along their direction each have a surface of their own.
            let down = match material {
                Material::OneWay { down, .. } => down,
                _ => Vec2::ZERO,
            };
            if down.y == 0.0 {
                join(&mut rects, |it| [it.min.x, it.max.x, it.min.y, it.max.y]);
            }
            if down.x == 0.0 {
                join(&mut rects, |it| [it.min.y, it.max.y, it.min.x, it.max.x]);
            }
            for rect in rects {
                self.add(Shape::of(rect), material);
            }
        }
    }
}

/// `sides` gives the two sides that must be equal, and then the two that must meet.
fn join(rects: &mut Vec<Rect>, sides: impl Fn(&Rect) -> [f64; 4]) {
    rects.sort_unstable_by(|a, b| {
        let (a, b) = (sides(a), sides(b));
        (0..4).fold(std::cmp::Ordering::Equal, |order, side| {
            order.then_with(|| a[side].total_cmp(&b[side]))
        })
    });
    rects.dedup_by(|next, kept| {
        let (a, b) = (sides(kept), sides(next));
        let meets = a[..2] == b[..2] && b[2] <= a[3];
        if meets {
            *kept = kept.union(*next);
        }
        meets
    });
}
