//! A tree file that is open in the editor: its text, its undo history, its problems and saving.

use std::collections::{BTreeSet, VecDeque};
use std::path::Path;

use serde_json::{Value, json};

use super::disk::replace_file;
use super::json_text::JsonText;
use crate::data::{decode_text, escape_control_characters};
use crate::{DataFiles, Language, MAX_LEVEL, Problem, Sheet, Source, TreeDefinition};

const EMPTY_TREE: &str = "{\n  \"version\": 1,\n  \"nodes\": []\n}\n";
/// The oldest undo steps are forgotten beyond this.
const HISTORY_BYTES: usize = 128 << 20;
#[rustfmt::skip]
const KEY_ORDER: &[&str] = &[
    "$schema", "version", "id", "stats", "branches", "nodes",
    "name", "description", "icon", "branch", "position", "ranks", "cost", "min_level",
    "branch_points_required", "start", "links", "requires", "requires_any", "requires_stats",
    "excludes", "requires_unlock", "effects", "points", "branch_points", "unlocks", "former_ids",
    "meta",
    "stat", "mode", "value", "node", "rank",
];

/// A problem, and the node that it is in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NodeProblem {
    /// The node's index in `nodes`; `None` for a problem of the file as a whole.
    pub node: Option<usize>,
    /// What the validator says.
    pub problem: Problem,
}

/// A tree file being edited. Its syntax is sound, but it may have any other problem.
///
/// Edits gather until [`Self::commit`] makes them one undo step, or [`Self::rollback`] drops them.
/// A path is the keys and indices that lead to a value, such as `["nodes", 2, "cost"]`.
///
/// Paths and values may use either language. A key that is in the file keeps its spelling, and a new
/// one gets the file's language.
#[derive(Clone, Debug)]
pub struct TreeDraft {
    pub(super) json: JsonText,
    /// The ids that a player's save may hold: those, present or former, of the file on disk.
    pub(super) saved_ids: BTreeSet<String>,
    committed: JsonText,
    earlier: VecDeque<JsonText>,
    later: Vec<JsonText>,
    saved_text: String,
    saved_bytes: Vec<u8>,
}

impl Default for TreeDraft {
    fn default() -> Self {
        Self::from_bytes("", EMPTY_TREE.as_bytes()).expect("the empty tree is valid")
    }
}

impl TreeDraft {
    /// Fails only if the bytes are not a JSON object. The problem carries `name`.
    pub fn from_bytes(name: &str, bytes: &[u8]) -> Result<Self, Problem> {
        Source::check_size(name, bytes.len() as u64)?;
        let text = decode_text(bytes).map_err(|error| error.in_file(name))?;
        let text = escape_control_characters(&text);
        let json = JsonText::new(name, text.clone(), KEY_ORDER)?;
        if !json.get(&[]).is_some_and(|root| root.is_object()) {
            let cause = "a tree must be an object with the key \"nodes\"";
            return Err(Problem::in_file(name, Some(1), cause));
        }
        let mut draft = Self {
            committed: json.clone(),
            json,
            saved_ids: BTreeSet::new(),
            earlier: VecDeque::new(),
            later: Vec::new(),
            saved_text: text,
            saved_bytes: bytes.into(),
        };
        draft.saved_ids = draft.ids_in_use();
        Ok(draft)
    }

    /// The text. Saving writes it as UTF-8, with no byte-order mark.
    pub fn text(&self) -> &str {
        self.json.as_str()
    }

    /// The bytes that were last read or written.
    pub fn saved_bytes(&self) -> &[u8] {
        &self.saved_bytes
    }

    /// Whether it differs from what was last read or written.
    pub fn is_modified(&self) -> bool {
        self.text() != self.saved_text
    }

    /// Replaces the file at `path` atomically, unless it has these bytes already.
    pub fn save(&mut self, path: &Path) -> std::io::Result<()> {
        let bytes = self.text().as_bytes().to_vec();
        if std::fs::read(path).ok().as_ref() != Some(&bytes) {
            replace_file(path, &bytes)?;
        }
        self.saved_text = self.text().into();
        self.saved_bytes = bytes;
        self.saved_ids = self.ids_in_use();
        Ok(())
    }

    /// All that the file says, unknown keys and wrong values included.
    pub fn data(&self) -> Value {
        self.json.get(&[]).unwrap_or_default()
    }

    /// Like [`Self::data`], with the keys and modes in `language`.
    pub fn data_in(&self, language: Language) -> Value {
        TreeDefinition::respeller(&self.data()).translated(language)
    }

    /// The language that new keys are written in.
    pub fn language(&self) -> Language {
        TreeDefinition::respeller(&self.data()).language
    }

    pub(super) fn as_written(&self, path: &[Value]) -> Vec<Value> {
        TreeDefinition::respeller(&self.data()).path(path).0
    }

    /// What the validator finds, with the default stats and a curve of any length.
    pub fn problems(&self) -> Vec<NodeProblem> {
        self.problems_at("tree", DataFiles::new)
    }

    /// Like [`Self::problems`], for a file at `path`. If it is a character file, `with_includes` must
    /// add the files that it includes. A problem in one of those has no line here.
    pub fn problems_at(
        &self,
        path: &str,
        with_includes: impl FnOnce(Source) -> DataFiles,
    ) -> Vec<NodeProblem> {
        let read = Source::from_text(path, self.text())
            .map_err(Vec::from)
            .and_then(|source| Sheet::from_files(&with_includes(source), MAX_LEVEL));
        let own = |problem: Problem| match problem.file.is_empty() || problem.file == path {
            true => problem,
            false => Problem::new(problem),
        };
        let read = read.map_err(|all| Vec::from_iter(all.into_iter().map(own)));
        let Err(problems) = read else {
            return Vec::new();
        };
        let nodes = self.nodes();
        let list = self.as_written(&["nodes".into()]);
        let (lines, key) = (
            self.json.line_ranges(&list).unwrap_or_default(),
            list[0].as_str().unwrap_or_default(),
        );
        let place = |problem: &Problem| {
            let (line, message) = (problem.line?, &problem.message);
            let is_named = |&index: &usize| {
                let id = nodes[index]["id"].as_str();
                message.starts_with(&format!("{key}[{index}]"))
                    || id.is_some_and(|id| message.starts_with(&format!("node \"{id}\"")))
            };
            // A line may hold several nodes, and then the message tells which.
            let first = lines.partition_point(|&(_, last)| last < line);
            let mut here = (first..lines.len()).take_while(|&index| lines[index].0 <= line);
            let named = here.clone().find(is_named);
            named.or_else(|| here.next().filter(|_| message.starts_with("node ")))
        };
        let each = problems.into_iter().map(|problem| NodeProblem {
            node: place(&problem),
            problem,
        });
        each.collect()
    }

    /// Writes the parts of `value` that differ from what is at `path`. Missing parents are made,
    /// and the index after a list's last appends.
    pub fn set(&mut self, path: &[Value], value: &Value) -> Result<(), String> {
        if path.is_empty() {
            return Err("the path is empty".into());
        }
        let data = self.data();
        let (path, place) = TreeDefinition::respeller(&data).path(path);
        self.json.set(&path, &place.value(value))
    }

    /// Removes a key or a list's entry, and a node's list or object that this leaves empty.
    pub fn erase(&mut self, path: &[Value]) -> Result<(), String> {
        let path = self.as_written(path);
        self.json.remove(&path)?;
        let is_empty = |it: Value| it == json!([]) || it == json!({});
        match path.len() {
            4 if self.json.get(&path[..3]).is_some_and(is_empty) => self.json.remove(&path[..3]),
            _ => Ok(()),
        }
    }

    /// Gives the key at `path` another name.
    pub fn rename_key(&mut self, path: &[Value], name: &str) -> Result<(), String> {
        self.json.rename_key(&self.as_written(path), name)
    }

    /// Runs `edit`, and takes back what it did if it fails part of the way.
    pub fn all_or_nothing(
        &mut self,
        edit: impl FnOnce(&mut Self) -> Result<(), String>,
    ) -> Result<(), String> {
        let before = self.json.clone();
        edit(self).inspect_err(|_| self.json = before)
    }

    /// The comments that the edits since the last commit have removed.
    pub fn lost_comments(&self) -> Vec<String> {
        let mut lost = self.committed.comments();
        for kept in self.json.comments() {
            if let Some(index) = lost.iter().position(|it| *it == kept) {
                lost.remove(index);
            }
        }
        lost
    }

    /// Makes the edits so far one undo step, and returns whether they changed anything.
    pub fn commit(&mut self) -> bool {
        if self.json == self.committed {
            return false;
        }
        let before = std::mem::replace(&mut self.committed, self.json.clone());
        self.earlier.push_back(before);
        self.later.clear();
        while self.earlier.len().saturating_mul(self.text().len()) > HISTORY_BYTES {
            self.earlier.pop_front();
        }
        true
    }

    /// Drops the edits since the last commit.
    pub fn rollback(&mut self) {
        self.json = self.committed.clone();
    }

    /// How many steps can be undone, and how many redone.
    pub fn history(&self) -> (usize, usize) {
        (self.earlier.len(), self.later.len())
    }

    /// Goes back one step, if there is one.
    pub fn undo(&mut self) -> bool {
        self.commit();
        let step = self.earlier.pop_back().map(|it| self.go_to(it));
        step.map(|left| self.later.push(left)).is_some()
    }

    /// Makes again the step last undone, if there is one.
    pub fn redo(&mut self) -> bool {
        self.commit();
        let step = self.later.pop().map(|it| self.go_to(it));
        step.map(|left| self.earlier.push_back(left)).is_some()
    }

    fn go_to(&mut self, json: JsonText) -> JsonText {
        self.json = json.clone();
        std::mem::replace(&mut self.committed, json)
    }
}
