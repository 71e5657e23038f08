//! Generates side-view levels from a seed, and proves that a given character can finish them.
//!
//! `design` builds the tiles, `proof` finds a route with forgiving timing, and `assembly` joins the
//! two. `reach` proves that a place cannot be reached, and `text_check` checks whether a text level
//! can be finished at all, even with perfect timing. `dungeon` generates connected rooms, and
//! `map_check` checks hand-made ones. Both use `exploration`.

mod assembly;
mod design;
mod dungeon;
mod exploration;
mod generator;
mod grid;
mod layout;
mod machines;
mod map_check;
mod metrics;
mod movement;
mod navigation;
mod physics;
mod probe;
mod profile;
mod proof;
pub mod reach;
mod text_check;
mod vector;

pub use assembly::Assembly;
pub(crate) use design::theme_schema;
pub use design::{Family, Theme};
pub use dungeon::{
    Door, DoorKind, Dungeon, DungeonAssembly, DungeonSettings, Explorer, Item, ItemKind, Room,
    RoomRole, SceneMarkers, Style, Template, TileRect,
};
pub use generator::LevelSettings;
pub use grid::{Cell, Grid, Tile};
pub use layout::{Beat, Enemy, Layout, Metrics, Role};
pub use machines::{Crumble, Machines, Mover, Trap};
pub(crate) use map_check::map_schema;
pub use map_check::{
    DungeonTiles, Finding, FindingKind, GameMap, Leg, MapDoor, MapFile, MapGoal, MapLock,
    MapReport, MapRoom, MapRules, Mark, Reachability, RoomContents, RoomEntry, Subject,
};
pub use movement::{Contacts, Controls, Motion};
pub use navigation::{
    Answer, Check, FoundPlace, Input, Move, MoveKind, Navigation, Observation, Pilot, Progress,
    Wishes, find_route,
};
pub use physics::{Geometry, Material, MovingParts, Part, Pose, Shape};
pub use probe::{Cue, Measurement, Probe, ProbeButtons, Sighting, Stage};
pub use profile::{BodyShape, MovementProfile, PlatformOnLeave};
pub use text_check::Verdict;
pub use vector::{Rect, Vec2};
