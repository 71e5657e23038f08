//! Tests the seeded schedules that move the minigames' machines.

use showdown_rules::{Arm, Belts, MAX_ROUND_SECONDS, Shifts};

use crate::TICK;

fn ticks(seconds: i32) -> impl Iterator<Item = f64> {
    (-60..seconds * 60).map(|tick| f64::from(tick) * TICK)
}

fn assert_integral(speed: impl Fn(f64) -> f64, travel: impl Fn(f64) -> f64, tolerance: f64) {
    assert_eq!(
        [speed(-1.0), speed(0.0), travel(-1.0), travel(0.0)],
        [0.0; 4]
    );
    for time in ticks(60) {
        let error = travel(time + TICK) - travel(time) - speed(time + TICK / 2.0) * TICK;
        assert!(error.abs() < tolerance, "{error} at {time}");
    }
}

#[test]
fn travel_and_angle_are_the_integrals_of_their_speeds() {
    let (belts, arm) = (Belts::default(), Arm::default());
    for seed in 0..10 {
        let speed = |time| belts.speed(seed, 1, time).unwrap();
        assert_integral(speed, |time| belts.travel(seed, 1, time).unwrap(), 0.04);
        let speed = |time| arm.speed(seed, time).unwrap();
        assert_integral(speed, |time| arm.angle(seed, time).unwrap(), 0.001);
    }
}

#[test]
fn a_belt_does_what_it_warned_of_and_grows_stronger() {
    let belts = Belts::default();
    let (mut changes, mut reversals) = (0, 0);
    for (seed, belt) in (0..20).flat_map(|seed| [(seed, 0), (seed, 1)]) {
        let speed = |time| belts.speed(seed, belt, time).unwrap();
        let mut change = belts.next_change(seed, belt, -1.0).unwrap();
        assert_eq!(change.time, 0.0);
        assert!((34.0..=46.0).contains(&change.speed.abs()));
        assert_ne!(belts.next_change(seed, belt + 1, -1.0).unwrap(), change);
        while change.time < 120.0 {
            let next = belts.next_change(seed, belt, change.time).unwrap();
            assert!((2.3..4.5).contains(&(next.time - change.time)));
            assert_eq!(
                [speed(change.time + 0.41), speed(next.time)],
                [change.speed; 2]
            );
            assert!(change.time < 35.0 || (144.0..196.0).contains(&change.speed.abs()));
            changes += 1;
            reversals += i32::from(next.speed * change.speed < 0.0);
            change = next;
        }
    }
    assert!((60..70).contains(&(100 * reversals / changes)));
}

#[test]
fn the_arm_starts_steadily_and_never_reverses_twice_running() {
    for reversal_chance in [0.0, 0.2, 1.0] {
        let arm = Arm {
            reversal_chance,
            ..Arm::default()
        };
        for seed in 0..20 {
            let mut change = arm.next_change(seed, -1.0).unwrap();
            assert_eq!(change.speed, 1.6);
            let mut reversals = Vec::new();
            while change.time < 300.0 {
                let next = arm.next_change(seed, change.time).unwrap();
                assert!(next.time > 5.0 || next.speed > change.speed);
                assert!(next.time < 35.0 || (3.8..6.9).contains(&next.speed.abs()));
                reversals.push(next.speed * change.speed < 0.0);
                change = next;
            }
            assert_eq!(reversals.contains(&true), reversal_chance > 0.0);
            assert!(!reversals.windows(2).any(|pair| pair == [true; 2]));
        }
    }
}

#[test]
fn shifts_follow_on_and_allow_ever_less() {
    let shifts = Shifts::default();
    for seed in 0..50 {
        let (mut gear, mut start, mut allowed) = (3, 1.5, 0.951);
        for index in 0..40 {
            let shift = shifts.shift(seed, index).unwrap();
            assert_eq!((shift.index, shift.from, shift.start), (index, gear, start));
            assert!((1..=5).contains(&shift.to));
            assert!(matches!(
                ((shift.to - gear).abs(), shift.arrows.len()),
                (1, 4) | (2, 6)
            ));
            assert!(!shift.arrows.windows(3).any(|it| it == [it[0]; 3]));
            assert_eq!(shifts.index_at(seed, start), Ok(index));
            assert_eq!(shifts.index_at(seed, start - 0.001), Ok(index - 1));
            let each = shift.seconds / shift.arrows.len() as f64;
            assert!(if index < 12 {
                each < allowed
            } else {
                (each - 0.2).abs() < 1e-9
            });
            (gear, start, allowed) = (shift.to, start + shift.seconds + shifts.rest, each);
        }
    }
    assert_eq!(
        [1, 2, 3, 4, 5].map(|gear| Shifts::incline(gear).unwrap()),
        [45.0, 33.75, 22.5, 11.25, 0.0]
    );
}

#[test]
fn the_quickest_schedule_has_a_shift_for_the_longest_round() {
    let shifts = Shifts {
        lead_in: 0.0,
        rest: 0.0,
        first_allowance: 0.05,
        last_allowance: 0.05,
        ramp_shifts: 1,
        skip_chance: 0.0,
    };
    assert!(
        shifts
            .shift(1, shifts.index_at(1, MAX_ROUND_SECONDS).unwrap() + 1)
            .is_ok()
    );
}
