//! Converts the parts of a level to dictionaries for scripts.

use cripta_core::{Beat, Enemy, Input, Metrics, Move, MoveKind, Role};
use cripta_support::convert::{cell, vector};
use godot::prelude::*;

pub fn enemy(enemy: &Enemy) -> VarDictionary {
    vdict! {
        "cell" => cell(enemy.cell),
        "level" => enemy.level,
        "role" => if enemy.role == Role::Archer { "archer" } else { "fighter" },
        "patrol" => Vector2i::new(enemy.patrol.0, enemy.patrol.1),
    }
}

pub fn beat(beat: &Beat) -> VarDictionary {
    vdict! { "family" => beat.family.as_str(), "from" => beat.from, "to" => beat.to, "challenge" => beat.challenge }
}

pub fn metrics(metrics: &Metrics) -> VarDictionary {
    vdict! {
        "jumps" => metrics.jumps as i64,
        "tightest_slack" => metrics.tightest_slack,
        "reach_used" => metrics.reach_used,
        "verticality" => metrics.verticality,
        "hazard" => metrics.hazard,
        "ticks" => metrics.ticks as i64,
        "retries" => metrics.retries,
    }
}

fn input(Input { ticks, controls }: &Input) -> VarDictionary {
    vdict! { "ticks" => *ticks, "direction" => controls.direction as i64, "jump" => controls.jump, "dash" => controls.dash }
}

pub fn step(step: &Move) -> VarDictionary {
    let mut described = vdict! {
        "kind" => match step.kind {
            MoveKind::Walk => "walk",
            MoveKind::Brake => "brake",
            MoveKind::Drop => "drop",
            MoveKind::Jump => "jump",
            MoveKind::Wait { .. } => "wait",
        },
        "from" => vector(step.from),
        "to" => vector(step.to),
        "inputs" => &step.inputs.iter().map(input).collect::<Array<_>>(),
        "slack" => step.slack,
    };
    if let MoveKind::Wait { period, phase } = step.kind {
        described.set("period", period);
        described.set("phase", phase);
    }
    described
}
