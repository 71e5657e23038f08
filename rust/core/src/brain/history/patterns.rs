//! The patterns that are looked for in a sequence of attacks.
//!
//! They were picked one at a time from about 500, and their first weights fitted, on the first 48
//! people of Brockbank and Vul's rock-paper-scissors games (Cognitive Psychology 151, 2024).

use super::recent::Feature::{self, Faced, FacedSwitch, Outcome, Reply, Switch, Used};
use Counted::{Choice, Payoff, Win, WouldHaveWon};

/// What a pattern counts. All except `Choice` assume that each weapon beats the next one. In a game
/// with other rules, the mixer learns to give those patterns no weight.
#[derive(Clone, Copy, Debug)]
pub(super) enum Counted {
    /// The weapon used.
    Choice,
    /// The weapon used, if it won.
    Win,
    /// The weapon used: for it if it won, against it if it lost.
    Payoff,
    /// The weapon that would have won.
    WouldHaveWon,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Memory {
    /// A count is multiplied by this each time that its context occurs again.
    pub retention: f32,
    /// After this many attacks, the pattern's vote has half of its full strength.
    pub prior: f32,
}

const VERY_SHORT: Memory = Memory {
    retention: 0.5,
    prior: 1.0,
};
const SHORT: Memory = Memory {
    retention: 0.8,
    prior: 2.0,
};
const MEDIUM: Memory = Memory {
    retention: 0.93,
    prior: 3.0,
};
const LONG: Memory = Memory {
    retention: 0.99,
    prior: 5.0,
};

/// A count of the weapons that followed each time that the features in `context` had the same
/// values.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pattern {
    pub context: &'static [Feature],
    /// Weapons are counted in steps from this one, if it is given.
    pub origin: Option<Feature>,
    pub counted: Counted,
    pub memory: Memory,
    pub first_weight: f32,
}

const fn pattern(
    context: &'static [Feature],
    origin: Option<Feature>,
    counted: Counted,
    memory: Memory,
    first_weight: f32,
) -> Pattern {
    Pattern {
        context,
        origin,
        counted,
        memory,
        first_weight,
    }
}

const LAST_USED: Option<Feature> = Some(Used(1));
const LAST_FACED: Option<Feature> = Some(Faced(1));

#[rustfmt::skip]
pub(super) const PATTERNS: [Pattern; 20] = [
    // Favourites, and what follows what.
    pattern(&[], None, Choice, VERY_SHORT, -0.51),
    pattern(&[], None, Choice, LONG, 0.66),
    pattern(&[Used(1)], None, Choice, SHORT, 0.49),
    pattern(&[Used(1), Used(2)], None, Choice, LONG, 0.42),
    pattern(&[Used(1), Used(2), Used(3)], None, Choice, LONG, 0.55),
    pattern(&[Switch(1), Switch(2), Switch(3), Switch(4), Switch(5)], LAST_USED, Choice, LONG, 0.75),
    // Answers to what was faced, and to how it went.
    pattern(&[Used(1), Faced(1)], None, Choice, SHORT, 0.50),
    pattern(&[Faced(1), Faced(2)], None, Choice, LONG, 0.61),
    pattern(&[Outcome(1), Switch(1)], LAST_USED, Choice, VERY_SHORT, 0.26),
    pattern(&[Outcome(1), Switch(1), Outcome(2)], LAST_USED, Choice, MEDIUM, 0.71),
    pattern(
        &[Outcome(1), Switch(1), Outcome(2), Switch(2), Outcome(3), Switch(3)],
        LAST_USED, Choice, LONG, 0.69,
    ),
    // Players learn too: they repeat what worked.
    pattern(&[], None, Payoff, VERY_SHORT, 0.73),
    pattern(&[], Some(Used(2)), Payoff, VERY_SHORT, 0.30),
    pattern(&[Faced(1)], None, Payoff, VERY_SHORT, 0.38),
    pattern(&[Used(2)], None, Payoff, LONG, -0.34),
    pattern(&[], LAST_USED, Win, VERY_SHORT, 0.60),
    pattern(&[FacedSwitch(1)], LAST_FACED, Win, VERY_SHORT, 0.54),
    pattern(&[Reply(1)], LAST_FACED, Win, VERY_SHORT, 0.34),
    pattern(&[], Some(Faced(2)), WouldHaveWon, VERY_SHORT, 0.27),
    pattern(&[Faced(1)], None, WouldHaveWon, LONG, -0.30),
];
