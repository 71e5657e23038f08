//! Defines `PatchReport`, which says what a change of the data would do to saved characters.

use std::sync::Arc;

use cripta_core::{Error, PatchChange, PatchEffects, Problem, Progression, Sheet};
use cripta_support::boundary::lock::unlocked;
use cripta_support::convert::{problems_of, source_of, strings};
use godot::prelude::*;

use super::copy_of;
use super::saved_characters::saved_characters;
use crate::files::{read_source, with_includes};
use crate::save::Guardado;

/// Says what a change of your data would do to saved characters, before you release it.
///
/// It loads each save with the old data and with the new data, and lists the differences. It never
/// changes a save.
///
/// ```gdscript
/// var report := PatchReport.new()
/// report.load("res://old/hero.json", "res://hero.json")
/// for character in report.check_file("user://slot_1.save"):
///     for change in character.changes:
///         print(change.text)
/// ```
#[derive(GodotClass)]
#[class(tool, init, base = RefCounted)]
pub struct PatchReport {
    versions: Option<Arc<[Sheet; 2]>>,
}

#[godot_api]
impl PatchReport {
    /// Reads both versions of the data, and returns an empty array. If they have problems, it returns
    /// all of them and keeps the previous data.
    ///
    /// Each version is the path of a character file or a tree file. It may also be a `CharacterSheet`
    /// or an `ArbolHabilidades` that has loaded its data. Use those if your scripts set the XP curve,
    /// load level rewards or define stats.
    #[func]
    fn load(&mut self, old_data: Variant, new_data: Variant) -> Array<GString> {
        let versions = match (
            version("old_data", &old_data),
            version("new_data", &new_data),
        ) {
            (Ok(old), Ok(new)) => Ok([old, new]),
            (old, new) => Err(old.err().into_iter().chain(new.err()).flatten().collect()),
        };
        problems_of(versions.map(|it| self.versions = Some(Arc::new(it))))
    }

    /// Returns a dictionary for each character in `save`. That is the result of
    /// `CharacterSheet.to_dict`, or any dictionary or array that holds such results. It also finds
    /// the dictionary of a `Progresion`, with those of its trees beside it.
    ///
    /// The key `changes` has a dictionary for each number that differs, with the keys `kind`, `id`,
    /// `before`, `after` and `text`. `notes` says why things are lost. `place` has the keys that lead
    /// to the character, such as "heroes/0". `problems` is empty unless the save cannot be loaded.
    #[func(gd_self)]
    fn check(this: Gd<Self>, save: Variant) -> Array<VarDictionary> {
        let versions = this.bind().versions.clone();
        let failure = |cause: String| array![&describe("", Err(vec![Problem::new(cause)]))];
        let Some([old, new]) = versions.as_deref() else {
            return failure("no data is loaded; call load first".into());
        };
        let characters = match saved_characters(&save) {
            Ok(characters) => characters,
            Err(cause) => return failure(format!("the save cannot be checked: {cause}")),
        };
        let each = characters.iter().map(|(place, saved)| {
            let source = source_of(saved);
            describe(place, unlocked(|| old.patch_effects(new, &source?)))
        });
        each.collect()
    }

    /// Works like `check`, for a file that `Guardado` has saved. It runs no migrations. If you need
    /// them, load the save yourself and call `check`.
    #[func(gd_self)]
    fn check_file(this: Gd<Self>, path: GString) -> Array<VarDictionary> {
        match Guardado::peek(path) {
            Ok(save) => Self::check(this, save.to_variant()),
            Err(cause) => array![&describe("", Err(vec![Problem::new(cause)]))],
        }
    }
}

fn version(name: &str, data: &Variant) -> Result<Sheet, Vec<Problem>> {
    if let Ok(path) = data.try_to_relaxed::<GString>() {
        let cap = Progression::default().curve().cap();
        return Sheet::from_files(&with_includes(read_source(&path)?), cap);
    }
    let expected = "a path, a CharacterSheet or an ArbolHabilidades";
    copy_of(data).map_err(|found| vec![Problem::new(Error::invalid(name, expected, found))])
}

fn describe(place: &str, effects: Result<PatchEffects, Vec<Problem>>) -> VarDictionary {
    let change = |it: &PatchChange| {
        let [before, after] =
            [it.before, it.after].map(|it| it.map_or(Variant::nil(), Variant::from));
        vdict! {
            "kind" => it.kind.word(),
            "id" => it.id.as_str(),
            "before" => &before,
            "after" => &after,
            "text" => it.to_string(),
        }
    };
    let changes = effects.iter().flat_map(|it| &it.changes).map(change);
    vdict! {
        "place" => place,
        "changes" => &Array::<VarDictionary>::from_iter(changes),
        "notes" => &strings(effects.iter().flat_map(|it| &it.notes)),
        "problems" => &problems_of(effects),
    }
}
