//! The unlocks that a character has, such as abilities or recipes, and the sources that gave each
//! one.

use std::collections::{BTreeMap, BTreeSet};

use super::Event;

/// The source of an unlock that a script granted, or that an old save lists without one.
pub(super) const FROM_GAME: &str = "juego";

/// Each unlock with its sources. An unlock ends when its last source is removed.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Unlocks {
    pub sources: BTreeMap<String, BTreeSet<String>>,
}

impl Unlocks {
    pub fn has(&self, id: &str) -> bool {
        self.sources.contains_key(id)
    }

    /// Whether `id` would stay if the sources that `is_removed` picks were gone.
    pub fn survives(&self, id: &str, is_removed: impl Fn(&str) -> bool) -> bool {
        let sources = self.sources.get(id);
        sources.is_some_and(|sources| sources.iter().any(|source| !is_removed(source)))
    }

    pub fn grant(&mut self, id: &str, source: &str) -> Option<Event> {
        let is_new = !self.has(id);
        self.sources
            .entry(id.into())
            .or_default()
            .insert(source.into());
        is_new.then(|| Event::Unlocked(id.into()))
    }

    pub fn revoke(&mut self, is_removed: impl Fn(&str) -> bool) -> Vec<Event> {
        self.replace(is_removed, None::<(&str, &str)>)
    }

    /// Removes one source of `id`.
    pub fn revoke_one(&mut self, id: &str, source: &str) -> Option<Event> {
        let sources = self.sources.get_mut(id)?;
        sources.remove(source);
        sources.is_empty().then(|| {
            self.sources.remove(id);
            Event::Locked(id.into())
        })
    }

    /// Ends some unlocks, whatever their sources.
    pub fn end(&mut self, is_ended: impl Fn(&str) -> bool) -> Vec<Event> {
        let ended = self.sources.extract_if(.., |id, _| is_ended(id));
        ended.map(|(id, _)| Event::Locked(id)).collect()
    }

    /// Swaps some sources for `grants` of (id, source) in one step, so that an unlock which stays
    /// is not announced as lost and won again.
    pub fn replace(
        &mut self,
        is_removed: impl Fn(&str) -> bool,
        grants: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>)>,
    ) -> Vec<Event> {
        for sources in self.sources.values_mut() {
            sources.retain(|source| !is_removed(source));
        }
        let granted = grants.into_iter();
        let mut events: Vec<_> = granted
            .filter_map(|(id, source)| self.grant(id.as_ref(), source.as_ref()))
            .collect();
        let ended = self.sources.extract_if(.., |_, sources| sources.is_empty());
        events.extend(ended.map(|(id, _)| Event::Locked(id)));
        events
    }
}
