//! Helpers for the progression tests: reading small files, and seeded random numbers.

use cripta_core::{Problem, Source, Stats, TreeDefinition};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

pub const LEVEL_CAP: i64 = 60;

pub fn messages(problems: Vec<Problem>) -> Vec<String> {
    problems.iter().map(Problem::to_string).collect()
}

pub fn source(bytes: impl AsRef<[u8]>) -> Result<Source, Vec<Problem>> {
    Ok(Source::from_bytes("f.json", bytes.as_ref())?)
}

pub fn read_tree(bytes: impl AsRef<[u8]>) -> Result<TreeDefinition, Vec<String>> {
    source(bytes)
        .and_then(|source| TreeDefinition::read(&source, &Stats::default(), LEVEL_CAP))
        .map_err(messages)
}

/// A tree file with each node on a line of its own, from line 2 on.
pub fn tree_file(nodes: &[impl AsRef<str>]) -> String {
    let nodes: Vec<_> = nodes.iter().map(AsRef::as_ref).collect();
    format!("{{\"nodos\": [\n{}\n]}}", nodes.join(",\n"))
}

pub fn problems(nodes: &[impl AsRef<str>]) -> Vec<String> {
    read_tree(tree_file(nodes)).err().unwrap_or_default()
}

#[derive(Clone)]
pub struct TestRandom(Pcg32);

impl TestRandom {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 1))
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.0.next_u32() as usize % limit
    }

    pub fn shuffled<T, const N: usize>(&mut self, mut items: [T; N]) -> [T; N] {
        (1..N).for_each(|last| items.swap(last, self.below(last + 1)));
        items
    }

    pub fn one_in(&mut self, times: usize) -> bool {
        self.below(times) == 0
    }
}
