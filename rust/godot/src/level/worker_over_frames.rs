//! Does the work of a job a little in each frame, for a library without threads.

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::job::{Outcome, Work};

/// All jobs together stop after this long, which is a quarter of a frame at 60 frames a second.
const TIME_PER_FRAME: Duration = Duration::from_millis(4);

pub struct Worker {
    state: ControlFlow<Outcome, Work>,
    is_cancelled: Arc<AtomicBool>,
}

impl Worker {
    pub fn start(work: Result<Work, String>, is_cancelled: Arc<AtomicBool>) -> Self {
        Self {
            state: work.map_or_else(|error| Break(Err(error)), Continue),
            is_cancelled,
        }
    }

    pub fn is_finished(&self) -> bool {
        self.state.is_break() || self.is_cancelled.load(Ordering::Relaxed)
    }

    pub fn join(self) -> Outcome {
        let outcome = self.state.break_value();
        outcome.unwrap_or_else(|| Err("the job was cancelled".into()))
    }

    fn step(&mut self) {
        if let Continue(work) = &mut self.state
            && let Some(ended) = work(&self.is_cancelled).transpose()
        {
            self.state = Break(ended.map_err(|error| error.to_string()));
        }
    }
}

/// Works on the oldest job first. Call it once a frame.
pub fn advance<'a>(workers: impl Iterator<Item = &'a mut Worker>) {
    let deadline = Instant::now() + TIME_PER_FRAME;
    for worker in workers {
        while !worker.is_finished() {
            worker.step();
            if Instant::now() >= deadline {
                return;
            }
        }
    }
}
