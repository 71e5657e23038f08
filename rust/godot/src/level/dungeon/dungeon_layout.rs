//! Defines `DungeonLayout`, which holds the data of one dungeon.

use cripta_core::{Dungeon, DungeonSettings, Error, Grid, TileRect};
use cripta_support::convert::cell;
use cripta_support::report::OrLog;
use cripta_support::text::ToText;
use godot::prelude::*;

use super::describe;
use super::dungeon_template::TemplateOrigin;
use crate::containers::DictionaryList;
use crate::level::describe::enemy;
use crate::level::level_layout::LevelLayout;

/// The data of one dungeon: its tiles, rooms, doors, items, enemies and pickups.
///
/// Get one from `DungeonGenerator.generate`, and show it with a `DungeonView` node. `to_level` gives
/// it as a `LevelLayout`, which you can paint yourself.
#[derive(GodotClass)]
#[class(init, tool, base = Resource)]
pub struct DungeonLayout {
    /// The seed that the dungeon was generated from.
    #[export]
    seed: i64,
    /// The `DungeonGenerator.VERSION` that made the dungeon.
    #[export]
    version: i64,
    /// The tiles as a text level, with every door open.
    #[export(multiline)]
    #[var(get, set)]
    text: PhantomVar<GString>,
    /// The size of the smallest room, in tiles. Every room is a whole number of these.
    #[export]
    screen_size: Vector2i,
    /// The width of the dungeon, in tiles.
    #[var(get, no_set)]
    width: PhantomVar<i32>,
    /// The height of the dungeon, in tiles.
    #[var(get, no_set)]
    height: PhantomVar<i32>,
    /// The cell where the character starts. The feet are at the bottom centre of this cell.
    #[var(get, no_set)]
    start: PhantomVar<Vector2i>,
    /// The cell that the character must touch to finish the dungeon. It needs all of `items`.
    #[var(get, no_set)]
    exit: PhantomVar<Vector2i>,
    /// A dictionary for each room. The first is the start. The keys are `rect` (its cells), `role`,
    /// `spot` (a safe cell for its chest, shop or checkpoint), `needs` (the ids of the items without
    /// which it cannot be entered), `depth` (its distance from the start, in doors), `style`, `gate`
    /// (the upgrade that is needed to cross it) and `template` (an index, or −1). A room from a scene
    /// also has `scene`, `scene_rect` (the cells that it covers) and `scene_origin` (where to put it,
    /// in tiles).
    #[export_group(name = "Contents")]
    #[export]
    #[var(get, set)]
    rooms: DictionaryList,
    /// A dictionary for each opening between two rooms. The keys are `rooms` (a `Vector2i` of their
    /// indices), `rect` (its cells), `kind` ("open", "locked", "shortcut", "drop" or "secret"), `key`
    /// (the id that opens it, or an empty string) and `spots` (a safe cell beside it in each room). A
    /// shortcut is opened from its second room, and a drop leads down into its second room.
    #[export]
    #[var(get, set)]
    doors: DictionaryList,
    /// The keys and the upgrades, in the order in which they can be collected. Each has the keys `id`,
    /// `cell`, `kind` ("key" or "upgrade") and `room`.
    #[export]
    #[var(get, set)]
    items: DictionaryList,
    /// A dictionary for each enemy, as in `LevelLayout.enemies`. It also has the index of its `room`.
    #[export]
    #[var(get, set)]
    enemies: DictionaryList,
    /// A dictionary for each pickup, with the keys `cell` and `room`.
    #[export]
    #[var(get, set)]
    pickups: DictionaryList,
    grid: Grid,
}

#[godot_api]
impl DungeonLayout {
    /// Returns the whole dungeon as one text level. A door that has a `key` is `#`, unless that key is
    /// in `held`.
    #[func]
    fn to_text(&self, held: AnyArray) -> GString {
        let grid = self.grid_with(&held).or_log("DungeonLayout.to_text");
        GString::from(&grid.unwrap_or_default().to_string())
    }

    /// Returns the same tiles as `to_text`, as a level that also has the enemies and the pickups. Give
    /// it to `LevelGeometry.from_layout` for navigation, or call its `LevelLayout.paint`.
    #[func]
    fn to_level(&self, held: AnyArray) -> Option<Gd<LevelLayout>> {
        let grid = self.grid_with(&held).or_log("DungeonLayout.to_level")?;
        Some(LevelLayout::with(
            grid,
            self.enemies.clone(),
            self.pickups.clone(),
        ))
    }

    /// Returns the index of the room that `cell` is in, or −1.
    #[func]
    fn room_at(&self, cell: Vector2i) -> i64 {
        let cell = cripta_core::Cell {
            x: cell.x,
            y: cell.y,
        };
        let rects = self
            .rooms
            .read_each(|it| rect_of(&it))
            .or_log("DungeonLayout.room_at");
        let index = rects.and_then(|it| it.iter().position(|it| it.contains(cell)));
        index.map_or(-1, |it| it as i64)
    }

    #[func]
    fn get_text(&self) -> GString {
        GString::from(&self.grid.to_string())
    }

    #[func]
    fn set_text(&mut self, text: GString) {
        let grid = match text.is_empty() {
            true => Ok(Grid::default()),
            false => Grid::parse(&text.to_text()),
        };
        if let Some(grid) = grid.or_log("DungeonLayout.text") {
            self.grid = grid;
        }
    }

    #[func]
    fn get_width(&self) -> i32 {
        self.grid.width()
    }

    #[func]
    fn get_height(&self) -> i32 {
        self.grid.height()
    }

    #[func]
    fn get_start(&self) -> Vector2i {
        cell(self.grid.start)
    }

    #[func]
    fn get_exit(&self) -> Vector2i {
        cell(self.grid.exit)
    }

    #[func]
    fn get_rooms(&self) -> DictionaryList {
        self.rooms.clone()
    }

    #[func]
    fn set_rooms(&mut self, rooms: DictionaryList) {
        self.rooms.assign(rooms).or_log("DungeonLayout.rooms");
    }

    #[func]
    fn get_doors(&self) -> DictionaryList {
        self.doors.clone()
    }

    #[func]
    fn set_doors(&mut self, doors: DictionaryList) {
        self.doors.assign(doors).or_log("DungeonLayout.doors");
    }

    #[func]
    fn get_items(&self) -> DictionaryList {
        self.items.clone()
    }

    #[func]
    fn set_items(&mut self, items: DictionaryList) {
        self.items.assign(items).or_log("DungeonLayout.items");
    }

    #[func]
    fn get_enemies(&self) -> DictionaryList {
        self.enemies.clone()
    }

    #[func]
    fn set_enemies(&mut self, enemies: DictionaryList) {
        self.enemies.assign(enemies).or_log("DungeonLayout.enemies");
    }

    #[func]
    fn get_pickups(&self) -> DictionaryList {
        self.pickups.clone()
    }

    #[func]
    fn set_pickups(&mut self, pickups: DictionaryList) {
        self.pickups.assign(pickups).or_log("DungeonLayout.pickups");
    }
}

impl DungeonLayout {
    pub(super) fn generated(seed: i64, dungeon: Dungeon, origins: &[TemplateOrigin]) -> Gd<Self> {
        let in_room = |room: usize, mut described: VarDictionary| {
            described.set("room", room as i64);
            described
        };
        Gd::from_object(Self {
            seed,
            version: DungeonSettings::VERSION,
            text: PhantomVar::default(),
            screen_size: Vector2i::from_tuple(dungeon.screen_size),
            width: PhantomVar::default(),
            height: PhantomVar::default(),
            start: PhantomVar::default(),
            exit: PhantomVar::default(),
            rooms: dungeon
                .rooms
                .iter()
                .map(|it| describe::room(&dungeon, it, origins))
                .collect(),
            doors: dungeon.doors.iter().map(describe::door).collect(),
            items: dungeon
                .items
                .iter()
                .map(|it| describe::item(&dungeon, it))
                .collect(),
            enemies: dungeon
                .enemies
                .iter()
                .map(|it| in_room(it.0, enemy(&it.1)))
                .collect(),
            pickups: (dungeon
                .pickups
                .iter()
                .map(|it| in_room(it.0, vdict! { "cell" => cell(it.1) })))
            .collect(),
            grid: dungeon.grid,
        })
    }

    fn grid_with(&self, held: &AnyArray) -> Result<Grid, Error> {
        let held: Vec<_> = held.iter_shared().map(|it| it.to_text()).collect();
        let read =
            |door: AnyDictionary| Ok((door.get("key").map(|it| it.to_text()), rect_of(&door)?));
        let is_shut = |key: &String| !key.is_empty() && !held.contains(key);
        let doors = self.doors.read_each(read)?.into_iter();
        Ok(self.grid.closed(
            doors
                .filter(|it| it.0.as_ref().is_some_and(is_shut))
                .map(|it| it.1),
        ))
    }
}

pub fn rect_of(described: &AnyDictionary) -> Result<TileRect, Error> {
    let rect = described
        .get("rect")
        .and_then(|it| it.try_to::<Rect2i>().ok());
    let missing = || Error::Impossible("every room and door must have a Rect2i as its rect".into());
    let Rect2i { position, size } = rect.ok_or_else(missing)?;
    // No dungeon is this large, and sums of such numbers cannot overflow.
    let [x, y, width, height] =
        [position.x, position.y, size.x, size.y].map(|it| it.clamp(-1 << 28, 1 << 28));
    Ok(TileRect::new(x..x + width, y..y + height))
}
