//! Gives each use of a seed its own random generator, so that one use never changes the numbers of
//! another.

use cripta_core::Random;

/// Changing the number of a use would change every seeded result of that use.
#[derive(Clone, Copy)]
pub(super) enum Purpose {
    Order = 1,
    Rounds = 2,
    Ties = 3,
    Traits = 4,
    Belts = 5,
    Arm = 6,
    Gears = 7,
    Arrows = 8,
    Rocks = 9,
}

pub(super) fn stream(seed: i64, purpose: Purpose, index: u64) -> Random {
    // PCG's first values are alike for neighbouring seeds and streams.
    let state = splitmix64(splitmix64(seed.cast_unsigned()) ^ index);
    Random::new(
        splitmix64(state ^ purpose as u64).cast_signed(),
        purpose as u64,
    )
}

/// SplitMix64's step.
fn splitmix64(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ (value >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ (value >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ (value >> 31)
}

pub(super) fn below(random: &mut Random, count: usize) -> usize {
    (random.unit() * count as f64) as usize
}

/// The numbers below `count`, in any order.
pub(super) fn shuffled(random: &mut Random, count: usize) -> Vec<usize> {
    let mut numbers: Vec<_> = (0..count).collect();
    for last in (1..count).rev() {
        numbers.swap(last, below(random, last + 1));
    }
    numbers
}

/// `value`, give or take the share `spread` of it.
pub(super) fn varied(random: &mut Random, value: f64, spread: f64) -> f64 {
    value * (1.0 + spread * (2.0 * random.unit() - 1.0))
}
