//! Defines `EnemyBrain`, which decides what one enemy does.

use std::sync::Arc;

use cripta_core::{Action, Brain};
use cripta_support::convert::from_json;
use cripta_support::report::{OrLog, required};
use cripta_support::signals::{Signals, free_after_call};
use godot::prelude::*;

use super::attack_history::AttackHistory;
use super::context;
use super::decide_all::decide_all;
use super::enemy_group::EnemyGroup;
use super::explanation;
use super::mind::Mind;
use super::minds::{MINDS, change, mind_at, mind_of};
use super::rule_book::RuleBook;
use super::script_enums::ACTION;
use crate::shared::Shared;

/// Decides what one enemy does, and which weapon it uses.
///
/// The brain only decides. Your scene moves the enemy and deals the damage.
///
/// Record the player's attacks in an `AttackHistory`. Call `decide` at least ten times a second,
/// and perform the action that it returns. Call `report` when the enemy deals or takes damage, so
/// that it learns.
///
/// An attack has three parts. The wind-up warns the player. Then `struck` is emitted, and you deal
/// the damage. During the recovery, the enemy stands still.
///
/// ```gdscript
/// var brain := EnemyBrain.create(2, AttackHistory.new(), 1)
/// var action := brain.decide({"distance": 4.0, "time": 0.0})
/// ```
#[derive(GodotClass)]
#[class(tool, base = RefCounted)]
pub struct EnemyBrain {
    /// The player's past attacks, from which the brain predicts the next one.
    #[var(set)]
    history: Option<Gd<AttackHistory>>,
    /// The rules that the brain follows. What it learns is stored there too. A new brain has its
    /// own book with the built-in rules; assign one book to many brains so that they learn
    /// together.
    #[var(set)]
    rules: Option<Gd<RuleBook>>,
    /// The group of enemies with which it takes turns to attack, or `null` if it does not take
    /// turns.
    #[var(set)]
    group: Option<Gd<EnemyGroup>>,
    /// The enemy's level, from 1. With the built-in rules, a higher level has more weapons and rules,
    /// and reacts sooner.
    #[var(get, no_set)]
    level: PhantomVar<i64>,
    /// The health that the rule file gives to enemies of this level.
    #[var(get, no_set)]
    max_health: PhantomVar<f64>,
    /// The number of the weapon that the enemy holds. With the built-in rules it is an
    /// `EnemyBrain.Weapon`.
    #[var(get, no_set)]
    weapon: PhantomVar<i64>,
    /// The id of the rule that the brain is following. It is "hold" while no rule applies.
    #[var(get, no_set)]
    rule: PhantomVar<GString>,
    /// The name of the current rule's action. It may be one of the rule file's own `actions`, such as
    /// "parry". While `struck` is emitted, it belongs to the rule that struck.
    #[var(get, no_set)]
    action_name: PhantomVar<GString>,
    /// A copy of the `data` that the rule file gives the current rule, or an empty dictionary. While
    /// `struck` is emitted, it belongs to the rule that struck.
    #[var(get, no_set)]
    data: PhantomVar<VarDictionary>,
    /// The bet that the brain has placed, or an empty dictionary. It has the keys `habit`, `choice`
    /// (what the brain expects), `confidence`, `is_open` (false during the warning), and the seconds
    /// `opens_in` and `closes_in`.
    #[var(get, no_set)]
    bet: PhantomVar<VarDictionary>,
    /// The seconds until the current wind-up, recovery or interruption ends, counted from the last
    /// call of `decide`. It is 0 if there is none.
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
        rules.bind().introduce(&history.bind().core);
        let mind = Mind {
            brain,
            history: history.bind().core.clone(),
            book: rules.bind().core.clone(),
            turns: None,
            spell_check: context::SpellCheck::default(),
            striking: Arc::default(),
        };
        Self {
            history: Some(history),
            rules: Some(rules),
            group: None,
            level: PhantomVar::default(),
            max_health: PhantomVar::default(),
            weapon: PhantomVar::default(),
            rule: PhantomVar::default(),
            action_name: PhantomVar::default(),
            data: PhantomVar::default(),
            bet: PhantomVar::default(),
            busy_for: PhantomVar::default(),
            mind: Shared::new(mind),
            base,
        }
    }

    fn introduce(&self) {
        if let (Some(rules), Some(history)) = (&self.rules, &self.history) {
            rules.bind().introduce(&history.bind().core);
        }
    }
}

#[godot_api]
impl EnemyBrain {
    /// Emitted when the brain starts a rule, or changes its action or weapon. It is not emitted
    /// when `decide` only repeats the last decision. If `action` is `ATTACK`, start your wind-up
    /// animation.
    #[signal]
    fn decided(action: i64, weapon: i64);
    /// Emitted when the brain changes to a different rule.
    #[signal]
    fn strategy_changed(rule: GString);
    /// Emitted when the wind-up of an attack ends. Deal the damage now.
    #[signal]
    fn struck(weapon: i64, rule: GString);
    /// Emitted when the brain expects the player to use the weapon `habit`, and has taken a weapon
    /// that beats it. This is a good moment to show the player a hint.
    #[signal]
    fn habit_read(habit: i64);
    /// Emitted when the brain bets that the player's next `choice` in `habit` will be this one. Show
    /// a warning now, and call `answer_bet` when the player chooses.
    #[signal]
    fn bet_placed(habit: GString, choice: GString);
    /// Emitted when a bet ends. `choice` is what the brain expected, and `result` is an
    /// `EnemyBrain.BetResult`.
    #[signal]
    fn bet_settled(habit: GString, choice: GString, result: i64);

    /// Creates a brain of `level` 1 to 100. The built-in rules have the levels 1, 2 and 3, so give a
    /// higher level its `rules` before it decides. Two brains with the same `seed` that get the same
    /// calls make the same decisions.
    #[func]
    fn create(level: i64, history: Option<Gd<AttackHistory>>, seed: i64) -> Option<Gd<Self>> {
        let brain = Brain::new(level, seed).or_log("EnemyBrain.create")?;
        let history = required("history", history).or_log("EnemyBrain.create")?;
        Some(Gd::from_init_fn(|base| Self::with(brain, history, base)))
    }

    /// Returns the `EnemyBrain.Action` that the enemy should perform now. After an error it returns
    /// `WAIT`.
    ///
    /// Every key of `situation` is optional. `distance` and `height` say where the player is, in
    /// tiles. `time` is the seconds since the run began. `health` and `player_health` go from 0 to
    /// 1.
    ///
    /// `player_attacking`, `line_of_sight`, `can_advance` and `can_retreat` are `true` or `false`.
    /// The last two say whether there is safe ground towards the player and away from the player.
    /// You can also pass the facts that your rule file declares.
    #[func(gd_self)]
    fn decide(this: Gd<Self>, situation: AnyDictionary) -> i64 {
        let (shared, mut signals) = (mind_of(&this), Signals::default());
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

    /// Calls `decide` for each of `brains`, which is faster than separate calls. Returns their
    /// actions, in the same order.
    ///
    /// Each key of `situations` has either one value for all brains, or an array with one value for
    /// each brain. After an error, it changes nothing and returns an empty array.
    #[func]
    fn decide_all(brains: AnyArray, situations: AnyDictionary) -> PackedInt32Array {
        let (mut signals, mut slips) = (Signals::default(), Vec::new());
        let minds: Result<Vec<_>, _> = (0..brains.len()).map(|row| mind_at(&brains, row)).collect();
        let actions =
            minds.and_then(|minds| decide_all(&minds, &situations, &mut signals, &mut slips));
        context::warn("EnemyBrain.decide_all", slips);
        let actions = actions.or_log("EnemyBrain.decide_all");
        signals.emit();
        actions.unwrap_or_default()
    }

    /// Tells the brain how much damage the enemy has `dealt` and `taken` since the last report, in
    /// any unit. The rules that it used gain weight if it dealt more than it took, and lose weight
    /// if it took more.
    #[func(gd_self)]
    fn report(this: Gd<Self>, dealt: f64, taken: f64) -> bool {
        let reported = {
            let shared = mind_of(&this);
            let Mind { brain, book, .. } = &mut *shared.lock();
            brain.report(dealt, taken, &mut book.lock())
        };
        reported.or_log("EnemyBrain.report").is_some()
    }

    /// Tells the brain that its fight is over, and whether the enemy `won`. The result counts
    /// towards `RuleBook.target_win_rate`.
    #[func(gd_self)]
    fn end_fight(this: Gd<Self>, won: bool) {
        change(
            &this,
            "EnemyBrain.end_fight",
            |Mind { brain, book, .. }| {
                let mut book = book.lock();
                brain.check_level(&book)?;
                brain.end_fight(won, &mut book);
                Ok(())
            },
        );
    }

    /// Stops the current action, attack or bet, and makes the brain wait for at least `seconds`. Call
    /// it when the enemy is stunned or dies.
    #[func(gd_self)]
    fn interrupt(this: Gd<Self>, seconds: f64) -> bool {
        let id = this.instance_id();
        let stun = |mind: &mut Mind| mind.with_seat(id, |it, seat| it.interrupt(seconds, seat));
        change(&this, "EnemyBrain.interrupt", stun).is_some()
    }

    /// Tells the brain what the player really did in the habit of its `bet`, which settles the bet.
    /// `choice` is the name of a choice, or a weapon's id or number. Returns false if no bet is open,
    /// as during the warning. It does not record the choice in the `history`.
    #[func(gd_self)]
    fn answer_bet(this: Gd<Self>, choice: Variant) -> bool {
        let answer = |mind: &mut Mind| mind.answer_bet(&choice);
        change(&this, "EnemyBrain.answer_bet", answer).unwrap_or_default()
    }

    /// Explains the last decision, for debugging.
    ///
    /// The dictionary has the keys `prediction` (the probability of each of the player's weapons),
    /// `habit` (the weapon that it expects, or −1), `considered` (the weight of each rule that it
    /// could choose), `rejected` (why it could not choose each other rule), `rule` and `reason`
    /// (the chosen rule, and why), `action`, `action_name`, `weapon` and `weapon_reason`.
    ///
    /// It also has `habits` (the `choice` and `confidence` for each habit of the rule file), `bet`,
    /// and `next_bet_in` (about how many seconds of fighting remain until a bet is allowed).
    #[func]
    fn explain(&self) -> VarDictionary {
        explanation::explanation(self.mind.lock().current().explain())
    }

    #[func]
    fn set_history(&mut self, history: Option<Gd<AttackHistory>>) {
        if let Some(history) = required("history", history).or_log("EnemyBrain") {
            self.mind.lock().history = history.bind().core.clone();
            free_after_call(&self.history);
            self.history = Some(history);
            self.introduce();
        }
    }

    #[func]
    fn set_rules(&mut self, rules: Option<Gd<RuleBook>>) {
        if let Some(rules) = required("rules", rules).or_log("EnemyBrain") {
            self.mind.lock().book = rules.bind().core.clone();
            free_after_call(&self.rules);
            self.rules = Some(rules);
            self.introduce();
        }
    }

    #[func]
    fn set_group(&mut self, group: Option<Gd<EnemyGroup>>) {
        self.mind.lock().turns = group.as_ref().map(|group| group.bind().core.clone());
        free_after_call(&self.group);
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
    fn get_action_name(&self) -> GString {
        (self.mind.lock()).read_rule(|rules, rule| rules.action_name(rule).into())
    }

    #[func]
    fn get_data(&self) -> VarDictionary {
        let data = (self.mind.lock()).read_rule(|rules, rule| rules.data(rule).map(from_json));
        data.map(|data| data.to()).unwrap_or_default()
    }

    #[func]
    fn get_bet(&self) -> VarDictionary {
        explanation::bet(self.mind.lock().current().bet())
    }

    #[func]
    fn get_busy_for(&self) -> f64 {
        self.mind.lock().current().busy_for()
    }
}
