use super::mixer::{Mixer, Poll};
use super::moment::Attack;
use super::recent::Recent;
use super::shares::Shares;
use super::trust::Trust;

const LONGEST_PERIOD: usize = 6;
/// The period of each cycle, and what is left of a count when its turn comes round again.
const CYCLES: [(usize, f32); 7] = [
    (1, 0.5),
    (1, 0.95),
    (2, 0.85),
    (3, 0.85),
    (4, 0.85),
    (5, 0.85),
    (LONGEST_PERIOD, 0.85),
];
const CYCLE_DOUBT: f32 = 0.2;

/// The guesses are no habit at all, the mixer's, and each cycle's.
const RIVALS: usize = 2 + CYCLES.len();
const FIRST_TRUST: Trust<RIVALS> = Trust::new(
    [0.4, 0.52, 0.025, 0.025, 0.006, 0.006, 0.006, 0.006, 0.006],
    0.004,
);

/// Predicts from earlier attacks alone.
///
/// The mixer finds the faint habits of someone who tries to vary. Plain cycles stand beside it,
/// since they read a blunt habit in a few attacks and are not thrown by a slip.
#[derive(Clone, Debug)]
pub(super) struct Sequence {
    weapon_count: usize,
    recent: Recent,
    mixer: Mixer,
    /// For each cycle, the weapons used at each of its turns.
    turns: [[Shares; LONGEST_PERIOD]; CYCLES.len()],
    trust: Trust<RIVALS>,
}

impl Sequence {
    pub fn new(weapon_count: usize) -> Self {
        Self {
            weapon_count,
            recent: Recent::new(weapon_count),
            mixer: Mixer::new(weapon_count),
            turns: Default::default(),
            trust: FIRST_TRUST,
        }
    }

    /// The chances for the next attack of this sequence.
    pub fn next(&self) -> Shares {
        self.after(&self.recent)
    }

    /// The chances for the first attack of a new sequence.
    pub fn opening(&self) -> Shares {
        self.after(&Recent::new(self.weapon_count))
    }

    /// Starts a new sequence, keeping all that was learned.
    pub fn restart(&mut self) {
        self.recent = Recent::new(self.weapon_count);
    }

    /// Returns the chances as they were before the attack.
    pub fn learn(&mut self, attack: &Attack) -> Shares {
        let used = attack.weapon.index();
        let poll = self.mixer.poll(&self.recent);
        let guesses = self.guesses(&poll, &self.recent);
        let chances = self.trust.blend(&guesses);
        self.trust.learn(&guesses, used);
        self.mixer.learn(&poll, attack);
        for (turns, (period, kept)) in self.turns.iter_mut().zip(CYCLES) {
            let counts = &mut turns[self.recent.length() % period];
            *counts = *counts * kept;
            counts[used] += 1.0;
        }
        self.recent.push(attack);
        chances
    }

    fn after(&self, recent: &Recent) -> Shares {
        self.trust
            .blend(&self.guesses(&self.mixer.poll(recent), recent))
    }

    fn guesses(&self, poll: &Poll, recent: &Recent) -> [Shares; RIVALS] {
        let even = Shares::even(self.weapon_count);
        let mut guesses = [even; RIVALS];
        guesses[1] = poll.chances;
        for ((guess, turns), (period, _)) in guesses[2..].iter_mut().zip(&self.turns).zip(CYCLES) {
            *guess = turns[recent.length() % period].smoothed(even, CYCLE_DOUBT);
        }
        guesses
    }
}
