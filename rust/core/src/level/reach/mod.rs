//! Proves that a place cannot be reached. It finds an upper bound on everywhere that any inputs can
//! take a body, even with an analogue stick and perfect timing.
//!
//! The level is cut into thin rows, and whole ranges of x are moved from row to row. Every
//! simplification favours the character: it has no momentum, a moving platform is everywhere on its
//! path at once, and a timed trap is always off. No rounding adds up along a flight, so the bound is
//! too large by only a few rows and a tick or two of running.

mod abilities;
mod arcs;
mod flight;
mod flood;
mod rows;
mod search;
mod spans;
mod surfaces;
#[cfg(test)]
mod tests;

use super::physics::{Caution, Space};
use super::{Geometry, Material, MovementProfile, Rect, Vec2};
use crate::Error;
use abilities::{Abilities, Takeoff};
use flight::Flight;
use rows::Rows;
use search::Search;
use surfaces::Surfaces;

/// The engine's bodies rest up to 0.08 pixels from what they touch, and its positions are rounded.
const TOLERANCE: f64 = 0.12;
/// The rows for the height of a jump. Finer rows are tried only if coarser ones prove nothing.
const ROWS_PER_JUMP: [f64; 3] = [16.0, 64.0, 192.0];
/// Each doubt takes a search to learn whether it matters. With more than this, all are named.
const MAX_DOUBTS_TO_SORT: usize = 8;

/// Where the feet must get.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    /// Into this rectangle, while the body is on a floor or a ladder.
    Stand(Rect),
    /// Into this rectangle, at any moment.
    Touch(Rect),
}

impl Goal {
    fn rect(self) -> Rect {
        let (Self::Stand(rect) | Self::Touch(rect)) = self;
        rect
    }
}

/// What [`bound`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Bound {
    /// No inputs get there.
    Unreachable,
    /// That could not be proven.
    Perhaps {
        /// The indices in [`Geometry::doubts`] of the things without which it would be unreachable.
        doubts: Vec<usize>,
    },
}

/// Whether any inputs may take a body that is at rest at `from` to `goal`.
pub fn bound(
    geometry: &Geometry,
    profile: &MovementProfile,
    from: Vec2,
    goal: Goal,
) -> Result<Bound, Error> {
    let Rect { min, max } = goal.rect();
    if ![from, min, max].into_iter().all(Vec2::is_finite) || min.x > max.x || min.y > max.y {
        let message = "the start must be a finite position, and the goal a finite rectangle";
        return Err(Error::Impossible(message.into()));
    }
    let caution = Caution {
        avoids_doubts: true,
        ..Caution::default()
    };
    let without_loose_parts = (!geometry.loose_parts.is_empty()).then(|| Geometry {
        loose_parts: Vec::new(),
        ..geometry.clone()
    });
    let space = Space::new(
        without_loose_parts.as_ref().unwrap_or(geometry),
        profile,
        caution,
    )?;
    let mut prover = Prover::new(&space, geometry.bottom, from, goal);
    let materials = (space.obstacles.iter().map(|it| it.material))
        .chain(space.moving.iter().flat_map(|it| &it.swept).map(|it| it.1));
    let (mut unknown, mut roaming) = (Vec::new(), Vec::new());
    for material in materials {
        match material {
            Material::Unknown(doubt) => unknown.push(doubt),
            Material::Roaming(doubt) => roaming.push(doubt),
            _ => {}
        }
    }
    let perhaps = |mut doubts: Vec<usize>| {
        doubts.sort_unstable();
        doubts.dedup();
        Ok(Bound::Perhaps { doubts })
    };
    if prover.try_with(&[]).is_some() {
        return match prover.budget.is_spent() && prover.is_walled_off() {
            true => Ok(Bound::Unreachable),
            false => perhaps(Vec::new()),
        };
    }
    if (unknown.is_empty() && roaming.is_empty()) || prover.is_walled_off() {
        return Ok(Bound::Unreachable);
    }
    match prover.doubts_that_help(unknown) {
        None if roaming.is_empty() => Ok(Bound::Unreachable),
        doubts => perhaps([roaming, doubts.unwrap_or_default()].concat()),
    }
}

/// The steps that are left. One step is about the work of moving one span through one row.
struct Budget(usize);

struct OutOfBudget;

impl Budget {
    fn of(space: &Space) -> Self {
        Self(8_000_000 + 4_000 * space.obstacles.len().min(10_000))
    }

    #[inline]
    fn spend(&mut self, steps: usize) -> Result<(), OutOfBudget> {
        self.0 = self.0.saturating_sub(steps);
        if self.0 == 0 {
            Err(OutOfBudget)
        } else {
            Ok(())
        }
    }

    fn is_spent(&self) -> bool {
        self.0 == 0
    }
}

struct Prover<'s> {
    space: &'s Space,
    /// `None` if the body does not fit at the start, and so could be pushed anywhere.
    start: Option<Rect>,
    goal: Goal,
    /// `None` for a character that does not come down.
    model: Option<(Abilities, Surfaces)>,
    bottom: Option<f64>,
    budget: Budget,
}

impl<'s> Prover<'s> {
    fn new(space: &'s Space, bottom: Option<f64>, from: Vec2, goal: Goal) -> Self {
        let feet = space.place(from, 0).feet;
        let is_stuck = (space.obstacles_in(Rect::between(feet, feet)))
            .any(|it| it.material == Material::Solid && it.contains(feet));
        let model = Abilities::of(space, feet).map(|abilities| {
            let surfaces = Surfaces::of(space, &abilities);
            (abilities, surfaces)
        });
        let budget = if model.is_some() {
            Budget::of(space)
        } else {
            Budget(0)
        };
        Self {
            space,
            start: (!is_stuck).then(|| Rect::between(from, feet)),
            goal,
            model,
            bottom,
            budget,
        }
    }

    fn is_walled_off(&self) -> bool {
        let (space, goal) = (self.space, self.goal.rect());
        self.start.is_some_and(|start| {
            flood::is_walled_off(space, start, goal, &mut Budget::of(space)).unwrap_or(false)
        })
    }

    /// `None` if the goal is unreachable even with the things in `doubts`. Otherwise it gives those
    /// of them that may have been used.
    fn try_with(&mut self, doubts: &[usize]) -> Option<Vec<usize>> {
        let mut used = doubts.to_vec();
        let (Some((abilities, surfaces)), Some(start)) = (&self.model, self.start) else {
            return Some(used);
        };
        let profile = &abilities.profile;
        let jump = abilities.arc(Takeoff::Ground).rise.length() + TOLERANCE + profile.error_px;
        let lowest = abilities.bounds.max.y.max(self.goal.rect().max.y);
        let bottom = (lowest + abilities.step_at(lowest).y + abilities.climb_in_air())
            .min(self.bottom.unwrap_or(f64::MAX));
        let mut previous = f64::MAX;
        for count in ROWS_PER_JUMP {
            // Rows must be thinner than the body, or it could slip through the joints of a wall.
            let wanted = (jump.max(8.0) / count).min(profile.body_size.y / 4.0);
            let height = jump / (jump / wanted - 1e-9).ceil();
            if std::mem::replace(&mut previous, height) == height {
                continue;
            }
            let rows = Rows::new(self.space, Some((abilities, surfaces)), height);
            let Ok(flight) = Flight::new(abilities, rows, bottom, &mut self.budget) else {
                break;
            };
            let mut search = Search::new(flight, &surfaces.supports, self.goal, doubts);
            match search.run(start) {
                Ok(false) => return None,
                Ok(true) => {
                    let reached = search.reached.iter();
                    used = reached
                        .filter_map(|&it| surfaces.supports[it].doubt)
                        .collect();
                }
                Err(OutOfBudget) => break,
            }
        }
        Some(used)
    }

    /// A small set of `doubts` with which the goal may be reached, if there is one.
    fn doubts_that_help(&mut self, doubts: Vec<usize>) -> Option<Vec<usize>> {
        if doubts.is_empty() {
            return None;
        }
        let mut needed = self.try_with(&doubts)?;
        needed.sort_unstable();
        needed.dedup();
        for doubt in needed.clone() {
            let others: Vec<_> = needed.iter().copied().filter(|&it| it != doubt).collect();
            if (2..=MAX_DOUBTS_TO_SORT).contains(&needed.len())
                && self.try_with(&others).is_some()
                && !self.budget.is_spent()
            {
                needed = others;
            }
        }
        Some(needed)
    }
}
