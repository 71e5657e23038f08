//! Checks a parsed file against its shape. What is wrong is reported and removed, so that the rest
//! can still be read and checked in the same run.

use std::fmt::{Display, Write};

use rustc_hash::FxHashSet;

use super::deserialize::is_same_word;
use super::document::{Document, Kind};
use super::shape::{Record, Shape};
use super::{Problem, Source, did_you_mean};

/// 2^63: whole numbers must fit in a script's `int`.
const INT_LIMIT: f64 = 9_223_372_036_854_775_808.0;
const LONGEST_QUOTE: usize = 40;

pub(super) struct Checker<'d, 's> {
    document: &'d mut Document<'s>,
    findings: Vec<Finding>,
}

/// The path is built backwards as the recursion unwinds, so a good file never pays for it.
struct Finding {
    offset: usize,
    subject: Option<String>,
    path: String,
    message: String,
}

impl<'d, 's> Checker<'d, 's> {
    /// Returns whether `document` can still be read, and the problems.
    pub fn run(
        source: &Source,
        document: &'d mut Document<'s>,
        shape: &Shape,
    ) -> (bool, Vec<Problem>) {
        let findings = Vec::new();
        let mut checker = Self { document, findings };
        let readable = checker.value(Document::ROOT, shape);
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

    fn reject(&mut self, token: usize, message: String) -> bool {
        self.findings.push(Finding {
            offset: self.document.offset(token),
            subject: None,
            path: String::new(),
            message,
        });
        false
    }

    fn expected(&mut self, value: usize, expected: impl Display) -> bool {
        let typed = self.document.typed(value).chars();
        let found: String = match self.document.kind(value) {
            Kind::List => "a list".into(),
            Kind::Object => "an object".into(),
            _ => typed.take(LONGEST_QUOTE).collect(),
        };
        self.reject(value, format!("must be {expected}, not {found}"))
    }

    fn child(&mut self, value: usize, shape: &Shape, step: impl Display) -> bool {
        let first = self.findings.len();
        let readable = self.value(value, shape);
        for finding in &mut self.findings[first..] {
            if finding.subject.is_none() {
                finding.path.insert_str(0, &step.to_string());
            }
        }
        readable
    }

    /// Removes each value of a list or an object that `keep` refuses.
    fn retain(&mut self, parent: usize, mut keep: impl FnMut(&mut Self, usize) -> bool) {
        let key = usize::from(self.document.kind(parent) == Kind::Object);
        let mut position = parent + 1;
        while position < self.document.next(parent) {
            let value = position + key;
            if !keep(self, value) {
                self.document.remove(value);
            }
            position = self.document.next(value);
        }
    }

    fn value(&mut self, value: usize, shape: &Shape) -> bool {
        let kind = self.document.kind(value);
        let Some(shape) = form_for(shape, kind) else {
            return self.expected(value, shape.describe());
        };
        match shape {
            Shape::Any | Shape::Bool | Shape::Either(_) => true,
            &Shape::Number { whole, min, max } => match self.document.number(value) {
                n if !n.is_finite() => self.expected(value, "a finite number"),
                n if whole && n.fract() != 0.0 => self.expected(value, "a whole number"),
                n if min == 0.0 && n < min => self.expected(value, "0 or more"),
                n if n < min => self.expected(value, format_args!("at least {min}")),
                n if n > max => self.expected(value, format_args!("at most {max}")),
                n if whole && n.abs() > INT_LIMIT => self.expected(value, "a 64-bit int"),
                _ => true,
            },
            Shape::Text { may_be_empty } => {
                *may_be_empty
                    || !self.document.string(value).trim().is_empty()
                    || self.expected(value, "a name")
            }
            Shape::Choice(words) => {
                let typed = self.document.string(value);
                words.iter().any(|word| is_same_word(word, &typed)) || {
                    let hint = did_you_mean(typed.trim(), words.iter().map(String::as_str));
                    let message = format!("must be {}, not \"{typed}\"{hint}", shape.describe());
                    self.reject(value, message)
                }
            }
            Shape::List { item, min, max } => self.list(value, item, *min, *max),
            Shape::Map(item) => self.map(value, item),
            Shape::Record(record) => self.record(value, record),
        }
    }

    fn list(&mut self, list: usize, item: &Shape, min: usize, max: usize) -> bool {
        let count = self.document.children(list).count();
        if count < min || count > max {
            let (word, limit) = if count < min {
                ("least", min)
            } else {
                ("most", max)
            };
            let message = format!("must have at {word} {limit} entries, not {count}");
            return self.reject(list, message);
        }
        let (mut index, mut is_whole) = (0, true);
        self.retain(list, |checker, element| {
            let readable = checker.child(element, item, format_args!("[{index}]"));
            (index, is_whole) = (index + 1, is_whole && readable);
            readable
        });
        // Numbers mean something by their position, so a list of them is read whole or not at all.
        is_whole || !matches!(item, Shape::Number { .. })
    }

    fn repeated(&mut self, key: usize) -> bool {
        let name = self.document.string(key);
        self.reject(key, format!("the key \"{name}\" is given twice"))
    }

    fn map(&mut self, object: usize, item: &Shape) -> bool {
        let mut seen = FxHashSet::default();
        self.retain(object, |checker, value| {
            let key = checker.document.string(value - 1);
            if !seen.insert(key.clone()) {
                return checker.repeated(value - 1);
            }
            checker.child(value, item, format_args!(".{key}"))
        });
        true
    }

    fn record(&mut self, object: usize, record: &Record) -> bool {
        let first = self.findings.len();
        let (mut seen, mut readable) = (0_u64, true);
        self.retain(object, |checker, value| {
            let key = checker.document.string(value - 1);
            let Some(index) = record.fields.iter().position(|field| field.key == key) else {
                if !record.allows_other_keys {
                    let known = record.fields.iter().map(|field| field.key.as_str());
                    let hint = did_you_mean(&key, known);
                    checker.reject(value - 1, format!("unknown key \"{key}\"{hint}"));
                }
                return false;
            };
            if seen & (1 << index) != 0 {
                return checker.repeated(value - 1);
            }
            seen |= 1 << index;
            let field = &record.fields[index];
            if !field.required && checker.document.kind(value) == Kind::Null {
                return false;
            }
            let good = checker.child(value, &field.shape, format_args!(".{key}"));
            readable &= good || !field.required;
            good
        });
        for (index, field) in record.fields.iter().enumerate() {
            if field.required && seen & (1 << index) == 0 {
                readable = self.reject(object, format!("the key \"{}\" is missing", field.key));
            }
        }
        if self.findings.len() > first
            && let Some(subject) = self.subject(object, record)
        {
            for finding in &mut self.findings[first..] {
                finding.subject.get_or_insert_with(|| subject.clone());
            }
        }
        readable
    }

    /// What messages call an object that has an id, such as `node "vigor"`.
    fn subject(&self, object: usize, record: &Record) -> Option<String> {
        let mut fields = record.fields.iter();
        fields.find(|field| field.key == "id" && field.required)?;
        let id = self.document.string(self.document.get(object, "id")?);
        Some(format!("{} \"{id}\"", record.title.as_ref()?))
    }
}

/// The form of `shape` that takes a value of this kind, if it has one.
fn form_for(shape: &Shape, kind: Kind) -> Option<&Shape> {
    match (shape, kind) {
        (Shape::Either(options), _) => options.iter().find_map(|option| form_for(option, kind)),
        (Shape::Any, _)
        | (Shape::Bool, Kind::True | Kind::False)
        | (Shape::Number { .. }, Kind::Number)
        | (Shape::Text { .. } | Shape::Choice(_), Kind::Text | Kind::EscapedText)
        | (Shape::List { .. }, Kind::List)
        | (Shape::Map(_) | Shape::Record(_), Kind::Object) => Some(shape),
        _ => None,
    }
}
