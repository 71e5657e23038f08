//! Tests whether solids close off the goal, so that not even a flying body could get there.

use rustc_hash::FxHashSet;

use super::TOLERANCE;
use super::prover::{Budget, OutOfBudget};
use super::rows::Rows;
use super::spans::Span;
use crate::level::Rect;
use crate::level::physics::Space;

pub(super) fn is_walled_off(
    space: &Space,
    start: Rect,
    goal: Rect,
    budget: &mut Budget,
) -> Result<bool, OutOfBudget> {
    let mut rows = Rows::new(space, None, space.profile.body_size.y / 8.0);
    let all = space.obstacles.iter().map(|it| it.bounds);
    let all = all.fold(start, Rect::union).grown(0.0, 2.0 * rows.height);
    let inside = rows.bands(all.min.y, all.max.y);
    // All the air above the level is one room, and so is the air below it.
    let height = |y: f64| y.max(all.min.y).min(all.max.y);
    let goal_rows = rows.bands(height(goal.min.y), height(goal.max.y));
    let span_of = |rect: Rect| Span::new(rect.min.x, rect.max.x).grown(TOLERANCE);
    let first_rows = rows.row_of(start.min.y)..=rows.row_of(start.max.y);
    let mut open: Vec<_> = first_rows.map(|row| (row, span_of(start))).collect();
    let mut seen = FxHashSet::default();
    while let Some((number, span)) = open.pop() {
        if !inside.contains(&number) {
            continue;
        }
        for &room in rows.get(number, budget)?.free.touching(span) {
            if goal_rows.contains(&number) && room.common(span_of(goal)).is_some() {
                return Ok(false);
            }
            if seen.insert((number, room.left.to_bits())) {
                open.extend([(number - 1, room), (number + 1, room)]);
            }
        }
    }
    Ok(true)
}
