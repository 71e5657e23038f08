//! What statuses, abilities and items have in common, and the table that finds one by its id.

use std::ops::{Deref, Index};

use rustc_hash::FxHashMap;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::Error;
use crate::data::{Report, SourceOffset};

/// One name, or a list of names.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum Names {
    /// One name.
    One(#[schemars(length(min = 1))] String),
    /// Several names.
    List(#[schemars(inner(length(min = 1)))] Vec<String>),
}

impl Default for Names {
    fn default() -> Self {
        Self::List(Vec::new())
    }
}

impl Deref for Names {
    type Target = [String];

    fn deref(&self) -> &[String] {
        match self {
            Self::One(name) => std::slice::from_ref(name),
            Self::List(names) => names,
        }
    }
}

/// What a UI shows of a status, an ability or an item.
#[derive(Clone, Copy, Debug)]
pub struct Caption<'e> {
    /// Its id.
    pub id: &'e str,
    /// Its name, or its id if it has none.
    pub name: &'e str,
    /// A longer text for players.
    pub description: &'e str,
    /// Whatever the game finds its icon by.
    pub icon: &'e str,
    /// Its tags.
    pub tags: &'e [String],
    /// Whatever the game keeps with it.
    pub meta: &'e serde_json::Value,
}

/// A status, an ability or an item.
pub trait Entry {
    /// What messages call one.
    const NOUN: &'static str;

    /// What a UI shows of it.
    fn caption(&self) -> Caption<'_>;

    /// The ids that a save may know it by, besides its own.
    fn former_ids(&self) -> &[String];

    /// What messages call this one.
    fn subject(&self) -> String {
        format!("{} \"{}\"", Self::NOUN, self.caption().id)
    }
}

/// Where an entry is written.
pub(super) trait Placed: Entry {
    fn at(&self) -> SourceOffset;
    fn meta_mut(&mut self) -> &mut serde_json::Value;
}

/// Declares a struct with the keys that every [`Entry`] has. Serde's `flatten` cannot do this,
/// because it does not refuse unknown keys.
macro_rules! entry {
    ($(#[$attribute:meta])* $noun:literal, $Name:ident { $($fields:tt)* }) => {
        $(#[$attribute])*
        #[derive(Clone, Debug, serde::Deserialize, schemars::JsonSchema)]
        #[serde(deny_unknown_fields)]
        #[schemars(title = $noun)]
        pub struct $Name {
            /// What scripts and saves know it by.
            #[schemars(length(min = 1))]
            pub id: String,
            /// What players read.
            #[serde(default)]
            name: String,
            /// A longer text for players.
            #[serde(default)]
            description: String,
            /// Whatever the game finds its icon by.
            #[serde(default)]
            icon: String,
            /// Words that say what kind it is, such as "fire".
            #[serde(default)]
            pub tags: super::Names,
            /// Anything that the game wants to keep here. Cripta does not read it.
            #[serde(default)]
            meta: serde_json::Value,
            /// Its former ids, so that saves survive a rename.
            #[serde(default)]
            former_ids: super::Names,
            #[serde(rename = "@at", default)]
            #[schemars(skip)]
            pub(super) at: crate::data::SourceOffset,
            $($fields)*
        }

        impl super::Entry for $Name {
            const NOUN: &'static str = $noun;

            fn caption(&self) -> super::Caption<'_> {
                super::Caption {
                    id: &self.id,
                    name: if self.name.is_empty() { &self.id } else { &self.name },
                    description: &self.description,
                    icon: &self.icon,
                    tags: &self.tags,
                    meta: &self.meta,
                }
            }

            fn former_ids(&self) -> &[String] {
                &self.former_ids
            }
        }

        impl super::entry::Placed for $Name {
            fn at(&self) -> crate::data::SourceOffset {
                self.at
            }

            fn meta_mut(&mut self) -> &mut serde_json::Value {
                &mut self.meta
            }
        }
    };
}
pub(super) use entry;

/// Entries in the order of their files.
#[derive(Clone, Debug)]
pub struct Table<T> {
    pub(super) entries: Vec<T>,
    /// The file that each entry comes from.
    pub(super) files: Vec<usize>,
    index: FxHashMap<String, usize>,
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self {
            entries: Vec::new(),
            files: Vec::new(),
            index: FxHashMap::default(),
        }
    }
}

impl<T: Entry> Table<T> {
    /// Every entry.
    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.entries.iter()
    }

    /// Every id.
    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.iter().map(|it| it.caption().id)
    }

    /// The index of `id`.
    pub fn position(&self, id: &str) -> Option<usize> {
        self.index.get(id).copied()
    }

    /// The index of `id`, or an error that suggests a near one.
    pub fn find(&self, id: &str) -> Result<usize, Error> {
        self.position(id)
            .ok_or_else(|| Error::unknown(T::NOUN, id, self.ids()))
    }

    /// The index of the entry that a save calls `id`.
    pub(crate) fn position_of_saved(&self, id: &str) -> Option<usize> {
        let renamed = || {
            self.iter()
                .position(|it| it.former_ids().iter().any(|old| old == id))
        };
        self.position(id).or_else(renamed)
    }
}

impl<T> Index<usize> for Table<T> {
    type Output = T;

    fn index(&self, index: usize) -> &T {
        &self.entries[index]
    }
}

/// Adds the entries of one file. Each replaces an entry with its id from an included file.
pub(super) fn add_entries<T: Placed>(
    table: &mut Table<T>,
    entries: Vec<T>,
    file: usize,
    report: &mut Report,
) {
    for mut entry in entries {
        *entry.meta_mut() = report
            .value_as_typed(entry.at(), "meta")
            .unwrap_or_default();
        match table.position(entry.caption().id) {
            Some(first) if table.files[first] == file => {
                let line = report.line(table[first].at(), "id").unwrap_or(1);
                let message = format!(
                    "{}: duplicate id, first used on line {line}",
                    entry.subject()
                );
                report.add(entry.at(), "id", message);
            }
            Some(earlier) => (table.entries[earlier], table.files[earlier]) = (entry, file),
            None => {
                table
                    .index
                    .insert(entry.caption().id.into(), table.entries.len());
                table.entries.push(entry);
                table.files.push(file);
            }
        }
    }
}

/// Reports each former id that a save could not tell from another id.
pub(super) fn check_former_ids<T: Placed>(table: &Table<T>, reports: &mut [Report]) {
    let mut owners = FxHashMap::default();
    for (index, entry) in table.iter().enumerate() {
        for former in entry.former_ids() {
            let first = *owners.entry(former).or_insert(index);
            let clash = match table.position(former) {
                Some(_) => "which is still in use".into(),
                None if first != index => format!("as {} does", table[first].subject()),
                None => continue,
            };
            let message = format!(
                "{}: former_ids lists \"{former}\", {clash}",
                entry.subject()
            );
            reports[table.files[index]].add(entry.at(), "former_ids", message);
        }
    }
}
