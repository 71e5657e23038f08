//! The methods of `CharacterSheet` for items.

use cripta_core::{Error, Sheet, SheetRefusal};
use cripta_support::convert::{dictionary, strings};
use cripta_support::text::ToText;
use godot::prelude::*;

use super::character_sheet::log;
use super::{CharacterSheet, describe};

#[godot_api(secondary)]
impl CharacterSheet {
    /// Equips `item`, and returns `true`. If its slot is full, the oldest item there comes off. It
    /// returns `false` if the item's condition is not met, or if it has no slot and cannot be
    /// equipped once more. `why_not_equip` then says why.
    #[func(gd_self)]
    fn equip(this: Gd<Self>, item: GString) -> bool {
        Self::lend(&this, |it| it.equip(&item.to_text())).is_some_and(|it| succeeded(it, "equip"))
    }

    /// Returns the reason why `equip` would not work now, or an empty dictionary if it would. It
    /// has the same form as that of `why_not_use`.
    #[func(gd_self)]
    fn why_not_equip(this: Gd<Self>, item: GString) -> VarDictionary {
        let refusal = Self::lend(&this, |it| it.check_equip(&item.to_text()).err()).flatten();
        refusal.as_ref().map(describe::refusal).unwrap_or_default()
    }

    /// Takes off all that is in `slot`. You may pass an item's id instead, to take off one copy of
    /// that item. Returns `true` if anything came off.
    #[func(gd_self)]
    fn unequip(this: Gd<Self>, slot: GString) -> bool {
        Self::call(&this, "unequip", |it| it.unequip(&slot.to_text())).unwrap_or_default()
    }

    /// Returns the ids of the equipped items, oldest first: all of them, or those in `slot`.
    #[func(gd_self)]
    fn gear(this: Gd<Self>, #[opt(default = "")] slot: GString) -> Array<GString> {
        let slot = Some(slot.to_text()).filter(|it| !it.is_empty());
        Self::peek_core(this.instance_id(), "gear", |it| {
            it.gear(slot.as_deref()).map(strings)
        })
    }

    /// Returns the stats that equipping `item` would change, each with its new value. That includes
    /// derived stats, and the loss of the item that it would replace.
    #[func(gd_self)]
    fn preview_equip(this: Gd<Self>, item: GString) -> VarDictionary {
        let preview = |it: &mut Sheet| {
            let mut after = it.clone();
            after.force_equip(&item.to_text())?;
            Ok::<_, Error>(describe::changes(&it.stats, &after.stats))
        };
        Self::call(&this, "preview_equip", preview).unwrap_or_default()
    }

    /// Returns how many items each slot holds, by its name.
    #[func(gd_self)]
    fn slots(this: Gd<Self>) -> VarDictionary {
        Self::peek_core(this.instance_id(), "slots", |it| {
            Ok(dictionary(it.data().slots()))
        })
    }

    /// Returns the id of every item in the data.
    #[func(gd_self)]
    fn item_ids(this: Gd<Self>) -> Array<GString> {
        Self::peek_core(this.instance_id(), "item_ids", |it| {
            Ok(strings(it.data().items.ids()))
        })
    }

    /// Describes `item`. The dictionary has the keys `id`, `name`, `description`, `icon`, `tags`,
    /// `meta`, `slot`, `effects`, `unlocks`, `max_copies` and `copies` (how many are equipped).
    #[func(gd_self)]
    fn item_info(this: Gd<Self>, item: GString) -> VarDictionary {
        Self::peek_core(this.instance_id(), "item_info", |it| {
            describe::item(it, &item.to_text())
        })
    }
}

/// A mistake is logged. Any other refusal is a part of play.
pub(super) fn succeeded(result: Result<(), SheetRefusal>, call: &str) -> bool {
    match result {
        Err(SheetRefusal::Mistake(_)) => log(result, call).is_some(),
        _ => result.is_ok(),
    }
}
