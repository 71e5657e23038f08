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
mod prover;
mod rows;
mod search;
mod spans;
mod surfaces;
#[cfg(test)]
mod tests;

use super::physics::{Caution, Space};
use super::{Geometry, Material, MovementProfile, Rect, Vec2};
use crate::Error;
pub(super) use prover::{Origin, Prover, Sources, Spread, Zone};
pub(super) use spans::{Span, Spans};

/// The engine's bodies rest up to 0.08 pixels from what they touch, and its positions are rounded.
const TOLERANCE: f64 = 0.12;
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
    if with_doubts(&mut prover, &[]).is_some() {
        return match prover.has_given_up() && prover.is_walled_off() {
            true => Ok(Bound::Unreachable),
            false => perhaps(Vec::new()),
        };
    }
    if (unknown.is_empty() && roaming.is_empty()) || prover.is_walled_off() {
        return Ok(Bound::Unreachable);
    }
    match doubts_that_help(&mut prover, &unknown) {
        None if roaming.is_empty() => Ok(Bound::Unreachable),
        doubts => perhaps([roaming, doubts.unwrap_or_default()].concat()),
    }
}

/// `None` if the goal is unreachable even with the things in `doubts`. Otherwise it gives those of
/// them that may have been used.
fn with_doubts(prover: &mut Prover, doubts: &[usize]) -> Option<Vec<usize>> {
    let supports = prover.supports().iter();
    let origin = Origin {
        has_start: true,
        supports: Vec::new(),
        is_closed: (supports.map(|it| it.doubt.is_some_and(|it| !doubts.contains(&it)))).collect(),
    };
    let reached = prover.search(&origin, Prover::FINEST, |_| false)?;
    let used = reached.iter().filter_map(|&it| prover.supports()[it].doubt);
    Some(match prover.has_given_up() {
        true => doubts.to_vec(),
        false => used.collect(),
    })
}

/// A small set of `doubts` with which the goal may be reached, if there is one.
fn doubts_that_help(prover: &mut Prover, doubts: &[usize]) -> Option<Vec<usize>> {
    if doubts.is_empty() {
        return None;
    }
    let mut needed = with_doubts(prover, doubts)?;
    needed.sort_unstable();
    needed.dedup();
    for doubt in needed.clone() {
        let others: Vec<_> = needed.iter().copied().filter(|&it| it != doubt).collect();
        if (2..=MAX_DOUBTS_TO_SORT).contains(&needed.len())
            && with_doubts(prover, &others).is_some()
            && !prover.has_given_up()
        {
            needed = others;
        }
    }
    Some(needed)
}
