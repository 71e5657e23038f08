use cripta_core::{Action, Brain};
use godot::prelude::*;

use super::attack_history::AttackHistory;
use super::{ACTION, WEAPON, context};
use crate::convert::dictionary;
use crate::report::{OrLog, required};
use crate::signals::Signals;

/// One enemy's mind: rules that choose an action, and a weapon that counters the player's habit.
#[derive(GodotClass)]
#[class(init, tool, base = RefCounted)]
pub struct EnemyBrain {
    /// What it knows of the player.
    #[var(get, set)]
    history: PhantomVar<Option<Gd<AttackHistory>>>,
    /// From 1 to 3.
    #[var(get, no_set)]
    level: PhantomVar<i64>,
    /// The `EnemyBrain.Weapon` in hand.
    #[var(get, no_set)]
    weapon: PhantomVar<i64>,
    #[init(val = AttackHistory::new_gd())]
    known: Gd<AttackHistory>,
    core: Brain,
    base: Base<RefCounted>,
}

#[godot_api]
impl EnemyBrain {
    /// A new decision was made. A call that repeats a standing one emits nothing.
    #[signal]
    fn decided(action: i64, weapon: i64);
    /// Another rule won than the time before.
    #[signal]
    fn strategy_changed(rule: GString);

    /// A brain of `level` 1 to 3. The same `seed` and calls give the same decisions.
    #[func]
    fn create(level: i64, history: Option<Gd<AttackHistory>>, seed: i64) -> Option<Gd<Self>> {
        let core = Brain::new(level, seed).or_log("EnemyBrain.create")?;
        let known = required("history", history).or_log("EnemyBrain.create")?;
        let mut made = Self::new_gd();
        let mut brain = made.bind_mut();
        (brain.core, brain.known) = (core, known);
        drop(brain);
        Some(made)
    }

    /// The `EnemyBrain.Action` to take, given any of `distance`, `height`, `time`, `health`,
    /// `player_health`, `player_attacking`, `line_of_sight`, `can_advance` and `can_retreat`.
    #[func(gd_self)]
    fn decide(mut this: Gd<Self>, situation: AnyDictionary) -> i64 {
        let decided = context::situation(&situation).and_then(|seen| {
            let Self { core, known, .. } = &mut *this.bind_mut();
            let decision = core.decide(&seen, &known.bind().core)?;
            Ok((decision, core.weapon()))
        });
        let Some((decision, weapon)) = decided.or_log("EnemyBrain.decide") else {
            return ACTION.number(Action::Wait);
        };
        let (action, mut signals) = (ACTION.number(decision.action), Signals::default());
        if let Some(rule) = decision.new_rule {
            signals.add(&this, "strategy_changed", vslice![rule]);
        }
        if decision.is_fresh {
            signals.add(&this, "decided", vslice![action, WEAPON.number(weapon)]);
        }
        signals.emit();
        action
    }

    /// Tells it the damage dealt and taken since the last report, which weighs the rules it used.
    #[func]
    fn report(&mut self, dealt: f64, taken: f64) -> bool {
        self.core
            .report(dealt, taken)
            .or_log("EnemyBrain.report")
            .is_some()
    }

    /// The last decision's `prediction`, `habit` (−1 for none), `considered` (rule → weight), `rule`,
    /// `action` and `weapon`.
    #[func]
    fn explain(&self) -> VarDictionary {
        let why = self.core.explain();
        vdict! {
            "prediction" => &Array::from(&why.prediction),
            "habit" => why.habit.map_or(-1, |weapon| WEAPON.number(weapon)),
            "considered" => &dictionary(why.considered.iter().copied()),
            "rule" => why.rule,
            "action" => ACTION.number(why.action),
            "weapon" => self.get_weapon(),
        }
    }

    #[func]
    fn get_history(&self) -> Option<Gd<AttackHistory>> {
        Some(self.known.clone())
    }

    #[func]
    fn set_history(&mut self, history: Option<Gd<AttackHistory>>) {
        if let Some(history) = required("history", history).or_log("EnemyBrain") {
            self.known = history;
        }
    }

    #[func]
    fn get_level(&self) -> i64 {
        self.core.level()
    }

    #[func]
    fn get_weapon(&self) -> i64 {
        WEAPON.number(self.core.weapon())
    }
}
