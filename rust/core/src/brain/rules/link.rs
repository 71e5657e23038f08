//! Builds `Rules` from a rule file. It turns the names of weapons, facts and rules into indices,
//! and reports unknown names.

use std::sync::{Arc, OnceLock};

use super::condition::Condition;
use super::definition::{LEVELS, Learning, Level, Rule, Rules, WeaponChoice};
use super::fact::{self, CustomFact};
use super::file::{self, FORMAT, FactValue, LevelEntry, RuleEntry, RuleFile, WeaponEntry};
use super::lint;
use super::rule_set::rule_set_of;
use crate::brain::weapon::WeaponKind;
use crate::brain::{Action, Weapon};
use crate::data::{Report, SourceOffset};
use crate::{Problem, Source};

const WEAPON_CHOICES: [(&str, WeaponChoice); 4] = [
    ("auto", WeaponChoice::Auto),
    ("held", WeaponChoice::Held),
    ("shortest", WeaponChoice::Shortest),
    ("longest", WeaponChoice::Longest),
];
const MAX_FACTS: usize = 64;
const USUAL_DURATION: f64 = 0.8;

impl Rules {
    /// Reads a rule file.
    pub fn read(source: &Source) -> Result<Self, Vec<Problem>> {
        read(source)
    }

    pub(in crate::brain) fn built_in() -> Arc<Self> {
        static RULES: OnceLock<Arc<Rules>> = OnceLock::new();
        let read = || read(&file::built_in_source()).expect("the built-in rules are valid");
        RULES.get_or_init(|| Arc::new(read())).clone()
    }
}

fn read(source: &Source) -> Result<Rules, Vec<Problem>> {
    let (file, report) = FORMAT.open(source)?;
    // The list is empty only when every entry was refused, and those problems are already reported.
    let weapons = file.weapons.as_ref().filter(|entries| !entries.is_empty());
    let weapons = weapons
        .or(file::built_in().weapons.as_ref())
        .map_or(&[][..], Vec::as_slice);
    let entries = &rule_entries(&file);
    let mut linker = Linker {
        report,
        weapon_ids: weapons.iter().map(|weapon| weapon.id.as_str()).collect(),
    };
    let facts = linker.facts(&file);
    let levels = std::array::from_fn(|level_index| linker.level(&file, level_index));
    let rules = entries
        .iter()
        .map(|entry| linker.rule(entry, entries, &facts, &levels));
    let rules = Rules {
        rules: rules.collect(),
        weapons: weapons.iter().map(|entry| linker.weapon(entry)).collect(),
        learning: learning(&file),
        attacks: rule_set_of(entries.iter().map(|entry| entry.action == Action::Attack)),
        facts,
        levels,
    };
    let mut report = linker.report;
    lint::check(&file, &rules, &mut report);
    report.finish(rules)
}

/// The file's own rules come first, so that they keep their positions.
fn rule_entries(file: &RuleFile) -> Vec<&RuleEntry> {
    let own = file.rules.as_deref().unwrap_or_default();
    let is_kept = |entry: &&RuleEntry| {
        own.is_empty() || file.keep_built_in && own.iter().all(|other| other.id != entry.id)
    };
    let built_in = file::built_in().rules.iter().flatten();
    own.iter().chain(built_in.filter(is_kept)).collect()
}

fn learning(file: &RuleFile) -> Learning {
    let entries = || {
        [&file.learning, &file::built_in().learning]
            .into_iter()
            .flatten()
    };
    Learning {
        rate: entries().find_map(|it| it.rate).unwrap_or_default(),
        least: entries().find_map(|it| it.least).unwrap_or(1.0),
        most: entries().find_map(|it| it.most).unwrap_or(1.0),
    }
}

struct Linker<'f, 's> {
    report: Report<'s>,
    weapon_ids: Vec<&'f str>,
}

impl Linker<'_, '_> {
    fn find_weapon(
        &mut self,
        id: &str,
        at: SourceOffset,
        key: &str,
        subject: &str,
    ) -> Option<Weapon> {
        let index = self.weapon_ids.iter().position(|&known| known == id);
        if index.is_none() {
            let choice_words = WEAPON_CHOICES
                .iter()
                .map(|weapon_choice| weapon_choice.0)
                .filter(|_| key == "weapon");
            let known = self.weapon_ids.iter().copied().chain(choice_words);
            let hint = self.report.suggest(id, known);
            let message = format!("{subject}: {key}: unknown weapon \"{id}\"{hint}");
            self.report.add(at, key, message);
        }
        index.map(|index| Weapon(index as u8))
    }

    fn weapon(&mut self, entry: &WeaponEntry) -> WeaponKind {
        let subject = format!("weapon \"{}\"", entry.id);
        if WEAPON_CHOICES
            .iter()
            .any(|weapon_choice| weapon_choice.0 == entry.id)
        {
            let message = format!("{subject}: in a rule that word has a meaning; take another id");
            self.report.add(entry.at, "id", message);
        }
        let beats = entry.beats.iter();
        let beats = beats.filter_map(|id| self.find_weapon(id, entry.at, "beats", &subject));
        WeaponKind {
            id: entry.id.clone(),
            beats: beats.collect(),
            near: entry.range[0],
            far: entry.range[1],
            height: entry.height.unwrap_or(f64::INFINITY),
        }
    }

    fn facts(&mut self, file: &RuleFile) -> Vec<CustomFact> {
        let mut refuse =
            |cause: String| self.report.add(file.at, "facts", format!("facts: {cause}"));
        if file.facts.len() > MAX_FACTS {
            refuse(format!(
                "there are {}; the limit is {MAX_FACTS}",
                file.facts.len()
            ));
        }
        let facts = file.facts.iter().take(MAX_FACTS).map(|(name, value)| {
            let is_word = name.chars().all(|it| it.is_alphanumeric() || it == '_');
            let is_reserved = ["time", "not", "and", "or"].contains(&name.as_str());
            if is_reserved || fact::BUILT_IN.iter().any(|known| known.0 == name) {
                refuse(format!("\"{name}\" is built in; take another name"));
            } else if name.is_empty() || !is_word {
                refuse(format!("\"{name}\" must be made of letters, digits and _"));
            }
            let (is_flag, default) = match *value {
                FactValue::Flag(flag) => (true, flag.into()),
                FactValue::Number(number) => (false, number),
            };
            CustomFact {
                name: name.clone(),
                is_flag,
                default,
            }
        });
        facts.collect()
    }

    fn level(&mut self, file: &RuleFile, level_index: usize) -> Level {
        let entries = || {
            let lists = [&file.levels, &file::built_in().levels]
                .into_iter()
                .flatten();
            lists.filter_map(|levels| levels.get(level_index))
        };
        let number =
            |of: fn(&LevelEntry) -> Option<f64>| entries().find_map(of).unwrap_or_default();
        let (subject, mut weapons) = (format!("level {}", level_index + 1), Vec::new());
        if let Some(entry) = entries().next() {
            let ids = entry.weapons.iter().flatten();
            weapons
                .extend(ids.filter_map(|id| self.find_weapon(id, entry.at, "weapons", &subject)));
        }
        if weapons.is_empty() {
            let count = if level_index + 1 < LEVELS {
                level_index + 1
            } else {
                usize::MAX
            };
            weapons.extend((0..self.weapon_ids.len() as u8).take(count).map(Weapon));
        }
        Level {
            weapons,
            health: number(|it| it.health),
            reaction: number(|it| it.reaction),
            telegraph: number(|it| it.telegraph),
            recovery: number(|it| it.recovery),
            cooldown: number(|it| it.cooldown),
            predicts: entries().find_map(|it| it.predicts).unwrap_or_default(),
        }
    }

    fn rule(
        &mut self,
        entry: &RuleEntry,
        all: &[&RuleEntry],
        facts: &[CustomFact],
        levels: &[Level; LEVELS],
    ) -> Rule {
        let subject = format!("rule \"{}\"", entry.id);
        let weapon_choice = self.weapon_choice(entry, &subject);
        let when = entry.when.iter().filter_map(|text| {
            let condition = Condition::parse(text, facts, &self.weapon_ids);
            let refuse = |cause| {
                let message = format!("{subject}: when \"{text}\": {cause}");
                self.report.add(entry.at, "when", message);
            };
            condition.map_err(refuse).ok()
        });
        let when = when.collect();
        let then = entry.then.as_ref().and_then(|id| {
            let index = all.iter().position(|other| other.id == *id);
            if index.is_none() {
                let hint = self.report.suggest(id, all.iter().map(|it| it.id.as_str()));
                let message = format!("{subject}: then: unknown rule \"{id}\"{hint}");
                self.report.add(entry.at, "then", message);
            }
            index
        });
        let is_at = |level_index: usize| match (&entry.levels, weapon_choice) {
            (Some(listed), _) => listed.contains(&(level_index as u8 + 1)),
            (None, WeaponChoice::Named(weapon)) => levels[level_index].weapons.contains(&weapon),
            (None, _) => true,
        };
        let is_instant = matches!(entry.action, Action::Dodge | Action::Jump);
        Rule {
            id: entry.id.clone(),
            levels: std::array::from_fn(is_at),
            when,
            action: entry.action,
            weapon_choice,
            weight: entry.weight.unwrap_or(1.0),
            priority: entry.priority,
            cooldown: entry.cooldown,
            duration: (entry.duration).unwrap_or(if is_instant { 0.3 } else { USUAL_DURATION }),
            telegraph: entry.telegraph,
            recovery: entry.recovery,
            then,
        }
    }

    fn weapon_choice(&mut self, entry: &RuleEntry, subject: &str) -> WeaponChoice {
        let Some(word) = &entry.weapon else {
            return WeaponChoice::Auto;
        };
        match WEAPON_CHOICES
            .iter()
            .find(|weapon_choice| weapon_choice.0 == word)
        {
            Some(&(_, weapon_choice)) => weapon_choice,
            None => (self.find_weapon(word, entry.at, "weapon", subject))
                .map_or(WeaponChoice::Auto, WeaponChoice::Named),
        }
    }
}
