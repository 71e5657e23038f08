//! Fits what only some characters do: air jumps, wall jumps, dashes, ladders and drops.

use super::fit_button::order_and_cut;
use super::fit_gravity::lag_variants;
use super::search::{Fitted, Search, edited};
use super::trial::Topic::{AirJump, Cut, Dash, DiagonalDash, Drop, Jump, Ladder, Wall};
use crate::level::{MovementProfile, Vec2};

/// `profile` as it is, and with speeds above the run speed kept.
fn either_way(profile: MovementProfile) -> [MovementProfile; 2] {
    [profile, edited(profile, |it| it.keeps_extra_speed = true)]
}

/// The velocity with which the copy left for a press at `tick`, if the press threw it upwards.
fn launch(velocities: &[Vec2], tick: usize, profile: &MovementProfile) -> Option<Vec2> {
    let tick = tick + usize::from(profile.jump_after_move);
    let (before, after) = (velocities.get(tick.checked_sub(1)?)?, velocities.get(tick)?);
    let loss = match profile.gravity_after_jump && profile.jump_hold_time == 0.0 {
        true => profile.gravity * profile.tick(),
        false => 0.0,
    };
    (after.y < before.y.min(0.0) - 1.0).then(|| Vec2::new(after.x, loss - after.y))
}

pub(super) fn air_jumps(search: &Search, profile: MovementProfile) -> Fitted {
    let variants = lag_variants(profile).map(|it| with_air_jumps(search, it));
    let variants = variants.collect::<Result<Vec<_>, _>>()?;
    Ok(search.about(&[AirJump]).best(profile, variants))
}

fn with_air_jumps(search: &Search, profile: MovementProfile) -> Fitted {
    let (search, trial) = (search.about(&[AirJump]), search.trial(AirJump)?);
    let velocities = trial.velocities(&profile);
    let presses = trial.presses().skip(1);
    let launches: Vec<_> = presses
        .filter_map(|it| launch(&velocities, it, &profile))
        .collect();
    let Some(first) = launches.first() else {
        return Ok(profile);
    };
    let jumping = |variable_air_jumps| MovementProfile {
        air_jumps: launches.len().min(8) as i64,
        air_jump_speed: first.y,
        air_jump_boost: 1.0,
        keeps_extra_speed: false,
        variable_air_jumps,
        ..profile
    };
    let vertical = search.clone().vertical();
    let polished = |it| vertical.polish(jumping(it), &[|it| &mut it.air_jump_speed]);
    let profile = vertical.best(profile, [true, false].map(polished));
    let horizontal = search.horizontal();
    let boosted = |it| horizontal.tune(it, |it| &mut it.air_jump_boost, 0.0, 4.0);
    Ok(horizontal.best(profile, either_way(profile).map(boosted)))
}

pub(super) fn wall(search: &Search, profile: MovementProfile) -> Fitted {
    let (search, trial) = (search.about(&[Wall]), search.trial(Wall)?);
    let velocities = trial.velocities(&profile);
    let Some(press) = trial.presses().next().filter(|&it| it > 0) else {
        return Ok(profile);
    };
    let sliding = edited(profile, |it| it.wall_slide_speed = velocities[press - 1].y);
    let Some(speed) = launch(&velocities, press, &profile) else {
        return Ok(search.best(profile, [sliding]));
    };
    let mut variants = vec![sliding];
    for start in [profile, sliding].into_iter().flat_map(either_way) {
        let start = edited(start, |it| {
            it.wall_jump_speed = Vec2::new((-speed.x).max(0.0), speed.y)
        });
        let locked = search.best_time(start, |it| &mut it.wall_jump_lock_time, 0.6);
        // Without a lock, the direction has already changed the speed that was seen.
        let free = edited(start, |it| it.wall_jump_lock_time = 0.0);
        let fastest = 2.0 * (speed.x.abs() + profile.run_speed);
        variants.extend([
            locked,
            search.tune(free, |it| &mut it.wall_jump_speed.x, 0.0, fastest),
        ]);
    }
    Ok(search.best(profile, variants))
}

pub(super) fn dash(search: &Search, profile: MovementProfile) -> Fitted {
    let speeds = search
        .trial(Dash)?
        .velocities(&profile)
        .into_iter()
        .map(|it| it.x);
    let dashing = edited(profile, |it| it.dash_speed = speeds.fold(0.0, f64::max));
    let search = search.about(&[Dash]);
    let timed = |it| search.best_time(it, |it| &mut it.dash_time, 0.7);
    Ok(search.best(profile, either_way(dashing).map(timed)))
}

pub(super) fn dash_directions(search: &Search, profile: MovementProfile) -> Fitted {
    let free = edited(profile, |it| it.dash_in_eight_directions = true);
    Ok(search.about(&[DiagonalDash]).best(profile, [free]))
}

pub(super) fn ladder(search: &Search, profile: MovementProfile) -> Fitted {
    let jumps = search.about(&[Jump, Cut, AirJump, Wall, Ladder]).vertical();
    let (search, trial) = (search.about(&[Ladder]), search.trial(Ladder)?);
    let velocities = trial.velocities(&profile);
    let last_speed = |direction| {
        let is_held = |tick: &usize| {
            let controls = trial.inputs[*tick];
            controls.vertical < 0.0 && controls.direction == direction
        };
        (0..velocities.len())
            .rfind(is_held)
            .map_or(Vec2::ZERO, |it| velocities[it])
    };
    let climbing = edited(profile, |it| it.climb_speed = -last_speed(0.0).y);
    let across = last_speed(1.0).x.max(MovementProfile::NO_CONTROL);
    let variants = [
        climbing,
        edited(climbing, |it| it.climb_side_speed = across),
    ];
    let profile = search.best(profile, variants.into_iter().flat_map(either_way));
    // A jump off a ladder may be the only one that shows the order of gravity and jump.
    Ok(order_and_cut(&jumps, profile))
}

pub(super) fn drop(search: &Search, profile: MovementProfile) -> Fitted {
    let dropping = edited(profile, |it| it.drops_through_platforms = true);
    Ok(search.about(&[Drop]).best(profile, [dropping]))
}
