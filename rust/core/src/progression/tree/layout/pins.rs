//! Places the nodes that have no `posicion` around the nodes that have one.

use rustc_hash::FxHashMap;

use super::{Rows, mean, nearest_half};

/// How many half units to each side a node looks for room, before it goes to the right of all.
const REACH: i32 = 24;

/// A node goes under the nodes that it requires, or else over those that require it. Nodes with no
/// link to a placed node keep their `free` layout, moved to the right of the others.
pub(super) fn place_around(
    mut places: Vec<Option<[f64; 2]>>,
    free: &[[f64; 2]],
    rows: &Rows,
) -> Vec<[f64; 2]> {
    let mut taken = OccupiedPlaces::default();
    let mut opens = vec![Vec::new(); places.len()];
    for (node, place) in places.iter().enumerate() {
        if let Some(place) = *place {
            taken.add(place);
            for &parent in &rows.parents[node] {
                opens[parent].push(place);
            }
        }
    }
    let top = places
        .iter()
        .flatten()
        .map(|it| it[1])
        .fold(f64::MAX, f64::min);
    let loose = free.iter().zip(&places).filter(|(_, it)| it.is_none());
    let shift = taken.right() + 1.5 - loose.map(|(it, _)| it[0]).fold(f64::MAX, f64::min);
    let mut is_apart = vec![false; places.len()];
    for &node in &rows.order {
        if places[node].is_some() {
            continue;
        }
        let parents = &rows.parents[node];
        let needs: Vec<_> = parents.iter().filter_map(|&it| places[it]).collect();
        let under = needs.iter().map(|it| it[1] + 1.0).reduce(f64::max);
        let over = opens[node].iter().map(|it| it[1] - 1.0).reduce(f64::min);
        is_apart[node] = over.is_none() && parents.iter().all(|&it| is_apart[it]);
        let preferred_place = match mean(needs.iter().chain(&opens[node]).map(|it| it[0])) {
            Some(x) if !is_apart[node] => [nearest_half(x), under.or(over).unwrap_or(top)],
            _ => [free[node][0] + shift, free[node][1] + top],
        };
        let place = taken.room_near(preferred_place);
        taken.add(place);
        places[node] = Some(place);
    }
    places.into_iter().flatten().collect()
}

#[derive(Default)]
struct OccupiedPlaces {
    cells: FxHashMap<[i64; 2], Vec<[f64; 2]>>,
    right: Option<f64>,
}

impl OccupiedPlaces {
    fn add(&mut self, place: [f64; 2]) {
        self.cells.entry(cell(place)).or_default().push(place);
        self.right = Some(self.right.map_or(place[0], |it| it.max(place[0])));
    }

    fn right(&self) -> f64 {
        self.right.unwrap_or_default()
    }

    fn room_near(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        let steps = (0..=REACH).flat_map(|step| [step, -step]);
        let mut places = steps.map(|step| [x + f64::from(step) / 2.0, y]);
        let room = places.find(|&place| self.is_free(place));
        room.unwrap_or([self.right() + 1.0, y])
    }

    fn is_free(&self, [x, y]: [f64; 2]) -> bool {
        let around = [-1.0, 0.0, 1.0].map(|dx| [-1.0, 0.0, 1.0].map(|dy| cell([x + dx, y + dy])));
        let near = around.iter().flatten().filter_map(|it| self.cells.get(it));
        near.flatten()
            .all(|it| (it[0] - x).abs() >= 1.0 || (it[1] - y).abs() >= 1.0)
    }
}

fn cell(place: [f64; 2]) -> [i64; 2] {
    place.map(|it| it.floor() as i64)
}
