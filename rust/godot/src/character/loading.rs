//! The methods of `CharacterSheet` that read its data, and that save and restore it.

use std::sync::Arc;

use cripta_core::{Problem, Sheet, SheetData, Sheets, Source};
use cripta_support::convert::{from_json, notes_or_problems, source_of, strings};
use cripta_support::report::joined;
use godot::prelude::*;

use super::CharacterSheet;
use super::character_sheet::log;
use super::party::Party;
use crate::files::{read_source, text_source, with_includes};

#[godot_api(secondary)]
impl CharacterSheet {
    /// Creates a character from a data file. If the file has problems, it logs them and returns
    /// `null`.
    #[func]
    fn create(path: GString) -> Option<Gd<Self>> {
        let sheet = Self::new_gd();
        log(
            Self::load_source(sheet.clone(), read_source(&path)).map_err(joined),
            "create",
        )?;
        Some(sheet)
    }

    /// Loads a data file, and returns an empty array. If the file has problems, it returns all of
    /// them and keeps the previous data.
    ///
    /// You can load a changed file at any time. The character keeps all that the new data allows,
    /// and gets back the points of the skills that it does not.
    #[func(gd_self)]
    fn load(this: Gd<Self>, path: GString) -> Array<GString> {
        let result = Self::load_source(this.clone(), read_source(&path));
        Self::conclude(this, result)
    }

    /// Works like `load`, but reads the JSON from a string. Paths that it includes start at `res://`.
    #[func(gd_self)]
    fn load_text(this: Gd<Self>, json: GString) -> Array<GString> {
        let result = Self::load_source(this.clone(), text_source(&json));
        Self::conclude(this, result)
    }

    /// Returns the paths of the files that the data file at `path` includes, directly or through
    /// others. It leaves out those that cannot be read.
    #[func]
    fn included_by(path: GString) -> Array<GString> {
        let files = read_source(&path).map(with_includes);
        strings(files.iter().flat_map(|files| files.names().skip(1)))
    }

    /// Returns a new character that is just like this one, with no `id`, nobody nearby and a new
    /// random `seed`. It shares the data, so this is much quicker than `load`. Use it to make many
    /// enemies of one kind.
    #[func(gd_self)]
    fn duplicate(this: Gd<Self>) -> Option<Gd<Self>> {
        let mut copy = Self::lend(&this, |it| it.clone())?;
        (copy.name, copy.nearby) = Default::default();
        Some(Gd::from_init_fn(|base| Self::holding(copy, base)))
    }

    /// Returns the whole character as a dictionary to save, with its running statuses and
    /// cooldowns. It holds nothing that the data gives, so a change of the data reaches old saves.
    #[func(gd_self)]
    fn to_dict(this: Gd<Self>) -> VarDictionary {
        Self::lend(&this, |it| from_json(&it.save()).to()).unwrap_or_default()
    }

    /// Restores a dictionary that `to_dict` made. You may call it before or after `load`.
    ///
    /// It returns a message for each thing in the save that the data no longer allows, such as a
    /// refunded skill. If the dictionary cannot be read, it changes nothing, returns the problems,
    /// and sets `error`.
    #[func(gd_self, rename = from_dict)]
    fn restore(this: Gd<Self>, saved: Variant) -> Array<GString> {
        let restore = |source| Self::lend(&this, |it: &mut Sheet| it.restore(&source));
        let result = source_of(&saved).and_then(|source| restore(source).unwrap_or(Ok(Vec::new())));
        Self::conclude(this, result)
    }
}

impl CharacterSheet {
    pub(crate) fn load_source(
        mut this: Gd<Self>,
        source: Result<Source, Problem>,
    ) -> Result<Vec<Problem>, Vec<Problem>> {
        let cap = Self::lend(&this, |it| it.level_cap_without_data()).unwrap_or_default();
        let data = Arc::new(SheetData::read(&with_includes(source?), cap)?);
        let mut party = Party::default();
        let Some(sheet) = party.get(Self::id_of(&this)) else {
            return Ok(Vec::new());
        };
        let result = sheet.set_data(data);
        let mut object = this.bind_mut();
        object.add_tree_objects(sheet.trees.len());
        drop(party);
        object.parts.1.bind_mut().follow_core_curve();
        object
            .tree_objects
            .iter_mut()
            .for_each(|it| it.bind_mut().note_new_file());
        result
    }

    pub(crate) fn conclude(
        mut this: Gd<Self>,
        result: Result<Vec<Problem>, Vec<Problem>>,
    ) -> Array<GString> {
        notes_or_problems(result, &mut this.bind_mut().error)
    }
}
