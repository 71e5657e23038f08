//! Finds the problems of a character's merged data that its schema cannot: unknown names, and keys
//! that make no sense together.

use std::fmt::Display;

use rustc_hash::FxHashSet;

use super::check_actions::Scope;
use super::entry::check_former_ids;
use super::file::SheetFile;
use super::read::Places;
use super::{Ability, Entry, GearItem, PoolRules, SheetData, Status};
use crate::data::{Report, SourceOffset};
use crate::progression::sheet::clock::MAX_SECONDS;
use crate::{Effect, Formula, Stats};

pub(super) struct Checker<'d> {
    pub data: &'d SheetData,
    /// Those of a new character.
    pub stats: &'d Stats,
    pub unlocks: FxHashSet<String>,
    pub trigger_ids: FxHashSet<&'d str>,
}

/// The object that is being checked, and what messages call it or its owner.
pub(super) struct Place<'r, 's> {
    pub report: &'r mut Report<'s>,
    pub subject: &'r str,
    pub at: SourceOffset,
}

impl<'s> Place<'_, 's> {
    pub fn add(&mut self, key: &str, cause: impl Display) {
        self.report
            .add(self.at, key, format!("{}: {cause}", self.subject));
    }

    pub fn inner(&mut self, at: SourceOffset) -> Place<'_, 's> {
        let (report, subject) = (&mut *self.report, self.subject);
        Place {
            report,
            subject,
            at,
        }
    }
}

impl<'d> Checker<'d> {
    pub fn new(data: &'d SheetData, stats: &'d Stats) -> Self {
        Self {
            data,
            stats,
            unlocks: data.unlocks(),
            trigger_ids: FxHashSet::default(),
        }
    }

    pub fn check_all(&mut self, files: &[SheetFile], places: &Places, reports: &mut [Report]) {
        let data = self.data;
        macro_rules! check_table {
            ($table:ident, $check:ident) => {
                check_former_ids(&data.$table, reports);
                for (entry, &file) in data.$table.iter().zip(&data.$table.files) {
                    let (report, subject) = (&mut reports[file], &entry.subject());
                    self.$check(
                        entry,
                        &mut Place {
                            report,
                            subject,
                            at: entry.at,
                        },
                    );
                }
            };
        }
        check_table!(statuses, status);
        check_table!(abilities, ability);
        check_table!(items, item);
        for (trigger, &file) in data.triggers.iter().zip(&places.triggers) {
            let (report, subject) = (
                &mut reports[file],
                &format!("the trigger on \"{}\"", trigger.on),
            );
            self.trigger(
                trigger,
                &mut Place {
                    report,
                    subject,
                    at: trigger.at,
                },
            );
        }
        for (index, (name, rules)) in data.pools.iter().enumerate() {
            let report = &mut reports[places.pools[name]];
            for cause in self.pool(rules, data.health == Some(index), report) {
                report.add_in_root("pools", name, format!("pool \"{name}\": {cause}"));
            }
        }
        for (name, goal) in &data.goals {
            let report = &mut reports[places.goals[name]];
            for cause in self.formula_problems(goal, Scope::Goal, report) {
                report.add_in_root("goals", name, format!("goal \"{name}\": {cause}"));
            }
        }
        let (report, at) = (&mut reports[places.damage], data.damage.at);
        self.damage(&mut Place {
            report,
            subject: "damage",
            at,
        });
        for (file, report) in files.iter().zip(reports) {
            let mut place = Place {
                report,
                subject: "the character",
                at: file.at,
            };
            self.tags(&file.immune_to, "immune_to", &mut place);
            self.tags(
                &file.abilities_blocked_by,
                "abilities_blocked_by",
                &mut place,
            );
        }
    }

    fn pool(&self, rules: &PoolRules, is_health: bool, report: &mut Report) -> Vec<String> {
        let formulas = [
            ("max", Some(&rules.max)),
            ("start", rules.start.as_ref()),
            ("regen", rules.regen.as_ref()),
        ];
        let mut causes = Vec::new();
        for (key, formula) in formulas
            .into_iter()
            .filter_map(|(key, it)| Some((key, it?)))
        {
            let problems = self.formula_problems(formula, Scope::Stats, report);
            match formula.evaluate(&mut |name| self.stats.read_name(name)) {
                _ if !problems.is_empty() => causes.extend(problems),
                Err(cause) => causes.push(cause),
                Ok(value) if value < 0.0 && key != "regen" => {
                    causes.push(format!("{key} must be 0 or more, not {value}"));
                }
                Ok(value) if value < 0.0 && is_health => {
                    causes
                        .push("the health pool cannot have a negative regen; use a status".into());
                }
                Ok(_) => {}
            }
        }
        let taken = rules
            .former_ids
            .iter()
            .filter(|it| self.data.pool(it).is_some());
        causes.extend(taken.map(|it| format!("former_ids lists \"{it}\", which is still in use")));
        causes
    }

    fn damage(&self, place: &mut Place) {
        let rules = &self.data.damage;
        rules
            .pool
            .iter()
            .for_each(|it| self.pool_name(it, "pool", place));
        rules
            .absorbed_by
            .iter()
            .for_each(|it| self.pool_name(it, "absorbed_by", place));
        self.chance(&rules.dodge_chance, "dodge_chance", Scope::Event, place);
        self.chance(
            &rules.critical_chance,
            "critical_chance",
            Scope::Event,
            place,
        );
        self.formula(
            &rules.critical_multiplier,
            "critical_multiplier",
            Scope::Event,
            place,
        );
        self.formula(&rules.formula, "formula", Scope::Event, place);
    }

    fn status(&mut self, status: &'d Status, place: &mut Place) {
        Effect::check_all(&status.effects, place.subject, self.stats, place.report);
        self.seconds(&status.duration, "duration", Scope::Pair, place);
        if status.duration.as_ref().and_then(Formula::constant) == Some(0.0) {
            place.add(
                "duration",
                "duration is 0; leave it out for a status that never ends",
            );
        }
        if status.period.is_none() && !status.each_period.is_empty() {
            place.add("each_period", "each_period needs a period, in seconds");
        }
        if status.duration.is_none() && !status.on_expire.is_empty() {
            place.add("on_expire", "on_expire needs a duration");
        }
        self.tags(&status.immune_to, "immune_to", place);
        status
            .actions()
            .for_each(|it| self.action(it, Scope::Pair, place));
        status
            .triggers
            .iter()
            .for_each(|it| self.trigger(it, place));
    }

    fn ability(&mut self, ability: &Ability, place: &mut Place) {
        for (pool, cost) in &ability.cost {
            self.pool_name(pool, "cost", place);
            self.formula(&Some(cost.clone()), "cost", Scope::User, place);
            if let Some(cost) = cost.constant().filter(|&it| it < 0.0) {
                place.add("cost", format!("a cost must be 0 or more, not {cost}"));
            }
        }
        self.seconds(&ability.cooldown, "cooldown", Scope::User, place);
        self.seconds(&ability.cast_time, "cast_time", Scope::User, place);
        self.seconds(&ability.recovery_time, "recovery_time", Scope::User, place);
        self.formula(&ability.when, "when", Scope::User, place);
        if ability.charges > 1 && ability.cooldown.is_none() {
            place.add("charges", "charges needs a cooldown");
        }
        self.tags(&ability.requires_tags, "requires_tags", place);
        self.tags(&ability.blocked_by, "blocked_by", place);
        ability
            .on_self
            .iter()
            .for_each(|it| self.action(it, Scope::User, place));
        let on_others = ability.on_target.iter().chain(&ability.on_nearby);
        on_others.for_each(|it| self.action(it, Scope::Pair, place));
    }

    fn item(&mut self, item: &'d GearItem, place: &mut Place) {
        Effect::check_all(&item.effects, place.subject, self.stats, place.report);
        let slots = self.data.slots.keys().map(String::as_str);
        if !item.slot.is_empty() && !self.data.slots.contains_key(&item.slot) {
            let hint = place.report.suggest(&item.slot, slots);
            place.add("slot", format!("unknown slot \"{}\"{hint}", item.slot));
        } else if let Some(other) = slots
            .take_while(|&it| it != item.slot)
            .find(|it| !item.slot.is_empty() && it.trim().eq_ignore_ascii_case(item.slot.trim()))
        {
            place.add(
                "slot",
                format!("the slot \"{}\" is also spelled \"{other}\"", item.slot),
            );
        }
        self.formula(&item.when, "when", Scope::User, place);
        self.tags(&item.immune_to, "immune_to", place);
        item.triggers.iter().for_each(|it| self.trigger(it, place));
    }

    pub fn seconds(&self, formula: &Option<Formula>, key: &str, scope: Scope, place: &mut Place) {
        self.number_up_to(MAX_SECONDS, formula, key, scope, place);
    }

    pub fn chance(&self, formula: &Option<Formula>, key: &str, scope: Scope, place: &mut Place) {
        self.number_up_to(1.0, formula, key, scope, place);
    }

    fn number_up_to(
        &self,
        most: f64,
        formula: &Option<Formula>,
        key: &str,
        scope: Scope,
        place: &mut Place,
    ) {
        self.formula(formula, key, scope, place);
        let number = formula.as_ref().and_then(Formula::constant);
        if let Some(number) = number.filter(|it| !(0.0..=most).contains(it)) {
            place.add(key, format!("{key} must be from 0 to {most}, not {number}"));
        }
    }
}
