//! Turns the last bytes of an input into the calls and the arguments that a target uses.

use std::slice::Iter;

/// Where integer types and our own limits end.
pub const EXTREME_INTEGERS: [i64; 14] = [
    -1,
    255,
    1000,
    65_536,
    100_000,
    1_000_000_000,
    i32::MIN as i64,
    i32::MAX as i64,
    u32::MAX as i64,
    1 << 32,
    (1 << 53) - 1,
    1 << 62,
    i64::MIN,
    i64::MAX,
];

pub const EXTREME_NUMBERS: [f64; 13] = [
    -0.0,
    -1.0,
    5e-324,
    1e-300,
    1e-9,
    0.001,
    1e9,
    1e18,
    f64::MIN,
    f64::MAX,
    f64::NEG_INFINITY,
    f64::INFINITY,
    f64::NAN,
];

/// Once the bytes are used up, every choice is the first one.
pub struct Choices<'b>(Iter<'b, u8>);

impl<'b> Choices<'b> {
    pub fn new(bytes: &'b [u8]) -> Self {
        Self(bytes.iter())
    }

    /// Which of `count` calls to make next, or `None` at the end.
    pub fn call(&mut self, count: u8) -> Option<u8> {
        self.0.next().map(|byte| byte % count)
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.0
            .next()
            .map_or(0, |&it| usize::from(it) % count.max(1))
    }

    pub fn flag(&mut self) -> bool {
        self.below(2) == 1
    }

    pub fn pick<T: Clone + Default>(&mut self, options: &[T]) -> T {
        let option = options.get(self.below(options.len()));
        option.cloned().unwrap_or_default()
    }

    /// Usually from 0 to below `usual`, and sometimes extreme.
    pub fn integer(&mut self, usual: usize) -> i64 {
        match self.below(256) {
            byte @ ..240 => (byte % usual) as i64,
            _ => self.pick(&EXTREME_INTEGERS),
        }
    }

    /// Usually from 0 to `usual`, and sometimes extreme.
    pub fn number(&mut self, usual: f64) -> f64 {
        match self.below(256) {
            byte @ ..=240 => usual * byte as f64 / 240.0,
            _ => self.pick(&EXTREME_NUMBERS),
        }
    }
}
