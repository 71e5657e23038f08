//! Works out where a player can be with each inventory, and whether the exit can be reached from
//! there. It is used for generated dungeons and for hand-made maps.
//!
//! Every question has two sides. A place is *proven* if moves with a safe margin lead there, and
//! *possible* unless no inputs lead there. A good map can be finished by proven moves from every
//! possible place.

use std::collections::{BTreeMap, VecDeque};

use crate::Error;

/// A set of items. Each has the bit of its index.
pub(super) type Inventory = u64;

/// A map on which the player can hold more different inventories than this is refused.
pub(super) const MAX_INVENTORIES: usize = 512;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Landmark {
    Start,
    Exit,
    Item(usize),
}

/// The places of a map, and the ways between them. Each inventory may number the places differently.
pub(super) trait World {
    fn item_count(&self) -> usize;

    fn place_count(&mut self, held: Inventory) -> usize;

    fn place_of(&mut self, held: Inventory, landmark: Landmark) -> Option<usize>;

    /// The places that are one proven move away.
    fn proven_steps(&mut self, held: Inventory, from: usize) -> Vec<usize>;

    /// For each place, whether some inputs may lead there from one of `from`.
    fn possible_places(&mut self, held: Inventory, from: &[usize]) -> Vec<bool>;
}

/// The last step of the proven way to a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Arrival {
    Start,
    /// By taking this item.
    Taking(usize),
    /// By a move from this place.
    From(usize),
}

/// What is known of each place, for one inventory.
pub(super) struct Stage {
    pub proven: Vec<Option<Arrival>>,
    pub is_possible: Vec<bool>,
    /// Whether proven moves lead from it to the exit. It is known only for possible places.
    pub can_finish: Vec<bool>,
}

pub(super) struct Exploration {
    /// It has every inventory that the player may hold.
    pub stages: BTreeMap<Inventory, Stage>,
}

impl Exploration {
    pub fn of(world: &mut impl World) -> Result<Self, Error> {
        let mut stages = BTreeMap::new();
        // For each inventory, the ways to get it, and whether each is proven. An item makes the
        // number larger, so all the ways are known by the time that an inventory is the smallest.
        let mut waiting = BTreeMap::from([(0, vec![(Arrival::Start, true)])]);
        while let Some((held, entries)) = waiting.pop_first() {
            let stage = Stage::explore(world, held, &entries);
            let mut items = items_left(world, held);
            items.retain(|it| stage.is_possible[it.1]);
            // Items that are within reach together can be taken in any combination.
            if items.len() > MAX_INVENTORIES.ilog2() as usize
                || stages.len() + waiting.len() >= MAX_INVENTORIES
            {
                return Err(Error::Impossible(format!(
                    "the keys and upgrades can be held in over {MAX_INVENTORIES} combinations; check a part of the map at a time"
                )));
            }
            for (item, place) in items {
                let entry = (Arrival::Taking(item), stage.proven[place].is_some());
                waiting.entry(held | 1 << item).or_default().push(entry);
            }
            stages.insert(held, stage);
        }
        let mut exploration = Self { stages };
        let inventories: Vec<_> = exploration.stages.keys().rev().copied().collect();
        for held in inventories {
            exploration.find_ways_to_finish(world, held);
        }
        Ok(exploration)
    }

    /// The possible places from which no proven moves lead to the exit.
    pub fn unproven_places(&self) -> impl Iterator<Item = (Inventory, usize)> {
        self.stages.iter().flat_map(|(&held, stage)| {
            let is_unproven = |&it: &usize| stage.is_possible[it] && !stage.can_finish[it];
            (0..stage.proven.len())
                .filter(is_unproven)
                .map(move |place| (held, place))
        })
    }

    /// Each inventory and place on the proven way from the start to `place`, in order.
    pub fn way_to(
        &self,
        world: &mut impl World,
        held: Inventory,
        place: usize,
    ) -> Vec<(Inventory, usize)> {
        let before =
            |&(held, place): &(Inventory, usize)| match self.stages.get(&held)?.proven[place]? {
                Arrival::Start => None,
                Arrival::From(from) => Some((held, from)),
                Arrival::Taking(item) => {
                    let less = held & !(1 << item);
                    Some((less, world.place_of(less, Landmark::Item(item))?))
                }
            };
        let mut way: Vec<_> = std::iter::successors(Some((held, place)), before).collect();
        way.reverse();
        way
    }

    /// The larger inventories must have been done.
    fn find_ways_to_finish(&mut self, world: &mut impl World, held: Inventory) {
        let mut goals = Vec::from_iter(world.place_of(held, Landmark::Exit));
        for (item, place) in items_left(world, held) {
            let more = held | 1 << item;
            let next = (self.stages.get(&more)).and_then(|stage| {
                Some(stage.can_finish[world.place_of(more, Landmark::Item(item))?])
            });
            goals.extend(next.unwrap_or(false).then_some(place));
        }
        let Some(stage) = self.stages.get_mut(&held) else {
            return;
        };
        let mut sources = vec![Vec::new(); stage.proven.len()];
        for from in (0..stage.proven.len()).filter(|&it| stage.is_possible[it]) {
            for to in world.proven_steps(held, from) {
                sources[to].push(from);
            }
        }
        while let Some(place) = goals.pop() {
            if !std::mem::replace(&mut stage.can_finish[place], true) {
                goals.append(&mut sources[place]);
            }
        }
    }
}

impl Stage {
    /// For each place.
    pub fn is_proven(&self) -> Vec<bool> {
        self.proven.iter().map(Option::is_some).collect()
    }

    fn explore(world: &mut impl World, held: Inventory, entries: &[(Arrival, bool)]) -> Self {
        let mut proven = vec![None; world.place_count(held)];
        let (mut open, mut sources) = (VecDeque::new(), Vec::new());
        for &(arrival, is_proven) in entries {
            let landmark = match arrival {
                Arrival::Taking(item) => Landmark::Item(item),
                _ => Landmark::Start,
            };
            let place = world.place_of(held, landmark);
            sources.extend(place);
            open.extend(place.filter(|_| is_proven).map(|it| (it, arrival)));
        }
        while let Some((place, arrival)) = open.pop_front() {
            if proven[place].is_none() {
                proven[place] = Some(arrival);
                let steps = world.proven_steps(held, place).into_iter();
                open.extend(steps.map(|to| (to, Arrival::From(place))));
            }
        }
        sources.extend((0..proven.len()).filter(|&it| proven[it].is_some()));
        Self {
            is_possible: world.possible_places(held, &sources),
            can_finish: vec![false; proven.len()],
            proven,
        }
    }
}

/// The items that are not held, each with its place.
fn items_left(world: &mut impl World, held: Inventory) -> Vec<(usize, usize)> {
    (0..world.item_count())
        .filter(|item| held >> item & 1 == 0)
        .filter_map(|item| Some((item, world.place_of(held, Landmark::Item(item))?)))
        .collect()
}
