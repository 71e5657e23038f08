//! Provides the Godot classes with which enemies decide and learn.

mod attack_history;
mod columns;
mod context;
mod decide_all;
mod enemy_brain;
mod enemy_group;
mod explanation;
mod mind;
mod minds;
mod rule_book;
mod script_enums;

use script_enums::{ACTION, BET_RESULT, WEAPON};

pub fn register_enums() {
    WEAPON.register::<enemy_brain::EnemyBrain>();
    ACTION.register::<enemy_brain::EnemyBrain>();
    BET_RESULT.register::<enemy_brain::EnemyBrain>();
}
