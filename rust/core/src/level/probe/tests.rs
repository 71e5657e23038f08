//! Measures characters that move by random profiles, without the engine.

use super::{Measurement, Probe, ProbeButtons, Sighting};
use crate::Random;
use crate::level::physics::{Caution, Space};
use crate::level::{BodyShape, MovementProfile, Vec2};

fn measure(secret: &MovementProfile) -> Measurement {
    let buttons = ProbeButtons {
        dash: true,
        up: true,
        down: true,
    };
    let mut probe = Probe::new(secret, buttons);
    loop {
        let stages = probe.next_stages();
        if stages.is_empty() {
            return probe.measurement();
        }
        let space = |index: usize, has_trapdoor| {
            Space::new(
                &stages[index].geometry(has_trapdoor),
                secret,
                Caution::default(),
            )
            .unwrap()
        };
        let mut spaces: Vec<_> = (0..stages.len()).map(|it| space(it, true)).collect();
        let places = spaces.iter().zip(&stages);
        let mut bodies: Vec<_> = places
            .map(|(space, stage)| space.place(stage.start, 0))
            .collect();
        loop {
            let sightings = bodies.iter().map(|it| Sighting {
                feet: it.feet,
                on_floor: it.contacts.on_floor,
            });
            let Some(cue) = probe.watch(&sightings.collect::<Vec<_>>()).unwrap() else {
                break;
            };
            for index in cue.opened {
                spaces[index] = space(index, false);
            }
            for (space, body) in spaces.iter().zip(&mut bodies) {
                space.step(body, cue.controls);
            }
        }
    }
}

/// Its numbers have two digits, as those that people write do.
fn random_profile(random: &mut Random) -> MovementProfile {
    let mut profile = MovementProfile::default();
    macro_rules! choose {
        ($chance:expr; $($field:ident: $low:expr, $high:expr, $unit:expr;)*) => {
            $(if random.chance($chance) { profile.$field = f64::from(random.between($low, $high)) * $unit; })*
        };
    }
    choose! { 1.0;
        run_speed: 8, 40, 10.0;
        jump_speed: 25, 60, 10.0;
        gravity: 8, 25, 100.0;
    }
    choose! { 0.3;
        max_fall_speed: 25, 90, 10.0;
        fall_gravity_scale: 11, 25, 0.1;
        jump_hold_time: 5, 25, 0.01;
        apex_speed: 4, 10, 10.0;
        acceleration: 5, 30, 100.0;
        deceleration_lerp: 5, 40, 0.01;
        air_acceleration: 3, 20, 100.0;
        coyote_time: 5, 20, 0.01;
        jump_buffer: 5, 20, 0.01;
        dash_speed: 45, 90, 10.0;
        climb_speed: 5, 20, 10.0;
        wall_slide_speed: 3, 12, 10.0;
    }
    choose! { 0.15;
        jump_cut_gravity_scale: 15, 40, 0.1;
        jump_cut_multiplier: 0, 8, 0.1;
        jump_hold_gravity_scale: 1, 7, 0.1;
        jump_delay: 2, 15, 0.01;
        acceleration_lerp: 5, 40, 0.01;
        air_deceleration_lerp: 1, 20, 0.01;
        turn_scale: 15, 40, 0.1;
        air_jump_speed: 20, 40, 10.0;
        air_jump_boost: 12, 25, 0.1;
    }
    macro_rules! toggle {
        ($($field:ident)*) => { $(profile.$field ^= random.chance(0.3);)* };
    }
    toggle! {
        gravity_on_floor gravity_after_jump apex_needs_jump_held keeps_extra_speed variable_air_jumps
        dash_in_eight_directions drops_through_platforms jump_hold_ignores_ceilings
    }
    profile.ticks_per_second = [60, 60, 60, 120, 30][random.between(0, 4) as usize];
    profile.air_jumps = random.between(-2, 2).max(0).into();
    if random.chance(0.3) {
        profile.wall_jump_speed = Vec2::new(250.0, 350.0);
        profile.body_shape = BodyShape::Capsule;
    }
    profile
}

#[test]
fn a_character_that_moves_by_a_profile_is_measured_with_no_problem() {
    for seed in 0..12 {
        let secret = random_profile(&mut Random::new(seed, 0));
        let found = measure(&secret);
        assert!(found.problems.is_empty(), "seed {seed}: {found:?}");
        let profile = found.profile.unwrap();
        assert_eq!(profile.air_jumps, secret.air_jumps, "seed {seed}");
        assert!(
            (profile.jump_height() - secret.jump_height()).abs() < 1.0,
            "seed {seed}"
        );
    }
}
