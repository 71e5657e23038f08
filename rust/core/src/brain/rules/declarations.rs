//! Reads and checks what a rule file declares for its rules to use: facts, habits, actions and the
//! ration of bets.

use std::collections::BTreeMap;

use super::definition::Bets;
use super::fact::{self, CustomFact};
use super::file::{FactValue, RuleFile};
use super::merge::{self, MAIN};
use crate::brain::Action;
use crate::brain::vocabulary::{Habit, MAX_HABITS, is_word};
use crate::data::Report;

const MAX_FACTS: usize = 64;
const USUAL_BETS: Bets = Bets {
    confidence: 0.7,
    interval: (12.0, 24.0),
};

pub(super) struct Declarations<'f> {
    pub facts: Vec<CustomFact>,
    pub habits: Vec<Habit>,
    pub actions: BTreeMap<&'f str, Action>,
    pub bets: Bets,
}

impl<'f> Declarations<'f> {
    pub fn read(files: &'f [RuleFile], reports: &mut [Report]) -> Self {
        let mut reader = Reader { files, reports };
        let facts = reader.facts();
        Self {
            habits: reader.habits(&facts),
            facts,
            actions: reader.actions(),
            bets: reader.bets(),
        }
    }
}

struct Reader<'f, 'r, 's> {
    files: &'f [RuleFile],
    reports: &'r mut [Report<'s>],
}

impl<'f> Reader<'f, '_, '_> {
    fn refuse(&mut self, file: usize, [key, name]: [&str; 2], cause: Option<String>) {
        if let Some(cause) = cause {
            let message = format!("{key}: {cause}");
            self.reports[file].add_inside(self.files[file].at, key, name, message);
        }
    }

    fn limit(&mut self, key: &str, count: usize, limit: usize) {
        let cause = (count > limit).then(|| format!("there are {count}; the limit is {limit}"));
        self.refuse(MAIN, [key, ""], cause);
    }

    fn facts(&mut self) -> Vec<CustomFact> {
        let all = merge::named(self.files, |file| &file.facts);
        self.limit("facts", all.len(), MAX_FACTS);
        let facts = all.into_iter().take(MAX_FACTS);
        let facts = facts.map(|(name, (file, value))| {
            self.refuse(file, ["facts", name], name_fault(name, is_reserved(name)));
            let (is_flag, default) = match *value {
                FactValue::Flag(flag) => (true, flag.into()),
                FactValue::Number(number) => (false, number),
            };
            CustomFact {
                name: name.into(),
                is_flag,
                default,
            }
        });
        facts.collect()
    }

    fn habits(&mut self, facts: &[CustomFact]) -> Vec<Habit> {
        let all = merge::named(self.files, |file| &file.habits);
        self.limit("habits", all.len(), MAX_HABITS);
        let habits = all.into_iter().take(MAX_HABITS);
        let habits = habits.map(|(name, (file, choices))| {
            let habit = Habit {
                name: name.into(),
                choices: choices.0.clone(),
            };
            let cause = match facts.iter().any(|fact| fact.name == name) {
                true => Some(format!("\"{name}\" is also a fact; take another name")),
                false => name_fault(name, is_reserved(name)).or_else(|| habit.fault()),
            };
            self.refuse(file, ["habits", name], cause);
            habit
        });
        habits.collect()
    }

    fn actions(&mut self) -> BTreeMap<&'f str, Action> {
        let all = merge::named(self.files, |file| &file.actions).into_iter();
        let actions = all.map(|(name, (file, &action))| {
            let cause = name_fault(name, Action::named(name).is_some());
            self.refuse(file, ["actions", name], cause);
            (name, action)
        });
        actions.collect()
    }

    fn bets(&mut self) -> Bets {
        let mut bets = USUAL_BETS;
        let files = self.files.iter().enumerate().rev();
        for (file, entry) in files.filter_map(|(at, it)| Some((at, it.bets.as_ref()?))) {
            bets.confidence = entry.confidence.unwrap_or(bets.confidence);
            if let Some(&[least, most]) = entry.interval.as_deref() {
                let cause = format!("interval: {least} must not be more than {most}");
                self.refuse(file, ["bets", "interval"], (least > most).then_some(cause));
                bets.interval = (least, most);
            }
        }
        bets
    }
}

fn is_reserved(name: &str) -> bool {
    ["time", "not", "and", "or"].contains(&name) || fact::BUILT_IN.iter().any(|it| it.0 == name)
}

fn name_fault(name: &str, is_built_in: bool) -> Option<String> {
    if is_built_in {
        return Some(format!("\"{name}\" is built in; take another name"));
    }
    (!is_word(name)).then(|| format!("\"{name}\" must be made of letters, digits and _"))
}
