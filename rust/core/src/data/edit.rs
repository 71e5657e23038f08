//! Changes JSON by splicing its text, so that all around a change stays as it was typed.

use serde_json::Value;

use super::document::Kind;
use super::format::document_of;
use super::outline::{Outline, plain_breaks};
use super::splice::Splice;
use super::{Problem, Source};

/// The keys and indices that lead from the root to a value.
pub(crate) type Path<'p> = &'p [Value];

/// Text whose syntax is sound, and stays so.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct JsonText {
    text: String,
    /// Where a new key goes among those that an object has.
    key_order: &'static [&'static str],
}

impl JsonText {
    pub fn new(
        name: &str,
        text: String,
        key_order: &'static [&'static str],
    ) -> Result<Self, Problem> {
        document_of(&Source::from_text(name, text.as_str())?)?;
        // A decomposed accent in a bare key is the one thing that only the loader reads.
        if Outline::of(&text, &plain_breaks(&text)).is_none() {
            let cause = "a key with an accent must be in quotes";
            return Err(Problem::in_file(name, None, cause));
        }
        Ok(Self { text, key_order })
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    fn read<R>(&self, read: impl FnOnce(&Outline) -> R) -> R {
        let plain = plain_breaks(&self.text);
        read(&Outline::of(&self.text, &plain).expect("every change is parsed before it is kept"))
    }

    pub fn get(&self, path: Path) -> Option<Value> {
        self.read(|it| it.find(path).map(|value| it.value(value)))
    }

    pub fn comments(&self) -> Vec<String> {
        self.read(|it| it.comments())
    }

    /// The first and last line of each entry of a list.
    pub fn lines(&self, list: Path) -> Vec<(usize, usize)> {
        self.read(|it| it.find(list).map(|list| it.lines(list)).unwrap_or_default())
    }

    /// Writes only the parts of `value` that differ. Missing parents are made, and the index after
    /// a list's last appends.
    pub fn set(&mut self, path: Path, value: &Value) -> Result<(), String> {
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
            (Some(_), _) => self.change(|it| Ok(it.replace(it.require(path)?, value))),
            (None, _) => self.insert(path, value),
        }
    }

    fn insert(&mut self, path: Path, value: &Value) -> Result<(), String> {
        let (step, parent) = path.split_last().ok_or("the path is empty")?;
        if self.read(|it| it.find(parent).is_none_or(|at| it.kind(at) == Kind::Null)) {
            return match step {
                Value::String(key) => self.set(parent, &serde_json::json!({ key: value })),
                _ if *step == 0 => self.set(parent, &serde_json::json!([value])),
                _ => Err(format!("{} does not exist", describe(parent))),
            };
        }
        let order = self.key_order;
        self.change(|it| {
            let container = it.require(parent)?;
            let entries = it.entries(container);
            let (key, after) = match (it.kind(container), step) {
                (Kind::Object, Value::String(key)) => {
                    (Some(key.as_str()), it.place_of(key, &entries, order))
                }
                (Kind::List, _) if *step == entries.len() => (None, entries.last().copied()),
                (Kind::List, _) => return Err(format!("{} has no entry {step}", describe(parent))),
                (_, Value::String(_)) => {
                    return Err(format!("{} is not an object", describe(parent)));
                }
                _ => return Err(format!("{} is not a list", describe(parent))),
            };
            let entry = it.spell_entry(container, after, key, value);
            Ok(it.insert(container, after, &entry))
        })
    }

    /// Removing what is not there changes nothing.
    pub fn remove(&mut self, path: Path) -> Result<(), String> {
        let (_, parent) = path.split_last().ok_or("the path is empty")?;
        self.change(|it| match it.find(path) {
            Some(value) => Ok(it.remove(it.require(parent)?, value)),
            None => Ok(Vec::new()),
        })
    }

    /// Gives a key another name, where it stands.
    pub fn rename_key(&mut self, path: Path, name: &str) -> Result<(), String> {
        let Some((Value::String(_), parent)) = path.split_last() else {
            return Err("the path does not end in a key".into());
        };
        self.change(|it| match it.find(&[parent, &[name.into()]].concat()) {
            Some(_) => Err(format!("{} already has \"{name}\"", describe(parent))),
            None => Ok(it.replace_key(it.require(path)?, name)),
        })
    }

    /// Appends to a list one of its entries, as it was typed.
    pub fn repeat(&mut self, list: Path, index: usize) -> Result<(), String> {
        self.change(|it| {
            let entry = it.typed(it.require(&[list, &[index.into()]].concat())?);
            let list = it.require(list)?;
            Ok(it.insert(list, it.entries(list).last().copied(), entry))
        })
    }

    fn change(
        &mut self,
        plan: impl FnOnce(&Outline) -> Result<Vec<Splice>, String>,
    ) -> Result<(), String> {
        let mut text = self.text.clone();
        for (range, new) in self.read(plan)?.into_iter().rev() {
            text.replace_range(range, &new);
        }
        if Outline::of(&text, &plain_breaks(&text)).is_none() {
            return Err("the result would not be valid JSON".into());
        }
        self.text = text;
        Ok(())
    }
}

/// A path as the validator writes it, such as `nodos[2].requiere`.
pub(super) fn describe(path: Path) -> String {
    let steps = path.iter().map(|step| match step {
        Value::String(key) => format!(".{key}"),
        index => format!("[{index}]"),
    });
    steps.collect::<String>().trim_start_matches('.').into()
}

fn is_same(old: &Value, new: &Value) -> bool {
    old == new || (old.is_number() && old.as_f64() == new.as_f64())
}
