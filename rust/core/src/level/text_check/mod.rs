//! Decides whether a text level can be finished at all, even if that needs perfect timing.
//!
//! A sprint or a route from `navigation` shows that it can, and the bound of `reach` may prove that it
//! cannot. Only between the two does an exact search run, from the ledges that could lead somewhere new.

mod frontier;
mod level;
mod options;
mod queue;
mod search;
mod sprint;
mod sweep;

use super::navigation::{Destination, Effort, Graph, Map, Rules};
use super::{Cell, Grid, MovementProfile};
use crate::Error;
use frontier::{Aim, Frontier};
use level::TextLevel;
use search::Outcome;

/// The ticks that the search for a way may simulate.
const BUDGET: u64 = 40_000_000;
/// The same for finding the place nearest to an exit that cannot be reached.
const BUDGET_FOR_NEAREST: u64 = 3_000_000;

/// What [`LevelSettings::check`](super::LevelSettings::check) found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// Some series of inputs touches the exit.
    pub is_completable: bool,
    /// The exit, or else the cell nearest to it in which the character can stand.
    pub furthest: Cell,
}

/// `backtrack` is how many pixels the character may go back, or infinite.
pub(super) fn check(
    grid: &Grid,
    profile: &MovementProfile,
    backtrack: f64,
) -> Result<Verdict, Error> {
    let is_limited = backtrack < f64::from(grid.width() + 2) * profile.tile();
    let backtrack = if is_limited { backtrack } else { f64::INFINITY };
    let level = TextLevel::new(grid, profile, backtrack)?;
    let graph_with = |may_go_left| {
        let rules = Rules {
            slack: 1,
            may_go_left,
            avoids_doubts: true,
        };
        Map::new(&level.geometry, &level.space.profile, rules).map(Graph::new)
    };
    let has_route = |graph: &mut Graph| {
        let (point, area) = (level.exit_feet, level.exit.bounds);
        let route = graph.route(
            level.start.feet,
            0,
            Destination { point, area },
            Effort::Quick,
        );
        route.is_some_and(|it| level.is_finished_by(&it))
    };
    let finished = Verdict {
        is_completable: true,
        furthest: grid.exit,
    };
    if sprint::finishes(&level) {
        return Ok(finished);
    }
    let mut graph = graph_with(!is_limited)?;
    if has_route(&mut graph) || (is_limited && has_route(&mut graph_with(true)?)) {
        return Ok(finished);
    }
    let walled = level.with_side_walls()?;
    let mut frontier = Frontier::new(&level, graph, &walled);
    // A search with momentum is much slower, and momentum alone never opens a way.
    let is_hopeless = profile.has_momentum()
        && !profile.keeps_extra_speed
        && check(grid, &profile.without_momentum(), backtrack).is_ok_and(|it| !it.is_completable);
    match (!is_hopeless).then(|| frontier.advance(Aim::Exit, BUDGET)) {
        Some(Outcome::TouchedExit) => return Ok(finished),
        Some(Outcome::GaveUp) if !frontier.is_exit_walled_off() => {
            let message = "the level is too large to decide for a movement with this many options";
            return Err(Error::Impossible(message.into()));
        }
        _ => {}
    }
    if frontier.advance(Aim::NearerLedge, BUDGET_FOR_NEAREST) == Outcome::TouchedExit {
        return Ok(finished);
    }
    let furthest = frontier.nearest().map_or(grid.start, |feet| Cell {
        x: profile.cell_of(feet.x),
        y: profile.cell_of(feet.y),
    });
    Ok(Verdict {
        is_completable: false,
        furthest,
    })
}
