//! Collects a sentence for each thing in a scene that was not understood.

use godot::prelude::*;

use super::walk::lineage;

/// The remedy for most doubts.
pub const OR_IGNORE_IT: &str = "If the character can ignore it, put it in the group \"harmless\".";

pub struct Doubts {
    root: InstanceId,
    pub sentences: Vec<String>,
}

impl Doubts {
    pub fn new(root: InstanceId) -> Self {
        Self {
            root,
            sentences: Vec::new(),
        }
    }

    /// Returns the number of the doubt. `text` continues a sentence that begins with the node's path.
    pub fn add(&mut self, node: &Gd<impl Inherits<Node>>, text: &str) -> usize {
        let sentence = format!("\"{}\" {text}", self.path_of(&node.clone().upcast()));
        // A node's doubts are added together, so only the latest can be the same.
        let known = (0..self.sentences.len())
            .rev()
            .take(8)
            .find(|&it| self.sentences[it] == sentence);
        known.unwrap_or_else(|| {
            self.sentences.push(sentence);
            self.sentences.len() - 1
        })
    }

    /// The node's path from the root, or its name if it is the root.
    pub fn path_of(&self, node: &Gd<Node>) -> String {
        let name = |it: &Gd<Node>| match it.get_name() {
            name if name.is_empty() => it.get_class().to_string(),
            name => name.to_string(),
        };
        let below_root = lineage(node).take_while(|it| it.instance_id() != self.root);
        let path = below_root
            .map(|it| name(&it))
            .reduce(|inner, outer| format!("{outer}/{inner}"));
        path.unwrap_or_else(|| name(node))
    }
}
