//! Parses JSON as people write it by hand: with comments, trailing commas, single quotes and keys
//! without quotes. `jsonc-parser` does the parsing. This file refuses the forms that the library
//! accepts but that are more likely to be mistakes.

use jsonc_parser::ast::{ObjectPropName, Value};
use jsonc_parser::common::Ranged;
use jsonc_parser::tokens::Token;
use jsonc_parser::{CollectOptions, ParseOptions, parse_to_ast};

use super::problem::Problem;
use super::source::Source;
use super::syntax_error::{BAD_ESCAPE, NUMBER_AS_KEY, SyntaxError};
use super::tokens::tokens;

/// Ten times what any of our formats needs, and small enough for a worker thread's stack.
pub(crate) const MAX_DEPTH: usize = 64;

pub(crate) const PARSE_OPTIONS: ParseOptions = ParseOptions {
    allow_comments: true,
    allow_loose_object_property_names: true,
    allow_trailing_commas: true,
    allow_single_quoted_strings: true,
    allow_unary_plus_numbers: true,
    allow_bare_decimal_point_numbers: true,
    // Needed for `\"` inside single quotes. `has_unknown_escape` refuses the rest of what it allows.
    allow_extended_string_escapes: true,
    // `[1 000]` could mean one number or two.
    allow_missing_commas: false,
    allow_hexadecimal_numbers: false,
    allow_non_finite_numbers: false,
};

/// The root value of a file, or its first syntax error.
pub(crate) fn parse_source(source: &Source) -> Result<Value<'_>, Problem> {
    let problem =
        |offset, message| Problem::in_file(source.name(), source.line_of(offset), message);
    match parse(source.text()) {
        Ok(Some(root)) => Ok(root),
        Ok(None) => Err(problem(0, "the file is empty".into())),
        Err(error) => Err(problem(error.offset, error.message(source.text()))),
    }
}

/// The root value, or `None` if there is nothing but spaces and comments.
pub(crate) fn parse(text: &str) -> Result<Option<Value<'_>>, SyntaxError> {
    // The library recurses up to 512 levels deep, so it is never given the part that is too deep.
    let too_deep = first_bracket_too_deep(text);
    let safe_part = too_deep.map_or(text, |bracket| &text[..=bracket]);
    let parsed = parse_to_ast(safe_part, &CollectOptions::default(), &PARSE_OPTIONS);
    let root = parsed.map_err(|error| match too_deep {
        Some(bracket) if error.range().start >= bracket => {
            let cause = format!("it nests deeper than the limit of {MAX_DEPTH}");
            SyntaxError::new(bracket, cause)
        }
        _ => SyntaxError::explain(text, &error),
    })?;
    if let Some(root) = &root.value {
        refuse_likely_mistakes(text, root)?;
    }
    Ok(root.value)
}

/// The value of a number that the parser has accepted. A number that is too large is infinite.
pub(crate) fn number_value(typed: &str) -> f64 {
    typed.parse().unwrap_or(f64::NAN)
}

fn first_bracket_too_deep(text: &str) -> Option<usize> {
    let mut depth = 0_usize;
    tokens(text).find_map(|(token, bytes)| {
        match token? {
            Token::OpenBrace | Token::OpenBracket => depth += 1,
            Token::CloseBrace | Token::CloseBracket => depth = depth.saturating_sub(1),
            _ => {}
        }
        (depth > MAX_DEPTH).then_some(bytes.start)
    })
}

fn refuse_likely_mistakes(text: &str, value: &Value) -> Result<(), SyntaxError> {
    match value {
        Value::StringLit(string) if has_unknown_escape(string.text(text)) => {
            return Err(SyntaxError::new(string.start(), BAD_ESCAPE));
        }
        Value::Array(list) => {
            for element in &list.elements {
                refuse_likely_mistakes(text, element)?;
            }
        }
        Value::Object(object) => {
            for property in &object.properties {
                match &property.name {
                    ObjectPropName::String(key) if has_unknown_escape(key.text(text)) => {
                        return Err(SyntaxError::new(key.start(), BAD_ESCAPE));
                    }
                    ObjectPropName::Word(key)
                        if key.value.parse::<f64>().is_ok_and(f64::is_finite) =>
                    {
                        return Err(SyntaxError::new(key.start(), NUMBER_AS_KEY));
                    }
                    _ => refuse_likely_mistakes(text, &property.value)?,
                }
            }
        }
        _ => {}
    }
    Ok(())
}

/// The library drops a backslash that it does not know, so it would read `C:\icons` as `C:icons`.
fn has_unknown_escape(quoted: &str) -> bool {
    let mut bytes = quoted.bytes();
    while bytes.any(|byte| byte == b'\\') {
        if !bytes.next().is_some_and(|it| b"\"'\\/bfnrtu".contains(&it)) {
            return true;
        }
    }
    false
}
