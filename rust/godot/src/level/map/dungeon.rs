//! Reads a `DungeonLayout` as a map. It goes by the layout's properties, which a script may have changed.

use cripta_core::{Cell, DungeonTiles, Error, GameMap, Grid, MapRules, TileRect};
use cripta_support::convert::elements;
use cripta_support::text::ToText;
use godot::prelude::*;

use crate::containers::{DictionaryList, OpenDictionary};
use crate::level::dungeon::{DungeonGenerator, DungeonLayout, movements, rect_of};
use crate::level::upgrades::{Upgrades, name};

pub fn read(
    layout: &Gd<DungeonLayout>,
    generator: &Gd<DungeonGenerator>,
) -> Result<GameMap, Error> {
    let upgrades = generator.get("upgrades").try_to::<OpenDictionary>();
    let upgrades = Upgrades::read(&upgrades.unwrap_or_default())?;
    let characters = movements(&generator.bind())?
        .into_iter()
        .map(|it| upgrades.explorer(it));
    let rules = MapRules {
        characters: characters.collect::<Result<_, _>>()?,
        upgrades: upgrades.ids(),
        respawns: false,
    };
    let list = |property: &str| {
        layout
            .get(property)
            .try_to::<DictionaryList>()
            .unwrap_or_default()
    };
    let (locks, switches): (Vec<_>, Vec<_>) =
        list("doors").read_each(door)?.into_iter().flatten().unzip();
    let item = |it: AnyDictionary| Ok((text(&it, "id")?, cell(it.get("cell"), "an item's cell")?));
    let tiles = DungeonTiles {
        grid: Grid::parse(&layout.get("text").to_text())?,
        rooms: list("rooms").read_each(room)?,
        items: list("items").read_each(item)?,
        switches: switches.into_iter().flatten().collect(),
        locks,
    };
    GameMap::of_tiles(&tiles, rules)
}

fn room(room: AnyDictionary) -> Result<(TileRect, Vec<String>), Error> {
    let needs = room.get("needs").as_ref().and_then(elements);
    let needs = needs.iter().flat_map(|it| it.iter_shared());
    let needs = needs.map(|it| name("an id in needs", &it));
    Ok((rect_of(&room)?, needs.collect::<Result<_, _>>()?))
}

/// A door's cells and its key, and for a shortcut the cell from which it is opened.
type Lock = ((TileRect, String), Option<(String, Cell)>);

fn door(door: AnyDictionary) -> Result<Option<Lock>, Error> {
    let key = text(&door, "key")?;
    let spots = door.get("spots").as_ref().and_then(elements);
    let switch = match text(&door, "kind")?.as_str() {
        _ if key.is_empty() => return Ok(None),
        "shortcut" => Some((
            key.clone(),
            cell(spots.and_then(|it| it.get(1)), "a door's second spot")?,
        )),
        _ => None,
    };
    Ok(Some(((rect_of(&door)?, key), switch)))
}

fn text(described: &AnyDictionary, key: &str) -> Result<String, Error> {
    described
        .get(key)
        .map_or(Ok(String::new()), |it| name(key, &it))
}

fn cell(value: Option<Variant>, what: &str) -> Result<Cell, Error> {
    let cell = value.and_then(|it| it.try_to::<Vector2i>().ok());
    let Vector2i { x, y } =
        cell.ok_or_else(|| Error::Impossible(format!("{what} must be a Vector2i")))?;
    let [x, y] = [x, y].map(|it| it.clamp(-1 << 28, 1 << 28));
    Ok(Cell { x, y })
}
