//! Defines the enums of `EnemyBrain`, as scripts see them.

use cripta_core::{Action, BetResult, Weapon};
use cripta_support::enums::ScriptEnum;

pub const WEAPON: ScriptEnum<Weapon> = ScriptEnum {
    name: "Weapon",
    members: &[
        ("SWORD", Weapon::SWORD),
        ("BOW", Weapon::BOW),
        ("MAGIC", Weapon::MAGIC),
    ],
};

pub const ACTION: ScriptEnum<Action> = ScriptEnum {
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

pub const BET_RESULT: ScriptEnum<BetResult> = ScriptEnum {
    name: "BetResult",
    members: &[
        ("RIGHT", BetResult::Right),
        ("WRONG", BetResult::Wrong),
        ("UNANSWERED", BetResult::Unanswered),
    ],
};
