//! Draws the characters. Every body gets the same animations with every weapon. Whatever is not
//! shaped like a person is in `creatures`.

mod aura;
mod bodies;
mod cell;
mod cloth;
mod combat;
mod creatures;
mod dye;
mod feats;
mod flourish;
pub mod livery;
mod movement;
mod portrait;
mod pose;
mod rig;
mod runners;
mod weapons;

use crate::asset::Asset;
use crate::draw::{Canvas, Clay, stamp};
use crate::sheet::{self, Animation};
use bodies::{Body, Side};
use pose::{Accent, Move, Pose};
use rig::Rig;
use weapons::Weapon;

pub use portrait::portraits;
pub use runners::runners;

/// The moves that are the same for every body.
const MOVES: [fn(Weapon) -> Move; 9] = [
    movement::run,
    movement::jump,
    movement::fall,
    combat::windup,
    combat::windup_hold,
    combat::strike,
    combat::guard,
    combat::hurt,
    combat::death,
];

pub fn assets() -> Vec<Asset> {
    bodies::ALL
        .iter()
        .map(|body| (body.name, animate(body)))
        .chain(creatures::all())
        .flat_map(|(name, animations)| {
            sheet::pack_trimmed(&format!("characters/{name}"), &animations)
        })
        .collect()
}

fn animate(body: &Body) -> Vec<Animation> {
    let film = |prefix: &str, weapon, mut action: Move| {
        if body.drags_sword && weapon == Weapon::Sword {
            combat::trail_sword(&mut action, movement::idle(weapon, true).poses[0]);
        }
        Animation {
            name: format!("{prefix}{}", action.name),
            frames_per_second: action.frames_per_second,
            looping: action.looping,
            frames: action
                .poses
                .iter()
                .map(|pose| render(body, weapon, pose))
                .collect(),
        }
    };
    let mut animations = Vec::new();
    for weapon in Weapon::ALL {
        let prefix = format!("{}_", weapon.name());
        let dodge = if body.tumbles {
            movement::tumble(weapon, body.drags_sword)
        } else {
            movement::dodge(weapon)
        };
        let own = [
            movement::idle(weapon, body.drags_sword),
            movement::land(weapon, body.drags_sword),
            dodge,
        ];
        let moves = own.into_iter().chain(MOVES.map(|action| action(weapon)));
        animations.extend(moves.map(|action| film(&prefix, weapon, action)));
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
    let mut frame = model(body, &rig, |clay| {
        weapons::draw(clay, weapon, &rig, &body.arms);
    });
    if let Some(dye) = body.dye {
        dye.soak(&mut frame);
    }
    flourish::draw(&mut frame, weapon, &rig, body);
    frame
}

/// A body's parts from back to front, with whatever `weapon` draws among them.
fn model(body: &Body, rig: &Rig, weapon: impl Fn(&mut Clay)) -> Canvas {
    let (cell, pose) = (&body.cell, &rig.pose);
    let mut clay = Clay::new(cell.width, cell.height, cell.feet);
    let dropped = pose.is_disarmed();
    if dropped {
        weapon(&mut clay);
    }
    if !pose.is_prone() {
        (body.behind)(&mut clay, rig);
    }
    (body.arm)(&mut clay, &rig.far_arm, Side::Far);
    (body.leg)(&mut clay, &rig.far_leg, Side::Far);
    clay.step_forward();
    (body.leg)(&mut clay, &rig.near_leg, Side::Near);
    (body.torso)(&mut clay, rig);
    if pose.is_prone() {
        (body.behind)(&mut clay, rig);
    }
    clay.picture(&stamp(body.head, body.head_ramps), rig.head, rig.head_turn);
    clay.step_forward();
    if !dropped && !matches!(pose.accent, Accent::Tumble(_)) {
        weapon(&mut clay);
    }
    (body.arm)(&mut clay, &rig.near_arm, Side::Near);
    clay.finish()
}
