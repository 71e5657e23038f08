//! Turns a JSON Schema into a `Shape`, which says what values a file may have.

use serde_json::Value;

use super::language::{Language, translations};
use super::suggest::did_you_mean;

/// The part of JSON Schema that our types generate, in a form that is quick to check against.
#[derive(Debug)]
pub(super) enum Shape {
    Any,
    Bool,
    Number {
        whole: bool,
        min: f64,
        max: f64,
    },
    Text {
        may_be_empty: bool,
    },
    Choice(Vec<Word>),
    List {
        item: Box<Shape>,
        min: usize,
        max: usize,
    },
    Map(Box<Shape>),
    Record(Record),
    Either(Vec<Shape>),
}

#[derive(Debug)]
pub(super) struct Record {
    /// What messages call one of these when it has an `id`, such as "node".
    pub title: Option<String>,
    pub fields: Vec<Field>,
    pub allows_other_keys: bool,
}

#[derive(Debug)]
pub(super) struct Field {
    pub key: Word,
    pub required: bool,
    pub shape: Shape,
}

/// A key or a choice, with the ways in which a file may write it.
#[derive(Debug)]
pub(super) struct Word {
    /// As the Rust type has it.
    pub own: String,
    pub translations: Vec<&'static str>,
}

impl Word {
    fn new(own: &str) -> Self {
        Self {
            own: own.into(),
            translations: Vec::new(),
        }
    }

    pub fn spellings(&self) -> impl Iterator<Item = &str> + Clone {
        [self.own.as_str()]
            .into_iter()
            .chain(self.translations.iter().copied())
    }

    /// How a message writes it, for a file in `language`.
    pub fn written_in(&self, language: Option<Language>) -> &str {
        match language {
            Some(language) if !self.translations.is_empty() => language.word(&self.own),
            _ => &self.own,
        }
    }

    /// Suggests one of `words`: in the file's language if one is close, and else in the other.
    pub fn suggest<'w>(
        typed: &str,
        words: impl Iterator<Item = &'w Self> + Clone,
        language: Option<Language>,
    ) -> String {
        match did_you_mean(typed, words.clone().map(|it| it.written_in(language))) {
            hint if hint.is_empty() => did_you_mean(typed, words.flat_map(Self::spellings)),
            hint => hint,
        }
    }

    /// A translation that is itself one of `words` keeps its own meaning.
    fn add_translations(mut words: Vec<&mut Self>) {
        let taken: Vec<_> = words.iter().map(|word| word.own.clone()).collect();
        for word in &mut words {
            let free = translations(&word.own).filter(|other| !taken.iter().any(|it| it == other));
            word.translations = free.collect();
        }
    }
}

impl Shape {
    /// `schema` must have its subschemas inlined.
    pub fn from_schema(schema: &Value) -> Self {
        if let Some(words) = schema["enum"].as_array() {
            let words = words.iter().filter_map(Value::as_str);
            return Self::Choice(words.map(Word::new).collect());
        }
        if let Some(options) = schema["oneOf"].as_array().or(schema["anyOf"].as_array()) {
            return Self::from_options(options);
        }
        let bound = |key: &str, default: f64| schema[key].as_f64().unwrap_or(default);
        // An optional field has the type ["string", "null"].
        match schema["type"].as_str().or(schema["type"][0].as_str()) {
            Some("boolean") => Self::Bool,
            Some(kind @ ("integer" | "number")) => Self::Number {
                whole: kind == "integer",
                min: bound("minimum", f64::MIN),
                max: bound("maximum", f64::MAX),
            },
            Some("string") => Self::Text {
                may_be_empty: bound("minLength", 0.0) == 0.0,
            },
            Some("array") => Self::List {
                item: Box::new(Self::from_schema(&schema["items"])),
                min: bound("minItems", 0.0) as usize,
                max: bound("maxItems", f64::MAX) as usize,
            },
            Some("object") => Self::from_object(schema),
            _ => Self::Any,
        }
    }

    fn from_options(options: &[Value]) -> Self {
        let options = options.iter().filter(|option| option["type"] != "null");
        let word = |option: &Value| option["const"].as_str().map(Word::new);
        match options.clone().map(word).collect() {
            Some(words) => Self::Choice(words),
            None => match <[Self; 1]>::try_from(Vec::from_iter(options.map(Self::from_schema))) {
                Ok([only]) => only,
                Err(several) => Self::Either(several),
            },
        }
    }

    fn from_object(schema: &Value) -> Self {
        let others = &schema["additionalProperties"];
        let Some(properties) = schema["properties"].as_object() else {
            return Self::Map(Box::new(Self::from_schema(others)));
        };
        let required = schema["required"].as_array();
        let fields = properties.iter().map(|(key, field)| Field {
            key: Word::new(key),
            required: required.is_some_and(|keys| keys.iter().any(|other| other == key)),
            shape: Self::from_schema(field),
        });
        Self::Record(Record {
            title: schema["title"].as_str().map(String::from),
            fields: fields.collect(),
            allows_other_keys: *others != false,
        })
    }

    /// Lets every key and choice in it be written in both languages.
    pub fn add_translations(&mut self) {
        match self {
            Self::Choice(words) => Word::add_translations(words.iter_mut().collect()),
            Self::List { item, .. } | Self::Map(item) => item.add_translations(),
            Self::Either(options) => options.iter_mut().for_each(Self::add_translations),
            Self::Record(Record { fields, .. }) => {
                Word::add_translations(fields.iter_mut().map(|it| &mut it.key).collect());
                fields.iter_mut().for_each(|it| it.shape.add_translations());
            }
            Self::Any | Self::Bool | Self::Number { .. } | Self::Text { .. } => {}
        }
    }

    pub fn describe(&self, language: Option<Language>) -> String {
        match self {
            Self::Any => "anything".into(),
            Self::Bool => "true or false".into(),
            Self::Number { whole: true, .. } => "a whole number".into(),
            Self::Number { .. } => "a number".into(),
            Self::Text { .. } => "text in quotes".into(),
            Self::Choice(words) => {
                let words: Vec<_> = words.iter().map(|it| it.written_in(language)).collect();
                format!("one of \"{}\"", words.join("\", \""))
            }
            Self::List { .. } => "a list [...]".into(),
            Self::Map(_) | Self::Record(_) => "an object {...}".into(),
            Self::Either(options) => {
                let options: Vec<_> = options.iter().map(|it| it.describe(language)).collect();
                options.join(" or ")
            }
        }
    }
}

/// Whether `typed` means `word`, which is one of the words of a [`Shape::Choice`].
pub(super) fn is_same_word(word: &str, typed: &str) -> bool {
    word.eq_ignore_ascii_case(typed.trim())
}
