//! Lets a history take over the weapons and habits that the rules of its brains name. Several rule
//! files may share a history, so it keeps room for what any of them needs.

use std::sync::Arc;

use super::AttackHistory;
use crate::Error;
use crate::brain::vocabulary::Vocabulary;
use crate::brain::{Rules, Weapon};

impl AttackHistory {
    /// Declares the habits of `rules`, and makes the weapon count that of the longest list of weapons
    /// that it has adopted. A weapon that it remembers, or a count that was set, keeps the count up.
    #[inline]
    pub fn adopt(&mut self, rules: &Rules) -> Result<(), Error> {
        let new = &rules.vocabulary;
        let is_known = self.vocabularies.iter().any(|it| it.hash == new.hash);
        if is_known && self.weapon_count() >= new.weapons.len() {
            return Ok(());
        }
        self.make_room_for(new, is_known)
    }

    // Kept apart, since every decision calls `adopt` and nearly none gets here.
    #[cold]
    fn make_room_for(&mut self, new: &Arc<Vocabulary>, is_known: bool) -> Result<(), Error> {
        self.declare_all(&new.habits)?;
        self.vocabularies.extend((!is_known).then(|| new.clone()));
        // The game's own names for the weapons come before the built-in ones.
        self.vocabularies.sort_by_key(|it| is_built_in(it));
        self.fit_weapon_count();
        Ok(())
    }

    /// Stops keeping room for the weapons of `rules`, until they are adopted again. The built-in
    /// rules stay, because every book replaces those, while other brains may still follow them.
    pub fn release(&mut self, rules: &Rules) {
        let old = rules.vocabulary.hash;
        self.vocabularies
            .retain(|it| it.hash != old || is_built_in(it));
    }

    /// What the first adopted rules that have this weapon call it.
    pub fn weapon_id(&self, weapon: Weapon) -> Option<&str> {
        let mut lists = self.vocabularies.iter();
        lists.find_map(|it| Some(it.weapons.get(weapon.index())?.as_str()))
    }

    /// The weapon that any adopted rules call `id`.
    pub fn weapon_named(&self, id: &str) -> Result<Weapon, Error> {
        let lists = self.vocabularies.iter();
        let known = lists.flat_map(|it| (0..).map(Weapon).zip(&it.weapons));
        let found = known.clone().find(|it| it.1 == id);
        found
            .map(|it| it.0)
            .ok_or_else(|| match known.clone().next() {
                Some(_) => Error::unknown("weapon", id, known.map(|it| it.1.as_str())),
                None => Error::Impossible(format!(
                    "no brain's rules have named the weapons yet, so give the number of \"{id}\""
                )),
            })
    }

    pub(super) fn fit_weapon_count(&mut self) {
        if let Some(listed) = self.vocabularies.iter().map(|it| it.weapons.len()).max() {
            let remembered = self.highest_weapon().map_or(0, |weapon| weapon + 1);
            let count = listed.max(remembered).max(self.least_weapon_count);
            self.weapons.resize(count);
        }
    }
}

fn is_built_in(vocabulary: &Vocabulary) -> bool {
    vocabulary.hash == Rules::built_in().vocabulary.hash
}
