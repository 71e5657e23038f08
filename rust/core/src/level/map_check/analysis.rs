//! Runs the check. It explores the map again and again, and spends more effort only on what is still
//! neither proven nor ruled out.

use std::collections::BTreeSet;
use std::sync::atomic::AtomicBool;

use super::findings::Findings;
use super::needs::Needs;
use super::traps::{self, Trap};
use super::world::MapWorld;
use super::{GameMap, MapReport};
use crate::Error;
use crate::level::exploration::Exploration;

impl GameMap {
    /// Checks the map for each character. It ends early, with an error, if `stop` is set.
    pub fn check(&self, stop: &AtomicBool) -> Result<MapReport, Error> {
        let mut report = MapReport::default();
        for character in 0..self.rules.characters.len() {
            let mut world = MapWorld::new(self, character, stop)?;
            let (exploration, traps) = explore(&mut world)?;
            Findings::new(&mut world, &exploration, &mut report).add_all(&traps);
            world.health()?;
        }
        report.findings.sort_by_key(|it| !it.doubts.is_empty());
        Ok(report)
    }
}

fn explore(world: &mut MapWorld) -> Result<(Exploration, Vec<Trap>), Error> {
    loop {
        let exploration = Exploration::of(world)?;
        world.health()?;
        if search_onwards(world, &exploration) {
            continue;
        }
        // If the exit is not reached at all, every place would count as a trap.
        let exit = Needs::of(&exploration, world.map.exit_target());
        let traps = match exit.proven.is_empty() {
            true => Vec::new(),
            false => traps::find(world, &exploration),
        };
        let is_sharper = traps.iter().any(|it| !it.is_entered) && world.sharpen();
        if !is_sharper && !search_traps(world, &exploration, &traps) {
            return Ok((exploration, traps));
        }
    }
}

/// Searches with each inventory that may be enough for something, and returns whether it found a move.
fn search_onwards(world: &mut MapWorld, exploration: &Exploration) -> bool {
    let map = world.map;
    let subjects = (0..map.targets.len()).filter(|&it| map.subject_of(it).is_some());
    let mut open = BTreeSet::new();
    subjects.for_each(|it| open.extend(Needs::of(exploration, it).open()));
    open.into_iter().any(|held| {
        let stage = &exploration.stages[&held];
        world.search(held, &stage.is_proven(), &stage.is_possible)
    })
}

/// Searches for the ways out of traps, and else into them. It returns whether it found a move.
fn search_traps(world: &mut MapWorld, exploration: &Exploration, traps: &[Trap]) -> bool {
    let mut has_found = false;
    for trap in traps.iter().filter(|it| !it.is_closed) {
        let stage = &exploration.stages[&trap.held];
        has_found |= world.search(trap.held, &trap.is_inside, &stage.is_possible);
    }
    has_found
        || traps
            .iter()
            .filter(|it| it.is_closed && !it.is_entered)
            .any(|trap| {
                let stage = &exploration.stages[&trap.held];
                world.search(trap.held, &stage.is_proven(), &stage.is_possible)
            })
}
