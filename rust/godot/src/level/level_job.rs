use std::thread::{self, JoinHandle};

use cripta_core::{Layout, LevelSettings};
use godot::classes::Engine;
use godot::prelude::*;

use super::level_layout::LevelLayout;

type Outcome = Result<Layout, String>;

/// A level that is being generated on another thread. `LevelGenerator.generate_async` makes one.
#[derive(GodotClass)]
#[class(no_init, tool, base = RefCounted)]
pub struct LevelJob {
    /// The level, once it is done and if it worked.
    #[var(no_set)]
    layout: Option<Gd<LevelLayout>>,
    /// Why there is no level.
    #[var(no_set)]
    error: GString,
    /// Whether `finished` has been emitted.
    #[var(no_set)]
    is_done: bool,
    seed: i64,
    worker: Option<JoinHandle<Outcome>>,
    base: Base<RefCounted>,
}

// The library may be unloaded next, and must not be while the thread runs its code.
impl Drop for LevelJob {
    fn drop(&mut self) {
        drop(self.worker.take().map(JoinHandle::join));
    }
}

#[godot_api]
impl LevelJob {
    /// Emitted once, on the main thread, with `null` on failure.
    #[signal]
    fn finished(layout: Option<Gd<LevelLayout>>);

    #[func(gd_self)]
    fn _poll(mut this: Gd<Self>, _keeper: Variant) {
        let is_running = this
            .bind()
            .worker
            .as_ref()
            .is_some_and(|worker| !worker.is_finished());
        // Without a scene tree there is no next frame to wait for.
        let tree = Engine::singleton()
            .get_main_loop()
            .and_then(|main| main.try_cast::<SceneTree>().ok());
        if let Some(mut tree) = tree.filter(|_| is_running) {
            // Deferred, because a one-shot connection cannot renew itself while it is being called.
            let flags = godot::classes::object::ConnectFlags::ONE_SHOT;
            tree.call_deferred(
                "connect",
                vslice!["process_frame", Self::poller(&this), flags.ord() as i64],
            );
            return;
        }
        let Some(layout) = this.bind_mut().collect() else {
            return;
        };
        // Not through the queue of signals: what resumes from an `await` here is no handler.
        this.emit_signal("finished", vslice![layout]);
    }
}

impl LevelJob {
    pub(super) fn start(settings: Result<LevelSettings, String>, seed: i64) -> Gd<Self> {
        let worker =
            thread::spawn(move || settings?.generate(seed).map_err(|error| error.to_string()));
        let job = Gd::from_init_fn(|base| Self {
            layout: None,
            error: GString::new(),
            is_done: false,
            seed,
            worker: Some(worker),
            base,
        });
        Self::poller(&job).call_deferred(&[]);
        job
    }

    /// It holds the job, since `await generator.generate_async(1).finished` does not.
    fn poller(job: &Gd<Self>) -> Callable {
        job.callable("_poll").bind(vslice![*job])
    }

    /// `None` if that has been done already.
    fn collect(&mut self) -> Option<Option<Gd<LevelLayout>>> {
        match self
            .worker
            .take()?
            .join()
            .unwrap_or_else(|_| Err("the generator panicked".into()))
        {
            Ok(layout) => self.layout = Some(LevelLayout::generated(self.seed, layout)),
            Err(cause) => self.error = GString::from(&cause),
        }
        self.is_done = true;
        Some(self.layout.clone())
    }
}
