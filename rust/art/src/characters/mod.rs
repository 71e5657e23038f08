//! Characters: every body is put through the same moves with every weapon.
//! What is not shaped like a person is in `creatures`.

mod aura;
mod bodies;
mod cell;
mod cloth;
mod combat;
mod creatures;
mod dye;
mod feats;
mod flourish;
mod movement;
mod portrait;
mod pose;
mod rig;
mod weapons;

use crate::asset::Asset;
use crate::draw::{Canvas, Clay, stamp};
use crate::sheet::{self, Animation};
use bodies::{Body, Side};
use pose::{Accent, Move, Pose};
use rig::Rig;
use weapons::Weapon;

pub use portrait::hero_portrait;

/// Every move but the idle, which depends on the body.
const MOVES: [fn(Weapon) -> Move; 9] = [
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
        .map(|body| (body.name, animate(body)))
        .chain(creatures::all())
        .flat_map(|(name, animations)| sheet::pack(&format!("characters/{name}"), &animations))
        .collect()
}

fn animate(body: &Body) -> Vec<Animation> {
    let film = |prefix: &str, weapon, action: Move| Animation {
        name: format!("{prefix}{}", action.name),
        frames_per_second: action.frames_per_second,
        looping: action.looping,
        frames: action
            .poses
            .iter()
            .map(|pose| render(body, weapon, pose))
            .collect(),
    };
    let mut animations = Vec::new();
    for weapon in Weapon::ALL {
        let prefix = format!("{}_", weapon.name());
        animations.push(film(
            &prefix,
            weapon,
            movement::idle(weapon, body.drags_sword),
        ));
        animations.extend(MOVES.map(|action| film(&prefix, weapon, action(weapon))));
    }
    animations.extend(
        body.feats
            .iter()
            .map(|feat| film("", Weapon::Sword, feat())),
    );
    animations
}

fn render(body: &Body, weapon: Weapon, pose: &Pose) -> Canvas {
    let rig = Rig::new(&body.build, weapon, pose);
    let cell = &body.cell;
    let mut clay = Clay::new(cell.width, cell.height, cell.feet);
    let dropped = pose.accent == Accent::Disarmed;
    if dropped {
        weapons::draw(&mut clay, weapon, &rig, &body.arms);
    }
    (body.behind)(&mut clay, &rig);
    (body.arm)(&mut clay, &rig.far_arm, Side::Far);
    (body.leg)(&mut clay, &rig.far_leg, Side::Far);
    clay.step_forward();
    (body.leg)(&mut clay, &rig.near_leg, Side::Near);
    (body.torso)(&mut clay, &rig);
    clay.picture(&stamp(body.head, body.head_ramps), rig.head, rig.head_turn);
    clay.step_forward();
    if !dropped {
        weapons::draw(&mut clay, weapon, &rig, &body.arms);
    }
    (body.arm)(&mut clay, &rig.near_arm, Side::Near);
    let mut frame = clay.finish();
    if let Some(dye) = body.dye {
        dye.soak(&mut frame);
    }
    flourish::draw(&mut frame, weapon, &rig, body);
    frame
}
