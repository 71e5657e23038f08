//! Generates a dungeon in small steps, so that it can be spread over frames or cancelled.

use std::sync::atomic::{AtomicBool, Ordering};

use super::kit::Kit;
use super::plan::{Plan, RoleCounts, Source};
use super::settings::SHORTCUT;
use super::site::{BuiltRoom, Site};
use super::{
    Door, DoorKind, Dungeon, DungeonSettings, Item, ItemKind, Room, RoomRole, TileRect, room_graph,
};
use crate::Error;
use crate::level::{Cell, Enemy};
use crate::random::Random;

/// A plan is thrown away if its rooms do not fit, or one cannot be proven. This many are tried.
const MAX_PLANS: u32 = 12;

/// A dungeon that is being generated. Each [`Self::step`] does a small part of the work.
pub struct DungeonAssembly {
    kit: Kit,
    counts: RoleCounts,
    random: Random,
    site: Option<Site>,
    plans: u32,
}

impl DungeonAssembly {
    pub(super) fn new(settings: DungeonSettings, seed: i64) -> Result<Self, Error> {
        Ok(Self {
            counts: RoleCounts::of(&settings)?,
            kit: Kit::new(settings)?,
            random: Random::new(seed, 2),
            site: None,
            plans: 0,
        })
    }

    /// Finds the gates, checks one template, makes the plan or builds one room. The last step returns
    /// the dungeon. It gives an error if another thread has set `cancelled`.
    pub fn step(&mut self, cancelled: &AtomicBool) -> Result<Option<Dungeon>, Error> {
        let (kit, random) = (&mut self.kit, &mut self.random);
        if cancelled.load(Ordering::Relaxed) {
            return Err(Error::Impossible("the generation was cancelled".into()));
        } else if kit.gates.len() < kit.settings.upgrades.len() {
            kit.find_gates(random)?;
        } else if kit.first_stages.len() < kit.templates.len() {
            kit.check_next_template()?;
        } else if let Some(site) = self.site.take_if(|it| it.is_done()) {
            let dungeon = describe(kit, site).filter(room_graph::is_proven);
            let message = "the dungeon failed its final proof, which is a fault in the generator";
            return dungeon
                .map(Some)
                .ok_or_else(|| Error::Impossible(message.into()));
        } else if let Some(site) = &mut self.site {
            match site.build_next(kit, random) {
                Err(error) if self.plans == MAX_PLANS => return Err(error),
                Err(_) => self.site = None,
                Ok(()) => {}
            }
        } else {
            self.plans += 1;
            match Plan::new(kit, &self.counts, random) {
                Ok(plan) => self.site = Some(Site::new(plan)?),
                Err(error) if self.plans == MAX_PLANS => return Err(error),
                Err(_) => {}
            }
        }
        Ok(None)
    }

    /// Does all the remaining steps.
    pub fn finish(mut self, cancelled: &AtomicBool) -> Result<Dungeon, Error> {
        loop {
            if let Some(dungeon) = self.step(cancelled)? {
                return Ok(dungeon);
            }
        }
    }
}

/// Turns each room's own cells into those of the dungeon.
fn describe(kit: &Kit, site: Site) -> Option<Dungeon> {
    let (plan, settings) = (&site.plan, &kit.settings);
    let mut dungeon = Dungeon {
        grid: site.grid,
        screen_size: kit.screen,
        ..Dungeon::default()
    };
    let built: Vec<_> = site.built.into_iter().collect::<Option<_>>()?;
    for (index, (room, built)) in plan.rooms.iter().zip(&built).enumerate() {
        let place = |cell| within(room.rect, cell);
        let source = match room.source {
            Source::Generated => None,
            Source::Template(index) => Some(index),
            Source::Gate(stage) => kit.gates[stage].source,
        };
        let spot = place(built.contents.spot);
        match room.role {
            RoomRole::Start => dungeon.grid.start = spot,
            RoomRole::Exit => dungeon.grid.exit = spot,
            _ => {}
        }
        dungeon.rooms.push(Room {
            rect: room.rect,
            role: room.role.clone(),
            region: room.region,
            depth: room.depth,
            spot,
            style: built.style,
            template: source.map(|it| (it, place(kit.templates[it].corner))),
            gate: (room.role == RoomRole::Gate).then_some(room.region),
        });
        dungeon
            .pickups
            .extend(built.contents.pickups.iter().map(|&it| (index, place(it))));
        dungeon
            .enemies
            .extend(built.contents.enemies.iter().map(|&it| {
                let (cell, patrol) = (
                    place(it.cell),
                    (it.patrol.0 + room.rect.x, it.patrol.1 + room.rect.x),
                );
                (index, Enemy { cell, patrol, ..it })
            }));
    }
    for (region, &(kind, key)) in plan.items.iter().enumerate() {
        let id = match kind {
            ItemKind::Key => settings.keys[key].clone(),
            ItemKind::Upgrade(index) => settings.upgrades[index].clone(),
        };
        let room =
            (plan.rooms.iter()).position(|it| it.role == RoomRole::Item && it.region == region)?;
        dungeon.items.push(Item { id, kind, room });
    }
    for index in 0..plan.doors.len() {
        dungeon
            .doors
            .push(describe_door(plan, &built, &dungeon, index)?);
    }
    Some(dungeon)
}

fn describe_door(
    plan: &Plan,
    built: &[BuiltRoom],
    dungeon: &Dungeon,
    index: usize,
) -> Option<Door> {
    let door = plan.doors[index];
    let half = |room: usize| {
        let number = plan.rooms[room].doors.iter().position(|&it| it == index)?;
        let (doorway, rect) = (plan.rooms[room].doorways[number], plan.rooms[room].rect);
        let cells = if doorway.side.is_wall() {
            doorway.mouth()
        } else {
            doorway.opening
        };
        let spot = built[room].contents.door_spots.get(number)?;
        Some((cells.shifted(rect.x, rect.y), within(rect, *spot)))
    };
    let (first, second) = (half(door.rooms[0])?, half(door.rooms[1])?);
    let shortcuts = dungeon
        .doors
        .iter()
        .filter(|it| it.kind == DoorKind::Shortcut);
    Some(Door {
        rooms: door.rooms,
        rect: first.0.union(second.0),
        kind: door.kind,
        key: match door.kind {
            DoorKind::Locked(item) => dungeon.items[item].id.clone(),
            DoorKind::Shortcut => format!("{SHORTCUT}{}", shortcuts.count() + 1),
            _ => String::new(),
        },
        spots: [first.1, second.1],
    })
}

fn within(room: TileRect, cell: Cell) -> Cell {
    Cell {
        x: room.x + cell.x,
        y: room.y + cell.y,
    }
}
