//! Knows the ledges that crumble. A character must not stop on one, nor step onto one that is broken.

use super::Navigation;
use super::graph::{Graph, Path, Place};
use super::map::Map;
use super::playback::Observation;
use crate::level::{Rect, Vec2};

impl Map {
    /// The floors among `crumbling` that are a part of a ledge.
    pub(super) fn crumbling_parts<'c>(
        &self,
        ledge: usize,
        crumbling: &'c [Rect],
    ) -> impl Iterator<Item = Rect> + use<'c> {
        let ledge = self.ledge(ledge);
        let (area, is_still) = (ledge.bounds.grown(0.0, 1.0), ledge.platform.is_none());
        (crumbling.iter().copied()).filter(move |it| is_still && it.touches(&area))
    }

    pub(super) fn crumbles(&self, ledge: usize, crumbling: &[Rect]) -> bool {
        self.crumbling_parts(ledge, crumbling).next().is_some()
    }

    pub(super) fn is_on_crumbling(&self, feet: Vec2, crumbling: &[Rect]) -> bool {
        crumbling.iter().any(|it| self.stands_on(feet, it))
    }

    fn stands_on(&self, feet: Vec2, floor: &Rect) -> bool {
        (floor.grown(self.profile().body_size.x / 2.0, 1.0)).contains(feet)
    }
}

impl Navigation {
    /// Whether a body on firm ground must stop now, so as not to walk onto a broken floor that joins it.
    pub(super) fn is_before_hole(
        &self,
        seen: &Observation,
        direction: f64,
        is_broken: &dyn Fn(&Rect) -> bool,
    ) -> bool {
        let (map, crumbling) = (&self.graphs[0].map, &self.geometry.crumbling);
        let ahead = seen.feet + Vec2::new(direction * (map.braking + 2.0 * map.stride()), 0.0);
        let way = Rect::between(seen.feet, ahead).grown(map.profile().body_size.x / 2.0, 1.0);
        seen.on_floor
            && !map.is_on_crumbling(seen.feet, crumbling)
            && crumbling.iter().any(|it| it.touches(&way) && is_broken(it))
    }
}

impl Graph {
    /// The crumbling floors that `links` lead over, before they come to firm ground.
    pub(super) fn crumbling_ahead(&self, links: &[usize], crumbling: &[Rect]) -> Vec<Rect> {
        (links.iter().map(|&it| self.links[it].to))
            .take_while(|&it| self.map.crumbles(it, crumbling))
            .flat_map(|it| self.map.crumbling_parts(it, crumbling))
            .collect()
    }

    /// The firm end of a ledge that is nearest to `feet`, among those that `explored` has reached.
    pub(super) fn nearest_firm_place(
        &self,
        explored: &Path,
        feet: Vec2,
        crumbling: &[Rect],
    ) -> Option<Place> {
        let map = &self.map;
        let reached = (0..explored.is_reached.len()).filter(|&it| explored.is_reached[it]);
        let places = reached.flat_map(|ledge| {
            // A character that may not go left would land beyond the left end.
            let first = if map.rules.may_go_left { -1.0 } else { 1.0 };
            let ends = [first, 1.0].map(|side| map.ledge(ledge).end(side));
            ends.map(|x| (map.ledge(ledge).feet(&map.space, x, 0), Place { ledge, x }))
        });
        let firm = places.filter(|(it, _)| {
            (map.rules.may_go_left || it.x >= feet.x) && !map.is_on_crumbling(*it, crumbling)
        });
        firm.min_by(|a, b| (a.0 - feet).length().total_cmp(&(b.0 - feet).length()))
            .map(|it| it.1)
    }
}
