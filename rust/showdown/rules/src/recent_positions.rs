//! Remembers where the host has recently seen each hazard and each runner.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use cripta_core::Error;

/// Bounds the memory of a hazard that is reported while time stands still.
const MAX_HAZARD_SIGHTINGS: usize = 8192;
/// A runner's positions are limited by their number and not by their age, because their times come
/// from that player's computer.
const MAX_BODY_SIGHTINGS: usize = 1024;
/// Seconds between looks for hazards that are gone.
const SWEEP_PERIOD: f64 = 1.0;

/// An upright rectangle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    /// Its left edge.
    pub x: f64,
    /// Its top edge.
    pub y: f64,
    /// Its width.
    pub width: f64,
    /// Its height.
    pub height: f64,
}

impl Bounds {
    pub(super) fn checked(self) -> Result<Self, Error> {
        let Self {
            x,
            y,
            width,
            height,
        } = self;
        if [x, y, width, height].iter().all(|it| it.is_finite()) && width.min(height) >= 0.0 {
            return Ok(self);
        }
        let found = format!("{width} by {height} at ({x}, {y})");
        Err(Error::invalid(
            "area",
            "finite, with no negative size",
            found,
        ))
    }

    /// The room between the two along each axis; 0 where they meet.
    pub(super) fn gaps(self, other: Self) -> (f64, f64) {
        let gap = |a: f64, a_size: f64, b: f64, b_size: f64| {
            (a - b - b_size).max(b - a - a_size).max(0.0)
        };
        (
            gap(self.x, self.width, other.x, other.width),
            gap(self.y, self.height, other.y, other.height),
        )
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Sighting {
    pub time: f64,
    pub area: Bounds,
    pub damage: i64,
}

/// The one that is nearest to `time`.
pub(super) fn nearest<'a>(
    sightings: impl Iterator<Item = &'a Sighting>,
    time: f64,
) -> Option<&'a Sighting> {
    sightings.min_by(|a, b| (a.time - time).abs().total_cmp(&(b.time - time).abs()))
}

#[derive(Clone, Debug, Default)]
pub(super) struct Trail(pub VecDeque<Sighting>);

impl Trail {
    pub fn add_body(&mut self, time: f64, area: Bounds) {
        self.add(
            Sighting {
                time,
                area,
                damage: 0,
            },
            MAX_BODY_SIGHTINGS,
        );
    }

    fn add(&mut self, sighting: Sighting, limit: usize) {
        if self.0.len() == limit {
            self.0.pop_front();
        }
        self.0.push_back(sighting);
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Hazards {
    trails: FxHashMap<i64, Trail>,
    swept_at: f64,
}

impl Hazards {
    /// Notes a sighting, and now and then forgets those more than `memory` seconds before it.
    pub fn see(&mut self, id: i64, sighting: Sighting, memory: f64) {
        if (sighting.time - self.swept_at).abs() >= SWEEP_PERIOD {
            self.swept_at = sighting.time;
            self.trails.retain(|_, trail| {
                trail.0.retain(|old| old.time >= sighting.time - memory);
                !trail.0.is_empty()
            });
        }
        self.trails
            .entry(id)
            .or_default()
            .add(sighting, MAX_HAZARD_SIGHTINGS);
    }

    pub fn trail(&self, id: i64) -> Option<&Trail> {
        self.trails.get(&id)
    }
}
