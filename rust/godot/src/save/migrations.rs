//! Runs the scripts that change a save's data.

use std::collections::BTreeMap;
use std::ops::Range;

use cripta_support::convert::type_name;
use godot::prelude::*;

/// Each takes the data of the version that is its key, and returns that of the next.
pub type Migrations = BTreeMap<i64, Callable>;

/// Whether a function may return an empty dictionary. That is also what one typed `-> Dictionary`
/// returns after a script error.
#[derive(PartialEq)]
pub enum Empty {
    Allowed,
    Refused,
}

pub fn migrate(
    mut data: VarDictionary,
    versions: Range<i64>,
    migrations: &Migrations,
) -> Result<VarDictionary, String> {
    for (from, migration) in migrations.range(versions) {
        let empty = match data.is_empty() {
            true => Empty::Allowed,
            false => Empty::Refused,
        };
        data = change(data, migration, empty)
            .map_err(|cause| format!("the migration from version {from} {cause}"))?;
    }
    Ok(data)
}

/// What `function` makes of `data`. The error completes a sentence about that function.
pub fn change(
    data: VarDictionary,
    function: &Callable,
    empty: Empty,
) -> Result<VarDictionary, String> {
    if !function.is_valid() {
        return Err("is not a function, or belongs to an object that has been freed".into());
    }
    let result = function.callv(&varray![&data]);
    let changed = result.try_to::<AnyDictionary>();
    match changed {
        Err(_) => Err(format!(
            "returned {}, not a Dictionary",
            type_name(result.get_type())
        )),
        Ok(changed) if changed.is_empty() && empty == Empty::Refused => {
            Err("returned an empty Dictionary, which would lose all the data".into())
        }
        Ok(changed) => Ok(changed.iter_shared().collect()),
    }
}
