use std::path::PathBuf;

use cripta_core::{LinkKind, Source, TreeDraft};
use godot::classes::{FileAccess, ProjectSettings};
use godot::prelude::*;
use serde_json::Value;

use crate::convert::{from_json, source_of, strings};
use crate::files::read_source;
use crate::report::joined;

/// Edits a skill tree's file in place, so that its comments, order, spelling and encoding survive.
///
/// It is for tools: a game loads its tree with [ArbolHabilidades]. A new one is an empty tree.
/// Each edit returns why it changed nothing, or an empty string. Edits gather until `commit` makes
/// them one undo step. A node is known by its index in `nodos`, and a value by the keys and indices
/// that lead to it, such as `["nodos", 2, "coste"]`.
#[derive(GodotClass)]
#[class(tool, init, base = RefCounted)]
pub struct SkillTreeFile {
    /// The file last opened or saved; empty if there is none.
    #[var(no_set)]
    path: GString,
    draft: TreeDraft,
}

#[godot_api]
impl SkillTreeFile {
    /// Reads a tree, with or without problems. If its syntax is broken, this keeps what it had and
    /// returns `file:line: cause`.
    #[func]
    fn open(&mut self, path: GString) -> GString {
        let opened = read_source(&path).and_then(|_| {
            let bytes = FileAccess::get_file_as_bytes(&path);
            TreeDraft::from_bytes(&path.to_string(), bytes.as_slice())
        });
        let kept = opened.map(|draft| (self.draft, self.path) = (draft, path));
        cause(kept.map_err(|problem| problem.to_string()))
    }

    /// Writes the file atomically, and returns why not. Ask `is_changed_on_disk` first.
    #[func]
    fn save(&mut self, path: GString) -> GString {
        if path.is_empty() {
            return "the path is empty".into();
        }
        let native = ProjectSettings::singleton().globalize_path(&path);
        let saved = self.draft.save(&PathBuf::from(native.to_string()));
        let saved = saved.map_err(|error| format!("{path}: cannot write the file: {error}"));
        cause(saved.map(|()| self.path = path))
    }

    /// Whether it has edits that are not saved.
    #[func]
    fn is_modified(&self) -> bool {
        self.draft.is_modified()
    }

    /// Whether something else has changed or removed the file since it was opened or saved.
    #[func]
    fn is_changed_on_disk(&self) -> bool {
        !self.path.is_empty()
            && (!FileAccess::file_exists(&self.path)
                || FileAccess::get_file_as_bytes(&self.path).as_slice() != self.draft.saved_bytes())
    }

    /// The text as it stands, for `ArbolHabilidades.cargar_texto`.
    #[func]
    fn get_text(&self) -> GString {
        self.draft.text().into()
    }

    /// A copy of all that the file says, unknown keys and wrong values included.
    #[func]
    fn get_data(&self) -> VarDictionary {
        from_json(&self.draft.data()).to()
    }

    /// Each problem's `message`, `line` and `node` (-1 if it is in none).
    #[func]
    fn get_problems(&self) -> Array<VarDictionary> {
        let each = self.draft.problems().into_iter().map(|it| {
            vdict! {
                "message" => it.problem.message.as_str(),
                "line" => it.problem.line.unwrap_or(1) as i64,
                "node" => it.node.map_or(-1, |index| index as i64),
            }
        });
        each.collect()
    }

    /// Writes `value` at `keys`, or removes what is there if it is `null`. Missing parents are made,
    /// and the index after a list's last appends.
    #[func]
    fn set_value(&mut self, keys: Variant, value: Variant) -> GString {
        self.edit(|draft| match json(&value)? {
            Value::Null => draft.erase(&steps(&keys)?),
            value => draft.set(&steps(&keys)?, &value),
        })
    }

    /// Gives the key that `keys` lead to another name, where it stands.
    #[func]
    fn rename_key(&mut self, keys: Variant, name: GString) -> GString {
        self.edit(|draft| draft.rename_key(&steps(&keys)?, &name.to_string()))
    }

    /// Appends a node with an unused id.
    #[func]
    fn add_node(&mut self) -> GString {
        self.edit(TreeDraft::add_node)
    }

    /// Appends a copy of `node`, with an unused id and no former ones.
    #[func]
    fn duplicate_node(&mut self, node: i64) -> GString {
        self.edit(|draft| draft.duplicate_node(index(node)?))
    }

    /// Removes `node`, and every link to it.
    #[func]
    fn remove_node(&mut self, node: i64) -> GString {
        self.edit(|draft| draft.remove_node(index(node)?))
    }

    /// Changes the id of `node` and every link to it. An id that has been saved joins `antes`.
    #[func]
    fn rename_node(&mut self, node: i64, id: GString) -> GString {
        self.edit(|draft| draft.rename_node(index(node)?, &id.to_string()))
    }

    /// Lists `other` under the `key` of `node`: `requiere`, `requiere_alguno` or `excluye`.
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

    /// Removes what `link` made. An exclusion goes from both nodes.
    #[func]
    fn unlink(&mut self, node: i64, key: GString, other: i64) -> GString {
        self.edit(|draft| draft.unlink(index(node)?, kind(&key)?, index(other)?))
    }

    /// The comments that the edits since the last `commit` have removed.
    #[func]
    fn get_lost_comments(&self) -> Array<GString> {
        strings(self.draft.lost_comments())
    }

    /// Makes the edits so far one undo step, and returns whether they changed anything.
    #[func]
    fn commit(&mut self) -> bool {
        self.draft.commit()
    }

    /// Drops the edits since the last `commit`.
    #[func]
    fn rollback(&mut self) {
        self.draft.rollback();
    }

    /// Goes back one step, and returns whether there was one.
    #[func]
    fn undo(&mut self) -> bool {
        self.draft.undo()
    }

    /// Makes again the step last undone, and returns whether there was one.
    #[func]
    fn redo(&mut self) -> bool {
        self.draft.redo()
    }

    /// Whether there is a step to undo.
    #[func]
    fn has_undo(&self) -> bool {
        self.draft.history().0 > 0
    }

    /// Whether there is a step to redo.
    #[func]
    fn has_redo(&self) -> bool {
        self.draft.history().1 > 0
    }
}

impl SkillTreeFile {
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
    let known = LinkKind::ALL.into_iter().find(|it| *key == it.key());
    known.ok_or_else(|| format!("key must be requiere, requiere_alguno or excluye, not \"{key}\""))
}
