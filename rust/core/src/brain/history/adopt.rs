//! Lets a history take over the weapons and habits that the rules of its brains name. Several rule
//! files may share a history, so it keeps room for what any of them needs.

use super::AttackHistory;
use crate::Error;
use crate::brain::{Rules, Weapon};

impl AttackHistory {
    /// Declares the habits of `rules`, and makes the weapon count that of the longest list of weapons
    /// that it has adopted. A weapon that it remembers, or a count that was set, keeps the count up.
    pub fn adopt(&mut self, rules: &Rules) -> Result<(), Error> {
        let new = &rules.vocabulary;
        let is_known = self.vocabularies.iter().any(|it| it.hash == new.hash);
        if is_known && self.weapon_count() >= new.weapons.len() {
            return Ok(());
        }
        self.declare_all(&new.habits)?;
        self.vocabularies.extend((!is_known).then(|| new.clone()));
        self.fit_weapon_count();
        Ok(())
    }

    /// Stops keeping room for the weapons of `rules`, until they are adopted again.
    pub fn release(&mut self, rules: &Rules) {
        let old = rules.vocabulary.hash;
        self.vocabularies.retain(|it| it.hash != old);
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
