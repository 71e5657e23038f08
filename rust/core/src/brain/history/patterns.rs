//! The patterns that are looked for in a sequence of attacks.
//!
//! They were picked one at a time from about 500, and their first weights fitted, on the first 48
//! people of Brockbank and Vul's rock-paper-scissors games (Cognitive Psychology 151, 2024).

use super::recent::Clue::{self, Faced, FacedTurn, Outcome, Reply, Turn, Used};
use Lesson::{Choice, Hindsight, Payoff, Win};

/// What a pattern counts. All but `Choice` suppose that each weapon beats the next; where a game
/// has other rules, their weights are unlearned.
#[derive(Clone, Copy, Debug)]
pub(super) enum Lesson {
    /// The weapon used.
    Choice,
    /// The weapon used, if it won.
    Win,
    /// The weapon used: for it if it won, against it if it lost.
    Payoff,
    /// The weapon that would have won.
    Hindsight,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Memory {
    /// What is left of a count each time that its context comes round again.
    pub kept: f32,
    /// How many attacks it takes for the counts to be half believed.
    pub doubt: f32,
}

const FLEETING: Memory = Memory {
    kept: 0.5,
    doubt: 1.0,
};
const SHORT: Memory = Memory {
    kept: 0.8,
    doubt: 2.0,
};
const MIDDLING: Memory = Memory {
    kept: 0.93,
    doubt: 3.0,
};
const LONG: Memory = Memory {
    kept: 0.99,
    doubt: 5.0,
};

/// A count of what followed each time that the same clues were seen.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pattern {
    pub context: &'static [Clue],
    /// Weapons are counted in steps from this one, if it is given.
    pub origin: Option<Clue>,
    pub lesson: Lesson,
    pub memory: Memory,
    pub first_weight: f32,
}

const fn pattern(
    context: &'static [Clue],
    origin: Option<Clue>,
    lesson: Lesson,
    memory: Memory,
    first_weight: f32,
) -> Pattern {
    Pattern {
        context,
        origin,
        lesson,
        memory,
        first_weight,
    }
}

const LAST_USED: Option<Clue> = Some(Used(1));
const LAST_FACED: Option<Clue> = Some(Faced(1));

#[rustfmt::skip]
pub(super) const PATTERNS: [Pattern; 20] = [
    // Favourites, and what follows what.
    pattern(&[], None, Choice, FLEETING, -0.51),
    pattern(&[], None, Choice, LONG, 0.66),
    pattern(&[Used(1)], None, Choice, SHORT, 0.49),
    pattern(&[Used(1), Used(2)], None, Choice, LONG, 0.42),
    pattern(&[Used(1), Used(2), Used(3)], None, Choice, LONG, 0.55),
    pattern(&[Turn(1), Turn(2), Turn(3), Turn(4), Turn(5)], LAST_USED, Choice, LONG, 0.75),
    // Answers to what was faced, and to how it went.
    pattern(&[Used(1), Faced(1)], None, Choice, SHORT, 0.50),
    pattern(&[Faced(1), Faced(2)], None, Choice, LONG, 0.61),
    pattern(&[Outcome(1), Turn(1)], LAST_USED, Choice, FLEETING, 0.26),
    pattern(&[Outcome(1), Turn(1), Outcome(2)], LAST_USED, Choice, MIDDLING, 0.71),
    pattern(
        &[Outcome(1), Turn(1), Outcome(2), Turn(2), Outcome(3), Turn(3)],
        LAST_USED, Choice, LONG, 0.69,
    ),
    // Players learn too: they repeat what worked.
    pattern(&[], None, Payoff, FLEETING, 0.73),
    pattern(&[], Some(Used(2)), Payoff, FLEETING, 0.30),
    pattern(&[Faced(1)], None, Payoff, FLEETING, 0.38),
    pattern(&[Used(2)], None, Payoff, LONG, -0.34),
    pattern(&[], LAST_USED, Win, FLEETING, 0.60),
    pattern(&[FacedTurn(1)], LAST_FACED, Win, FLEETING, 0.54),
    pattern(&[Reply(1)], LAST_FACED, Win, FLEETING, 0.34),
    pattern(&[], Some(Faced(2)), Hindsight, FLEETING, 0.27),
    pattern(&[Faced(1)], None, Hindsight, LONG, -0.30),
];
