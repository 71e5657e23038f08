//! Reads the JSON of a save into the engine's values. It refuses anything that `encode` does not
//! write.

use std::cell::RefCell;
use std::collections::HashMap;
use std::fmt;
use std::sync::LazyLock;

use base64::prelude::{BASE64_STANDARD, Engine};
use cripta_core::Save;
use cripta_support::convert::type_name;
use godot::global::{bytes_to_var, str_to_var};
use godot::prelude::*;
use serde::Deserializer;
use serde::de::{DeserializeSeed, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::{ANY_TYPE, LIVE_TYPES, MAX_DEPTH};

const SUMMARY_KEY: &str = "resumen";
/// A typed container is filled this many values at a time, so that it never exists twice.
const BATCH: usize = 4096;

/// The types that a save may hold, by name.
static VALUE_TYPES: LazyLock<HashMap<String, VariantType>> = LazyLock::new(|| {
    let all = (VariantType::BOOL.ord()..VariantType::MAX.ord()).map(VariantType::from_ord);
    let allowed = all.filter(|kind| !LIVE_TYPES.contains(kind));
    allowed
        .map(|kind| (type_name(kind).to_string(), kind))
        .collect()
});

/// All of a save's data.
pub fn data(save: &Save) -> Result<VarDictionary, String> {
    let texts = Texts::default();
    let value = parse(&save.json, Value::top(save, &texts)).map_err(|error| error.to_string())?;
    value
        .try_to()
        .map_err(|_| "its data is not a dictionary".into())
}

/// Only the key `resumen`, if the data has one.
pub fn summary(save: &Save) -> Result<Option<Variant>, String> {
    let texts = Texts::default();
    let mut json = serde_json::Deserializer::from_str(&save.json);
    let summary = json.deserialize_map(Summary(Value::top(save, &texts).deeper()));
    summary.map_err(|error| error.to_string())
}

fn parse(json: &str, value: Value) -> serde_json::Result<Variant> {
    let mut json = serde_json::Deserializer::from_str(json);
    let parsed = value.deserialize(&mut json)?;
    json.end().map(|()| parsed)
}

fn unknown<T, E: Error>() -> Result<T, E> {
    Err(E::custom(
        "it holds a value of a type that saves may not have",
    ))
}

/// Short texts that have been read. Keys repeat in every record, and the engine shares a string that
/// is used again, so the data takes no more memory than it did in the script that made it.
#[derive(Default)]
struct Texts(RefCell<HashMap<String, Variant>>);

impl Texts {
    const MOST: usize = 4096;
    const LONGEST: usize = 64;

    fn get(&self, text: &str) -> Variant {
        let mut known = self.0.borrow_mut();
        if let Some(shared) = known.get(text) {
            return shared.clone();
        }
        let new = text.to_variant();
        if known.len() == Self::MOST {
            known.clear();
        }
        if text.len() <= Self::LONGEST {
            known.insert(text.into(), new.clone());
        }
        new
    }
}

/// Reads any one value.
#[derive(Clone, Copy)]
struct Value<'a> {
    texts: &'a Texts,
    depth: usize,
    /// In plain JSON, `$`, `&` and `@` mean nothing.
    is_plain: bool,
}

impl<'a> Value<'a> {
    fn top(save: &Save, texts: &'a Texts) -> Self {
        Self {
            texts,
            depth: 1,
            is_plain: save.is_plain,
        }
    }

    fn deeper(self) -> Self {
        Self {
            depth: self.depth + 1,
            ..self
        }
    }

    fn key<E: Error>(self, name: &str) -> Result<Variant, E> {
        match name.split_at_checked(1).filter(|_| !self.is_plain) {
            Some(("&", name)) => Ok(StringName::from(name).to_variant()),
            Some(("@", json)) => parse(json, self.deeper()).map_err(E::custom),
            Some(("$", _)) => unknown(),
            _ => Ok(self.texts.get(name)),
        }
    }

    /// Reads the entry called `name` and those after it, until there are `most`. Returns the next name.
    fn entries<'de, A: MapAccess<'de>>(
        self,
        map: &mut A,
        mut name: Option<String>,
        most: usize,
    ) -> Result<(VarDictionary, Option<String>), A::Error> {
        let mut entries = VarDictionary::new();
        for _ in 0..most {
            let Some(current) = name else { break };
            entries.set(&self.key(&current)?, &map.next_value_seed(self.deeper())?);
            name = map.next_key()?;
        }
        Ok((entries, name))
    }

    /// Reads up to `most` items.
    fn items<'de, A: SeqAccess<'de>>(
        self,
        list: &mut A,
        most: usize,
    ) -> Result<VarArray, A::Error> {
        let mut items = VarArray::new();
        for _ in 0..most {
            match list.next_element_seed(self.deeper())? {
                Some(item) => items.push(&item),
                None => break,
            }
        }
        Ok(items)
    }

    fn tagged<'de, A: MapAccess<'de>>(self, tag: &str, map: &mut A) -> Result<Variant, A::Error> {
        let value = match tag.strip_suffix(']').and_then(|tag| tag.split_once('[')) {
            Some((container, types)) => match empty_container(container, types) {
                Some(empty) => Some(map.next_value_seed(Typed(self, empty))?),
                None => None,
            },
            None => unpack(tag, &map.next_value::<String>()?),
        };
        value.map_or_else(unknown, Ok)
    }
}

impl<'de> DeserializeSeed<'de> for Value<'_> {
    type Value = Variant;

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<Variant, D::Error> {
        // Keys hold JSON of their own, so the parser's limit does not bound this recursion.
        if self.depth > MAX_DEPTH && !self.is_plain {
            return Err(D::Error::custom(format!(
                "it nests deeper than {MAX_DEPTH}"
            )));
        }
        json.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Value<'_> {
    type Value = Variant;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a value")
    }

    fn visit_unit<E>(self) -> Result<Variant, E> {
        Ok(Variant::nil())
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Variant, E> {
        Ok(flag.to_variant())
    }

    fn visit_i64<E>(self, whole: i64) -> Result<Variant, E> {
        Ok(whole.to_variant())
    }

    fn visit_u64<E>(self, whole: u64) -> Result<Variant, E> {
        Ok(i64::try_from(whole).map_or_else(|_| (whole as f64).to_variant(), Variant::from))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Variant, E> {
        Ok(number.to_variant())
    }

    fn visit_str<E>(self, text: &str) -> Result<Variant, E> {
        Ok(self.texts.get(text))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Variant, A::Error> {
        Ok(self.items(&mut list, usize::MAX)?.to_variant())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Variant, A::Error> {
        let first: Option<String> = map.next_key()?;
        match first.as_deref().and_then(|name| name.strip_prefix('$')) {
            Some(tag) if !self.is_plain => self.tagged(tag, &mut map),
            _ => Ok(self.entries(&mut map, first, usize::MAX)?.0.to_variant()),
        }
    }
}

/// Fills an empty typed container. The engine leaves out what has the wrong type, so the sizes are compared.
struct Typed<'a>(Value<'a>, Variant);

impl Typed<'_> {
    fn add<E: Error>(&self, method: &str, batch: impl ToGodot, count: usize) -> Result<(), E> {
        let size = || self.1.call("size", &[]).to::<i64>();
        let before = size();
        self.1.call(method, vslice![batch]);
        match size() - before == count as i64 {
            true => Ok(()),
            false => unknown(),
        }
    }
}

impl<'de> DeserializeSeed<'de> for Typed<'_> {
    type Value = Variant;

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<Variant, D::Error> {
        match self.1.get_type() {
            VariantType::ARRAY => json.deserialize_seq(self),
            _ => json.deserialize_map(self),
        }
    }
}

impl<'de> Visitor<'de> for Typed<'_> {
    type Value = Variant;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("the content of a typed container")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Variant, A::Error> {
        loop {
            let batch = self.0.items(&mut list, BATCH)?;
            let count = batch.len();
            self.add("append_array", batch, count)?;
            if count < BATCH {
                return Ok(self.1);
            }
        }
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Variant, A::Error> {
        let mut name = map.next_key()?;
        while name.is_some() {
            let batch;
            (batch, name) = self.0.entries(&mut map, name, BATCH)?;
            let count = batch.len();
            self.add("merge", batch, count)?;
        }
        Ok(self.1)
    }
}

struct Summary<'a>(Value<'a>);

impl<'de> Visitor<'de> for Summary<'_> {
    type Value = Option<Variant>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a dictionary")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let mut summary = None;
        while let Some(name) = map.next_key::<String>()? {
            if name.strip_prefix('&').unwrap_or(&name) == SUMMARY_KEY {
                summary = Some(map.next_value_seed(self.0)?);
            } else {
                map.next_value::<IgnoredAny>()?;
            }
        }
        Ok(summary)
    }
}

fn unpack(tag: &str, text: &str) -> Option<Variant> {
    let kind = *VALUE_TYPES.get(tag)?;
    if kind == VariantType::STRING_NAME {
        return Some(StringName::from(text).to_variant());
    }
    let bytes = PackedByteArray::from(BASE64_STANDARD.decode(text).ok()?);
    // The first byte is the type. Containers are refused before the engine decodes them, because
    // one could hide an object.
    let is_container = [VariantType::ARRAY, VariantType::DICTIONARY].contains(&kind);
    let is_as_tagged = bytes
        .get(0)
        .is_some_and(|first| i32::from(first) == kind.ord());
    (is_as_tagged && !is_container)
        .then(|| bytes_to_var(&bytes))
        .filter(|value| value.get_type() == kind)
}

fn empty_container(container: &str, types: &str) -> Option<Variant> {
    let names: Vec<_> = types.split(", ").collect();
    let empty = match (container, names.len()) {
        ("Array", 1) => "[]",
        ("Dictionary", 2) => "{}",
        _ => return None,
    };
    let is_known = |&name: &&str| name == ANY_TYPE || VALUE_TYPES.contains_key(name);
    // gdext cannot type a container at run time. Only names checked here reach the engine's parser.
    let is_safe = names.iter().all(is_known);
    is_safe.then(|| str_to_var(&format!("{container}[{types}]({empty})")))
}
