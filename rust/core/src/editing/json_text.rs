//! Reads and changes a JSON text by path. Everything around a change stays as its author wrote it.

use jsonc_parser::ast;
use jsonc_parser::common::Ranged;
use jsonc_parser::cst::{CstNode, CstRootNode};
use jsonc_parser::tokens::Token;
use serde_json::{Map, Value};
use unicode_normalization::UnicodeNormalization;

use super::entries;
use super::style::Style;
use crate::data::{
    Language, MAX_DEPTH, PARSE_OPTIONS, Problem, Source, number_value, parse, parse_source, tokens,
};

const ALWAYS_VALID: &str = "every change is parsed before it is kept";

/// The keys and indices that lead from the root to a value.
type Path<'p> = &'p [Value];

/// Text that is always valid JSON. A change that would break it is refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct JsonText {
    text: String,
    /// The usual order of keys, in English, which decides where a new key is inserted.
    key_order: &'static [&'static str],
}

impl JsonText {
    pub fn new(
        name: &str,
        text: String,
        key_order: &'static [&'static str],
    ) -> Result<Self, Problem> {
        parse_source(&Source::from_text(name, text.as_str())?)?;
        // `Source` joins a letter and a separate accent into one character, but we keep the text as
        // it is, and the parser refuses a separate accent in a key without quotes.
        if parse(&text).is_err() {
            let cause = "a key with an accent must be in quotes";
            return Err(Problem::in_file(name, None, cause));
        }
        Ok(Self { text, key_order })
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    pub fn get(&self, path: Path) -> Option<Value> {
        let root = parse(&self.text).expect(ALWAYS_VALID)?;
        find_value(&root, path).map(to_json)
    }

    pub fn comments(&self) -> Vec<String> {
        let comments = tokens(&self.text).filter_map(|(token, bytes)| match token? {
            Token::CommentLine(_) | Token::CommentBlock(_) => Some(&self.text[bytes]),
            _ => None,
        });
        let tidy = |it: &str| it.trim_end().replace("\r\n", "\n").replace('\r', "\n");
        comments.map(tidy).collect()
    }

    /// The first and last line of each element of a list, or `None` if there is no such list.
    pub fn line_ranges(&self, list: Path) -> Option<Vec<(usize, usize)>> {
        let source = Source::from_text("text", self.text.as_str()).ok()?;
        let root = parse_source(&source).ok()?;
        let elements = &find_value(&root, list)?.as_array()?.elements;
        let lines = |it: &ast::Value| source.line_of(it.start()).zip(source.line_of(it.end()));
        elements.iter().map(lines).collect()
    }

    /// Writes only the parts of `value` that differ. Missing parents are made, and the index after
    /// a list's last appends.
    pub fn set(&mut self, path: Path, value: &Value) -> Result<(), String> {
        // Each missing parent is one more level of recursion.
        if path.len() > MAX_DEPTH {
            let steps = path.len();
            return Err(format!(
                "the path has {steps} steps; the limit is {MAX_DEPTH}"
            ));
        }
        let child = |step: Value| [path, &[step]].concat();
        match (self.get(path), value) {
            (Some(old), _) if is_same(&old, value) => Ok(()),
            (Some(Value::Array(old)), Value::Array(new)) => {
                for (index, item) in new.iter().enumerate() {
                    self.set(&child(index.into()), item)?;
                }
                let mut extra = (new.len()..old.len()).rev();
                extra.try_for_each(|index| self.remove(&child(index.into())))
            }
            (Some(Value::Object(old)), Value::Object(new)) => {
                for (key, item) in new {
                    self.set(&child(key.as_str().into()), item)?;
                }
                let mut extra = old.keys().filter(|key| !new.contains_key(*key));
                extra.try_for_each(|key| self.remove(&child(key.as_str().into())))
            }
            (Some(_), _) => self.change(|root, style| {
                let old = find_node(root, path)?;
                let new = style.value(value, &old.to_string());
                entries::replace(old, new);
                Ok(())
            }),
            (None, _) => self.insert(path, value),
        }
    }

    fn insert(&mut self, path: Path, value: &Value) -> Result<(), String> {
        let (step, parent) = path.split_last().ok_or("the path is empty")?;
        if self.get(parent).is_none_or(|it| it.is_null()) {
            return match step {
                Value::String(key) => self.set(parent, &serde_json::json!({ key: value })),
                _ if *step == 0 => self.set(parent, &serde_json::json!([value])),
                _ => Err(format!("{} does not exist", describe(parent))),
            };
        }
        let order = self.key_order;
        self.change(|root, style| {
            let container = find_node(root, parent)?;
            let siblings = container.children_exclude_trivia_and_tokens();
            let refuse = |cause: &str| Err(format!("{} {cause}", describe(parent)));
            match step {
                Value::String(key) if container.as_object().is_some() => {
                    let after = property_before(key, &siblings, order);
                    let neighbour = after.map(CstNode::to_string);
                    let example = neighbour.as_deref().unwrap_or(style.first_key);
                    let property = style.property(key, value, example);
                    entries::insert(container, after, &property, style);
                }
                _ if container.as_array().is_some() && *step == siblings.len() => {
                    entries::append(container, value, style);
                }
                _ if container.as_array().is_some() => {
                    return refuse(&format!("has no entry {step}"));
                }
                Value::String(_) => return refuse("is not an object"),
                _ => return refuse("is not a list"),
            }
            Ok(())
        })
    }

    /// Removing what is not there changes nothing.
    pub fn remove(&mut self, path: Path) -> Result<(), String> {
        path.last().ok_or("the path is empty")?;
        self.change(|root, _| {
            if let Ok(entry) = find_entry(root, path) {
                entries::remove(entry);
            }
            Ok(())
        })
    }

    /// Gives a key another name, without moving it.
    pub fn rename_key(&mut self, path: Path, name: &str) -> Result<(), String> {
        let Some((Value::String(_), parent)) = path.split_last() else {
            return Err("the path does not end in a key".into());
        };
        self.change(|root, style| {
            if find_entry(root, &[parent, &[name.into()]].concat()).is_ok() {
                return Err(format!("{} already has \"{name}\"", describe(parent)));
            }
            let old = find_entry(root, path)?.children().swap_remove(0);
            let new = style.key(name, &old.to_string());
            entries::replace(old, new);
            Ok(())
        })
    }

    /// Appends to a list a copy of one of its elements, with its comments and layout.
    pub fn append_copy(&mut self, list: Path, index: usize) -> Result<(), String> {
        self.change(|root, style| {
            let copy = find_node(root, &[list, &[index.into()]].concat())?.to_string();
            let list = find_node(root, list)?;
            let last = list.children_exclude_trivia_and_tokens().pop();
            entries::insert(list, last.as_ref(), &copy, style);
            Ok(())
        })
    }

    /// Lets `edit` change the root value's syntax tree, and keeps the result if it is valid JSON.
    fn change(
        &mut self,
        edit: impl FnOnce(&CstNode, &Style) -> Result<(), String>,
    ) -> Result<(), String> {
        let file = CstRootNode::parse(&self.text, &PARSE_OPTIONS).expect(ALWAYS_VALID);
        edit(&file.value().expect(ALWAYS_VALID), &Style::of(&self.text))?;
        let text = file.to_string();
        parse(&text).map_err(|_| "the result would not be valid JSON")?;
        self.text = text;
        Ok(())
    }
}

/// Joins each letter and its separate accent into one character, as the loader does.
fn normalized(text: &str) -> String {
    match text.is_ascii() {
        true => text.into(),
        false => text.nfc().collect(),
    }
}

fn to_json(value: &ast::Value) -> Value {
    match value {
        ast::Value::NullKeyword(_) => Value::Null,
        ast::Value::BooleanLit(it) => it.value.into(),
        ast::Value::NumberLit(it) => match number_value(it.value) {
            n if n == (n as i64) as f64 => (n as i64).into(),
            n if n.is_finite() => n.into(),
            _ => it.value.into(),
        },
        ast::Value::StringLit(it) => normalized(&it.value).into(),
        ast::Value::Array(list) => list.elements.iter().map(to_json).collect(),
        ast::Value::Object(object) => {
            let mut map = Map::new();
            for property in &object.properties {
                // If a key is given twice, the first one counts, as it does for the validator.
                let entry = map.entry(normalized(property.name.as_str()));
                entry.or_insert_with(|| to_json(&property.value));
            }
            map.into()
        }
    }
}

/// The value at `path`, to be read.
fn find_value<'v, 't>(root: &'v ast::Value<'t>, path: Path) -> Option<&'v ast::Value<'t>> {
    path.iter().try_fold(root, |parent, step| match step {
        Value::String(key) => {
            let mut properties = parent.as_object()?.properties.iter();
            Some(
                &properties
                    .find(|it| normalized(it.name.as_str()) == *key)?
                    .value,
            )
        }
        _ => parent.as_array()?.elements.get(index_of(step)?),
    })
}

/// The list element or the `key: value` property at `path`, to be changed.
fn find_entry(root: &CstNode, path: Path) -> Result<CstNode, String> {
    let entry = path.iter().try_fold(root.clone(), |entry, step| {
        let parent = value_of(entry);
        let mut entries = parent.children_exclude_trivia_and_tokens().into_iter();
        match step {
            Value::String(key) => entries.find(|it| key_of(it).as_ref() == Some(key)),
            _ => parent.as_array().and(entries.nth(index_of(step)?)),
        }
    });
    entry.ok_or_else(|| format!("{} does not exist", describe(path)))
}

/// The value at `path`, to be changed.
fn find_node(root: &CstNode, path: Path) -> Result<CstNode, String> {
    find_entry(root, path).map(value_of)
}

fn key_of(entry: &CstNode) -> Option<String> {
    Some(normalized(&entry.as_object_prop()?.decoded_name()?))
}

fn value_of(entry: CstNode) -> CstNode {
    let property = entry.as_object_prop();
    property.and_then(|it| it.value()).unwrap_or(entry)
}

fn index_of(step: &Value) -> Option<usize> {
    step.as_u64()?.try_into().ok()
}

/// The property that a new `key` follows: the last one that `order` puts before it, or else the last
/// of all.
fn property_before<'p>(
    key: &str,
    properties: &'p [CstNode],
    order: &[&str],
) -> Option<&'p CstNode> {
    let position = order
        .iter()
        .position(|it| *it == Language::English.word(key));
    let earlier_keys = &order[..position.unwrap_or(0)];
    let is_earlier = |it: &&CstNode| {
        key_of(it).is_some_and(|it| earlier_keys.contains(&Language::English.word(&it)))
    };
    properties.iter().rfind(is_earlier).or(properties.last())
}

/// A path as the validator writes it, such as `nodes[2].requires`.
fn describe(path: Path) -> String {
    let steps = path.iter().map(|step| match step {
        Value::String(key) => format!(".{key}"),
        index => format!("[{index}]"),
    });
    steps.collect::<String>().trim_start_matches('.').into()
}

fn is_same(old: &Value, new: &Value) -> bool {
    old == new || (old.is_number() && old.as_f64() == new.as_f64())
}
