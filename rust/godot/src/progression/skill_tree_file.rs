//! Defines `SkillTreeFile`, which edits the text of a skill-tree file.

use std::path::PathBuf;

use cripta_core::{Language, LinkKind, Source, TreeDraft};
use cripta_support::convert::{from_json, source_of, strings};
use cripta_support::report::joined;
use cripta_support::text::ToText;
use godot::classes::{FileAccess, ProjectSettings};
use godot::prelude::*;
use serde_json::Value;

use crate::character::CharacterSheet;
use crate::files::{read_source, with_includes};

/// Edits the text of a skill-tree file, and keeps its comments, key order and formatting.
///
/// Use it to write your own tools. A game loads its tree with `ArbolHabilidades` instead. A new
/// object holds an empty tree, with English keys.
///
/// Each editing method returns an empty string if it worked. Otherwise it changes nothing and
/// returns the reason. Call `commit` to turn the edits made so far into one undo step.
///
/// You name a node by its index in the file's `nodes` list. You name a value by the list of keys
/// and indices that lead to it, such as `["nodes", 2, "cost"]`.
///
/// You may give keys and modes in English or in Spanish, whichever language the file is in. A key
/// that is in the file keeps its spelling, and a new key is written in the file's language.
#[derive(GodotClass)]
#[class(tool, init, base = RefCounted)]
pub struct SkillTreeFile {
    /// The path of the file that was last opened or saved. It is empty if there is none.
    #[var(no_set)]
    path: GString,
    draft: TreeDraft,
}

#[godot_api]
impl SkillTreeFile {
    /// Reads a tree file, even one that has problems, and returns an empty string. If the JSON
    /// syntax is broken, it keeps the previous tree and returns `file:line: cause`.
    #[func]
    fn open(&mut self, path: GString) -> GString {
        let opened = read_source(&path).and_then(|_| {
            let bytes = FileAccess::get_file_as_bytes(&path);
            TreeDraft::from_bytes(&path.to_text(), bytes.as_slice())
        });
        let kept = opened.map(|draft| (self.draft, self.path) = (draft, path));
        cause(kept.map_err(|problem| problem.to_string()))
    }

    /// Writes the tree as UTF-8, and replaces the file in one step. Returns an empty string if it
    /// worked, or else the reason. Call `is_changed_on_disk` first, so that you do not overwrite
    /// changes that another program made.
    #[func]
    fn save(&mut self, path: GString) -> GString {
        if path.is_empty() {
            return "the path is empty".into();
        }
        let native = ProjectSettings::singleton().globalize_path(&path);
        let saved = self.draft.save(&PathBuf::from(native.to_text()));
        let saved = saved.map_err(|error| format!("{path}: cannot write the file: {error}"));
        cause(saved.map(|()| self.path = path))
    }

    /// Returns `true` if there are edits that have not been saved.
    #[func]
    fn is_modified(&self) -> bool {
        self.draft.is_modified()
    }

    /// Returns `true` if another program has changed or removed the file since it was opened or
    /// saved.
    #[func]
    fn is_changed_on_disk(&self) -> bool {
        !self.path.is_empty()
            && (!FileAccess::file_exists(&self.path)
                || FileAccess::get_file_as_bytes(&self.path).as_slice() != self.draft.saved_bytes())
    }

    /// Returns the current text, with all edits. You can pass it to
    /// `ArbolHabilidades.cargar_texto`.
    #[func]
    fn get_text(&self) -> GString {
        self.draft.text().into()
    }

    /// Returns a copy of the file's contents as a dictionary. It includes unknown keys and wrong
    /// values. Whichever language the file is in, the keys and modes are in English if `in_english`
    /// is `true`, and in Spanish otherwise.
    #[func]
    fn get_data(&self, #[opt(default = false)] in_english: bool) -> VarDictionary {
        let language = if in_english {
            Language::English
        } else {
            Language::Spanish
        };
        from_json(&self.draft.data_in(language)).to()
    }

    /// Returns `true` if new keys are written in English, and `false` if they are written in Spanish.
    #[func]
    fn is_in_english(&self) -> bool {
        self.draft.language() == Language::English
    }

    /// Returns the English form of a key or a mode, such as `ranks` for `rangos`. Any other text is
    /// returned as it is.
    #[func]
    fn to_english(word: GString) -> GString {
        Language::English.word(&word.to_text()).into()
    }

    /// Returns a dictionary for each problem in the tree, with the keys `message`, `line` and
    /// `node`. The last is the index of the node that has the problem, or -1 if the problem is not
    /// inside a node.
    #[func]
    fn get_problems(&self) -> Array<VarDictionary> {
        let problems = self.draft.problems_at(&self.name(), with_includes);
        let each = problems.into_iter().map(|it| {
            vdict! {
                "message" => it.problem.message.as_str(),
                "line" => it.problem.line.unwrap_or(1) as i64,
                "node" => it.node.map_or(-1, |index| index as i64),
            }
        });
        each.collect()
    }

    /// Returns `true` if this is a character file: one with keys such as `pools`, `items` or
    /// `include`, which only a `CharacterSheet` reads.
    #[func]
    fn is_sheet(&self) -> bool {
        let source = Source::from_text("", self.draft.text());
        source.is_ok_and(|it| cripta_core::SheetData::is_sheet_file(&it))
    }

    /// Loads the current text into `sheet`, as `CharacterSheet.load` would if it were saved.
    #[func]
    fn load_into(&self, sheet: Option<Gd<CharacterSheet>>) -> Array<GString> {
        let Some(sheet) = sheet else {
            return strings(["sheet must not be null"]);
        };
        let source = Source::from_text(&self.name(), self.draft.text());
        CharacterSheet::conclude(sheet.clone(), CharacterSheet::load_source(sheet, source))
    }

    /// Writes `value` at the place that `keys` lead to. If `value` is `null`, it removes what is
    /// there. Missing parents are created. To append to a list, use the index after its last item.
    #[func]
    fn set_value(&mut self, keys: Variant, value: Variant) -> GString {
        self.edit(|draft| match json(&value)? {
            Value::Null => draft.erase(&steps(&keys)?),
            value => draft.set(&steps(&keys)?, &value),
        })
    }

    /// Renames the key that `keys` lead to. The key keeps its value and its place in the file.
    #[func]
    fn rename_key(&mut self, keys: Variant, name: GString) -> GString {
        self.edit(|draft| draft.rename_key(&steps(&keys)?, &name.to_text()))
    }

    /// Adds a node at the end of the file, and gives it an id that is not in use.
    #[func]
    fn add_node(&mut self) -> GString {
        self.edit(TreeDraft::add_node)
    }

    /// Adds a copy of `node` at the end of the file. The copy gets an id that is not in use, and
    /// has no former ids.
    #[func]
    fn duplicate_node(&mut self, node: i64) -> GString {
        self.edit(|draft| draft.duplicate_node(index(node)?))
    }

    /// Removes `node`, and every link that other nodes have to it.
    #[func]
    fn remove_node(&mut self, node: i64) -> GString {
        self.edit(|draft| draft.remove_node(index(node)?))
    }

    /// Changes the id of `node`, and updates every link to it. If the old id is in the saved file,
    /// it is added to the node's `former_ids` list, so that players keep the ranks that they bought.
    #[func]
    fn rename_node(&mut self, node: i64, id: GString) -> GString {
        self.edit(|draft| draft.rename_node(index(node)?, &id.to_text()))
    }

    /// Links `node` to `other`. `key` is the kind of link, in either language: `requires`,
    /// `requires_any` (any one of several), `excludes` or `links` (each is a way to the other).
    #[func]
    fn link(
        &mut self,
        node: i64,
        key: GString,
        other: i64,
        #[opt(default = 1)] rank: i64,
    ) -> GString {
        self.edit(|draft| {
            let valid = u32::try_from(rank).ok().filter(|rank| *rank > 0);
            let rank = valid.ok_or(format!("{rank} is not a rank"))?;
            draft.link(index(node)?, kind(&key)?, index(other)?, rank)
        })
    }

    /// Removes a link that `link` made. An exclusion or a two-way link is removed from both nodes.
    #[func]
    fn unlink(&mut self, node: i64, key: GString, other: i64) -> GString {
        self.edit(|draft| draft.unlink(index(node)?, kind(&key)?, index(other)?))
    }

    /// Returns the comments that were deleted by the edits since the last `commit`. Show them to
    /// the user before you commit.
    #[func]
    fn get_lost_comments(&self) -> Array<GString> {
        strings(self.draft.lost_comments())
    }

    /// Turns the edits since the last commit into one undo step. Returns `true` if they changed
    /// anything.
    #[func]
    fn commit(&mut self) -> bool {
        self.draft.commit()
    }

    /// Discards the edits since the last `commit`.
    #[func]
    fn rollback(&mut self) {
        self.draft.rollback();
    }

    /// Undoes the last step. Returns `false` if there was nothing to undo.
    #[func]
    fn undo(&mut self) -> bool {
        self.draft.undo()
    }

    /// Repeats the step that was last undone. Returns `false` if there was nothing to redo.
    #[func]
    fn redo(&mut self) -> bool {
        self.draft.redo()
    }

    /// Returns `true` if there is a step to undo.
    #[func]
    fn has_undo(&self) -> bool {
        self.draft.history().0 > 0
    }

    /// Returns `true` if there is a step to redo.
    #[func]
    fn has_redo(&self) -> bool {
        self.draft.history().1 > 0
    }
}

impl SkillTreeFile {
    fn name(&self) -> String {
        match self.path.is_empty() {
            true => "tree".into(),
            false => self.path.to_text(),
        }
    }

    fn edit(&mut self, edit: impl FnOnce(&mut TreeDraft) -> Result<(), String>) -> GString {
        cause(self.draft.all_or_nothing(edit))
    }
}

fn cause(result: Result<(), String>) -> GString {
    GString::from(&result.err().unwrap_or_default())
}

fn json(value: &Variant) -> Result<Value, String> {
    source_of(value)
        .as_ref()
        .map(Source::to_value)
        .map_err(|it| joined(it.clone()))
}

fn steps(keys: &Variant) -> Result<Vec<Value>, String> {
    match json(keys)? {
        Value::Array(steps) => Ok(steps),
        other => Err(format!("keys must be an array, not {other}")),
    }
}

fn index(node: i64) -> Result<usize, String> {
    usize::try_from(node).map_err(|_| format!("there is no node {node}"))
}

fn kind(key: &GString) -> Result<LinkKind, String> {
    let key = key.to_text();
    let known = LinkKind::ALL
        .into_iter()
        .find(|it| Language::English.word(&key) == it.key());
    known.ok_or_else(|| {
        format!("key must be requires, requires_any, excludes or links, not \"{key}\"")
    })
}
