//! Checks actions and triggers, and the names in formulas.

use super::check::{Checker, Place};
use super::{Action, Trigger, Verb, events};
use crate::Formula;
use crate::data::Report;
use crate::formula::{Name, Owner};

/// What a formula may name. Each allows all that the one before it does.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Scope {
    /// Stats and the level.
    Stats,
    /// Unlocks too.
    Goal,
    /// Everything about one character, which is also the `source`.
    User,
    /// A `target` too.
    Pair,
    /// An `event` too, whose value is settled.
    PastEvent,
    /// An `event` that can still be changed.
    Event,
}

impl<'d> Checker<'d> {
    pub fn trigger(&mut self, trigger: &'d Trigger, owner: &mut Place) {
        let (place, on) = (&mut owner.inner(trigger.at), trigger.on.as_str());
        if !self.data.known_events.contains(on) {
            let known = self.data.known_events.iter().map(String::as_str);
            let hint = place.report.suggest(on.trim_start_matches("on_"), known);
            let hint = or_else(hint, "; list the game's own events under \"game_events\"");
            place.add("on", format!("unknown event \"{on}\"{hint}"));
        }
        let id = trigger.id.as_str();
        if !id.is_empty()
            && (!self.trigger_ids.insert(id) || self.data.abilities.position(id).is_some())
        {
            place.add(
                "id",
                format!("another trigger or an ability has the id \"{id}\""),
            );
        }
        if trigger.actions().next().is_none() {
            place.add(
                "on",
                "a trigger needs on_self, on_source, on_target or on_nearby",
            );
        }
        let is_open =
            [events::BEFORE_HIT, events::BEFORE_HURT].contains(&on) || !events::ALL.contains(&on);
        let scope = if is_open {
            Scope::Event
        } else {
            Scope::PastEvent
        };
        self.formula(&trigger.when, "when", scope, place);
        self.chance(&trigger.chance, "chance", scope, place);
        self.seconds(&trigger.cooldown, "cooldown", scope, place);
        trigger
            .actions()
            .for_each(|it| self.action(it, scope, place));
    }

    pub fn action(&self, action: &Action, scope: Scope, owner: &mut Place) {
        let place = &mut owner.inner(action.at);
        let verbs = action.verbs();
        let given: Vec<_> = verbs
            .iter()
            .filter_map(|&(key, verb)| Some((key, verb?)))
            .collect();
        let &[(key, verb)] = given.as_slice() else {
            let keys = verbs.map(|(key, _)| key).join(", ");
            return place.add(
                "",
                format!("an action needs exactly one of these keys: {keys}"),
            );
        };
        let companions: &[&str] = match verb {
            Verb::Pool(_) => &["value", "tags"],
            Verb::Event(_) => &["value", "tags", "meta"],
            Verb::Damage(_) => &["tags"],
            Verb::Status(_) => &["stacks", "duration"],
            Verb::Dispel(_) => &["stacks"],
            Verb::Recharge(_) => &["value"],
            _ => &[],
        };
        for (other, formula) in action.formulas() {
            let formula = &Some(formula.clone());
            match other {
                "chance" => self.chance(formula, other, scope, place),
                _ if other != key && other != "when" && !companions.contains(&other) => {
                    place.add(other, format!("{other} means nothing beside {key}"));
                }
                "duration" => self.seconds(formula, other, scope, place),
                _ => self.formula(formula, other, scope, place),
            }
        }
        for (other, is_given) in [
            ("tags", !action.tags.is_empty()),
            ("meta", action.meta.is_some()),
        ] {
            if is_given && !companions.contains(&other) {
                place.add(other, format!("{other} means nothing beside {key}"));
            }
        }
        self.verb(action, (key, verb), scope, place);
    }

    fn verb(&self, action: &Action, (key, verb): (&str, Verb), scope: Scope, place: &mut Place) {
        let data = self.data;
        match verb {
            Verb::Pool(_) if action.value.is_none() => place.add(key, "pool needs a value"),
            Verb::Pool(name) => self.pool_name(name, key, place),
            Verb::Damage(amount) | Verb::Heal(amount) | Verb::Xp(amount)
                if amount.constant().is_some_and(|it| it < 0.0) =>
            {
                place.add(
                    key,
                    format!("{key} must be 0 or more, not {}", amount.text()),
                );
            }
            Verb::Damage(_) | Verb::Heal(_) if data.health.is_none() => {
                place.add(key, format!("{key} needs a pool called \"health\""));
            }
            Verb::Status(id) if data.statuses.position(id).is_none() => {
                let hint = place.report.suggest(id, data.statuses.ids());
                place.add(key, format!("unknown status \"{id}\"{hint}"));
            }
            Verb::Dispel(label) => self.tags(&[label.into()], key, place),
            Verb::Recharge(id)
                if data.abilities.position(id).is_none() && !data.trigger_ids.contains(id) =>
            {
                let hint = place.report.suggest(id, data.abilities.ids());
                place.add(key, format!("unknown ability or trigger \"{id}\"{hint}"));
            }
            Verb::Event(name) if events::ALL.contains(&name) || name.trim().is_empty() => {
                place.add(
                    key,
                    format!("an action cannot raise the event \"{name}\"; choose another name"),
                );
            }
            Verb::Add(_) | Verb::Multiply(_) | Verb::Cancel if scope != Scope::Event => {
                let cause = "works only in a trigger on before_hit, before_hurt or a game's event";
                place.add(key, format!("{key} {cause}"));
            }
            _ => {}
        }
    }

    pub fn pool_name(&self, name: &str, key: &str, place: &mut Place) {
        if self.data.pool(name).is_none() {
            let hint = place.report.suggest(name, self.data.pool_names());
            place.add(key, format!("unknown pool \"{name}\"{hint}"));
        }
    }

    pub fn tags(&self, tags: &[String], key: &str, place: &mut Place) {
        for tag in tags {
            if let Some(cause) = self.tag_problem(tag, place.report) {
                place.add(key, format!("{key}: {cause}"));
            }
        }
    }

    fn tag_problem(&self, tag: &str, report: &mut Report) -> Option<String> {
        let known = &self.data.known_tags;
        (!known.contains(tag)).then(|| {
            let hint = report.suggest(tag, known.iter().map(String::as_str));
            let hint = or_else(
                hint,
                "; list the tags that scripts give under \"game_tags\"",
            );
            format!("unknown tag or status \"{tag}\"{hint}")
        })
    }

    pub fn formula(&self, formula: &Option<Formula>, key: &str, scope: Scope, place: &mut Place) {
        for cause in formula
            .iter()
            .flat_map(|it| self.formula_problems(it, scope, place.report))
            .collect::<Vec<_>>()
        {
            place.add(key, format!("{key}: {cause}"));
        }
    }

    pub fn formula_problems(
        &self,
        formula: &Formula,
        scope: Scope,
        report: &mut Report,
    ) -> Vec<String> {
        let names = formula.names().into_iter();
        let of_names = names.filter_map(|name| self.name_problem(name, scope, report));
        formula.problem().into_iter().chain(of_names).collect()
    }

    fn name_problem(&self, name: &Name, scope: Scope, report: &mut Report) -> Option<String> {
        let (data, word) = (self.data, name.word.as_str());
        let needed = match (name.owner, &name.argument) {
            (Owner::Event, _) => Scope::PastEvent,
            (Owner::Target, _) => Scope::Pair,
            (Owner::Own, Some(_)) if word == "unlocked" => Scope::Goal,
            (Owner::Own, None) if self.stats.read(word).is_some() || data.pool(word).is_none() => {
                Scope::Stats
            }
            _ => Scope::User,
        };
        if scope < needed {
            let cause = match needed {
                Scope::PastEvent => "only triggers and the damage rules have an event",
                Scope::Pair if scope == Scope::User => "there is no target here",
                _ => "this formula may name only stats and level",
            };
            return Some(format!("\"{name}\" cannot be used: {cause}"));
        }
        let mut unknown = |kind: &str, id: &str, known: &mut dyn Iterator<Item = &str>| {
            Some(format!(
                "unknown {kind} \"{id}\"{}",
                report.suggest(id, known)
            ))
        };
        match (name.owner, word, name.argument.as_deref()) {
            (Owner::Event, "value", None) => None,
            (Owner::Event, "has", Some(id)) if data.abilities.position(id).is_some() => None,
            (_, "has", Some(tag)) => self.tag_problem(tag, report),
            (Owner::Event, ..) => Some(format!(
                "\"{name}\" does not exist; use event.value or event.has(tag)"
            )),
            (_, "stacks", Some(id)) if data.statuses.position(id).is_none() => {
                unknown("status", id, &mut data.statuses.ids())
            }
            (_, "equipped", Some(id)) if data.items.position(id).is_none() => {
                unknown("item", id, &mut data.items.ids())
            }
            (_, "maximum" | "fraction", Some(id)) if data.pool(id).is_none() => {
                unknown("pool", id, &mut data.pool_names())
            }
            (_, "unlocked", Some(id))
                if !self.unlocks.contains(id)
                    && data.abilities.position(id).is_none()
                    && !data.known_tags.contains(id) =>
            {
                let hint = report.suggest(id, self.unlocks.iter().map(String::as_str));
                let hint = or_else(hint, "; if a script gives it, list it under \"game_tags\"");
                Some(format!("unknown unlock \"{id}\"{hint}"))
            }
            (_, _, Some(_)) => None,
            (_, _, None) => match (self.stats.read(word), data.pool(word)) {
                (None, None) => {
                    let mut known = self.stats.keys().chain(data.pool_names()).chain(["level"]);
                    unknown("stat or pool", word, &mut known)
                }
                (Some(_), Some(_)) if scope >= Scope::User => Some(format!(
                    "\"{word}\" is both a stat and a pool; rename one of them"
                )),
                _ => None,
            },
        }
    }
}

fn or_else(hint: String, remedy: &str) -> String {
    if hint.is_empty() { remedy.into() } else { hint }
}
