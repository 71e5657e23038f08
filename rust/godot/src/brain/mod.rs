mod attack_history;
mod columns;
mod context;
mod enemy_brain;
mod enemy_group;
mod mind;
mod rule_book;

use cripta_core::{Action, Weapon};

use crate::enums::ScriptEnum;

const WEAPON: ScriptEnum<Weapon> = ScriptEnum {
    name: "Weapon",
    members: &[
        ("SWORD", Weapon::SWORD),
        ("BOW", Weapon::BOW),
        ("MAGIC", Weapon::MAGIC),
    ],
};

const ACTION: ScriptEnum<Action> = ScriptEnum {
    name: "Action",
    members: &[
        ("WAIT", Action::Wait),
        ("APPROACH", Action::Approach),
        ("RETREAT", Action::Retreat),
        ("ATTACK", Action::Attack),
        ("GUARD", Action::Guard),
        ("DODGE", Action::Dodge),
        ("JUMP", Action::Jump),
    ],
};

pub fn register_enums() {
    WEAPON.register::<enemy_brain::EnemyBrain>();
    ACTION.register::<enemy_brain::EnemyBrain>();
}
