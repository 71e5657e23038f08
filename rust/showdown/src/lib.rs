//! Showdown's native classes. Each converts its arguments, calls `showdown-rules` and emits signals.
//! They are in a library of their own, so that they do not take up names in other people's games.

mod arm;
mod belts;
mod fuse;
mod gearbox;
mod referee;
mod rockfall;
mod shifts;
mod tournament;

use cripta_core::Error;
use cripta_support::convert::{dictionary, elements, type_name};
use cripta_support::enums::ScriptEnum;
use cripta_support::report::OrLog;
use godot::init::InitStage;
use godot::prelude::*;
use showdown_rules::{Arrow, SpeedChange, Tunables};

const ARROW: ScriptEnum<Arrow> = ScriptEnum {
    name: "Arrow",
    members: &[
        ("LEFT", Arrow::Left),
        ("RIGHT", Arrow::Right),
        ("UP", Arrow::Up),
        ("DOWN", Arrow::Down),
    ],
};

cripta_support::entry_point!(showdown_init {
    fn on_stage_init(stage: InitStage) {
        if stage == InitStage::Scene {
            register_enums();
        }
    }
});

fn register_enums() {
    fuse::REASON.register::<fuse::ShowdownFuse>();
    referee::VERDICT.register::<referee::ShowdownReferee>();
    ARROW.register::<shifts::ShowdownShifts>();
}

/// Sets a property, unless the value is out of its range.
fn tune<T: Tunables>(class: &str, tunables: &mut T, edit: impl FnOnce(&mut T)) {
    let mut edited = *tunables;
    edit(&mut edited);
    if edited.validate().or_log(class).is_some() {
        *tunables = edited;
    }
}

/// Each element of the argument `name`, which may be an array of any type.
fn each<T>(
    name: &str,
    array: &Variant,
    read: impl Fn(&Variant) -> Result<T, Error>,
) -> Result<Vec<T>, Error> {
    let not_a_list = || Error::invalid(name, "an array", type_name(array.get_type()));
    let items = elements(array).ok_or_else(not_a_list)?;
    items.iter_shared().map(|item| read(&item)).collect()
}

fn arrow_numbers(arrows: &[Arrow]) -> PackedInt32Array {
    arrows.iter().map(|&it| ARROW.number(it) as i32).collect()
}

fn describe_change(change: SpeedChange) -> VarDictionary {
    dictionary([("time", change.time), ("speed", change.speed)])
}
