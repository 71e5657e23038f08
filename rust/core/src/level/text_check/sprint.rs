//! Runs and jumps one body straight for the exit. That finishes most levels, and is far quicker than
//! finding all their links.

use std::collections::BinaryHeap;

use rustc_hash::FxHashSet;

use super::level::TextLevel;
use crate::level::Controls;
use crate::level::physics::Body;

/// The ticks that it may simulate for each tile between the start and the exit.
const TICKS_PER_TILE: f64 = 200.0;

/// Whether it found a way. It tries only a few moves, so false proves nothing.
pub(super) fn finishes(level: &TextLevel) -> bool {
    let (space, profile) = (&level.space, &level.space.profile);
    let way = level.exit_feet - level.start.feet;
    let (direction, tile) = (1.0_f64.copysign(way.x), profile.tile());
    let mut ticks_left = (way.x.abs() / tile * TICKS_PER_TILE) as u64;
    let (walk, rise) = (
        tile / 2.0 / profile.pixels_per_tick(),
        profile.ticks(profile.jump_time()),
    );
    // Whether it jumps, and for how many ticks it runs.
    let moves = [
        (true, u32::MAX),
        (true, rise * 3 / 2),
        (true, rise),
        (false, walk as u32 + 1),
    ];
    let mut bodies = vec![(level.start, level.start.feet.x)];
    let (mut order, mut seen) = (BinaryHeap::from([(0, 0)]), FxHashSet::default());
    while let Some((_, index)) = order.pop() {
        for (jumps, run) in moves {
            let (mut body, mut furthest_x): (Body, f64) = bodies[index];
            for tick in 0.. {
                let controls = Controls {
                    direction: if tick < run || !jumps { direction } else { 0.0 },
                    jump: jumps && tick <= rise,
                    ..Controls::default()
                };
                space.step(&mut body, controls);
                furthest_x = furthest_x.max(body.feet.x);
                let Some(left) = ticks_left.checked_sub(1) else {
                    return false;
                };
                ticks_left = left;
                if body.has_failed || body.feet.x < furthest_x - level.backtrack {
                    break;
                }
                if level.exit.contains(body.feet) {
                    return true;
                }
                if body.contacts.on_floor && tick + 1 >= if jumps { rise + 2 } else { run } {
                    let place = [body.feet.x, body.feet.y].map(|it| (4.0 * it / tile) as i64);
                    if seen.insert(place) {
                        order.push(((body.feet.x * direction) as i64, bodies.len()));
                        bodies.push((body, furthest_x));
                    }
                    break;
                }
            }
        }
    }
    false
}
