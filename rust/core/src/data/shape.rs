//! Turns a JSON Schema into a `Shape`, which says what values a file may have.

use serde_json::Value;

/// The part of JSON Schema that our types generate, in a form that is quick to check against.
#[derive(Debug)]
pub(super) enum Shape {
    Any,
    Bool,
    Number {
        whole: bool,
        min: f64,
        max: f64,
    },
    Text {
        may_be_empty: bool,
    },
    Choice(Vec<String>),
    List {
        item: Box<Shape>,
        min: usize,
        max: usize,
    },
    Map(Box<Shape>),
    Record(Record),
    Either(Vec<Shape>),
}

#[derive(Debug)]
pub(super) struct Record {
    /// What messages call one of these when it has an `id`, such as "node".
    pub title: Option<String>,
    pub fields: Vec<Field>,
    pub allows_other_keys: bool,
}

#[derive(Debug)]
pub(super) struct Field {
    pub key: String,
    pub required: bool,
    pub shape: Shape,
}

impl Shape {
    /// `schema` must have its subschemas inlined.
    pub fn from_schema(schema: &Value) -> Self {
        if let Some(words) = schema["enum"].as_array() {
            let words = words.iter().filter_map(Value::as_str);
            return Self::Choice(words.map(String::from).collect());
        }
        if let Some(options) = schema["oneOf"].as_array().or(schema["anyOf"].as_array()) {
            return Self::from_options(options);
        }
        let bound = |key: &str, default: f64| schema[key].as_f64().unwrap_or(default);
        // An optional field has the type ["string", "null"].
        match schema["type"].as_str().or(schema["type"][0].as_str()) {
            Some("boolean") => Self::Bool,
            Some(kind @ ("integer" | "number")) => Self::Number {
                whole: kind == "integer",
                min: bound("minimum", f64::MIN),
                max: bound("maximum", f64::MAX),
            },
            Some("string") => Self::Text {
                may_be_empty: bound("minLength", 0.0) == 0.0,
            },
            Some("array") => Self::List {
                item: Box::new(Self::from_schema(&schema["items"])),
                min: bound("minItems", 0.0) as usize,
                max: bound("maxItems", f64::MAX) as usize,
            },
            Some("object") => Self::from_object(schema),
            _ => Self::Any,
        }
    }

    fn from_options(options: &[Value]) -> Self {
        let options = options.iter().filter(|option| option["type"] != "null");
        let word = |option: &Value| option["const"].as_str().map(String::from);
        match options.clone().map(word).collect() {
            Some(words) => Self::Choice(words),
            None => match <[Self; 1]>::try_from(Vec::from_iter(options.map(Self::from_schema))) {
                Ok([only]) => only,
                Err(several) => Self::Either(several),
            },
        }
    }

    fn from_object(schema: &Value) -> Self {
        let others = &schema["additionalProperties"];
        let Some(properties) = schema["properties"].as_object() else {
            return Self::Map(Box::new(Self::from_schema(others)));
        };
        let required = schema["required"].as_array();
        let fields = properties.iter().map(|(key, field)| Field {
            key: key.clone(),
            required: required.is_some_and(|keys| keys.iter().any(|other| other == key)),
            shape: Self::from_schema(field),
        });
        Self::Record(Record {
            title: schema["title"].as_str().map(String::from),
            fields: fields.collect(),
            allows_other_keys: *others != false,
        })
    }

    pub fn describe(&self) -> String {
        match self {
            Self::Any => "anything".into(),
            Self::Bool => "true or false".into(),
            Self::Number { whole: true, .. } => "a whole number".into(),
            Self::Number { .. } => "a number".into(),
            Self::Text { .. } => "text in quotes".into(),
            Self::Choice(words) => format!("one of \"{}\"", words.join("\", \"")),
            Self::List { .. } => "a list [...]".into(),
            Self::Map(_) | Self::Record(_) => "an object {...}".into(),
            Self::Either(options) => {
                let options: Vec<_> = options.iter().map(Self::describe).collect();
                options.join(" or ")
            }
        }
    }
}

/// Whether `typed` means `word`, which is one of the words of a [`Shape::Choice`].
pub(super) fn is_same_word(word: &str, typed: &str) -> bool {
    word.eq_ignore_ascii_case(typed.trim())
}
