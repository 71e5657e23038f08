//! Converts what the core says about a character to dictionaries with English keys.

use cripta_core::{
    Activity, Caption, Effect, Entry, Error, HitResult, Refusal, Sheet, SheetRefusal, Stats,
};
use cripta_support::convert::{dictionary, from_json, strings};
use godot::prelude::*;

fn caption(caption: Caption) -> VarDictionary {
    vdict! {
        "id" => caption.id,
        "name" => caption.name,
        "description" => caption.description,
        "icon" => caption.icon,
        "tags" => &strings(caption.tags),
        "meta" => &from_json(caption.meta),
    }
}

fn effects(effects: &[Effect]) -> Array<VarDictionary> {
    let each = effects.iter().map(|it| {
        vdict! { "stat" => it.stat.as_str(), "mode" => it.mode.english_word(), "value" => it.value }
    });
    each.collect()
}

fn joined(mut first: VarDictionary, second: &VarDictionary) -> VarDictionary {
    first.extend_dictionary(second, true);
    first
}

pub fn item(sheet: &Sheet, id: &str) -> Result<VarDictionary, Error> {
    let item = &sheet.data().items[sheet.data().items.find(id)?];
    let more = vdict! {
        "slot" => item.slot.as_str(),
        "effects" => &effects(&item.effects),
        "unlocks" => &strings(&*item.unlocks),
        "max_copies" => item.max_copies,
        "copies" => sheet.copies(id)?,
    };
    Ok(joined(caption(item.caption()), &more))
}

pub fn status(sheet: &Sheet, id: &str) -> Result<VarDictionary, Error> {
    let (status, state) = (
        &sheet.data().statuses[sheet.data().statuses.find(id)?],
        sheet.status(id)?,
    );
    let more = vdict! {
        "effects" => &effects(&status.effects),
        "max_stacks" => status.max_stacks(),
        "stacks" => state.stacks,
        "left" => state.left,
        "duration" => state.duration,
    };
    Ok(joined(caption(status.caption()), &more))
}

pub fn ability(sheet: &Sheet, id: &str) -> Result<VarDictionary, Error> {
    let ability = &sheet.data().abilities[sheet.data().abilities.find(id)?];
    // A UI asks in every frame, so a failing formula is left for `use` and `why_not_use` to report.
    let (state, cooldown) = (
        sheet.ability_state(ability).unwrap_or_default(),
        sheet.cooldown(id)?,
    );
    let more = vdict! {
        "is_known" => sheet.knows(ability),
        "cost" => &dictionary(state.cost),
        "cooldown" => if cooldown.left > 0.0 { cooldown.length } else { state.cooldown },
        "cooldown_left" => cooldown.left,
        "recharges_with_time" => ability.recharges_with_time,
        "charges" => cooldown.charges,
        "max_charges" => ability.charges,
        "cast_time" => state.cast_time,
        "recovery_time" => state.recovery_time,
    };
    Ok(joined(caption(ability.caption()), &more))
}

pub fn activity(activity: Activity) -> VarDictionary {
    vdict! {
        "ability" => activity.ability,
        "is_recovering" => activity.is_recovering,
        "left" => activity.left,
        "duration" => activity.duration,
    }
}

/// A call that was refused counts as cancelled, so that a script needs no special case.
pub fn hit(hit: Option<HitResult>) -> VarDictionary {
    let hit = hit.unwrap_or(HitResult {
        is_cancelled: true,
        ..HitResult::default()
    });
    vdict! {
        "damage" => hit.damage,
        "is_critical" => hit.is_critical,
        "is_dodged" => hit.is_dodged,
        "is_cancelled" => hit.is_cancelled,
        "is_kill" => hit.is_kill,
    }
}

/// The stats whose value differs, each with its value in `after`.
pub fn changes(before: &Stats, after: &Stats) -> VarDictionary {
    let value = |stats: &Stats, key| stats.get(key).map(|it| it.value());
    let changed = after
        .keys()
        .filter(|key| value(before, key) != value(after, key));
    dictionary(changed.filter_map(|key| Some((key, value(after, key)?))))
}

pub fn stat(sheet: &Sheet, key: &str) -> Result<VarDictionary, Error> {
    let stat = sheet.stats.stat(key)?;
    let parts = stat.breakdown().into_iter().map(|part| {
        let (kind, id) = sheet.explain_origin(&part.origin);
        vdict! {
            "kind" => kind,
            "id" => id,
            "flat" => part.flat,
            "percent" => part.percent,
            "multiplier" => part.multiplier,
            "difference" => part.difference,
        }
    });
    Ok(vdict! {
        "base" => stat.base(),
        "value" => stat.value(),
        "min" => stat.limits().0,
        "max" => stat.limits().1,
        "formula" => stat.formula().map_or("", |it| it.text()),
        "inputs" => &dictionary(sheet.stats.inputs_of(key)),
        "parts" => &parts.collect::<Array<_>>(),
    })
}

fn reason(code: &str, text: String, values: &VarDictionary) -> VarDictionary {
    joined(vdict! { "code" => code, "text" => text }, values)
}

pub fn refusal(refusal: &SheetRefusal) -> VarDictionary {
    let (code, values) = match refusal {
        SheetRefusal::Mistake(_) => ("mistake", vdict! {}),
        SheetRefusal::Locked => ("locked", vdict! {}),
        SheetRefusal::Blocked(tag) => ("blocked", vdict! { "tag" => tag.as_str() }),
        SheetRefusal::MissingTag(tag) => ("missing_tag", vdict! { "tag" => tag.as_str() }),
        SheetRefusal::Condition(text) => ("condition", vdict! { "formula" => text.as_str() }),
        SheetRefusal::MaxCopies(most) => ("max_copies", vdict! { "max_copies" => *most }),
        SheetRefusal::Cooldown(left) => ("cooldown", vdict! { "left" => *left }),
        SheetRefusal::Cost {
            pool,
            needed,
            current,
        } => (
            "cost",
            vdict! { "pool" => pool.as_str(), "needed" => *needed, "current" => *current },
        ),
        SheetRefusal::Busy(ability, left) => (
            "busy",
            vdict! { "ability" => ability.as_str(), "left" => *left },
        ),
    };
    reason(code, refusal.to_string(), &values)
}

pub fn purchase_refusal(refusal: &Refusal) -> VarDictionary {
    let gap = |needed: i64, current: i64| vdict! { "needed" => needed, "current" => current };
    let (code, values) = match refusal {
        Refusal::MaxRank(ranks) => ("max_rank", vdict! { "ranks" => *ranks }),
        Refusal::Excluded(node) => ("excluded", vdict! { "node" => node.as_str() }),
        Refusal::Level { needed, current } => ("level", gap(*needed, *current)),
        Refusal::Stat {
            stat,
            needed,
            current,
        } => (
            "stat",
            vdict! { "stat" => stat.as_str(), "needed" => *needed, "current" => *current },
        ),
        Refusal::Requires { needed, current } => (
            "requires",
            vdict! { "node" => &*needed.node, "needed" => needed.rank, "current" => *current },
        ),
        Refusal::RequiresAny(options) => {
            let options = options
                .iter()
                .map(|it| vdict! { "node" => &*it.node, "rank" => it.rank });
            (
                "requires_any",
                vdict! { "options" => &options.collect::<Array<_>>() },
            )
        }
        Refusal::Unlock(id) => ("unlock", vdict! { "unlock" => id.as_str() }),
        Refusal::Gate {
            branch,
            needed,
            current,
        } => (
            "branch_points",
            joined(
                vdict! { "branch" => branch.as_str() },
                &gap(*needed, *current),
            ),
        ),
        Refusal::Points { needed, current } => ("points", gap(*needed, *current)),
        // An unknown node. The other reasons are those of refunds and plans.
        _ => ("mistake", vdict! {}),
    };
    reason(code, refusal.to_string(), &values)
}
