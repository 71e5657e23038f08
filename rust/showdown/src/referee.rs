//! Gives scripts the referee, with which the host judges the hits that players report.

use cripta_support::enums::ScriptEnum;
use cripta_support::report::OrLog;
use cripta_support::signals::Signals;
use godot::prelude::*;
use showdown_rules::{Bounds, HitClaim, HitVerdict, Referee, RefereeEvent};

use super::tune;

pub const VERDICT: ScriptEnum<HitVerdict> = ScriptEnum {
    name: "Verdict",
    members: &[
        ("CONFIRMED", HitVerdict::Confirmed),
        ("UNKNOWN_HAZARD", HitVerdict::UnknownHazard),
        ("TOO_FAR", HitVerdict::TooFar),
        ("NOT_THERE", HitVerdict::NotThere),
        ("BAD_TIME", HitVerdict::BadTime),
        ("IN_GRACE", HitVerdict::InGrace),
        ("ALREADY_OUT", HitVerdict::AlreadyOut),
    ],
};

/// The host's judge of hits, which owns everyone's health.
///
/// A runner's owner notices a hit and claims it, and the referee confirms that the hazard was near
/// in the host's view too. No hazard hurts one who has not claimed, so latency never costs a player
/// what he dodged on his own screen. Times are seconds since the round began, up to 3,600.
#[derive(GodotClass)]
#[class(init, tool, base = RefCounted)]
pub struct ShowdownReferee {
    /// By how many pixels a hazard may miss in the host's view: 12 unless it is changed.
    #[var(get, set)]
    margin: PhantomVar<f64>,
    /// How many seconds older than a claim's time the claimant's picture of a hazard may be: 0.75
    /// unless it is changed.
    #[var(get, set)]
    lag: PhantomVar<f64>,
    /// How many seconds late a claim may arrive: 3 unless it is changed.
    #[var(get, set)]
    patience: PhantomVar<f64>,
    /// For how many seconds a hit protects from the next, by the claims' times and less a tick: 1
    /// unless it is changed.
    #[var(get, set)]
    grace: PhantomVar<f64>,
    /// The health that `start` gives: 100 unless it is changed.
    #[var(get, set)]
    max_health: PhantomVar<i64>,
    /// The fastest that a runner can move, in pixels a second: 450 unless it is changed.
    #[var(get, set)]
    max_speed: PhantomVar<f64>,
    core: Referee,
    base: Base<RefCounted>,
}

#[godot_api]
impl ShowdownReferee {
    /// A claim counts, and leaves `health`.
    #[signal]
    fn hit_confirmed(seat: i64, hazard_id: i64, health: i64);

    /// A claim does not count, for a `Verdict`.
    #[signal]
    fn hit_refused(seat: i64, hazard_id: i64, verdict: i64);

    /// A hit or a wound took health.
    #[signal]
    fn health_changed(seat: i64, health: i64);

    /// A seat's health ran out, at the `time` of the claim or the wound.
    #[signal]
    fn knocked_out(seat: i64, time: f64);

    /// Begins a round for 1 to 4 seats: all have `max_health`, and nothing has been seen.
    #[func]
    fn start(&mut self, seats: i64) {
        self.core.start(seats).or_log("ShowdownReferee.start");
    }

    /// Notes where a hazard is in the host's view. Call it every tick in which the hazard is harmful.
    /// What is older than `lag` and `patience` together is forgotten.
    #[func]
    fn see_hazard(&mut self, id: i64, area: Rect2, damage: i64, time: f64) {
        let seen = self.core.see_hazard(id, bounds(area), damage, time);
        seen.or_log("ShowdownReferee.see_hazard");
    }

    /// Notes where a runner was, by his own time. Sightings may have gaps, and come in any order.
    #[func]
    fn see_body(&mut self, seat: i64, area: Rect2, time: f64) {
        let seen = self.core.see_body(seat, bounds(area), time);
        seen.or_log("ShowdownReferee.see_body");
    }

    /// Judges the claim, arriving at `now`, that a hazard hit `body` at `time`, and returns a
    /// `Verdict`. It counts if the hazard came within `margin` of the body between `lag` before that
    /// time and 0.1 s after it. The claimant's clock may be 0.1 s ahead.
    ///
    /// A bad claim is the claimant's doing, so it logs nothing. One for a seat that does not exist
    /// is `NOT_THERE`, and emits nothing.
    #[func(gd_self)]
    fn claim_hit(
        mut this: Gd<Self>,
        seat: i64,
        hazard_id: i64,
        body: Rect2,
        time: f64,
        now: f64,
    ) -> i64 {
        let claim = HitClaim {
            seat,
            hazard_id,
            body: bounds(body),
            time,
        };
        let (verdict, events) = this.bind_mut().core.claim_hit(claim, now);
        announce(&this, seat, events);
        VERDICT.number(verdict)
    }

    /// Takes health with no claim, for pits and the like. It ignores `grace`, and starts it.
    #[func(gd_self)]
    fn wound(mut this: Gd<Self>, seat: i64, damage: i64, time: f64) {
        let events = this.bind_mut().core.wound(seat, damage, time);
        announce(
            &this,
            seat,
            events.or_log("ShowdownReferee.wound").unwrap_or_default(),
        );
    }

    /// A seat's health; 0 once it is knocked out.
    #[func]
    fn health(&self, seat: i64) -> i64 {
        let found = self.core.health(seat);
        found.or_log("ShowdownReferee.health").unwrap_or_default()
    }

    #[func]
    fn get_margin(&self) -> f64 {
        self.core.rules.margin
    }

    #[func]
    fn set_margin(&mut self, value: f64) {
        tune("ShowdownReferee", &mut self.core.rules, |it| {
            it.margin = value
        });
    }

    #[func]
    fn get_lag(&self) -> f64 {
        self.core.rules.lag
    }

    #[func]
    fn set_lag(&mut self, value: f64) {
        tune("ShowdownReferee", &mut self.core.rules, |it| it.lag = value);
    }

    #[func]
    fn get_patience(&self) -> f64 {
        self.core.rules.patience
    }

    #[func]
    fn set_patience(&mut self, value: f64) {
        tune("ShowdownReferee", &mut self.core.rules, |it| {
            it.patience = value
        });
    }

    #[func]
    fn get_grace(&self) -> f64 {
        self.core.rules.grace
    }

    #[func]
    fn set_grace(&mut self, value: f64) {
        tune("ShowdownReferee", &mut self.core.rules, |it| {
            it.grace = value
        });
    }

    #[func]
    fn get_max_health(&self) -> i64 {
        self.core.rules.max_health
    }

    #[func]
    fn set_max_health(&mut self, value: i64) {
        tune("ShowdownReferee", &mut self.core.rules, |it| {
            it.max_health = value
        });
    }

    #[func]
    fn get_max_speed(&self) -> f64 {
        self.core.rules.max_speed
    }

    #[func]
    fn set_max_speed(&mut self, value: f64) {
        tune("ShowdownReferee", &mut self.core.rules, |it| {
            it.max_speed = value
        });
    }
}

fn bounds(Rect2 { position, size }: Rect2) -> Bounds {
    Bounds {
        x: position.x.into(),
        y: position.y.into(),
        width: size.x.into(),
        height: size.y.into(),
    }
}

fn announce(referee: &Gd<ShowdownReferee>, seat: i64, events: Vec<RefereeEvent>) {
    let mut signals = Signals::default();
    for event in events {
        match event {
            RefereeEvent::HitConfirmed { hazard_id, health } => {
                signals.add(referee, "hit_confirmed", vslice![seat, hazard_id, health]);
            }
            RefereeEvent::HitRefused { hazard_id, verdict } => {
                let verdict = VERDICT.number(verdict);
                signals.add(referee, "hit_refused", vslice![seat, hazard_id, verdict]);
            }
            RefereeEvent::HealthChanged(health) => {
                signals.add(referee, "health_changed", vslice![seat, health]);
            }
            RefereeEvent::KnockedOut(time) => {
                signals.add(referee, "knocked_out", vslice![seat, time]);
            }
        }
    }
    signals.emit();
}
