//! Fits a jump with the button held, and a fall. Most of that can be read from the speeds.

use super::search::{Field, Fitted, Search, edited, impossible};
use super::trial::Topic::{Fall, Jump};
use crate::Error;
use crate::level::MovementProfile;

pub(super) const JUMP: [Field; 5] = [
    |it| &mut it.jump_speed,
    |it| &mut it.gravity,
    |it| &mut it.fall_gravity_scale,
    |it| &mut it.apex_gravity_scale,
    |it| &mut it.jump_hold_gravity_scale,
];
/// A fall gravity that starts at this speed does not apply to a body at rest.
const JUST_FALLING: f64 = 0.01;

fn mean(values: impl Iterator<Item = f64>) -> Option<f64> {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), it| (sum + it, count + 1.0));
    (count > 0.0).then(|| sum / count)
}

/// The shape of a jump with the button held, and of a fall.
pub(super) fn gravity(search: &Search, mut profile: MovementProfile) -> Fitted {
    let speeds_of = |topic| -> Result<Vec<f64>, Error> {
        let velocities = search.trial(topic)?.velocities(&profile);
        Ok(velocities.iter().map(|it| it.y).collect())
    };
    let (jump, fall) = (speeds_of(Jump)?, speeds_of(Fall)?);
    let Some(delay) = jump.iter().position(|&it| it < -0.1 / profile.tick()) else {
        return impossible("the character does not jump when that action is pressed");
    };
    if !jump[delay..].iter().any(|&it| it > 0.0) {
        return impossible("the character does not come down while the jump action is held");
    }
    read_rise(jump[delay..].to_vec(), &mut profile);
    read_fall(&fall, &mut profile);
    profile.jump_delay = delay as f64 * profile.tick();

    let search = search.about(&[Jump, Fall]).vertical();
    let variants = (0..if profile.apex_speed > 0.0 { 24 } else { 8 }).map(|it| MovementProfile {
        gravity_on_floor: it % 2 == 1,
        auto_jump: it / 2 % 2 == 1,
        apex_needs_jump_held: it / 12 == 1,
        fall_gravity_threshold: [0.0, JUST_FALLING, profile.apex_speed][it / 4 % 3],
        ..profile
    });
    // With round numbers, the speed is often exactly 0 at the top. Then rounding in the engine
    // decides when the fall begins.
    let nudged = |profile: MovementProfile| {
        [0.0, 0.1, -0.1].map(|nudge| edited(profile, |it| it.jump_speed += nudge))
    };
    let variants = variants
        .flat_map(lag_variants)
        .flat_map(nudged)
        .map(|it| apex_speed(&search, it));
    Ok(search.polish(search.best(profile, variants), &JUMP))
}

/// One jump shows only between which two ticks the hang time begins. All of them narrow that down.
pub(super) fn apex_speed(search: &Search, profile: MovementProfile) -> MovementProfile {
    if profile.apex_speed == 0.0 {
        return profile;
    }
    let best = search.best(profile, apex_variants(profile));
    // A round number is the best guess. But the speed in some tick may be exactly that number, and
    // then the value must be clearly on one side of it.
    let guesses = [10.0, 5.0, 1.0].into_iter().flat_map(|unit| {
        let below = (best.apex_speed / unit).floor() * unit;
        [below + unit, below].map(|it| [it, it - 0.1, it + 0.1])
    });
    let limit = search.cost(&best) + 0.1;
    let fits = |speed: f64| search.cost(&with_apex_speed(best, speed)) < limit;
    let found = guesses
        .flatten()
        .find(|&it| it > 0.0 && fits(it - 0.05) && fits(it + 0.05));
    found.map_or(best, |it| with_apex_speed(best, it))
}

/// `profile` with each start of its hang time that is within a tick of its own.
pub(super) fn apex_variants(profile: MovementProfile) -> impl Iterator<Item = MovementProfile> {
    let step = profile.gravity * profile.tick() / 20.0;
    let steps = (-20..=20).filter(move |_| profile.apex_speed > 0.0);
    steps.map(move |it| with_apex_speed(profile, profile.apex_speed + f64::from(it) * step))
}

fn with_apex_speed(mut profile: MovementProfile, speed: f64) -> MovementProfile {
    if profile.fall_gravity_threshold > JUST_FALLING {
        profile.fall_gravity_threshold = speed;
    }
    edited(profile, |it| it.apex_speed = speed)
}

/// A jump that is one tick late has a delay, or a button that is read after the move. This gives
/// `profile`, and then the other of those two if it has one.
pub(super) fn lag_variants(profile: MovementProfile) -> impl Iterator<Item = MovementProfile> {
    let other = MovementProfile {
        jump_after_move: !profile.jump_after_move,
        jump_delay: profile.tick() - profile.jump_delay,
        ..profile
    };
    std::iter::once(profile).chain((profile.take_off_ticks() == 1).then_some(other))
}

/// A rise has up to three parts: with the button's help, with full gravity, and near the apex.
fn read_rise(mut speeds: Vec<f64>, profile: &mut MovementProfile) {
    // In the first tick, the engine also pushes the body out of the floor's safe margin.
    if let [first, second, third, ..] = &mut speeds[..]
        && (2.0 * *second - *third - *first).abs() < 0.2 / profile.tick()
    {
        *first = 2.0 * *second - *third;
    }
    let rising = speeds.windows(2).take_while(|it| it[0] < -0.5);
    let pulls: Vec<f64> = rising.map(|it| (it[1] - it[0]) / profile.tick()).collect();
    let like = |pull: f64| {
        pulls
            .iter()
            .copied()
            .filter(move |it| (it - pull).abs() < 0.02 * pull)
    };
    let lasting = pulls
        .iter()
        .copied()
        .filter(|&it| like(it).count() >= pulls.len().min(3));
    let full = lasting.reduce(f64::max).and_then(|it| mean(like(it)));
    profile.gravity = full.or(mean(pulls.iter().copied())).unwrap_or(0.0);
    profile.jump_speed = -speeds[0];
    let gravity = profile.gravity;
    let is_weak = |it: &&f64| **it < 0.97 * gravity;
    let held = pulls.iter().take_while(is_weak).count();
    if let Some(pull) = mean(pulls[..held].iter().copied()) {
        profile.jump_hold_time = (held as f64 * profile.tick()).min(2.0);
        profile.jump_hold_gravity_scale = (pull / gravity).max(0.0);
    }
    let apex = pulls.len() - pulls[held..].iter().rev().take_while(is_weak).count();
    if let Some(pull) = mean(pulls[apex..].iter().copied()).filter(|_| apex > 0) {
        profile.apex_speed = -f64::midpoint(speeds[apex - 1], speeds[apex]);
        profile.apex_gravity_scale = (pull / gravity).max(0.01);
    }
}

fn read_fall(speeds: &[f64], profile: &mut MovementProfile) {
    let fastest = speeds.iter().copied().fold(0.0, f64::max);
    let is_fastest = |speed: f64| speed > fastest - 0.005 / profile.tick();
    let end = speeds.iter().position(|&it| is_fastest(it)).unwrap_or(0);
    let at_limit = || speeds.iter().copied().filter(|&it| is_fastest(it));
    let limit = mean(at_limit()).filter(|_| at_limit().count() > 3);
    let start = speeds
        .iter()
        .position(|&it| it > 1.1 * profile.apex_speed)
        .unwrap_or(0);
    let gains = speeds.get(start..end).unwrap_or_default().windows(2);
    if let Some(pull) = mean(gains.map(|it| (it[1] - it[0]) / profile.tick())) {
        profile.fall_gravity_scale = (pull / profile.gravity).clamp(0.01, 100.0);
    }
    profile.max_fall_speed = limit.unwrap_or(0.0);
}
