//! Proves a whole dungeon from what is known of its rooms.
//!
//! A room has been proven for every inventory with which it can be entered, from its region on: each
//! of its doors leads to every other, and it has no place to get stuck in. A gate is two places, and
//! no inputs lead from the first to the second without its upgrade.

use super::{DoorKind, Dungeon, RoomRole};
use crate::level::exploration::{Exploration, Inventory, Landmark, World};

/// Whether the dungeon keeps every promise that is made of it.
pub(super) fn is_proven(dungeon: &Dungeon) -> bool {
    let mut graph = RoomGraph::new(dungeon);
    let Ok(exploration) = Exploration::of(&mut graph) else {
        return false;
    };
    let everything = first_items(dungeon.items.len());
    let is_in_order =
        (exploration.stages.keys().copied()).eq((0..=dungeon.items.len()).map(first_items));
    let gates_hold = exploration.stages.iter().all(|(&held, stage)| {
        let mut rooms = dungeon.rooms.iter().zip(&stage.is_possible);
        rooms.all(|(room, &is_possible)| is_possible == (room.region <= held.count_ones() as usize))
    });
    let is_all_open = exploration.stages.get(&everything).is_some_and(|stage| {
        // From every place the exit can be reached, so it is enough that the exit leads everywhere.
        let from_exit = graph.spread(everything, &[graph.exit], true);
        (0..dungeon.rooms.len()).all(|it| stage.proven[it].is_some() && from_exit[it])
    });
    is_in_order && gates_hold && is_all_open && exploration.unproven_places().next().is_none()
}

fn first_items(count: usize) -> Inventory {
    (1 << count) - 1
}

/// A way from one place to another, and the items that it needs.
#[derive(Clone, Copy)]
struct Way {
    to: usize,
    needs: Inventory,
}

/// Each room is the place with its index. The far sides of the gates come after them.
struct RoomGraph<'d> {
    dungeon: &'d Dungeon,
    ways: Vec<Vec<Way>>,
    /// The items with which each place has been proven.
    proven_with: Vec<Inventory>,
    exit: usize,
}

impl<'d> RoomGraph<'d> {
    fn new(dungeon: &'d Dungeon) -> Self {
        let rooms = &dungeon.rooms;
        let mut graph = Self {
            dungeon,
            ways: vec![Vec::new(); rooms.len()],
            proven_with: rooms.iter().map(|it| first_items(it.region)).collect(),
            exit: rooms
                .iter()
                .position(|it| it.role == RoomRole::Exit)
                .unwrap_or(0),
        };
        // Where a door is that leads on from a room. In a gate, that is its far side.
        let mut far_sides: Vec<_> = (0..rooms.len()).collect();
        for (room, item) in rooms
            .iter()
            .enumerate()
            .filter_map(|(room, it)| Some((room, it.gate?)))
        {
            far_sides[room] = graph.ways.len();
            graph.ways.push(Vec::new());
            graph.proven_with.push(first_items(item + 1));
            graph.join(room, far_sides[room], 1 << item);
            graph.join(far_sides[room], room, 1 << item);
        }
        for door in &dungeon.doors {
            let (first, second) = (far_sides[door.rooms[0]], door.rooms[1]);
            let needs = if let DoorKind::Locked(item) = door.kind {
                1 << item
            } else {
                0
            };
            // An open shortcut leads only to a room that the player has already been in.
            if door.kind != DoorKind::Shortcut {
                graph.join(first, second, needs);
            }
            if door.kind != DoorKind::Drop {
                graph.join(second, first, needs);
            }
        }
        graph
    }

    fn join(&mut self, from: usize, to: usize, needs: Inventory) {
        self.ways[from].push(Way { to, needs });
    }

    fn steps(&self, held: Inventory, from: usize, is_proven: bool) -> impl Iterator<Item = usize> {
        let is_known = !is_proven || self.proven_with[from] & !held == 0;
        let ways = self.ways[from]
            .iter()
            .filter(move |it| is_known && it.needs & !held == 0);
        ways.map(|it| it.to)
    }

    fn spread(&self, held: Inventory, from: &[usize], is_proven: bool) -> Vec<bool> {
        let (mut is_reached, mut open) = (vec![false; self.ways.len()], from.to_vec());
        while let Some(place) = open.pop() {
            if !std::mem::replace(&mut is_reached[place], true) {
                open.extend(self.steps(held, place, is_proven));
            }
        }
        is_reached
    }
}

impl World for RoomGraph<'_> {
    fn item_count(&self) -> usize {
        self.dungeon.items.len()
    }

    fn place_count(&mut self, _: Inventory) -> usize {
        self.ways.len()
    }

    fn place_of(&mut self, _: Inventory, landmark: Landmark) -> Option<usize> {
        Some(match landmark {
            Landmark::Start => 0,
            Landmark::Exit => self.exit,
            Landmark::Item(item) => self.dungeon.items[item].room,
        })
    }

    fn proven_steps(&mut self, held: Inventory, from: usize) -> Vec<usize> {
        self.steps(held, from, true).collect()
    }

    fn possible_places(&mut self, held: Inventory, from: &[usize]) -> Vec<bool> {
        self.spread(held, from, false)
    }
}
