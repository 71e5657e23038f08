//! Defines `DungeonJob`, which generates a dungeon in the background.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use cripta_core::Error;
use godot::prelude::*;

use super::dungeon_layout::DungeonLayout;
use super::dungeon_template::TemplateOrigin;
use super::request::Request;
use crate::level::job::{self, Made, Outcome, Work};

/// A dungeon that is being generated in the background: on another thread, or a little in each frame
/// in a web export without threads.
///
/// `DungeonGenerator.generate_async` creates a job. Await its `finished` signal to get the dungeon.
///
/// The job is cancelled when the game quits. It is also cancelled if no variable holds it and
/// nothing is connected to `finished`.
#[derive(GodotClass)]
#[class(no_init, tool, base = RefCounted)]
pub struct DungeonJob {
    /// The generated dungeon. It is `null` until the job is done, and also if the job failed.
    #[var(no_set)]
    layout: Option<Gd<DungeonLayout>>,
    /// The reason why the job made no dungeon.
    #[var(no_set)]
    error: GString,
    /// Becomes `true` when `finished` is emitted.
    #[var(no_set)]
    is_done: bool,
    seed: i64,
    scenes: Vec<TemplateOrigin>,
    is_cancelled: Arc<AtomicBool>,
    base: Base<RefCounted>,
}

#[godot_api]
impl DungeonJob {
    /// Emitted once, on the main thread, when the job ends. `layout` is `null` if the job failed or
    /// was cancelled.
    #[signal]
    fn finished(layout: Option<Gd<DungeonLayout>>);

    /// Stops the job. `finished` is still emitted, with `null`. If the job is already done, this
    /// does nothing.
    #[func]
    fn cancel(&self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }
}

impl DungeonJob {
    pub(super) fn start(request: Result<Request, Error>, seed: i64) -> Gd<Self> {
        let (is_cancelled, mut scenes) = (Arc::new(AtomicBool::new(false)), Vec::new());
        let work = request.and_then(|request| {
            scenes = request.scenes;
            let mut assembly = request.settings.start(seed)?;
            Ok(Box::new(move |stop: &_| Ok(assembly.step(stop)?.map(Made::Dungeon))) as Work)
        });
        let this = Gd::from_init_fn(|base| Self {
            layout: None,
            error: GString::new(),
            is_done: false,
            seed,
            scenes,
            is_cancelled: is_cancelled.clone(),
            base,
        });
        let work = work.map_err(|error| error.to_string());
        job::start(this.clone().upcast(), work, is_cancelled, Self::finish);
        this
    }

    fn finish(this: Gd<RefCounted>, outcome: Outcome) -> Variant {
        let mut this = this.cast::<Self>();
        let mut job = this.bind_mut();
        match outcome {
            Ok(Made::Dungeon(dungeon)) => {
                job.layout = Some(DungeonLayout::generated(job.seed, dungeon, &job.scenes))
            }
            Ok(Made::Level(_)) => {}
            Err(cause) => job.error = GString::from(&cause),
        }
        job.is_done = true;
        job.layout.to_variant()
    }
}
