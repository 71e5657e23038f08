//! The brain of one enemy: its state, and the calls that the game makes. `decide.rs` has the steps
//! of a decision.

mod bets;
mod choose;
mod credit;
mod decide;
mod expect;
mod explain;
mod knowledge;
mod pattern;
mod reaction_delay;
mod selection;
mod share;
mod weapons;

use std::sync::Arc;

pub use bets::{Bet, BetResult, SettledBet};
pub use decide::Decision;
pub use explain::{Explanation, HabitGuess};

use self::bets::PlacedBet;
use self::credit::Credit;
use self::knowledge::Knowledge;
use self::pattern::Pattern;
use self::reaction_delay::{ReactionDelay, TIME_TOLERANCE};
use self::selection::Selection;
use super::rules::{Level, RuleSet};
use super::{Action, MAX_LEVELS, Prediction, RuleBook, Rules, Seat, Weapon};
use crate::Error;
use crate::error::{not_negative, within};
use crate::random::Random;

/// A time that is earlier than any that the game can give.
const LONG_AGO: f64 = f64::NEG_INFINITY;
const SHORTEST_HOLD: f64 = 0.25;

/// How far along its rule a brain is.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Phase {
    /// The next call chooses a rule.
    Undecided,
    Acting {
        since: f64,
        until: f64,
    },
    WindingUp {
        strikes_at: f64,
    },
    Recovering {
        until: f64,
    },
    Stunned {
        until: f64,
    },
}

/// The timers. They are reset when the game's time goes backwards, as it does in a new run.
#[derive(Clone, Debug)]
struct Timers {
    began_at: Option<f64>,
    rested_at: f64,
    weapon_changed_at: f64,
    /// For each rule, when its cooldown ends.
    ready_at: Vec<f64>,
    last_walk: (Action, f64),
    /// Since when it has wanted its group's turn.
    waiting_since: Option<f64>,
    stranded_since: Option<f64>,
    /// When it last struck, or won a bet.
    combo_at: f64,
}

impl Timers {
    fn new(rule_count: usize) -> Self {
        Self {
            began_at: None,
            rested_at: LONG_AGO,
            weapon_changed_at: LONG_AGO,
            ready_at: vec![LONG_AGO; rule_count],
            last_walk: (Action::Wait, LONG_AGO),
            waiting_since: None,
            stranded_since: None,
            combo_at: LONG_AGO,
        }
    }
}

/// One enemy's mind. What it learns goes to the [`RuleBook`] that it is given.
#[derive(Clone, Debug)]
pub struct Brain {
    level: usize,
    /// The level's position in the rules. If they lack the level it is their last, which keeps the
    /// getters safe; nothing is decided or learned then.
    level_index: usize,
    random: Random,
    /// What the rule numbers below refer to.
    rules: Arc<Rules>,
    now: Option<f64>,
    /// Seconds between its last two decisions.
    step: f64,
    rule: Option<usize>,
    phase: Phase,
    weapon: Weapon,
    /// Which of several equally good weapons it takes next.
    tie_breaker: f64,
    timers: Timers,
    reaction_delay: ReactionDelay,
    prediction: Prediction,
    knowledge: Knowledge,
    selection: Selection,
    /// The rules that have stayed eligible since the last selection. When any other rule becomes
    /// eligible, it chooses again.
    still_eligible: RuleSet,
    credit: Credit,
    pattern: Pattern,
    /// How often each attack has been started. It stays empty if there is no `max_share`.
    attack_counts: Vec<u64>,
    bet: Option<PlacedBet>,
    /// How the bet of the current rule ended.
    bet_result: Option<BetResult>,
    /// A bet whose end the game has not been told of.
    settled_bet: Option<Box<SettledBet>>,
    /// The number of a settled bet that the ration has not been told of.
    bet_to_release: Option<u64>,
    /// The ration's wait at the last decision, for `explain`.
    next_bet_in: f64,
}

impl Default for Brain {
    fn default() -> Self {
        Self::with(1, Random::new(0, 0), Rules::built_in())
    }
}

impl Brain {
    /// A brain of `level` 1 to [`MAX_LEVELS`]. The rules that it is given must have that level.
    pub fn new(level: i64, seed: i64) -> Result<Self, Error> {
        let level = within("level", level, 1, MAX_LEVELS as i64)? as usize;
        Ok(Self::with(level, Random::new(seed, 0), Rules::built_in()))
    }

    fn with(level: usize, mut random: Random, rules: Arc<Rules>) -> Self {
        let level_index = level.min(rules.level_count()) - 1;
        Self {
            level,
            level_index,
            tie_breaker: random.unit(),
            random,
            now: None,
            step: 0.0,
            rule: None,
            phase: Phase::Undecided,
            weapon: rules.levels[level_index].weapons[0],
            timers: Timers::new(rules.rules.len()),
            reaction_delay: ReactionDelay::default(),
            prediction: Prediction::even(rules.weapons.len()),
            knowledge: Knowledge::default(),
            selection: Selection::default(),
            still_eligible: 0,
            credit: Credit::new(rules.rules.len()),
            pattern: Pattern::default(),
            attack_counts: Vec::new(),
            bet: None,
            bet_result: None,
            settled_bet: None,
            bet_to_release: None,
            next_bet_in: 0.0,
            rules,
        }
    }

    /// Starts afresh if `book` has other rules than those it has followed. `decide` does this too.
    pub fn follow(&mut self, book: &RuleBook) {
        if !Arc::ptr_eq(&self.rules, book.rules()) {
            self.restart_with(book);
        }
    }

    #[cold]
    fn restart_with(&mut self, book: &RuleBook) {
        let (now, rested_at, phase) = (self.now, self.timers.rested_at, self.phase);
        self.settle(BetResult::Unanswered);
        let settled_bet = self.settled_bet.take();
        *self = Self::with(self.level, self.random.clone(), book.rules().clone());
        (self.now, self.timers.rested_at, self.settled_bet) = (now, rested_at, settled_bet);
        if let Phase::Stunned { until } | Phase::Recovering { until } = phase {
            self.phase = Phase::Stunned { until };
        }
    }

    /// The rules that it follows.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// From 1.
    pub fn level(&self) -> i64 {
        self.level as i64
    }

    /// The health that its rules give its level.
    pub fn max_health(&self) -> f64 {
        self.level_settings().health
    }

    /// The weapon in hand.
    pub fn weapon(&self) -> Weapon {
        self.weapon
    }

    /// What it is doing.
    pub fn action(&self) -> Action {
        let (Phase::Acting { .. } | Phase::WindingUp { .. }, Some(index)) = (self.phase, self.rule)
        else {
            return Action::Wait;
        };
        let rule = &self.rules.rules[index];
        // Nothing replaces a bet, so it has to stand still where it cannot walk on.
        let must_stop = rule.bet.is_some()
            && (self
                .knowledge
                .facts
                .forbids(rule.action, self.rules.weapon(self.weapon)))
            .is_some();
        if must_stop { Action::Wait } else { rule.action }
    }

    /// The number of the rule that it follows, in [`Self::rules`].
    pub fn rule(&self) -> Option<usize> {
        self.rule
    }

    /// The id of the rule that it follows, or "hold".
    pub fn rule_id(&self) -> &str {
        self.rules.rule_id(self.rule)
    }

    /// Seconds from the last decision until its wind-up, recovery or interruption ends; or else 0.
    pub fn busy_for(&self) -> f64 {
        match self.phase {
            Phase::WindingUp { strikes_at: until }
            | Phase::Recovering { until }
            | Phase::Stunned { until } => (until - self.now.unwrap_or_default()).max(0.0),
            Phase::Undecided | Phase::Acting { .. } => 0.0,
        }
    }

    /// Drops what it is doing, an attack, a bet or a pattern included, and waits for `seconds` at least.
    pub fn interrupt(&mut self, seconds: f64, seat: Option<Seat>) -> Result<(), Error> {
        let mut until = self.now.unwrap_or_default() + not_negative("seconds", seconds)?;
        if let Phase::Stunned { until: end } | Phase::Recovering { until: end } = self.phase {
            until = until.max(end);
        }
        self.settle(BetResult::Unanswered);
        self.phase = Phase::Stunned { until };
        self.timers.waiting_since = None;
        if let Some(mut seat) = seat {
            seat.give_up();
        }
        Ok(())
    }

    /// Teaches `book` that the rules used lately dealt and took this much damage.
    pub fn report(&mut self, dealt: f64, taken: f64, book: &mut RuleBook) -> Result<(), Error> {
        let (dealt, taken) = (not_negative("dealt", dealt)?, not_negative("taken", taken)?);
        self.check_level(book)?;
        self.follow(book);
        let credit = self.credit.take_shares(self.now.unwrap_or_default());
        book.learn(self.level_index, credit, dealt, taken);
        Ok(())
    }

    /// Counts a fight towards the book's target win rate. The rules used in this fight get no
    /// credit for later reports.
    pub fn end_fight(&mut self, won: bool, book: &mut RuleBook) {
        self.credit = Credit::new(self.rules.rules.len());
        if matches!(self.phase, Phase::WindingUp { .. }) || self.bet.is_some() {
            self.phase = Phase::Undecided;
        }
        self.settle(BetResult::Unanswered);
        self.attack_counts.clear();
        if self.check_level(book).is_ok() {
            book.count_fight(self.level - 1, won);
        }
    }

    /// Refuses a book that lacks this brain's level.
    pub fn check_level(&self, book: &RuleBook) -> Result<(), Error> {
        match book.rules().level_count() {
            last if self.level <= last => Ok(()),
            last => Err(Error::Impossible(format!(
                "the brain is of level {}, but the last level of its rules is {last}",
                self.level
            ))),
        }
    }

    fn level_settings(&self) -> &Level {
        &self.rules.levels[self.level_index]
    }

    /// The shortest time for which it keeps a rule or a weapon, in seconds.
    fn min_hold_time(&self) -> f64 {
        self.level_settings().reaction.max(SHORTEST_HOLD) - TIME_TOLERANCE
    }

    /// The player's usual weapon, if the weapon that the enemy holds beats it.
    fn countered(&self) -> Option<Weapon> {
        let habit = self.knowledge.facts.habit;
        habit.filter(|&habit| self.rules.edge(self.weapon, habit) > 0)
    }
}
