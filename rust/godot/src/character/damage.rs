//! The methods of `CharacterSheet` for damage, healing and the game's own events.

use cripta_core::Error;
use cripta_support::text::ToText;
use godot::prelude::*;

use super::arguments::{OptionalArray, OptionalSheet, sheets_in};
use super::{CharacterSheet, describe};

#[godot_api(secondary)]
impl CharacterSheet {
    /// Hits `target` for `amount`, through the damage rules and the triggers of both characters.
    /// `tags` describe the hit, such as `["sword"]`. The tag "critical" makes it critical.
    ///
    /// The result has the keys `damage`, `is_critical`, `is_dodged`, `is_cancelled` (by an immunity
    /// or a trigger, or because the target was dead) and `is_kill`.
    #[func(gd_self)]
    fn deal_damage(
        this: Gd<Self>,
        target: Option<Gd<Self>>,
        amount: f64,
        #[opt(default = OptionalArray::empty())] tags: OptionalArray,
    ) -> VarDictionary {
        let target = target.as_ref().map(Self::id_of);
        let target = target.ok_or_else(|| Error::invalid("target", "a CharacterSheet", "null"));
        describe::hit(Self::fight(&this, "deal_damage", |combat, id| {
            combat.deal_damage(Some(id), target?, amount, &tags.texts("tags")?)
        }))
    }

    /// Works like `deal_damage`, for a hit on this character that has no source, such as a trap.
    #[func(gd_self)]
    fn take_damage(
        this: Gd<Self>,
        amount: f64,
        #[opt(default = OptionalArray::empty())] tags: OptionalArray,
    ) -> VarDictionary {
        describe::hit(Self::fight(&this, "take_damage", |combat, id| {
            combat.deal_damage(None, id, amount, &tags.texts("tags")?)
        }))
    }

    /// Adds to the health of a living character. Returns how much it gained.
    #[func(gd_self)]
    fn heal(this: Gd<Self>, amount: f64) -> f64 {
        Self::call(&this, "heal", |it| it.heal(amount)).unwrap_or_default()
    }

    /// Returns `true` if the character's health pool is empty.
    #[func(gd_self)]
    fn is_dead(this: Gd<Self>) -> bool {
        Self::peek_core(this.instance_id(), "is_dead", |it| Ok(it.is_dead()))
    }

    /// Fires this character's triggers for one of your game's events, such as "jump". List it under
    /// `game_events` in the data. You may also raise "dodge" for a roll of your own.
    ///
    /// Triggers can read and change `value`, and cancel the event. The result has the keys `value`
    /// and `is_cancelled`.
    #[func(gd_self)]
    fn raise(
        this: Gd<Self>,
        event: GString,
        #[opt(default = OptionalSheet(None))] target: OptionalSheet,
        #[opt(default = 0.0)] value: f64,
        #[opt(default = OptionalArray::empty())] tags: OptionalArray,
    ) -> VarDictionary {
        let target = target.id();
        let result = Self::fight(&this, "raise", |combat, id| {
            combat.raise(id, &event.to_text(), target, (value, &tags.texts("tags")?))
        });
        let value = result.flatten();
        vdict! { "value" => value.unwrap_or_default(), "is_cancelled" => value.is_none() }
    }

    /// Says which characters are near this one. When this one is a target, `on_nearby` in the data
    /// reaches them, as when a fire spreads. It does not keep them alive, and is not saved.
    #[func(gd_self)]
    fn set_nearby(this: Gd<Self>, sheets: AnyArray) -> bool {
        let sheets = sheets_in("sheets", &sheets);
        Self::call(&this, "set_nearby", |it| {
            sheets.map(|sheets| it.nearby = sheets)
        })
        .is_some()
    }
}
