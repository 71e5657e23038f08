//! Engine values as JSON, without loss and without objects.
//!
//! What JSON lacks is an object with one key, `$` and the type's name. A dictionary key is itself if
//! it is a plain string, `&name` if it is a `StringName`, and otherwise `@` and its own JSON.

use godot::classes::Marshalls;
use godot::global::{bytes_to_var, str_to_var, var_to_bytes};
use godot::meta::inspect::ElementType;
use godot::prelude::*;
use serde_json::{Map, Value, json};

use crate::convert::{from_json, type_name};

/// A typed container takes two of the 128 levels that the JSON parser allows.
const MAX_DEPTH: usize = 60;
/// Arrays that share arrays can hold exponentially many values in little memory.
const MAX_VALUES: usize = 10_000_000;
const ANY_TYPE: &str = "Variant";

/// These point into the running game, and mean nothing in a file.
const LIVE_TYPES: [VariantType; 4] = [
    VariantType::OBJECT,
    VariantType::CALLABLE,
    VariantType::SIGNAL,
    VariantType::RID,
];

/// What cannot be stored, and the keys that lead to it.
pub struct Unsupported {
    path: String,
    cause: String,
}

impl std::fmt::Display for Unsupported {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "datos{} {}", self.path, self.cause)
    }
}

fn unsupported<T>(cause: String) -> Result<T, Unsupported> {
    Err(Unsupported {
        path: String::new(),
        cause,
    })
}

pub fn encode(data: &AnyDictionary) -> Result<Map<String, Value>, Unsupported> {
    Encoder { values: 0 }.entries(data, 1)
}

struct Encoder {
    values: usize,
}

impl Encoder {
    fn value(&mut self, value: &Variant, depth: usize) -> Result<Value, Unsupported> {
        self.values += 1;
        if self.values > MAX_VALUES {
            return unsupported(format!("passes the limit of {MAX_VALUES} values"));
        }
        if depth > MAX_DEPTH {
            return unsupported(format!("contains itself, or nests deeper than {MAX_DEPTH}"));
        }
        Ok(match value.get_type() {
            VariantType::NIL => Value::Null,
            VariantType::BOOL => value.to::<bool>().into(),
            VariantType::INT => value.to::<i64>().into(),
            VariantType::FLOAT if value.to::<f64>().is_finite() => value.to::<f64>().into(),
            VariantType::STRING => value.to_string().into(),
            VariantType::STRING_NAME => json!({"$StringName": value.to_string()}),
            VariantType::ARRAY => {
                let array = value.to::<AnyArray>();
                let items = array
                    .iter_shared()
                    .enumerate()
                    .map(|(index, item)| self.child(&item, index, depth));
                typed(
                    "Array",
                    &[array.element_type()],
                    items.collect::<Result<_, _>>()?,
                )
            }
            VariantType::DICTIONARY => {
                let dictionary = value.to::<AnyDictionary>();
                let types = [
                    dictionary.key_element_type(),
                    dictionary.value_element_type(),
                ];
                typed(
                    "Dictionary",
                    &types,
                    self.entries(&dictionary, depth)?.into(),
                )
            }
            kind if LIVE_TYPES.contains(&kind) => {
                return unsupported(format!(
                    "is of type {}, which cannot be saved",
                    type_name(kind)
                ));
            }
            kind => {
                let packed = Marshalls::singleton().raw_to_base64(&var_to_bytes(value));
                json!({format!("${}", type_name(kind)): packed.to_string()})
            }
        })
    }

    fn child(
        &mut self,
        value: &Variant,
        step: impl std::fmt::Display,
        depth: usize,
    ) -> Result<Value, Unsupported> {
        self.value(value, depth + 1).map_err(|mut error| {
            error.path.insert_str(0, &format!("[{step}]"));
            error
        })
    }

    fn entries(
        &mut self,
        dictionary: &AnyDictionary,
        depth: usize,
    ) -> Result<Map<String, Value>, Unsupported> {
        let entries = dictionary.iter_shared().map(|(key, value)| {
            let name = match (key.get_type(), key.to_string()) {
                (VariantType::STRING, text) if !text.starts_with(['$', '&', '@']) => text,
                (VariantType::STRING_NAME, text) => format!("&{text}"),
                // Each level of keys inside keys doubles the escaping, so few are allowed.
                _ => format!("@{}", self.child(&key, "a key", depth.max(MAX_DEPTH - 8))?),
            };
            Ok((name, self.child(&value, &key, depth)?))
        });
        entries.collect()
    }
}

fn typed(container: &str, types: &[ElementType], content: Value) -> Value {
    let name = |element: &ElementType| match element {
        ElementType::Builtin(kind) if !LIVE_TYPES.contains(kind) => type_name(*kind).to_string(),
        _ => ANY_TYPE.into(),
    };
    let names: Vec<_> = types.iter().map(name).collect();
    if names.iter().all(|name| name == ANY_TYPE) {
        content
    } else {
        json!({format!("${container}[{}]", names.join(", ")): content})
    }
}

/// `None` if the data holds anything that `encode` does not write.
pub fn decode(data: &Map<String, Value>) -> Option<VarDictionary> {
    decode_entries(data, 1)
}

fn decode_entries(data: &Map<String, Value>, depth: usize) -> Option<VarDictionary> {
    let mut dictionary = VarDictionary::new();
    for (name, value) in data {
        let key = match name.split_at_checked(1) {
            Some(("&", name)) => StringName::from(name).to_variant(),
            Some(("@", json)) => decode_value(&serde_json::from_str(json).ok()?, depth + 1)?,
            Some(("$", _)) => return None,
            _ => name.to_variant(),
        };
        dictionary.set(&key, &decode_value(value, depth + 1)?);
    }
    Some(dictionary)
}

fn decode_value(value: &Value, depth: usize) -> Option<Variant> {
    // Keys hold JSON of their own, so the parser's limit does not bound this recursion.
    if depth > MAX_DEPTH {
        return None;
    }
    Some(match value {
        Value::Array(items) => items
            .iter()
            .map(|item| decode_value(item, depth + 1))
            .collect::<Option<VarArray>>()?
            .to_variant(),
        Value::Object(entries) => match entries.iter().next() {
            Some((key, content)) if entries.len() == 1 && key.starts_with('$') => {
                decode_tagged(&key[1..], content, depth)?
            }
            _ => decode_entries(entries, depth)?.to_variant(),
        },
        plain => from_json(plain),
    })
}

fn decode_tagged(tag: &str, content: &Value, depth: usize) -> Option<Variant> {
    if let Some((container, types)) = tag.strip_suffix(']').and_then(|tag| tag.split_once('[')) {
        return decode_typed(container, types, decode_value(content, depth)?);
    }
    let (kind, text) = (value_type(tag)?, content.as_str()?);
    if kind == VariantType::STRING_NAME {
        return Some(StringName::from(text).to_variant());
    }
    let bytes = Marshalls::singleton().base64_to_raw(text);
    // The first byte is the type. A container could smuggle in an object, so none reaches the engine.
    let is_container = [VariantType::ARRAY, VariantType::DICTIONARY].contains(&kind);
    let is_as_tagged = bytes
        .as_slice()
        .first()
        .is_some_and(|&first| i32::from(first) == kind.ord());
    (is_as_tagged && !is_container)
        .then(|| bytes_to_var(&bytes))
        .filter(|value| value.get_type() == kind)
}

fn decode_typed(container: &str, types: &str, content: Variant) -> Option<Variant> {
    let types: Vec<_> = types.split(", ").collect();
    let empty = match (container, types.len(), content.get_type()) {
        ("Array", 1, VariantType::ARRAY) => "[]",
        ("Dictionary", 2, VariantType::DICTIONARY) => "{}",
        _ => return None,
    };
    if !types
        .iter()
        .all(|&name| name == ANY_TYPE || value_type(name).is_some())
    {
        return None;
    }
    // gdext cannot type a container at run time. Only names checked above reach the engine's parser.
    let typed = str_to_var(&format!("{container}[{}]({empty})", types.join(", ")));
    typed.call("assign", vslice![content]);
    (typed.call("size", &[]) == content.call("size", &[])).then_some(typed)
}

fn value_type(name: &str) -> Option<VariantType> {
    let all = (VariantType::BOOL.ord()..VariantType::MAX.ord()).map(VariantType::from_ord);
    all.filter(|kind| !LIVE_TYPES.contains(kind))
        .find(|&kind| type_name(kind) == name)
}
