//! Helpers for the tests of the enemy AI: a simulated fight and seeded random numbers.

use cripta_core::{
    Action, AttackHistory, Brain, Decision, Moment, RuleBook, Situation, Source, Weapon,
};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

pub const TICK: f64 = 1.0 / 60.0;

pub fn book_of(json: &str) -> RuleBook {
    let mut book = RuleBook::default();
    book.load(&Source::from_text("rules.json", json).unwrap())
        .unwrap();
    book
}

pub fn at(distance: f64) -> Situation {
    Situation {
        distance,
        ..Situation::default()
    }
}

pub struct TestRandom(Pcg32);

impl TestRandom {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 9))
    }

    pub fn unit(&mut self) -> f64 {
        f64::from(self.0.next_u32()) / 2f64.powi(32)
    }
}

/// A brain with all that it needs, and a clock.
pub struct Fight {
    pub brain: Brain,
    pub history: AttackHistory,
    pub book: RuleBook,
    pub time: f64,
}

impl Fight {
    pub fn new(level: i64, seed: i64) -> Self {
        Self {
            brain: Brain::new(level, seed).unwrap(),
            history: AttackHistory::default(),
            book: RuleBook::default(),
            time: 0.0,
        }
    }

    pub fn under(json: &str, level: i64) -> Self {
        Self {
            book: book_of(json),
            ..Self::new(level, 1)
        }
    }

    pub fn tick(&mut self, seen: &Situation) -> Decision {
        let seen = Situation {
            time: Some(self.time),
            ..seen.clone()
        };
        self.time += TICK;
        self.brain
            .decide(&seen, &mut self.history, &self.book, None)
            .unwrap()
    }

    pub fn run(&mut self, seen: &Situation, seconds: f64) -> Vec<Decision> {
        (0..(seconds / TICK).round() as u32)
            .map(|_| self.tick(seen))
            .collect()
    }

    pub fn actions(&mut self, seen: &Situation, seconds: f64) -> Vec<Action> {
        self.run(seen, seconds).iter().map(|it| it.action).collect()
    }

    /// The id of each rule that it begins.
    pub fn rules(&mut self, seen: &Situation, seconds: f64) -> Vec<String> {
        let ticks = 0..(seconds / TICK).round() as u32;
        let begun = |_| {
            self.tick(seen)
                .has_new_rule
                .then(|| self.brain.rule_id().into())
        };
        ticks.filter_map(begun).collect()
    }

    /// Attacks that it has long since noticed.
    pub fn show(&mut self, weapon: Weapon, times: usize) {
        for _ in 0..times {
            self.history.record(weapon, &Moment::default()).unwrap();
        }
    }

    /// Choices that it has long since noticed.
    pub fn observe(&mut self, habit: &str, choice: &str, times: usize) {
        self.history.adopt(self.book.rules()).unwrap();
        for _ in 0..times {
            (self.history.observe(habit, choice, &Moment::default())).unwrap();
        }
    }

    pub fn now(&self) -> Moment {
        Moment {
            time: Some(self.time),
            ..Moment::default()
        }
    }

    pub fn report(&mut self, dealt: f64, taken: f64) {
        self.brain.report(dealt, taken, &mut self.book).unwrap();
    }

    pub fn weight(&self, id: &str) -> f64 {
        let weights = self.book.weights(self.brain.level()).unwrap();
        weights.into_iter().find(|it| it.0 == id).unwrap().1
    }
}

/// Each run of equal values, with its length in seconds.
pub fn equal_runs<T: PartialEq + Copy>(values: &[T]) -> Vec<(T, f64)> {
    let chunks = values.chunk_by(|a, b| a == b);
    chunks
        .map(|chunk| (chunk[0], chunk.len() as f64 * TICK))
        .collect()
}
