//! Counts the work of a search in steps, so that its answer is the same on every machine.

#[derive(Clone, Debug)]
pub(super) struct Effort {
    used: u64,
    limit: u64,
}

impl Effort {
    pub fn new(limit: u64) -> Self {
        Self { used: 0, limit }
    }

    pub fn spend(&mut self, steps: usize) {
        self.used = self.used.saturating_add(steps as u64);
    }

    pub fn used(&self) -> u64 {
        self.used
    }

    /// Whether this share of the limit has been used.
    pub fn is_past(&self, share: f64) -> bool {
        self.used as f64 >= share * self.limit as f64
    }
}
