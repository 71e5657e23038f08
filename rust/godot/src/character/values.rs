//! The methods of `CharacterSheet` for stats, pools and tags.

use std::collections::BTreeSet;

use cripta_core::{Error, Formula, Stat};
use cripta_support::convert::{strings, with_str};
use cripta_support::text::ToText;
use godot::prelude::*;

use super::character_sheet::log;
use super::{CharacterSheet, describe};
use crate::progression::effects_in;

impl CharacterSheet {
    /// Returns the value of `stat`, with its formula and all of its modifiers.
    pub(crate) fn value(this: InstanceId, stat: GString) -> f64 {
        let value = with_str(&stat, |key| {
            Self::peek(this, |it| {
                it.stats
                    .lock()
                    .core
                    .stat(key)
                    .map(Stat::value)
                    .map_err(|error| {
                        match it.core.as_ref().is_some_and(|it| it.amount(key).is_ok()) {
                            true => Error::Impossible(format!(
                                "\"{key}\" is a pool; read it with amount"
                            )),
                            false => error,
                        }
                    })
            })
        });
        log(value, "value").unwrap_or_default()
    }

    /// Returns what `pool` holds.
    pub(crate) fn amount(this: InstanceId, pool: GString) -> f64 {
        with_str(&pool, |pool| {
            Self::peek_core(this, "amount", |it| it.amount(pool))
        })
    }

    /// Returns the most that `pool` can hold.
    pub(crate) fn maximum(this: InstanceId, pool: GString) -> f64 {
        with_str(&pool, |pool| {
            Self::peek_core(this, "maximum", |it| it.maximum(pool))
        })
    }

    /// Returns `true` if the character has `tag`, or a status with that id. Tags come from statuses,
    /// items, the data and `set_tag`. The sheet itself gives "dead" and "casting".
    pub(crate) fn has_tag(this: InstanceId, tag: GString) -> bool {
        with_str(&tag, |tag| {
            Self::peek_core(this, "has_tag", |it| Ok(it.has_tag(tag)))
        })
    }
}

#[godot_api(secondary)]
impl CharacterSheet {
    /// Returns the name of every stat.
    #[func(gd_self)]
    fn stat_names(this: Gd<Self>) -> Array<GString> {
        Self::peek(this.instance_id(), |it| {
            strings(it.stats.lock().core.keys())
        })
    }

    /// Returns the value of `stat` before any modifier.
    #[func(gd_self, rename = base)]
    fn base_of(this: Gd<Self>, stat: GString) -> f64 {
        Self::call(&this, "base", |it| {
            it.stats.stat(&stat.to_text()).map(Stat::base)
        })
        .unwrap_or_default()
    }

    /// Changes the base of a stat that has no formula, for example when the player spends an
    /// attribute point. The new base is saved, and a change of the data no longer reaches it.
    #[func(gd_self)]
    fn set_base(this: Gd<Self>, stat: GString, base: f64) -> bool {
        Self::call(&this, "set_base", |it| it.set_base(&stat.to_text(), base)).is_some()
    }

    /// Explains the value of `stat`, for example for a tooltip. The dictionary has the keys `base`,
    /// `value`, `min`, `max`, `formula`, `inputs` (the value of each stat that the formula names)
    /// and `parts`.
    ///
    /// Each part has a `kind` ("node", "item", "status", "level", "upgrade", "bonus" or "script"),
    /// an `id`, the sums `flat`, `percent` and `multiplier`, and the `difference` that it makes.
    #[func(gd_self)]
    fn explain(this: Gd<Self>, stat: GString) -> VarDictionary {
        Self::call(&this, "explain", |it| describe::stat(it, &stat.to_text())).unwrap_or_default()
    }

    /// Returns the result of `formula` for this character, such as `"might * fraction(health)"`. It
    /// logs an error and returns 0 if that cannot be calculated.
    #[func(gd_self)]
    fn evaluate(this: Gd<Self>, formula: GString) -> f64 {
        Self::call(&this, "evaluate", |it| {
            it.evaluate(&Formula::new(&formula.to_text()))
        })
        .unwrap_or_default()
    }

    /// Gives the character `effects` that are not in the data, such as the random bonus of a sword
    /// or an enemy's difficulty. They replace earlier ones with the same `id`, and they are saved.
    /// An empty array removes them.
    ///
    /// An effect is a dictionary such as `{"stat": "might", "mode": "percent", "value": 0.5}`.
    #[func(gd_self)]
    fn set_bonus(this: Gd<Self>, id: GString, effects: Variant) -> bool {
        let effects = effects_in("effects", &effects);
        Self::call(&this, "set_bonus", |it| {
            it.set_bonus(&id.to_text(), effects?)
        })
        .is_some()
    }

    /// Returns the name of every pool.
    #[func(gd_self)]
    fn pool_names(this: Gd<Self>) -> Array<GString> {
        Self::peek_core(this.instance_id(), "pool_names", |it| {
            Ok(strings(it.data().pool_names()))
        })
    }

    /// Sets what `pool` holds, between 0 and its maximum. That is neither damage nor healing, so no
    /// trigger fires. It can bring a dead character back.
    #[func(gd_self)]
    fn set_amount(this: Gd<Self>, pool: GString, amount: f64) -> bool {
        Self::call(&this, "set_amount", |it| {
            it.set_amount(&pool.to_text(), amount)
        })
        .is_some()
    }

    /// Gives every pool what a new character has, which is usually its maximum.
    #[func(gd_self)]
    fn refill(this: Gd<Self>) {
        Self::lend(&this, |it| it.refill());
    }

    /// Returns the character's tags and the ids of its statuses, sorted.
    #[func(gd_self)]
    fn tags(this: Gd<Self>) -> Array<GString> {
        Self::peek_core(this.instance_id(), "tags", |it| {
            Ok(strings(BTreeSet::from_iter(it.all_tags())))
        })
    }

    /// Gives or takes a tag that only your game knows about, such as "airborne". List it under
    /// `game_tags` in the data. It is saved.
    #[func(gd_self)]
    fn set_tag(this: Gd<Self>, tag: GString, #[opt(default = true)] is_on: bool) -> bool {
        Self::call(&this, "set_tag", |it| it.set_tag(&tag.to_text(), is_on)).is_some()
    }
}
