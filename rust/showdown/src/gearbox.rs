//! Gives scripts the state of one player's treadmill in Treadmill Shift.

use cripta_core::Error;
use cripta_support::convert::{number, whole_number};
use cripta_support::report::OrLog;
use cripta_support::signals::Signals;
use godot::prelude::*;
use showdown_rules::{Gearbox, GearboxEvent};

use super::{ARROW, arrow_numbers, each, tune};

/// One player's treadmill: it is asked for the shifts of a `ShowdownShifts`, and takes his presses.
#[derive(GodotClass)]
#[class(init, tool, base = RefCounted)]
pub struct ShowdownGearbox {
    /// How many places there are to stand on: 3 unless it is changed.
    #[var(get, set)]
    places: PhantomVar<i64>,
    /// The share of the time left that a wrong arrow takes: 0.3 unless it is changed.
    #[var(get, set)]
    mistake_cost: PhantomVar<f64>,
    /// The gear that it is in, from 1 to 5; 3 at first.
    #[var(get, no_set)]
    gear: PhantomVar<i64>,
    /// The gear that is asked for; 0 between shifts.
    #[var(get, no_set)]
    target: PhantomVar<i64>,
    /// What to press, each a `ShowdownShifts.Arrow`; empty between shifts.
    #[var(get, no_set)]
    arrows: PhantomVar<PackedInt32Array>,
    /// How many of `arrows` have been pressed; 0 between shifts.
    #[var(get, no_set)]
    progress: PhantomVar<i64>,
    /// When the shift fails, which mistakes bring forward; 0 between shifts.
    #[var(get, no_set)]
    deadline: PhantomVar<f64>,
    /// Where the player stands; 0, where he starts, is the top.
    #[var(get, no_set)]
    place: PhantomVar<i64>,
    /// Whether he has failed in the bottom place. `ask` then does nothing.
    #[var(get, no_set)]
    has_exploded: PhantomVar<bool>,
    /// Whether a shift has been asked for, and has been neither made nor failed.
    #[var(get, no_set)]
    is_shifting: PhantomVar<bool>,
    core: Gearbox,
    base: Base<RefCounted>,
}

#[godot_api]
impl ShowdownGearbox {
    /// A shift to the gear `target` was asked for.
    #[signal]
    fn asked(target: i64);

    /// The right arrow was pressed. After the last, `shifted` follows and `arrows` is already empty.
    #[signal]
    fn advanced(progress: i64);

    /// A wrong arrow was pressed.
    #[signal]
    fn ground();

    /// The shift was made in time.
    #[signal]
    fn shifted(gear: i64);

    /// Time ran out, and the player fell to `place`. `gear` has changed all the same, since
    /// everyone's next shift starts from there.
    #[signal]
    fn dropped(place: i64);

    /// Time ran out in the bottom place.
    #[signal]
    fn exploded();

    /// Asks for a shift from `ShowdownShifts.shift`. One that is still in hand must have run out by
    /// the start of this one, and fails first.
    #[func(gd_self)]
    fn ask(mut this: Gd<Self>, shift: AnyDictionary) {
        let events = this.bind_mut().take_on(&shift);
        announce(
            &this,
            events.or_log("ShowdownGearbox.ask").unwrap_or_default(),
        );
    }

    /// Takes a `ShowdownShifts.Arrow`. A wrong one keeps `progress`, and costs `mistake_cost` of the
    /// time then left. Outside a shift it does nothing.
    #[func(gd_self)]
    fn press(mut this: Gd<Self>, arrow: i64, time: f64) {
        let arrow = ARROW.member("arrow", arrow);
        let events = arrow.and_then(|arrow| this.bind_mut().core.press(arrow, time));
        announce(
            &this,
            events.or_log("ShowdownGearbox.press").unwrap_or_default(),
        );
    }

    /// Fails the shift if `deadline` has come. Call it every tick.
    #[func(gd_self)]
    fn advance(mut this: Gd<Self>, time: f64) {
        let event = this.bind_mut().core.advance(time);
        announce(&this, event.or_log("ShowdownGearbox.advance").flatten());
    }

    /// The seconds that the shift has left at `time`; 0 between shifts.
    #[func]
    fn time_left(&self, time: f64) -> f64 {
        let found = self.core.time_left(time);
        found
            .or_log("ShowdownGearbox.time_left")
            .unwrap_or_default()
    }

    /// Takes up where another gearbox was between shifts, for a bot that takes over. It emits nothing.
    #[func]
    fn resume(&mut self, gear: i64, place: i64) {
        self.core
            .resume(gear, place)
            .or_log("ShowdownGearbox.resume");
    }

    #[func]
    fn get_places(&self) -> i64 {
        self.core.rules.places
    }

    #[func]
    fn set_places(&mut self, value: i64) {
        tune("ShowdownGearbox", &mut self.core.rules, |it| {
            it.places = value
        });
    }

    #[func]
    fn get_mistake_cost(&self) -> f64 {
        self.core.rules.mistake_cost
    }

    #[func]
    fn set_mistake_cost(&mut self, value: f64) {
        tune("ShowdownGearbox", &mut self.core.rules, |it| {
            it.mistake_cost = value
        });
    }

    #[func]
    fn get_gear(&self) -> i64 {
        self.core.gear()
    }

    #[func]
    fn get_target(&self) -> i64 {
        self.core.target().unwrap_or_default()
    }

    #[func]
    fn get_arrows(&self) -> PackedInt32Array {
        arrow_numbers(self.core.arrows())
    }

    #[func]
    fn get_progress(&self) -> i64 {
        self.core.progress() as i64
    }

    #[func]
    fn get_deadline(&self) -> f64 {
        self.core.deadline().unwrap_or_default()
    }

    #[func]
    fn get_place(&self) -> i64 {
        self.core.place()
    }

    #[func]
    fn get_has_exploded(&self) -> bool {
        self.core.has_exploded()
    }

    #[func]
    fn get_is_shifting(&self) -> bool {
        self.core.target().is_some()
    }
}

impl ShowdownGearbox {
    fn take_on(&mut self, shift: &AnyDictionary) -> Result<Vec<GearboxEvent>, Error> {
        let entry = |key: &str| {
            let missing = || Error::Impossible(format!("the shift has no \"{key}\""));
            shift.get(&key.to_variant()).ok_or_else(missing)
        };
        let arrow = |it: &Variant| ARROW.member("an arrow", whole_number("an arrow", it)?);
        self.core.ask(
            whole_number("to", &entry("to")?)?,
            &each("arrows", &entry("arrows")?, arrow)?,
            number("start", &entry("start")?)?,
            number("seconds", &entry("seconds")?)?,
        )
    }
}

fn announce(gearbox: &Gd<ShowdownGearbox>, events: impl IntoIterator<Item = GearboxEvent>) {
    let mut signals = Signals::default();
    for event in events {
        let (name, argument) = match event {
            GearboxEvent::Asked(target) => ("asked", Some(target)),
            GearboxEvent::Advanced(progress) => ("advanced", Some(progress as i64)),
            GearboxEvent::Ground => ("ground", None),
            GearboxEvent::Shifted(gear) => ("shifted", Some(gear)),
            GearboxEvent::Dropped(place) => ("dropped", Some(place)),
            GearboxEvent::Exploded => ("exploded", None),
        };
        signals.add(gearbox, name, argument.map(Variant::from).as_slice());
    }
    signals.emit();
}
