//! The ledges of a level and the links between them, and the quickest path through those. Links are
//! found when they are first needed.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::links::{Link, Search};
use super::map::Map;
use crate::level::{Rect, Vec2};

/// Trying the usual jumps to one ledge takes about as long as this many states of a search.
const COST_OF_A_RETRY: u32 = 40;

/// A place on a ledge.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::level) struct Place {
    pub ledge: usize,
    pub x: f64,
}

pub(super) struct Path {
    /// The index of the start that it uses.
    pub start: usize,
    /// The links to take, in order. If the path is not complete, they lead as near as possible.
    pub links: Vec<usize>,
    pub end: Place,
    pub is_complete: bool,
    /// For each ledge, whether it was reached. This is whole only if the path is not complete.
    pub is_reached: Vec<bool>,
    /// Where each of those ledges was first reached, and after how many ticks.
    pub arrivals: Vec<(Place, f64)>,
}

/// How the search for unusual links is going.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Discovery {
    /// A ledge has become reachable.
    Found,
    /// The budget is used up.
    Paused,
    Exhausted,
}

pub(in crate::level) struct Graph {
    pub map: Map,
    pub(super) links: Vec<Link>,
    /// For each link, whether its `slack` has been measured in full.
    is_measured: Vec<bool>,
    /// For each ledge, its links, once they are known.
    out: Vec<Option<Vec<usize>>>,
    /// For each ledge, whether its jumps have been tried with an earlier take-off too.
    is_retried: Vec<bool>,
    is_searched: Vec<bool>,
    search: Option<Search>,
}

/// A way to arrive at a place.
struct Arrival {
    place: Place,
    ticks: f64,
    /// The arrival before it and the link from there, or `None` for a start.
    previous: Option<(usize, usize)>,
}

impl Graph {
    pub fn new(map: Map) -> Self {
        let count = map.ledges.all.len();
        Self {
            map,
            links: Vec::new(),
            is_measured: Vec::new(),
            out: vec![None; count],
            is_retried: vec![false; count],
            is_searched: vec![false; count],
            search: None,
        }
    }

    /// Finds the usual links out of a ledge, unless they are known.
    pub(super) fn prepare(&mut self, ledge: usize) {
        if self.out[ledge].is_none() {
            let first = self.links.len();
            self.links.extend(self.map.links_from(ledge));
            self.out[ledge] = Some((first..self.links.len()).collect());
        }
    }

    pub(super) fn is_prepared(&self, ledge: usize) -> bool {
        self.out[ledge].is_some()
    }

    pub(super) fn links_out_of(&self, ledge: usize) -> impl Iterator<Item = (usize, &Link)> {
        self.out[ledge]
            .iter()
            .flatten()
            .map(|&it| (it, &self.links[it]))
    }

    /// The ledges that the known links lead to from a ledge.
    pub fn steps_from(&mut self, ledge: usize) -> Vec<usize> {
        self.prepare(ledge);
        self.links_out_of(ledge).map(|it| it.1.to).collect()
    }

    /// Searches for the unusual links out of a ledge, unless that has been done. It returns the ledges
    /// that they lead to. `budget` counts the states that may still be tried.
    pub fn search_from(&mut self, from: usize, budget: &mut u32) -> Vec<usize> {
        if std::mem::replace(&mut self.is_searched[from], true) {
            return Vec::new();
        }
        let linked = self.steps_from(from);
        let (mut search, mut found) = (Search::new(&self.map, from, linked, None), Vec::new());
        while let Some(link) = search.next_link(&self.map, budget) {
            found.push(link.to);
            self.add(link);
        }
        found
    }

    /// Aims at a ledge that was not among the nearest, and returns whether that gave a link.
    pub fn aim_at(&mut self, from: usize, to: usize) -> bool {
        self.prepare(from);
        self.map
            .link_between(from, to, None)
            .map(|it| self.add(it))
            .is_some()
    }

    fn add(&mut self, link: Link) {
        (self.out[link.from].get_or_insert_default()).push(self.links.len());
        self.links.push(link);
    }

    pub(super) fn measure_slack(&mut self, link: usize) {
        self.is_measured.resize(self.links.len(), false);
        if !std::mem::replace(&mut self.is_measured[link], true) {
            self.links[link].slack = self.map.measure_slack(&self.links[link]);
        }
    }

    /// The quickest path from any of `starts` to `goal`, without the `banned` links. Each start has
    /// the ticks that it takes to get there. `point` is where the goal is in the level.
    pub(super) fn path(
        &mut self,
        starts: &[(Place, f64)],
        goal: Option<Place>,
        point: Vec2,
        banned: &[usize],
    ) -> Option<Path> {
        self.path_within(starts, goal, point, banned, None)
    }

    /// The same, with only the links that keep to `bounds`.
    pub(super) fn path_within(
        &mut self,
        starts: &[(Place, f64)],
        goal: Option<Place>,
        point: Vec2,
        banned: &[usize],
        bounds: Option<Rect>,
    ) -> Option<Path> {
        let (stride, may_go_left) = (self.map.stride(), self.map.rules.may_go_left);
        let profile = self.map.profile();
        let fastest = profile.top_speed().max(profile.dash_speed) * profile.tick();
        // The x of a place on a moving platform says nothing about its distance.
        let is_still = |map: &Map, ledge: usize| map.ledge(ledge).platform.is_none();
        let has_estimate = goal.is_some_and(|it| is_still(&self.map, it.ledge));
        let mut arrivals: Vec<Arrival> = Vec::new();
        let mut order = BinaryHeap::new();
        let add = |map: &Map,
                   arrival: Arrival,
                   arrivals: &mut Vec<Arrival>,
                   order: &mut BinaryHeap<_>| {
            let Place { ledge, x } = arrival.place;
            let rest = match goal {
                Some(goal) if goal.ledge == ledge => (goal.x - x).abs() / stride,
                Some(goal) if has_estimate && is_still(map, ledge) => (goal.x - x).abs() / fastest,
                _ => 0.0,
            };
            order.push(Reverse((
                ((arrival.ticks + rest) * 16.0) as u64,
                arrivals.len(),
            )));
            arrivals.push(arrival);
        };
        for &(place, ticks) in starts {
            add(
                &self.map,
                Arrival {
                    place,
                    ticks,
                    previous: None,
                },
                &mut arrivals,
                &mut order,
            );
        }
        // For each ledge, the first arrival on it.
        let mut firsts: Vec<Option<usize>> = vec![None; self.out.len()];
        let mut is_used = Vec::new();
        let mut end = None;
        while let Some(Reverse((_, number))) = order.pop() {
            let Arrival {
                place,
                ticks,
                previous,
            } = arrivals[number];
            let is_behind =
                |x: f64| !may_go_left && x < place.x - self.map.profile().body_size.x / 2.0;
            if goal.is_some_and(|it| it.ledge == place.ledge && !is_behind(it.x)) {
                end = Some(number);
                break;
            }
            let first = &arrivals[*firsts[place.ledge].get_or_insert(number)];
            let can_walk_here = may_go_left || first.place.x <= place.x;
            let is_quicker = ticks < first.ticks + (first.place.x - place.x).abs() / stride;
            if firsts[place.ledge] != Some(number) && can_walk_here && !is_quicker {
                continue;
            }
            self.prepare(place.ledge);
            is_used.resize(self.links.len(), false);
            if previous.is_some_and(|(_, link)| std::mem::replace(&mut is_used[link], true)) {
                continue;
            }
            for (index, link) in self.links_out_of(place.ledge) {
                let is_passed = !may_go_left
                    && is_still(&self.map, place.ledge)
                    && self.map.ledge(link.to).bounds.max.x < place.x;
                let is_allowed = self.map.may_go_to(link.to)
                    && bounds.is_none_or(|it| self.keeps_to(it, place, link));
                if is_used[index] || is_passed || !is_allowed || banned.contains(&index) {
                    continue;
                }
                let is_past = (place.x - link.take_off_x) * link.run_direction() > 0.0;
                let walk = match is_past {
                    true => (place.x - link.start_x).abs() + (link.take_off_x - link.start_x).abs(),
                    false => (place.x - link.take_off_x).abs(),
                };
                let arrival = Arrival {
                    place: Place {
                        ledge: link.to,
                        x: link.end_x,
                    },
                    ticks: ticks + walk / stride + link.cost(),
                    previous: Some((number, index)),
                };
                add(&self.map, arrival, &mut arrivals, &mut order);
            }
        }
        let distance = |&number: &usize| self.distance(arrivals[number].place.ledge, point);
        let nearest = || {
            firsts
                .iter()
                .flatten()
                .copied()
                .min_by(|a, b| distance(a).total_cmp(&distance(b)))
        };
        let last = end.or_else(nearest)?;
        let (mut links, mut start) = (Vec::new(), last);
        while let Some((previous, link)) = arrivals[start].previous {
            links.push(link);
            start = previous;
        }
        links.reverse();
        let ledge = arrivals[last].place.ledge;
        Some(Path {
            start,
            links,
            end: goal.filter(|_| end.is_some()).unwrap_or(Place {
                ledge,
                x: self.map.ledge(ledge).clamp(point.x),
            }),
            is_complete: end.is_some(),
            is_reached: firsts.iter().map(Option::is_some).collect(),
            arrivals: (firsts.iter().flatten())
                .map(|&it| (arrivals[it].place, arrivals[it].ticks))
                .collect(),
        })
    }

    /// Whether `link` ends in `bounds`, and a character at `from` need not leave them to take it.
    fn keeps_to(&self, bounds: Rect, from: Place, link: &Link) -> bool {
        let is_inside = |ledge: usize, x: f64| match self.map.ledge(ledge) {
            ledge if ledge.platform.is_some() => bounds.touches(&ledge.bounds),
            ledge => bounds.contains(ledge.feet(&self.map.space, x, 0)),
        };
        is_inside(link.to, link.end_x)
            && (is_inside(link.from, link.start_x) || !is_inside(from.ledge, from.x))
    }

    /// How near a ledge comes to `point`. A platform counts only if there is nothing else, as it
    /// does not stay there.
    pub(super) fn distance(&self, ledge: usize, point: Vec2) -> f64 {
        let ledge = self.map.ledge(ledge);
        match ledge.platform {
            Some(_) => 1e9 + (ledge.bounds.nearest_to(point) - point).length(),
            None => (ledge.feet(&self.map.space, point.x, 0) - point).length(),
        }
    }

    /// Searches for unusual links from the ledges that are reached to those that are not, the
    /// nearest to `point` first.
    pub(super) fn discover(
        &mut self,
        is_reached: &[bool],
        point: Vec2,
        budget: &mut u32,
    ) -> Discovery {
        while *budget > 0 {
            if self.search.is_none() && self.retry(is_reached, budget) {
                return Discovery::Found;
            }
            if *budget == 0 {
                break;
            }
            let Some(mut search) = self
                .search
                .take()
                .or_else(|| self.next_search(is_reached, point))
            else {
                return Discovery::Exhausted;
            };
            let (from, link) = (search.from, search.next_link(&self.map, budget));
            self.search = (!search.is_done()).then_some(search);
            if let Some(link) = link {
                let is_new = is_reached[from] && !is_reached[link.to];
                self.add(link);
                if is_new {
                    return Discovery::Found;
                }
            }
        }
        Discovery::Paused
    }

    /// The generators plan each take-off for a wider window of time, and so from a slightly different
    /// place. This tries those jumps too, so that what they have proven can be followed. It returns
    /// whether a ledge has become reachable.
    fn retry(&mut self, is_reached: &[bool], budget: &mut u32) -> bool {
        for from in (0..self.out.len()).filter(|&it| is_reached[it]) {
            if *budget == 0 || self.is_retried[from] {
                continue;
            }
            let mut targets = self.map.neighbours(from);
            if targets.iter().all(|&it| is_reached[it]) {
                continue;
            }
            self.is_retried[from] = true;
            self.prepare(from);
            targets.retain(|&to| self.links_out_of(from).all(|it| it.1.to != to));
            *budget = budget.saturating_sub(COST_OF_A_RETRY * targets.len() as u32);
            let usual = std::mem::replace(&mut self.map.rules.slack, 2);
            let links = targets
                .iter()
                .filter_map(|&to| self.map.link_between(from, to, None));
            let links: Vec<_> = links.collect();
            self.map.rules.slack = usual;
            let is_new = links.iter().any(|it| !is_reached[it.to]);
            links.into_iter().for_each(|link| self.add(link));
            if is_new {
                return true;
            }
        }
        false
    }

    fn next_search(&mut self, is_reached: &[bool], point: Vec2) -> Option<Search> {
        let open = (0..self.out.len()).filter(|&it| is_reached[it] && !self.is_searched[it]);
        let open = self.map.ledges.nearest_first(open, point);
        let from = open.into_iter().find(|&from| {
            let mut near = self.map.ledges.within(self.map.surroundings(from, true));
            near.any(|(to, _)| !is_reached[to])
        })?;
        self.is_searched[from] = true;
        self.prepare(from);
        let linked = self.links_out_of(from).map(|(_, link)| link.to).collect();
        Some(Search::new(&self.map, from, linked, None))
    }
}
