//! Reports what the player can get to without the items that the designer says it needs.

use super::{Draft, Findings};
use crate::level::exploration::Inventory;
use crate::level::map_check::game_map::Target;
use crate::level::map_check::needs::Needs;
use crate::level::map_check::{FindingKind, Subject, causes};

impl Findings<'_, '_> {
    pub(super) fn add_sequence_breaks(&mut self) {
        let (map, exploration) = (self.map, self.exploration);
        let mut breaks = Vec::new();
        for (target, Target { needs, .. }) in map.targets.iter().enumerate() {
            let sets = Needs::of(exploration, target);
            let lacking = |sets: &[Inventory]| sets.iter().copied().find(|it| needs & !it != 0);
            if let Some(held) = lacking(&sets.proven).or(lacking(&sets.possible)) {
                let is_proven = sets.proven.contains(&held);
                breaks.push((
                    target,
                    held,
                    is_proven,
                    exploration.way_to(self.world, held, target),
                ));
            }
        }
        breaks.sort_by_key(|it| (!it.2, it.3.len()));
        // The rooms behind a broken gate are all reached too early. Only the first is reported.
        let mut reported: Vec<(Inventory, Option<(Inventory, usize)>)> = Vec::new();
        for (target, held, is_proven, way) in breaks {
            let needs = map.targets[target].needs;
            let follows = |&(missing, step): &(Inventory, Option<_>)| {
                missing & needs & !held != 0
                    && (!is_proven || step.is_some_and(|it| way.contains(&it)))
            };
            if map.subject_of(target) == Some(Subject::Room) && reported.iter().any(follows) {
                continue;
            }
            let mut position = map.targets[target].mark.middle();
            let (route, doubts) = match is_proven {
                true => {
                    let route = self.route((held, target), None);
                    let doubts = causes::of_route(self.world, &route, !needs | held);
                    position = route.end().filter(|_| route.is_whole).unwrap_or(position);
                    (route, doubts)
                }
                false => {
                    let (_, route, doubts) = self.route_to_gap(held, target, position);
                    (route, doubts)
                }
            };
            if !doubts.is_empty()
                && !self.is_possible(|it, place| place == target && needs & !it != 0)
            {
                continue;
            }
            let with = match held {
                0 => String::new(),
                _ => format!(", with only {}", map.describe_items(held)),
            };
            let message = format!(
                "{} {} reach {} without {}{}.",
                self.who,
                if doubts.is_empty() {
                    "can"
                } else {
                    "may be able to"
                },
                map.describe_target(target),
                map.describe_items(needs & !held),
                with,
            );
            reported.push((needs & !held, way.iter().rev().nth(1).copied()));
            let (kind, target) = (FindingKind::SequenceBreak, Some(target));
            self.add(
                Draft {
                    kind,
                    target,
                    position,
                    message,
                    doubts,
                },
                held,
                route,
            );
        }
    }
}
