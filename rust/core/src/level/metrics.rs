//! Computes the statistics of a finished level, such as its number of jumps.

use super::{Layout, Metrics, MoveKind, MovementProfile, Tile};

/// Fills in the figures of a finished level. `gaps` has the share of the longest jump that each takes.
pub(super) fn measure(layout: &mut Layout, gaps: &[f64], profile: &MovementProfile) {
    let Layout {
        grid,
        machines,
        route,
        ..
    } = &*layout;
    let jumps = route.iter().filter(|step| step.kind == MoveKind::Jump);
    let climbed: f64 = route
        .iter()
        .map(|step| (step.to.y - step.from.y).abs())
        .sum();
    let is_pit = |&x: &i32| {
        grid.tile(x, grid.height() - 1) != Tile::Solid
            || (0..grid.height()).any(|y| grid.tile(x, y) == Tile::Spikes)
    };
    let hazards = (0..grid.width()).filter(is_pit).count() as i32
        + machines.traps.iter().map(|trap| trap.width).sum::<i32>();
    let ticks = route.iter().fold(0, |now: u64, step| match step.kind {
        MoveKind::Wait { period, phase } => {
            now + (u64::from(period + phase) - now % u64::from(period)) % u64::from(period)
        }
        _ => {
            now + step
                .inputs
                .iter()
                .map(|input| u64::from(input.ticks))
                .sum::<u64>()
        }
    });
    layout.metrics = Metrics {
        jumps: jumps.clone().count(),
        tightest_slack: jumps.map(|jump| jump.slack).min().unwrap_or(0),
        reach_used: gaps.iter().sum::<f64>() / gaps.len().max(1) as f64,
        verticality: climbed / profile.tile() / f64::from(grid.width()),
        hazard: f64::from(hazards) / f64::from(grid.width()),
        ticks,
        ..layout.metrics
    };
}
