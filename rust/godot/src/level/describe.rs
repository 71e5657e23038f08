//! Converts the parts of a level to dictionaries for scripts.

use cripta_core::{Beat, Enemy, Metrics, Role};
use cripta_support::convert::cell;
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
