//! Looks at the edge between the places that are proven and those that are only possible, and searches
//! for moves across it.

use super::game_map::Kind;
use super::world::MapWorld;
use crate::level::exploration::{Inventory, World};
use crate::level::{Rect, Vec2};

impl MapWorld<'_> {
    /// For each place, whether proven steps lead there from `from` with the same inventory.
    pub fn proven_from(&mut self, held: Inventory, from: usize) -> Vec<bool> {
        let (mut is_reached, mut open) = (vec![false; self.place_count(held)], vec![from]);
        while let Some(place) = open.pop() {
            if !std::mem::replace(&mut is_reached[place], true) {
                open.extend(self.proven_steps(held, place));
            }
        }
        is_reached
    }

    /// The ledges that are reached, each with a place that is possible but not reached, and that one
    /// move might lead to. The nearest pairs come first.
    pub fn frontier(
        &mut self,
        held: Inventory,
        is_reached: &[bool],
        is_possible: &[bool],
    ) -> Vec<(usize, usize)> {
        let (map, targets) = (self.map, self.map.targets.len());
        let (layer, mut pairs) = (&*self.layer(held), Vec::new());
        let level = &layer.graph.map;
        let is_wanted = |&place: &usize| is_possible[place] && !is_reached[place];
        for ledge in (0..layer.ledge_count()).filter(|it| is_reached[targets + it]) {
            let (here, near) = (level.ledge(ledge).bounds, level.surroundings(ledge, true));
            let ledges =
                (level.ledges.within(near)).map(|(it, there)| (targets + it, there.bounds));
            let marks = (0..targets).filter(|&it| map.targets[it].kind != Kind::Room);
            let marks = marks.map(|it| (it, layer.marks[it].perhaps_touched(level.profile())));
            let wanted = ledges
                .chain(marks)
                .filter(|it| is_wanted(&it.0) && it.1.touches(&near));
            pairs.extend(wanted.map(|(place, there)| (gap(here, there), ledge, place)));
        }
        pairs.sort_by(|a, b| a.0.total_cmp(&b.0));
        pairs.into_iter().map(|it| (it.1, it.2)).collect()
    }

    /// Searches for an unusual move from a place that is reached to one that is not. It returns whether
    /// it found one.
    pub fn search(&mut self, held: Inventory, is_reached: &[bool], is_possible: &[bool]) -> bool {
        let (map, targets) = (self.map, self.map.targets.len());
        let frontier = self.frontier(held, is_reached, is_possible);
        let layer = self.layer(held);
        // The usual links go only to the nearest ledges, and those may all be behind a wall.
        let ledges = frontier
            .iter()
            .filter_map(|&(from, to)| Some((from, to.checked_sub(targets)?)));
        if ledges.filter(|&(from, to)| layer.aim(from, to)).count() > 0 {
            return true;
        }
        for (ledge, place) in frontier {
            if self.budget == 0 || self.health().is_err() {
                break;
            }
            let mut budget = self.budget;
            let layer = self.layer(held);
            let has_found = match place < targets {
                true => {
                    layer.may_search(map, ledge, place)
                        && layer.search(map, ledge, place, &mut budget)
                }
                false => {
                    let found = layer.graph.search_from(ledge, &mut budget);
                    found.iter().any(|it| !is_reached[targets + it])
                }
            };
            self.budget = budget;
            if has_found {
                return true;
            }
        }
        false
    }

    /// For each place, whether it is possible and proven steps lead from it to `goal`.
    pub fn leading_to(&mut self, held: Inventory, goal: usize, is_possible: &[bool]) -> Vec<bool> {
        let mut sources = vec![Vec::new(); is_possible.len()];
        for from in (0..is_possible.len()).filter(|&it| is_possible[it]) {
            self.proven_steps(held, from)
                .into_iter()
                .for_each(|to| sources[to].push(from));
        }
        let (mut is_leading, mut open) = (vec![false; is_possible.len()], vec![goal]);
        while let Some(place) = open.pop() {
            if !std::mem::replace(&mut is_leading[place], true) {
                open.append(&mut sources[place]);
            }
        }
        is_leading
    }
}

/// The distance between two rectangles.
fn gap(a: Rect, b: Rect) -> f64 {
    let x = (b.min.x - a.max.x).max(a.min.x - b.max.x).max(0.0);
    let y = (b.min.y - a.max.y).max(a.min.y - b.max.y).max(0.0);
    Vec2::new(x, y).length()
}
