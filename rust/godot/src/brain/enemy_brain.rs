use std::sync::Arc;

use cripta_core::{Action, Brain};
use godot::prelude::*;

use super::attack_history::AttackHistory;
use super::enemy_group::EnemyGroup;
use super::mind::{self, MINDS, Mind};
use super::rule_book::RuleBook;
use super::{ACTION, context};
use crate::convert::dictionary;
use crate::report::{OrLog, required};
use crate::shared::Shared;
use crate::signals::Signals;

/// One enemy's mind. It chooses an action and a weapon; your scene moves the body and deals the damage.
///
/// Record the player's attacks in an `AttackHistory`, call `decide` as often as you like, and tell
/// it how the fight goes with `report`.
///
/// ```gdscript
/// var brain := EnemyBrain.create(2, AttackHistory.new(), 1)
/// var action := brain.decide({"distance": 4.0, "time": 0.0})
/// ```
#[derive(GodotClass)]
#[class(tool, base = RefCounted)]
pub struct EnemyBrain {
    /// What it knows of the player.
    #[var(set)]
    history: Option<Gd<AttackHistory>>,
    /// Its rules, and where what it learns goes. At first it has a built-in book of its own.
    #[var(set)]
    rules: Option<Gd<RuleBook>>,
    /// Those with whom it takes turns to attack, or `null`.
    #[var(set)]
    group: Option<Gd<EnemyGroup>>,
    /// How strong and clever it is, from 1 to 3.
    #[var(get, no_set)]
    level: PhantomVar<i64>,
    /// The health that its rules give its level.
    #[var(get, no_set)]
    max_health: PhantomVar<f64>,
    /// The `EnemyBrain.Weapon` in hand.
    #[var(get, no_set)]
    weapon: PhantomVar<i64>,
    /// The id of the rule that it follows, or "hold".
    #[var(get, no_set)]
    rule: PhantomVar<GString>,
    /// Seconds from the last decision until its wind-up, recovery or interruption ends; or else 0.
    #[var(get, no_set)]
    busy_for: PhantomVar<f64>,
    pub(super) mind: Arc<Shared<Mind>>,
    base: Base<RefCounted>,
}

#[godot_api]
impl IRefCounted for EnemyBrain {
    fn init(base: Base<RefCounted>) -> Self {
        Self::with(Brain::default(), AttackHistory::new_gd(), base)
    }
}

impl Drop for EnemyBrain {
    fn drop(&mut self) {
        MINDS.forget(&self.mind);
    }
}

impl EnemyBrain {
    fn with(brain: Brain, history: Gd<AttackHistory>, base: Base<RefCounted>) -> Self {
        let rules = RuleBook::new_gd();
        let mind = Mind {
            brain,
            history: history.bind().core.clone(),
            book: rules.bind().core.clone(),
            turns: None,
            spell_check: context::SpellCheck::default(),
        };
        Self {
            history: Some(history),
            rules: Some(rules),
            group: None,
            level: PhantomVar::default(),
            max_health: PhantomVar::default(),
            weapon: PhantomVar::default(),
            rule: PhantomVar::default(),
            busy_for: PhantomVar::default(),
            mind: Shared::new(mind),
            base,
        }
    }
}

#[godot_api]
impl EnemyBrain {
    /// It began a rule, or changed its action or weapon. A call that repeats a decision emits nothing.
    #[signal]
    fn decided(action: i64, weapon: i64);
    /// It follows another rule than before.
    #[signal]
    fn strategy_changed(rule: GString);
    /// A wind-up has ended: deal the blow now.
    #[signal]
    fn struck(weapon: i64, rule: GString);
    /// It expects the player to use `habit`, and has come to hold a weapon that beats it.
    #[signal]
    fn habit_read(habit: i64);

    /// A brain of `level` 1 to 3. The same `seed` and calls give the same decisions.
    #[func]
    fn create(level: i64, history: Option<Gd<AttackHistory>>, seed: i64) -> Option<Gd<Self>> {
        let brain = Brain::new(level, seed).or_log("EnemyBrain.create")?;
        let history = required("history", history).or_log("EnemyBrain.create")?;
        Some(Gd::from_init_fn(|base| Self::with(brain, history, base)))
    }

    /// The `EnemyBrain.Action` to take, given any of `distance`, `height`, `time`, `health`,
    /// `player_health`, `player_attacking`, `line_of_sight`, `can_advance`, `can_retreat` and the
    /// facts that its rule file declares.
    #[func(gd_self)]
    fn decide(this: Gd<Self>, situation: AnyDictionary) -> i64 {
        let (shared, mut signals) = (mind::of(&this), Signals::default());
        let mut mind = shared.lock();
        let rules = mind.rules();
        let slips = mind.spell_check.slips(&situation, rules.fact_names());
        let decision = context::situation(&situation, &rules)
            .and_then(|seen| mind.decide(this.instance_id_unchecked(), &seen))
            .inspect(|&decision| mind.announce(decision, || this.upcast(), &mut signals));
        drop(mind);
        context::warn("EnemyBrain.decide", slips);
        let decision = decision.or_log("EnemyBrain.decide");
        signals.emit();
        ACTION.number(decision.map_or(Action::Wait, |it| it.action))
    }

    /// `decide` for each of `brains`, in one call. Each key of `situations` has one value for all, or
    /// an array with one for each. Returns their actions; after an error, none, and nothing changes.
    #[func]
    fn decide_all(brains: AnyArray, situations: AnyDictionary) -> PackedInt32Array {
        let (mut signals, mut slips) = (Signals::default(), Vec::new());
        let actions = mind::decide_all(&brains, &situations, &mut signals, &mut slips);
        context::warn("EnemyBrain.decide_all", slips);
        let actions = actions.or_log("EnemyBrain.decide_all");
        signals.emit();
        actions.unwrap_or_default()
    }

    /// Tells it the damage dealt and taken since the last report, which weighs the rules it used.
    #[func(gd_self)]
    fn report(this: Gd<Self>, dealt: f64, taken: f64) -> bool {
        let reported = {
            let shared = mind::of(&this);
            let Mind { brain, book, .. } = &mut *shared.lock();
            brain.report(dealt, taken, &mut book.lock())
        };
        reported.or_log("EnemyBrain.report").is_some()
    }

    /// Tells it that its fight is over, which its book counts towards `target_win_rate`.
    #[func]
    fn end_fight(&self, won: bool) {
        let Mind { brain, book, .. } = &mut *self.mind.lock();
        brain.end_fight(won, &mut book.lock());
    }

    /// Breaks off what it is doing, as a stagger does, and makes it wait for `seconds`.
    #[func(gd_self)]
    fn interrupt(this: Gd<Self>, seconds: f64) -> bool {
        let (shared, id) = (mind::of(&this), this.instance_id());
        let done = (shared.lock()).with_seat(id, |brain, seat| brain.interrupt(seconds, seat));
        done.or_log("EnemyBrain.interrupt").is_some()
    }

    /// Its `prediction`, `habit` (−1 for none), `considered` (rule → weight), `rejected` (rule → why),
    /// `rule`, `reason`, `action`, `weapon` and `weapon_reason`.
    #[func]
    fn explain(&self) -> VarDictionary {
        let why = self.mind.lock().current().explain();
        vdict! {
            "prediction" => &Array::from(why.prediction.chances()),
            "habit" => why.habit.map_or(-1, |weapon| i64::from(weapon.0)),
            "considered" => &dictionary(why.considered),
            "rejected" => &dictionary(why.rejected),
            "rule" => why.rule,
            "reason" => why.reason,
            "action" => ACTION.number(why.action),
            "weapon" => why.weapon.0,
            "weapon_reason" => why.weapon_reason,
        }
    }

    #[func]
    fn set_history(&mut self, history: Option<Gd<AttackHistory>>) {
        if let Some(history) = required("history", history).or_log("EnemyBrain") {
            self.mind.lock().history = history.bind().core.clone();
            self.history = Some(history);
        }
    }

    #[func]
    fn set_rules(&mut self, rules: Option<Gd<RuleBook>>) {
        if let Some(rules) = required("rules", rules).or_log("EnemyBrain") {
            self.mind.lock().book = rules.bind().core.clone();
            self.rules = Some(rules);
        }
    }

    #[func]
    fn set_group(&mut self, group: Option<Gd<EnemyGroup>>) {
        self.mind.lock().turns = group.as_ref().map(|group| group.bind().core.clone());
        self.group = group;
    }

    #[func]
    fn get_level(&self) -> i64 {
        self.mind.lock().brain.level()
    }

    #[func]
    fn get_max_health(&self) -> f64 {
        self.mind.lock().current().max_health()
    }

    #[func]
    fn get_weapon(&self) -> i64 {
        self.mind.lock().current().weapon().0.into()
    }

    #[func]
    fn get_rule(&self) -> GString {
        self.mind.lock().current().rule_id().into()
    }

    #[func]
    fn get_busy_for(&self) -> f64 {
        self.mind.lock().current().busy_for()
    }
}
