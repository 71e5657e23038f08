//! Provides `BuildSolver` and `PatchReport`, which study a copy of a character.

mod build_solver;
mod patch_report;
mod saved_characters;

use std::sync::Arc;

use cripta_core::Sheet;
use cripta_support::convert::type_name;
use godot::prelude::*;

use crate::character::CharacterSheet;
use crate::progression::ArbolHabilidades;

/// A copy of a `CharacterSheet`, or of an `ArbolHabilidades` with its stats and progression. If it is
/// neither, this says what it is.
fn copy_of(character: &Variant) -> Result<Sheet, String> {
    if let Ok(sheet) = character.try_to::<Gd<CharacterSheet>>() {
        return CharacterSheet::lend(&sheet, |it| it.clone())
            .ok_or("a sheet that is in use".into());
    }
    if let Ok(tree) = character.try_to::<Gd<ArbolHabilidades>>() {
        return Ok(copy_of_tree(&tree));
    }
    Err(match character.try_to::<Gd<Object>>() {
        Ok(object) => object.get_class().to_string(),
        Err(_) if character.get_type() == VariantType::OBJECT => "null".into(),
        Err(_) => type_name(character.get_type()).to_string(),
    })
}

fn copy_of_tree(tree: &Gd<ArbolHabilidades>) -> Sheet {
    let shared = ArbolHabilidades::share(tree);
    let state = shared.lock();
    let (owner, stats) = (state.progression.lock(), state.stats.lock());
    // Level rewards may have been loaded for another `Stats`.
    let progression = match owner
        .stats
        .as_ref()
        .is_some_and(|it| Arc::ptr_eq(it, &state.stats))
    {
        true => owner.core.clone(),
        false => owner.core.without_level_effects(),
    };
    Sheet::of_tree(&state.core, &progression, &stats.core)
}
