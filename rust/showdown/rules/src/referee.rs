//! Lets the host judge the hits that players report, and keeps everyone's health.

use std::ops::Range;

use cripta_core::{Error, within};

use super::recent_positions::{Bounds, Hazards, Sighting, Trail, nearest};
use super::{Tunables, round_time, seat_count};

/// How far a claimant's clock may be ahead of the host's.
const CLOCK_SLACK: f64 = 0.1;
/// A player's computer may end the grace (the safe time after a hit) this much too early: one tick,
/// plus a rounding error.
const GRACE_SLACK: f64 = 1.0 / 60.0 + 1e-3;
const MAX_HEALTH: i64 = 1_000_000;
/// How many of a seat's latest graces are remembered, since claims may come out of order.
const MAX_GRACES: usize = 64;

/// The referee's settings, which mostly say how far a claim may differ from what the host saw.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RefereeRules {
    /// By how much a hazard may miss in the host's view.
    pub margin: f64,
    /// How much older than a claim's time the claimant's picture of a hazard may be.
    pub lag: f64,
    /// How late a claim may arrive.
    pub patience: f64,
    /// How long a hit protects from the next.
    pub grace: f64,
    /// The health at the start.
    pub max_health: i64,
    /// The fastest that a runner can move.
    pub max_speed: f64,
}

impl Default for RefereeRules {
    fn default() -> Self {
        Self {
            margin: 12.0,
            lag: 0.75,
            patience: 3.0,
            grace: 1.0,
            max_health: 100,
            max_speed: 450.0,
        }
    }
}

impl Tunables for RefereeRules {
    fn validate(&self) -> Result<(), Error> {
        within("margin", self.margin, 0.0, 10_000.0)?;
        within("lag", self.lag, 0.0, 10.0)?;
        within("patience", self.patience, 0.0, 30.0)?;
        within("grace", self.grace, 0.0, 60.0)?;
        within("max_health", self.max_health, 1, MAX_HEALTH)?;
        within("max_speed", self.max_speed, 0.0, 100_000.0)?;
        Ok(())
    }
}

/// A claim: a player's report that their own runner was hit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HitClaim {
    /// Whose runner.
    pub seat: i64,
    /// By what.
    pub hazard_id: i64,
    /// Where the runner was.
    pub body: Bounds,
    /// When, by the owner's clock.
    pub time: f64,
}

/// The answer to a claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HitVerdict {
    /// The hit counts.
    Confirmed,
    /// The host has not seen that hazard lately.
    UnknownHazard,
    /// The hazard was not near the body at about that time.
    TooFar,
    /// The runner cannot have been there, or there is no such seat or rectangle.
    NotThere,
    /// The time is too long ago, in the future, or not a number.
    BadTime,
    /// Another hit protects the runner at that time.
    InGrace,
    /// The runner has no health left.
    AlreadyOut,
}

/// What the referee decided about a seat.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RefereeEvent {
    /// A hit counts.
    HitConfirmed {
        /// What hit.
        hazard_id: i64,
        /// The health left.
        health: i64,
    },
    /// A hit does not count.
    HitRefused {
        /// What was said to hit.
        hazard_id: i64,
        /// Why not.
        verdict: HitVerdict,
    },
    /// The health fell to this.
    HealthChanged(i64),
    /// The health ran out at this time.
    KnockedOut(f64),
}

#[derive(Clone, Debug, Default)]
struct Runner {
    health: i64,
    trail: Trail,
    graces: Vec<Range<f64>>,
}

impl Runner {
    fn hurt(&mut self, damage: i64, time: f64, grace: Range<f64>) -> Vec<RefereeEvent> {
        if self.graces.len() == MAX_GRACES {
            self.graces.remove(0);
        }
        self.graces.push(grace);
        let lost = damage.min(self.health);
        self.health -= lost;
        match (lost, self.health) {
            (0, _) => Vec::new(),
            (_, 0) => vec![
                RefereeEvent::HealthChanged(0),
                RefereeEvent::KnockedOut(time),
            ],
            (_, health) => vec![RefereeEvent::HealthChanged(health)],
        }
    }
}

/// The host's judge of hits, which owns everyone's health.
#[derive(Clone, Debug, Default)]
pub struct Referee {
    /// The referee's settings.
    pub rules: RefereeRules,
    runners: Vec<Runner>,
    hazards: Hazards,
}

impl Referee {
    /// Begins a round: everyone has full health, and nothing has been seen.
    pub fn start(&mut self, seats: i64) -> Result<(), Error> {
        self.rules.validate()?;
        let runner = Runner {
            health: self.rules.max_health,
            ..Runner::default()
        };
        self.runners = vec![runner; seat_count(seats)?];
        self.hazards = Hazards::default();
        Ok(())
    }

    /// A seat's health.
    pub fn health(&self, seat: i64) -> Result<i64, Error> {
        Ok(self.runners[self.index(seat)?].health)
    }

    /// Notes where a harmful hazard is in the host's view.
    pub fn see_hazard(
        &mut self,
        id: i64,
        area: Bounds,
        damage: i64,
        time: f64,
    ) -> Result<(), Error> {
        let sighting = Sighting {
            area: area.checked()?,
            damage: within("damage", damage, 0, MAX_HEALTH)?,
            time: round_time("time", time)?,
        };
        self.hazards
            .see(id, sighting, self.rules.lag + self.rules.patience);
        Ok(())
    }

    /// Notes where a runner was, by his own time.
    pub fn see_body(&mut self, seat: i64, area: Bounds, time: f64) -> Result<(), Error> {
        let index = self.index(seat)?;
        self.runners[index]
            .trail
            .add_body(round_time("time", time)?, area.checked()?);
        Ok(())
    }

    /// Judges a claim that arrives at `now`. A wrong claim is refused, and never causes an error.
    pub fn claim_hit(&mut self, claim: HitClaim, now: f64) -> (HitVerdict, Vec<RefereeEvent>) {
        let HitClaim {
            hazard_id, time, ..
        } = claim;
        let Ok(index) = self.index(claim.seat) else {
            return (HitVerdict::NotThere, Vec::new());
        };
        match self.damage_of(&self.runners[index], claim, now) {
            Ok(damage) => {
                let (runner, grace) = (&mut self.runners[index], self.rules.grace - GRACE_SLACK);
                // The grace also covers the time before the hit. Otherwise claims that arrive in
                // reverse order would all count.
                let mut events = runner.hurt(damage, time, time - grace..time + grace);
                events.insert(
                    0,
                    RefereeEvent::HitConfirmed {
                        hazard_id,
                        health: runner.health,
                    },
                );
                (HitVerdict::Confirmed, events)
            }
            Err(verdict) => (
                verdict,
                vec![RefereeEvent::HitRefused { hazard_id, verdict }],
            ),
        }
    }

    /// Takes health without a claim, even during a grace, and starts a new grace.
    pub fn wound(&mut self, seat: i64, damage: i64, time: f64) -> Result<Vec<RefereeEvent>, Error> {
        let index = self.index(seat)?;
        within("damage", damage, 0, MAX_HEALTH)?;
        round_time("time", time)?;
        Ok(self.runners[index].hurt(damage, time, time..time + self.rules.grace - GRACE_SLACK))
    }

    fn damage_of(&self, runner: &Runner, claim: HitClaim, now: f64) -> Result<i64, HitVerdict> {
        let (rules, time) = (&self.rules, claim.time);
        if runner.health == 0 {
            return Err(HitVerdict::AlreadyOut);
        }
        if !(-CLOCK_SLACK..=rules.patience).contains(&(now - time)) {
            return Err(HitVerdict::BadTime);
        }
        if runner.graces.iter().any(|grace| grace.contains(&time)) {
            return Err(HitVerdict::InGrace);
        }
        let trail = self
            .hazards
            .trail(claim.hazard_id)
            .ok_or(HitVerdict::UnknownHazard)?;
        let body = claim.body.checked().or(Err(HitVerdict::NotThere))?;
        if let Some(seen) = nearest(runner.trail.0.iter(), time) {
            let (x, y) = seen.area.gaps(body);
            if libm::hypot(x, y) > rules.margin + rules.max_speed * (time - seen.time).abs() {
                return Err(HitVerdict::NotThere);
            }
        }
        let window = time - rules.lag..=time + CLOCK_SLACK;
        let touches = trail.0.iter().filter(|seen| {
            let (x, y) = seen.area.gaps(body);
            window.contains(&seen.time) && x.max(y) <= rules.margin
        });
        Ok(nearest(touches, time).ok_or(HitVerdict::TooFar)?.damage)
    }

    fn index(&self, seat: i64) -> Result<usize, Error> {
        if self.runners.is_empty() {
            return Err(Error::Impossible(
                "there are no seats until start() is called".into(),
            ));
        }
        Ok(within("seat", seat, 0, self.runners.len() as i64 - 1)? as usize)
    }
}
