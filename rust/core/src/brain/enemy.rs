use super::rules::{Facts, RULES};
use super::{Action, AttackHistory, Situation, Weapon};
use crate::Error;
use crate::error::{not_negative, within};
use crate::random::Random;

/// Seconds between decisions, by level.
const REACTION: [f64; 3] = [0.5, 0.35, 0.25];
/// Seconds from the start of one attack to the next, by level.
const COOLDOWN: [f64; 3] = [2.0, 1.8, 1.5];
/// An attack is not taken back for this many seconds, which leaves time to telegraph it.
const COMMITMENT: f64 = 0.5;
/// A weapon this likely to come next is a habit, and gets countered.
const HABIT: f64 = 0.5;
/// The most that one report moves a rule's weight, and the bounds on it, as factors.
const LEARNING_STEP: f64 = 0.1;
const FAVOUR_LIMITS: (f64, f64) = (0.5, 2.0);
/// The name of the decision made when no rule applies.
const NO_RULE: &str = "hold";

/// What [`Brain::decide`] chose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decision {
    /// What to do.
    pub action: Action,
    /// It was made in this call, not carried over from an earlier one.
    pub is_fresh: bool,
    /// The winning rule, if it is not the one that won before.
    pub new_rule: Option<&'static str>,
}

/// Why the last decision was made.
#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    /// How likely the player was to use each weapon next.
    pub prediction: [f64; 3],
    /// The weapon that the player was relying on.
    pub habit: Option<Weapon>,
    /// The rules that applied, with their weights.
    pub considered: Vec<(&'static str, f64)>,
    /// The rule that was drawn.
    pub rule: &'static str,
    /// What it said to do.
    pub action: Action,
}

/// One enemy's mind.
#[derive(Clone, Debug)]
pub struct Brain {
    level: i64,
    weapon: Weapon,
    random: Random,
    /// What experience has done to each rule's weight, as a factor.
    favour: [f64; RULES.len()],
    used_since_report: [bool; RULES.len()],
    last: Explanation,
    last_time: f64,
    busy_until: f64,
    rested_at: f64,
}

impl Brain {
    /// A brain of `level` 1 to 3.
    pub fn new(level: i64, seed: i64) -> Result<Self, Error> {
        within("level", level, 1, 3)?;
        Ok(Self {
            level,
            random: Random::new(seed, 0),
            ..Self::default()
        })
    }

    /// From 1 to 3.
    pub fn level(&self) -> i64 {
        self.level
    }

    /// The weapon in hand.
    pub fn weapon(&self) -> Weapon {
        self.weapon
    }

    /// Why the last decision was made.
    pub fn explain(&self) -> &Explanation {
        &self.last
    }

    /// Decides, or repeats the last decision while it stands.
    pub fn decide(&mut self, seen: &Situation, history: &AttackHistory) -> Result<Decision, Error> {
        seen.validate()?;
        if seen.time < std::mem::replace(&mut self.last_time, seen.time) {
            (self.busy_until, self.rested_at) = (f64::MIN, f64::MIN);
        }
        let (action, previous_rule) = (self.last.action, self.last.rule);
        if seen.time < self.busy_until && (action == Action::Attack || seen.allows(action)) {
            return Ok(Decision {
                action,
                is_fresh: false,
                new_rule: None,
            });
        }
        self.think(seen, history.predict());
        let (Explanation { action, rule, .. }, tier) = (&self.last, self.level as usize - 1);
        self.busy_until = seen.time + REACTION[tier];
        if *action == Action::Attack {
            (self.busy_until, self.rested_at) =
                (seen.time + COMMITMENT, seen.time + COOLDOWN[tier]);
        }
        let new_rule = (*rule != previous_rule).then_some(*rule);
        Ok(Decision {
            action: *action,
            is_fresh: true,
            new_rule,
        })
    }

    fn think(&mut self, seen: &Situation, prediction: [f64; 3]) {
        let habit = Weapon::ALL
            .into_iter()
            .find(|&weapon| prediction[weapon as usize] > HABIT);
        self.weapon = self.choose_weapon(seen, habit);
        let facts = Facts {
            seen,
            weapon: self.weapon,
            is_rested: seen.time >= self.rested_at,
        };
        let weights: [f64; RULES.len()] = std::array::from_fn(|index| {
            let rule = &RULES[index];
            let applies =
                rule.min_level <= self.level && seen.allows(rule.action) && (rule.applies)(&facts);
            if applies {
                rule.weight * self.favour[index]
            } else {
                0.0
            }
        });
        let winner = self.random.weighted(&weights);
        if let Some(index) = winner {
            self.used_since_report[index] = true;
        }
        let considered = RULES.iter().map(|rule| rule.name).zip(weights);
        self.last = Explanation {
            prediction,
            habit,
            considered: considered.filter(|&(_, weight)| weight > 0.0).collect(),
            rule: winner.map_or(NO_RULE, |index| RULES[index].name),
            action: winner.map_or(Action::Wait, |index| RULES[index].action),
        };
    }

    /// The counter to a habit, or failing that its equal; without a habit, what suits the distance.
    fn choose_weapon(&self, seen: &Situation, habit: Option<Weapon>) -> Weapon {
        let owns = |weapon: &Weapon| (*weapon as i64) < self.level;
        let by_distance = match seen.distance {
            ..2.5 => Weapon::Sword,
            // The gap in between keeps it from changing weapons at every step.
            ..5.0 => self.weapon,
            _ => Weapon::ALL[self.level as usize - 1],
        };
        let answers = habit.into_iter().flat_map(|habit| [habit.counter(), habit]);
        answers.into_iter().find(owns).unwrap_or(by_distance)
    }

    /// Favours the rules used since the last report if they dealt more than they took, and the reverse.
    pub fn report(&mut self, dealt: f64, taken: f64) -> Result<(), Error> {
        let scale = not_negative("dealt", dealt)?.max(not_negative("taken", taken)?);
        let gain = if scale > 0.0 {
            (dealt - taken) / scale
        } else {
            0.0
        };
        for (favour, used) in self.favour.iter_mut().zip(&mut self.used_since_report) {
            if std::mem::take(used) {
                *favour = (*favour + LEARNING_STEP * gain).clamp(FAVOUR_LIMITS.0, FAVOUR_LIMITS.1);
            }
        }
        Ok(())
    }
}

impl Default for Brain {
    fn default() -> Self {
        Self {
            level: 1,
            weapon: Weapon::Sword,
            random: Random::new(0, 0),
            favour: [1.0; RULES.len()],
            used_since_report: [false; RULES.len()],
            last: Explanation {
                prediction: AttackHistory::default().predict(),
                habit: None,
                considered: Vec::new(),
                rule: NO_RULE,
                action: Action::Wait,
            },
            last_time: f64::MIN,
            busy_until: f64::MIN,
            rested_at: f64::MIN,
        }
    }
}
