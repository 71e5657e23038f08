//! Checks the closed forms that searches rely on against single ticks, and that memories merge.

use super::{Contacts, Controls, Memory, Motion};
use crate::level::{MovementProfile, Vec2};

fn profiles() -> Vec<MovementProfile> {
    let changes: [fn(&mut MovementProfile); 7] = [
        |_| {},
        |it| it.deceleration = 500.0,
        |it| (it.acceleration, it.turn_scale) = (700.0, 2.5),
        |it| it.acceleration_lerp = 0.02,
        |it| {
            (
                it.acceleration_lerp,
                it.air_acceleration,
                it.keeps_extra_speed,
            ) = (0.3, 200.0, true)
        },
        |it| {
            (
                it.air_acceleration_lerp,
                it.turn_scale,
                it.keeps_extra_speed,
            ) = (0.1, 3.0, true)
        },
        |it| (it.acceleration_lerp, it.deceleration_lerp) = (1.0, 0.01),
    ];
    let changed = |change: fn(&mut MovementProfile)| {
        let mut profile = MovementProfile::default();
        change(&mut profile);
        profile
    };
    changes.map(changed).to_vec()
}

#[test]
fn air_braking_is_the_drift_of_single_ticks() {
    for profile in profiles() {
        for start in [-650.0, -300.0, 3.0, 123.0, 300.0_f64] {
            let next = |&speed: &f64| Some(profile.steer(speed, -start.signum(), false));
            let speeds =
                std::iter::successors(next(&start), next).take_while(|it| it * start > 0.0);
            let drift = speeds.sum::<f64>() * profile.tick();
            assert!(
                (profile.air_braking(start) - drift).abs() < 1e-6,
                "{start}, {profile:?}"
            );
        }
    }
}

#[test]
fn a_run_up_reaches_the_run_speed_and_a_walk_ends_in_time() {
    for profile in profiles() {
        let (mut x, mut speed, mut ticks) = (0.0, 0.0, 0);
        while x < 5000.0 {
            speed = profile.run(speed, 1.0);
            (x, ticks) = (x + speed * profile.tick(), ticks + 1);
            assert!(
                x < profile.run_up() || speed >= 0.995 * profile.run_speed,
                "{profile:?}"
            );
        }
        assert_eq!(speed, profile.run_speed);
        assert!(ticks + profile.braking(speed).1 <= profile.walking_ticks(5000.0));
    }
}

#[test]
fn a_chain_of_boosts_stays_below_the_top_speed() {
    let profile = MovementProfile {
        acceleration: 100.0,
        keeps_extra_speed: true,
        air_jumps: 3,
        air_jump_boost: 2.5,
        wall_jump_speed: Vec2::new(500.0, 300.0),
        ..MovementProfile::default()
    };
    let (mut motion, mut fastest) = (Motion::running(300.0), 0.0_f64);
    for tick in 0..100 {
        let controls = Controls {
            direction: 1.0,
            jump: tick % 2 == 0,
            ..Controls::default()
        };
        profile.step(&mut motion, controls, Contacts::floor(tick % 10 == 0));
        fastest = fastest.max(motion.velocity.x);
    }
    assert!((0.99 * profile.top_speed()..=profile.top_speed()).contains(&fastest));
}

#[test]
fn walls_ladders_and_the_stick_mean_nothing_to_the_default_character() {
    let profile = MovementProfile::default();
    let (mut plain, mut tempted) = (Motion::default(), Motion::default());
    for tick in 0..200 {
        let controls = Controls {
            direction: 1.0,
            jump: tick % 7 < 3,
            ..Controls::default()
        };
        let on_floor = tick % 5 == 0;
        profile.step(&mut plain, controls, Contacts::floor(on_floor));
        let contacts = Contacts {
            on_floor,
            on_platform: on_floor,
            wall: 1,
            on_ladder: true,
            above_ladder: false,
        };
        let vertical = f64::from(tick % 3 - 1);
        profile.step(
            &mut tempted,
            Controls {
                vertical,
                ..controls
            },
            contacts,
        );
        assert_eq!(plain, tempted);
    }
}

#[test]
fn a_character_at_rest_remembers_nothing_of_its_moves() {
    let profile = MovementProfile {
        jump_after_move: true,
        jump_delay: 0.05,
        jump_hold_time: 0.2,
        air_jumps: 1,
        variable_air_jumps: false,
        dash_speed: 500.0,
        dash_in_eight_directions: true,
        wall_jump_speed: Vec2::new(200.0, 300.0),
        ..MovementProfile::default()
    };
    for end in 1..80 {
        let mut motion = Motion::default();
        for tick in 0..end {
            let controls = Controls {
                direction: 0.0,
                vertical: -1.0,
                jump: tick % 9 < 6,
                dash: tick == 40,
            };
            let wall = i8::from(tick > 25);
            profile.step(
                &mut motion,
                controls,
                Contacts {
                    wall,
                    ..Contacts::floor(tick < 3)
                },
            );
        }
        for _ in 0..20 {
            motion.velocity.y = 0.0;
            profile.step(&mut motion, Controls::default(), Contacts::floor(true));
        }
        assert_eq!(
            motion.memory,
            Memory {
                coyote_ticks: 1,
                ..Memory::default()
            },
            "{end}"
        );
    }
}
