//! The map as it is for one inventory: its ledges, and the proven ways from them to the targets.

use std::collections::{BTreeMap, BTreeSet};

use super::game_map::Kind;
use super::{GameMap, Mark};
use crate::Error;
use crate::level::exploration::Inventory;
use crate::level::navigation::{Graph, Map, Rules, Touch};
use crate::level::physics::{Caution, Space};
use crate::level::{Geometry, Material, MovementProfile, Rect, Shape, Vec2};

const RULES: Rules = Rules {
    slack: 1,
    may_go_left: true,
    avoids_doubts: true,
};

pub(super) struct Layer {
    pub geometry: Geometry,
    pub graph: Graph,
    /// The doors that take every player who touches them. They are hazards in the graph, so that no
    /// link passes through one, but not in `geometry`.
    pub guards: Vec<usize>,
    /// The same level without those hazards, if there are any.
    unguarded: Option<Map>,
    /// For each target.
    pub marks: Vec<Mark>,
    /// For each ledge, the known way from it to each target.
    touches: Vec<BTreeMap<usize, Touch>>,
    /// For each ledge, whether the usual jumps at the targets have been tried.
    is_prepared: Vec<bool>,
    /// The ledges and targets between which every input has been tried.
    searched: BTreeSet<(usize, usize)>,
    /// The pairs of ledges between which the usual jumps have been tried on request.
    aimed: BTreeSet<(usize, usize)>,
    /// It has no margins and no doubts. It is there only if dying leads somewhere.
    exact: Option<Space>,
}

impl Layer {
    pub fn new(map: &GameMap, profile: &MovementProfile, held: Inventory) -> Result<Self, Error> {
        let mut geometry = map.geometry.clone();
        for lock in map.locks.iter().filter(|it| it.is_present(held)) {
            geometry.append(&lock.geometry, Vec2::ZERO);
        }
        let guards = guards(map, profile, held);
        let level = level_avoiding(map, &geometry, profile, &guards)?;
        let unguarded = (!guards.is_empty()).then(|| level_avoiding(map, &geometry, profile, &[]));
        let mut marks: Vec<_> = map.targets.iter().map(|it| it.mark).collect();
        if let Some(ground) = level.feet_below(map.start).filter(|_| !map.has_exit) {
            marks[map.exit_target()] = Mark::at(ground);
        }
        let mut touches = vec![BTreeMap::new(); level.ledges.all.len()];
        for (index, target) in map.targets.iter().enumerate() {
            let areas = match target.kind {
                Kind::Start | Kind::Death => &[][..],
                Kind::Room => &map.rooms[target.room].areas,
                _ => &[marks[index].surely_touched(profile)],
            };
            for &area in areas {
                for (ledge, _) in level.ledges.within(area) {
                    if let Some(touch) = level.standing_in(ledge, area) {
                        touches[ledge].entry(index).or_insert(touch);
                    }
                }
            }
        }
        let exact = || Space::new(&geometry, profile, Caution::default());
        Ok(Self {
            exact: map.rules.respawns.then(exact).transpose()?,
            unguarded: unguarded.transpose()?,
            guards,
            is_prepared: vec![false; touches.len()],
            searched: BTreeSet::new(),
            aimed: BTreeSet::new(),
            graph: Graph::new(level),
            geometry,
            marks,
            touches,
        })
    }

    pub fn ledge_count(&self) -> usize {
        self.touches.len()
    }

    /// The known ways from a ledge to each target.
    pub fn touches_from(&mut self, map: &GameMap, ledge: usize) -> &BTreeMap<usize, Touch> {
        if !std::mem::replace(&mut self.is_prepared[ledge], true) {
            let level = &self.graph.map;
            let near = level.surroundings(ledge, false);
            for (index, target) in map.targets.iter().enumerate() {
                let touch = match (target.kind, &self.exact, self.aim_at(map, index)) {
                    _ if self.touches[ledge].contains_key(&index) => None,
                    (Kind::Death, Some(exact), _) => level.way_to_die(ledge, exact),
                    (_, _, Some((area, must_land))) if near.touches(&area) => {
                        level.jump_into(ledge, self.level_for(index), area, must_land)
                    }
                    _ => None,
                };
                let touch = touch.filter(|it| self.meets_no_other_door(index, it));
                self.touches[ledge].extend(touch.map(|it| (index, it)));
            }
        }
        &self.touches[ledge]
    }

    /// Whether it is worth trying every input from a ledge to a target.
    pub fn may_search(&self, map: &GameMap, ledge: usize, target: usize) -> bool {
        !self.searched.contains(&(ledge, target))
            && !self.touches[ledge].contains_key(&target)
            && (self.aim_at(map, target))
                .is_some_and(|it| self.graph.map.surroundings(ledge, true).touches(&it.0))
    }

    /// Tries every input from a ledge to a target, and returns whether that found a way.
    pub fn search(&mut self, map: &GameMap, ledge: usize, target: usize, budget: &mut u32) -> bool {
        self.searched.insert((ledge, target));
        let (level, middle) = (self.level_for(target), self.middle_of(ledge).start);
        let touch = (self.aim_at(map, target).zip(level.ledge_under(middle)))
            .and_then(|((area, must_land), from)| level.search_into(from, area, must_land, budget));
        let touch = touch.filter(|it| self.meets_no_other_door(target, it));
        let found = touch.and_then(|it| Some((self.graph.map.ledge_under(it.start)?, it)));
        found.is_some_and(|(ledge, touch)| self.touches[ledge].insert(target, touch).is_none())
    }

    /// Aims from one ledge at another, unless that has been done. It returns whether that found a link.
    pub fn aim(&mut self, from: usize, to: usize) -> bool {
        let level = &self.graph.map;
        level
            .surroundings(from, false)
            .touches(&level.ledge(to).bounds)
            && self.aimed.insert((from, to))
            && self.graph.aim_at(from, to)
    }

    fn meets_no_other_door(&self, target: usize, touch: &Touch) -> bool {
        let level = self.level_for(target);
        let others = self.guards.iter().filter(|&&it| it != target);
        let areas: Vec<_> = others
            .map(|&it| self.marks[it].perhaps_touched(level.profile()))
            .collect();
        !level
            .touch_line(touch)
            .any(|feet| areas.iter().any(|it| it.contains(feet)))
    }

    /// The level in which a target can be touched.
    fn level_for(&self, target: usize) -> &Map {
        let unguarded = self
            .unguarded
            .as_ref()
            .filter(|_| self.guards.contains(&target));
        unguarded.unwrap_or(&self.graph.map)
    }

    /// Whether the player who stands on a ledge is in a room.
    pub fn is_in(&self, ledge: usize, room_target: usize) -> bool {
        self.touches[ledge].contains_key(&room_target)
    }

    /// The place on a ledge that is nearest to `point`.
    pub fn nearest_on(&self, ledge: usize, point: Vec2) -> Touch {
        self.graph.map.standing_at(ledge, point.x)
    }

    pub fn middle_of(&self, ledge: usize) -> Touch {
        (self.graph.map).standing_at(ledge, self.graph.map.ledge(ledge).middle())
    }

    /// Where the feet must get for a target that can be touched in the air, and whether the player
    /// must survive that.
    fn aim_at(&self, map: &GameMap, target: usize) -> Option<(Rect, bool)> {
        let must_land = match map.targets[target].kind {
            Kind::Item | Kind::Collectible => true,
            Kind::Exit => !map.has_exit,
            Kind::Door { .. } => false,
            Kind::Start | Kind::Death | Kind::Room => return None,
        };
        Some((
            self.marks[target].surely_touched(self.graph.map.profile()),
            must_land,
        ))
    }
}

/// The level in which these targets are hazards.
pub(super) fn level_avoiding(
    map: &GameMap,
    geometry: &Geometry,
    profile: &MovementProfile,
    targets: &[usize],
) -> Result<Map, Error> {
    let mut geometry = geometry.clone();
    for &target in targets {
        geometry.add(
            Shape::of(map.targets[target].mark.avoided()),
            Material::Hazard,
        );
    }
    Map::new(&geometry, profile, RULES)
}

/// A door in which a player arrives is none of them, because the game must let the player walk out.
fn guards(map: &GameMap, profile: &MovementProfile, held: Inventory) -> Vec<usize> {
    let arrivals: Vec<_> = (0..map.targets.len())
        .filter_map(|it| map.arrival_of(it))
        .collect();
    let is_guard = |&it: &usize| {
        let room = 2.0 * profile.margin() + 1.0;
        let area = map.targets[it]
            .mark
            .perhaps_touched(profile)
            .grown(room, room);
        matches!(
            map.targets[it].kind,
            Kind::Door {
                is_automatic: true,
                ..
            }
        ) && map.is_open(it, held)
            && !arrivals.iter().any(|&feet| area.contains(feet))
    };
    (0..map.targets.len()).filter(is_guard).collect()
}
