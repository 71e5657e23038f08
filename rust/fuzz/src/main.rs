//! Connects the targets to libFuzzer. All other code is in `targets/`, which the tests build and run.
#![no_main]

use cripta_fuzz_targets as targets;
use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};

fuzz_target!(
    init: targets::write_seeds(concat!(env!("CARGO_MANIFEST_DIR"), "/corpus/readers")),
    |input: &[u8]| {
        targets::run(input);
    }
);

fuzz_mutator!(|buffer: &mut [u8], size: usize, most: usize, seed: u32| {
    targets::mutate_in_place(buffer, size, most, seed, fuzzer_mutate)
});
