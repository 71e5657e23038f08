//! One room of a hand-made map, and what is marked in it. Positions are the room's own.

use crate::level::{BodyShape, Geometry, MovementProfile, Rect, Shape, Vec2};

/// A point that is this little inside a floor counts as on it.
const SINK: f64 = 4.0;
/// The share of a circle's radius that a square inside it has.
const INSIDE_A_CIRCLE: f64 = 0.7;

/// Something that the player can touch.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    /// A rectangle that is inside it.
    pub inner: Rect,
    /// A rectangle that is around it.
    pub outer: Rect,
}

impl Mark {
    /// It fills `area`.
    pub fn of(area: Rect) -> Self {
        Self {
            inner: area,
            outer: area,
        }
    }

    /// A single point.
    pub fn at(point: Vec2) -> Self {
        Self::of(Rect::between(point, point))
    }

    /// It is made of these shapes, if there are any.
    pub fn of_shapes(shapes: &[Shape]) -> Option<Self> {
        let inside = |shape: &Shape| {
            let sum = shape.points.iter().fold(Vec2::ZERO, |sum, &it| sum + it);
            let middle = sum * (1.0 / shape.points.len() as f64);
            let half = shape.radius * INSIDE_A_CIRCLE;
            (shape.as_rect()).unwrap_or(Rect::between(middle, middle).grown(half, half))
        };
        let size = |it: &Rect| (it.max - it.min).length();
        Some(Self {
            inner: (shapes.iter().map(inside)).max_by(|a, b| size(a).total_cmp(&size(b)))?,
            outer: shapes.iter().map(Shape::bounds).reduce(Rect::union)?,
        })
    }

    pub(super) fn middle(&self) -> Vec2 {
        (self.inner.min + self.inner.max) * 0.5
    }

    pub(super) fn shifted(self, offset: Vec2) -> Self {
        Self {
            inner: self.inner.shifted(offset),
            outer: self.outer.shifted(offset),
        }
    }

    /// A body that keeps out of this rectangle does not touch it.
    pub(super) fn avoided(&self) -> Rect {
        let is_point = self.outer.min == self.outer.max;
        self.outer.grown(0.5, 0.5 + f64::from(is_point) * SINK)
    }

    /// Where the feet are when the body surely touches it.
    pub(super) fn surely_touched(&self, profile: &MovementProfile) -> Rect {
        let is_round = profile.body_shape == BodyShape::Capsule;
        let corner = profile.body_size.x.min(profile.body_size.y) / 2.0 * (1.0 - INSIDE_A_CIRCLE);
        let inset = (0.5 + f64::from(is_round) * corner).min(profile.body_size.x / 4.0);
        feet_touching(self.inner, profile, inset)
    }

    /// Where the feet are when the body may touch it.
    pub(super) fn perhaps_touched(&self, profile: &MovementProfile) -> Rect {
        feet_touching(self.outer, profile, 0.0)
    }
}

fn feet_touching(area: Rect, profile: &MovementProfile, inset: f64) -> Rect {
    let mut feet = area.grown(profile.body_size.x / 2.0 - inset, -inset);
    feet.max.y += profile.body_size.y;
    if area.min == area.max {
        feet.min.y = area.min.y - SINK;
    }
    Rect::between(feet.min, feet.max)
}

/// An item, or the exit.
#[derive(Clone, Debug, PartialEq)]
pub struct MapGoal {
    /// What locks and findings call it.
    pub id: String,
    /// Where it is.
    pub mark: Mark,
    /// The items without which the game does not let the player have it.
    pub keys: Vec<String>,
    /// The items without which the designer does not want the player to get to it.
    pub needs: Vec<String>,
}

/// Something that is there until the player holds some items, or only from then on.
#[derive(Clone, Debug, PartialEq)]
pub struct MapLock {
    /// Its shapes.
    pub geometry: Geometry,
    /// It is gone when the player holds all of these.
    pub keys: Vec<String>,
    /// Whether it appears then instead.
    pub appears: bool,
}

/// Something that takes the player to another place: a door, a portal or a lift.
#[derive(Clone, Debug, PartialEq)]
pub struct MapDoor {
    /// What findings call it.
    pub id: String,
    /// Where it is.
    pub mark: Mark,
    /// The index of the room that it leads to, and where the feet arrive in that room.
    pub to: (usize, Vec2),
    /// It works only when the player holds all of these.
    pub keys: Vec<String>,
    /// Whether it takes every player who touches it.
    pub is_automatic: bool,
}

/// One room.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MapRoom {
    /// What doors and findings call it.
    pub id: String,
    /// Its shapes, without those of its locks.
    pub geometry: Geometry,
    /// Where its origin is among the other rooms of its layer. With `None`, it stands alone.
    pub position: Option<Vec2>,
    /// Rooms of different layers never touch.
    pub layer: String,
    /// The player is in it when standing in here. With `None`, that is on one of its own shapes.
    pub area: Option<Rect>,
    /// The items without which the designer does not want the player to stand in it.
    pub needs: Vec<String>,
    /// The feet of the player at the start of the game, if that is here.
    pub start: Option<Vec2>,
    /// Where the game ends, if that is here.
    pub exit: Option<MapGoal>,
    /// Its keys, upgrades and collectibles.
    pub items: Vec<MapGoal>,
    /// What keys remove from it.
    pub locks: Vec<MapLock>,
    /// What leads to other places.
    pub doors: Vec<MapDoor>,
}

impl MapRoom {
    /// The rectangle around each of its shapes, or around its path if it moves.
    pub(super) fn outlines(&self) -> Vec<Rect> {
        let mut outlines = Vec::new();
        for geometry in (self.locks.iter().map(|it| &it.geometry)).chain([&self.geometry]) {
            let still = geometry.parts.iter().chain(&geometry.loose_parts);
            let known = still.filter(|it| it.material.doubt().is_none());
            outlines.extend(known.map(|it| it.shape.bounds()));
            for moving in &geometry.moving {
                let own = moving.parts.iter().map(|it| it.shape.bounds());
                let own = own.reduce(Rect::union).unwrap_or_default();
                let path = moving.poses.iter().map(|it| own.shifted(it.origin));
                outlines.extend(path.reduce(Rect::union));
            }
        }
        outlines
    }
}
