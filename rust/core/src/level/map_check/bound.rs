//! Finds every place to which some inputs may take the player, with one inventory.
//!
//! The player can take an item in the middle of a jump. So with the next inventory, that item is taken
//! to be a floor, which is at least as good as any way of passing through it.

use std::collections::BTreeSet;

use super::GameMap;
use super::game_map::Kind;
use super::layer::Layer;
use crate::level::exploration::Inventory;
use crate::level::physics::{Caution, Space};
use crate::level::reach::{Prover, Sources, Spread, Zone};
use crate::level::{Geometry, Material, Rect, Shape, Vec2};

/// The number of the doubt that stands for an item that was just taken.
const TAKEN_ITEM: usize = usize::MAX;
/// A floor and a ledge that are this near to each other are the same ground.
const SAME_GROUND: f64 = 0.5;

/// Where the player is, and what counts.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Question {
    pub held: Inventory,
    /// Places: the start, items that were just taken, or ledges.
    pub from: Vec<usize>,
    /// Whether touching an item always takes it, so that nothing behind it is reached with `held`.
    pub takes_items: bool,
}

#[derive(Clone)]
pub(super) struct Reach {
    /// For each place.
    pub is_possible: Vec<bool>,
    /// The indices of the doubts that cover floors which the player may reach.
    pub hidden_floors: BTreeSet<usize>,
    /// Nothing could be ruled out.
    pub has_given_up: bool,
}

pub(super) struct Bound<'m> {
    pub map: &'m GameMap,
    pub layer: &'m Layer,
    pub question: &'m Question,
}

impl Bound<'_> {
    /// Tries finer and finer passes from `first_pass` on, until one `is_enough`. A pass ends early on
    /// a place that `is_stop`.
    pub fn reach(
        &self,
        first_pass: usize,
        is_stop: impl Fn(usize) -> bool,
        is_enough: impl Fn(&Reach) -> bool,
    ) -> Reach {
        let (map, targets) = (self.map, self.map.targets.len());
        let everywhere = |it: usize| it >= targets || map.is_open(it, self.question.held);
        let mut best = Reach {
            is_possible: (0..targets + self.layer.ledge_count())
                .map(everywhere)
                .collect(),
            hidden_floors: BTreeSet::new(),
            has_given_up: true,
        };
        let Some(space) = self.space() else {
            return best;
        };
        let arrivals = (0..targets).filter_map(|it| map.arrival_of(it));
        let highest = arrivals
            .min_by(|a, b| a.y.total_cmp(&b.y))
            .unwrap_or(map.start);
        let prover = Prover::without_goal(&space, self.layer.geometry.bottom, highest);
        let places = self.places_of_supports(&prover);
        let supports_on = |is_wanted: &dyn Fn(usize) -> bool| {
            let supports =
                (0..places.len()).filter(|&it| places[it].iter().any(|&it| is_wanted(it)));
            supports.collect::<Vec<_>>()
        };
        let from = &self.question.from;
        let mut sources = Sources {
            starts: Vec::from_iter(from.contains(&map.start_target()).then_some(map.start)),
            supports: supports_on(&|it| from.contains(&it)),
        };
        let taken = (0..places.len()).filter(|&it| prover.supports()[it].doubt == Some(TAKEN_ITEM));
        sources.supports.extend(taken);
        let (zones, stops) = (self.zones(&space), supports_on(&is_stop));
        let areas: Vec<_> = zones.iter().map(|it| it.1).collect();
        let finer = first_pass..Prover::FINEST;
        // A coarser pass takes less work, so it may still end where a finer one gave up.
        for pass in finer.chain((0..first_pass).rev()) {
            if pass < first_pass && !best.has_given_up {
                break;
            }
            if let Some(spread) = prover.spread(pass, &sources, &areas, &stops) {
                best = self.read(&space, &prover, &places, &zones, &spread);
                if is_enough(&best) {
                    break;
                }
            }
        }
        best
    }

    /// It is `None` if something can move freely, and so might help anywhere.
    fn space(&self) -> Option<Space> {
        let mut geometry = Geometry {
            loose_parts: Vec::new(),
            ..self.layer.geometry.clone()
        };
        let is_roaming = |it: Material| matches!(it, Material::Roaming(_));
        (!geometry.parts.iter().any(|it| is_roaming(it.material))).then_some(())?;
        for (item, mark) in self.layer.marks[..self.map.item_count].iter().enumerate() {
            if self.question.from.contains(&item) {
                geometry.add(
                    Shape::of(mark.outer.grown(0.1, 0.1)),
                    Material::Unknown(TAKEN_ITEM),
                );
            } else if self.question.takes_items && self.map.is_open(item, self.question.held) {
                geometry.add(Shape::of(mark.inner.grown(0.1, 0.1)), Material::Hazard);
            }
        }
        for &door in &self.layer.guards {
            geometry.add(
                Shape::of(self.layer.marks[door].inner.grown(0.1, 0.1)),
                Material::Hazard,
            );
        }
        let caution = Caution {
            avoids_doubts: true,
            ..Caution::default()
        };
        Space::new(&geometry, self.layer.graph.map.profile(), caution).ok()
    }

    /// For each support, the ledges that it is a part of.
    fn places_of_supports(&self, prover: &Prover) -> Vec<Vec<usize>> {
        let ledges = &self.layer.graph.map.ledges;
        let places = prover.supports().iter().map(|support| {
            let area = support.place.bounds().grown(SAME_GROUND, SAME_GROUND);
            let on_it = ledges
                .within(area)
                .filter(|(_, ledge)| match ledge.platform {
                    Some(_) => support.is_moving_floor(),
                    None => {
                        let mut lines = ledge.points.windows(2);
                        support.floor().is_some()
                            && lines.any(|it| area.crossing(it[0], it[1]).is_some())
                    }
                });
            on_it.map(|it| self.map.targets.len() + it.0).collect()
        });
        places.collect()
    }

    /// The areas in which the feet may touch something, each after the index of its target.
    fn zones(&self, space: &Space) -> Vec<(usize, Zone)> {
        let (map, mut zones) = (self.map, Vec::new());
        for index in (0..map.targets.len()).filter(|&it| map.is_open(it, self.question.held)) {
            let leads_to = map.arrival_of(index);
            let areas = match map.targets[index].kind {
                Kind::Room => Vec::new(),
                Kind::Death => deadly_areas(&self.layer.graph.map.space, space),
                _ => vec![
                    self.layer.marks[index]
                        .perhaps_touched(&space.profile)
                        .grown(0.5, 0.5),
                ],
            };
            zones.extend(
                areas
                    .into_iter()
                    .map(|area| (index, Zone { area, leads_to })),
            );
        }
        zones
    }

    fn read(
        &self,
        space: &Space,
        prover: &Prover,
        places: &[Vec<usize>],
        zones: &[(usize, Zone)],
        spread: &Spread,
    ) -> Reach {
        let (map, layer, targets) = (self.map, self.layer, self.map.targets.len());
        let mut is_possible = vec![false; targets + layer.ledge_count()];
        let (mut hidden_floors, mut floors) = (BTreeSet::new(), Vec::new());
        for &support in &spread.supports {
            places[support]
                .iter()
                .for_each(|&it| is_possible[it] = true);
            let floor = prover.supports()[support].floor();
            if let Some(floor) = floor.filter(|_| places[support].is_empty()) {
                let doubts = space
                    .obstacles_in(floor)
                    .filter_map(|it| it.material.doubt());
                hidden_floors.extend(doubts.filter(|&it| it != TAKEN_ITEM));
                floors.push(floor);
            }
        }
        // An item that counts as a hazard may cover the very place where the player is.
        let source = |&place: &usize| match place.checked_sub(targets) {
            Some(ledge) => layer.graph.map.ledge(ledge).bounds,
            None => layer.marks[place].perhaps_touched(&space.profile),
        };
        for (&(target, zone), &is_touched) in zones.iter().zip(&spread.is_touched) {
            let mut sources = self.question.from.iter().map(source);
            is_possible[target] |=
                is_touched || (target < map.item_count && sources.any(|it| it.touches(&zone.area)));
        }
        let ledges: Vec<_> = (0..layer.ledge_count())
            .filter(|it| is_possible[targets + it])
            .collect();
        let moving = ledges.iter().map(|&it| layer.graph.map.ledge(it));
        floors.extend(
            moving
                .filter(|it| it.platform.is_some())
                .map(|it| it.bounds),
        );
        for (index, target) in map
            .targets
            .iter()
            .enumerate()
            .filter(|it| it.1.kind == Kind::Room)
        {
            let areas = &map.rooms[target.room].areas;
            let is_in_doubt = |floor: &Rect| {
                floor.touches(&target.mark.outer) && areas.iter().any(|it| it.touches(floor))
            };
            is_possible[index] =
                ledges.iter().any(|&it| layer.is_in(it, index)) || floors.iter().any(is_in_doubt);
        }
        Reach {
            is_possible,
            hidden_floors,
            has_given_up: false,
        }
    }
}

/// Everywhere in `level` that a body may die. Nothing in `space` is below the last of them.
fn deadly_areas(level: &Space, space: &Space) -> Vec<Rect> {
    let harms = |it: Material| it == Material::Hazard || it.doubt().is_some();
    let still = level.obstacles.iter().filter(|it| harms(it.material));
    // Whatever moves might crush the body.
    let moving = level.moving.iter().map(|it| it.bounds);
    let lowest = space
        .obstacles
        .iter()
        .map(|it| it.bounds.max.y)
        .fold(f64::MIN, f64::max);
    let depth = lowest.min(space.bottom) - SAME_GROUND;
    let below = Rect::between(Vec2::new(-1e9, depth), Vec2::new(1e9, depth + 1.0));
    still
        .map(|it| it.bounds)
        .chain(moving)
        .chain([below])
        .collect()
}
