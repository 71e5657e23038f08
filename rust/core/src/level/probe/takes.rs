//! The takes that a profile is fitted to. Each is sized by what the earlier ones have shown.

use super::stage::SKY;
use super::take::{Take, Until};
use super::trial::Topic;
use super::{ProbeButtons, Stage};
use crate::level::{Contacts, Controls, Motion, MovementProfile};

/// Controls from letters: `<`, `>`, `^` and `v` for the stick, `J` for jump and `D` for dash.
pub(super) fn keys(letters: &str) -> Controls {
    let axis =
        |less, more| f64::from(i8::from(letters.contains(more)) - i8::from(letters.contains(less)));
    Controls {
        direction: axis('<', '>'),
        vertical: axis('^', 'v'),
        jump: letters.contains('J'),
        dash: letters.contains('D'),
    }
}

/// The ticks from a press of the jump button until `share` of the rise is over.
pub(super) fn rise_ticks(profile: &MovementProfile, share: f64) -> u32 {
    profile.take_off_ticks() + profile.ticks(profile.jump_time().min(4.0) * share).max(1)
}

/// The ticks after which a body that has lost its floor can no longer jump from it.
pub(super) fn after_coyote_time(profile: &MovementProfile) -> u32 {
    profile.ticks(profile.coyote_time + 0.1)
}

/// Every tick up to a quarter of a second, as far as about 30 copies allow, and a few later ones.
fn delays(profile: &MovementProfile) -> impl Iterator<Item = u32> {
    let last = profile.ticks(0.25);
    let later = [0.3, 0.4, 0.5].map(|it| profile.ticks(it) + 1);
    (0..=last).step_by(last.div_ceil(30) as usize).chain(later)
}

pub(super) fn run(profile: &MovementProfile, _: ProbeButtons) -> Option<Take> {
    // It starts with nothing held, so that the falling copy gains all of its speed in the air.
    let phases = [
        ("", 0.05),
        (">", 0.4),
        ("", 0.3),
        ("<", 0.4),
        (">", 0.5),
        ("", 0.3),
    ];
    let take = phases
        .iter()
        .fold(Take::default(), |take, &(letters, seconds)| {
            take.wait(keys(letters), profile.ticks(seconds), Until::Steady)
        });
    let mut fall = Stage::flat(Topic::Fall, "steer in a long fall").with_trapdoor(SKY, 0);
    // So high up, the engine's rounding adds up to some pixels.
    fall.extra_tolerance = 4.0;
    Some(take.on([Stage::flat(Topic::Run, "run, stop and turn"), fall]))
}

pub(super) fn high_jump(profile: &MovementProfile, _: ProbeButtons) -> Option<Take> {
    let take = Take::default()
        .wait(keys("J"), 1, Until::Airborne)
        .wait(keys("J"), 1, Until::Landed)
        .hold(keys("J"), profile.ticks(0.15));
    Some(take.on([Stage::flat(Topic::Jump, "jump with the button held")]))
}

pub(super) fn tap(profile: &MovementProfile, _: ProbeButtons) -> Option<Take> {
    let take = Take::default()
        .hold(keys(">"), profile.ticks(0.2))
        .hold(keys(">J"), rise_ticks(profile, 0.1) + 1)
        .wait(keys(""), 2, Until::Landed);
    Some(take.on([Stage::flat(Topic::Cut, "release the jump button early")]))
}

pub(super) fn half_jump(profile: &MovementProfile, _: ProbeButtons) -> Option<Take> {
    let take = Take::default()
        .hold(keys("<J"), rise_ticks(profile, 0.4))
        .hold(keys("<"), rise_ticks(profile, 0.2))
        .wait(keys(">"), 1, Until::Landed);
    let ceiling = profile.body_size.y + (0.15 * profile.jump_height()).max(1.0);
    Some(take.on([
        Stage::flat(Topic::Cut, "release the jump button early"),
        Stage::flat(Topic::Ceiling, "jump against a ceiling").with_ceiling(ceiling),
    ]))
}

/// A running jump over a pit, up to the top of the jump.
fn leap(profile: &MovementProfile) -> Take {
    let (run, rise) = (profile.ticks(0.2), rise_ticks(profile, 1.0));
    let stage = Stage::flat(Topic::AirJump, "press the jump button in the air");
    Take::default()
        .hold(keys(">"), run)
        .hold(keys(">J"), rise + 2)
        .hold(keys(">"), 2)
        .on([stage.with_trapdoor(SKY / 2.0, run + rise)])
}

/// It presses once more than a profile can have air jumps.
pub(super) fn air_jumps(profile: &MovementProfile, _: ProbeButtons) -> Option<Take> {
    Some((0..9).fold(leap(profile), |take, press| {
        let seconds = if press < 2 { 0.25 } else { 0.08 };
        take.hold(keys(">J"), profile.ticks(seconds))
            .hold(keys(">"), 2)
    }))
}

pub(super) fn air_tap(profile: &MovementProfile, _: ProbeButtons) -> Option<Take> {
    let take = leap(profile).hold(keys(">J"), 2);
    (profile.air_jumps > 0).then(|| take.hold(keys(""), rise_ticks(profile, 1.2)))
}

/// Each copy loses its floor a different number of ticks before the press.
pub(super) fn late_jumps(profile: &MovementProfile, _: ProbeButtons) -> Option<Take> {
    let press = delays(profile).max()?;
    let stage = |delay| {
        Stage::flat(Topic::Coyote, "jump just after it has left the floor")
            .with_trapdoor(SKY / 4.0, press - delay)
    };
    let take = Take::default()
        .hold(keys(""), press)
        .hold(keys("J"), rise_ticks(profile, 0.7));
    // An air jump may look like a late one. Then only the jumps that are left tell them apart.
    let again = |take: Take, _| {
        take.hold(keys(""), 2)
            .hold(keys("J"), rise_ticks(profile, 0.2))
    };
    Some(
        (0..profile.air_jumps)
            .fold(take, again)
            .on(delays(profile).map(stage)),
    )
}

/// Each copy lands a different number of ticks after the press, with no air jumps left.
pub(super) fn early_jumps(profile: &MovementProfile, _: ProbeButtons) -> Option<Take> {
    let fall = Take::default().hold(keys(""), after_coyote_time(profile));
    let take = (0..profile.air_jumps).fold(fall, |it, _| it.hold(keys("J"), 2).hold(keys(""), 2));
    let start = take.inputs().count();
    let depths_of = |take: &Take| -> Vec<f64> {
        let (mut motion, mut depth) = (Motion::default(), 0.0);
        let depths = take.inputs().enumerate().map(|(tick, controls)| {
            profile.step(&mut motion, controls, Contacts::floor(tick == 0));
            depth += motion.velocity.y * profile.tick();
            depth
        });
        depths.collect()
    };
    // The floors must be below all of the way so far.
    let depths = depths_of(&take.clone().hold(keys(""), profile.longest_flight()));
    let lowest = depths[..start].iter().copied().fold(0.0, f64::max);
    let press = (start..depths.len()).find(|&it| depths[it - 1] > lowest + 1.0)?;
    let take = (take.hold(keys(""), (press - start) as u32)).hold(
        keys("J"),
        delays(profile).max()? + rise_ticks(profile, 0.2) + 2,
    );
    let depths = depths_of(&take);
    let stage = |delay| {
        let tick = press + delay as usize;
        Stage::flat(Topic::Buffer, "jump just before it lands")
            .with_trapdoor(f64::midpoint(depths[tick - 1], depths[tick]), 0)
    };
    Some(take.on(delays(profile).map(stage)))
}

/// A fall along a wall on the side of `letters`.
pub(super) fn along_wall(
    profile: &MovementProfile,
    letters: &str,
    seconds: f64,
    stage: Stage,
) -> Take {
    let wall = (profile.body_size.x / 2.0 + 1.0) * keys(letters).direction;
    let ticks = after_coyote_time(profile) + profile.ticks(seconds);
    let stage = stage.with_trapdoor(SKY / 4.0, 0).with_wall(wall);
    // To the engine, a body that pushes against a wall as it loses its floor is still on a floor.
    let fall = Take::default().hold(keys(""), 2);
    fall.hold(keys(letters), ticks).on([stage])
}

const WALL: &str = "slide down a wall and press the jump button";

pub(super) fn wall(profile: &MovementProfile, _: ProbeButtons) -> Option<Take> {
    let take = along_wall(profile, ">", 0.4, Stage::flat(Topic::Wall, WALL));
    Some(take.hold(keys(">J"), profile.ticks(0.6)))
}

pub(super) fn away_from_wall(profile: &MovementProfile, _: ProbeButtons) -> Option<Take> {
    let take = along_wall(profile, ">", 0.1, Stage::flat(Topic::Wall, WALL)).hold(keys(">J"), 2);
    profile
        .has_wall_jump()
        .then(|| take.hold(keys("<J"), profile.ticks(0.6)))
}

pub(super) fn dash(profile: &MovementProfile, buttons: ProbeButtons) -> Option<Take> {
    let take = Take::default()
        .hold(keys(">"), profile.ticks(0.2))
        .hold(keys(">D"), 2)
        .wait(keys(">"), profile.ticks(0.7), Until::Steady);
    let stage = Stage::flat(Topic::Dash, "dash");
    buttons
        .dash
        .then(|| take.on([stage.clone(), stage.with_trapdoor(SKY / 2.0, 0)]))
}

pub(super) fn diagonal_dash(profile: &MovementProfile, buttons: ProbeButtons) -> Option<Take> {
    let take = Take::default()
        .hold(keys(">"), profile.ticks(0.1))
        .hold(keys(">^D"), 2)
        .hold(keys(">"), profile.ticks(profile.dash_time + 0.25));
    let stage = Stage::flat(Topic::DiagonalDash, "dash with up held").with_trapdoor(SKY / 4.0, 0);
    (buttons.up && profile.has_dash()).then(|| take.on([stage]))
}

pub(super) fn ladder(profile: &MovementProfile, buttons: ProbeButtons) -> Option<Take> {
    let down = if buttons.down { "v" } else { "" };
    let phases = [("^", 0.4), ("", 0.1), (down, 0.1), (">^", 0.2), ("J", 0.3)];
    let take = phases
        .iter()
        .fold(Take::default(), |take, &(letters, seconds)| {
            take.hold(keys(letters), profile.ticks(seconds))
        });
    let stage = Stage::flat(Topic::Ladder, "climb a ladder and jump off it").with_ladder();
    buttons.up.then(|| take.on([stage]))
}

pub(super) fn drop(profile: &MovementProfile, buttons: ProbeButtons) -> Option<Take> {
    let take = Take::default().hold(keys("vJ"), rise_ticks(profile, 0.8));
    let stage = Stage::flat(Topic::Drop, "press down and jump on a one-way platform");
    buttons
        .down
        .then(|| take.on([stage.with_platform(SKY / 8.0)]))
}
