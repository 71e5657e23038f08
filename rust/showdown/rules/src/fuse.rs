//! Decides when the fuse of a runner's bomb burns. It burns while the runner is not running.

use cripta_core::{Error, finite, within};

use super::{MAX_ROUND_SECONDS, Tunables};

/// A tolerance in seconds. It is shorter than any tick, but longer than the rounding error in a sum
/// of ticks.
const ROUNDING: f64 = 1e-6;

/// What counts as running, and how long a runner may stop before the bomb explodes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FuseRules {
    /// How long the fuse burns.
    pub seconds: f64,
    /// The least tilt of the stick.
    pub stick_threshold: f64,
    /// The least speed in the stick's direction, without the help of belts and pushes.
    pub min_speed: f64,
    /// How far the runner must go in one direction to put the fuse out. Turning round before that
    /// distance lights the fuse.
    pub stride: f64,
}

impl Default for FuseRules {
    fn default() -> Self {
        Self {
            seconds: 3.0,
            stick_threshold: 0.5,
            min_speed: 30.0,
            stride: 20.0,
        }
    }
}

impl Tunables for FuseRules {
    fn validate(&self) -> Result<(), Error> {
        within("seconds", self.seconds, 0.01, MAX_ROUND_SECONDS)?;
        within("stick_threshold", self.stick_threshold, 0.01, 1.0)?;
        within("min_speed", self.min_speed, 0.0, 10_000.0)?;
        within("stride", self.stride, 0.0, 10_000.0)?;
        Ok(())
    }
}

/// What a runner did in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct RunnerTick {
    /// The tick's length.
    pub delta: f64,
    /// The stick, from −1 (left) to 1.
    pub stick: f64,
    /// Whether the brake is held.
    pub is_braking: bool,
    /// The horizontal displacement.
    pub moved: f64,
    /// The part of it that is owed to belts and pushes.
    pub carried: f64,
}

/// Why a fuse was lit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FuseReason {
    /// The stick was below the threshold.
    Stick,
    /// The brake was held, whatever the stick did.
    Brake,
    /// The runner got nowhere: he was blocked, only carried, or turned too soon.
    Stalled,
}

/// What happened to a fuse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FuseEvent {
    /// It began to burn.
    Lit(FuseReason),
    /// It went out, and is whole again.
    Doused,
    /// It burnt to its end.
    Exploded,
}

#[derive(Clone, Copy, Debug, Default)]
enum State {
    #[default]
    Whole,
    Burning {
        burnt: f64,
    },
    Exploded,
}

/// A leg: a run in one direction with no break.
#[derive(Clone, Copy, Debug)]
struct Leg {
    is_rightward: bool,
    length: f64,
}

/// The bomb of one runner.
#[derive(Clone, Debug, Default)]
pub struct Fuse {
    /// The fuse's settings.
    pub rules: FuseRules,
    state: State,
    leg: Option<Leg>,
}

impl Fuse {
    /// The seconds that it has left to burn.
    pub fn time_left(&self) -> f64 {
        match self.state {
            State::Whole => self.rules.seconds,
            State::Burning { burnt } => (self.rules.seconds - burnt).max(0.0),
            State::Exploded => 0.0,
        }
    }

    /// Whether it is burning.
    pub fn is_lit(&self) -> bool {
        matches!(self.state, State::Burning { .. })
    }

    /// Whether it has burnt to its end.
    pub fn has_exploded(&self) -> bool {
        matches!(self.state, State::Exploded)
    }

    /// Makes it as new.
    pub fn reset(&mut self) {
        (self.state, self.leg) = (State::Whole, None);
    }

    /// Continues from another fuse's `time_left`. The fuse is lit unless that is its full time.
    pub fn resume(&mut self, time_left: f64) -> Result<Option<FuseEvent>, Error> {
        let burnt = self.rules.seconds - within("time_left", time_left, 0.0, self.rules.seconds)?;
        let was_lit = self.is_lit();
        self.reset();
        if burnt <= ROUNDING {
            return Ok(was_lit.then_some(FuseEvent::Doused));
        }
        self.state = State::Burning { burnt };
        Ok((!was_lit).then_some(FuseEvent::Lit(FuseReason::Stalled)))
    }

    /// Judges one tick.
    pub fn step(&mut self, tick: RunnerTick) -> Result<Vec<FuseEvent>, Error> {
        self.rules.validate()?;
        within("delta", tick.delta, 0.0, MAX_ROUND_SECONDS)?;
        finite("stick", tick.stick)?;
        finite("moved", tick.moved)?;
        finite("carried", tick.carried)?;
        let mut events = Vec::new();
        if self.has_exploded() || tick.delta == 0.0 {
            return Ok(events);
        }
        let fault = self.follow(tick);
        if let (State::Whole, Some(reason)) = (self.state, fault) {
            self.state = State::Burning { burnt: 0.0 };
            events.push(FuseEvent::Lit(reason));
        }
        if let State::Burning { burnt } = self.state {
            let burnt = burnt + tick.delta;
            if self.leg.is_some_and(|leg| self.is_stride(leg)) {
                self.state = State::Whole;
                events.push(FuseEvent::Doused);
            } else if burnt >= self.rules.seconds - ROUNDING {
                self.state = State::Exploded;
                events.push(FuseEvent::Exploded);
            } else {
                self.state = State::Burning { burnt };
            }
        }
        Ok(events)
    }

    /// Adds the tick to the leg, and says what was wrong with it.
    fn follow(&mut self, tick: RunnerTick) -> Option<FuseReason> {
        let before = self.leg.take();
        let advance = (tick.moved - tick.carried) * tick.stick.signum();
        if tick.is_braking {
            return Some(FuseReason::Brake);
        }
        if tick.stick.abs() < self.rules.stick_threshold {
            return Some(FuseReason::Stick);
        }
        if advance < self.rules.min_speed * tick.delta {
            return Some(FuseReason::Stalled);
        }
        let is_rightward = tick.stick > 0.0;
        let (length, fault) = match before {
            Some(leg) if leg.is_rightward == is_rightward => (leg.length + advance, None),
            Some(leg) => (
                advance,
                (!self.is_stride(leg)).then_some(FuseReason::Stalled),
            ),
            None if self.is_lit() => (advance, None),
            // The first leg is free, however short.
            None => (f64::INFINITY, None),
        };
        self.leg = Some(Leg {
            is_rightward,
            length,
        });
        fault
    }

    fn is_stride(&self, leg: Leg) -> bool {
        leg.length >= self.rules.stride - ROUNDING
    }
}
