//! Feeds a checked file to serde.

use jsonc_parser::ast::{Object, Value};
use jsonc_parser::common::Ranged;
use serde::de::value::{Error, MapDeserializer, SeqDeserializer};
use serde::de::{Error as _, IntoDeserializer, Visitor};
use serde::{Deserialize, Deserializer, forward_to_deserialize_any};

const AT_KEY: &str = "@at";

/// Where an object starts in its file. A struct gets it through a field renamed to `@at`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(transparent)]
pub(crate) struct At(pub(super) usize);

#[derive(Clone, Copy)]
pub(super) enum Input<'v> {
    Json(&'v Value<'v>),
    Offset(usize),
}

fn entries<'v>(object: &'v Object<'v>) -> impl Iterator<Item = (&'v str, Input<'v>)> {
    let properties = object.properties.iter();
    properties.map(|entry| (entry.name.as_str(), Input::Json(&entry.value)))
}

impl<'de> Deserializer<'de> for Input<'_> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let value = match self {
            Self::Json(value) => value,
            Self::Offset(offset) => return visitor.visit_u64(offset as u64),
        };
        match value {
            Value::NullKeyword(_) => visitor.visit_unit(),
            Value::BooleanLit(flag) => visitor.visit_bool(flag.value),
            Value::StringLit(text) => visitor.visit_str(&text.value),
            Value::NumberLit(number) => match (number.value.parse(), number.value.parse::<f64>()) {
                (Ok(whole), _) => visitor.visit_i64(whole),
                // Godot's JSON writes 3 as 3.0.
                (_, Ok(n)) if n == (n as i64) as f64 => visitor.visit_i64(n as i64),
                (_, Ok(n)) => visitor.visit_f64(n),
                (_, Err(error)) => Err(Error::custom(error)),
            },
            Value::Array(list) => {
                visitor.visit_seq(SeqDeserializer::new(list.elements.iter().map(Input::Json)))
            }
            Value::Object(object) => visitor.visit_map(MapDeserializer::new(entries(object))),
        }
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _name: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        match self {
            Self::Json(Value::Object(object)) if fields.contains(&AT_KEY) => {
                let at = (AT_KEY, Input::Offset(object.start()));
                visitor.visit_map(MapDeserializer::new(entries(object).chain([at])))
            }
            _ => self.deserialize_any(visitor),
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _name: &'static str,
        _variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        match self {
            Self::Json(Value::StringLit(word)) => {
                visitor.visit_enum(word.value.as_ref().into_deserializer())
            }
            _ => self.deserialize_any(visitor),
        }
    }

    // The checker has removed every null.
    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_some(self)
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit
        unit_struct newtype_struct seq tuple tuple_struct map identifier ignored_any
    }
}

impl IntoDeserializer<'_, Error> for Input<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}
