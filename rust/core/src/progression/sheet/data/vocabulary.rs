//! Collects the tags, events and unlocks that merged data mentions, and fills in what follows from
//! them.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{CASTING, CRITICAL, DEAD, PERIODIC, SheetData, TRIGGERED, Trigger, Verb, events};
use crate::formula::Owner;

fn labels(id: &str, tags: &[String]) -> Vec<String> {
    [&[id.to_owned()], tags].concat()
}

/// A cooldown needs a name to be saved under. It has the event, so that a patch which adds a trigger
/// for another event does not give it this cooldown.
fn name_cooldowns(owner: &str, triggers: &mut [Trigger]) {
    let mut counts = FxHashMap::default();
    for trigger in triggers
        .iter_mut()
        .filter(|it| it.id.is_empty() && it.cooldown.is_some())
    {
        let count = counts.entry(trigger.on.clone()).or_insert(0);
        *count += 1;
        trigger.id = format!("{owner}:{}:{count}", trigger.on);
    }
}

impl SheetData {
    pub(super) fn note_vocabulary(&mut self) {
        let unlocks = self.unlocks();
        for ability in &mut self.abilities.entries {
            ability.labels = labels(&ability.id, &ability.tags).into();
            ability.locked |= unlocks.contains(&ability.id);
        }
        for status in &mut self.statuses.entries {
            status.labels = labels(&status.id, &status.tags).into();
            let formulas = status.actions().flat_map(|it| it.formulas());
            let mut names = Vec::new();
            for name in formulas.flat_map(|(_, formula)| formula.names()) {
                if name.owner == Owner::Source && !names.contains(name) {
                    names.push(name.clone());
                }
            }
            status.source_names = names;
            name_cooldowns(&format!("status:{}", status.id), &mut status.triggers);
        }
        for item in &mut self.items.entries {
            name_cooldowns(&format!("item:{}", item.id), &mut item.triggers);
        }
        name_cooldowns("sheet", &mut self.triggers);

        let mut tags: Vec<String> = self.tags.clone();
        tags.extend([DEAD, CASTING, CRITICAL, PERIODIC, TRIGGERED].map(String::from));
        tags.extend(self.statuses.iter().flat_map(|it| it.labels.to_vec()));
        tags.extend(self.abilities.iter().flat_map(|it| it.tags.to_vec()));
        tags.extend(self.items.iter().flat_map(|it| it.tags.to_vec()));
        tags.extend(self.all_actions().flat_map(|it| it.tags.to_vec()));
        self.known_tags.extend(tags);

        let raised = self.all_actions().filter_map(|it| match it.verb()? {
            Verb::Event(name) => Some(name),
            _ => None,
        });
        let events: Vec<_> = raised.chain(events::ALL).map(String::from).collect();
        self.known_events.extend(events);
        self.heard_events = self.all_triggers().map(|it| it.on.clone()).collect();
        let named = self.all_triggers().filter(|it| !it.id.is_empty());
        self.trigger_ids = named.map(|it| it.id.clone()).collect();
        self.uses_chance = self.all_actions().any(|it| it.chance.is_some())
            || self.all_triggers().any(|it| it.chance.is_some())
            || self.damage.dodge_chance.is_some()
            || self.damage.critical_chance.is_some();
    }

    /// Every id that a node, an item, a level or an upgrade unlocks.
    pub(in crate::progression::sheet) fn unlocks(&self) -> FxHashSet<String> {
        let nodes = self.trees.iter().flat_map(|it| it.nodes());
        let of_nodes = nodes.flat_map(|it| it.granted_unlocks());
        let of_items = self.items.iter().flat_map(|it| it.unlocks.iter());
        let of_levels = self.rewards.iter().flat_map(|it| it.unlocks_by(i64::MAX));
        let upgrades = self.catalogue.iter().flat_map(|it| &it.upgrades);
        let others = of_items
            .chain(of_levels)
            .chain(upgrades.flat_map(|it| it.unlocks.iter()));
        of_nodes.map(String::from).chain(others.cloned()).collect()
    }
}
