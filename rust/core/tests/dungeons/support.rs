//! Sample characters and settings, and ways to look at a dungeon that do not use its own proof.

use std::sync::Arc;

use cripta_core::{
    Cell, Door, DoorKind, Dungeon, DungeonSettings, Explorer, Geometry, Grid, ItemKind, Machines,
    MovementProfile, Navigation, Tile, Vec2,
};

pub fn hero() -> MovementProfile {
    MovementProfile {
        tile_size: 16,
        body_size: Vec2::new(12.0, 28.0),
        run_speed: 120.0,
        jump_speed: 320.0,
        gravity: 900.0,
        fall_gravity_scale: 1.25,
        jump_cut_gravity_scale: 2.5,
        coyote_time: 0.1,
        ..Default::default()
    }
}

fn upgraded(mut it: MovementProfile, id: &str) -> MovementProfile {
    match id {
        "boots" => it.jump_speed *= 1.5,
        "wings" => it.air_jumps += 1,
        "dash" => it.dash_speed = 3.0 * it.run_speed,

        "claws" => it.wall_jump_speed = Vec2::new(it.run_speed, it.jump_speed),
        "gloves" => it.climb_speed = 60.0,
        "shrink" => it.body_size.y /= 2.0,
        "feather" => it.jump_speed += 1.0,
        _ => panic!("there is no upgrade called {id}"),
    }
    it
}

pub fn settings(
    characters: &[MovementProfile],
    keys: &[&str],
    upgrades: &[&str],
) -> DungeonSettings {
    let explorer = |&it| {
        Explorer::new(it, upgrades.len(), |it, index| {
            Ok(upgraded(*it, upgrades[index]))
        })
    };
    DungeonSettings {
        characters: characters.iter().map(|it| explorer(it).unwrap()).collect(),
        keys: keys.iter().map(|it| it.to_string()).collect(),
        upgrades: upgrades.iter().map(|it| it.to_string()).collect(),
        ..Default::default()
    }
}

pub fn stock(keys: &[&str], upgrades: &[&str]) -> DungeonSettings {
    settings(&[MovementProfile::default()], keys, upgrades)
}

/// The tiles for someone who holds the items that are accepted, and has opened no shortcut.
pub fn tiles(dungeon: &Dungeon, holds: impl Fn(usize) -> bool) -> Grid {
    let is_shut = |door: &&Door| match door.kind {
        DoorKind::Locked(item) => !holds(item),
        kind => kind == DoorKind::Shortcut,
    };
    dungeon
        .grid
        .closed(dungeon.doors.iter().filter(is_shut).map(|it| it.rect))
}

/// The navigation of a character who holds the first `count` items.
pub fn navigation(dungeon: &Dungeon, character: &Explorer, count: usize) -> Navigation {
    let bit = |kind| {
        if let ItemKind::Upgrade(index) = kind {
            1 << index
        } else {
            0
        }
    };
    let profile = character.with(dungeon.items[..count].iter().map(|it| bit(it.kind)).sum());
    let grid = tiles(dungeon, |item| item < count);
    let geometry = Geometry::from_tiles(&grid, &Machines::default(), profile.tile_size as f64);
    Navigation::new(Arc::new(geometry.unwrap()), profile, true).unwrap()
}

pub fn feet(navigation: &Navigation, Cell { x, y }: Cell) -> Vec2 {
    Vec2::new(f64::from(x) + 0.5, f64::from(y) + 1.0) * navigation.profile().tile_size as f64
}

/// Whether something that flies could get from the start to a cell.
pub fn flood(grid: &Grid) -> impl Fn(Cell) -> bool + use<> {
    let (width, mut open) = (grid.width(), vec![(grid.start.x, grid.start.y)]);
    let mut is_wet = vec![false; (width * grid.height()) as usize];
    while let Some((x, y)) = open.pop() {
        assert!(
            (0..width).contains(&x) && (0..grid.height()).contains(&y),
            "the dungeon is open to the outside"
        );
        if grid.tile(x, y) != Tile::Solid
            && !std::mem::replace(&mut is_wet[(y * width + x) as usize], true)
        {
            open.extend([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]);
        }
    }
    move |Cell { x, y }| is_wet[(y * width + x) as usize]
}

/// Checks with navigation through the whole dungeon that each character can go to every room that its
/// items open, and back.
pub fn assert_explorable(settings: &DungeonSettings, dungeon: &Dungeon, case: &str) {
    for character in &settings.characters {
        for count in 0..=dungeon.items.len() {
            let mut navigation = navigation(dungeon, character, count);
            let start = feet(&navigation, dungeon.grid.start);
            let open = |room: usize| dungeon.rooms[room].region <= count;
            let spots = (0..dungeon.rooms.len()).map(|it| (it, dungeon.rooms[it].spot));
            for (room, cell) in spots.filter(|it| open(it.0)) {
                let spot = feet(&navigation, cell);
                let is_joined =
                    navigation.can_reach(start, spot, 0) && navigation.can_reach(spot, start, 0);
                assert!(is_joined, "{case}: room {room}, with {count} items");
            }
        }
    }
}
