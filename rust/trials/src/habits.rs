//! Measures how well a level-3 enemy brain predicts players who have a habit. The brain decides 20
//! times a second and prepares its own attacks. It scores if, when the player's attack begins, it
//! holds the counter: the weapon that beats the player's.

use anyhow::Result;
use cripta_core::{AttackHistory, Brain, Moment, RuleBook, Situation, Weapon};

use crate::dice::Dice;

const TICK: f64 = 0.05;
/// Exchanges that are not scored.
const WARM_UP: usize = 30;
const SCORED: usize = 170;
/// After a switch, the brain has recovered once it counters this many attacks in a row.
const STREAK: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    OneWeapon,
    Cyclic,
    DistanceBound,
    HealthBound,
    TempoBound,
    Random,
}

impl Habit {
    pub const ALL: [Self; 6] = [
        Self::OneWeapon,
        Self::Cyclic,
        Self::DistanceBound,
        Self::HealthBound,
        Self::TempoBound,
        Self::Random,
    ];
}

/// Each seed has its own weapons and threshold. All that the habit ignores varies at random.
struct Bout {
    dice: Dice,
    brain: Brain,
    history: AttackHistory,
    book: RuleBook,
    weapons: [Weapon; 3],
    /// How far along its range the distance, health or pause is at which the weapon changes.
    threshold: f64,
    time: f64,
    exchanges: usize,
}

impl Bout {
    fn new(seed: u64) -> Result<Self> {
        let mut dice = Dice::new(seed);
        let first = dice.weapon();
        let second = dice.other_weapon(first);
        Ok(Self {
            brain: Brain::new(3, dice.seed())?,
            history: AttackHistory::default(),
            book: RuleBook::default(),
            weapons: [first, second, Weapon(3 - first.0 - second.0)],
            threshold: dice.between(0.3, 0.7),
            time: 0.0,
            exchanges: 0,
            dice,
        })
    }

    /// Whether the brain held the counter.
    fn exchange(&mut self, habit: Habit) -> Result<bool> {
        let [far, hale, slow, health] = [(); 4].map(|()| self.dice.between(0.0, 1.0));
        let side = |share: f64| self.weapons[usize::from(share > self.threshold)];
        let weapon = match habit {
            Habit::OneWeapon => self.weapons[0],
            Habit::Cyclic => self.weapons[self.exchanges % 3],
            Habit::DistanceBound => side(far),
            Habit::HealthBound => side(hale),
            Habit::TempoBound => side(slow),
            Habit::Random => self.dice.weapon(),
        };
        let mut seen = Situation {
            distance: 1.0 + 9.0 * far,
            health,
            player_health: hale,
            ..Situation::default()
        };
        for _ in 0..((0.8 + 2.2 * slow) / TICK).round() as u32 {
            self.time += TICK;
            seen.time = Some(self.time);
            self.brain
                .decide(&seen, &mut self.history, &self.book, None)?;
        }
        let held = self.brain.weapon();
        let moment = Moment {
            distance: Some(seen.distance),
            time: seen.time,
            target_weapon: Some(held),
            target_health: Some(health),
            player_health: Some(hale),
        };
        self.history.record(weapon, &moment)?;
        self.exchanges += 1;
        Ok(self.book.rules().edge(held, weapon) > 0)
    }

    fn countered(&mut self, habit: Habit, exchanges: usize) -> Result<usize> {
        (0..exchanges)
            .map(|_| self.exchange(habit).map(usize::from))
            .sum()
    }
}

/// The share of exchanges after the first 30 in which the brain holds the counter.
pub fn counter_rate(habit: Habit, seed: u64) -> Result<f64> {
    let mut bout = Bout::new(seed)?;
    bout.countered(habit, WARM_UP)?;
    Ok(bout.countered(habit, SCORED)? as f64 / SCORED as f64)
}

/// How many attacks pass before the brain is back on the counter, once a one-weapon player has
/// switched after `before` attacks. It gives up at 100.
pub fn recovery(before: usize, seed: u64) -> Result<usize> {
    let mut bout = Bout::new(seed)?;
    bout.countered(Habit::OneWeapon, before)?;
    bout.weapons.swap(0, 1);
    let (mut attacks, mut streak) = (0, 0);
    while streak < STREAK && attacks < 100 {
        streak = if bout.exchange(Habit::OneWeapon)? {
            streak + 1
        } else {
            0
        };
        attacks += 1;
    }
    Ok(attacks - streak)
}
