use super::motion::MARGIN;
use super::{Controls, MovementProfile, Vec2};
use crate::Error;

/// What a character's full jump covers in the open, from which pieces take their sizes.
pub(super) struct Reach {
    profile: MovementProfile,
    /// The height of the feet after each tick, until they are well below the take-off.
    heights: Vec<f64>,
    /// The highest step, in tiles, that it clears with room to spare.
    pub rise: i32,
    /// The rows that it needs above a floor in order to jump freely.
    pub headroom: i32,
}

impl Reach {
    /// The deepest drop that a piece asks for, in tiles.
    pub const DEEPEST: i32 = 3;

    pub fn of(profile: &MovementProfile) -> Result<Self, Error> {
        let (mut heights, mut height, mut velocity) = (Vec::new(), 0.0, Vec2::default());
        while height > -f64::from(Self::DEEPEST) * profile.tile() {
            if heights.len() as u32 >= profile.longest_flight() {
                let message = "a jump lasts over 10 seconds; raise gravity or max_fall_speed, or lower jump_speed";
                return Err(Error::Impossible(message.into()));
            }
            let controls = Controls {
                direction: 0.0,
                jump: heights.is_empty(),
                jump_held: true,
            };
            velocity = profile.next_velocity(velocity, controls, false);
            height -= velocity.y * profile.tick();
            heights.push(height);
        }
        let apex = heights.iter().copied().fold(0.0, f64::max);
        let reach = Self {
            profile: *profile,
            heights,
            rise: ((apex - 3.0 * MARGIN) / profile.tile()).floor() as i32,
            headroom: profile.tiles(apex + profile.body_size.y + MARGIN),
        };
        if reach.rise < 1 {
            return Err(Error::Impossible(format!(
                "jump_speed {} with gravity {} rises {apex:.1} px, too little for one tile of {}",
                profile.jump_speed, profile.gravity, profile.tile_size
            )));
        }
        if reach.distance(0) < profile.tile() {
            return Err(Error::Impossible(format!(
                "run_speed {} carries a jump {:.1} px, less than one tile of {}",
                profile.run_speed,
                reach.distance(0),
                profile.tile_size
            )));
        }
        Ok(reach)
    }

    /// The ticks until a jump comes down through `up` tiles above its take-off.
    pub fn airtime(&self, up: i32) -> u32 {
        let level = f64::from(up) * self.profile.tile();
        self.heights
            .iter()
            .rposition(|&height| height > level)
            .map_or(0, |tick| tick as u32 + 1)
    }

    fn distance(&self, up: i32) -> f64 {
        f64::from(self.airtime(up)) * self.profile.stride()
    }

    /// The widest gap, in tiles, to a floor `up` tiles higher, with `slack` ticks to take off in.
    pub fn widest_gap(&self, up: i32, slack: u32) -> i32 {
        let spare = f64::from(slack + 1) * self.profile.stride() + 2.0 * MARGIN;
        ((self.distance(up) + self.profile.body_size.x - spare) / self.profile.tile()).floor()
            as i32
    }

    /// The narrowest gap that the body can fall into.
    pub fn narrowest_gap(&self) -> i32 {
        self.profile.tiles(self.profile.body_size.x + MARGIN)
    }

    /// The narrowest foothold that gives `slack` ticks to take off in.
    pub fn foothold(&self, slack: u32) -> i32 {
        let run_up = f64::from(slack + 3) * self.profile.stride();
        self.profile.tiles(run_up).max(self.narrowest_gap()).max(2)
    }
}
