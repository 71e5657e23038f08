//! What a brain knew at one moment, and which rules it could use because of that.

use super::bets::NoBet;
use super::weapons::WeaponOptions;
use crate::brain::rules::{Condition, Facts, Rule, RuleSet, contains_rule};
use crate::brain::{Action, Rules};

/// Why a rule does not apply.
#[derive(Clone, Copy, Debug)]
pub(super) enum Blocker<'r> {
    Unmet(&'r Condition),
    /// The name of the fact that its action needs.
    Needs(&'static str),
    CoolingDown,
    TurnsBack,
    KeepsWeapon,
    NoBet(NoBet),
}

#[derive(Clone, Debug, Default)]
pub(super) struct Knowledge {
    pub facts: Facts,
    pub weapon_options: WeaponOptions,
    /// It changed its weapon too recently to change it again.
    pub keeps_weapon: bool,
    pub cooling: RuleSet,
    /// The direction in which it may not walk yet, because it has just walked the other way.
    pub turns_back: Option<Action>,
    /// The rules whose bet cannot be placed.
    pub refused_bets: Vec<(usize, NoBet)>,
    /// The attacks that are left out because of `max_share`.
    pub overused: RuleSet,
}

impl Knowledge {
    /// What stops a rule from going on, or from following another in a pattern.
    pub fn failed_condition<'r>(
        &self,
        rule: &'r Rule,
        rules: &Rules,
        level_index: usize,
    ) -> Option<Blocker<'r>> {
        let weapon = rules.weapon(self.weapon_options.weapon_for(
            rule.weapon_choice,
            rules,
            &rules.levels[level_index],
        ));
        let mut conditions = rule.when.iter();
        let unmet = conditions.find(|it| !it.accepts(self.facts.value(it.fact, weapon)));
        let forbidden = || self.facts.forbids(rule.action, weapon).map(Blocker::Needs);
        unmet.map(Blocker::Unmet).or_else(forbidden)
    }

    /// Why a rule cannot be chosen, if it cannot.
    pub fn blocker<'r>(
        &self,
        index: usize,
        rules: &'r Rules,
        level_index: usize,
    ) -> Option<Blocker<'r>> {
        let rule = &rules.rules[index];
        if let Some(&(_, cause)) = self.refused_bets.iter().find(|it| it.0 == index) {
            return Some(Blocker::NoBet(cause));
        }
        let changes_weapon = || {
            self.weapon_options
                .weapon_for(rule.weapon_choice, rules, &rules.levels[level_index])
                != self.weapon_options.held
        };
        self.failed_condition(rule, rules, level_index)
            .or_else(|| match rule.action {
                Action::Attack if !self.facts.rested => Some(Blocker::Needs("rested")),
                _ if contains_rule(self.cooling, index) => Some(Blocker::CoolingDown),
                action if Some(action) == self.turns_back => Some(Blocker::TurnsBack),
                _ if self.keeps_weapon && changes_weapon() => Some(Blocker::KeepsWeapon),
                _ => None,
            })
    }

    /// The rules that could be chosen.
    pub fn applying(&self, rules: &Rules, level_index: usize) -> RuleSet {
        let all = rules.rules.iter().enumerate();
        let applying = all.filter(|&(index, rule)| {
            rule.weight_at(level_index) > 0.0 && self.blocker(index, rules, level_index).is_none()
        });
        applying.fold(0, |set, (index, _)| set | 1 << index)
    }
}
