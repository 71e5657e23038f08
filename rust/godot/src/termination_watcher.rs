//! Lets a game react when the system asks it to stop, for example after Ctrl+C.

use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, LazyLock};

use godot::classes::node::ProcessMode;
use godot::prelude::*;

/// A signal handler may do almost nothing, so it only sets flags.
#[derive(Default)]
struct Flags {
    is_unwatched: Arc<AtomicBool>,
    was_interrupted: Arc<AtomicBool>,
    is_requested: Arc<AtomicBool>,
    watchers: AtomicUsize,
}

/// The handlers are installed when the first watcher enters the tree, and cannot be removed.
static FLAGS: LazyLock<Flags> = LazyLock::new(|| {
    let flags = Flags::default();
    #[cfg(not(target_family = "wasm"))]
    if let Err(error) = install_handlers(&flags) {
        godot_error!("TerminationWatcher: cannot watch for signals: {error}");
    }
    flags
});

/// A page has no such signals.
#[cfg(not(target_family = "wasm"))]
fn install_handlers(flags: &Flags) -> std::io::Result<()> {
    use signal_hook::consts::{SIGINT, SIGTERM};
    use signal_hook::flag;

    #[cfg(unix)]
    let signals = [SIGTERM, SIGINT, signal_hook::consts::SIGHUP]
        .into_iter()
        .filter(|&it| !is_ignored(it));
    #[cfg(not(unix))]
    let signals = [SIGTERM, SIGINT];
    for signal in signals {
        // A second Ctrl+C ends a game that hangs. The other signals often come twice by themselves.
        if signal == SIGINT {
            flag::register_conditional_default(signal, flags.was_interrupted.clone())?;
            flag::register(signal, flags.was_interrupted.clone())?;
        }
        flag::register_conditional_default(signal, flags.is_unwatched.clone())?;
        flag::register(signal, flags.is_requested.clone())?;
    }
    Ok(())
}

/// Whether the game was started to ignore `signal`, as `nohup` does for a server.
#[cfg(all(unix, not(target_family = "wasm")))]
fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: with no new action, this only fills in `current`, for which all zeros are valid.
    unsafe {
        let mut current: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut current);
        current.sa_sigaction == libc::SIG_IGN
    }
}

/// Lets your game save when the operating system asks it to stop.
///
/// Normally Godot stops at once when it receives SIGTERM (a shutdown, or `kill`), SIGINT (Ctrl+C)
/// or SIGHUP (a closed terminal). While this node is in the scene tree, those signals work like the
/// window's close button instead.
///
/// Every node then receives `NOTIFICATION_WM_CLOSE_REQUEST`, where you can save. After that the
/// game quits, unless `SceneTree.auto_accept_quit` is off.
///
/// In a browser this node does nothing, because a page gets no such signals.
#[derive(GodotClass)]
#[class(base = Node)]
pub struct TerminationWatcher {
    base: Base<Node>,
}

#[godot_api]
impl INode for TerminationWatcher {
    fn init(base: Base<Node>) -> Self {
        base.to_init_gd().set_process_mode(ProcessMode::ALWAYS);
        Self { base }
    }

    fn enter_tree(&mut self) {
        FLAGS.watchers.fetch_add(1, SeqCst);
        FLAGS.is_unwatched.store(false, SeqCst);
    }

    fn exit_tree(&mut self) {
        let was_last = FLAGS.watchers.fetch_sub(1, SeqCst) == 1;
        FLAGS.is_unwatched.store(was_last, SeqCst);
    }

    fn process(&mut self, _delta: f64) {
        if !FLAGS.is_requested.swap(false, SeqCst) {
            return;
        }
        FLAGS.was_interrupted.store(false, SeqCst);
        let Some(mut window) = self.base().get_tree().get_root() else {
            return;
        };
        // Deferred, since a handler may free this node.
        let request = godot::classes::notify::NodeNotification::WM_CLOSE_REQUEST;
        window.call_deferred("propagate_notification", vslice![i32::from(request)]);
        // The tree listens to this signal, and quits if it should.
        window.call_deferred("emit_signal", vslice!["close_requested"]);
    }
}
