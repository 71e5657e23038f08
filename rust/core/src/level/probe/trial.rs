//! What one copy of the character did, and how far a profile is from doing the same.

use std::cell::RefCell;

use super::{Sighting, Stage};
use crate::Error;
use crate::level::physics::{Caution, Space};
use crate::level::{Controls, MovementProfile, Vec2};

/// The part of the profile that a trial is fitted to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Topic {
    Run,
    Fall,
    Jump,
    Cut,
    Ceiling,
    AirJump,
    Coyote,
    Buffer,
    Wall,
    Dash,
    DiagonalDash,
    Ladder,
    Drop,
    /// It is not fitted to. The profile's error is measured on it.
    HeldOut,
    /// It is not fitted to, and a difference in it is only reported.
    Extra,
}

#[derive(Debug)]
pub(super) struct Trial {
    pub stage: Stage,
    pub inputs: Vec<Controls>,
    /// The start, and then the end of each tick.
    pub feet: Vec<Vec2>,
    /// The copy was gone before the take ended.
    pub is_cut_short: bool,
    /// With the trapdoor and without it. Fitting never changes the body's shape, so each replay only
    /// puts its own profile in them.
    spaces: RefCell<[Space; 2]>,
}

impl Trial {
    pub fn new(
        stage: Stage,
        inputs: &[Controls],
        track: &[Sighting],
        profile: &MovementProfile,
    ) -> Result<Self, Error> {
        let seen = track
            .iter()
            .map(|it| it.feet)
            .take_while(|it| it.length() < 1e7);
        let mut feet: Vec<_> = seen.collect();
        let is_cut_short = feet.len() <= inputs.len();
        if feet.is_empty() {
            feet.push(stage.start);
        }
        let space = |has_door| Space::new(&stage.geometry(has_door), profile, Caution::default());
        Ok(Self {
            spaces: RefCell::new([space(true)?, space(false)?]),
            inputs: inputs[..feet.len() - 1].to_vec(),
            stage,
            feet,
            is_cut_short,
        })
    }

    /// The velocity with which the copy moved in each tick.
    pub fn velocities(&self, profile: &MovementProfile) -> Vec<Vec2> {
        let rate = profile.ticks_per_second as f64;
        (self.feet.windows(2).map(|it| (it[1] - it[0]) * rate)).collect()
    }

    /// The ticks in which a press of the jump button begins.
    pub fn presses(&self) -> impl Iterator<Item = usize> {
        let is_down = |tick: usize| self.inputs[tick].jump;
        (0..self.inputs.len()).filter(move |&it| is_down(it) && (it == 0 || !is_down(it - 1)))
    }

    /// The first tick in which the direction that is held is against the motion.
    pub fn first_turn(&self) -> usize {
        let is_turn = |&it: &usize| {
            (self.feet[it].x - self.feet[it - 1].x) * self.inputs[it].direction < -0.01
        };
        (1..self.inputs.len()).find(is_turn).unwrap_or(usize::MAX)
    }

    /// Plays up to `ticks` of the inputs with `profile`. After each tick, `visit` gets the way from the copy's feet to
    /// the profile's.
    pub fn replay(&self, profile: &MovementProfile, ticks: usize, mut visit: impl FnMut(Vec2)) {
        let [closed, open] = &mut *self.spaces.borrow_mut();
        (closed.profile, open.profile) = (*profile, *profile);
        let mut body = closed.place(self.feet[0], 0);
        // The copy has already stood for some ticks.
        closed.step(&mut body, Controls::default());
        for (tick, (&controls, &feet)) in self
            .inputs
            .iter()
            .zip(&self.feet[1..])
            .enumerate()
            .take(ticks)
        {
            let space = if tick < self.stage.opens_at {
                &closed
            } else {
                &open
            };
            space.step(&mut body, controls);
            visit(body.feet - feet);
        }
    }

    /// The largest distance between the copy and `profile`.
    pub fn error(&self, profile: &MovementProfile) -> f64 {
        let mut largest = 0.0_f64;
        self.replay(profile, usize::MAX, |offset| {
            largest = largest.max(offset.length())
        });
        largest
    }
}
