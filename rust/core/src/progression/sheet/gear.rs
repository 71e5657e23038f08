//! The items that a character has equipped.

use std::collections::BTreeSet;

use super::{Sheet, SheetEvent, SheetRefusal};
use crate::{Cause, Error};

pub(super) const ITEM_ORIGIN: &str = "item:";

impl Sheet {
    /// How many copies of an item are equipped.
    pub fn copies(&self, item: &str) -> Result<u32, Error> {
        Ok(self.copies_at(self.data.items.find(item)?))
    }

    fn copies_at(&self, item: usize) -> u32 {
        self.gear.iter().filter(|&&it| it == item).count() as u32
    }

    /// The id of each equipped copy, oldest first: of all, or of those in one slot.
    pub fn gear(&self, slot: Option<&str>) -> Result<Vec<&str>, Error> {
        let slots = &self.data.slots;
        if let Some(slot) = slot.filter(|&it| !slots.contains_key(it)) {
            return Err(Error::unknown(
                "slot",
                slot,
                slots.keys().map(String::as_str),
            ));
        }
        let items = self.gear.iter().map(|&it| &self.data.items[it]);
        Ok(items
            .filter(|it| slot.is_none_or(|slot| it.slot == slot))
            .map(|it| &*it.id)
            .collect())
    }

    /// Says why an item cannot be equipped. Its `when` must hold without the item that it replaces.
    pub fn check_equip(&self, item: &str) -> Result<(), SheetRefusal> {
        let index = self.data.items.find(item)?;
        let item = &self.data.items[index];
        if item.slot.is_empty() && self.copies_at(index) == item.max_copies {
            return Err(SheetRefusal::MaxCopies(item.max_copies));
        }
        let Some(condition) = &item.when else {
            return Ok(());
        };
        let mut without = self.clone();
        without.change_gear(self.replaced_by(index).as_slice(), None);
        match without.evaluate(condition)? {
            0.0 => Err(SheetRefusal::Condition(condition.text().into())),
            _ => Ok(()),
        }
    }

    /// Equips a copy of an item. If its slot is full, the oldest item there comes off.
    pub fn equip(&mut self, item: &str) -> Result<(), SheetRefusal> {
        self.check_equip(item)?;
        Ok(self.force_equip(item)?)
    }

    /// Like [`Self::equip`], whatever the item's `when` says.
    pub fn force_equip(&mut self, item: &str) -> Result<(), Error> {
        let index = self.data.items.find(item)?;
        self.change_gear(self.replaced_by(index).as_slice(), Some(index));
        Ok(())
    }

    /// Empties a slot, or takes off the newest copy of an item. Returns whether anything came off.
    pub fn unequip(&mut self, slot_or_item: &str) -> Result<bool, Error> {
        let data = &self.data;
        let places: Vec<usize> = if data.slots.contains_key(slot_or_item) {
            self.places_in(slot_or_item).collect()
        } else if let Some(item) = data.items.position(slot_or_item) {
            self.gear
                .iter()
                .rposition(|&it| it == item)
                .into_iter()
                .collect()
        } else {
            let known = data
                .slots
                .keys()
                .map(String::as_str)
                .chain(data.items.ids());
            return Err(Error::unknown("slot or item", slot_or_item, known));
        };
        self.change_gear(&places, None);
        Ok(!places.is_empty())
    }

    fn places_in(&self, slot: &str) -> impl Iterator<Item = usize> {
        (0..self.gear.len()).filter(move |&it| self.data.items[self.gear[it]].slot == slot)
    }

    /// The place in `gear` that must be freed for an item, if it or its slot is at its limit.
    pub(super) fn replaced_by(&self, item: usize) -> Option<usize> {
        if self.copies_at(item) == self.data.items[item].max_copies {
            return self.gear.iter().position(|&it| it == item);
        }
        let slot = &self.data.items[item].slot;
        let is_full = self.places_in(slot).count() >= *self.data.slots.get(slot)? as usize;
        self.places_in(slot).next().filter(|_| is_full)
    }

    /// Pools and trees see only the result, so swapping two rings of health loses none.
    fn change_gear(&mut self, places: &[usize], added: Option<usize>) {
        let mut changed = BTreeSet::from_iter(added);
        for &place in places.iter().rev() {
            let item = self.gear.remove(place);
            changed.insert(item);
            self.events
                .push(SheetEvent::Unequipped(self.data.items[item].id.clone()));
        }
        self.gear.extend(added);
        self.events
            .extend(added.map(|it| SheetEvent::Equipped(self.data.items[it].id.clone())));
        changed
            .iter()
            .for_each(|&item| self.apply_item_effects(item));
        if changed
            .iter()
            .any(|&it| !self.data.items[it].unlocks.is_empty())
        {
            self.grant_item_unlocks();
            self.settle_trees(Cause::Play);
        }
        self.settle();
    }

    pub(super) fn apply_item_effects(&mut self, index: usize) {
        let (item, copies) = (&self.data.items[index], self.copies_at(index));
        let origin = format!("{ITEM_ORIGIN}{}", item.id);
        self.stats.remove_effects(&origin, &item.effects);
        self.stats.apply_ranked(&origin, &item.effects, copies);
    }

    pub(super) fn grant_item_unlocks(&mut self) {
        let items = self.gear.iter().map(|&it| &self.data.items[it]);
        let grants = items.flat_map(|item| {
            item.unlocks
                .iter()
                .map(|id| (id.clone(), format!("{ITEM_ORIGIN}{}", item.id)))
        });
        self.replace_unlocks(ITEM_ORIGIN, grants.collect());
    }
}
