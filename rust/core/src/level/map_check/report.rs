//! What the check of a map found. Positions are those of the whole map.

use crate::level::{Answer, Move, Vec2};

/// What a designer can ask about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// The player must stand in it.
    Room,
    /// The player must touch it, and land safely.
    Item,
    /// The player must touch it.
    Exit,
}

/// A kind of fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FindingKind {
    /// No inputs get to an item, a room or the exit.
    Unreachable,
    /// The player can get to a place from which no inputs lead to the exit.
    SoftLock,
    /// The player can get to something without what the designer says that it needs.
    SequenceBreak,
}

/// A part of a route. The inventory does not change in it, and it uses no door before its end.
#[derive(Clone, Debug, PartialEq)]
pub struct Leg {
    /// The ids of the rooms in which the player stands, in order.
    pub rooms: Vec<String>,
    /// The keys and upgrades that the player has.
    pub held: Vec<String>,
    /// What to do.
    pub moves: Vec<Move>,
    /// The path of the feet.
    pub line: Vec<Vec2>,
    /// The id of the item that is taken at its end.
    pub takes: Option<String>,
    /// The id of the door that is used at its end, or "death", and where the player then is.
    pub door: Option<(String, Vec2)>,
}

/// A fault, or something that might be one.
#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    /// What is wrong.
    pub kind: FindingKind,
    /// The index of the character.
    pub character: usize,
    /// The id of the item, the room or the exit. It is empty for a soft lock.
    pub id: String,
    /// The id of the room that it is in.
    pub room: String,
    /// Where it is.
    pub position: Vec2,
    /// What the player has there.
    pub held: Vec<String>,
    /// A sentence that says all of this.
    pub message: String,
    /// A sentence for each reason why it is not certain. It is empty if it is certain.
    pub doubts: Vec<String>,
    /// The way there from the start, or to the nearest place that is known to be reached.
    pub route: Vec<Leg>,
}

/// Whether a character can get to a room, an item or the exit, and with what.
#[derive(Clone, Debug, PartialEq)]
pub struct Reachability {
    /// What it is.
    pub subject: Subject,
    /// Its id.
    pub id: String,
    /// The index of the character.
    pub character: usize,
    /// Whether it can be reached at all.
    pub answer: Answer,
    /// The smallest sets of items with which proven moves get there.
    pub needs: Vec<Vec<String>>,
    /// The items without any of which no inputs get there.
    pub surely_needs: Vec<String>,
    /// Whether it is proven that nothing but those sets will do.
    pub is_exact: bool,
    /// The way there, with the first of those sets.
    pub route: Vec<Leg>,
}

/// The result of a check.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MapReport {
    /// The certain ones come first.
    pub findings: Vec<Finding>,
    /// For each character, every room, every item and the exit.
    pub places: Vec<Reachability>,
}
