//! Checks a parsed file against its shape. What is wrong is reported and removed, so that the rest
//! can still be read and checked in the same run. A translated key or choice is replaced by the word
//! that the Rust type has.

use std::fmt::{Display, Write};

use jsonc_parser::ast::{Array, Object, ObjectPropName, StringLit, Value};
use jsonc_parser::common::Ranged;
use rustc_hash::FxHashSet;

use super::language::Language;
use super::parse::number_value;
use super::problem::Problem;
use super::shape::{Record, Shape, Word, is_same_word};
use super::source::Source;

/// 2^63: whole numbers must fit in a script's `int`.
const INT_LIMIT: f64 = 9_223_372_036_854_775_808.0;
const LONGEST_QUOTE: usize = 40;

/// Each checking method returns whether the value can still be deserialized.
pub(super) struct Checker<'s> {
    text: &'s str,
    findings: Vec<Finding>,
    language: Option<Language>,
}

pub(super) struct Checked {
    /// Whether the file can still be deserialized.
    pub is_readable: bool,
    pub problems: Vec<Problem>,
    /// That of the file's first key that differs between the languages.
    pub language: Option<Language>,
}

/// A problem whose message is not complete yet. Its path is built backwards as the recursion
/// returns, so that no time is spent on paths in a valid file.
struct Finding {
    offset: usize,
    subject: Option<String>,
    path: String,
    message: String,
}

impl<'s> Checker<'s> {
    pub fn run(source: &'s Source, root: &mut Value, shape: &Shape) -> Checked {
        let mut checker = Self {
            text: source.text(),
            findings: Vec::new(),
            language: None,
        };
        let is_readable = checker.value(root, shape);
        let problems = checker.findings.into_iter().map(|finding| {
            let mut text = finding.subject.map(|name| name + ": ").unwrap_or_default();
            let _ = match finding.path.trim_start_matches('.') {
                "" => write!(text, "{}", finding.message),
                path => write!(text, "{path}: {}", finding.message),
            };
            Problem::in_file(source.name(), source.line_of(finding.offset), text)
        });
        Checked {
            is_readable,
            problems: problems.collect(),
            language: checker.language,
        }
    }

    fn reject(&mut self, place: &impl Ranged, message: String) -> bool {
        self.findings.push(Finding {
            offset: place.start(),
            subject: None,
            path: String::new(),
            message,
        });
        false
    }

    fn expected(&mut self, value: &Value, expected: impl Display) -> bool {
        let found: String = match value {
            Value::Array(_) => "a list".into(),
            Value::Object(_) => "an object".into(),
            _ => value.text(self.text).chars().take(LONGEST_QUOTE).collect(),
        };
        self.reject(value, format!("must be {expected}, not {found}"))
    }

    fn child(&mut self, value: &mut Value, shape: &Shape, step: impl Display) -> bool {
        let first = self.findings.len();
        let readable = self.value(value, shape);
        for finding in &mut self.findings[first..] {
            if finding.subject.is_none() {
                finding.path.insert_str(0, &step.to_string());
            }
        }
        readable
    }

    fn value(&mut self, value: &mut Value, shape: &Shape) -> bool {
        let shape = match shape {
            Shape::Either(options) => option_for(options, value).unwrap_or(shape),
            _ => shape,
        };
        match (shape, &mut *value) {
            (Shape::Any, _) | (Shape::Bool, Value::BooleanLit(_)) => true,
            (&Shape::Number { whole, min, max }, Value::NumberLit(it)) => {
                match number_value(it.value) {
                    n if !n.is_finite() => self.expected(value, "a finite number"),
                    n if whole && n.fract() != 0.0 => self.expected(value, "a whole number"),
                    n if min == 0.0 && n < min => self.expected(value, "0 or more"),
                    n if n < min => self.expected(value, format_args!("at least {min}")),
                    n if n > max => self.expected(value, format_args!("at most {max}")),
                    n if whole && n.abs() > INT_LIMIT => self.expected(value, "a 64-bit int"),
                    _ => true,
                }
            }
            (Shape::Text { may_be_empty }, Value::StringLit(it)) => {
                *may_be_empty || !it.value.trim().is_empty() || self.expected(value, "a name")
            }
            (Shape::Choice(words), Value::StringLit(it)) => self.choice(it, words, shape),
            (Shape::List { item, min, max }, Value::Array(it)) => self.list(it, item, *min, *max),
            (Shape::Map(item), Value::Object(it)) => self.map(it, item),
            (Shape::Record(record), Value::Object(it)) => self.record(it, record),
            _ => self.expected(value, shape.describe(self.language)),
        }
    }

    fn choice(&mut self, text: &mut StringLit, words: &[Word], shape: &Shape) -> bool {
        let typed = &text.value;
        let is_typed = |word: &&Word| word.spellings().any(|it| is_same_word(it, typed));
        let Some(word) = words.iter().find(is_typed) else {
            let hint = Word::suggest(typed.trim(), words.iter(), self.language);
            let expected = shape.describe(self.language);
            let message = format!("must be {expected}, not \"{typed}\"{hint}");
            return self.reject(text, message);
        };
        if word.own != *typed {
            text.value = word.own.clone().into();
        }
        true
    }

    fn list(&mut self, list: &mut Array, item: &Shape, min: usize, max: usize) -> bool {
        let count = list.elements.len();
        if count < min || count > max {
            let (word, limit) = if count < min {
                ("least", min)
            } else {
                ("most", max)
            };
            let message = format!("must have at {word} {limit} entries, not {count}");
            return self.reject(list, message);
        }
        let mut index = 0;
        list.elements.retain_mut(|element| {
            let readable = self.child(element, item, format_args!("[{index}]"));
            index += 1;
            readable
        });
        // The position of a number gives its meaning, so a list of numbers cannot lose any.
        list.elements.len() == count || !matches!(item, Shape::Number { .. })
    }

    fn given_twice(&mut self, key: &ObjectPropName, first: &str) -> bool {
        let message = match key.as_str() {
            second if second == first => format!("the key \"{first}\" is given twice"),
            second => format!("\"{first}\" and \"{second}\" are the same key; keep only one"),
        };
        self.reject(key, message)
    }

    fn map(&mut self, object: &mut Object, item: &Shape) -> bool {
        let mut seen = FxHashSet::default();
        object.properties.retain_mut(|property| {
            let key = property.name.as_str();
            if !seen.insert(key.to_owned()) {
                return self.given_twice(&property.name, key);
            }
            self.child(&mut property.value, item, format_args!(".{key}"))
        });
        true
    }

    fn record(&mut self, object: &mut Object, record: &Record) -> bool {
        let first = self.findings.len();
        // `seen` has one bit for each field of the record.
        let (mut seen, mut readable) = (0_u64, true);
        let mut translated: Vec<(usize, &str)> = Vec::new();
        object.properties.retain_mut(|property| {
            let key = property.name.as_str();
            let Some(index) = field_index(record, key) else {
                if !record.allows_other_keys {
                    let known = record.fields.iter().map(|field| &field.key);
                    let hint = Word::suggest(key, known, self.language);
                    self.reject(&property.name, format!("unknown key \"{key}\"{hint}"));
                }
                return false;
            };
            let field = &record.fields[index];
            let spelling = field
                .key
                .spellings()
                .find(|&it| it == key)
                .unwrap_or_default();
            if seen & (1 << index) != 0 {
                let first = translated.iter().find(|&&(other, _)| other == index);
                return self.given_twice(&property.name, first.map_or(&field.key.own, |it| it.1));
            }
            seen |= 1 << index;
            if self.language.is_none() && !field.key.translations.is_empty() {
                self.language = Language::of(key);
            }
            if spelling != field.key.own {
                translated.push((index, spelling));
                property.name = ObjectPropName::String(StringLit {
                    range: property.name.range(),
                    value: field.key.own.clone().into(),
                });
            }
            if !field.required && matches!(property.value, Value::NullKeyword(_)) {
                return false;
            }
            let good = self.child(
                &mut property.value,
                &field.shape,
                format_args!(".{spelling}"),
            );
            readable &= good || !field.required;
            good
        });
        for (index, field) in record.fields.iter().enumerate() {
            if field.required && seen & (1 << index) == 0 {
                let key = field.key.written_in(self.language);
                readable = self.reject(object, format!("the key \"{key}\" is missing"));
            }
        }
        if self.findings.len() > first
            && let Some(subject) = subject(object, record)
        {
            for finding in &mut self.findings[first..] {
                finding.subject.get_or_insert_with(|| subject.clone());
            }
        }
        readable
    }
}

fn field_index(record: &Record, key: &str) -> Option<usize> {
    let mut fields = record.fields.iter();
    fields.position(|field| field.key.own == key || field.key.translations.contains(&key))
}

/// What messages call an object that has an id, such as `node "vigor"`.
fn subject(object: &Object, record: &Record) -> Option<String> {
    let mut fields = record.fields.iter();
    fields.find(|field| field.key.own == "id" && field.required)?;
    let id = &object.get_string("id")?.value;
    Some(format!("{} \"{id}\"", record.title.as_ref()?))
}

/// The first of the `options` of a [`Shape::Either`] that takes this type of value.
fn option_for<'s>(options: &'s [Shape], value: &Value) -> Option<&'s Shape> {
    options.iter().find_map(|option| match (option, value) {
        (Shape::Either(options), _) => option_for(options, value),
        (Shape::Any, _)
        | (Shape::Bool, Value::BooleanLit(_))
        | (Shape::Number { .. }, Value::NumberLit(_))
        | (Shape::Text { .. } | Shape::Choice(_), Value::StringLit(_))
        | (Shape::List { .. }, Value::Array(_))
        | (Shape::Map(_) | Shape::Record(_), Value::Object(_)) => Some(option),
        _ => None,
    })
}
