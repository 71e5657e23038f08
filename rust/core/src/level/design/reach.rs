//! Measures how far and how high a character can jump, which decides the size of gaps, steps and
//! floors.

use crate::Error;
use crate::level::proof::{CLEARANCE, Leap};
use crate::level::{Contacts, Motion, MovementProfile, Vec2};

/// The longest jump that a character can make from standing still, with nothing in the way.
pub(in crate::level) struct JumpReach {
    pub profile: MovementProfile,
    /// How far right and up the feet are after each tick, until they are well below the take-off.
    arc: Vec<Vec2>,
    /// The number of its air jumps, plus 1 if it can dash.
    pub air_moves: u32,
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
        let air_moves = profile.air_jumps as u32 + u32::from(profile.has_dash());
        let arc = trace(profile, air_moves)?;
        let apex = arc.iter().map(|point| point.y).fold(0.0, f64::max);
        let reach = Self {
            profile: *profile,
            arc,
            air_moves,
            rise: profile.cell_of(apex - 3.0 * CLEARANCE),
            headroom: profile.tiles(apex + profile.body_size.y + CLEARANCE),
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

    pub fn longest_airtime(&self) -> u32 {
        self.arc.len() as u32
    }

    /// How far a jump goes before it comes down through `up` tiles above its take-off.
    pub fn distance(&self, up: i32) -> f64 {
        let level = f64::from(up) * self.profile.tile();
        self.arc
            .iter()
            .rfind(|point| point.y > level)
            .map_or(0.0, |point| point.x)
    }

    /// The widest gap, in tiles, to a floor `up` tiles higher, with `slack` ticks to take off in.
    pub fn widest_gap(&self, up: i32, slack: u32) -> i32 {
        let spare = f64::from(slack + 1) * self.profile.pixels_per_tick() + 2.0 * CLEARANCE;
        self.profile
            .cell_of(self.distance(up) + self.profile.body_size.x - spare)
    }

    /// The columns that any jump spans.
    pub fn span(&self) -> i32 {
        self.widest_gap(-Self::DEPTH, 0).max(1)
    }

    /// The narrowest gap that the body can fall into.
    pub fn narrowest_gap(&self) -> i32 {
        self.profile.tiles(self.profile.body_size.x + CLEARANCE)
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

fn trace(profile: &MovementProfile, air_moves: u32) -> Result<Vec<Vec2>, Error> {
    let leap = Leap {
        direction: 1,
        jump: true,
        steer: (0, u32::MAX),
        air_moves,
    };
    let (mut arc, mut point, mut motion, mut used) =
        (Vec::new(), Vec2::default(), Motion::default(), 0);
    while point.y > -f64::from(JumpReach::DEPTH) * profile.tile() {
        let tick = arc.len() as u32;
        if tick >= profile.longest_flight() / 2 {
            let message = "a jump lasts over 10 seconds; raise gravity or max_fall_speed, or lower jump_speed";
            return Err(Error::Impossible(message.into()));
        }
        let controls = leap.controls(profile, &motion, tick, &mut used);
        profile.step(&mut motion, controls, Contacts::floor(tick == 0));
        point.x += motion.velocity.x * profile.tick();
        point.y -= motion.velocity.y * profile.tick();
        arc.push(point);
    }
    Ok(arc)
}
