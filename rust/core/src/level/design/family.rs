//! The families of pieces that a level is made of, such as stairs or a chasm, and their weights in
//! a theme.

use schemars::JsonSchema;
use serde::Deserialize;

macro_rules! families {
    ($($(#[$doc:meta])* $family:ident $name:ident,)*) => {
        /// A kind of piece. Each piece is generated to suit the character's jump.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Family {
            $($(#[$doc])* $family,)*
        }

        impl Family {
            /// Every family.
            pub const ALL: &[Self] = &[$(Self::$family,)*];

            /// What themes and beats call it.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$family => stringify!($name),)*
                }
            }
        }

        /// How often each family is chosen, against the others; 0 is never.
        #[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
        #[serde(default, deny_unknown_fields)]
        pub(super) struct Weights {
            $($(#[$doc])* #[schemars(range(min = 0, max = 1000))] $name: Option<f64>,)*
        }

        impl Weights {
            pub fn of(&self, family: Family) -> Option<f64> {
                match family {
                    $(Family::$family => self.$name,)*
                }
            }
        }
    };
}

families! {
    /// Steps up.
    Stairs stairs,
    /// Steps down, with spikes between them at their hardest.
    Terraces terraces,
    /// Walls to jump over.
    Hurdles hurdles,
    /// A stepped mound, with a pit in its top at its hardest.
    Ziggurat ziggurat,
    /// Bottomless gaps.
    Chasm chasm,
    /// Pits of spikes, with islands between them.
    SpikeRun spike_run,
    /// Columns that rise out of a chasm.
    Pillars pillars,
    /// Platforms over a bed of spikes.
    Bridge bridge,
    /// A high wall, with platforms up it.
    Climb climb,
    /// A shaft down to a lower passage.
    Drop drop,
    /// A passage too low to jump in.
    Tunnel tunnel,
    /// A safe way below, and a way over spikes above with a pickup at its end.
    Fork fork,
    /// A vaulted room between two low doors, where enemies gather.
    Ambush ambush,
    /// Perches for archers over open floor.
    Gallery gallery,
    /// A rest: open floor.
    Hall hall,
    /// A rest: a pickup on a dais under a vault.
    Shrine shrine,
    /// A platform that crosses a chasm. It needs `moving_platforms`.
    Ferry ferry,
    /// A platform that rises up a wall. It needs `moving_platforms`.
    Lift lift,
    /// Platforms that give way. It needs `crumbling_floors`.
    Crumbling crumbling,
    /// Jets that fire at intervals. It needs `timed_traps`.
    Traps traps,
    /// A high wall with a ladder. It is used only for a character that can climb.
    Ladder ladder,
    /// Two walls to jump between. It is used only for a character that has a wall jump.
    WallShaft wall_shaft,
    /// A slope to another height. It needs `slopes`.
    Ramp ramp,
    /// Slopes up and down, with a pit at the top at its hardest. It needs `slopes`.
    Hill hill,
}

impl Family {
    pub(super) fn is_rest(self) -> bool {
        matches!(self, Self::Hall | Self::Shrine)
    }

    /// Whether a theme's own piece may have the same name. Themes could use these ids before the
    /// families existed.
    pub(super) fn shares_its_name(self) -> bool {
        matches!(
            self,
            Self::Ladder | Self::WallShaft | Self::Ramp | Self::Hill
        )
    }

    pub(super) fn changes_height(self) -> bool {
        matches!(
            self,
            Self::Stairs
                | Self::Terraces
                | Self::Climb
                | Self::Drop
                | Self::Lift
                | Self::Ladder
                | Self::WallShaft
                | Self::Ramp
        )
    }

    /// Whether a missed jump there hurts.
    pub(super) fn is_dangerous(self) -> bool {
        matches!(
            self,
            Self::Chasm | Self::SpikeRun | Self::Pillars | Self::Bridge | Self::Crumbling
        )
    }

    /// Whether the player has to jump to pass it.
    pub(super) fn needs_a_jump(self) -> bool {
        self.is_dangerous()
            || matches!(
                self,
                Self::Stairs | Self::Hurdles | Self::Ziggurat | Self::Climb
            )
    }
}
