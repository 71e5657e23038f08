//! Generates dungeons of connected rooms, and proves that given characters can explore them.
//!
//! `plan` decides where the rooms are, and which doors join them. `interior` builds the tiles of a
//! room, unless it comes from a `template` or is a `gate`. `room_proof` and `room_bound` find out
//! what a character can and cannot do in one room, and `exploration` puts those facts together.
//! `assembly` runs all of this, one room at a time.

mod assembly;

mod contents;
mod doorway;
mod explorer;
mod gate;
mod gate_shape;
mod interior;
mod kit;
mod layout;
mod plan;
mod role;
mod room_bound;
mod room_graph;
mod room_proof;
mod room_tiles;
mod scale;
mod settings;
mod site;
mod template;
mod template_scene;
mod tile_rect;
mod wedges;

pub use assembly::DungeonAssembly;
pub use explorer::Explorer;
pub use interior::Style;
pub use layout::{Door, DoorKind, Dungeon, Item, ItemKind, Room};
pub use role::RoomRole;
pub use settings::DungeonSettings;
pub use template::Template;
pub use template_scene::SceneMarkers;
pub use tile_rect::TileRect;
