//! Finds the mistakes in a rule file that its schema cannot find, such as a rule that can never be
//! used.

use std::iter::successors;

use super::condition::Condition;
use super::definition::{LEVELS, NO_RULE, Rule, Rules, WeaponChoice};
use super::fact::Fact;
use super::file::{self, RuleEntry, RuleFile, WeaponEntry};
use crate::brain::{Action, Weapon};
use crate::data::{Report, SourceOffset};

pub(super) fn check(file: &RuleFile, rules: &Rules, report: &mut Report) {
    let weapons = file.weapons.as_deref().unwrap_or_default();
    let entries = file.rules.as_deref().unwrap_or_default();
    repeated_ids("weapon", weapons.iter().map(|it| (&it.id, it.at)), report);
    repeated_ids("rule", entries.iter().map(|it| (&it.id, it.at)), report);
    for (index, entry) in weapons.iter().enumerate() {
        check_weapon(Weapon(index as u8), entry, rules, report);
    }
    for (index, entry) in entries.iter().enumerate() {
        let mut built_in = file::built_in().rules.iter().flatten();
        let replaces = file.keep_built_in && built_in.any(|other| other.id == entry.id);
        let mut problems = problems_of_rule(index, entry, rules);
        // A weight of 0 is the way to drop a built-in rule.
        problems.extend(unreachable(index, rules).filter(|_| !replaces));
        for (key, cause) in problems {
            report.add(entry.at, key, format!("rule \"{}\": {cause}", entry.id));
        }
    }
    // If there is another problem, the next two would only be caused by it.
    if !report.is_clean() {
        return;
    }
    if weapons.is_empty() && entries.is_empty() && file.levels.is_none() && file.learning.is_none()
    {
        report.add(
            file.at,
            "",
            "the file has no weapons, levels, learning or rules",
        );
    }
    let attacks = |index: usize| {
        rules.rules[index].action == Action::Attack && unreachable(index, rules).is_none()
    };
    if !(0..rules.rules.len()).any(attacks) {
        report.add(
            file.at,
            "rules",
            "no rule that can be used has the action \"attack\"",
        );
    }
}

fn repeated_ids<'f>(
    kind: &str,
    ids: impl Iterator<Item = (&'f String, SourceOffset)>,
    report: &mut Report,
) {
    let mut seen: Vec<(&String, SourceOffset)> = Vec::new();
    for (id, at) in ids {
        if let Some(&(_, first)) = seen.iter().find(|other| other.0 == id) {
            let place = report
                .line(first, "id")
                .map(|line| format!(" on line {line}"));
            let place = place.unwrap_or_default();
            report.add(
                at,
                "id",
                format!("{kind} \"{id}\": the id is already used{place}"),
            );
        }
        seen.push((id, at));
    }
}

fn check_weapon(weapon: Weapon, entry: &WeaponEntry, rules: &Rules, report: &mut Report) {
    let kind = rules.weapon(weapon);
    let mut add =
        |key, cause| report.add(entry.at, key, format!("weapon \"{}\": {cause}", kind.id));
    if kind.near >= kind.far {
        let (near, far) = (kind.near, kind.far);
        add("range", format!("range: {near} must be less than {far}"));
    }
    for &other in &kind.beats {
        let rival = rules.weapon(other);
        if other == weapon {
            add("beats", "it cannot beat itself".into());
        } else if other.0 < weapon.0 && rival.beats.contains(&weapon) {
            add("beats", format!("it and \"{}\" beat each other", rival.id));
        }
    }
}

fn problems_of_rule(index: usize, entry: &RuleEntry, rules: &Rules) -> Vec<(&'static str, String)> {
    let (rule, mut problems) = (&rules.rules[index], Vec::new());
    let level_indices = || (0..LEVELS).filter(|&level_index| rule.levels[level_index]);
    if rule.id == NO_RULE {
        problems.push(("id", "that id stands for no rule; take another".into()));
    }
    problems.extend(contradiction(rule, rules).map(|cause| ("when", cause)));
    let mut needs_habit = rule.when.iter().filter(|it| needs_a_habit(it));
    if let Some(condition) = needs_habit.next()
        && level_indices().all(|level_index| !rules.levels[level_index].predicts)
    {
        let cause = format!(
            "\"{}\" never holds: none of its levels predicts",
            condition.text
        );
        problems.push(("when", cause));
    }
    if let WeaponChoice::Named(weapon) = rule.weapon_choice {
        let id = &rules.weapon(weapon).id;
        let lacking = level_indices()
            .filter(|&level_index| !rules.levels[level_index].weapons.contains(&weapon));
        problems.extend(
            lacking.map(|level_index| ("weapon", format!("level {} has no {id}", level_index + 1))),
        );
        if level_indices().next().is_none() {
            problems.push(("weapon", format!("no level has the weapon {id}")));
        }
    }
    let is_attack = rule.action == Action::Attack;
    for (key, value, is_for_attacks) in [
        ("telegraph", entry.telegraph, true),
        ("recovery", entry.recovery, true),
        ("duration", entry.duration, false),
    ] {
        if value.is_some() && is_for_attacks != is_attack {
            let owner = if is_for_attacks {
                "only an attack"
            } else {
                "no attack"
            };
            problems.push((key, format!("{owner} has a {key}")));
        }
    }
    problems.extend(broken_pattern(index, rules));
    problems
}

fn needs_a_habit(condition: &Condition) -> bool {
    match condition.fact {
        Fact::Habit => !condition.accepts(0.0),
        Fact::Predicted => !condition.accepts(-1.0),
        _ => false,
    }
}

fn contradiction(rule: &Rule, rules: &Rules) -> Option<String> {
    let needs_rest = rule.action == Action::Attack && rule.weight > 0.0;
    let needed = Fact::needed_by(rule.action).into_iter();
    for (name, fact) in needed.chain(needs_rest.then_some(("rested", Fact::Rested))) {
        if let Some(it) = rule
            .when
            .iter()
            .find(|it| it.fact == fact && !it.accepts(1.0))
        {
            return Some(format!(
                "its action needs {name}, so \"{}\" rules it out",
                it.text
            ));
        }
    }
    rule.when.iter().find_map(|first| {
        let related = || rule.when.iter().filter(|other| other.fact == first.fact);
        let mut samples = related().flat_map(|it| it.samples(rules.weapons.len()));
        let texts: Vec<_> = related().map(|it| it.text.as_str()).collect();
        let is_possible = samples.any(|value| related().all(|it| it.accepts(value)));
        (!is_possible).then(|| format!("\"{}\" can never hold", texts.join("\" with \"")))
    })
}

fn unreachable(index: usize, rules: &Rules) -> Option<(&'static str, String)> {
    let is_led_to = rules.rules.iter().any(|other| other.then == Some(index));
    let cause = "its weight is 0 and no rule's \"then\" leads to it, so it is never used";
    (rules.rules[index].weight == 0.0 && !is_led_to).then(|| ("weight", cause.into()))
}

fn broken_pattern(index: usize, rules: &Rules) -> Option<(&'static str, String)> {
    let (all, rule) = (&rules.rules, &rules.rules[index]);
    let mut followers = successors(rule.then, |&next| all[next].then).take(all.len());
    if followers.any(|next| next == index) {
        return Some((
            "then",
            "its pattern leads back to it, and would never end".into(),
        ));
    }
    let next = &all[rule.then?];
    let is_shared =
        (0..LEVELS).any(|level_index| rule.levels[level_index] && next.levels[level_index]);
    (!is_shared).then(|| ("then", format!("\"{}\" is at none of its levels", next.id)))
}
