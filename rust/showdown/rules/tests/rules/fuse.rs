//! Tests when the fuse of a runner's bomb is lit and put out.

use showdown_rules::FuseEvent::{Doused, Exploded, Lit};
use showdown_rules::FuseReason::{Brake, Stalled, Stick};
use showdown_rules::{Fuse, FuseEvent, RunnerTick};

use crate::TICK;

/// Two pixels a tick, so a stride is ten ticks.
fn running(stick: f64) -> RunnerTick {
    RunnerTick {
        delta: TICK,
        stick,
        moved: 2.0 * stick,
        ..RunnerTick::default()
    }
}

fn hold(fuse: &mut Fuse, tick: RunnerTick, ticks: usize) -> Vec<FuseEvent> {
    (0..ticks).flat_map(|_| fuse.step(tick).unwrap()).collect()
}

#[test]
fn it_burns_for_exactly_its_seconds_at_any_tick_rate() {
    for rate in [30, 50, 60, 120, 144, 240] {
        for delta in [1.0 / rate as f64, f64::from(1.0 / rate as f32)] {
            let (mut fuse, still) = (
                Fuse::default(),
                RunnerTick {
                    delta,
                    ..running(0.0)
                },
            );
            assert_eq!(hold(&mut fuse, still, 3 * rate - 1), [Lit(Stick)]);
            assert_eq!(hold(&mut fuse, still, 1), [Exploded]);
            assert_eq!(hold(&mut fuse, running(1.0), 50), []);
            assert_eq!((fuse.time_left(), fuse.is_lit()), (0.0, false));
        }
    }
}

#[test]
fn only_running_of_ones_own_counts() {
    let run = running(1.0);
    for (tick, expected) in [
        (run, None),
        (
            RunnerTick {
                stick: 0.5,
                moved: 0.5,
                ..run
            },
            None,
        ),
        (
            RunnerTick {
                moved: -1.0,
                carried: -3.0,
                ..run
            },
            None,
        ),
        (RunnerTick { stick: 0.49, ..run }, Some(Stick)),
        (
            RunnerTick {
                is_braking: true,
                ..run
            },
            Some(Brake),
        ),
        (
            RunnerTick {
                is_braking: true,
                ..running(0.0)
            },
            Some(Brake),
        ),
        (RunnerTick { moved: 0.49, ..run }, Some(Stalled)),
        (RunnerTick { moved: -2.0, ..run }, Some(Stalled)),
        (
            RunnerTick {
                carried: 2.0,
                ..run
            },
            Some(Stalled),
        ),
    ] {
        let events = hold(&mut Fuse::default(), tick, 20);
        assert_eq!(events, Vec::from_iter(expected.map(Lit)), "{tick:?}");
    }
}

#[test]
fn only_an_unbroken_stride_puts_it_out() {
    let mut fuse = Fuse::default();
    for stick in [1.0, 1.0, -1.0] {
        hold(&mut fuse, running(0.0), 1);
        assert_eq!(hold(&mut fuse, running(stick), 9), []);
    }
    assert!((fuse.time_left() - 2.5).abs() < 1e-9);
    assert_eq!(hold(&mut fuse, running(-1.0), 1), [Doused]);
    assert_eq!(fuse.time_left(), 3.0);
}

#[test]
fn legs_shorter_than_a_stride_end_in_an_explosion() {
    for leg in 1..=12 {
        let mut fuse = Fuse::default();
        let legs = [1.0, -1.0].into_iter().cycle().take(400);
        let events: Vec<_> = legs
            .flat_map(|stick| hold(&mut fuse, running(stick), leg))
            .collect();
        let expected: &[_] = if leg < 10 {
            &[Lit(Stalled), Exploded]
        } else {
            &[]
        };
        assert_eq!(events, expected, "{leg}");
    }
}

#[test]
fn the_first_leg_after_a_reset_is_free() {
    let mut fuse = Fuse::default();
    for _ in 0..2 {
        assert_eq!(hold(&mut fuse, running(1.0), 1), []);
        assert_eq!(hold(&mut fuse, running(-1.0), 1), []);
        assert_eq!(hold(&mut fuse, running(1.0), 1), [Lit(Stalled)]);
        fuse.reset();
    }
}

#[test]
fn a_resumed_fuse_needs_a_stride_too() {
    let mut fuse = Fuse::default();
    assert_eq!(fuse.resume(0.1), Ok(Some(Lit(Stalled))));
    assert_eq!(hold(&mut fuse, running(1.0), 5), []);
    assert_eq!(hold(&mut fuse, running(1.0), 1), [Exploded]);
    assert_eq!(fuse.resume(3.0), Ok(None));
    assert!(!fuse.has_exploded() && !fuse.is_lit());
}
