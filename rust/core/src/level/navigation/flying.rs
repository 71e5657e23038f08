//! Finds a way through the air, for a character that flies. The shortest way around convex shapes
//! bends only at their corners, so it searches those.

use super::Navigation;
use crate::level::physics::Obstacle;
use crate::level::{Material, Rect, Vec2};

/// The way keeps this many pixels from each corner.
const CLEARANCE: f64 = 1.5;
/// Only this many corners are tried, those nearest to the straight line.
const MAX_CORNERS: usize = 96;
/// It looks this many body heights beyond the two ends.
const DETOUR_IN_BODIES: f64 = 16.0;

impl Navigation {
    /// The points that the feet of a flying body pass from `from` to `to`, without `from`. The body
    /// touches no wall, platform or hazard, and no place where something moves.
    pub fn find_flight(&self, from: Vec2, to: Vec2, bounds: Option<Rect>) -> Option<Vec<Vec2>> {
        let space = &self.graphs[0].map.space;
        let detour = DETOUR_IN_BODIES * space.profile.body_size.y;
        let area = Rect::between(from, to).grown(detour, detour);
        // A body that is already in a platform or a hazard must be able to leave it.
        let is_in_the_way = |material, holds_start: bool| {
            material == Material::Solid || (material != Material::Ladder && !holds_start)
        };
        let still: Vec<&Obstacle> = (space.obstacles_in(area))
            .filter(|it| is_in_the_way(it.material, it.contains(from)))
            .collect();
        let swept: Vec<Rect> = (space.moving_in(area))
            .filter(|it| {
                !it.bounds.contains(from) && it.swept.iter().any(|it| it.1 != Material::Ladder)
            })
            .map(|it| it.bounds)
            .collect();
        let is_free = |a: Vec2, b: Vec2| {
            let line = Rect::between(a, b);
            let blocks =
                |it: &&Obstacle| it.bounds.touches(&line) && it.crossing(a, b, -0.1).is_some();
            !still.iter().any(blocks) && swept.iter().all(|it| it.crossing(a, b).is_none())
        };
        let is_allowed =
            |&it: &Vec2| is_free(it, it) && bounds.is_none_or(|area| area.contains(it));
        if !is_allowed(&to) {
            return None;
        }
        let rects = still
            .iter()
            .map(|it| it.bounds)
            .chain(swept.iter().copied());
        let corners = rects.flat_map(|it| {
            let Rect { min, max } = it.grown(CLEARANCE, CLEARANCE);
            [min, Vec2::new(max.x, min.y), max, Vec2::new(min.x, max.y)]
        });
        let mut corners: Vec<_> = corners.filter(|it| area.contains(*it)).collect();
        let by_way_of = |&it: &Vec2| (it - from).length() + (to - it).length();
        corners.sort_by(|a, b| by_way_of(a).total_cmp(&by_way_of(b)));
        let corners = corners.into_iter().filter(is_allowed).take(MAX_CORNERS);
        shortest_way(
            &[from, to].into_iter().chain(corners).collect::<Vec<_>>(),
            is_free,
        )
    }
}

/// An A* search from the first of `points` to the second.
fn shortest_way(points: &[Vec2], is_free: impl Fn(Vec2, Vec2) -> bool) -> Option<Vec<Vec2>> {
    let (mut lengths, mut previous) = (vec![f64::INFINITY; points.len()], vec![0; points.len()]);
    let mut open: Vec<usize> = (0..points.len()).collect();
    lengths[0] = 0.0;
    loop {
        let estimate = |&it: &usize| lengths[it] + (points[1] - points[it]).length();
        let best = open
            .iter()
            .min_by(|a, b| estimate(a).total_cmp(&estimate(b)));
        let here = best.copied().filter(|&it| lengths[it].is_finite())?;
        if here == 1 {
            let back =
                std::iter::successors(Some(1), |&it| Some(previous[it]).filter(|&it| it != 0));
            let mut way: Vec<_> = back.map(|it| points[it]).collect();
            way.reverse();
            return Some(way);
        }
        open.retain(|&it| it != here);
        for &next in &open {
            let length = lengths[here] + (points[next] - points[here]).length();
            if length < lengths[next] && is_free(points[here], points[next]) {
                (lengths[next], previous[next]) = (length, here);
            }
        }
    }
}
