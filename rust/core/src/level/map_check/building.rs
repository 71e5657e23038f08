//! Puts the rooms of a map together, and resolves the names in them.

use std::collections::BTreeSet;

use super::game_map::{Kind, Lock, PlacedRoom, Target};
use super::{GameMap, MapGoal, MapRoom, MapRules, Mark, placing};
use crate::Error;
use crate::error::within;
use crate::level::exploration::Inventory;
use crate::level::{DungeonSettings, Geometry, Rect, Vec2};

/// Feet are this far above the shape that they stand on, at most.
const ABOVE_A_FLOOR: f64 = 1.0;

impl GameMap {
    /// The most rooms that a map can have.
    pub const MAX_ROOMS: usize = 1000;

    /// Puts `rooms` together. One of them must have the start.
    pub fn new(rooms: &[MapRoom], rules: MapRules) -> Result<Self, Error> {
        within("the number of rooms", rooms.len(), 1, Self::MAX_ROOMS)?;
        let count = rules.characters.len();
        within(
            "the number of characters",
            count,
            1,
            DungeonSettings::MAX_CHARACTERS,
        )?;
        let mut geometry = Geometry::default();
        let origins = placing::place(rooms, &mut geometry);
        let placed = || rooms.iter().zip(origins.iter().copied()).enumerate();
        let starts =
            placed().filter_map(|(index, (room, origin))| Some((index, room.start? + origin)));
        let [(first_room, start)] = starts.collect::<Vec<_>>()[..] else {
            return Err(Error::Impossible(
                "exactly one room must have the start".into(),
            ));
        };
        let exits = rooms.iter().filter(|it| it.exit.is_some()).count();
        within("the number of exits", exits, 0, 1)?;
        let ids = items_that_matter(rooms, &rules)?;
        let set = |names: &[String]| {
            let bits = names
                .iter()
                .filter_map(|name| ids.iter().position(|it| it == name));
            bits.fold(0, |set: Inventory, bit| set | 1 << bit)
        };
        let plain = |id: &str, kind, room, mark| Target {
            id: id.into(),
            kind,
            room,
            mark,
            keys: 0,
            needs: 0,
        };
        let at_start = |id, kind| plain(id, kind, first_room, Mark::at(start));
        let mut items = Vec::new();
        let mut others = vec![
            at_start("start", Kind::Start),
            at_start("start", Kind::Exit),
        ];
        others.extend(rules.respawns.then(|| at_start("death", Kind::Death)));
        let (mut placed_rooms, mut locks) = (Vec::new(), Vec::new());
        for (index, (room, origin)) in placed() {
            let goal = |it: &MapGoal, kind| Target {
                keys: set(&it.keys),
                needs: set(&it.needs),
                ..plain(&it.id, kind, index, it.mark.shifted(origin))
            };
            let areas = areas_of(room, origin);
            let whole = areas.iter().copied().reduce(Rect::union);
            let mark = whole.map_or(Mark::at(origin), Mark::of);
            others.push(Target {
                needs: set(&room.needs),
                ..plain(&room.id, Kind::Room, index, mark)
            });
            for item in &room.items {
                match ids.contains(&item.id) {
                    true => items.push(goal(item, Kind::Item)),
                    false => others.push(goal(item, Kind::Collectible)),
                }
            }
            if let Some(exit) = &room.exit {
                others[1] = goal(exit, Kind::Exit);
            }
            for door in &room.doors {
                let to = within("the room of a door", door.to.0, 0, rooms.len() - 1)?;
                let (to, is_automatic) = (origins[to] + door.to.1, door.is_automatic);
                let kind = Kind::Door { to, is_automatic };
                others.push(Target {
                    keys: set(&door.keys),
                    ..plain(&door.id, kind, index, door.mark.shifted(origin))
                });
            }
            add_room(&mut geometry, &room.geometry, &room.id, origin);
            for lock in &room.locks {
                let mut moved = Geometry::default();
                add_room(&mut moved, &lock.geometry, &room.id, origin);
                moved.validate()?;
                locks.push(Lock {
                    geometry: moved,
                    keys: set(&lock.keys),
                    appears: lock.appears,
                });
            }
            let id = room.id.clone();
            placed_rooms.push(PlacedRoom { id, origin, areas });
        }
        let with_shapes = placed().filter(|it| !it.1.0.geometry.parts.is_empty());
        let bottoms = with_shapes.map(|(_, (room, origin))| Some(room.geometry.bottom? + origin.y));
        geometry.bottom = bottoms.reduce(|a, b| Some(a?.max(b?))).flatten();
        geometry.merge_rectangles();
        geometry.validate()?;
        let map = Self {
            item_count: items.len(),
            targets: [items, others].concat(),
            rooms: placed_rooms,
            has_exit: exits == 1,
            geometry,
            locks,
            start,
            rules,
        };
        map.refuse_far_marks().map(|()| map)
    }

    fn refuse_far_marks(&self) -> Result<(), Error> {
        for (index, Target { id, mark, .. }) in self.targets.iter().enumerate() {
            let arrival = self.arrival_of(index).unwrap_or_default();
            for point in [mark.outer.min, mark.outer.max, arrival] {
                within(
                    &format!("the distance of \"{id}\""),
                    point.length(),
                    0.0,
                    1e8,
                )?;
            }
        }
        Ok(())
    }
}

/// The ids of the items that something depends on, in the order of the rooms.
fn items_that_matter(rooms: &[MapRoom], rules: &MapRules) -> Result<Vec<String>, Error> {
    let mut used: BTreeSet<_> = rules.upgrades.iter().collect();
    let (mut known, mut ids) = (BTreeSet::new(), Vec::new());
    for room in rooms {
        let goals = room.items.iter().chain(&room.exit);
        used.extend(goals.flat_map(|it| it.keys.iter().chain(&it.needs)));
        used.extend(room.locks.iter().flat_map(|it| &it.keys));
        used.extend(room.doors.iter().flat_map(|it| &it.keys));
        used.extend(&room.needs);
    }
    for MapGoal { id, .. } in rooms.iter().flat_map(|it| &it.items) {
        if !known.insert(id) {
            return Err(Error::Impossible(format!("two items have the id \"{id}\"")));
        }
        ids.extend(used.contains(id).then(|| id.clone()));
    }
    if let Some(missing) = used.difference(&known).next() {
        return Err(Error::unknown(
            "item",
            missing,
            known.iter().map(|it| it.as_str()),
        ));
    }
    let most = Inventory::BITS as usize;
    within("the number of keys and upgrades", ids.len(), 0, most)?;
    Ok(ids)
}

fn areas_of(room: &MapRoom, origin: Vec2) -> Vec<Rect> {
    let stood_on = |mut it: Rect| {
        it.min.y -= ABOVE_A_FLOOR;
        it
    };
    let own = || room.outlines().into_iter().map(stood_on).collect();
    let areas: Vec<_> = room.area.map_or_else(own, |it| vec![it]);
    areas.into_iter().map(|it| it.shifted(origin)).collect()
}

fn add_room(geometry: &mut Geometry, room: &Geometry, id: &str, origin: Vec2) {
    let first = geometry.doubts.len();
    geometry.append(room, origin);
    for doubt in &mut geometry.doubts[first..] {
        *doubt = format!("In \"{id}\", {doubt}");
    }
}
