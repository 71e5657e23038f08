//! Measures how far and how high a character can jump, which decides the size of gaps, steps and
//! floors.

use crate::Error;
use crate::level::navigation::JumpArc;
use crate::level::{BodyShape, MovementProfile, Vec2};

/// The longest jump that a character can make from standing still, with nothing in the way.
pub(in crate::level) struct JumpReach {
    pub profile: MovementProfile,
    arc: JumpArc,
    /// The highest step, in tiles, that it clears with room to spare.
    pub rise: i32,
    /// The rows that it needs above a floor in order to jump freely.
    pub headroom: i32,
}

impl JumpReach {
    /// How far below its take-off the arc is followed, in tiles.
    const DEPTH: i32 = 3;
    /// With this limit, the ticks of a walk across the longest level fit in 32 bits.
    const SLOWEST_TILE_SECONDS: f64 = 10.0;

    pub fn of(profile: &MovementProfile) -> Result<Self, Error> {
        let depth = f64::from(Self::DEPTH) * profile.tile();
        let arc = JumpArc::trace(profile, profile.air_moves(), 0.0, depth);
        if !arc.has_ended {
            let message = "a jump lasts over 10 seconds; raise gravity or max_fall_speed, or lower jump_speed";
            return Err(Error::Impossible(message.into()));
        }
        let (apex, margin) = (arc.height().max(0.0), profile.margin());
        let reach = Self {
            profile: *profile,
            arc,
            // Each jump in the air can lose the margin again.
            rise: profile.cell_of(apex - 2.0 - margin * (1 + profile.air_jumps) as f64),
            headroom: profile.tiles(apex + profile.body_size.y + margin),
        };
        let MovementProfile {
            jump_speed,
            gravity,
            run_speed,
            tile_size,
            ..
        } = profile;
        if reach.rise < 1 {
            return Err(Error::Impossible(format!(
                "jump_speed {jump_speed} with gravity {gravity} rises {apex:.1} px, too little for one tile of {tile_size}"
            )));
        }
        if reach.distance(0) < profile.tile() {
            return Err(Error::Impossible(format!(
                "run_speed {run_speed} and its acceleration carry a jump {:.1} px, less than one tile of {tile_size}",
                reach.distance(0)
            )));
        }
        // A dash can carry a jump far enough, however slow the run is.
        if run_speed * Self::SLOWEST_TILE_SECONDS < profile.tile() {
            return Err(Error::Impossible(format!(
                "run_speed {run_speed} takes over {} seconds to cross one tile of {tile_size}",
                Self::SLOWEST_TILE_SECONDS
            )));
        }
        Ok(reach)
    }

    /// How far a jump goes before it comes down through `up` tiles above its take-off.
    pub fn distance(&self, up: i32) -> f64 {
        self.arc
            .distance(f64::from(up) * self.profile.tile())
            .unwrap_or(0.0)
    }

    /// The widest gap, in tiles, to a floor `up` tiles higher, with `slack` ticks to take off in.
    pub fn widest_gap(&self, up: i32, slack: u32) -> i32 {
        let spare =
            f64::from(slack + 1) * self.profile.pixels_per_tick() + 2.0 * self.profile.margin();
        self.profile
            .cell_of(self.distance(up) + self.sole() - spare)
    }

    /// The width of the flat part of the body's underside. By this much, a gap can be wider than
    /// the jump.
    pub fn sole(&self) -> f64 {
        let Vec2 { x, y } = self.profile.body_size;
        match self.profile.body_shape {
            BodyShape::Rectangle => x,
            BodyShape::Capsule => (x - y).max(0.0),
        }
    }

    /// The columns that any jump spans.
    pub fn span(&self) -> i32 {
        self.widest_gap(-Self::DEPTH, 0).max(1)
    }

    /// The narrowest gap that the body can fall into.
    pub fn narrowest_gap(&self) -> i32 {
        self.profile.tiles(self.profile.body_size.x + 1.0)
    }

    /// The narrowest floor, in tiles, on which it can stop and still have `slack` ticks in which to
    /// jump again.
    pub fn foothold(&self, slack: u32) -> i32 {
        let profile = &self.profile;
        let length =
            f64::from(slack + 3) * profile.pixels_per_tick() + profile.braking(profile.run_speed).0;
        profile.tiles(length).max(self.narrowest_gap()).max(2)
    }

    /// How far from a ledge's end it waits for a machine, in pixels.
    pub fn waiting_distance(&self) -> f64 {
        self.profile.body_size.x / 2.0 + 4.0 * self.profile.pixels_per_tick()
    }
}
