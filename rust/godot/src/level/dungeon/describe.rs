//! Converts the parts of a dungeon to dictionaries for scripts.

use cripta_core::{Door, DoorKind, Dungeon, Item, ItemKind, Room, Style, TileRect, Vec2};
use cripta_support::convert::{cell, strings, vector};
use godot::prelude::*;

use super::dungeon_template::TemplateOrigin;

fn rect(it: TileRect) -> Rect2i {
    Rect2i::from_components(it.x, it.y, it.width, it.height)
}

pub fn room(dungeon: &Dungeon, room: &Room, origins: &[TemplateOrigin]) -> VarDictionary {
    let mut described = vdict! {
        "rect" => rect(room.rect),
        "role" => room.role.name(),
        "spot" => cell(room.spot),
        "needs" => &strings(dungeon.items[..room.region].iter().map(|it| &it.id)),
        "depth" => room.depth as i64,
        "style" => room.style.map_or("", Style::name),
        "gate" => room.gate.map_or("", |it| &dungeon.items[it].id),
        "template" => room.template.map_or(-1, |it| it.0 as i64),
    };
    if let Some((index, corner)) = room.template
        && let TemplateOrigin {
            size,
            scene: Some(scene),
            corner: own,
        } = &origins[index]
    {
        described.set("scene", scene);
        described.set(
            "scene_rect",
            Rect2i::new(cell(corner), Vector2i::from_tuple(*size)),
        );
        described.set(
            "scene_origin",
            vector(Vec2::new(corner.x.into(), corner.y.into()) - *own),
        );
    }
    described
}

pub fn door(door: &Door) -> VarDictionary {
    vdict! {
        "rooms" => Vector2i::new(door.rooms[0] as i32, door.rooms[1] as i32),
        "rect" => rect(door.rect),
        "kind" => match door.kind {
            DoorKind::Open => "open",
            DoorKind::Locked(_) => "locked",
            DoorKind::Shortcut => "shortcut",
            DoorKind::Drop => "drop",
            DoorKind::Secret => "secret",
        },
        "key" => door.key.as_str(),
        "spots" => &Array::from(&door.spots.map(cell)),
    }
}

pub fn item(dungeon: &Dungeon, item: &Item) -> VarDictionary {
    vdict! {
        "id" => item.id.as_str(),
        "cell" => cell(dungeon.rooms[item.room].spot),
        "kind" => if item.kind == ItemKind::Key { "key" } else { "upgrade" },
        "room" => item.room as i64,
    }
}
