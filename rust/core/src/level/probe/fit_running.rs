//! Fits the run speed, and how it is gained and lost, by trying each way in which people write that.

use super::search::{Field, Fitted, Search, edited, impossible, with};
use super::trial::Topic::Run;
use crate::level::MovementProfile;

/// Each rate with the lerp weight that can replace it.
pub(super) const CONTROLS: [(Field, Field); 4] = [
    (|it| &mut it.acceleration, |it| &mut it.acceleration_lerp),
    (|it| &mut it.deceleration, |it| &mut it.deceleration_lerp),
    (
        |it| &mut it.air_acceleration,
        |it| &mut it.air_acceleration_lerp,
    ),
    (
        |it| &mut it.air_deceleration,
        |it| &mut it.air_deceleration_lerp,
    ),
];

pub(super) fn run_speed(search: &Search, profile: MovementProfile) -> Fitted {
    let trial = search.trial(Run)?;
    if trial.is_cut_short {
        return impossible("the character was freed while it ran");
    }
    let velocities = trial.velocities(&profile);
    let last_speed = |direction| {
        let mut held = velocities
            .iter()
            .zip(&trial.inputs)
            .filter(|it| it.1.direction == direction);
        held.next_back().map_or(0.0, |it| it.0.x)
    };
    match (last_speed(-1.0), last_speed(1.0)) {
        (1.0.., ..-1.0) => impossible("the actions for left and right are swapped"),
        (_, ..1.0) => impossible("the character does not move right when that action is pressed"),
        (-1.0.., _) => impossible("the character does not move left when that action is pressed"),
        (left, right) => Ok(edited(profile, |it| it.run_speed = right.min(-left))),
    }
}

/// How speed is gained and lost, on the ground and in the air.
pub(super) fn control(search: &Search, start: MovementProfile) -> MovementProfile {
    let (speed, tick) = (start.run_speed, start.tick());
    // While each of the four has a value of its own, fitting one does not change the others.
    let mut profile = CONTROLS
        .iter()
        .fold(start, |it, &(_, lerp)| with(it, lerp, 1.0));
    // The first rounds look at no turn, because `turn_scale` would hide the accelerations.
    let straight = search.clone().until_turn();
    for part in [&straight, &straight, search] {
        for (index, (rate, lerp)) in CONTROLS.into_iter().enumerate() {
            let cleared = with(with(profile, rate, 0.0), lerp, 0.0);
            let slowest = if index < 2 { 0.5 } else { 0.01 };
            let variants = [
                with(cleared, rate, MovementProfile::NO_CONTROL),
                part.tune(cleared, rate, 0.4 * slowest * speed, 2.0 * speed / tick),
                part.tune(cleared, lerp, slowest * tick, 1.0),
            ];
            profile = part.best(with(cleared, lerp, 1.0), variants);
        }
        let turning = |search: &Search| search.tune(profile, |it| &mut it.turn_scale, 0.1, 100.0);
        let variants = [turning(&search.about(&[Run])), turning(search)];
        profile = search.best(edited(profile, |it| it.turn_scale = 1.0), variants);
        profile = search.polish(profile, &[|it| &mut it.run_speed]);
        if search.cost(&profile) < 0.5 {
            break;
        }
    }
    let without = |profile, indices: &[usize]| {
        let fields = indices.iter().map(|&it| CONTROLS[it]);
        fields.fold(profile, |it, (rate, lerp)| {
            with(with(it, rate, 0.0), lerp, 0.0)
        })
    };
    let groups: [&[usize]; 6] = [&[0, 1, 2, 3], &[2, 3], &[3], &[2], &[1], &[0]];
    groups.iter().fold(profile, |it, group| {
        search.simplest(it, [without(it, group)])
    })
}
