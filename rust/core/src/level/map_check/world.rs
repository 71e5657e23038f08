//! Shows a map to the exploration, for one character. The first places are the map's targets, and the
//! others are the ledges of one layer.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};

use super::GameMap;
use super::bound::{Bound, Question, Reach};
use super::game_map::Kind;
use super::layer::Layer;
use crate::Error;
use crate::level::Vec2;
use crate::level::exploration::{Inventory, Landmark, World};
use crate::level::navigation::Touch;
use crate::level::reach::Prover;

/// The states that the search for unusual moves may try for one character.
const BUDGET: u32 = 2_000_000;

pub(super) struct MapWorld<'m> {
    pub map: &'m GameMap,
    pub character: usize,
    stop: &'m AtomicBool,
    layers: Vec<Layer>,
    /// For each inventory, the index of its layer. Those with the same upgrades, locks and doors share one.
    layer_of: BTreeMap<Inventory, usize>,
    /// For each item, where the first way that was found to it ends.
    rests: Vec<Option<Vec2>>,
    answers: BTreeMap<Question, Reach>,
    /// The coarsest pass of the bound that is still used.
    first_pass: usize,
    /// What is left of the states that the search for unusual moves may try.
    pub budget: u32,
    error: Option<Error>,
}

impl<'m> MapWorld<'m> {
    pub fn new(map: &'m GameMap, character: usize, stop: &'m AtomicBool) -> Result<Self, Error> {
        let first = Layer::new(map, map.rules.characters[character].with(0), 0)?;
        Ok(Self {
            layers: vec![first],
            layer_of: BTreeMap::from([(0, 0)]),
            rests: vec![None; map.item_count],
            answers: BTreeMap::new(),
            first_pass: 0,
            budget: BUDGET,
            error: None,
            map,
            character,
            stop,
        })
    }

    /// If this is an error, then the world has stopped giving true answers.
    pub fn health(&self) -> Result<(), Error> {
        match self.stop.load(Ordering::Relaxed) {
            true => Err(Error::Impossible("the check was cancelled".into())),
            false => self.error.clone().map_or(Ok(()), Err),
        }
    }

    pub fn layer(&mut self, held: Inventory) -> &mut Layer {
        let index = self.layer_index(held);
        &mut self.layers[index]
    }

    /// The number of the ledge that is this place.
    pub fn ledge_of(&self, place: usize) -> Option<usize> {
        place.checked_sub(self.map.targets.len())
    }

    /// The known way from a place to a target.
    pub fn touch(&mut self, held: Inventory, from: usize, target: usize) -> Option<Touch> {
        let (map, ledge) = (self.map, self.ledge_of(from)?);
        self.layer(held)
            .touches_from(map, ledge)
            .get(&target)
            .cloned()
    }

    /// What the bound has said so far, with the inventory that it was asked about.
    pub fn answers(&self) -> impl Iterator<Item = (Inventory, &Reach)> {
        self.answers.iter().map(|it| (it.0.held, it.1))
    }

    /// Whether the bound could rule out nothing with this inventory.
    pub fn has_given_up(&self, held: Inventory) -> bool {
        self.answers().any(|it| it.0 == held && it.1.has_given_up)
    }

    /// Asks the bound, with ever finer passes until the answer `is_enough`.
    pub fn ask(
        &mut self,
        question: &Question,
        is_stop: impl Fn(usize) -> bool,
        is_enough: impl Fn(&Reach) -> bool,
    ) -> Reach {
        let index = self.layer_index(question.held);
        let (map, layer) = (self.map, &self.layers[index]);
        (Bound {
            map,
            layer,
            question,
        })
        .reach(self.first_pass, is_stop, is_enough)
    }

    /// From now on, it uses only the finest pass of the bound. It returns false if it did already.
    pub fn sharpen(&mut self) -> bool {
        let was_coarse = std::mem::replace(&mut self.first_pass, Prover::FINEST - 1) == 0;
        if was_coarse {
            self.answers.clear();
        }
        was_coarse
    }

    fn layer_index(&mut self, held: Inventory) -> usize {
        if let Some(&index) = self.layer_of.get(&held) {
            return index;
        }
        let (map, upgrades) = (self.map, self.map.upgrades_in(held));
        let is_alike = |other: Inventory| {
            let mut doors = (0..map.targets.len())
                .filter(|&it| matches!(map.targets[it].kind, Kind::Door { .. }));
            map.locks
                .iter()
                .all(|it| it.is_present(held) == it.is_present(other))
                && doors.all(|it| map.is_open(it, held) == map.is_open(it, other))
                && map.upgrades_in(other) == upgrades
        };
        let shared = self
            .layer_of
            .iter()
            .find(|it| is_alike(*it.0))
            .map(|it| *it.1);
        let index = shared.unwrap_or_else(|| {
            match Layer::new(
                map,
                map.rules.characters[self.character].with(upgrades),
                held,
            ) {
                Ok(layer) => self.layers.push(layer),
                Err(error) => self.error = Some(error),
            }
            self.layers.len() - 1
        });
        self.layer_of.insert(held, index);
        index
    }

    /// Whether a player who takes an item by a move that ends at `end` can go on from the item's place.
    fn rejoins(&mut self, held: Inventory, item: usize, end: Vec2) -> bool {
        let rest = *self.rests[item].get_or_insert(end);
        let graph = &mut self.layer(held).graph;
        graph.map.ledge_under(rest).is_some_and(|ledge| {
            graph.map.ledge_under(end) == Some(ledge)
                || graph.reached_from(end).get(ledge) == Some(&true)
        })
    }
}

impl World for MapWorld<'_> {
    fn item_count(&self) -> usize {
        self.map.item_count
    }

    fn place_count(&mut self, held: Inventory) -> usize {
        self.map.targets.len() + self.layer(held).ledge_count()
    }

    fn place_of(&mut self, _: Inventory, landmark: Landmark) -> Option<usize> {
        Some(match landmark {
            Landmark::Start => self.map.start_target(),
            Landmark::Exit => self.map.exit_target(),
            Landmark::Item(item) => item,
        })
    }

    fn proven_steps(&mut self, held: Inventory, from: usize) -> Vec<usize> {
        let (map, targets) = (self.map, self.map.targets.len());
        if self.health().is_err() {
            return Vec::new();
        }
        let Some(ledge) = self.ledge_of(from) else {
            let rest = (self.rests.get(from).copied().flatten()).filter(|_| held >> from & 1 == 1);
            let feet = rest.or(map.arrival_of(from));
            let ledges = feet.map(|it| self.layer(held).graph.map.ledges_entered(it));
            return ledges
                .into_iter()
                .flatten()
                .map(|it| targets + it)
                .collect();
        };
        let touches = self.layer(held).touches_from(map, ledge).iter();
        let mut ways: Vec<_> = touches
            .map(|(&target, touch)| (target, touch.end))
            .collect();
        ways.retain(|&(target, end)| {
            map.is_open(target, held)
                && (target >= map.item_count
                    || end.is_some_and(|it| self.rejoins(held, target, it)))
        });
        let ledges = self.layer(held).graph.steps_from(ledge).into_iter();
        ways.iter()
            .map(|it| it.0)
            .chain(ledges.map(|it| targets + it))
            .collect()
    }

    fn possible_places(&mut self, held: Inventory, from: &[usize]) -> Vec<bool> {
        let (map, mut is_possible) = (self.map, vec![false; self.place_count(held)]);
        if self.health().is_err() {
            return is_possible;
        }
        from.iter().for_each(|&it| is_possible[it] = true);
        // Every other place follows from these.
        let is_entry =
            |&it: &usize| is_possible[it] && (it == map.start_target() || held >> it & 1 == 1);
        let question = Question {
            held,
            from: (0..=map.start_target()).filter(is_entry).collect(),
            takes_items: false,
        };
        let reach = self.answers.remove(&question).unwrap_or_else(|| {
            let is_exact = |reach: &Reach| {
                (0..map.targets.len()).all(|it| is_possible[it] || !reach.is_possible[it])
            };
            self.ask(&question, |_| false, is_exact)
        });
        (is_possible.iter_mut().zip(&reach.is_possible)).for_each(|(it, more)| *it |= more);
        self.answers.insert(question, reach);
        is_possible
    }
}
