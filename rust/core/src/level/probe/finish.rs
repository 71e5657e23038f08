//! Improves the values of a fitted profile with all the trials about them, and rounds them.

use super::fit_gravity::{JUMP, apex_speed};
use super::fit_running::CONTROLS;
use super::search::{Field, Fitted, Search};
use super::trial::Topic::{self, AirJump, Cut, Dash, Fall, Jump, Ladder, Run, Wall};
use crate::level::MovementProfile;

const RUN: [Field; 2] = [|it| &mut it.run_speed, |it| &mut it.turn_scale];
const FALL_AND_CUT: [Field; 4] = [
    |it| &mut it.max_fall_speed,
    |it| &mut it.jump_cut_gravity_scale,
    |it| &mut it.jump_cut_multiplier,
    |it| &mut it.jump_cut_speed,
];
/// Each ability is finished alone, so that one that is modelled badly does not bend the rest.
const ABILITIES: [(Topic, &[Field]); 4] = [
    (
        AirJump,
        &[|it| &mut it.air_jump_speed, |it| &mut it.air_jump_boost],
    ),
    (Dash, &[|it| &mut it.dash_speed]),
    (
        Ladder,
        &[|it| &mut it.climb_speed, |it| &mut it.climb_side_speed],
    ),
    (
        Wall,
        &[
            |it| &mut it.wall_jump_speed.x,
            |it| &mut it.wall_jump_speed.y,
            |it| &mut it.wall_slide_speed,
        ],
    ),
];

pub(super) fn finish(search: &Search, profile: MovementProfile) -> Fitted {
    let controls = CONTROLS.iter().flat_map(|&(rate, lerp)| [rate, lerp]);
    let running: Vec<_> = RUN.into_iter().chain(controls).collect();
    let jumping = [&JUMP[..], &FALL_AND_CUT].concat();
    let basics = search.about(&[Run, Fall, Jump, Cut]);
    let profile = refine(&basics.clone().vertical(), profile, &jumping);
    let profile = apex_speed(&search.clone().vertical(), profile);
    let profile = refine(&basics.clone().vertical(), profile, &jumping);
    let mut profile = refine(&basics.horizontal(), profile, &running);
    for (topic, fields) in ABILITIES {
        profile = refine(&search.about(&[topic]), profile, fields);
    }
    Ok(profile)
}

fn refine(search: &Search, profile: MovementProfile, fields: &[Field]) -> MovementProfile {
    // A value may be rounded only once another one has been.
    let twice = fields.iter().chain(fields);
    twice.fold(search.polish(profile, fields), |it, &field| {
        search.round(it, field)
    })
}
