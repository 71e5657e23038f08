//! Translates the keys of a file's values, for an editor that knows each key by one name while the
//! file has it in either language. Unknown keys, and the keys of maps, stay as they are.

use serde_json::{Map, Value};

use super::language::Language;
use super::shape::{Field, Record, Shape, is_same_word};

/// A place in a file: what it may hold, and what it holds now.
#[derive(Clone, Copy)]
pub(crate) struct Respeller<'f> {
    shape: &'f Shape,
    written: &'f Value,
    /// For the keys that are not there yet.
    pub language: Language,
}

impl<'f> Respeller<'f> {
    /// The root of the file `written`. A file without keys of either language counts as English.
    pub(super) fn new(shape: &'f Shape, written: &'f Value) -> Self {
        let mut root = Self {
            shape,
            written,
            language: Language::English,
        };
        let keys = written.as_object().into_iter().flat_map(Map::keys);
        let mut known = keys.filter(|key| root.field(key).is_some());
        root.language = known.find_map(|key| Language::of(key)).unwrap_or_default();
        root
    }

    /// The whole value of this place, with its keys and choices in `language`.
    pub fn translated(self, language: Language) -> Value {
        let blank = Self {
            written: &Value::Null,
            language,
            ..self
        };
        blank.value(self.written)
    }

    /// The keys and indices of `path` as the file writes them, and the place that they lead to.
    pub fn path(mut self, path: &[Value]) -> (Vec<Value>, Self) {
        let steps = path.iter().map(|step| {
            let step = step.as_str().map_or(step.clone(), |it| self.key(it).into());
            self = self.child(&step);
            step
        });
        (steps.collect(), self)
    }

    /// `value` as it should be written at this place.
    pub fn value(self, value: &Value) -> Value {
        match value {
            Value::String(text) => self.choice(text).into(),
            Value::Array(items) => {
                let each = items.iter().enumerate();
                each.map(|(index, it)| self.child(&index.into()).value(it))
                    .collect()
            }
            Value::Object(entries) => {
                let mut respelled = Map::new();
                for (key, item) in entries {
                    // Of two spellings of one key, neither may be lost.
                    let is_free =
                        |it: &&str| !entries.contains_key(*it) && !respelled.contains_key(*it);
                    let key = Some(self.key(key)).filter(is_free).unwrap_or(key);
                    respelled.insert(key.into(), self.child(&key.into()).value(item));
                }
                respelled.into()
            }
            other => other.clone(),
        }
    }

    /// The shape, or each of its options.
    fn options(self) -> &'f [Shape] {
        match self.shape {
            Shape::Either(options) => options,
            only => std::slice::from_ref(only),
        }
    }

    fn field(self, key: &str) -> Option<&'f Field> {
        self.options().iter().find_map(|option| match option {
            Shape::Record(Record { fields, .. }) => fields
                .iter()
                .find(|field| field.key.spellings().any(|it| it == key)),
            _ => None,
        })
    }

    fn child(self, step: &Value) -> Self {
        let item = self
            .options()
            .iter()
            .find_map(|option| match (option, step) {
                (Shape::List { item, .. }, Value::Number(_))
                | (Shape::Map(item), Value::String(_)) => Some(&**item),
                _ => None,
            });
        let field = step.as_str().and_then(|key| self.field(key));
        let written = match step {
            Value::String(key) => self.written.get(key),
            _ => step.as_u64().and_then(|it| self.written.get(it as usize)),
        };
        Self {
            shape: field.map(|it| &it.shape).or(item).unwrap_or(&Shape::Any),
            written: written.unwrap_or(&Value::Null),
            ..self
        }
    }

    /// The spelling that is here already, or else that of the file's language.
    fn key<'k>(self, key: &'k str) -> &'k str
    where
        'f: 'k,
    {
        let Some(Field { key: word, .. }) = self.field(key) else {
            return key;
        };
        let is_written = |it: &&str| self.written.get(it).is_some();
        let existing = Some(key)
            .filter(is_written)
            .or(word.spellings().find(is_written));
        existing.unwrap_or(word.written_in(Some(self.language)))
    }

    fn choice<'t>(self, text: &'t str) -> &'t str
    where
        'f: 't,
    {
        let Shape::Choice(words) = self.shape else {
            return text;
        };
        let meaning = |typed| {
            words
                .iter()
                .find(|word| word.spellings().any(|it| is_same_word(it, typed)))
        };
        let Some(word) = meaning(text) else {
            return text;
        };
        // A choice that replaces another stays in the language of that one.
        let old = self
            .written
            .as_str()
            .map(|it| it.trim().to_ascii_lowercase());
        let language = old
            .as_deref()
            .and_then(Language::of)
            .unwrap_or(self.language);
        match word.written_in(Some(language)) {
            same if is_same_word(same, text) => text,
            translated => translated,
        }
    }
}
