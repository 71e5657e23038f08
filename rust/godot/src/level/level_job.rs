//! Defines `LevelJob`, which generates a level in the background.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use cripta_core::LevelSettings;
use cripta_support::boundary::lock::locked;
use godot::prelude::*;
use parking_lot::Mutex;

use super::level_layout::LevelLayout;
use super::worker::{self, Outcome, Worker};

/// The jobs that have not been announced. It keeps them alive, since
/// `await generator.generate_async(1).finished` does not.
static RUNNING: Mutex<Vec<Running>> = Mutex::new(Vec::new());

struct Running {
    job: Gd<LevelJob>,
    worker: Worker,
}

// SAFETY: the job's reference count is atomic, and it is bound only under the lock of native calls.
unsafe impl Send for Running {}

/// A level that is being generated in the background: on another thread, or a little in each frame
/// in a web export without threads.
///
/// `LevelGenerator.generate_async` creates a job. Await its `finished` signal to get the level.
///
/// The job is cancelled when the game quits. It is also cancelled if no variable holds it and
/// nothing is connected to `finished`.
#[derive(GodotClass)]
#[class(no_init, tool, base = RefCounted)]
pub struct LevelJob {
    /// The generated level. It is `null` until the job is done, and also if the job failed.
    #[var(no_set)]
    layout: Option<Gd<LevelLayout>>,
    /// The reason why the job made no level.
    #[var(no_set)]
    error: GString,
    /// Becomes `true` when `finished` is emitted.
    #[var(no_set)]
    is_done: bool,
    seed: i64,
    is_cancelled: Arc<AtomicBool>,
    base: Base<RefCounted>,
}

#[godot_api]
impl LevelJob {
    /// Emitted once, on the main thread, when the job ends. `layout` is `null` if the job failed or
    /// was cancelled.
    #[signal]
    fn finished(layout: Option<Gd<LevelLayout>>);

    /// Stops the job. `finished` is still emitted, with `null`. If the job is already done, this
    /// does nothing.
    #[func]
    fn cancel(&self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }
}

impl LevelJob {
    pub(super) fn start(settings: Result<LevelSettings, String>, seed: i64) -> Gd<Self> {
        let is_cancelled = Arc::new(AtomicBool::new(false));
        let job = Gd::from_init_fn(|base| Self {
            layout: None,
            error: GString::new(),
            is_done: false,
            seed,
            is_cancelled: is_cancelled.clone(),
            base,
        });
        let assembly = settings.and_then(|it| it.start(seed).map_err(|error| error.to_string()));
        let worker = Worker::start(assembly, is_cancelled);
        RUNNING.lock().push(Running {
            job: job.clone(),
            worker,
        });
        job
    }

    fn finish(&mut self, outcome: Outcome) -> Option<Gd<LevelLayout>> {
        match outcome {
            _ if self.is_cancelled.load(Ordering::Relaxed) => {
                self.error = "the job was cancelled".into();
            }
            Ok(layout) => self.layout = Some(LevelLayout::generated(self.seed, layout)),
            Err(cause) => self.error = GString::from(&cause),
        }
        self.is_done = true;
        self.layout.clone()
    }
}

impl Running {
    fn is_wanted(&self) -> bool {
        self.job.get_reference_count() > 1 || self.job.has_connections("finished")
    }
}

/// Cancels the jobs that nobody wants any more, lets the others work, and announces those that have
/// ended. Call it on the main thread, once a frame.
pub fn finish_jobs() {
    if RUNNING.lock().is_empty() {
        return;
    }
    let ended: Vec<_> = locked(|| {
        let mut running = RUNNING.lock();
        for unwanted in running.iter().filter(|it| !it.is_wanted()) {
            unwanted.job.bind().cancel();
        }
        worker::advance(running.iter_mut().map(|it| &mut it.worker));
        let ended = running.extract_if(.., |it| it.worker.is_finished());
        ended.collect()
    });
    for Running { mut job, worker } in ended {
        let outcome = worker.join();
        let layout = locked(|| job.bind_mut().finish(outcome));
        // This bypasses the queue of signals, because a script that resumes from `await` here must
        // not count as a running handler.
        job.emit_signal("finished", vslice![layout]);
    }
}

/// Cancels every job and waits for it, as a thread must not outlive the library's code.
pub fn stop_jobs() {
    let running = std::mem::take(&mut *RUNNING.lock());
    locked(|| running.iter().for_each(|it| it.job.bind().cancel()));
    running.into_iter().for_each(|it| drop(it.worker.join()));
}
