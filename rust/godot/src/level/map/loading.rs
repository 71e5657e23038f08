//! Loads the scenes and the profiles that a map file names, and builds the map.

use std::collections::BTreeMap;

use cripta_core::{Error, Explorer, GameMap, MapFile, Problem, RoomContents, RoomEntry, Source};
use cripta_support::convert::{dictionary, from_json, number};
use cripta_support::text::ToText;
use godot::classes::{CharacterBody2D, ResourceLoader};
use godot::prelude::*;

use crate::containers::OpenDictionary;
use crate::level::geometry::read_map_room;
use crate::level::movement_profile::MovementProfile;
use crate::level::upgrades::Upgrades;

/// A map, and where each of its rooms came from.
pub struct LoadedMap {
    pub map: GameMap,
    /// For each room from a file, the path of its scene and its line in that file.
    pub sources: Vec<(String, usize)>,
}

/// Paths begin at `folder`. `movement` is the character of a file that lists none.
pub fn load(
    source: &Source,
    folder: &GString,
    movement: cripta_core::MovementProfile,
) -> Result<LoadedMap, Vec<Problem>> {
    let file = MapFile::read(source)?;
    let characters = characters(&file, folder, movement).map_err(|error| file.problem(error))?;
    let player = file
        .player
        .as_ref()
        .map(|it| instantiate(&resolve(folder, it)));
    let player = player
        .transpose()
        .map_err(|error| file.problem(format!("player: {error}")))?;
    let body = player
        .clone()
        .and_then(|it| it.try_cast::<CharacterBody2D>().ok());
    let (mut scenes, mut sources, mut problems) = (BTreeMap::new(), Vec::new(), Vec::new());
    if player.is_some() && body.is_none() {
        problems.push(file.problem("player: the root of that scene must be a CharacterBody2D"));
    }
    for (index, room) in file.rooms.iter().enumerate() {
        let path = room.scene.as_ref().map(|it| resolve(folder, it));
        match path
            .as_ref()
            .map(|it| read_room(it, &file, room, body.as_ref()))
        {
            Some(Ok(contents)) => drop(scenes.insert(index, contents)),
            Some(Err(error)) => problems.push(file.problem_in(room, error)),
            None => {}
        }
        let line = file.problem_in(room, "").line;
        sources.push((path.unwrap_or_default().to_text(), line.unwrap_or(1)));
    }
    player.into_iter().for_each(Gd::free);
    if !problems.is_empty() {
        return Err(problems);
    }
    let map = file.build(scenes, characters)?;
    Ok(LoadedMap { map, sources })
}

fn characters(
    file: &MapFile,
    folder: &GString,
    movement: cripta_core::MovementProfile,
) -> Result<Vec<Explorer>, Error> {
    let upgrades = file.upgrades.iter().map(|(id, changes)| {
        let changes = changes
            .iter()
            .map(|(key, value)| (key, as_property(from_json(value))));
        (id, dictionary(changes).to_variant())
    });
    let upgrades = Upgrades::read(&OpenDictionary::showing(&dictionary(upgrades)))?;
    if file.characters.is_empty() {
        return Ok(vec![upgrades.explorer(movement)?]);
    }
    let character = |path: &String| {
        let profile = resource::<MovementProfile>(&resolve(folder, path));
        let profile = profile.map_err(|error| Error::Impossible(format!("characters: {error}")))?;
        upgrades.explorer(MovementProfile::or_stock(Some(&profile)))
    };
    file.characters.iter().map(character).collect()
}

/// JSON has no vectors, so a list of two numbers stands for one.
fn as_property(value: Variant) -> Variant {
    let pair = || {
        let list = value.try_to::<VarArray>().ok().filter(|it| it.len() == 2)?;
        let [x, y] = [0, 1].map(|it| number("", &list.at(it)).ok());
        Some(Vector2::new(x? as f32, y? as f32).to_variant())
    };
    pair().unwrap_or(value)
}

fn read_room(
    path: &GString,
    file: &MapFile,
    room: &RoomEntry,
    player: Option<&Gd<CharacterBody2D>>,
) -> Result<RoomContents, String> {
    let root = instantiate(path)?;
    let contents = read_map_room(&root, file, room, player);
    root.free();
    contents
}

fn instantiate(path: &GString) -> Result<Gd<Node>, String> {
    let scene = resource::<PackedScene>(path)?;
    let root = scene
        .can_instantiate()
        .then(|| scene.instantiate())
        .flatten();
    root.ok_or_else(|| format!("the scene \"{path}\" cannot be instantiated"))
}

fn resource<T: Inherits<Resource>>(path: &GString) -> Result<Gd<T>, String> {
    let mut loader = ResourceLoader::singleton();
    if !loader.exists(path) {
        return Err(format!("\"{path}\" does not exist"));
    }
    let loaded = loader
        .load(path)
        .ok_or_else(|| format!("\"{path}\" cannot be loaded"))?;
    (loaded.try_cast()).map_err(|_| format!("\"{path}\" is not a {}", T::class_id()))
}

fn resolve(folder: &GString, path: &str) -> GString {
    let path = GString::from(path);
    match path.is_absolute_path() {
        true => path,
        false => folder.path_join(&path).simplify_path(),
    }
}
