//! Makes a JSON Schema accept keys and choices in both languages, as the checker does.

use serde_json::{Map, Value, json};

use super::language::{Language, translations};

/// `schema` must have its subschemas inlined. `pointer` is its place in the whole schema.
pub(super) fn add_translations(schema: &mut Value, pointer: &str) {
    let Some(schema) = schema.as_object_mut() else {
        return;
    };
    translate_choices(schema);
    translate_keys(schema, pointer);
    for (keyword, inner) in schema {
        let pointer = format!("{pointer}/{keyword}");
        match (keyword.as_str(), inner) {
            ("items" | "additionalProperties", inner) => add_translations(inner, &pointer),
            ("properties", Value::Object(properties)) => {
                for (key, inner) in properties {
                    add_translations(inner, &format!("{pointer}/{key}"));
                }
            }
            ("oneOf" | "anyOf", Value::Array(options)) => {
                for (index, inner) in options.iter_mut().enumerate() {
                    add_translations(inner, &format!("{pointer}/{index}"));
                }
            }
            _ => {}
        }
    }
}

/// `word` and those of its translations that are not `taken`, with the English one first.
fn spellings(word: &str, taken: impl Fn(&str) -> bool) -> Vec<String> {
    let others = translations(word).filter(|other| !taken(other));
    let mut all: Vec<_> = others.map(String::from).collect();
    let is_spanish = Language::of(word) == Some(Language::Spanish);
    all.insert(if is_spanish { all.len() } else { 0 }, word.into());
    all
}

fn translate_choices(schema: &mut Map<String, Value>) {
    if let Some(Value::String(word)) = schema.get("const")
        && Language::of(word).is_some()
    {
        let word = schema.shift_remove("const");
        schema.insert("enum".into(), json!([word]));
    }
    if let Some(Value::Array(words)) = schema.get_mut("enum") {
        let in_both = words.iter().flat_map(|word| match word.as_str() {
            Some(text) => spellings(text, |other| words.iter().any(|it| it == other))
                .into_iter()
                .map(Value::from)
                .collect(),
            None => vec![word.clone()],
        });
        *words = in_both.collect();
    }
}

/// The English key gets the description of the value, and the others refer to it.
fn translate_keys(schema: &mut Map<String, Value>, pointer: &str) {
    let Some(Value::Object(original)) = schema.get("properties").cloned() else {
        return;
    };
    let (mut properties, mut clashes, mut one_required) = (Map::new(), Map::new(), Vec::new());
    for (key, value) in &original {
        let keys = spellings(key, |other| original.contains_key(other));
        properties.insert(keys[0].clone(), value.clone());
        let target = json!({"$ref": format!("{pointer}/properties/{}", keys[0])});
        for (index, other) in keys.iter().enumerate().skip(1) {
            properties.insert(other.clone(), target.clone());
            clashes.insert(other.clone(), json!({"not": any_of(&keys[..index])}));
        }
        if keys.len() > 1
            && let Some(Value::Array(required)) = schema.get_mut("required")
            && let Some(index) = required.iter().position(|it| it == key)
        {
            required.remove(index);
            one_required.push(any_of(&keys));
        }
    }
    schema.insert("properties".into(), properties.into());
    if !clashes.is_empty() {
        schema.insert("dependencies".into(), clashes.into());
    }
    if !one_required.is_empty() {
        schema.insert("allOf".into(), one_required.into());
    }
}

/// A schema for an object that has at least one of `keys`.
fn any_of(keys: &[String]) -> Value {
    let each = keys.iter().map(|key| json!({"required": [key]}));
    match keys {
        [key] => json!({"required": [key]}),
        _ => json!({"anyOf": Value::from_iter(each)}),
    }
}
