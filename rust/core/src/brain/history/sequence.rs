//! Predicts the player's next weapon from the order of earlier attacks, ignoring their
//! circumstances.

use super::ensemble::Ensemble;
use super::mixer::{Mixer, MixerGuess};
use super::moment::Attack;
use super::per_weapon::PerWeapon;
use super::recent::Recent;

const LONGEST_PERIOD: usize = 6;
/// The period of each cycle, and the factor by which a count is multiplied each time that the cycle
/// repeats.
const CYCLES: [(usize, f32); 7] = [
    (1, 0.5),
    (1, 0.95),
    (2, 0.85),
    (3, 0.85),
    (4, 0.85),
    (5, 0.85),
    (LONGEST_PERIOD, 0.85),
];
const CYCLE_PRIOR: f32 = 0.2;

/// There is one guess for equal chances, one from the mixer, and one from each cycle.
const GUESS_COUNT: usize = 2 + CYCLES.len();
const INITIAL_ENSEMBLE: Ensemble<GUESS_COUNT> = Ensemble::new(
    [0.4, 0.52, 0.025, 0.025, 0.006, 0.006, 0.006, 0.006, 0.006],
    0.004,
);

/// The mixer finds the weak habits of a player who tries to vary. Simple cycles are counted as
/// well, because they find an obvious habit in a few attacks, and one exception does not confuse
/// them.
#[derive(Clone, Debug)]
pub(super) struct Sequence {
    weapon_count: usize,
    recent: Recent,
    mixer: Mixer,
    /// For each cycle, the weapons used at each of its positions.
    cycle_counts: [[PerWeapon; LONGEST_PERIOD]; CYCLES.len()],
    ensemble: Ensemble<GUESS_COUNT>,
}

impl Sequence {
    pub fn new(weapon_count: usize) -> Self {
        Self {
            weapon_count,
            recent: Recent::new(weapon_count),
            mixer: Mixer::new(weapon_count),
            cycle_counts: Default::default(),
            ensemble: INITIAL_ENSEMBLE,
        }
    }

    /// The chances for the next attack of this sequence.
    pub fn next(&self) -> PerWeapon {
        self.after(&self.recent)
    }

    /// The chances for the first attack of a new sequence.
    pub fn first_in_sequence(&self) -> PerWeapon {
        self.after(&Recent::new(self.weapon_count))
    }

    /// Starts a new sequence, keeping all that was learned.
    pub fn restart(&mut self) {
        self.recent = Recent::new(self.weapon_count);
    }

    /// Returns the chances as they were before the attack.
    pub fn learn(&mut self, attack: &Attack) -> PerWeapon {
        let used = attack.weapon.index();
        let mixed = self.mixer.mix(&self.recent);
        let guesses = self.guesses(&mixed, &self.recent);
        let chances = self.ensemble.blend(&guesses);
        self.ensemble.learn(&guesses, used);
        self.mixer.learn(&mixed, attack);
        for (cycle_counts, (period, retention)) in self.cycle_counts.iter_mut().zip(CYCLES) {
            let counts = &mut cycle_counts[self.recent.length() % period];
            *counts = *counts * retention;
            counts[used] += 1.0;
        }
        self.recent.push(attack);
        chances
    }

    fn after(&self, recent: &Recent) -> PerWeapon {
        self.ensemble
            .blend(&self.guesses(&self.mixer.mix(recent), recent))
    }

    fn guesses(&self, mixed: &MixerGuess, recent: &Recent) -> [PerWeapon; GUESS_COUNT] {
        let even = PerWeapon::even(self.weapon_count);
        let mut guesses = [even; GUESS_COUNT];
        guesses[1] = mixed.chances;
        for ((guess, cycle_counts), (period, _)) in
            guesses[2..].iter_mut().zip(&self.cycle_counts).zip(CYCLES)
        {
            *guess = cycle_counts[recent.length() % period].smoothed(even, CYCLE_PRIOR);
        }
        guesses
    }
}
