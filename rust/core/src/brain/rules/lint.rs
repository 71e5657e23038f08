//! Finds the mistakes in a rule file that its schema cannot find, such as a rule that can never be
//! used.

use super::condition::Condition;
use super::definition::{NO_RULE, Rule, Rules, WeaponChoice};
use super::fact::{Fact, NO_CHOICE};
use super::file::{RuleFile, WeaponEntry};
use super::lint_patterns::{self, Fault, reached_from};
use super::merge::{self, Entry, MAIN};
use super::rule_set::rule_set_of;
use crate::brain::{Action, Weapon};
use crate::data::{Report, SourceOffset};

pub(super) fn check(files: &[RuleFile], entries: &[Entry], rules: &Rules, reports: &mut [Report]) {
    let (weapons_file, weapons) = merge::list(files, |file| &file.weapons);
    let ids = weapons.iter().map(|it| (&it.id, it.at));
    repeated_ids("weapon", ids, &mut reports[weapons_file]);
    for (file, report) in files.iter().zip(&mut *reports) {
        let ids = file.rules.iter().flatten().map(|it| (&it.id, it.at));
        repeated_ids("rule", ids, report);
    }
    for (index, entry) in weapons.iter().enumerate() {
        check_weapon(
            Weapon(index as u8),
            entry,
            rules,
            &mut reports[weapons_file],
        );
    }
    let used = lint_patterns::accounted_for(entries, rules);
    for (index, (entry, rule)) in entries.iter().zip(&rules.rules).enumerate() {
        // The keys of a rule cannot be judged while its action is unknown.
        let Some(file) = entry.file.filter(|_| !rule.action_name.is_empty()) else {
            continue;
        };
        let faults = problems_of_rule(rule, entry, rules).into_iter();
        for (key, cause) in faults.chain(lint_patterns::faults(index, entry, used, rules)) {
            reports[file].add(entry.rule.at, key, format!("rule \"{}\": {cause}", rule.id));
        }
    }
    // If there is another problem, these would only be caused by it.
    if reports.iter().all(Report::is_clean)
        && let Some((key, cause)) = problem_of_whole(&files[MAIN], rules)
    {
        reports[MAIN].add(files[MAIN].at, key, cause);
    }
}

fn problem_of_whole(file: &RuleFile, rules: &Rules) -> Option<Fault> {
    let chosen = rule_set_of(rules.rules.iter().map(|rule| rule.weight > 0.0));
    let attacks = (reached_from(chosen, rules) & rules.attacks).count_ones();
    let has_lists = file.weapons.is_some() || file.levels.is_some() || file.rules.is_some();
    let has_settings = file.learning.is_some() || file.max_share.is_some() || file.bets.is_some();
    if !has_lists && !has_settings && file.include.is_empty() && file.habits.is_empty() {
        let cause = "the file has no weapons, levels, learning or rules";
        return Some(("", cause.into()));
    }
    if attacks == 0 {
        let cause = "no rule that can be used has the action \"attack\"";
        return Some(("rules", cause.into()));
    }
    let share = (rules.max_share).filter(|share| share * f64::from(attacks) < 1.0 - 1e-9)?;
    let needed = (1.0 / share - 1e-9).ceil();
    let cause = format!("max_share: {share} needs {needed} attack rules, and there are {attacks}");
    Some(("max_share", cause))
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

fn problems_of_rule(rule: &Rule, entry: &Entry, rules: &Rules) -> Vec<Fault> {
    let (written, mut problems) = (entry.rule, Vec::new());
    let level_indices = || (0..rules.levels.len()).filter(|&level_index| rule.levels[level_index]);
    // An included file may serve others, whose levels are different.
    let is_own = entry.file == Some(MAIN);
    if rule.id == NO_RULE {
        problems.push(("id", "that id stands for no rule; take another".into()));
    }
    problems.extend(contradiction(rule, rules).map(|cause| ("when", cause)));
    if is_own && level_indices().all(|level_index| !rules.levels[level_index].predicts) {
        let condition = rule.when.iter().find(|it| needs_a_habit(it));
        let never_holds = condition.map(|it| ("when", format!("\"{}\" never holds", it.text)));
        let never_bets = rule.bet.map(|_| ("bet", "it never bets".into()));
        let faults = never_holds.into_iter().chain(never_bets);
        problems.extend(faults.map(|(key, it)| (key, it + ": none of its levels predicts")));
    }
    if let WeaponChoice::Named(weapon) = rule.weapon_choice {
        let id = &rules.weapon(weapon).id;
        let lacking = level_indices()
            .filter(|&level_index| !rules.levels[level_index].weapons.contains(&weapon));
        problems.extend(
            lacking.map(|level_index| ("weapon", format!("level {} has no {id}", level_index + 1))),
        );
        if is_own && written.levels.is_none() && level_indices().next().is_none() {
            problems.push(("weapon", format!("no level has the weapon {id}")));
        }
    }
    let (is_attack, is_bet) = (rule.action == Action::Attack, written.bet.is_some());
    let misplaced = [
        (
            "telegraph",
            written.telegraph,
            is_attack || is_bet,
            "only an attack or a bet has a telegraph",
        ),
        (
            "recovery",
            written.recovery,
            is_attack,
            "only an attack has a recovery",
        ),
        (
            "duration",
            written.duration,
            !is_attack || is_bet,
            "no attack has a duration, unless it is a bet",
        ),
    ];
    let misplaced = misplaced
        .into_iter()
        .filter(|(_, value, is_allowed, _)| value.is_some() && !is_allowed);
    problems.extend(misplaced.map(|(key, _, _, cause)| (key, cause.into())));
    problems
}

fn needs_a_habit(condition: &Condition) -> bool {
    match condition.fact {
        Fact::Habit => !condition.accepts(0.0),
        Fact::Predicted | Fact::Choice(_) => !condition.accepts(NO_CHOICE),
        _ => false,
    }
}

fn contradiction(rule: &Rule, rules: &Rules) -> Option<String> {
    let needs_rest = rule.action == Action::Attack && rule.weight > 0.0;
    let needed = Fact::needed_by(rule.action).into_iter();
    let needed = needed.chain(rule.bet.map(|_| ("line_of_sight", Fact::LineOfSight)));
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
    if let Some(bet) = rule.bet {
        let fact = bet.habit.map_or(Fact::Predicted, Fact::Choice);
        let mut related = rule.when.iter().filter(|it| it.fact == fact);
        if let Some(it) = related.find(|it| !it.accepts(bet.choice as f64)) {
            return Some(format!("\"{}\" rules out its bet", it.text));
        }
    }
    rule.when.iter().find_map(|first| {
        let related = || rule.when.iter().filter(|other| other.fact == first.fact);
        let mut samples = related().flat_map(|it| it.samples(&rules.vocabulary));
        let texts: Vec<_> = related().map(|it| it.text.as_str()).collect();
        let is_possible = samples.any(|value| related().all(|it| it.accepts(value)));
        (!is_possible).then(|| format!("\"{}\" can never hold", texts.join("\" with \"")))
    })
}
