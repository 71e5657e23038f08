//! Gives scripts the fuse of a runner's bomb, which burns while the runner is not running.

use cripta_support::enums::ScriptEnum;
use cripta_support::report::OrLog;
use cripta_support::signals::Signals;
use godot::prelude::*;
use showdown_rules::{Fuse, FuseEvent, FuseReason, RunnerTick};

use super::tune;

pub const REASON: ScriptEnum<FuseReason> = ScriptEnum {
    name: "Reason",
    members: &[
        ("STICK", FuseReason::Stick),
        ("BRAKE", FuseReason::Brake),
        ("STALLED", FuseReason::Stalled),
    ],
};

/// The bomb that a runner carries, which burns whenever he is not really running.
///
/// A tick without running lights it, and only a whole `stride` in one direction puts it out. So that
/// wiggling on the spot is no escape, a turn after less than a stride lights it too; the first leg
/// may be of any length.
#[derive(GodotClass)]
#[class(init, tool, base = RefCounted)]
pub struct ShowdownFuse {
    /// How long it burns: 3 unless it is changed.
    #[var(get, set)]
    seconds: PhantomVar<f64>,
    /// The least tilt of the stick that counts as running: 0.5 unless it is changed.
    #[var(get, set)]
    stick_threshold: PhantomVar<f64>,
    /// The least speed of the runner's own that counts, in pixels a second: 30 unless it is
    /// changed.
    #[var(get, set)]
    min_speed: PhantomVar<f64>,
    /// The unbroken run that puts it out and earns a turn, in pixels: 20 unless it is changed.
    #[var(get, set)]
    stride: PhantomVar<f64>,
    /// The seconds that it has left to burn.
    #[var(get, no_set)]
    time_left: PhantomVar<f64>,
    /// Whether it is burning.
    #[var(get, no_set)]
    is_lit: PhantomVar<bool>,
    /// Whether it has burnt to its end. `step` then does nothing.
    #[var(get, no_set)]
    has_exploded: PhantomVar<bool>,
    core: Fuse,
    base: Base<RefCounted>,
}

#[godot_api]
impl ShowdownFuse {
    /// It began to burn, for a `Reason`.
    #[signal]
    fn lit(reason: i64);

    /// It went out, and is whole again.
    #[signal]
    fn doused();

    /// It burnt to its end.
    #[signal]
    fn exploded();

    /// Judges one physics tick. `stick` is from −1 to 1, `moved` is the horizontal displacement, and
    /// `carried` is the part of that which is owed to belts and pushes.
    #[func(gd_self)]
    fn step(
        mut this: Gd<Self>,
        delta: f64,
        stick: f64,
        is_braking: bool,
        moved: f64,
        #[opt(default = 0.0)] carried: f64,
    ) {
        let tick = RunnerTick {
            delta,
            stick,
            is_braking,
            moved,
            carried,
        };
        let events = this.bind_mut().core.step(tick);
        announce(
            &this,
            events.or_log("ShowdownFuse.step").unwrap_or_default(),
        );
    }

    /// Makes it as new, with no signal.
    #[func]
    fn reset(&mut self) {
        self.core.reset();
    }

    /// Takes up where another fuse was, for a bot that takes over. It is lit unless `time_left` is
    /// all of `seconds`, and emits `lit` or `doused` if that is a change.
    #[func(gd_self)]
    fn resume(mut this: Gd<Self>, time_left: f64) {
        let event = this.bind_mut().core.resume(time_left);
        announce(&this, event.or_log("ShowdownFuse.resume").flatten());
    }

    #[func]
    fn get_seconds(&self) -> f64 {
        self.core.rules.seconds
    }

    #[func]
    fn set_seconds(&mut self, value: f64) {
        tune("ShowdownFuse", &mut self.core.rules, |it| {
            it.seconds = value
        });
    }

    #[func]
    fn get_stick_threshold(&self) -> f64 {
        self.core.rules.stick_threshold
    }

    #[func]
    fn set_stick_threshold(&mut self, value: f64) {
        tune("ShowdownFuse", &mut self.core.rules, |it| {
            it.stick_threshold = value
        });
    }

    #[func]
    fn get_min_speed(&self) -> f64 {
        self.core.rules.min_speed
    }

    #[func]
    fn set_min_speed(&mut self, value: f64) {
        tune("ShowdownFuse", &mut self.core.rules, |it| {
            it.min_speed = value
        });
    }

    #[func]
    fn get_stride(&self) -> f64 {
        self.core.rules.stride
    }

    #[func]
    fn set_stride(&mut self, value: f64) {
        tune("ShowdownFuse", &mut self.core.rules, |it| it.stride = value);
    }

    #[func]
    fn get_time_left(&self) -> f64 {
        self.core.time_left()
    }

    #[func]
    fn get_is_lit(&self) -> bool {
        self.core.is_lit()
    }

    #[func]
    fn get_has_exploded(&self) -> bool {
        self.core.has_exploded()
    }
}

fn announce(fuse: &Gd<ShowdownFuse>, events: impl IntoIterator<Item = FuseEvent>) {
    let mut signals = Signals::default();
    for event in events {
        match event {
            FuseEvent::Lit(reason) => signals.add(fuse, "lit", vslice![REASON.number(reason)]),
            FuseEvent::Doused => signals.add(fuse, "doused", &[]),
            FuseEvent::Exploded => signals.add(fuse, "exploded", &[]),
        }
    }
    signals.emit();
}
