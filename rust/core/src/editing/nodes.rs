//! Adds, removes, renames and links the nodes of a tree file, and keeps the references between them
//! correct. A node is identified by its index, because in a file with problems its id may be
//! missing or repeated.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use unicode_normalization::UnicodeNormalization;

use super::TreeDraft;
use crate::Language;

/// How one node refers to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkKind {
    /// `requires`.
    Requires,
    /// `requires_any`.
    RequiresAny,
    /// `excludes`.
    Excludes,
    /// `links`: each is a way to the other.
    Links,
}

impl LinkKind {
    /// Every kind.
    pub const ALL: [Self; 4] = [
        Self::Requires,
        Self::RequiresAny,
        Self::Excludes,
        Self::Links,
    ];

    /// The English key of a node that lists such links.
    pub fn key(self) -> &'static str {
        match self {
            Self::Requires => "requires",
            Self::RequiresAny => "requires_any",
            Self::Excludes => "excludes",
            Self::Links => "links",
        }
    }

    /// Whether it holds both ways, whichever of the two nodes lists it.
    fn is_mutual(self) -> bool {
        matches!(self, Self::Excludes | Self::Links)
    }
}

fn at(node: usize, key: &str) -> [Value; 3] {
    ["nodes".into(), node.into(), key.into()]
}

fn entry_at(node: usize, key: &str, entry: usize) -> [Value; 4] {
    ["nodes".into(), node.into(), key.into(), entry.into()]
}

fn list<'n>(node: &'n Value, key: &str) -> &'n [Value] {
    node[key].as_array().map_or(&[], Vec::as_slice)
}

/// The entries of a node's list that name `id`, last first, which is the order to remove them in.
fn mentions(node: &Value, key: &str, id: &str) -> Vec<usize> {
    let entries = list(node, key).iter().enumerate().rev();
    let named = entries.filter(|(_, entry)| *entry == id || entry["node"] == id);
    named.map(|(index, _)| index).collect()
}

fn id_of(nodes: &[Value], node: usize) -> Result<&str, String> {
    let found = nodes.get(node).ok_or(format!("there is no node {node}"))?;
    Ok(found["id"].as_str().unwrap_or_default())
}

/// Whether references to `id` mean one node only.
fn is_unique(nodes: &[Value], id: &str) -> bool {
    nodes.iter().filter(|node| node["id"] == id).count() == 1
}

impl TreeDraft {
    /// With English keys.
    pub(super) fn nodes(&self) -> Vec<Value> {
        match self
            .data_in(Language::English)
            .get_mut("nodes")
            .map(Value::take)
        {
            Some(Value::Array(nodes)) => nodes,
            _ => Vec::new(),
        }
    }

    pub(super) fn ids_in_use(&self) -> BTreeSet<String> {
        let nodes = self.nodes();
        let all = nodes
            .iter()
            .flat_map(|it| list(it, "former_ids").iter().chain([&it["id"]]));
        all.filter_map(Value::as_str).map(String::from).collect()
    }

    /// Never an id of the file on disk, whose ranks in players' saves would pass to the new node.
    fn free_id(&self, stem: &str) -> Value {
        let used = self.ids_in_use();
        let mut ids = (1..).map(|number| format!("{stem}_{number}"));
        ids.find(|id| !used.contains(id) && !self.saved_ids.contains(id))
            .into()
    }

    /// Appends a node with an unused id.
    pub fn add_node(&mut self) -> Result<(), String> {
        let node = json!({ "id": self.free_id("skill") });
        self.set(&["nodes".into(), self.nodes().len().into()], &node)
    }

    /// Appends a copy of a node, with an unused id and no former ones.
    pub fn duplicate_node(&mut self, node: usize) -> Result<(), String> {
        let nodes = self.nodes();
        let id = id_of(&nodes, node)?;
        let numbered = id
            .rsplit_once('_')
            .filter(|(_, end)| end.parse::<u32>().is_ok());
        let id = self.free_id(numbered.map_or(id, |(stem, _)| stem));
        self.json
            .append_copy(&self.as_written(&["nodes".into()]), node)?;
        self.set(&at(nodes.len(), "id"), &id)?;
        self.erase(&at(nodes.len(), "former_ids"))
    }

    /// Removes a node, and every link to it.
    pub fn remove_node(&mut self, node: usize) -> Result<(), String> {
        let nodes = self.nodes();
        let id = id_of(&nodes, node)?;
        if is_unique(&nodes, id) {
            for (index, other) in nodes.iter().enumerate() {
                for kind in LinkKind::ALL {
                    self.forget(index, other, kind.key(), id)?;
                }
            }
        }
        self.erase(&["nodes".into(), node.into()])
    }

    fn forget(&mut self, index: usize, node: &Value, key: &str, id: &str) -> Result<(), String> {
        let mut entries = mentions(node, key, id).into_iter();
        entries.try_for_each(|entry| self.erase(&entry_at(index, key, entry)))
    }

    /// Changes a node's id and every link to it. The old id joins `former_ids` if the file on disk has
    /// it, since no player's save can hold any other.
    pub fn rename_node(&mut self, node: usize, id: &str) -> Result<(), String> {
        let nodes = self.nodes();
        let (old, new) = (id_of(&nodes, node)?, id.trim().nfc().collect::<String>());
        if new.is_empty() {
            return Err("an id must not be empty".into());
        }
        if new == old {
            return Ok(());
        }
        for (_, other) in nodes.iter().enumerate().filter(|(index, _)| *index != node) {
            if other["id"] == new {
                return Err(format!("another node has the id \"{new}\""));
            }
            if !mentions(other, "former_ids", &new).is_empty() {
                return Err(format!(
                    "\"{new}\" is a former id of the node {}",
                    other["id"]
                ));
            }
        }
        if is_unique(&nodes, old) {
            self.redirect(&nodes, old, &new)?;
            if self.saved_ids.contains(old) && mentions(&nodes[node], "former_ids", old).is_empty()
            {
                let end = list(&nodes[node], "former_ids").len();
                self.set(&entry_at(node, "former_ids", end), &old.into())?;
            }
        }
        self.forget(node, &nodes[node], "former_ids", &new)?;
        self.set(&at(node, "id"), &new.into())
    }

    fn redirect(&mut self, nodes: &[Value], old: &str, new: &str) -> Result<(), String> {
        for (index, node) in nodes.iter().enumerate() {
            for key in LinkKind::ALL.map(LinkKind::key) {
                for entry in mentions(node, key, old) {
                    let mut path = entry_at(index, key, entry).to_vec();
                    path.extend(node[key][entry].is_object().then(|| "node".into()));
                    self.set(&path, &new.into())?;
                }
            }
        }
        Ok(())
    }

    /// Makes `node` require `other` at `rank`, exclude it or link to it. It replaces a link of another kind.
    pub fn link(
        &mut self,
        node: usize,
        kind: LinkKind,
        other: usize,
        rank: u32,
    ) -> Result<(), String> {
        let nodes = self.nodes();
        let (own, id, key) = (id_of(&nodes, node)?, id_of(&nodes, other)?, kind.key());
        if node == other {
            return Err("a node cannot be linked to itself".into());
        }
        if id.is_empty() {
            return Err("a node needs an id before it is linked".into());
        }
        let end = entry_at(node, key, list(&nodes[node], key).len());
        match (kind.is_mutual(), mentions(&nodes[node], key, id).pop()) {
            (true, None) if mentions(&nodes[other], key, own).is_empty() => {
                self.set(&end, &id.into())?;
            }
            (true, _) => {}
            (_, None) => self.set(&end, &json!({ "node": id, "rank": rank }))?,
            (_, Some(entry)) if nodes[node][key][entry]["rank"].is_null() && rank == 1 => {}
            (_, Some(entry)) => {
                let path = [&entry_at(node, key, entry)[..], &["rank".into()]].concat();
                self.set(&path, &rank.into())?;
            }
        }
        let mut others = LinkKind::ALL.into_iter().filter(|it| *it != kind);
        others.try_for_each(|kind| self.unlink(node, kind, other))
    }

    /// Removes a link. An exclusion or a two-way link goes from both nodes.
    pub fn unlink(&mut self, node: usize, kind: LinkKind, other: usize) -> Result<(), String> {
        let nodes = self.nodes();
        let (own, id) = (id_of(&nodes, node)?, id_of(&nodes, other)?);
        self.forget(node, &nodes[node], kind.key(), id)?;
        if kind.is_mutual() && node != other {
            self.forget(other, &nodes[other], kind.key(), own)?;
        }
        Ok(())
    }
}
