//! Builds `Rules` from a rule file. It turns the names of weapons, facts and rules into indices,
//! and reports unknown names.

use std::sync::{Arc, OnceLock};

use super::declarations::Declarations;
use super::definition::{Learning, Level, Rules, WeaponChoice};
use super::file::{self, LevelEntry, RuleFile, WeaponEntry};
use super::link_rule::{self, Scope};
use super::lint;
use super::merge;
use super::rule_set::rule_set_of;
use crate::DataFiles;
use crate::brain::vocabulary::Vocabulary;
use crate::brain::weapon::WeaponKind;
use crate::brain::{Action, Weapon};
use crate::data::{Report, SourceOffset};
use crate::{Problem, Source};

pub(super) const WEAPON_CHOICES: [(&str, WeaponChoice); 4] = [
    ("auto", WeaponChoice::Auto),
    ("held", WeaponChoice::Held),
    ("shortest", WeaponChoice::Shortest),
    ("longest", WeaponChoice::Longest),
];

impl Rules {
    /// Reads a rule file that includes no others.
    pub fn read(source: &Source) -> Result<Self, Vec<Problem>> {
        Self::read_all(&DataFiles::new(source.clone()))
    }

    /// Reads a rule file with those that it includes.
    pub fn read_all(files: &DataFiles) -> Result<Self, Vec<Problem>> {
        let (files, mut reports) = merge::open(files)?;
        let (weapons_file, weapons) = merge::list(&files, |file| &file.weapons);
        let weapon_ids: Vec<_> = weapons.iter().map(|weapon| weapon.id.as_str()).collect();
        let declared = Declarations::read(&files, &mut reports);
        let (levels_file, levels) = merge::list(&files, |file| &file.levels);
        let levels = levels.iter().enumerate();
        let levels = levels.map(|(at, it)| level(at, it, &weapon_ids, &mut reports[levels_file]));
        let levels: Vec<_> = levels.collect();
        let entries = merge::rules(&files, &mut reports);
        let scope = Scope {
            entries: &entries,
            declared: &declared,
            weapon_ids: &weapon_ids,
            levels: &levels,
        };
        let link = |entry| link_rule::link(entry, &scope, &mut reports);
        let linked: Vec<_> = entries.iter().map(link).collect();
        let kind_of = |entry| weapon(entry, &weapon_ids, &mut reports[weapons_file]);
        let rules = Self {
            weapons: weapons.iter().map(kind_of).collect(),
            vocabulary: Arc::new(Vocabulary::new(
                weapon_ids.iter().map(|&id| id.into()).collect(),
                declared.habits,
            )),
            facts: declared.facts,
            levels,
            learning: learning(&files),
            bets: declared.bets,
            max_share: files.iter().find_map(|file| file.max_share),
            attacks: rule_set_of(linked.iter().map(|rule| rule.action == Action::Attack)),
            betting: rule_set_of(linked.iter().map(|rule| rule.bet.is_some())),
            rules: linked,
        };
        lint::check(&files, &entries, &rules, &mut reports);
        let problems = merge::problems_in(reports);
        problems.is_empty().then_some(rules).ok_or(problems)
    }

    pub(in crate::brain) fn built_in() -> Arc<Self> {
        static RULES: OnceLock<Arc<Rules>> = OnceLock::new();
        let read = || Self::read(&file::built_in_source()).expect("the built-in rules are valid");
        RULES.get_or_init(|| Arc::new(read())).clone()
    }
}

fn learning(files: &[RuleFile]) -> Learning {
    let entries = || (files.iter().chain([file::built_in()])).filter_map(|it| it.learning.as_ref());
    Learning {
        rate: entries().find_map(|it| it.rate).unwrap_or_default(),
        least: entries().find_map(|it| it.least).unwrap_or(1.0),
        most: entries().find_map(|it| it.most).unwrap_or(1.0),
    }
}

pub(super) fn find_weapon(
    id: &str,
    weapon_ids: &[&str],
    (at, key): (SourceOffset, &str),
    subject: &str,
    report: &mut Report,
) -> Option<Weapon> {
    let index = weapon_ids.iter().position(|&known| known == id);
    if index.is_none() {
        let choice_words = WEAPON_CHOICES.iter().map(|it| it.0);
        let known = (weapon_ids.iter().copied()).chain(choice_words.filter(|_| key == "weapon"));
        let hint = report.suggest(id, known);
        let message = format!("{subject}: {key}: unknown weapon \"{id}\"{hint}");
        report.add(at, key, message);
    }
    index.map(|index| Weapon(index as u8))
}

fn weapon(entry: &WeaponEntry, weapon_ids: &[&str], report: &mut Report) -> WeaponKind {
    let subject = format!("weapon \"{}\"", entry.id);
    if WEAPON_CHOICES.iter().any(|it| it.0 == entry.id) {
        let message = format!("{subject}: in a rule that word has a meaning; take another id");
        report.add(entry.at, "id", message);
    }
    let find = |id: &String| find_weapon(id, weapon_ids, (entry.at, "beats"), &subject, report);
    WeaponKind {
        id: entry.id.clone(),
        beats: entry.beats.iter().filter_map(find).collect(),
        near: entry.range[0],
        far: entry.range[1],
        height: entry.height.unwrap_or(f64::INFINITY),
    }
}

/// What `entry` leaves out comes from the built-in level of the same number, or else the highest.
fn level(index: usize, entry: &LevelEntry, weapon_ids: &[&str], report: &mut Report) -> Level {
    let built_in = file::built_in().levels.as_deref().unwrap_or_default();
    let entries = || {
        let usual = built_in.get(index).or(built_in.last());
        [entry].into_iter().chain(usual)
    };
    let number = |of: fn(&LevelEntry) -> Option<f64>| entries().find_map(of).unwrap_or_default();
    let subject = format!("level {}", index + 1);
    let find = |id: &String| find_weapon(id, weapon_ids, (entry.at, "weapons"), &subject, report);
    let mut weapons: Vec<_> = entry.weapons.iter().flatten().filter_map(find).collect();
    if weapons.is_empty() {
        let count = match index + 1 {
            number if number < built_in.len() => number,
            _ => usize::MAX,
        };
        weapons.extend((0..weapon_ids.len() as u8).take(count).map(Weapon));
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
