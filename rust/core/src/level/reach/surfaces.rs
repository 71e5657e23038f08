//! Sorts the sides of a level's obstacles by what they can do to a body, and finds its supports: the
//! places from which a body can start a new flight.

use super::TOLERANCE;
use super::abilities::Abilities;
use super::spans::{Span, Spans};
use crate::level::physics::{Obstacle, Space};
use crate::level::{Material, Rect, Vec2};

/// A side counts as covered by a solid that reaches this near to it.
const FLUSH: f64 = 0.002;
/// How far above a ladder a body can take hold of it.
const LADDER_REACH: f64 = 2.0;

#[derive(Clone, Copy, Debug)]
pub(in crate::level) enum Place {
    Line(Vec2, Vec2),
    Area(Rect),
}

impl Place {
    pub fn bounds(self) -> Rect {
        match self {
            Self::Line(from, to) => Rect::between(from, to),
            Self::Area(rect) => rect,
        }
    }

    /// The x of its part between two heights.
    pub fn between(self, top: f64, bottom: f64) -> Option<Span> {
        let Rect { min, max } = self.bounds();
        let (top, bottom) = (top.max(min.y), bottom.min(max.y));
        (top <= bottom).then(|| match self {
            Self::Line(from, to) if min.y < max.y => {
                let x = |y: f64| from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y);
                Span::new(x(top).min(x(bottom)), x(top).max(x(bottom)))
            }
            _ => Span::new(min.x, max.x),
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::level) enum Footing {
    /// A level floor that is solid.
    Flat,
    /// A slope or a one-way platform. A body can meet it while it rises, and go on rising.
    Uneven,
    Wall,
    Ladder,
    /// Anywhere that a moving platform, or something unknown, may be.
    Platform,
}

/// A body that touches any part of a support is taken to reach all of it.
#[derive(Clone, Copy, Debug)]
pub(in crate::level) struct Support {
    pub footing: Footing,
    /// Where it is touched.
    pub place: Place,
    /// A body that is up to this far below `place` is lifted onto it.
    pub margin: f64,
    /// Where a tick that touches it can end. The engine counts that as contact too.
    pub ends: Place,
    /// How fast a body can be rising at such a moment.
    pub rise_speed: f64,
    pub doubt: Option<usize>,
}

impl Support {
    /// The rectangle around it, if it is a floor that stands still.
    pub fn floor(&self) -> Option<Rect> {
        matches!(self.footing, Footing::Flat | Footing::Uneven).then(|| self.place.bounds())
    }

    /// Whether it is the path of a moving platform.
    pub fn is_moving_floor(&self) -> bool {
        self.footing == Footing::Platform && self.doubt.is_none()
    }
}

/// What a side does to a body in flight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Effect {
    /// A level floor. Nothing that comes from above passes it.
    Barrier,
    Ceiling,
    /// It turns the body aside.
    Slant,
    /// The body can slide down it slowly.
    Slide,
}

#[derive(Default)]
pub(super) struct Surfaces {
    pub supports: Vec<Support>,
    pub sides: Vec<(Effect, Place)>,
}

impl Surfaces {
    pub fn of(space: &Space, abilities: &Abilities) -> Self {
        let mut surfaces = Self::default();
        for obstacle in &space.obstacles {
            match obstacle.material.can_block() {
                true => surfaces.add_sides(space, abilities, obstacle),
                false => surfaces.add_area(abilities, obstacle.bounds, obstacle.material),
            }
        }
        for &(rect, material) in space.moving.iter().flat_map(|it| &it.swept) {
            surfaces.add_area(abilities, rect, material);
        }
        surfaces
    }

    fn add_area(&mut self, abilities: &Abilities, rect: Rect, material: Material) {
        let (profile, carried) = (&abilities.profile, abilities.platform_speed);
        let (footing, margin, step) = match material {
            Material::Ladder if profile.climb_speed > 0.0 => {
                let speed = Vec2::new(profile.speed_across_ladders(), profile.climb_speed);
                (Footing::Ladder, 0.0, speed * profile.tick())
            }
            Material::Solid | Material::OneWay { .. } | Material::Unknown(_) => {
                let margin = match material {
                    Material::OneWay { margin, .. } => margin,
                    _ => 0.0,
                };
                let sideways = abilities.step_at(rect.max.y).x;
                let step = Vec2::new(sideways, carried.y + sideways / 2.0);
                (Footing::Platform, margin, step)
            }
            _ => return,
        };
        let mut place = rect;
        place.min.y -= f64::from(footing == Footing::Ladder) * LADDER_REACH;
        self.supports.push(Support {
            footing,
            place: Place::Area(place),
            margin,
            ends: Place::Area(rect.grown(step.x, step.y)),
            rise_speed: f64::from(footing == Footing::Platform) * carried.y,
            doubt: material.doubt(),
        });
    }

    fn add_sides(&mut self, space: &Space, abilities: &Abilities, obstacle: &Obstacle) {
        let profile = &abilities.profile;
        let (down, margin) = match obstacle.material {
            Material::OneWay { down, margin } => (Some(down), margin),
            _ => (None, 0.0),
        };
        for (side, from, to) in obstacle.edges() {
            let (normal, line) = (side.normal, Place::Line(from, to));
            if down.is_some_and(|down| normal.dot(down) > -1e-6) {
                continue;
            }
            // A side of a curve stands for all the directions that are nearest to its own.
            let doubt = Vec2::new(0.0, if side.is_round { 0.07 } else { 0.002 });
            let is_level = normal.x.abs() < 1e-6;
            let is_floor = is_level && normal.y < 0.0;
            let is_wall =
                !is_level && !space.is_floor(normal + doubt) && !space.is_ceiling(normal - doubt);
            let step = abilities.step_at(from.y.max(to.y));
            let holds = down.is_none_or(|down| down.y > 0.999 && !can_drop(abilities));
            if is_floor && holds {
                self.sides.push((Effect::Barrier, line));
            } else if is_level && !is_floor {
                self.sides.push((Effect::Ceiling, line));
            } else if normal.y.abs() > 1e-6 && (is_wall || normal.y > 0.0) {
                self.sides.push((Effect::Slant, line));
            }
            if is_wall && profile.wall_slide_speed > 0.0 && !profile.has_wall_jump() {
                let mut area = line.bounds();
                area.min.y = area.max.y;
                area.max.y += step.y;
                self.sides.push((Effect::Slide, line));
                self.sides
                    .push((Effect::Slide, Place::Area(area.grown(step.x, 0.0))));
            }
            let mut add = |footing, rise_speed| {
                let pieces = pieces(space, abilities, (from, to), normal, step);
                self.supports.extend(pieces.map(|(place, ends)| Support {
                    footing,
                    place,
                    margin,
                    ends,
                    rise_speed,
                    doubt: None,
                }));
            };
            if is_floor && down.is_none() {
                add(Footing::Flat, 0.0);
            } else if normal.y < 0.0 && space.is_floor(normal - doubt) {
                let rise = abilities.speed * (normal.x / normal.y).abs();
                add(Footing::Uneven, rise.min(abilities.rise_speed));
            }
            if is_wall && profile.has_wall_jump() {
                add(Footing::Wall, 0.0);
            }
        }
    }
}

fn can_drop(abilities: &Abilities) -> bool {
    abilities.profile.drops_through_platforms || abilities.profile.climb_speed > 0.0
}

/// The parts of a side between solids and hazards. Each comes with the longer line on which a body
/// can end a tick in which it has slid along that part.
fn pieces(
    space: &Space,
    abilities: &Abilities,
    (from, to): (Vec2, Vec2),
    normal: Vec2,
    step: Vec2,
) -> impl Iterator<Item = (Place, Place)> {
    // The sides go clockwise. Distances are measured along the side, from `from`.
    let along = Vec2::new(-normal.y, normal.x);
    let (length, is_level) = ((to - from).dot(along).max(0.0), normal.x.abs() < 1e-6);
    let dash = match (is_level, abilities.profile.dash_in_eight_directions) {
        (true, false) => 0.0,
        _ => abilities.dash_speed,
    };
    let slide = |direction: Vec2| {
        let vertical = match direction.y > 0.0 {
            true => step.y,
            false => f64::from(!space.is_floor(normal)) * abilities.rise_speed,
        };
        let keeps_speed = abilities.profile.floor_constant_speed && space.is_floor(normal);
        let share = if keeps_speed { 1.0 } else { direction.x.abs() };
        abilities.top_speed.max(dash) * share + vertical * direction.y.abs()
    };
    let whole = Span::new(-slide(-along), length + slide(along));
    let stride = step.x * along.x.abs() + step.y * along.y.abs();
    let probed = whole.grown(stride + 1.0);
    let at = move |distance: f64| from + along * distance;
    let (first, last) = (at(probed.left), at(probed.right));
    let crossing = |obstacle: &Obstacle, lift: f64, growth: f64| {
        let shares = obstacle.crossing(first + normal * lift, last + normal * lift, growth)?;
        let distance = |share: f64| probed.left + (probed.right - probed.left) * share;
        Some(Span::new(distance(shares.0), distance(shares.1)))
    };
    let near = space.obstacles_in(Rect::between(first, last).grown(1.0, 1.0));
    let gaps = near.filter_map(|it| match it.material {
        // A solid that leaves exactly enough room for the body covers only the first of these lines.
        Material::Solid => {
            crossing(it, 2.0 * FLUSH, FLUSH)?.common(crossing(it, -TOLERANCE, FLUSH)?)
        }
        Material::Hazard => crossing(it, 0.0, -TOLERANCE)?.grown(-stride).common(probed),
        _ => None,
    });
    let mut pieces = Vec::new();
    gaps.collect::<Spans>().outside(whole, |ends| {
        let line = |span: Span| Place::Line(at(span.left), at(span.right));
        let place = ends.common(Span::new(0.0, length));
        pieces.extend(place.map(|place| (line(place), line(ends))));
    });
    pieces.into_iter()
}
