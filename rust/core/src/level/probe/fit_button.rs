//! Fits what the jump button does: when a press counts, and how a release cuts the jump.

use super::fit_gravity::{apex_variants, lag_variants};
use super::fit_running::control;
use super::search::{Fitted, Search, edited};
use super::trial::Topic::{AirJump, Buffer, Ceiling, Coyote, Cut, Fall, Jump, Run};
use crate::level::MovementProfile;

pub(super) fn cut_and_control(search: &Search, profile: MovementProfile) -> Fitted {
    let profile = order_and_cut(&search.about(&[Jump, Cut]).vertical(), profile);
    // A cut jump passes the start of the hang time at other speeds, so it may move that start.
    let (full, cuts) = (
        search.about(&[Jump, Fall]).vertical(),
        search.about(&[Cut]).vertical(),
    );
    let possible = apex_variants(profile).filter(|&it| full.simplest(profile, [it]) == it);
    let profile = cuts.best(profile, possible.step_by(2).map(|it| cut(&cuts, it)));
    let sticking = edited(profile, |it| it.jump_hold_ignores_ceilings = true);
    let profile = search
        .about(&[Ceiling])
        .vertical()
        .best(profile, [sticking]);
    Ok(control(
        &search.about(&[Run, Fall, Cut]).horizontal(),
        profile,
    ))
}

/// Whether gravity comes before or after the jump, and the jump cut, which depends on that.
pub(super) fn order_and_cut(search: &Search, profile: MovementProfile) -> MovementProfile {
    let other = edited(profile, |it| {
        it.gravity_after_jump ^= true;
        let full = it.gravity
            * if it.gravity_after_jump {
                it.tick()
            } else {
                -it.tick()
            };
        let held = full
            * if it.jump_hold_time > 0.0 {
                it.jump_hold_gravity_scale
            } else {
                1.0
            };
        if it.gravity_on_floor {
            it.jump_speed += held;
        }
        if it.air_jump_speed > 0.0 {
            it.air_jump_speed += if it.variable_air_jumps { held } else { full };
        }
        if it.has_wall_jump() {
            it.wall_jump_speed.y += held;
        }
    });
    // Often both orders move alike. Then the one with the rounder speed is what the script says.
    let is_round = |it: &MovementProfile| (it.jump_speed + 0.2) % 5.0 < 0.4;
    let (first, second) = match is_round(&other) && !is_round(&profile) {
        true => (other, profile),
        false => (profile, other),
    };
    let cuts = search.about(&[Cut]);
    let others = [first, second].into_iter().flat_map(lag_variants).skip(1);
    search.best(cut(&cuts, first), others.map(|it| cut(&cuts, it)))
}

fn cut(search: &Search, profile: MovementProfile) -> MovementProfile {
    let uncut = MovementProfile {
        jump_cut_gravity_scale: 1.0,
        jump_cut_multiplier: 1.0,
        jump_cut_speed: 0.0,
        jump_cut_repeats: false,
        ..profile
    };
    let heavier = |it| search.tune(it, |it| &mut it.jump_cut_gravity_scale, 1.0, 100.0);
    let multiplied = |it| search.tune(it, |it| &mut it.jump_cut_multiplier, 0.0, 1.0);
    let limited = |it| search.tune(it, |it| &mut it.jump_cut_speed, 0.0, profile.jump_speed);
    let repeating = edited(uncut, |it| it.jump_cut_repeats = true);
    let simple = [
        heavier(uncut),
        multiplied(uncut),
        limited(uncut),
        multiplied(repeating),
    ];
    let best = search.best(uncut, simple);
    if search.cost(&best) < 1.0 {
        return best;
    }
    // The two cuts hide each other, so one is tried in steps.
    let both = (1..10).map(|it| {
        heavier(edited(uncut, |p| {
            p.jump_cut_multiplier = f64::from(it) / 10.0
        }))
    });
    let both = search.best(best, both.chain([heavier(simple[2])]));
    search.polish(
        both,
        &[
            |it| &mut it.jump_cut_gravity_scale,
            |it| &mut it.jump_cut_multiplier,
        ],
    )
}

pub(super) fn coyote_time(search: &Search, profile: MovementProfile) -> Fitted {
    let late = search.about(&[Coyote]);
    let timed = |it| late.best_time(it, |it| &mut it.coyote_time, 0.55);
    // A jump in the air shows the order of gravity and jump, if those from the ground did not.
    let all = search.about(&[Jump, Cut, AirJump, Coyote]).vertical();
    Ok(order_and_cut(&all, timed(profile)))
}

pub(super) fn jump_buffer(search: &Search, profile: MovementProfile) -> Fitted {
    let search = search.about(&[Buffer]);
    let timed = |it| search.best_time(it, |it| &mut it.jump_buffer, 0.55);
    Ok(search.best(profile, lag_variants(profile).map(timed)))
}
