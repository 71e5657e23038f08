//! Checks a parsed file against its shape. What is wrong is reported and removed, so that the rest
//! can still be read and checked in the same run.

use std::fmt::{Display, Write};

use jsonc_parser::ast::{Array, Object, Value};
use jsonc_parser::common::Ranged;
use rustc_hash::FxHashSet;

use super::shape::{Record, Shape};
use super::{Problem, Source, did_you_mean};

/// 2^63: whole numbers must fit in a script's `int`.
const INT_LIMIT: f64 = 9_223_372_036_854_775_808.0;
const LONGEST_QUOTE: usize = 40;

pub(super) struct Checker<'s> {
    source: &'s Source,
    findings: Vec<Finding>,
}

/// The path is built backwards as the recursion unwinds, so a good file never pays for it.
struct Finding {
    offset: usize,
    subject: Option<String>,
    path: String,
    message: String,
}

impl<'s> Checker<'s> {
    /// Returns whether `value` can still be read, and the problems.
    pub fn run(source: &'s Source, value: &mut Value, shape: &Shape) -> (bool, Vec<Problem>) {
        let findings = Vec::new();
        let mut checker = Self { source, findings };
        let readable = checker.value(value, shape);
        let problems = checker.findings.into_iter().map(|finding| {
            let mut text = finding.subject.map(|name| name + ": ").unwrap_or_default();
            let _ = match finding.path.trim_start_matches('.') {
                "" => write!(text, "{}", finding.message),
                path => write!(text, "{path}: {}", finding.message),
            };
            Problem::in_file(source.name(), source.line_of(finding.offset), text)
        });
        (readable, problems.collect())
    }

    fn reject(&mut self, offset: usize, message: String) -> bool {
        self.findings.push(Finding {
            offset,
            subject: None,
            path: String::new(),
            message,
        });
        false
    }

    fn expected(&mut self, value: &Value, expected: impl Display) -> bool {
        let found = match value {
            Value::Array(_) => "a list".into(),
            Value::Object(_) => "an object".into(),
            _ => {
                let typed = &self.source.text()[value.start()..value.end()];
                typed.chars().take(LONGEST_QUOTE).collect::<String>()
            }
        };
        self.reject(value.start(), format!("must be {expected}, not {found}"))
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
        match (shape, &mut *value) {
            (Shape::Any, _) | (Shape::Bool, Value::BooleanLit(_)) => true,
            (&Shape::Number { whole, min, max }, Value::NumberLit(number)) => {
                match number.value.parse::<f64>() {
                    Ok(n) if !n.is_finite() => self.expected(value, "a finite number"),
                    Ok(n) if whole && n.fract() != 0.0 => self.expected(value, "a whole number"),
                    Ok(n) if min == 0.0 && n < min => self.expected(value, "0 or more"),
                    Ok(n) if n < min => self.expected(value, format_args!("at least {min}")),
                    Ok(n) if n > max => self.expected(value, format_args!("at most {max}")),
                    Ok(n) if whole && n.abs() > INT_LIMIT => self.expected(value, "a 64-bit int"),
                    Ok(_) => true,
                    Err(_) => self.expected(value, shape.describe()),
                }
            }
            (Shape::Text { may_be_empty }, Value::StringLit(text)) => {
                *may_be_empty || !text.value.trim().is_empty() || self.expected(value, "a name")
            }
            (Shape::Choice(words), Value::StringLit(text)) => {
                let typed = text.value.trim();
                if let Some(word) = words.iter().find(|word| word.eq_ignore_ascii_case(typed)) {
                    if text.value != *word {
                        text.value = word.clone().into();
                    }
                    return true;
                }
                let hint = did_you_mean(typed, words.iter().map(String::as_str));
                let message = format!("must be {}, not \"{typed}\"{hint}", shape.describe());
                self.reject(text.start(), message)
            }
            (Shape::List { item, min, max }, Value::Array(list)) => {
                self.list(list, item, *min, *max)
            }
            (Shape::Map(item), Value::Object(object)) => self.map(object, item),
            (Shape::Record(record), Value::Object(object)) => self.record(object, record),
            (Shape::Either(options), _) => {
                match options.iter().find(|option| is_same_kind(option, value)) {
                    Some(option) => self.value(value, option),
                    None => self.expected(value, shape.describe()),
                }
            }
            _ => self.expected(value, shape.describe()),
        }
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
            return self.reject(list.start(), message);
        }
        let mut index = 0;
        list.elements.retain_mut(|element| {
            index += 1;
            self.child(element, item, format_args!("[{}]", index - 1))
        });
        // Numbers mean something by their position, so a list of them is read whole or not at all.
        list.elements.len() == count || !matches!(item, Shape::Number { .. })
    }

    fn map(&mut self, object: &mut Object, item: &Shape) -> bool {
        let mut seen = FxHashSet::default();
        object.properties.retain_mut(|entry| {
            let key = entry.name.as_str();
            if !seen.insert(key.to_owned()) {
                return self.reject(entry.start(), format!("the key \"{key}\" is given twice"));
            }
            self.child(&mut entry.value, item, format_args!(".{key}"))
        });
        true
    }

    fn record(&mut self, object: &mut Object, record: &Record) -> bool {
        let first = self.findings.len();
        let (mut seen, mut readable) = (0_u64, true);
        object.properties.retain_mut(|entry| {
            let key = entry.name.as_str();
            let Some(index) = record.fields.iter().position(|field| field.key == key) else {
                if !record.allows_other_keys {
                    let known = record.fields.iter().map(|field| field.key.as_str());
                    let hint = did_you_mean(key, known);
                    self.reject(entry.start(), format!("unknown key \"{key}\"{hint}"));
                }
                return false;
            };
            if seen & (1 << index) != 0 {
                return self.reject(entry.start(), format!("the key \"{key}\" is given twice"));
            }
            seen |= 1 << index;
            let field = &record.fields[index];
            if !field.required && matches!(entry.value, Value::NullKeyword(_)) {
                return false;
            }
            let good = self.child(&mut entry.value, &field.shape, format_args!(".{key}"));
            readable &= good || !field.required;
            good
        });
        for (index, field) in record.fields.iter().enumerate() {
            if field.required && seen & (1 << index) == 0 {
                let message = format!("the key \"{}\" is missing", field.key);
                readable = self.reject(object.start(), message);
            }
        }
        if self.findings.len() > first
            && let (Some(title), Some(id)) = (&record.title, object.get_string("id"))
            && record
                .fields
                .iter()
                .any(|field| field.key == "id" && field.required)
        {
            for finding in &mut self.findings[first..] {
                finding
                    .subject
                    .get_or_insert_with(|| format!("{title} \"{}\"", id.value));
            }
        }
        readable
    }
}

fn is_same_kind(shape: &Shape, value: &Value) -> bool {
    matches!(
        (shape, value),
        (Shape::Bool, Value::BooleanLit(_))
            | (Shape::Number { .. }, Value::NumberLit(_))
            | (Shape::Text { .. } | Shape::Choice(_), Value::StringLit(_))
            | (Shape::List { .. }, Value::Array(_))
            | (Shape::Map(_) | Shape::Record(_), Value::Object(_))
    )
}
