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
mod variants;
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
        .chain(variants::assets())
        .collect()
}

fn animate(body: &Body) -> Vec<Animation> {
    let plain = |prefix: &str, weapon, action| {
        film(body, prefix, weapon, action, |clay, rig| {
            weapons::draw(clay, weapon, rig, &body.arms)
        })
    };
    let mut animations = Vec::new();
    for weapon in Weapon::ALL {
        let prefix = format!("{}_", weapon.name());
        let moves = moves_with(body, weapon).into_iter();
        animations.extend(moves.map(|action| plain(&prefix, weapon, action)));
    }
    animations.extend(
        body.feats
            .iter()
            .map(|feat| plain("", Weapon::Sword, feat())),
    );
    animations
}

fn moves_with(body: &Body, weapon: Weapon) -> Vec<Move> {
    let mut moves = vec![
        movement::idle(weapon, body.drags_sword),
        movement::land(weapon, body.drags_sword),
    ];
    if body.tumbles {
        moves.push(movement::tumble(weapon, body.drags_sword));
        moves.push(movement::air_dodge(weapon));
    } else {
        moves.push(movement::dodge(weapon));
    }
    moves.extend(MOVES.map(|action| action(weapon)));
    moves
}

/// `held` draws the weapon.
fn film(
    body: &Body,
    prefix: &str,
    weapon: Weapon,
    mut action: Move,
    held: impl Fn(&mut Clay, &Rig),
) -> Animation {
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
            .map(|pose| render(body, weapon, pose, &held))
            .collect(),
    }
}

fn render(body: &Body, weapon: Weapon, pose: &Pose, held: impl Fn(&mut Clay, &Rig)) -> Canvas {
    let rig = Rig::new(&body.build, weapon, pose);
    let mut frame = model(body, &rig, |clay| held(clay, &rig));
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
