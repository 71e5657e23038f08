//! A geometry as one character's feet meet it, and the questions that a moving body asks of it.

use super::moving::MovingObstacles;
use super::{Geometry, Material, Obstacle, SKIN, Shape, SpatialIndex};
use crate::Error;
use crate::level::{MovementProfile, Rect, Vec2};

/// How much a body keeps away from danger.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::level) struct Caution {
    /// The pixels to keep from the sides of hazards. If it is above 0, a hazard also counts when the
    /// body passes through its corner between two ticks.
    pub margin: f64,
    /// Whether everything that is in doubt counts as a hazard. Otherwise it is left out.
    pub avoids_doubts: bool,
}

/// What stopped a moving body.
#[derive(Clone, Copy, Debug)]
pub(super) struct Hit {
    /// The share of the motion that was possible.
    pub share: f64,
    pub normal: Vec2,
    /// The normal stands for a part of a curve, and so is a few degrees off.
    pub is_round: bool,
    pub material: Material,
    /// Its index in [`Space::moving`], if it moves.
    pub mover: Option<u32>,
}

#[derive(Clone, Debug)]
pub(in crate::level) struct Space {
    pub profile: MovementProfile,
    pub caution: Caution,
    pub obstacles: Vec<Obstacle>,
    pub moving: Vec<MovingObstacles>,
    /// Feet below this y have fallen out of the level.
    pub bottom: f64,
    /// The seconds of one tick.
    pub(super) tick: f64,
    /// A surface is a floor if the y of its normal is at most this.
    floor_limit: f64,
    /// Numbers the obstacles first, and then the moving ones. Each is listed up to `range` away.
    index: SpatialIndex,
    range: f64,
    /// The rectangle around each of them, by that number.
    bounds: Vec<Rect>,
}

impl Space {
    pub fn new(
        geometry: &Geometry,
        profile: &MovementProfile,
        caution: Caution,
    ) -> Result<Self, Error> {
        profile.validate()?;
        geometry.validate()?;
        let grow = |shape: &Shape, material: Material| {
            let is_danger = material == Material::Hazard || material.doubt().is_some();
            let extra_width = if is_danger { caution.margin } else { 0.0 };
            (caution.avoids_doubts || material.doubt().is_none())
                .then(|| Obstacle::new(shape, material, profile, extra_width))
        };
        let parts = geometry.parts.iter().chain(&geometry.loose_parts);
        let obstacles: Vec<_> = parts
            .filter_map(|it| grow(&it.shape, it.material))
            .collect();
        let pace = geometry.pace(profile);
        let moving: Vec<_> = (geometry.moving.iter())
            .filter_map(|it| MovingObstacles::new(it, pace, grow))
            .collect();

        let range = 2.0 * (profile.run_speed + profile.jump_speed) * profile.tick() + 4.0;
        let bounds =
            (obstacles.iter().map(|it| it.bounds)).chain(moving.iter().map(|it| it.bounds));
        let bounds: Vec<_> = bounds.collect();
        let rects: Vec<_> = bounds.iter().map(|it| it.grown(range, range)).collect();
        let lowest = rects.iter().map(|it| it.max.y).fold(f64::MIN, f64::max);
        Ok(Self {
            profile: *profile,
            caution,
            tick: profile.tick(),
            bottom: geometry.bottom.unwrap_or(lowest),
            // The engine adds this much to the angle, so that a slope of exactly 45° is a floor.
            floor_limit: -libm::cos(profile.floor_max_angle + 0.01),
            index: SpatialIndex::new(&rects, 2.0 * range),
            range,
            bounds,
            obstacles,
            moving,
        })
    }

    pub fn is_floor(&self, normal: Vec2) -> bool {
        normal.y <= self.floor_limit
    }

    /// Whether a careful body avoids this floor. On a curve that is nearly too steep, the engine may
    /// find a wall instead.
    pub(super) fn is_doubtful_floor(&self, normal: Vec2, is_round: bool) -> bool {
        is_round && self.caution.margin > 0.0 && !self.is_floor(normal + Vec2::new(0.0, 0.05))
    }

    pub fn is_ceiling(&self, normal: Vec2) -> bool {
        self.is_floor(-normal)
    }

    /// The obstacles that stand still and touch `area`.
    pub fn obstacles_in(&self, area: Rect) -> impl Iterator<Item = &Obstacle> {
        let found = self.index.within(&area).into_iter();
        found
            .filter_map(|number| self.obstacles.get(number))
            .filter(move |it| it.bounds.touches(&area))
    }

    /// The moving obstacles that can affect a body in `area`.
    pub fn moving_in(&self, area: Rect) -> impl Iterator<Item = &MovingObstacles> {
        let found = match self.moving.is_empty() {
            true => Vec::new(),
            false => self.index.within(&area),
        };
        found
            .into_iter()
            .filter_map(|number| self.moving.get(number.checked_sub(self.obstacles.len())?))
            .filter(move |it| it.can_affect(&area))
    }

    /// Calls `visit` for each obstacle that touches `area` at `tick`, with its origin and its index
    /// in `moving`.
    #[inline]
    pub(super) fn visit(
        &self,
        area: Rect,
        tick: u64,
        mut visit: impl FnMut(&Obstacle, Vec2, Option<u32>),
    ) {
        let mut look_at = |number: usize| match self.obstacles.get(number) {
            Some(obstacle) if obstacle.bounds.touches(&area) => visit(obstacle, Vec2::ZERO, None),
            Some(_) => {}
            None => {
                let mover = number - self.obstacles.len();
                let (origin, obstacles) = self.moving[mover].at(tick);
                let near = |it: &&Obstacle| it.bounds.shifted(origin).touches(&area);
                for obstacle in obstacles.iter().filter(near) {
                    visit(obstacle, origin, Some(mover as u32));
                }
            }
        };
        let size = area.max - area.min;
        if size.x <= 2.0 * self.range && size.y <= 2.0 * self.range {
            let near = self.index.at(area.min + size * 0.5);
            near.iter().for_each(|&number| look_at(number as usize));
        } else {
            self.index.within(&area).into_iter().for_each(look_at);
        }
    }

    /// Whether it is certain, at a glance, that nothing is ever in `area`.
    #[inline]
    pub fn is_empty(&self, area: Rect) -> bool {
        let size = area.max - area.min;
        let near = self.index.at(area.min + size * 0.5);
        size.x <= 2.0 * self.range
            && size.y <= 2.0 * self.range
            && area.max.y <= self.bottom
            && near
                .iter()
                .all(|&it| !self.bounds[it as usize].touches(&area))
    }

    /// The moving obstacles that may be near `point`.
    pub(super) fn moving_near(&self, point: Vec2) -> impl Iterator<Item = &MovingObstacles> {
        let numbers = self.index.at(point).iter().rev();
        numbers.map_while(|&it| {
            self.moving
                .get((it as usize).checked_sub(self.obstacles.len())?)
        })
    }

    /// The first thing that stops feet that move from `from` by `motion`.
    pub(super) fn cast(&self, from: Vec2, motion: Vec2, tick: u64) -> Option<Hit> {
        let mut first: Option<Hit> = None;
        let area = Rect::between(from, from + motion).grown(SKIN, SKIN);
        self.visit(area, tick, |obstacle, origin, mover| {
            if obstacle.material.can_block()
                && let Some((share, side)) = obstacle.hit(from - origin, motion)
                && first.is_none_or(|first| share < first.share)
            {
                first = Some(Hit {
                    share,
                    normal: side.normal,
                    is_round: side.is_round,
                    material: obstacle.material,
                    mover,
                });
            }
        });
        first
    }

    /// Whether a wall that stands still is within `distance` to the side of `feet`.
    pub fn has_wall(&self, feet: Vec2, distance: f64) -> bool {
        self.cast(feet, Vec2::new(distance, 0.0), 0)
            .is_some_and(|hit| hit.mover.is_none() && !self.is_floor(hit.normal))
    }
}
