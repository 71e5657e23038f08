//! What a brain knew at one moment, and which rules that allowed.

use super::arming::Hand;
use crate::brain::rules::{Condition, Facts, Rule, RuleSet, has, set_of};
use crate::brain::{Action, Rules};

/// Why a rule does not apply.
#[derive(Clone, Copy, Debug)]
pub(super) enum Obstacle<'r> {
    Unmet(&'r Condition),
    /// The name of the fact that its action needs.
    Needs(&'static str),
    CoolingDown,
    TurnsBack,
    KeepsWeapon,
}

#[derive(Clone, Debug, Default)]
pub(super) struct View {
    pub facts: Facts,
    pub hand: Hand,
    /// It took its weapon too lately to change it.
    pub keeps_weapon: bool,
    pub cooling: RuleSet,
    /// The walk that would undo the last one too soon.
    pub turns_back: Option<Action>,
}

impl View {
    /// What stops a rule from going on, or from following another in a pattern.
    pub fn lapse<'r>(&self, rule: &'r Rule, rules: &Rules, tier: usize) -> Option<Obstacle<'r>> {
        let weapon = rules.weapon(self.hand.weapon_for(rule.grip, rules, &rules.levels[tier]));
        let mut conditions = rule.when.iter();
        let unmet = conditions.find(|it| !it.accepts(self.facts.value(it.fact, weapon)));
        let forbidden = || self.facts.forbids(rule.action, weapon).map(Obstacle::Needs);
        unmet.map(Obstacle::Unmet).or_else(forbidden)
    }

    /// What keeps a rule out of a draw.
    pub fn obstacle<'r>(
        &self,
        index: usize,
        rules: &'r Rules,
        tier: usize,
    ) -> Option<Obstacle<'r>> {
        let rule = &rules.rules[index];
        let changes_weapon =
            || self.hand.weapon_for(rule.grip, rules, &rules.levels[tier]) != self.hand.held;
        self.lapse(rule, rules, tier).or(match rule.action {
            Action::Attack if !self.facts.rested => Some(Obstacle::Needs("rested")),
            _ if has(self.cooling, index) => Some(Obstacle::CoolingDown),
            action if Some(action) == self.turns_back => Some(Obstacle::TurnsBack),
            _ if self.keeps_weapon && changes_weapon() => Some(Obstacle::KeepsWeapon),
            _ => None,
        })
    }

    /// The rules that could be drawn.
    pub fn applying(&self, rules: &Rules, tier: usize) -> RuleSet {
        set_of(rules.rules.iter().enumerate().map(|(index, rule)| {
            rule.weight_at(tier) > 0.0 && self.obstacle(index, rules, tier).is_none()
        }))
    }
}
