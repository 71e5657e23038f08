//! Collects the problems that are found after a data file has been deserialized.

use std::fmt::Display;

use jsonc_parser::ast::{Object, ObjectProp, Value};
use jsonc_parser::common::Ranged;

use super::language::{Language, translations};
use super::parse::number_value;
use super::problem::Problem;
use super::source::{Source, SourceOffset};
use super::suggest::did_you_mean;

/// How many names one file's suggestions may compare. Without a limit, a large file in which every
/// reference is wrong would take its size squared.
const SUGGESTION_BUDGET: usize = 1_000_000;

/// Collects the problems of one file, and finds the line of each. Its methods take keys in either
/// language.
pub(crate) struct Report<'s> {
    source: &'s Source,
    root: Value<'s>,
    problems: Vec<Problem>,
    names_compared: usize,
    language: Option<Language>,
}

impl<'s> Report<'s> {
    pub(super) fn new(
        source: &'s Source,
        root: Value<'s>,
        problems: Vec<Problem>,
        language: Option<Language>,
    ) -> Self {
        Self {
            source,
            root,
            problems,
            names_compared: 0,
            language,
        }
    }

    /// The language of the file's keys.
    pub fn language(&self) -> Language {
        self.language.unwrap_or_default()
    }

    /// How a message writes `key`: as the object that starts `at` does, or else in the file's language.
    pub fn key<'k>(&self, at: SourceOffset, key: &'k str) -> &'k str {
        let typed = self
            .property(at, key)
            .map(|it| it.name.text(self.source.text()));
        let typed = typed.unwrap_or_default().trim_matches(['"', '\'']);
        let mut spellings = translations(key).map(|it| -> &str { it }).chain([key]);
        let in_file_language = || self.language.map_or(key, |language| language.word(key));
        spellings
            .find(|&it| it == typed)
            .unwrap_or_else(in_file_language)
    }

    fn property(&self, at: SourceOffset, key: &str) -> Option<&ObjectProp<'s>> {
        let object = object_at(&self.root, at.0)?;
        let translated = || translations(key).find_map(|other| object.get(other));
        object.get(key).or_else(translated)
    }

    /// The line of `key` in the object that starts `at`, or of the object if it lacks that key.
    pub fn line(&self, at: SourceOffset, key: &str) -> Option<usize> {
        let offset = self.property(at, key).map_or(at.0, |it| it.name.start());
        self.source.line_of(offset)
    }

    pub fn add(&mut self, at: SourceOffset, key: &str, message: impl Display) {
        let problem = Problem::in_file(self.source.name(), self.line(at, key), message);
        self.problems.push(problem);
    }

    /// Like [`Self::add`], at the key `inner` of the object that `key` holds.
    pub fn add_inside(&mut self, at: SourceOffset, key: &str, inner: &str, message: impl Display) {
        match self.property(at, key).and_then(|it| it.value.as_object()) {
            Some(object) => self.add(SourceOffset(object.start()), inner, message),
            None => self.add(at, key, message),
        }
    }

    /// Like [`Self::add_inside`], for a key of the file itself.
    pub fn add_in_root(&mut self, key: &str, inner: &str, message: impl Display) {
        self.add_inside(SourceOffset(self.root.start()), key, inner, message);
    }

    /// The value of `key` in the object that starts `at`, in which 3 and 3.0 stay different. `None`
    /// if it is missing, or if a number in it is too large.
    pub fn value_as_typed(&self, at: SourceOffset, key: &str) -> Option<serde_json::Value> {
        to_json(&self.property(at, key)?.value)
    }

    pub fn suggest<'k>(&mut self, name: &str, known: impl Iterator<Item = &'k str>) -> String {
        if self.names_compared > SUGGESTION_BUDGET {
            return String::new();
        }
        did_you_mean(name, known.inspect(|_| self.names_compared += 1))
    }

    pub fn is_clean(&self) -> bool {
        self.problems.is_empty()
    }

    /// `value` if the file has no problems, or else its problems in the order of their lines.
    pub fn finish<T>(mut self, value: T) -> Result<T, Vec<Problem>> {
        if self.problems.is_empty() {
            return Ok(value);
        }
        self.problems.sort_by_key(|problem| problem.line);
        Err(self.problems)
    }
}

fn to_json(value: &Value) -> Option<serde_json::Value> {
    Some(match value {
        Value::NullKeyword(_) => serde_json::Value::Null,
        Value::BooleanLit(it) => it.value.into(),
        Value::StringLit(it) => it.value.as_ref().into(),
        Value::NumberLit(it) => match it.value.parse::<i64>() {
            Ok(whole) => whole.into(),
            Err(_) => serde_json::Number::from_f64(number_value(it.value))?.into(),
        },
        Value::Array(list) => list.elements.iter().map(to_json).collect::<Option<_>>()?,
        Value::Object(object) => (object.properties.iter())
            .map(|it| Some((it.name.as_str(), to_json(&it.value)?)))
            .collect::<Option<_>>()?,
    })
}

/// The object that starts at `offset`, which is `value` or is inside it.
fn object_at<'v, 's>(value: &'v Value<'s>, offset: usize) -> Option<&'v Object<'s>> {
    let child = match value {
        Value::Object(object) if object.start() == offset => return Some(object),
        Value::Object(Object { properties, .. }) => {
            let index = properties.partition_point(|it| it.value.end() <= offset);
            &properties.get(index)?.value
        }
        Value::Array(list) => {
            let index = list.elements.partition_point(|it| it.end() <= offset);
            list.elements.get(index)?
        }
        _ => return None,
    };
    object_at(child, offset)
}
