//! The methods of `CharacterSheet` for statuses.

use cripta_core::within;
use cripta_support::convert::{strings, with_str};
use cripta_support::text::ToText;
use godot::prelude::*;

use super::arguments::OptionalSheet;
use super::{CharacterSheet, describe};

impl CharacterSheet {
    /// Returns how many stacks of `status` the character has. It returns 0 if it has none.
    pub(crate) fn stacks(this: InstanceId, status: GString) -> i64 {
        with_str(&status, |id| {
            Self::peek_core(this, "stacks", |it| it.stacks(id))
        })
        .into()
    }
}

#[godot_api(secondary)]
impl CharacterSheet {
    /// Applies `status` to this character, and returns `true`. It returns `false` if the character
    /// is immune, or already has a status whose stacking is "ignore".
    ///
    /// `source` is who caused it, and gets the credit for a kill. If `duration` is above 0, it
    /// replaces the duration in the data.
    #[func(gd_self)]
    fn apply(
        this: Gd<Self>,
        status: GString,
        #[opt(default = OptionalSheet(None))] source: OptionalSheet,
        #[opt(default = 1)] stacks: i64,
        #[opt(default = 0.0)] duration: f64,
    ) -> bool {
        let (source, dose) = (
            source.id(),
            (stacks, Some(duration).filter(|&it| it != 0.0)),
        );
        Self::fight(&this, "apply", |combat, id| {
            combat.apply(id, &status.to_text(), source, dose)
        })
        .unwrap_or_default()
    }

    /// Removes every status that has this id or tag, and returns how many stacks it removed. If
    /// `stacks` is above 0, each status loses only that many.
    #[func(gd_self)]
    fn dispel(this: Gd<Self>, status_or_tag: GString, #[opt(default = 0)] stacks: i64) -> i64 {
        let removed = Self::call(&this, "dispel", |it| {
            let most = u32::try_from(within("stacks", stacks, 0, i64::MAX)?)
                .ok()
                .filter(|&it| it > 0);
            it.dispel(&status_or_tag.to_text(), most.unwrap_or(u32::MAX))
        });
        removed.unwrap_or_default().into()
    }

    /// Returns the ids of the statuses that the character has, oldest first.
    #[func(gd_self)]
    fn statuses(this: Gd<Self>) -> Array<GString> {
        Self::peek_core(this.instance_id(), "statuses", |it| {
            Ok(strings(it.status_ids()))
        })
    }

    /// Returns the seconds until `status` ends. It returns 0 if the character does not have it, and
    /// `INF` if it lasts until it is dispelled.
    #[func(gd_self)]
    fn status_left(this: Gd<Self>, status: GString) -> f64 {
        Self::peek_core(this.instance_id(), "status_left", |it| {
            it.status(&status.to_text())
        })
        .left
    }

    /// Returns the id of every status in the data.
    #[func(gd_self)]
    fn status_ids(this: Gd<Self>) -> Array<GString> {
        Self::peek_core(this.instance_id(), "status_ids", |it| {
            Ok(strings(it.data().statuses.ids()))
        })
    }

    /// Describes `status`. The dictionary has the keys `id`, `name`, `description`, `icon`, `tags`,
    /// `meta`, `effects` and `max_stacks`. It also has `stacks`, `left` and `duration`, which are 0
    /// if the character does not have the status.
    #[func(gd_self)]
    fn status_info(this: Gd<Self>, status: GString) -> VarDictionary {
        Self::peek_core(this.instance_id(), "status_info", |it| {
            describe::status(it, &status.to_text())
        })
    }
}
