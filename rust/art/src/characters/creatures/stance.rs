//! Defines a stance: the values that pose a creature. Each creature decides which of its parts they
//! move.

use crate::draw::{Point, lerp, sin, xy};

#[derive(Clone, Copy)]
pub struct Stance {
    /// The trunk, measured from the feet.
    pub body: Point,
    /// Degrees that the trunk tips forward.
    pub lean: f32,
    /// Degrees that the head tips back.
    pub gaze: f32,
    /// The ends of the limb on the side that it faces, and of the other.
    pub fore: Point,
    pub hind: Point,
    /// The heading of what it holds.
    pub aim: f32,
    /// From 0 to 1: the mouth, the inner light, and whatever unfolds.
    pub gape: f32,
    pub glow: f32,
    pub spread: f32,
    /// 1 when the legs are walking.
    pub gait: f32,
    /// Degrees through the cycle of whatever sways.
    pub phase: f32,
    pub cue: Cue,
}

/// The attacks, named for their animations. A special enemy has only the last.
#[derive(Clone, Copy, PartialEq)]
pub enum Pattern {
    Sword,
    Bow,
    Magic,
    Special,
}

/// What is happening, with how far it has got from 0 to 1.
#[derive(Clone, Copy, PartialEq)]
pub enum Cue {
    None,
    Warn(Pattern, f32),
    Hit(Pattern, f32),
    Roar(f32),
    Dying(f32),
}

impl Stance {
    pub const NEUTRAL: Self = Self {
        body: xy(0.0, 0.0),
        lean: 0.0,
        gaze: 0.0,
        fore: xy(0.0, 0.0),
        hind: xy(0.0, 0.0),
        aim: 0.0,
        gape: 0.0,
        glow: 0.0,
        spread: 0.0,
        gait: 0.0,
        phase: 0.0,
        cue: Cue::None,
    };

    pub fn blend(self, other: Self, share: f32) -> Self {
        let number = |from, to| lerp(from, to, share);
        Self {
            body: self.body.toward(other.body, share),
            lean: number(self.lean, other.lean),
            gaze: number(self.gaze, other.gaze),
            fore: self.fore.toward(other.fore, share),
            hind: self.hind.toward(other.hind, share),
            aim: number(self.aim, other.aim),
            gape: number(self.gape, other.gape),
            glow: number(self.glow, other.glow),
            spread: number(self.spread, other.spread),
            gait: number(self.gait, other.gait),
            ..self
        }
    }

    pub fn with(self, cue: Cue) -> Self {
        Self { cue, ..self }
    }

    /// 1 until it dies, falling to 0.
    pub fn life(&self) -> f32 {
        match self.cue {
            Cue::Dying(age) => (1.0 - age * 1.25).max(0.0),
            _ => 1.0,
        }
    }

    /// A wave from -1 to 1 that is `lag` degrees behind the phase, and that death stills.
    pub fn sway(&self, lag: f32) -> f32 {
        sin(self.phase - lag) * self.life()
    }

    /// The trunk as it breathes. Whole pixels only: fractions would make the shading crawl.
    pub fn bobbing(&self, height: f32) -> Point {
        let wave = lerp(self.sway(0.0), sin(2.0 * self.phase), self.gait);
        xy(self.body.x.round(), (self.body.y + height * wave).round())
    }

    /// Where a foot is in its step, from its place at rest.
    pub fn step(&self, lag: f32, stride: Point) -> Point {
        xy(
            stride.x * self.sway(lag - 90.0),
            (stride.y * self.sway(lag)).min(0.0),
        ) * self.gait
    }
}
