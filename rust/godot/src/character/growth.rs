//! The methods of `CharacterSheet` for XP, skills, unlocks and permanent upgrades.

use cripta_core::{Error, Progression, Refusal, Sheet};
use cripta_support::convert::{dictionary, whole_number};
use cripta_support::text::ToText;
use godot::prelude::*;

use super::character_sheet::log;
use super::{CharacterSheet, describe};
use crate::progression::ArbolHabilidades;

impl CharacterSheet {
    /// Returns the character's level, which is calculated from its XP.
    pub(crate) fn level(this: InstanceId) -> i64 {
        Self::peek(this, |it| it.progression.lock().core.level())
    }

    fn read_progression<R>(this: &Gd<Self>, read: impl FnOnce(&Progression) -> R) -> R {
        Self::peek(this.instance_id(), |it| read(&it.progression.lock().core))
    }

    /// An unknown id is a wrong argument, and is logged. Any other refusal is a part of play.
    fn change_rank(
        this: &Gd<Self>,
        call: &str,
        act: impl FnOnce(&mut Sheet) -> Result<(), Refusal>,
    ) -> bool {
        match Self::lend(this, act) {
            Some(unknown @ Err(Refusal::Unknown { .. })) => log(unknown, call).is_some(),
            result => result == Some(Ok(())),
        }
    }
}

#[godot_api(secondary)]
impl CharacterSheet {
    /// Adds XP, and gives the skill points and rewards of every level reached. It does nothing if
    /// `amount` is 0 or less.
    #[func(gd_self)]
    fn add_xp(this: Gd<Self>, amount: i64) {
        Self::fight(&this, "add_xp", |combat, id| combat.add_xp(id, amount));
    }

    /// Returns all the XP that the character has gained.
    #[func(gd_self)]
    fn xp(this: Gd<Self>) -> i64 {
        Self::read_progression(&this, Progression::xp)
    }

    /// Returns the XP gained since the character reached its level.
    #[func(gd_self)]
    fn xp_in_level(this: Gd<Self>) -> i64 {
        Self::read_progression(&this, Progression::xp_in_level)
    }

    /// Returns the XP from the start of the character's level to the next one. It is 0 at the
    /// highest level.
    #[func(gd_self)]
    fn xp_for_level(this: Gd<Self>) -> i64 {
        Self::read_progression(&this, Progression::level_cost)
    }

    /// Returns the unspent skill points that any branch takes. With a `branch`, it returns those
    /// that only that branch takes.
    #[func(gd_self)]
    fn points(this: Gd<Self>, #[opt(default = "")] branch: GString) -> i64 {
        Self::read_progression(&this, |it| match branch.is_empty() {
            true => it.points().general(),
            false => it.points().in_branch(&branch.to_text()),
        })
    }

    /// Gives skill points, for example for a quest. With a `branch`, only that branch takes them.
    #[func(gd_self)]
    fn add_points(this: Gd<Self>, amount: i64, #[opt(default = "")] branch: GString) -> bool {
        Self::call(&this, "add_points", |it| {
            it.add_points(&branch.to_text(), amount)
        })
        .is_some()
    }

    /// Returns the character's skill trees: one for each data file that has nodes.
    #[func]
    fn trees(&self) -> Array<Gd<ArbolHabilidades>> {
        self.filled_trees().collect()
    }

    /// Returns how many ranks of `node` are bought. It returns 0 if no tree has such a node.
    #[func(gd_self)]
    fn rank(this: Gd<Self>, node: GString) -> i64 {
        let node = node.to_text();
        Self::peek(this.instance_id(), |it| {
            it.trees
                .iter()
                .map(|it| i64::from(it.lock().core.rank(&node)))
                .sum()
        })
    }

    /// Buys the next rank of `node`, and returns `true`. If that is not allowed, it returns `false`,
    /// and `why_not_buy` says why.
    #[func(gd_self)]
    fn buy(this: Gd<Self>, node: GString) -> bool {
        Self::change_rank(&this, "buy", |it| it.buy(&node.to_text()))
    }

    /// Returns the reason why `buy` would not work now, or an empty dictionary if it would. The
    /// reason has a `code` that you can translate, an English `text`, and the values that your
    /// message needs.
    #[func(gd_self)]
    fn why_not_buy(this: Gd<Self>, node: GString) -> VarDictionary {
        let refusal = Self::lend(&this, |it| it.check_buy(&node.to_text()).err()).flatten();
        refusal
            .as_ref()
            .map(describe::purchase_refusal)
            .unwrap_or_default()
    }

    /// Returns the stats that one more rank of `node` would change, each with its new value. That
    /// includes derived stats. It works even if the node cannot be bought yet.
    #[func(gd_self)]
    fn preview_buy(this: Gd<Self>, node: GString) -> VarDictionary {
        let node = node.to_text();
        let preview = |it: &mut Sheet| {
            let after = it.trees[it.tree_of(&node)?].preview_invest(&node, &it.stats)?;
            Ok::<_, Refusal>(describe::changes(&it.stats, &after))
        };
        Self::call(&this, "preview_buy", preview).unwrap_or_default()
    }

    /// Refunds one rank of `node` at the price that was paid, and returns `true`. It returns `false`
    /// if the node has no rank, or if another bought node needs that rank.
    #[func(gd_self)]
    fn refund(this: Gd<Self>, node: GString) -> bool {
        Self::change_rank(&this, "refund", |it| it.refund(&node.to_text()))
    }

    /// Refunds every rank of every tree. Returns the number of points that the character gets back.
    #[func(gd_self)]
    fn respec(this: Gd<Self>) -> i64 {
        Self::lend(&this, Sheet::respec).unwrap_or_default()
    }

    /// Gives an unlock for good, such as an ability that a quest teaches.
    #[func(gd_self)]
    fn unlock(this: Gd<Self>, id: GString) -> bool {
        Self::call(&this, "unlock", |it| it.unlock(&id.to_text())).is_some()
    }

    /// Returns `true` if a node, an item, a level, an upgrade or `unlock` has given the unlock `id`.
    #[func(gd_self)]
    fn has_unlock(this: Gd<Self>, id: GString) -> bool {
        Self::read_progression(&this, |it| it.has_unlock(&id.to_text()))
    }

    /// Returns the rank of each permanent upgrade that the character has, by id.
    #[func(gd_self)]
    fn upgrades(this: Gd<Self>) -> VarDictionary {
        Self::peek_core(this.instance_id(), "upgrades", |it| {
            Ok(dictionary(it.upgrades()))
        })
    }

    /// Gives the character these `ranks` of the data's permanent upgrades, by id, in place of any
    /// others. They are saved with it. An `UpgradeShop` calls this for you.
    #[func(gd_self)]
    fn set_upgrades(this: Gd<Self>, ranks: AnyDictionary) -> bool {
        let each = ranks.iter_shared().map(|(id, rank)| {
            let (id, rank) = (id.to_text(), whole_number("a rank", &rank)?);
            let wrong = |_| Error::invalid(&format!("the rank of \"{id}\""), "0 or more", rank);
            let rank = u32::try_from(rank).map_err(wrong)?;
            Ok((id, rank))
        });
        let ranks = each.collect::<Result<_, Error>>();
        Self::call(&this, "set_upgrades", |it| it.set_upgrades(ranks?)).is_some()
    }
}
