//! Defines `LevelJob`, which generates a level in the background.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use cripta_core::LevelSettings;
use godot::prelude::*;

use super::job::{self, Made, Outcome, Work};
use super::level_layout::LevelLayout;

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
        let this = Gd::from_init_fn(|base| Self {
            layout: None,
            error: GString::new(),
            is_done: false,
            seed,
            is_cancelled: is_cancelled.clone(),
            base,
        });
        let work = settings.and_then(|it| {
            let mut assembly = it.start(seed).map_err(|error| error.to_string())?;
            Ok(Box::new(move |stop: &_| Ok(assembly.step(stop)?.map(Made::Level))) as Work)
        });
        job::start(this.clone().upcast(), work, is_cancelled, Self::finish);
        this
    }

    fn finish(this: Gd<RefCounted>, outcome: Outcome) -> Variant {
        let mut this = this.cast::<Self>();
        let mut job = this.bind_mut();
        match outcome {
            Ok(Made::Level(layout)) => job.layout = Some(LevelLayout::generated(job.seed, layout)),
            Ok(Made::Dungeon(_)) => {}
            Err(cause) => job.error = GString::from(&cause),
        }
        job.is_done = true;
        job.layout.to_variant()
    }
}
