//! Matches a character's skill trees with those of new data or of a save.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::Value;

use super::source_of;
use crate::progression::sheet::{Sheet, SheetData};
use crate::{Problem, SkillTree, TreeDefinition};

/// Gives each of `newcomers` the place with its id. The rest take the places that are left, in
/// order, so a tree whose id has changed keeps its ranks. The result may have more places.
fn pair_up<T>(places: &[&str], newcomers: Vec<T>, id_of: impl Fn(&T) -> &str) -> Vec<Option<T>> {
    let mut paired: Vec<Option<T>> = places.iter().map(|_| None).collect();
    let mut rest = Vec::new();
    for newcomer in newcomers {
        let is_its = |&it: &usize| places[it] == id_of(&newcomer) && paired[it].is_none();
        match (0..places.len()).find(is_its) {
            Some(place) => paired[place] = Some(newcomer),
            None => rest.push(newcomer),
        }
    }
    let mut rest = rest.into_iter();
    paired
        .iter_mut()
        .filter(|it| it.is_none())
        .for_each(|free| *free = rest.next());
    paired.extend(rest.map(Some));
    paired
}

impl Sheet {
    pub(super) fn patch_trees(&mut self, old: &SheetData) {
        // A tree that a script has loaded from its own file is left alone, unless the data has its id.
        let is_ours = |&index: &usize| {
            let definition = self.trees[index].definition();
            definition.nodes().is_empty()
                || self
                    .data
                    .trees()
                    .iter()
                    .any(|it| it.id() == definition.id())
                || old.trees().iter().any(|it| std::ptr::eq(&**it, definition))
        };
        let mut places: Vec<usize> = (0..self.trees.len()).filter(is_ours).collect();
        let ids: Vec<_> = places
            .iter()
            .map(|&it| self.trees[it].definition().id())
            .collect();
        let paired = pair_up(&ids, self.data.trees().to_vec(), |it| it.id());
        while places.len() < paired.len() {
            places.push(self.trees.len());
            self.trees.push(SkillTree::default());
        }
        for (index, definition) in places.into_iter().zip(paired) {
            let definition = definition.unwrap_or_else(|| Arc::new(TreeDefinition::empty()));
            _ = self.edit_tree(index, |tree, character, _| {
                Ok::<_, ()>(tree.patch(definition, character))
            });
        }
    }

    pub(super) fn restore_trees(
        &mut self,
        saved: Vec<BTreeMap<String, Value>>,
    ) -> Result<Vec<Problem>, Vec<Problem>> {
        let ids: Vec<_> = self.trees.iter().map(|it| it.definition().id()).collect();
        let paired = pair_up(&ids, saved, |it| {
            it.get("arbol").and_then(Value::as_str).unwrap_or("")
        });
        // The ranks of a tree that the data no longer has are refunded by an empty one.
        let count = self.trees.len();
        self.trees.resize_with(paired.len(), SkillTree::default);
        let mut notes = Vec::new();
        for (index, saved) in paired.into_iter().enumerate() {
            self.edit_tree(index, |tree, character, _| {
                if tree.definition().nodes().is_empty() {
                    tree.patch(Arc::new(TreeDefinition::empty()), character);
                }
                let restored =
                    tree.restore(&source_of(saved.unwrap_or_default()), character, &[])?;
                notes.extend(restored.refunds);
                Ok::<_, Vec<Problem>>(restored.events)
            })?;
        }
        self.trees.truncate(count);
        Ok(notes)
    }
}
