//! What makes a character stronger for good: XP, skills, permanent upgrades and scripts' bonuses.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::gear::ITEM_ORIGIN;
use super::statuses::STATUS_ORIGIN;
use super::{Sheet, SheetEvent};
use crate::error::{finite, not_empty, within};
use crate::{Cause, Character, Effect, Error, Event, Refusal, SkillTree, settle_unlocks};

pub(super) const BONUS_ORIGIN: &str = "bonus:";

/// Effects that a script has given, and that are saved.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(transparent)]
pub(super) struct Bonus(pub Vec<Effect>);

impl Sheet {
    /// The index of the tree that has `node`.
    pub fn tree_of(&self, node: &str) -> Result<usize, Refusal> {
        let found = self
            .trees
            .iter()
            .position(|it| it.definition().contains(node));
        found.ok_or_else(|| {
            let nodes = self.trees.iter().flat_map(|it| it.definition().nodes());
            let hint = crate::did_you_mean(node, nodes.map(|it| &*it.id));
            Refusal::Unknown {
                node: node.into(),
                hint,
            }
        })
    }

    /// Says why the next rank of a node cannot be bought.
    pub fn check_buy(&self, node: &str) -> Result<(), Refusal> {
        self.trees[self.tree_of(node)?]
            .quote(node, &self.progression, &self.stats)
            .map(drop)
    }

    /// Gives points for `branch` alone, or for any branch if that is empty.
    pub fn add_points(&mut self, branch: &str, amount: i64) -> Result<(), Error> {
        let events = self
            .progression
            .grant_points(branch, within("amount", amount, 0, i64::MAX)?)?;
        self.note_progress(None, events);
        Ok(())
    }

    /// Unlocks `id` for good.
    pub fn unlock(&mut self, id: &str) -> Result<(), Error> {
        let events = self.progression.unlock(id)?;
        self.note_progress(None, events);
        Ok(())
    }

    /// What kind of thing the origin of a modifier is, and its id.
    pub fn explain_origin<'o>(&self, origin: &'o str) -> (&'static str, &'o str) {
        let kinds = [
            (ITEM_ORIGIN, "item"),
            (STATUS_ORIGIN, "status"),
            (BONUS_ORIGIN, "bonus"),
            (crate::progression::meta::ORIGIN_PREFIX, "upgrade"),
        ];
        let of_kind = kinds
            .iter()
            .find_map(|(prefix, kind)| Some((*kind, origin.strip_prefix(prefix)?)));
        let of_node = || {
            self.trees
                .iter()
                .find_map(|it| Some(("node", it.node_of_origin(origin)?)))
        };
        let is_level = self
            .progression
            .rewards()
            .is_some_and(|it| it.origin() == origin);
        of_kind.or_else(of_node).unwrap_or(if is_level {
            ("level", "")
        } else {
            ("script", origin)
        })
    }

    /// Buys one rank of a node.
    pub fn buy(&mut self, node: &str) -> Result<(), Refusal> {
        self.edit_tree(self.tree_of(node)?, |tree, character, _| {
            tree.invest(node, character)
        })?;
        self.settle();
        Ok(())
    }

    /// Refunds one rank of a node.
    pub fn refund(&mut self, node: &str) -> Result<(), Refusal> {
        let index = self.tree_of(node)?;
        self.edit_tree(index, |tree, character, others| {
            tree.refund(node, character, others)
        })?;
        self.settle();
        Ok(())
    }

    /// Refunds every rank of every tree, and returns how many more points it then has.
    pub fn respec(&mut self) -> i64 {
        let before = self.progression.points().total();
        for index in 0..self.trees.len() {
            _ = self.edit_tree(index, |tree, character, _| {
                Ok::<_, ()>(tree.respec(character).1)
            });
            self.settle_trees(Cause::Play);
        }
        self.settle();
        self.progression.points().total() - before
    }

    /// Runs `edit` on one tree, with the others beside it.
    pub(super) fn edit_tree<E>(
        &mut self,
        index: usize,
        edit: impl FnOnce(&mut SkillTree, &mut Character, &[&SkillTree]) -> Result<Vec<Event>, E>,
    ) -> Result<(), E> {
        let (before, rest) = self.trees.split_at_mut(index);
        let (own, after) = rest.split_at_mut(1);
        let others: Vec<&SkillTree> = before.iter().chain(&*after).collect();
        let (progression, stats) = (&mut self.progression, &mut self.stats);
        let events = edit(&mut own[0], &mut Character { progression, stats }, &others)?;
        self.note_progress(Some(index), events);
        Ok(())
    }

    pub(super) fn note_progress(&mut self, tree: Option<usize>, events: Vec<Event>) {
        self.events
            .extend(events.into_iter().map(|it| SheetEvent::Progress(tree, it)));
    }

    pub(super) fn settle_trees(&mut self, cause: Cause) {
        let mut trees: Vec<_> = self.trees.iter_mut().collect();
        let lend_stats = |_, edit: &mut dyn FnMut(&mut _)| edit(&mut self.stats);
        let events = settle_unlocks(&mut trees, &mut self.progression, cause, lend_stats);
        self.events.extend(
            events
                .into_iter()
                .map(|(tree, it)| SheetEvent::Progress(tree, it)),
        );
    }

    /// Swaps the unlocks whose source starts with `prefix` for `grants` of (id, source).
    pub(super) fn replace_unlocks(&mut self, prefix: &str, grants: Vec<(String, String)>) {
        let mut events = self
            .progression
            .unlocks
            .replace(|it| it.starts_with(prefix), grants);
        if !events.is_empty() {
            events.push(Event::ProgressionChanged);
        }
        self.note_progress(None, events);
    }

    /// The ranks of the permanent upgrades that it has, by id.
    pub fn upgrades(&self) -> BTreeMap<String, u32> {
        let ranks = self.saved_upgrades().into_iter().filter_map(|(id, rank)| {
            let most = self.data.catalogue()?.get(&id)?.ranks;
            Some((id, rank.min(most)))
        });
        ranks.collect()
    }

    /// These include the ranks that a patch has removed, in case they return.
    pub(super) fn saved_upgrades(&self) -> BTreeMap<String, u32> {
        let ranks = self.upgrades.ranks().filter(|&(_, rank)| rank > 0);
        ranks.map(|(id, rank)| (id.into(), rank)).collect()
    }

    /// Gives it these ranks of the data's permanent upgrades, in place of any others.
    pub fn set_upgrades(&mut self, ranks: BTreeMap<String, u32>) -> Result<(), Error> {
        for (id, &rank) in &ranks {
            let missing = || Error::Impossible("the character's data has no \"upgrades\"".into());
            let upgrade = self.data.catalogue().ok_or_else(missing)?.upgrade(id)?;
            within(&format!("the rank of \"{id}\""), rank, 0, upgrade.ranks)?;
        }
        if self.data.catalogue().is_some() {
            self.upgrades.set_ranks(ranks);
            self.apply_upgrades();
            self.settle_trees(Cause::Play);
            self.events.push(SheetEvent::Changed);
            self.settle();
        }
        Ok(())
    }

    pub(super) fn apply_upgrades(&mut self) {
        self.upgrades.apply_to(&mut self.stats);
        let events = self.upgrades.unlock_in(&mut self.progression);
        self.note_progress(None, events);
    }

    /// Gives it `effects` under the name `id`, in place of any earlier ones. None removes the bonus.
    pub fn set_bonus(&mut self, id: &str, effects: Vec<Effect>) -> Result<(), Error> {
        self.stats.replace(
            &format!("{BONUS_ORIGIN}{}", not_empty("id", id)?),
            &effects,
            0.0,
        )?;
        let old = self.bonuses.get(id).map_or(&[][..], |it| &it.0);
        let plain = |it: &Effect| (it.stat.clone(), it.mode, it.value);
        if !old.iter().map(plain).eq(effects.iter().map(plain)) {
            self.events.push(SheetEvent::Changed);
        }
        match effects.is_empty() {
            true => self.bonuses.remove(id),
            false => self.bonuses.insert(id.into(), Bonus(effects)),
        };
        self.settle();
        Ok(())
    }

    /// A bonus keeps an effect on a stat that a patch has removed, in case the stat returns.
    pub(super) fn apply_bonuses(&mut self) {
        for (id, Bonus(effects)) in &self.bonuses {
            let mut effects = effects.clone();
            effects.retain(|it| self.stats.get(&it.stat).is_some());
            self.stats
                .apply_ranked(&format!("{BONUS_ORIGIN}{id}"), &effects, 1);
        }
    }

    /// Changes the base of a stat that has no formula.
    pub fn set_base(&mut self, stat: &str, base: f64) -> Result<(), Error> {
        let old = self.stats.stat(stat)?.base();
        self.stats.stat_mut(stat)?.set_base(finite("base", base)?)?;
        self.events
            .extend((old != base).then_some(SheetEvent::Changed));
        self.settle();
        Ok(())
    }
}
