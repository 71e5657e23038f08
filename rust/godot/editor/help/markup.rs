//! From a doc comment's Markdown to the BBCode of Godot's help. Names in backticks become links.

use crate::sources::Class;
use crate::sources::Kind::{Constant, Method, Property, Signal};

const LITERALS: [&str; 3] = ["null", "true", "false"];

pub struct Page<'a> {
    class: &'a Class,
    all: &'a [Class],
}

impl<'a> Page<'a> {
    pub fn new(class: &'a Class, all: &'a [Class]) -> Self {
        Self { class, all }
    }

    /// The comment as the text of an XML element.
    pub fn xml(&self, comment: &str, parameters: &[String]) -> String {
        let mut blocks = Vec::new();
        for (index, part) in comment.split("```").enumerate() {
            if index % 2 == 1 {
                let (_language, code) = part.split_once('\n').unwrap_or_default();
                blocks.push(format!("[codeblock]\n{code}[/codeblock]"));
            } else {
                let paragraphs = part.split("\n\n").map(str::trim).filter(|p| !p.is_empty());
                blocks.extend(paragraphs.map(|text| self.paragraph(text, parameters)));
            }
        }
        let bbcode = blocks.join("\n");
        bbcode.replace('&', "&amp;").replace('<', "&lt;")
    }

    fn paragraph(&self, text: &str, parameters: &[String]) -> String {
        let text = text.replace('\n', " ");
        let is_parameter = |code: &str| parameters.iter().any(|name| name == code);
        // A list of a dictionary's keys may hold a word that is a property's name too.
        let lists_keys = text.split('`').skip(1).step_by(2).any(|code| {
            let is_word = code.chars().all(|c| c.is_ascii_lowercase() || c == '_');
            let is_known = LITERALS.contains(&code) || is_parameter(code);
            is_word && !is_known && self.link(code).is_none()
        });
        let convert = |(index, part): (usize, &str)| {
            if index % 2 == 0 {
                return part.replace('[', "[lb]");
            }
            match self.link(part) {
                _ if is_parameter(part) => format!("[param {part}]"),
                Some(link) if !(lists_keys && link.starts_with("[member")) => link,
                _ => format!("[code]{part}[/code]"),
            }
        };
        text.split('`').enumerate().map(convert).collect()
    }

    fn link(&self, code: &str) -> Option<String> {
        let named = |name| self.all.iter().find(|class| class.name == name);
        if named(code).is_some() {
            return Some(format!("[{code}]"));
        }
        let (class, name) = match code.split_once('.') {
            Some((class, name)) => (named(class)?, name),
            None => (self.class, code),
        };
        if class.enums.iter().any(|known| known == name) {
            return Some(format!("[enum {code}]"));
        }
        let tag = match class.members.iter().find(|it| it.name == name)?.kind {
            Method => "method",
            Property => "member",
            Signal => "signal",
            Constant => "constant",
        };
        Some(format!("[{tag} {code}]"))
    }
}
