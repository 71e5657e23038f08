//! The last few attacks, and the features that patterns read from them.

use super::moment::Attack;

/// How many attacks back a feature can look.
const DEPTH: usize = 6;

/// One fact about the attack that was made so many attacks ago, counting from 1.
///
/// Differences are taken around the circle of weapons, so what is learned about one weapon, such
/// as "after a win, stay", holds for the others too.
#[derive(Clone, Copy, Debug)]
pub(super) enum Feature {
    /// The player's weapon.
    Used(usize),
    /// The target's weapon.
    Faced(usize),
    /// The player's weapon less the one that the player used before it.
    Switch(usize),
    /// The target's weapon less the one that was faced before it.
    FacedSwitch(usize),
    /// The player's weapon less the target's, which tells who won.
    Outcome(usize),
    /// The player's weapon less the one that was faced before it.
    Reply(usize),
}

/// The last few attacks of the present sequence, newest first.
#[derive(Clone, Copy, Debug)]
pub(super) struct Recent {
    weapon_count: usize,
    used: [Option<u8>; DEPTH],
    faced: [Option<u8>; DEPTH],
    length: usize,
}

impl Recent {
    pub fn new(weapon_count: usize) -> Self {
        Self {
            weapon_count,
            used: [None; DEPTH],
            faced: [None; DEPTH],
            length: 0,
        }
    }

    /// The number of attacks since the sequence began.
    pub fn length(&self) -> usize {
        self.length
    }

    pub fn push(&mut self, attack: &Attack) {
        self.used.rotate_right(1);
        self.faced.rotate_right(1);
        self.used[0] = Some(attack.weapon.0);
        self.faced[0] = attack.moment.target_weapon.map(|weapon| weapon.0);
        self.length += 1;
    }

    /// A number below the weapon count, if the fact is known.
    pub fn read(&self, feature: Feature) -> Option<usize> {
        let used = |ago: usize| self.used[ago - 1].map(usize::from);
        let faced = |ago: usize| self.faced[ago - 1].map(usize::from);
        let steps = |from, to| steps_between(from, to, self.weapon_count);
        Some(match feature {
            Feature::Used(ago) => used(ago)?,
            Feature::Faced(ago) => faced(ago)?,
            Feature::Switch(ago) => steps(used(ago + 1)?, used(ago)?),
            Feature::FacedSwitch(ago) => steps(faced(ago + 1)?, faced(ago)?),
            Feature::Outcome(ago) => steps(faced(ago)?, used(ago)?),
            Feature::Reply(ago) => steps(faced(ago + 1)?, used(ago)?),
        })
    }
}

/// How many steps lead forward from one weapon to another, around the circle of `count`.
pub(super) fn steps_between(from: usize, to: usize, count: usize) -> usize {
    if to >= from {
        to - from
    } else {
        to + count - from
    }
}
