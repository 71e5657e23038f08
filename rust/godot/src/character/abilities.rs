//! The methods of `CharacterSheet` for abilities and cooldowns.

use cripta_core::{Sheet, SheetRefusal};
use cripta_support::convert::strings;
use cripta_support::text::ToText;
use godot::prelude::*;

use super::arguments::{OptionalArray, sheets_in};
use super::gear::succeeded;
use super::party::Party;
use super::{CharacterSheet, describe};

#[godot_api(secondary)]
impl CharacterSheet {
    /// Uses `ability` on `targets`, which are sheets, and returns `true`. If that is not allowed, it
    /// returns `false` and costs nothing, and `why_not_use` says why.
    ///
    /// An ability with a cast time takes effect, and is paid for, when that time has passed.
    #[func(gd_self, rename = use)]
    fn use_ability(
        this: Gd<Self>,
        ability: GString,
        #[opt(default = OptionalArray::empty())] targets: OptionalArray,
    ) -> bool {
        let used = sheets_in("targets", &targets.0)
            .map_err(SheetRefusal::from)
            .and_then(|targets| {
                Party::default().combat().use_ability(
                    Self::id_of(&this),
                    &ability.to_text(),
                    &targets,
                )
            });
        succeeded(used, "use")
    }

    /// Returns `true` if `use` would work now.
    #[func(gd_self)]
    fn can_use(this: Gd<Self>, ability: GString) -> bool {
        let checked = Self::lend(&this, |it| it.check_use(&ability.to_text()).map(drop));
        checked.is_some_and(|it| succeeded(it, "can_use"))
    }

    /// Returns the reason why `use` would not work now, or an empty dictionary if it would. The
    /// reason has a `code` that you can translate, an English `text`, and the values that your
    /// message needs.
    ///
    /// The codes are "locked", "blocked", "missing_tag", "condition", "cooldown", "cost", "busy"
    /// and "mistake".
    #[func(gd_self)]
    fn why_not_use(this: Gd<Self>, ability: GString) -> VarDictionary {
        let refusal = Self::lend(&this, |it| it.check_use(&ability.to_text()).err()).flatten();
        refusal.as_ref().map(describe::refusal).unwrap_or_default()
    }

    /// Does what `ability` does to its targets, with no cost and no cooldown. Call it when the
    /// ability's projectile arrives, after you have called `use` with no targets.
    #[func(gd_self)]
    fn land(this: Gd<Self>, ability: GString, targets: AnyArray) -> bool {
        let targets = sheets_in("targets", &targets);
        Self::fight(&this, "land", |combat, id| {
            combat.land(id, &ability.to_text(), &targets?)
        })
        .is_some()
    }

    /// Stops the ability that is being cast, which then costs nothing. Returns `true` if there was
    /// one.
    #[func(gd_self)]
    fn interrupt(this: Gd<Self>) -> bool {
        Self::lend(&this, Sheet::interrupt).unwrap_or_default()
    }

    /// Describes the ability that is being cast or recovered from, for a cast bar. The dictionary
    /// has the keys `ability`, `is_recovering`, `left` and `duration`. It is empty if there is none.
    #[func(gd_self)]
    fn activity(this: Gd<Self>) -> VarDictionary {
        let activity = Self::peek_core(this.instance_id(), "activity", |it| Ok(it.activity()));
        activity.map(describe::activity).unwrap_or_default()
    }

    /// Returns the ids of the abilities that the character knows: those that are unlocked, and
    /// those that need no unlock.
    #[func(gd_self)]
    fn abilities(this: Gd<Self>) -> Array<GString> {
        let known = |it: &mut Sheet| {
            strings(
                it.data()
                    .abilities
                    .iter()
                    .filter(|ability| it.knows(ability))
                    .map(|it| &it.id),
            )
        };
        Self::lend(&this, known).unwrap_or_default()
    }

    /// Returns the id of every ability in the data.
    #[func(gd_self)]
    fn ability_ids(this: Gd<Self>) -> Array<GString> {
        Self::peek_core(this.instance_id(), "ability_ids", |it| {
            Ok(strings(it.data().abilities.ids()))
        })
    }

    /// Describes `ability` as it is for this character now. The dictionary has the keys `id`,
    /// `name`, `description`, `icon`, `tags`, `meta`, `is_known`, `cost` (by pool), `cooldown`,
    /// `cooldown_left`, `recharges_with_time`, `charges`, `max_charges`, `cast_time` and
    /// `recovery_time`.
    #[func(gd_self)]
    fn ability_info(this: Gd<Self>, ability: GString) -> VarDictionary {
        Self::call(&this, "ability_info", |it| {
            describe::ability(it, &ability.to_text())
        })
        .unwrap_or_default()
    }

    /// Returns the seconds until an ability, or a trigger that has an id, gets its next charge
    /// back. It returns 0 if it has all of its charges.
    #[func(gd_self)]
    fn cooldown_left(this: Gd<Self>, id: GString) -> f64 {
        Self::peek_core(this.instance_id(), "cooldown_left", |it| {
            it.cooldown(&id.to_text())
        })
        .left
    }

    /// Takes `seconds` off the cooldown of an ability or a trigger. If you leave `seconds` out, it
    /// gets all of its charges back.
    #[func(gd_self)]
    fn recharge(this: Gd<Self>, id: GString, #[opt(default = f64::INFINITY)] seconds: f64) -> bool {
        let seconds = Some(seconds).filter(|&it| it != f64::INFINITY);
        Self::call(&this, "recharge", |it| it.recharge(&id.to_text(), seconds)).is_some()
    }

    /// Takes all the charges of an ability or a trigger. The first comes back after `seconds`.
    #[func(gd_self)]
    fn set_cooldown(this: Gd<Self>, id: GString, seconds: f64) -> bool {
        Self::call(&this, "set_cooldown", |it| {
            it.set_cooldown(&id.to_text(), seconds)
        })
        .is_some()
    }
}
