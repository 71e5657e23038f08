//! Reads the scene of one room of a map: its shapes, its locks, and the places that the map names.

use cripta_core::{MapFile, Mark, RoomContents, RoomEntry, Vec2};
use cripta_support::convert::core_vector;
use godot::classes::{Area2D, CanvasItem, CharacterBody2D};
use godot::prelude::*;

use super::bodies::{Role, Shapes, owners_of};
use super::character::Character;
use super::doubts::Doubts;
use super::scene::read_for;
use super::walk::{Walk, global_transform, lineage};

/// It changes the scene, so `root` must be a copy that is not used again. A place that is missing is
/// left out. Without a `player`, the character collides with the first physics layer.
pub fn read_map_room(
    root: &Gd<Node>,
    file: &MapFile,
    room: &RoomEntry,
    player: Option<&Gd<CharacterBody2D>>,
) -> Result<RoomContents, String> {
    let character = player.map_or(Character::with_mask(1), Character::of);
    let (mut contents, names) = (RoomContents::default(), Doubts::new(root.instance_id()));
    let find = |path: &str| root.get_node_or_null(path)?.try_cast::<Node2D>().ok();
    let mut marked = Vec::new();
    for (path, node) in (file.marks_in(room).into_iter()).filter_map(|it| Some((it, find(it)?))) {
        contents.marks.insert(path.into(), mark_of(&node));
        marked.push(node.upcast::<Node>());
    }
    for node in subtree(root) {
        let path = names.path_of(&node);
        let is_in = |patterns: &[String]| patterns.iter().any(|it| matches(&node, &path, it));
        let groups = [
            ("harmless", &file.harmless),
            ("hazard", &file.hazard),
            ("ladder", &file.ladder),
            ("still", &file.still),
        ];
        for (group, _) in groups.iter().filter(|it| is_in(it.1)) {
            add_all_to(&node, group);
        }
        if is_in(&file.collectibles)
            && !lineage(&node).any(|it| marked.contains(&it))
            && let Ok(item) = node.clone().try_cast::<Node2D>()
        {
            contents.collectibles.push((path, mark_of(&item).0));
            marked.push(node);
        }
    }
    let mut locks = room.lock_places();
    // A lock that is inside another is taken out first.
    locks.sort_by_key(|it| std::cmp::Reverse(it.len()));
    for path in locks {
        let Some((lock, mut parent)) =
            find(path).and_then(|it| Some((it.clone(), it.get_parent()?)))
        else {
            continue;
        };
        let lock = lock.upcast::<Node>();
        add_all_to(&lock, "still");
        // Such an area is there to notice the player who brings the key.
        let areas = subtree(&lock)
            .into_iter()
            .filter(|it| it.is_class("Area2D"));
        let is_known = |it: &Gd<Node>| it.is_in_group("hazard") || it.is_in_group("ladder");
        areas
            .filter(|it| !is_known(it))
            .for_each(|mut it| it.add_to_group("harmless"));
        let geometry = read_for(&lock, character.clone());
        parent.remove_child(&lock);
        lock.free();
        if geometry.parts.is_empty() && geometry.moving.is_empty() {
            return Err(format!(
                "the lock \"{path}\" has nothing that stops the player. Name its body or its TileMapLayer"
            ));
        }
        contents.locks.insert(path.into(), geometry);
    }
    contents.geometry = read_for(root, character);
    Ok(contents)
}

/// The shapes of the first area in or under `node`, or else its position. That area is no hazard.
fn mark_of(node: &Gd<Node2D>) -> (Mark, Vec2) {
    let origin = core_vector(global_transform(&node.clone().upcast()).origin);
    let mut areas = subtree(&node.clone().upcast())
        .into_iter()
        .filter_map(|it| it.try_cast::<Area2D>().ok());
    let Some(mut area) = areas.find(|it| !it.is_in_group("hazard")) else {
        return (Mark::at(origin), origin);
    };
    area.add_to_group("harmless");
    let transform = global_transform(&area.clone().upcast::<CanvasItem>());
    let (object, mut found) = (area.upcast(), Shapes::default());
    let mut doubts = Doubts::new(node.instance_id());
    for owner in owners_of(&object) {
        let transform = transform * owner.transform(&object);
        owner.read(&object, Role::Hazard, transform, &mut doubts, &mut found);
    }
    let shapes: Vec<_> = found.parts.into_iter().map(|it| it.shape).collect();
    (Mark::of_shapes(&shapes).unwrap_or(Mark::at(origin)), origin)
}

fn matches(node: &Gd<Node>, path: &str, pattern: &str) -> bool {
    let names = [GString::from(path), GString::from(&node.get_name())];
    node.is_in_group(pattern) || names.iter().any(|it| it.match_glob(pattern))
}

fn add_all_to(node: &Gd<Node>, group: &str) {
    subtree(node)
        .into_iter()
        .for_each(|mut it| it.add_to_group(group));
}

fn subtree(root: &Gd<Node>) -> Vec<Gd<Node>> {
    let mut walk = Walk::new(root.instance_id(), true);
    std::iter::from_fn(|| walk.next(|_| false))
        .map(|it| it.node)
        .collect()
}
