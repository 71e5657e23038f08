//! Runs every fuzz target on its seeds and on some fixed mutations, so that none goes out of date.

use cripta_core::Random;
use cripta_fuzz_targets::{TARGETS, mutate, run};

const MUTATIONS_OF_EACH_SEED: u32 = 12;

#[test]
fn every_reader_accepts_its_seeds() {
    for target in TARGETS {
        let seeds = target.seeds();
        assert!(!seeds.is_empty(), "{}", target.name);
        for (number, seed) in seeds.iter().enumerate() {
            assert!(run(seed), "seed {number} of {}", target.name);
        }
    }
}

#[test]
fn mutated_seeds_are_accepted_or_refused_without_a_panic() {
    let (mut random, mut accepted, mut refused) = (Random::new(1, 0), 0, 0);
    for seed in TARGETS.iter().flat_map(|target| target.seeds()) {
        for _ in 0..MUTATIONS_OF_EACH_SEED {
            let input = mutate(&seed, random.between(0, 1 << 30) as u32, |part| {
                let at = random.between(0, part.len() as i32);
                part.insert(at as usize, random.between(0, 255) as u8);
            });
            match run(&input) {
                true => accepted += 1,
                false => refused += 1,
            }
        }
    }
    assert!(
        accepted > refused && refused > 20,
        "{accepted} and {refused}"
    );
}
