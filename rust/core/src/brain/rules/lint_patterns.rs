//! Finds the mistakes in how rules lead to each other, through `then`, `if_right` and `if_wrong`.

use super::definition::{Rule, Rules, SHORTEST_WARNING};
use super::merge::{Entry, MAIN};
use super::rule_set::{RuleSet, contains_rule, members, rule_set_of};
use crate::brain::Action;

/// The key at which a problem is, and its cause.
pub(super) type Fault = (&'static str, String);

/// The rules in `start`, and all that they lead to.
pub(super) fn reached_from(start: RuleSet, rules: &Rules) -> RuleSet {
    let (mut reached, mut before) = (start, 0);
    while reached != before {
        before = reached;
        let next = members(before).flat_map(|index| rules.rules[index].next_rules());
        reached = next.fold(reached, |set, (_, index)| set | 1 << index);
    }
    reached
}

/// The rules that can be used, or that were put out of use on purpose.
pub(super) fn accounted_for(entries: &[Entry], rules: &Rules) -> RuleSet {
    let pairs = entries.iter().zip(&rules.rules);
    let roots = pairs.map(|(entry, rule)| rule.weight > 0.0 || entry.may_be_unused);
    reached_from(rule_set_of(roots), rules)
}

pub(super) fn faults(index: usize, entry: &Entry, used: RuleSet, rules: &Rules) -> Vec<Fault> {
    let (rule, mut faults) = (&rules.rules[index], Vec::new());
    for (key, next) in rule.next_rules() {
        let next = &rules.rules[next];
        let is_shared = rule
            .levels
            .iter()
            .zip(&next.levels)
            .any(|it| *it.0 && *it.1);
        if key != "then" && entry.rule.bet.is_none() {
            faults.push((key, format!("only a bet has an {key}")));
        } else if next.bet.is_some() && next.weight > 0.0 {
            let cause = "is a bet, and bets are rationed, so no rule may lead to it";
            faults.push((key, format!("\"{}\" {cause}", next.id)));
        } else if !is_shared && entry.file == Some(MAIN) {
            faults.push((key, format!("\"{}\" is at none of its levels", next.id)));
        }
    }
    if rule.weight == 0.0 && rule.bet.is_some() && !entry.may_be_unused {
        faults.push(("weight", "a bet needs a weight above 0".into()));
    } else if !contains_rule(used, index) {
        let cause = match leaders(index, rules).next() {
            Some(_) => "its weight is 0, and only rules that are never used lead to it",
            None => "its weight is 0 and no rule's \"then\" leads to it, so it is never used",
        };
        faults.push(("weight", cause.into()));
    }
    faults.extend(missing_warning(index, rules).map(|cause| ("telegraph", cause)));
    faults
}

/// The rules that lead to this one, each with the key by which it does.
fn leaders(index: usize, rules: &Rules) -> impl Iterator<Item = (&'static str, &Rule)> {
    rules.rules.iter().flat_map(move |leader| {
        let keys = leader.next_rules().filter(move |next| next.1 == index);
        keys.map(move |(key, _)| (key, leader))
    })
}

/// An attack may be quick only if the player has been warned by the rule before it. No pattern can
/// start with a quick attack, so even in a loop the first blow has a full wind-up.
fn missing_warning(index: usize, rules: &Rules) -> Option<String> {
    let rule = &rules.rules[index];
    let seconds = rule.telegraph.filter(|&it| it < SHORTEST_WARNING)?;
    let is_warned = |&(key, leader): &(&str, &Rule)| {
        key == "if_right" || key == "then" && leader.action == Action::Attack
    };
    let cause = if rule.bet.is_some() {
        "a bet always warns the player".into()
    } else if rule.action != Action::Attack {
        return None;
    } else if rule.weight > 0.0 {
        "only a follow-up of weight 0 may be quicker".into()
    } else {
        let (key, leader) = leaders(index, rules).find(|it| !is_warned(it))?;
        format!(
            "the {key} of \"{}\" leads to it, and only an attack's then or a bet's if_right may \
             lead to a quicker one",
            leader.id
        )
    };
    Some(format!(
        "telegraph: must be at least {SHORTEST_WARNING}, not {seconds}; {cause}"
    ))
}
