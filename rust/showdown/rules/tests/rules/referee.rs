//! Tests how the host judges the hits that players report.

use showdown_rules::HitVerdict::{self, *};
use showdown_rules::RefereeEvent::{HealthChanged, HitConfirmed, KnockedOut};
use showdown_rules::{Bounds, HitClaim, Referee};

use crate::TICK;

fn square(x: f64) -> Bounds {
    Bounds {
        x,
        y: 0.0,
        width: 10.0,
        height: 10.0,
    }
}

/// Hazard 1 has stood at 0 from `from` to `to`.
fn watching(from: f64, to: f64) -> Referee {
    let mut referee = Referee::default();
    referee.start(2).unwrap();
    for tick in (from * 60.0) as i32..=(to * 60.0) as i32 {
        referee
            .see_hazard(1, square(0.0), 40, f64::from(tick) * TICK)
            .unwrap();
    }
    referee
}

fn hit(x: f64, time: f64) -> HitClaim {
    HitClaim {
        seat: 0,
        hazard_id: 1,
        body: square(x),
        time,
    }
}

fn verdict(referee: &Referee, claim: HitClaim, now: f64) -> HitVerdict {
    let mut referee = referee.clone();
    let health = referee.health(0).unwrap();
    let (verdict, _) = referee.claim_hit(claim, now);
    assert_eq!(referee.health(0).unwrap() < health, verdict == Confirmed);
    assert_eq!(referee.health(1), Ok(100));
    verdict
}

#[test]
fn a_claim_is_judged_at_the_edges_of_its_margins() {
    let referee = watching(5.0, 6.0);
    for (claim, now, expected) in [
        (hit(22.0, 5.5), 6.0, Confirmed),
        (hit(-22.0, 5.5), 6.0, Confirmed),
        (hit(22.1, 5.5), 6.0, TooFar),
        (hit(0.0, 4.91), 6.0, Confirmed),
        (hit(0.0, 4.89), 6.0, TooFar),
        (hit(0.0, 6.74), 7.0, Confirmed),
        (hit(0.0, 6.76), 7.0, TooFar),
        (hit(0.0, 5.5), 8.5, Confirmed),
        (hit(0.0, 5.5), 8.6, BadTime),
        (hit(0.0, 6.05), 6.0, Confirmed),
        (hit(0.0, 6.2), 6.0, BadTime),
        (hit(0.0, f64::NAN), 6.0, BadTime),
        (hit(0.0, f64::INFINITY), f64::INFINITY, BadTime),
        (hit(f64::NAN, 5.5), 6.0, NotThere),
        (
            HitClaim {
                seat: 2,
                ..hit(0.0, 5.5)
            },
            6.0,
            NotThere,
        ),
        (
            HitClaim {
                hazard_id: 2,
                ..hit(0.0, 5.5)
            },
            6.0,
            UnknownHazard,
        ),
    ] {
        assert_eq!(
            verdict(&referee, claim, now),
            expected,
            "{claim:?} at {now}"
        );
    }
}

#[test]
fn a_body_must_be_within_reach_of_its_nearest_sighting() {
    let mut referee = watching(5.0, 6.0);
    referee.see_body(0, square(900.0), 6.0).unwrap();
    referee.see_body(0, square(112.0), 5.0).unwrap();
    assert_eq!(verdict(&referee, hit(0.0, 5.19), 6.0), NotThere);
    assert_eq!(verdict(&referee, hit(0.0, 5.21), 6.0), Confirmed);
    assert_eq!(verdict(&referee, hit(0.0, 5.6), 6.0), NotThere);
}

#[test]
fn nobody_is_hurt_without_a_claim() {
    let mut referee = watching(0.0, 1.0);
    referee.see_body(0, square(0.0), 1.0).unwrap();
    referee.see_hazard(1, square(0.0), 40, 1.0).unwrap();
    assert_eq!(referee.health(0), Ok(100));
}

#[test]
fn grace_goes_by_the_claims_times_in_either_order() {
    let mut referee = watching(4.0, 7.0);
    referee.claim_hit(hit(0.0, 5.5), 7.0);
    for (ticks, expected) in [
        (0, InGrace),
        (58, InGrace),
        (59, Confirmed),
        (60, Confirmed),
    ] {
        for sign in [1.0, -1.0] {
            let time = 5.5 + sign * f64::from(ticks) * TICK;
            assert_eq!(verdict(&referee, hit(0.0, time), 7.0), expected, "{time}");
        }
    }
}

#[test]
fn a_wound_ignores_grace_and_protects_only_from_later_hits() {
    let mut referee = watching(4.0, 7.0);
    assert_eq!(referee.wound(0, 10, 5.0), Ok(vec![HealthChanged(90)]));
    assert_eq!(referee.wound(0, 60, 5.1), Ok(vec![HealthChanged(30)]));
    assert_eq!(verdict(&referee, hit(0.0, 6.0), 7.0), InGrace);
    let confirmed = HitConfirmed {
        hazard_id: 1,
        health: 0,
    };
    assert_eq!(
        referee.claim_hit(hit(0.0, 4.9), 7.0).1,
        [confirmed, HealthChanged(0), KnockedOut(4.9)]
    );
    assert_eq!(verdict(&referee, hit(0.0, 7.0), 7.0), AlreadyOut);
    assert_eq!(referee.wound(0, 10, 7.0), Ok(vec![]));
}

#[test]
fn history_lasts_as_long_as_a_claim_can_need_it_and_then_goes() {
    let mut referee = watching(0.0, 1.0);
    for tick in 105..=400 {
        let now = f64::from(tick) * TICK;
        referee.see_hazard(2, square(0.0), 1, now).unwrap();
        if now < 4.73 {
            assert_eq!(verdict(&referee, hit(0.0, 1.74), now), Confirmed);
        }
    }
    assert_eq!(verdict(&referee, hit(0.0, 6.0), 6.7), UnknownHazard);
}
