//! What a room is for.

/// What a room is for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RoomRole {
    /// The player begins here.
    Start,
    /// It has enemies. Every room that has no other role has this one.
    Fight,
    /// A dead end with a reward.
    Treasure,
    /// Jumps over spikes, with a reward.
    Challenge,
    /// A safe room for a shop.
    Shop,
    /// A safe room for a checkpoint.
    Rest,
    /// A dead end with a reward, behind a wall that is not solid.
    Secret,
    /// It holds a key or an upgrade.
    Item,
    /// It cannot be crossed without an upgrade.
    Gate,
    /// The dungeon ends here.
    Exit,
    /// A role that a template names.
    Custom(String),
}

impl RoomRole {
    pub(super) const BUILT_IN: [Self; 10] = [
        Self::Start,
        Self::Fight,
        Self::Treasure,
        Self::Challenge,
        Self::Shop,
        Self::Rest,
        Self::Secret,
        Self::Item,
        Self::Gate,
        Self::Exit,
    ];

    /// The role with this name.
    pub fn named(name: &str) -> Self {
        let known = Self::BUILT_IN.into_iter().find(|it| it.name() == name);
        known.unwrap_or_else(|| Self::Custom(name.into()))
    }

    /// Its name in scripts.
    pub fn name(&self) -> &str {
        match self {
            Self::Start => "start",
            Self::Fight => "fight",
            Self::Treasure => "treasure",
            Self::Challenge => "challenge",
            Self::Shop => "shop",
            Self::Rest => "rest",
            Self::Secret => "secret",
            Self::Item => "item",
            Self::Gate => "gate",
            Self::Exit => "exit",
            Self::Custom(name) => name,
        }
    }

    /// Whether a room of this role has no spikes.
    pub(super) fn is_safe(&self) -> bool {
        !matches!(self, Self::Fight | Self::Challenge | Self::Item)
    }

    /// What decides how many rooms have this role, if the designer does not.
    pub(super) fn counted_by(&self) -> Option<&'static str> {
        match self {
            Self::Start | Self::Exit => Some("there is always one"),
            Self::Fight => Some("it is what is left of room_count"),
            Self::Item => Some("there is one for each key and upgrade"),
            Self::Gate => Some("there is one for each upgrade"),
            _ => None,
        }
    }
}
