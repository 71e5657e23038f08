//! Feeds a checked file to serde.

use serde::de::value::{Error, MapDeserializer, SeqDeserializer};
use serde::de::{IntoDeserializer, Visitor};
use serde::{Deserialize, Deserializer, forward_to_deserialize_any};

use super::document::{Document, Kind};

const AT_KEY: &str = "@at";

/// Where an object starts in its file. A struct gets it through a field renamed to `@at`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(transparent)]
pub(crate) struct At(pub(super) usize);

#[derive(Clone, Copy)]
pub(super) enum Input<'d> {
    Json(&'d Document<'d>, usize),
    AtKey,
    Offset(usize),
}

fn entries<'d>(
    document: &'d Document<'d>,
    object: usize,
) -> impl Iterator<Item = (Input<'d>, Input<'d>)> {
    let input = move |value| Input::Json(document, value);
    let values = document.children(object);
    values.map(move |value| (input(value - 1), input(value)))
}

impl<'de> Deserializer<'de> for Input<'_> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let (document, value) = match self {
            Self::Json(document, value) => (document, value),
            Self::AtKey => return visitor.visit_str(AT_KEY),
            Self::Offset(offset) => return visitor.visit_u64(offset as u64),
        };
        match document.kind(value) {
            Kind::Null => visitor.visit_unit(),
            kind @ (Kind::True | Kind::False) => visitor.visit_bool(kind == Kind::True),
            Kind::Word | Kind::Text | Kind::EscapedText => {
                visitor.visit_str(&document.string(value))
            }
            Kind::Number => match document.typed(value).parse() {
                Ok(whole) => visitor.visit_i64(whole),
                Err(_) => match document.number(value) {
                    // Godot's JSON writes 3 as 3.0.
                    n if n == (n as i64) as f64 => visitor.visit_i64(n as i64),
                    n => visitor.visit_f64(n),
                },
            },
            Kind::List => {
                let items = document.children(value);
                let items = items.map(|item| Input::Json(document, item));
                visitor.visit_seq(SeqDeserializer::new(Counted {
                    left: document.children(value).count(),
                    items,
                }))
            }
            Kind::Object => visitor.visit_map(MapDeserializer::new(entries(document, value))),
        }
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _name: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        match self {
            Self::Json(document, object)
                if document.kind(object) == Kind::Object && fields.contains(&AT_KEY) =>
            {
                let at = (Input::AtKey, Input::Offset(document.offset(object)));
                visitor.visit_map(MapDeserializer::new(entries(document, object).chain([at])))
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
        if let Self::Json(document, value) = self
            && let typed = document.string(value)
            && let Some(word) = variants.iter().find(|word| is_same_word(word, &typed))
        {
            return visitor.visit_enum(word.into_deserializer());
        }
        self.deserialize_any(visitor)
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

/// Whether what was typed means `word`, one of a fixed set.
pub(super) fn is_same_word(word: &str, typed: &str) -> bool {
    word.eq_ignore_ascii_case(typed.trim())
}

/// Tells serde a list's length, so that it allocates no more than that.
struct Counted<I> {
    items: I,
    left: usize,
}

impl<I: Iterator> Iterator for Counted<I> {
    type Item = I::Item;

    fn next(&mut self) -> Option<I::Item> {
        self.left = self.left.saturating_sub(1);
        self.items.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.left, Some(self.left))
    }
}
