//! Checks a hand-made map of connected rooms for unreachable items, soft locks and sequence breaks.
//!
//! `file` reads the map's description, and `building` puts its rooms into one `game_map`. `world` shows
//! that to `exploration`: a `layer` has the proven steps for one inventory, and `bound` the possible
//! places. `analysis` narrows the gap between the two, `findings` reads the faults from the result,
//! and `legs` writes their routes.

mod analysis;
mod bound;
mod building;
mod causes;
mod contents;
mod dungeon;
mod file;
mod findings;
mod frontier;
mod game_map;
mod layer;
mod legs;
mod needs;
mod placing;
mod report;
mod room;
mod sentences;
mod text_room;
mod traps;
mod world;

pub use contents::RoomContents;
pub use dungeon::DungeonTiles;
pub(crate) use file::map_schema;
pub use file::{MapFile, RoomEntry};
pub use game_map::{GameMap, MapRules};
pub use report::{Finding, FindingKind, Leg, MapReport, Reachability, Subject};
pub use room::{MapDoor, MapGoal, MapLock, MapRoom, Mark};
