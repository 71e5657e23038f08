//! Formulas, such as `50 + 10 * vitality`: arithmetic on named values, and nothing else. What a
//! name means is up to the caller.

mod evaluate;
mod expression;
mod parse;

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer};

pub(crate) use evaluate::{is_at_least, whole_part};
pub(crate) use expression::{Expression, Function, Name, Owner};

/// How much of a formula a message quotes.
const LONGEST_QUOTE: usize = 60;

/// A number, or text that calculates one. A wrong text is kept, and says why in [`Self::problem`].
#[derive(Clone, Debug, PartialEq)]
pub struct Formula(Arc<Parsed>);

#[derive(Debug, PartialEq)]
struct Parsed {
    text: String,
    expression: Result<Expression, String>,
}

impl Formula {
    /// Parses `text`.
    pub fn new(text: &str) -> Self {
        let expression = parse::parse(text).and_then(evaluate::fold_constants);
        let text = text.into();
        Self(Arc::new(Parsed { text, expression }))
    }

    /// A formula that always gives `value`.
    pub fn of(value: f64) -> Self {
        Self(Arc::new(Parsed {
            text: value.to_string(),
            expression: Ok(Expression::Number(value)),
        }))
    }

    /// The text, as it was written.
    pub fn text(&self) -> &str {
        &self.0.text
    }

    /// Why it can never be calculated, if that is so.
    pub fn problem(&self) -> Option<String> {
        let cause = self.0.expression.as_ref().err()?;
        Some(format!("{self}: {cause}"))
    }

    /// Its value, if it names nothing.
    pub fn constant(&self) -> Option<f64> {
        match self.0.expression {
            Ok(Expression::Number(value)) => Some(value),
            _ => None,
        }
    }

    pub(crate) fn expression(&self) -> Option<&Expression> {
        self.0.expression.as_ref().ok()
    }

    /// Each name that it uses, once.
    pub(crate) fn names(&self) -> Vec<&Name> {
        let mut names = Vec::new();
        if let Some(expression) = self.expression() {
            expression.add_names(&mut names);
        }
        names
    }

    /// The result, which is always finite. `read` gives the value of a name, or says why it has none.
    pub(crate) fn evaluate(
        &self,
        read: &mut impl FnMut(&Name) -> Result<f64, String>,
    ) -> Result<f64, String> {
        match &self.0.expression {
            Ok(Expression::Number(value)) => Ok(*value),
            Ok(expression) => expression.evaluate(read),
            Err(cause) => Err(cause.clone()),
        }
        .map_err(|cause| format!("{self}: {cause}"))
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let start: String = self.text().chars().take(LONGEST_QUOTE).collect();
        let more = if start.len() < self.text().len() {
            "..."
        } else {
            ""
        };
        write!(f, "the formula \"{start}{more}\"")
    }
}

impl<'de> Deserialize<'de> for Formula {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged)]
        enum Typed {
            Number(f64),
            Text(String),
        }
        Ok(match Typed::deserialize(input)? {
            Typed::Number(value) => Self::of(value),
            Typed::Text(text) => Self::new(&text),
        })
    }
}

impl JsonSchema for Formula {
    fn schema_name() -> Cow<'static, str> {
        "Formula".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({"anyOf": [{"type": "number"}, {"type": "string"}]})
    }
}

#[cfg(test)]
mod tests;
