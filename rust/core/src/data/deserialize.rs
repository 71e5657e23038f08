//! Gives a parsed and checked file to serde, which builds the Rust type from it.
//!
//! The deserializer of `jsonc-parser` cannot do this, because it reads the text again, including the
//! wrong values that the checker has removed.

use jsonc_parser::ast::{Object, Value};
use serde::de::value::{Error, MapDeserializer, SeqDeserializer};
use serde::de::{IntoDeserializer, Visitor};
use serde::{Deserializer, forward_to_deserialize_any};

use super::parse::number_value;
use super::shape::is_same_word;

/// A struct with a field of this name receives the offset at which its object starts.
const AT_KEY: &str = "@at";

#[derive(Clone, Copy)]
pub(super) enum Input<'d> {
    Json(&'d Value<'d>),
    Key(&'d str),
    Offset(usize),
}

fn entries<'d>(object: &'d Object<'d>) -> impl Iterator<Item = (Input<'d>, Input<'d>)> {
    let properties = object.properties.iter();
    properties.map(|it| (Input::Key(it.name.as_str()), Input::Json(&it.value)))
}

impl<'de> Deserializer<'de> for Input<'_> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self {
            Self::Key(key) => visitor.visit_str(key),
            Self::Offset(offset) => visitor.visit_u64(offset as u64),
            Self::Json(Value::NullKeyword(_)) => visitor.visit_unit(),
            Self::Json(Value::BooleanLit(it)) => visitor.visit_bool(it.value),
            Self::Json(Value::StringLit(it)) => visitor.visit_str(&it.value),
            Self::Json(Value::NumberLit(it)) => match it.value.parse() {
                Ok(whole) => visitor.visit_i64(whole),
                Err(_) => match number_value(it.value) {
                    // Godot's JSON writes 3 as 3.0.
                    n if n == (n as i64) as f64 => visitor.visit_i64(n as i64),
                    n => visitor.visit_f64(n),
                },
            },
            Self::Json(Value::Array(list)) => {
                visitor.visit_seq(SeqDeserializer::new(list.elements.iter().map(Input::Json)))
            }
            Self::Json(Value::Object(it)) => visitor.visit_map(MapDeserializer::new(entries(it))),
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
                let at = (Input::Key(AT_KEY), Input::Offset(object.range.start));
                visitor.visit_map(MapDeserializer::new(entries(object).chain([at])))
            }
            _ => self.deserialize_any(visitor),
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _name: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        let typed = match self {
            Self::Json(Value::StringLit(it)) => &it.value,
            Self::Key(key) => key,
            _ => return self.deserialize_any(visitor),
        };
        match variants.iter().find(|word| is_same_word(word, typed)) {
            Some(word) => visitor.visit_enum(word.into_deserializer()),
            None => self.deserialize_any(visitor),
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
