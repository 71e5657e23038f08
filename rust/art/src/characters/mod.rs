//! Characters: every body is put through the same moves with every weapon.

mod bodies;
mod cloth;
mod combat;
mod flourish;
mod movement;
mod pose;
mod rig;
mod weapons;

use crate::asset::Asset;
use crate::draw::{Canvas, Clay, stamp, xy};
use crate::sheet::{self, Animation};
use bodies::{Body, Side};
use pose::{Move, Pose};
use rig::Rig;
use weapons::Weapon;

const MOVES: [fn(Weapon) -> Move; 10] = [
    movement::idle,
    movement::run,
    movement::jump,
    movement::fall,
    combat::windup,
    combat::strike,
    combat::guard,
    movement::dodge,
    combat::hurt,
    combat::death,
];

pub fn assets() -> Vec<Asset> {
    bodies::ALL
        .iter()
        .flat_map(|body| sheet::pack(&format!("characters/{}", body.name), &animate(body)))
        .collect()
}

/// The hero standing in a gale, for the title screen.
pub fn hero_portrait() -> Canvas {
    let pose = Pose {
        trail: 78.0,
        phase: 100.0,
        grip: xy(4.0, 8.0),
        aim: -25.0,
        ..Pose::ready(Weapon::Sword)
    };
    render(&bodies::HERO, Weapon::Sword, &pose)
}

fn animate(body: &Body) -> Vec<Animation> {
    let animation = |weapon: Weapon, action: Move| Animation {
        name: format!("{}_{}", weapon.name(), action.name),
        frames_per_second: action.frames_per_second,
        looping: action.looping,
        frames: action
            .poses
            .iter()
            .map(|pose| render(body, weapon, pose))
            .collect(),
    };
    Weapon::ALL
        .into_iter()
        .flat_map(|weapon| MOVES.map(|action| animation(weapon, action(weapon))))
        .collect()
}

fn render(body: &Body, weapon: Weapon, pose: &Pose) -> Canvas {
    let rig = Rig::new(&body.build, weapon, pose);
    let cell = &body.cell;
    let mut clay = Clay::new(cell.width, cell.height, cell.feet);
    (body.behind)(&mut clay, &rig);
    (body.arm)(&mut clay, &rig.far_arm, Side::Far);
    (body.leg)(&mut clay, &rig.far_leg, Side::Far);
    clay.step_forward();
    (body.leg)(&mut clay, &rig.near_leg, Side::Near);
    (body.torso)(&mut clay, &rig);
    clay.picture(&stamp(body.head, body.head_ramps), rig.head, rig.head_turn);
    clay.step_forward();
    weapons::draw(&mut clay, weapon, &rig, &body.arms);
    (body.arm)(&mut clay, &rig.near_arm, Side::Near);
    let mut frame = clay.finish();
    flourish::draw(&mut frame, weapon, &rig, body);
    frame
}
