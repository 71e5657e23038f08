//! Builds one `Rule` from its entry in a rule file, and reports the unknown names in it.

use super::condition::{Condition, Names};
use super::declarations::Declarations;
use super::definition::{Level, Rule, WeaponChoice};
use super::link::{WEAPON_CHOICES, find_weapon};
use super::merge::{Entry, MAIN};
use crate::brain::Action;
use crate::data::Report;

const USUAL_DURATION: f64 = 0.8;
const DODGE_OR_JUMP_DURATION: f64 = 0.3;
const BUILT_IN_LEVELS: usize = 3;

/// All that a rule can refer to.
pub(super) struct Scope<'a> {
    pub entries: &'a [Entry<'a>],
    pub declared: &'a Declarations<'a>,
    pub weapon_ids: &'a [&'a str],
    pub levels: &'a [Level],
}

pub(super) fn link(entry: &Entry, scope: &Scope, reports: &mut [Report]) -> Rule {
    let mut linker = RuleLinker {
        entry,
        scope,
        report: &mut reports[entry.file.unwrap_or(MAIN)],
    };
    let written = entry.rule;
    let (action, action_name) = linker.action();
    let weapon_choice = linker.weapon_choice();
    let usual_duration = match action {
        Action::Dodge | Action::Jump => DODGE_OR_JUMP_DURATION,
        _ => USUAL_DURATION,
    };
    let when = written.when.iter();
    Rule {
        id: written.id.clone(),
        levels: linker.levels(weapon_choice),
        when: (when.filter_map(|text| linker.parse("when", text, Condition::parse))).collect(),
        action,
        action_name,
        data: linker.data(),
        weapon_choice,
        weight: written.weight.unwrap_or(1.0),
        priority: written.priority,
        cooldown: written.cooldown,
        duration: written.duration.unwrap_or(usual_duration),
        telegraph: written.telegraph,
        recovery: written.recovery,
        bet: (written.bet.as_ref()).and_then(|it| linker.parse("bet", it, Condition::parse_bet)),
        then: linker.next("then", &written.then),
        if_right: linker.next("if_right", &written.if_right),
        if_wrong: linker.next("if_wrong", &written.if_wrong),
    }
}

struct RuleLinker<'a, 's> {
    entry: &'a Entry<'a>,
    scope: &'a Scope<'a>,
    report: &'a mut Report<'s>,
}

impl RuleLinker<'_, '_> {
    fn subject(&self) -> String {
        format!("rule \"{}\"", self.entry.rule.id)
    }

    fn refuse(&mut self, key: &str, cause: String) {
        let message = format!("{}: {cause}", self.subject());
        self.report.add(self.entry.rule.at, key, message);
    }

    /// The built-in action that it behaves like, and its own name, which is empty if it is unknown.
    fn action(&mut self) -> (Action, String) {
        let (typed, own) = (self.entry.rule.action.trim(), &self.scope.declared.actions);
        if let Some(action) = Action::named(typed) {
            return (action, action.name().into());
        }
        if let Some(&action) = own.get(typed) {
            return (action, typed.into());
        }
        let built_in = Action::ALL.map(Action::name);
        let known = built_in.into_iter().chain(own.keys().copied());
        let hint = match self.report.suggest(typed, known) {
            hint if hint.is_empty() => "; declare the game's own under \"actions\"".into(),
            hint => hint,
        };
        let words = built_in.join("\", \"");
        let cause = format!("action: must be one of \"{words}\", not \"{typed}\"{hint}");
        self.refuse("action", cause);
        // As an attack, it causes no false problem in a quick follow-up.
        (Action::Attack, String::new())
    }

    fn weapon_choice(&mut self) -> WeaponChoice {
        let Some(word) = &self.entry.rule.weapon else {
            return WeaponChoice::Auto;
        };
        if let Some(&(_, weapon_choice)) = WEAPON_CHOICES.iter().find(|it| it.0 == word) {
            return weapon_choice;
        }
        let (place, subject) = ((self.entry.rule.at, "weapon"), self.subject());
        find_weapon(word, self.scope.weapon_ids, place, &subject, self.report)
            .map_or(WeaponChoice::Auto, WeaponChoice::Named)
    }

    fn levels(&mut self, weapon_choice: WeaponChoice) -> Vec<bool> {
        let (levels, listed) = (self.scope.levels, &self.entry.rule.levels);
        // An included file may serve others that have more levels.
        let mut numbers = listed.iter().flatten();
        if let Some(number) = numbers.find(|&&number| usize::from(number) > levels.len())
            && self.entry.file == Some(MAIN)
        {
            let last = levels.len();
            let cause = format!("levels: there is no level {number}; the last is {last}");
            self.refuse("levels", cause);
        }
        let is_at = |(index, level): (usize, &Level)| match (listed, weapon_choice) {
            // To the built-in rules, every higher level is level 3.
            (Some(listed), _) if self.entry.file.is_none() => {
                listed.contains(&((index + 1).min(BUILT_IN_LEVELS) as u8))
            }
            (Some(listed), _) => listed.contains(&(index as u8 + 1)),
            (None, WeaponChoice::Named(weapon)) => level.weapons.contains(&weapon),
            (None, _) => true,
        };
        levels.iter().enumerate().map(is_at).collect()
    }

    fn parse<T>(
        &mut self,
        key: &str,
        text: &str,
        parse: fn(&str, &Names) -> Result<T, String>,
    ) -> Option<T> {
        let names = Names {
            facts: &self.scope.declared.facts,
            habits: &self.scope.declared.habits,
            weapons: self.scope.weapon_ids,
        };
        let refuse = |cause| self.refuse(key, format!("{key} \"{text}\": {cause}"));
        parse(text, &names).map_err(refuse).ok()
    }

    fn data(&mut self) -> Option<serde_json::Value> {
        self.entry.rule.data.as_ref()?;
        let data = self.report.value_as_typed(self.entry.rule.at, "data");
        if data.is_none() {
            self.refuse("data", "data: a number in it is too large".into());
        }
        data
    }

    fn next(&mut self, key: &str, id: &Option<String>) -> Option<usize> {
        let id = id.as_ref()?;
        let known = self.scope.entries.iter().map(|it| it.rule.id.as_str());
        let index = known.clone().position(|other| other == id);
        if index.is_none() {
            let hint = self.report.suggest(id, known);
            self.refuse(key, format!("{key}: unknown rule \"{id}\"{hint}"));
        }
        index
    }
}
