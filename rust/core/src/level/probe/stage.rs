//! The small levels in which the copies of a character are measured.

use super::trial::Topic;
use crate::level::{Geometry, Material, Part, Rect, Shape, Vec2};

/// How far floors and walls reach. No take runs this far.
const FAR: f64 = 32_768.0;
/// The engine's contacts with a shape whose corners are far away are too coarse for a round body. So
/// a floor is made of pieces, which are short where the character is.
const CUTS: [f64; 8] = [-FAR, -8192.0, -2048.0, -NEAR, NEAR, 2048.0, 8192.0, FAR];
const NEAR: f64 = 512.0;
const THICKNESS: f64 = 128.0;
/// A height from which a fall outlasts a take. From higher up, the engine's positions are too coarse.
pub(super) const SKY: f64 = 8192.0;

/// The surroundings of one copy. Its lowest floor is at y = 0, because many scripts treat a large y
/// as a fall out of the level.
#[derive(Clone, Debug, PartialEq)]
pub struct Stage {
    /// Where the feet start.
    pub start: Vec2,
    /// What stays for the whole take.
    pub parts: Vec<Part>,
    /// A solid floor under the start, which is removed during the take. A fall from it starts at a
    /// known tick, which a fall from an edge does not.
    pub trapdoor: Option<Shape>,
    /// The first tick without the trapdoor.
    pub(super) opens_at: usize,
    pub(super) topic: Topic,
    /// What the character has to do here, as a verb.
    pub(super) name: &'static str,
    /// How many more pixels than usual the profile may be off before that is a problem.
    pub(super) extra_tolerance: f64,
}

fn block(left: f64, top: f64, right: f64, bottom: f64) -> Shape {
    Shape::of(Rect::between(
        Vec2::new(left, top),
        Vec2::new(right, bottom),
    ))
}

impl Stage {
    pub(super) fn flat(topic: Topic, name: &'static str) -> Self {
        let stage = Self {
            start: Vec2::ZERO,
            parts: Vec::new(),
            trapdoor: None,
            opens_at: 0,
            topic,
            name,
            extra_tolerance: 0.0,
        };
        stage.with_slab(0.0, THICKNESS, Material::Solid)
    }

    pub(super) fn with_trapdoor(mut self, height: f64, opens_at: u32) -> Self {
        (self.start.y, self.opens_at) = (-height, opens_at as usize);
        self.trapdoor = Some(block(-2.0 * NEAR, -height, NEAR, THICKNESS - height));
        self
    }

    /// It starts on a ledge that ends at `edge`, to the right.
    pub(super) fn with_ledge(mut self, height: f64, edge: f64) -> Self {
        self.start.y = -height;
        self.with(block(-NEAR, -height, edge, THICKNESS), Material::Solid)
    }

    /// It starts on a one-way platform.
    pub(super) fn with_platform(mut self, height: f64) -> Self {
        self.start.y = -height;
        self.with_slab(-height, 4.0 - height, Material::PLATFORM)
    }

    pub(super) fn with_ceiling(self, height: f64) -> Self {
        self.with_slab(-height - THICKNESS, -height, Material::Solid)
    }

    /// The wall's face is at `x`, to the left or to the right.
    pub(super) fn with_wall(self, x: f64) -> Self {
        self.with(
            block(x, -SKY / 2.0, x + THICKNESS.copysign(x), 0.0),
            Material::Solid,
        )
    }

    /// A slope of about 27° rises to the right from `x`.
    pub(super) fn with_slope(self, x: f64) -> Self {
        let corners = [(x, 0.0), (x + 2.0 * NEAR, -NEAR), (x + 2.0 * NEAR, 0.0)];
        let points = corners.map(|(x, y)| Vec2::new(x, y)).to_vec();
        self.with(
            Shape {
                points,
                radius: 0.0,
            },
            Material::Solid,
        )
    }

    /// The ladder is so wide that the character cannot leave it at the side.
    pub(super) fn with_ladder(self) -> Self {
        self.with(block(-SKY, -SKY, SKY, 0.0), Material::Ladder)
    }

    fn with_slab(self, top: f64, bottom: f64, material: Material) -> Self {
        let pieces = CUTS.windows(2).map(|it| block(it[0], top, it[1], bottom));
        pieces.fold(self, |stage, piece| stage.with(piece, material))
    }

    fn with(mut self, shape: Shape, material: Material) -> Self {
        self.parts.push(Part { shape, material });
        self
    }

    pub(super) fn geometry(&self, has_trapdoor: bool) -> Geometry {
        let mut geometry = Geometry {
            parts: self.parts.clone(),
            ..Geometry::default()
        };
        if let Some(trapdoor) = self.trapdoor.clone().filter(|_| has_trapdoor) {
            geometry.add(trapdoor, Material::Solid);
        }
        geometry
    }
}
