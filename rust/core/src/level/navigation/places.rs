//! Chooses a place for a character to stand: near a target or far from it, in its sight or hidden
//! from it, and apart from the character's allies.

use super::Navigation;
use super::ledges::Ledge;
use super::map::Map;
use super::route::on_surface;
use super::trip::Entry;
use crate::level::physics::Sight;
use crate::level::{Rect, Vec2};

/// The cost of a place is the pixels that the character could run in the time that it takes to get
/// there. These are added for a place that is out of range, and for each pixel by which it is.
const OUT_OF_RANGE: f64 = 1e5;
const PER_PIXEL_OUT_OF_RANGE: f64 = 4.0;
/// Standing right on someone adds this for each pixel of the spacing.
const PER_PIXEL_OF_CROWDING: f64 = 24.0;
/// A longer detour counts as this long, which still outweighs everything else.
const LONGEST_DETOUR: f64 = 1e9;
/// At most this many evenly spaced places are tried on one ledge.
const MAX_PLACES_ON_A_LEDGE: f64 = 64.0;

/// What a character wants of a place. Lengths are in pixels.
#[derive(Clone, Debug)]
pub struct Wishes {
    /// The least horizontal distance from the target.
    pub near: f64,
    /// The greatest horizontal distance from the target.
    pub far: f64,
    /// How far above or below the target's feet it may be.
    pub height: f64,
    /// Whether it must see the target, or must be hidden from it. With `None`, either will do.
    pub sight: Option<bool>,
    /// How far above the feet the character's eyes are.
    pub eye_height: f64,
    /// How far above the target's feet it looks.
    pub target_height: f64,
    /// If this is above 0, a throw with an arc up to this high is as good as a line of sight.
    pub throw_height: f64,
    /// The side of the target that it prefers: −1 (left), 1 (right) or 0.
    pub side: f64,
    /// How much further it will go to be on that side.
    pub detour: f64,
    /// Where its allies stand, or are going.
    pub allies: Vec<Vec2>,
    /// How far it likes to be from each of them, and from the target.
    pub spacing: f64,
    /// The place, and each ledge on the way to it, must be in here.
    pub bounds: Option<Rect>,
}

impl Wishes {
    /// Any place will do for a body of this size.
    pub fn none(body_size: Vec2) -> Self {
        Self {
            near: 0.0,
            far: f64::INFINITY,
            height: f64::INFINITY,
            sight: None,
            eye_height: body_size.y / 2.0,
            target_height: body_size.y / 2.0,
            throw_height: 0.0,
            side: 0.0,
            detour: f64::INFINITY,
            allies: Vec::new(),
            spacing: 0.0,
            bounds: None,
        }
    }

    /// The pixels by which `feet` are out of range, if the range is `margin` narrower at each end.
    fn miss(&self, feet: Vec2, target: Vec2, margin: f64) -> f64 {
        let margin = margin.min((self.far - self.near) / 2.0).max(0.0);
        let near = if self.near > 0.0 {
            self.near + margin
        } else {
            0.0
        };
        let across = (feet.x - target.x).abs();
        let horizontal = (near - across).max(across - (self.far - margin)).max(0.0);
        horizontal + ((feet.y - target.y).abs() - self.height).max(0.0)
    }

    fn is_on_wrong_side(&self, feet: Vec2, target: Vec2) -> bool {
        (feet.x - target.x) * self.side < 0.0
    }

    fn cost(&self, feet: Vec2, target: Vec2, margin: f64) -> f64 {
        let others = self.allies.iter().chain([&target]);
        let overlaps = others.map(|&it| self.spacing - (it - feet).length());
        // Squares make it stand between two others, and not on top of one of them.
        let crowding: f64 = (overlaps.filter(|&it| it > 0.0))
            .map(|it| it * it / self.spacing)
            .sum();
        let miss = self.miss(feet, target, margin);
        let is_out = self.miss(feet, target, 0.0) > 0.0;
        crowding * PER_PIXEL_OF_CROWDING
            + miss * PER_PIXEL_OUT_OF_RANGE
            + f64::from(is_out) * OUT_OF_RANGE
            + f64::from(self.is_on_wrong_side(feet, target)) * self.detour.min(LONGEST_DETOUR)
    }

    /// It must also hold `spread` to each side, because a body does not stop exactly.
    fn has_right_sight(&self, sight: &Sight, feet: Vec2, target: Vec2, spread: f64) -> bool {
        let aim = target - Vec2::new(0.0, self.target_height);
        let mut eyes = [0.0, -spread, spread]
            .into_iter()
            .map(|x| feet + Vec2::new(x, -self.eye_height));
        let can_throw = |eye| sight.arc_height(eye, aim, self.throw_height).is_some();
        match self.sight {
            None => true,
            Some(true) => eyes.all(|eye| sight.is_clear(eye, aim) || can_throw(eye)),
            Some(false) => eyes.all(|eye| !sight.is_clear(eye, aim)),
        }
    }
}

/// The best place that a character can get to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FoundPlace {
    /// Where to stand.
    pub feet: Vec2,
    /// Whether it has the wanted range, height and sight. Otherwise it only comes nearest to them.
    pub is_match: bool,
}

impl Navigation {
    /// The best firm place that the usual links lead to from `from`, for a target whose feet are at
    /// `target`. It is `None` if they lead to no firm place.
    pub fn find_place(
        &mut self,
        from: Vec2,
        target: Vec2,
        wishes: &Wishes,
        tick: u64,
    ) -> Option<FoundPlace> {
        let mut places = self.places_from(0, from, target, wishes, tick);
        // Only a character that is already among things in doubt goes through them.
        if places.is_empty() && self.graphs.len() > 1 {
            places = self.places_from(1, from, target, wishes, tick);
        }
        places.sort_by(|a, b| a.0.total_cmp(&b.0));
        let map = &self.graphs[0].map;
        let half_width = map.profile().body_size.x / 2.0;
        let spread = match wishes.sight {
            Some(false) => half_width,
            _ => (map.precision() + 1.0).min(half_width / 2.0),
        };
        let above = wishes.eye_height.max(wishes.target_height) + wishes.throw_height;
        let area = (places.iter()).fold(Rect::between(target, target), |area, it| {
            area.union(Rect::between(it.1, it.1))
        });
        let sight = self.walls().sight_in(area.grown(spread, above), tick);
        let mut by_cost = places.iter().map(|it| it.1);
        let seen = by_cost.find(|&feet| wishes.has_right_sight(&sight, feet, target, spread));
        let feet = seen.or(places.first().map(|it| it.1))?;
        Some(FoundPlace {
            feet: on_surface(feet),
            is_match: seen.is_some() && wishes.miss(feet, target, 0.0) == 0.0,
        })
    }

    /// Each place worth trying, after its cost.
    fn places_from(
        &mut self,
        graph: usize,
        from: Vec2,
        target: Vec2,
        wishes: &Wishes,
        tick: u64,
    ) -> Vec<(f64, Vec2)> {
        let (graph, crumbling) = (&mut self.graphs[graph], &self.geometry.crumbling);
        let entries = graph.map.entries(from, tick);
        let starts: Vec<_> = entries.iter().map(Entry::start).collect();
        let Some(path) = graph.path_within(&starts, None, target, &[], wishes.bounds) else {
            return Vec::new();
        };
        let (map, mut places) = (&graph.map, Vec::new());
        let margin = map.precision() + 1.0;
        for (arrival, ticks) in path.arrivals {
            let ledge = map.ledge(arrival.ledge);
            for x in map.places_to_try(ledge, arrival.x, target.x, wishes, margin) {
                let feet = ledge.feet(&map.space, x, tick);
                if ledge.platform.is_none()
                    && (map.rules.may_go_left || x >= arrival.x)
                    && wishes.bounds.is_none_or(|it| it.contains(feet))
                    && !map.is_on_crumbling(feet, crumbling)
                {
                    let way = ticks * map.stride() + (x - arrival.x).abs();
                    places.push((way + wishes.cost(feet, target, margin), feet));
                }
            }
        }
        places
    }
}

impl Map {
    /// Evenly spaced places on `ledge`, and those at which a wish is just met.
    fn places_to_try(
        &self,
        ledge: &Ledge,
        arrival: f64,
        target: f64,
        wishes: &Wishes,
        margin: f64,
    ) -> Vec<f64> {
        let width = self.profile().body_size.x;
        // At a drop, the middle of the body stays over the ground.
        let end = |side: f64| match ledge.ends_at_wall(side) {
            true => ledge.end(side),
            false => ledge.clamp_inside(ledge.end(side), width / 2.0 + margin),
        };
        let (mut left, mut right) = (end(-1.0), end(1.0));
        if let Some(bounds) = wishes.bounds {
            (left, right) = (left.max(bounds.min.x), right.min(bounds.max.x));
        }
        if left > right {
            return Vec::new();
        }
        let count = ((right - left) / width)
            .ceil()
            .clamp(1.0, MAX_PLACES_ON_A_LEDGE);
        let even = (0..=count as u32).map(|it| left + (right - left) * f64::from(it) / count);
        let distances = [wishes.near + margin, wishes.far - margin, wishes.spacing];
        let exact = distances
            .into_iter()
            .flat_map(|it| [target - it, target + it]);
        let apart =
            (wishes.allies.iter()).flat_map(|it| [it.x - wishes.spacing, it.x + wishes.spacing]);
        let chosen = exact.chain(apart).chain([arrival]);
        even.chain(chosen.filter(|x| (left..=right).contains(x)))
            .collect()
    }
}
