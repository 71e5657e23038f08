//! The events that progressions and skill trees return. The Godot classes emit them as signals.

/// Something that happened to a [`Progression`](super::Progression) or a
/// [`SkillTree`](super::SkillTree). An operation returns these in order, once it is complete.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// XP was gained.
    XpGained {
        /// How much, after saturation.
        amount: i64,
        /// The new total.
        total: i64,
    },
    /// A level was paid.
    LevelUp {
        /// The level.
        level: i64,
        /// The points that it gave, those for one branch included.
        points: i64,
    },
    /// The number of points that any branch takes.
    PointsChanged(i64),
    /// The number of points that only this branch takes.
    BranchPointsChanged(String, i64),
    /// An unlock got its first source.
    Unlocked(String),
    /// An unlock lost its last source.
    Locked(String),
    /// Anything in the progression changed.
    ProgressionChanged,
    /// A node rose to this rank.
    Invested(String, u32),
    /// A node fell to this rank.
    Refunded(String, u32),
    /// The whole tree was refunded, for this many points.
    Respec(i64),
    /// Anything in the tree changed.
    TreeChanged,
}
