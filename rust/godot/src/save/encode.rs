//! Writes the engine's values as the JSON of a save. The parent module describes the format.

use std::cell::{Cell, RefCell};
use std::fmt::{self, Display};

use base64::display::Base64Display;
use base64::prelude::BASE64_STANDARD;
use cripta_core::MAX_SAVE_BYTES;
use cripta_support::convert::type_name;
use cripta_support::text::ToText;
use godot::global::var_to_bytes;
use godot::meta::inspect::ElementType;
use godot::prelude::*;
use serde::ser::{Error, SerializeMap, SerializeSeq};
use serde::{Serialize, Serializer};

use super::{ANY_TYPE, LIVE_TYPES, MAX_DEPTH};

/// The most values that one save may hold. An array can hold the same inner array twice, which
/// holds another twice, and so on. That takes little memory, but every use is written out in full,
/// so the output doubles with each level.
const MAX_VALUES: usize = 10_000_000;

/// A script's dictionary, ready to be written.
pub struct Data {
    dictionary: AnyDictionary,
    values: Cell<usize>,
    /// After a failure, the keys that lead to the value at fault.
    path: RefCell<String>,
}

impl Data {
    pub fn new(dictionary: AnyDictionary) -> Self {
        Self {
            dictionary,
            values: Cell::new(0),
            path: RefCell::default(),
        }
    }

    /// The place at which writing failed, such as `datos[bag][3]`.
    pub fn place_of_failure(&self) -> String {
        format!("datos{}", self.path.borrow())
    }
}

impl Serialize for Data {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let top = Level {
            data: self,
            depth: 1,
        };
        Entries(top, &self.dictionary).serialize(out)
    }
}

/// One level of nesting.
#[derive(Clone, Copy)]
struct Level<'a> {
    data: &'a Data,
    depth: usize,
}

impl Level<'_> {
    fn deeper(self) -> Self {
        Self {
            depth: self.depth + 1,
            ..self
        }
    }

    /// If `result` is an error, puts `step` (a key or an index) at the front of the path to the
    /// value that failed. Each enclosing container does the same, which builds a path like
    /// `[bag][3]`.
    fn blame<T, E>(self, step: impl Display, result: Result<T, E>) -> Result<T, E> {
        result.inspect_err(|_| {
            self.data
                .path
                .borrow_mut()
                .insert_str(0, &format!("[{step}]"))
        })
    }
}

struct Value<'a>(Level<'a>, &'a Variant);
struct Items<'a>(Level<'a>, &'a AnyArray);
struct Entries<'a>(Level<'a>, &'a AnyDictionary);

impl Serialize for Value<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let Self(level, value) = *self;
        let refuse = |cause: String| Err(S::Error::custom(cause));
        level.data.values.update(|count| count + 1);
        if level.data.values.get() > MAX_VALUES {
            return refuse(format!("it exceeds the limit of {MAX_VALUES} values"));
        }
        if level.depth > MAX_DEPTH {
            return refuse(format!(
                "it contains itself, or nests deeper than {MAX_DEPTH}"
            ));
        }
        check_size(value)?;
        match value.get_type() {
            VariantType::NIL => out.serialize_unit(),
            VariantType::BOOL => out.serialize_bool(value.to()),
            VariantType::INT => out.serialize_i64(value.to()),
            VariantType::FLOAT if value.to::<f64>().is_finite() => out.serialize_f64(value.to()),
            VariantType::STRING => out.serialize_str(&value.to_text()),
            VariantType::STRING_NAME => out.collect_map([("$StringName", value.to_text())]),
            VariantType::ARRAY => {
                let array = value.to::<AnyArray>();
                typed(out, "Array", &[array.element_type()], Items(level, &array))
            }
            VariantType::DICTIONARY => {
                let entries = value.to::<AnyDictionary>();
                let types = [entries.key_element_type(), entries.value_element_type()];
                typed(out, "Dictionary", &types, Entries(level, &entries))
            }
            kind if LIVE_TYPES.contains(&kind) => {
                refuse(format!("it is of type {}", type_name(kind)))
            }
            kind => {
                let bytes = var_to_bytes(value);
                if bytes.is_empty() {
                    return refuse("there is not enough memory".into());
                }
                let text = Base64Display::new(bytes.as_slice(), &BASE64_STANDARD);
                out.collect_map([(format!("${}", type_name(kind)), format_args!("{text}"))])
            }
        }
    }
}

impl Serialize for Items<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let (Self(level, array), mut list) = (self, out.serialize_seq(None)?);
        for (index, item) in array.iter_shared().enumerate() {
            level.blame(index, list.serialize_element(&Value(level.deeper(), &item)))?;
        }
        list.end()
    }
}

impl Serialize for Entries<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let (Self(level, dictionary), mut object) = (self, out.serialize_map(None)?);
        for (key, value) in dictionary.iter_shared() {
            let name = level.blame("a key", name_of(*level, &key).map_err(S::Error::custom))?;
            level.blame(
                fmt::from_fn(|out| out.write_str(&key.to_text())),
                object.serialize_entry(&name, &Value(level.deeper(), &value)),
            )?;
        }
        object.end()
    }
}

/// Returns the text that stands for a dictionary's key in JSON, where every key must be a string.
fn name_of(level: Level, key: &Variant) -> serde_json::Result<String> {
    check_size(key)?;
    match key.get_type() {
        VariantType::STRING_NAME => return Ok(format!("&{}", key.to_text())),
        VariantType::STRING => {
            let text = key.to_text();
            if !text.starts_with(['$', '&', '@']) {
                return Ok(text);
            }
        }
        _ => {}
    }
    // Any other key is written as JSON inside a string. It may itself be a dictionary with such
    // keys, and each of those levels doubles the backslashes. So a key may nest only eight levels
    // deep.
    let depth = level.depth.max(MAX_DEPTH - 8) + 1;
    let json = serde_json::to_string(&Value(Level { depth, ..level }, key))?;
    Ok(format!("@{json}"))
}

fn typed<S: Serializer>(
    out: S,
    container: &str,
    types: &[ElementType],
    content: impl Serialize,
) -> Result<S::Ok, S::Error> {
    let name = |element: &ElementType| match element {
        ElementType::Builtin(kind) if !LIVE_TYPES.contains(kind) => type_name(*kind).to_string(),
        _ => ANY_TYPE.into(),
    };
    let names: Vec<_> = types.iter().map(name).collect();
    if names.iter().all(|name| name == ANY_TYPE) {
        content.serialize(out)
    } else {
        out.collect_map([(format!("${container}[{}]", names.join(", ")), content)])
    }
}

/// Refuses a text or a packed array that could never fit, before any copy of it is made.
fn check_size<E: Error>(value: &Variant) -> Result<(), E> {
    let packed = |bytes_each: u64| value.call("size", &[]).to::<i64>() as u64 * bytes_each;
    let least_bytes = match value.get_type() {
        VariantType::STRING => value.to::<GString>().len() as u64,
        VariantType::PACKED_STRING_ARRAY => {
            let texts = value.to::<PackedStringArray>();
            // They may all share one long string, so the sum can be too large for the web's `usize`.
            texts
                .as_slice()
                .iter()
                .map(|text| 4 + text.len() as u64)
                .sum()
        }
        VariantType::PACKED_BYTE_ARRAY => packed(1),
        VariantType::PACKED_INT32_ARRAY | VariantType::PACKED_FLOAT32_ARRAY => packed(4),
        VariantType::PACKED_INT64_ARRAY
        | VariantType::PACKED_FLOAT64_ARRAY
        | VariantType::PACKED_VECTOR2_ARRAY => packed(8),
        VariantType::PACKED_VECTOR3_ARRAY => packed(12),
        VariantType::PACKED_VECTOR4_ARRAY | VariantType::PACKED_COLOR_ARRAY => packed(16),
        _ => 0,
    };
    match least_bytes > MAX_SAVE_BYTES as u64 {
        true => Err(E::custom(format!(
            "it exceeds the limit of {} MiB",
            MAX_SAVE_BYTES >> 20
        ))),
        false => Ok(()),
    }
}
