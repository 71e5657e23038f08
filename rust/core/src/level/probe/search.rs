//! Looks for the values with which a profile comes closest to some trials.

use super::trial::{Topic, Trial};
use crate::Error;
use crate::level::{MovementProfile, Vec2};

/// One number of a profile.
pub(super) type Field = fn(&mut MovementProfile) -> &mut f64;

/// A better profile, or why the character can have none.
pub(super) type Fitted = Result<MovementProfile, Error>;

/// Costs closer than this are equal. The engine's contacts are not exact.
const NOISE: f64 = 0.15;

pub(super) fn impossible(cause: &str) -> Fitted {
    Err(Error::Impossible(cause.into()))
}

/// `profile` with a change.
pub(super) fn edited(
    mut profile: MovementProfile,
    change: impl FnOnce(&mut MovementProfile),
) -> MovementProfile {
    change(&mut profile);
    profile
}

pub(super) fn with(profile: MovementProfile, field: Field, value: f64) -> MovementProfile {
    edited(profile, |it| *field(it) = value)
}

#[derive(Clone)]
pub(super) struct Search<'a> {
    trials: Vec<&'a Trial>,
    /// How much each axis counts.
    weights: Vec2,
    ends_at_turn: bool,
}

impl<'a> Search<'a> {
    pub fn new(trials: &'a [Trial]) -> Self {
        Self {
            trials: trials.iter().collect(),
            weights: Vec2::new(1.0, 1.0),
            ends_at_turn: false,
        }
    }

    pub fn about(&self, topics: &[Topic]) -> Self {
        let mut search = self.clone();
        search.trials.retain(|it| topics.contains(&it.stage.topic));
        search
    }

    pub fn horizontal(mut self) -> Self {
        self.weights.y = 0.0;
        self
    }

    pub fn vertical(mut self) -> Self {
        self.weights.x = 0.0;
        self
    }

    /// Leaves out each trial's ticks from the first in which it turns round.
    pub fn until_turn(mut self) -> Self {
        self.ends_at_turn = true;
        self
    }

    /// The first trial about `topic`.
    pub fn trial(&self, topic: Topic) -> Result<&'a Trial, Error> {
        let trial = self.trials.iter().find(|it| it.stage.topic == topic);
        trial
            .copied()
            .ok_or_else(|| Error::Impossible("a take was skipped".into()))
    }

    /// The sum of the differences between the moves of single ticks. Unlike a difference in
    /// position, it does not carry one value's mistake into the ticks that another value rules.
    pub fn cost(&self, profile: &MovementProfile) -> f64 {
        if profile.validate().is_err() {
            return f64::INFINITY;
        }
        let mut cost = 0.0;
        for trial in &self.trials {
            let mut before = Vec2::ZERO;
            let ticks = if self.ends_at_turn {
                trial.first_turn()
            } else {
                usize::MAX
            };
            trial.replay(profile, ticks, |offset| {
                let change = offset - before;
                cost += change.x.abs() * self.weights.x + change.y.abs() * self.weights.y;
                before = offset;
            });
        }
        cost
    }

    /// The closest of the profiles. A later one must be clearly better, so list simple ones first.
    pub fn best(
        &self,
        first: MovementProfile,
        others: impl IntoIterator<Item = MovementProfile>,
    ) -> MovementProfile {
        let mut best = (first, self.cost(&first));
        for other in others {
            let cost = self.cost(&other);
            if cost < best.1 - NOISE {
                best = (other, cost);
            }
        }
        best.0
    }

    /// `profile` with the best whole number of ticks for a time, up to `seconds`.
    pub fn best_time(
        &self,
        profile: MovementProfile,
        field: Field,
        seconds: f64,
    ) -> MovementProfile {
        let lasting = |ticks| with(profile, field, f64::from(ticks) * profile.tick());
        self.best(lasting(0), (1..=profile.ticks(seconds)).map(lasting))
    }

    /// `profile` with the best value from `low` to `high`. The cost has steps and dips, so this looks
    /// at the whole range before it looks closer.
    pub fn tune(
        &self,
        profile: MovementProfile,
        field: Field,
        low: f64,
        high: f64,
    ) -> MovementProfile {
        let value_at = |share: f64| match low > 0.0 {
            true => (low * libm::pow(high / low, share)).min(high),
            false => low + (high - low) * share,
        };
        let cost_at = |share| self.cost(&with(profile, field, value_at(share)));
        let (mut best, mut step, mut reach) = ((0.5, cost_at(0.5)), 1.0 / 32.0, 16);
        while step > 1e-6 {
            let middle = best.0;
            let shares = (-reach..=reach).map(|it| middle + f64::from(it) * step);
            for share in shares.filter(|&it| it != middle && (0.0..=1.0).contains(&it)) {
                let cost = cost_at(share);
                if cost < best.1 {
                    best = (share, cost);
                }
            }
            (step, reach) = (step / 3.0, 2);
        }
        with(profile, field, value_at(best.0))
    }

    /// Improves values that are nearly right, by ever smaller steps.
    pub fn polish(&self, mut profile: MovementProfile, fields: &[Field]) -> MovementProfile {
        let mut least = self.cost(&profile);
        for share in [3e-2, 1e-2, 3e-3, 1e-3, 3e-4, 1e-4, 3e-5] {
            for field in fields {
                if *field(&mut profile) == *field(&mut MovementProfile::default()) {
                    continue;
                }
                for factor in [1.0 + share, 1.0 - share] {
                    for _ in 0..4 {
                        let other = edited(profile, |it| *field(it) *= factor);
                        let cost = self.cost(&other);
                        if cost >= least {
                            break;
                        }
                        (profile, least) = (other, cost);
                    }
                }
            }
        }
        profile
    }

    /// The first of `others` that is as good as `profile`, or else `profile`.
    pub fn simplest(
        &self,
        profile: MovementProfile,
        others: impl IntoIterator<Item = MovementProfile>,
    ) -> MovementProfile {
        let limit = self.cost(&profile) * 1.01 + NOISE;
        let mut others = others.into_iter();
        others
            .find(|it| *it == profile || self.cost(it) <= limit)
            .unwrap_or(profile)
    }

    /// Gives a field its default, or else the roundest value that is as good. People write round
    /// numbers, so where the trials leave a range open, that is the best guess.
    pub fn round(&self, mut profile: MovementProfile, field: Field) -> MovementProfile {
        let (value, default) = (
            *field(&mut profile),
            *field(&mut MovementProfile::default()),
        );
        if value == default || value <= 0.0 {
            return self.simplest(profile, [with(profile, field, default)]);
        }
        let first_digit = libm::log10(value).floor();
        let rounded = (0..10).flat_map(|step| {
            // Steps of 100, 50, 10, 5 and so on. Dividing by a whole number keeps 0.3 exact.
            let decimals = f64::from((step + 1) / 2) - first_digit;
            let (unit, scale) = (
                if step % 2 == 0 { 1.0 } else { 5.0 },
                libm::exp10(decimals.abs()),
            );
            let scaled = if decimals < 0.0 {
                value / scale
            } else {
                value * scale
            } / unit;
            let nearest = scaled.round();
            [nearest, nearest + (scaled - nearest).signum()].map(|it| match decimals < 0.0 {
                true => it * unit * scale,
                false => it * unit / scale,
            })
        });
        let values = std::iter::once(default).chain(rounded);
        self.simplest(profile, values.map(|it| with(profile, field, it)))
    }
}
