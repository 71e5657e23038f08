//! The takes that measure the error of a profile. They are moves as routes make them, with other
//! timings than those that the profile was fitted to.

use super::stage::SKY;
use super::take::{Take, Until};
use super::takes::{along_wall, keys, rise_ticks};
use super::trial::Topic;
use super::{ProbeButtons, Stage};
use crate::level::MovementProfile;
use crate::level::physics::REST_GAP;

/// The depth of a pit for a jump downwards.
fn pit(profile: &MovementProfile) -> f64 {
    profile.jump_height().clamp(8.0, SKY)
}

pub(super) fn long_jump(profile: &MovementProfile, _: ProbeButtons) -> Option<Take> {
    let (run, rise) = (profile.ticks(0.45), rise_ticks(profile, 1.2));
    let mut take = Take::default().hold(keys("<"), run).hold(keys("<J"), rise);
    for _ in 0..profile.air_jumps {
        take = take
            .hold(keys("<"), 1)
            .hold(keys("<J"), rise_ticks(profile, 0.6));
    }
    let stage = Stage::flat(Topic::HeldOut, "make its longest jump");
    let take = take.wait(keys("<"), 1, Until::Landed);
    Some(take.on([stage.with_trapdoor(pit(profile), run + profile.take_off_ticks() + 2)]))
}

pub(super) fn steered_jump(profile: &MovementProfile, _: ProbeButtons) -> Option<Take> {
    let part = |share| rise_ticks(profile, share) - profile.take_off_ticks();
    let take = Take::default()
        .hold(keys("J"), rise_ticks(profile, 0.15))
        .hold(keys(">J"), part(0.5))
        .hold(keys(""), part(0.3))
        .hold(keys("<"), part(0.4))
        .wait(keys(">"), 1, Until::Landed)
        .wait(keys(""), profile.ticks(0.1), Until::Steady);
    let stage = Stage::flat(Topic::HeldOut, "steer in a jump, land and stop");
    let wall = profile.body_size.x / 2.0 + 0.1 * profile.jump_time() * profile.run_speed;
    let beside_wall = Stage::flat(Topic::HeldOut, "jump beside a wall").with_wall(wall.min(SKY));
    Some(take.on([stage, beside_wall]))
}

pub(super) fn walk(profile: &MovementProfile, _: ProbeButtons) -> Option<Take> {
    let (mut x, mut speed, ticks) = (0.0, 0.0, profile.ticks(0.3));
    for _ in 0..ticks {
        speed = profile.run(speed, 1.0);
        x += speed * profile.tick();
    }
    // Rounding must not choose the tick of the fall. So the edge is far from both ends of a tick's
    // move, and from the point of it at which gravity presses the body on the floor.
    let sink = profile.gravity * profile.tick() * profile.tick();
    let touch = if profile.gravity_on_floor {
        (REST_GAP / sink).min(1.0)
    } else {
        1.0
    };
    let share = f64::midpoint(touch, if touch < 0.5 { 1.0 } else { 0.0 });
    let edge = x + share * speed * profile.tick() - profile.body_size.x / 2.0;
    let edge = if edge > 0.0 {
        edge
    } else {
        profile.body_size.x
    };
    let ledge = Stage::flat(Topic::HeldOut, "run off a ledge").with_ledge(pit(profile), edge);
    let mut slope = Stage::flat(Topic::Extra, "run up a slope").with_slope(profile.body_size.x);
    slope.extra_tolerance = 0.05 * profile.run_speed;
    let take = Take::default().wait(keys(">"), profile.ticks(0.7), Until::Landed);
    Some(take.hold(keys(""), profile.ticks(0.2)).on([ledge, slope]))
}

pub(super) fn wall_jump(profile: &MovementProfile, _: ProbeButtons) -> Option<Take> {
    let take = along_wall(
        profile,
        "<",
        0.2,
        Stage::flat(Topic::HeldOut, "jump off a wall"),
    )
    .hold(keys("<J"), 1)
    .hold(keys("J"), rise_ticks(profile, 0.6))
    .hold(keys(">"), rise_ticks(profile, 0.8));
    profile.has_wall_jump().then_some(take)
}

pub(super) fn air_dash(profile: &MovementProfile, _: ProbeButtons) -> Option<Take> {
    let dash = if profile.dash_in_eight_directions {
        "^D"
    } else {
        "<D"
    };
    let take = Take::default()
        .hold(keys("<J"), rise_ticks(profile, 0.7))
        .hold(keys(dash), 1)
        .hold(keys("<"), profile.ticks(profile.dash_time))
        .wait(keys("<"), 1, Until::Landed);
    let stage = Stage::flat(Topic::HeldOut, "dash in a jump");
    profile.has_dash().then(|| take.on([stage]))
}

pub(super) fn two_dashes(profile: &MovementProfile, _: ProbeButtons) -> Option<Take> {
    let dash = |take: Take| {
        (take.hold(keys(">D"), 1)).hold(keys(">"), profile.ticks(profile.dash_time + 0.2))
    };
    let stage = Stage::flat(
        Topic::Extra,
        "dash twice, with 0.2 seconds between the dashes",
    );
    profile
        .has_dash()
        .then(|| dash(dash(Take::default())).on([stage]))
}

pub(super) fn climb(profile: &MovementProfile, _: ProbeButtons) -> Option<Take> {
    let take = Take::default()
        .hold(keys("<J"), rise_ticks(profile, 0.8))
        .hold(keys("^"), profile.ticks(0.3))
        .hold(keys("<"), profile.ticks(0.1))
        .hold(keys(">J"), rise_ticks(profile, 0.5));
    let stage = Stage::flat(Topic::HeldOut, "catch a ladder in a jump").with_ladder();
    (profile.climb_speed > 0.0).then(|| take.on([stage]))
}
