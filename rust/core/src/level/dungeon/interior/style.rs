//! The kinds of place that a generated room can be.

use crate::level::dungeon::RoomRole;
use crate::level::dungeon::doorway::{Doorway, Side};

/// The kind of place that a generated room is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// A row of arches, with balconies and bridges.
    Hall,
    /// One high, pointed or round roof over a raised altar.
    Chapel,
    /// Rough rock, with stalactites.
    Cavern,
    /// Wide steps: a pyramid, a basin or a staircase.
    Terraces,
    /// Solid floors above each other, with openings between them.
    Galleries,
    /// Ledges that stick out from the left and the right wall in turn.
    Shaft,
    /// A way around a block in the middle.
    Ring,
    /// A low passage with niches.
    Catacomb,
    /// Pillars to jump between.
    Pillars,
    /// A broken bridge over a pit.
    Bridge,
    /// Rocks that float in the air.
    Islands,
}

impl Style {
    /// Every style.
    pub const ALL: [Self; 11] = [
        Self::Hall,
        Self::Chapel,
        Self::Cavern,
        Self::Terraces,
        Self::Galleries,
        Self::Shaft,
        Self::Ring,
        Self::Catacomb,
        Self::Pillars,
        Self::Bridge,
        Self::Islands,
    ];

    /// Its name in scripts.
    pub fn name(self) -> &'static str {
        match self {
            Self::Hall => "hall",
            Self::Chapel => "chapel",
            Self::Cavern => "cavern",
            Self::Terraces => "terraces",
            Self::Galleries => "galleries",
            Self::Shaft => "shaft",
            Self::Ring => "ring",
            Self::Catacomb => "catacomb",
            Self::Pillars => "pillars",
            Self::Bridge => "bridge",
            Self::Islands => "islands",
        }
    }

    pub(super) fn is_symmetric(self) -> bool {
        matches!(self, Self::Hall | Self::Chapel | Self::Ring)
    }

    /// How well it suits a room of this role and size in screens. It is never 0, so that a designer
    /// can ask for any style alone.
    pub(in crate::level::dungeon) fn liking(
        self,
        role: &RoomRole,
        (width, height): (i32, i32),
        doorways: &[Doorway],
    ) -> f64 {
        const SELDOM: f64 = 0.001;
        let is_course = matches!(self, Self::Pillars | Self::Bridge | Self::Islands);
        let by_role = match (role, self) {
            (RoomRole::Challenge, _) => {
                if is_course {
                    1.0
                } else {
                    SELDOM
                }
            }
            (RoomRole::Fight, Self::Chapel) => 0.5,
            (RoomRole::Fight, _) => {
                if is_course {
                    0.6
                } else {
                    1.0
                }
            }
            (RoomRole::Exit | RoomRole::Item, Self::Chapel) => 2.5,
            (RoomRole::Treasure | RoomRole::Secret | RoomRole::Shop, Self::Chapel) => 0.4,
            (RoomRole::Secret, Self::Cavern | Self::Catacomb) => 3.0,
            (_, Self::Hall | Self::Chapel | Self::Terraces | Self::Cavern) => 1.0,
            (
                RoomRole::Treasure | RoomRole::Item,
                Self::Ring | Self::Galleries | Self::Catacomb,
            ) => 0.7,
            _ => SELDOM,
        };
        let by_shape = match self {
            Self::Shaft if height > width => 3.0,
            Self::Shaft => SELDOM,
            Self::Catacomb | Self::Pillars | Self::Bridge if height > 1 => SELDOM,
            Self::Terraces if height > 1 => {
                if width < height {
                    SELDOM
                } else {
                    0.4
                }
            }
            Self::Galleries | Self::Ring | Self::Islands if height > 1 => 1.5,
            _ => 1.0,
        };
        // A hole in the floor or the ceiling leaves little of some styles in a narrow room.
        let has = |side| width == 1 && doorways.iter().any(|it| it.side == side);
        let is_spoilt = match self {
            Self::Pillars | Self::Bridge | Self::Terraces => has(Side::Bottom),
            Self::Catacomb => has(Side::Top),
            _ => false,
        };
        by_role * by_shape * if is_spoilt { 0.05 } else { 1.0 }
    }
}
