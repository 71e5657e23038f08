//! Tests how a treadmill judges a player's presses.

use showdown_rules::Arrow::{Down, Left, Up};
use showdown_rules::GearboxEvent::{Advanced, Asked, Dropped, Exploded, Ground, Shifted};
use showdown_rules::{Gearbox, Shifts};

#[test]
fn a_mistake_keeps_the_combo_and_costs_a_share_of_what_is_left() {
    let mut gearbox = Gearbox::default();
    assert_eq!(gearbox.ask(4, &[Up, Left], 1.0, 11.0), Ok(vec![Asked(4)]));
    assert_eq!(gearbox.press(Up, 1.0), Ok(vec![Advanced(1)]));
    assert_eq!(gearbox.press(Down, 2.0), Ok(vec![Ground]));
    assert_eq!((gearbox.deadline(), gearbox.progress()), (Some(9.0), 1));
    assert_eq!(gearbox.press(Left, 8.9), Ok(vec![Advanced(2), Shifted(4)]));
    assert_eq!(gearbox.advance(99.0), Ok(None));
    assert_eq!((gearbox.gear(), gearbox.target()), (4, None));
}

#[test]
fn presses_outside_a_shift_do_nothing() {
    let mut gearbox = Gearbox::default();
    assert_eq!(gearbox.press(Up, 0.0), Ok(vec![]));
    gearbox.ask(4, &[Up], 1.0, 2.0).unwrap();
    for (arrow, time) in [(Up, 0.9), (Down, 0.9), (Up, 3.0), (Down, 3.5)] {
        assert_eq!(gearbox.press(arrow, time), Ok(vec![]));
    }
    assert_eq!(
        [0.0, 2.5, 4.0].map(|time| gearbox.time_left(time).unwrap()),
        [2.0, 0.5, 0.0]
    );
}

#[test]
fn an_idle_player_drops_twice_and_explodes() {
    let mut gearbox = Gearbox::default();
    for (index, expected) in (0..).zip([Dropped(1), Dropped(2), Exploded]) {
        let shift = Shifts::default().shift(5, index).unwrap();
        gearbox
            .ask(shift.to, &shift.arrows, shift.start, shift.seconds)
            .unwrap();
        let deadline = shift.start + shift.seconds;
        assert_eq!(gearbox.advance(deadline - 0.001), Ok(None));
        assert_eq!(gearbox.advance(deadline), Ok(Some(expected)));
        assert_eq!(gearbox.gear(), shift.to);
    }
    assert_eq!(gearbox.ask(1, &[Up], 99.0, 1.0), Ok(vec![]));
    assert_eq!((gearbox.place(), gearbox.has_exploded()), (2, true));
}

#[test]
fn a_new_shift_does_not_excuse_the_one_before() {
    let mut gearbox = Gearbox::default();
    gearbox.ask(4, &[Up], 0.0, 2.0).unwrap();
    assert!(gearbox.ask(5, &[Up], 1.0, 2.0).is_err());
    assert_eq!(
        gearbox.ask(5, &[Up], 3.0, 2.0),
        Ok(vec![Dropped(1), Asked(5)])
    );
}
