//! Replaces, inserts and removes one entry of a JSON list or object. An entry is an element of a
//! list, or a `key: value` property of an object.
//!
//! It works on the concrete syntax tree (CST) of `jsonc-parser`, which has a node for every comment
//! and space, so the text around the entry stays as it is.

use jsonc_parser::cst::{CstContainerNode, CstInputValue, CstLeafNode, CstNode};
use serde_json::Value;

use super::style::Style;

/// Replaces a value or a key with `text`, exactly as it is given.
pub(super) fn replace(node: CstNode, text: String) {
    // The library formats every kind of new value in its own style, except for a number's text.
    let text = CstInputValue::Number(text);
    match node {
        CstNode::Container(CstContainerNode::Object(it)) => it.replace_with(text),
        CstNode::Container(CstContainerNode::Array(it)) => it.replace_with(text),
        CstNode::Leaf(CstLeafNode::StringLit(it)) => it.replace_with(text),
        CstNode::Leaf(CstLeafNode::WordLit(it)) => it.replace_with(text),
        CstNode::Leaf(CstLeafNode::NumberLit(it)) => it.replace_with(text),
        CstNode::Leaf(CstLeafNode::BooleanLit(it)) => it.replace_with(text),
        CstNode::Leaf(CstLeafNode::NullKeyword(it)) => it.replace_with(text),
        other => unreachable!("{other:?} is neither a value nor a key"),
    };
}

/// Inserts the text `entry` into `container`. `after` is `None` only if the container is empty.
///
/// The library's own `insert` would change other lines: it spreads a one-line object over several
/// lines, and deletes blank lines.
pub(super) fn insert(container: CstNode, after: Option<&CstNode>, entry: &str, style: &Style) {
    let line_end = style.line_end;
    let Some(after) = after else {
        let old = container.to_string();
        let (start, closer) = old.split_at(old.len() - 1);
        let new = match top_level_indent(&container) {
            Some(indent) => {
                let start = start.trim_end();
                format!("{start}{line_end}{indent}{indent}{entry}{line_end}{indent}{closer}")
            }
            None => format!("{}{entry}{}", &old[..1], &old[1..]),
        };
        return replace(container, new);
    };
    let comma = after.trailing_comma().map(CstNode::from);
    let following = comma.as_ref().unwrap_or(after).next_siblings();
    let newline = following
        .take_while(CstNode::is_trivia)
        .find(CstNode::is_newline);
    let mut parts: Vec<_> = container
        .children()
        .iter()
        .map(CstNode::to_string)
        .collect();
    match indent(after).zip(newline) {
        Some((indent, newline)) if comma.is_some() => {
            parts[newline.child_index()] += &format!("{indent}{entry},{line_end}");
        }
        Some((indent, newline)) => {
            parts[after.child_index()] += ",";
            parts[newline.child_index()] += &format!("{indent}{entry}{line_end}");
        }
        None => parts[after.child_index()] += &format!(",{}{entry}", style.space),
    }
    replace(container, parts.concat());
}

/// Appends `value` to a list. An object gets a line for each key if the element before it has.
pub(super) fn append(list: CstNode, value: &Value, style: &Style) {
    let last = list.children_exclude_trivia_and_tokens().pop();
    let indents = match &last {
        Some(last) => {
            let inner = last.children_exclude_trivia_and_tokens();
            indent(last).zip(inner.first().and_then(indent))
        }
        None => top_level_indent(&list).map(|it| (it.repeat(2), it.repeat(3))),
    };
    let text = match (value, indents) {
        (Value::Object(object), Some((brace, key))) => style.object_in_lines(object, &brace, &key),
        _ => style.value(value, ""),
    };
    insert(list, last.as_ref(), &text, style);
}

/// Removes an entry, with its comma and the comments beside it.
pub(super) fn remove(entry: CstNode) {
    // If the entry touches a bracket, the next one should too. The library would leave `[ 2]`.
    let touches = |node: Option<CstNode>, brackets: &str| {
        let token = node.and_then(|it| it.token_char());
        token.is_some_and(|it| brackets.contains(it))
    };
    if touches(entry.previous_sibling(), "[{")
        && let Some(space) = entry.trailing_comma().and_then(|it| it.next_sibling())
        && space.is_whitespace()
    {
        space.remove();
    }
    let is_blank = |it: &CstNode| it.is_whitespace() || it.is_newline();
    let before = entry.previous_siblings().find(|it| !is_blank(it));
    if touches(entry.next_sibling(), "]}") && touches(before, ",") {
        let blanks: Vec<_> = entry.previous_siblings().take_while(is_blank).collect();
        blanks.into_iter().for_each(CstNode::remove);
    }
    entry.remove();
}

/// The spaces before `entry`, if it is the first thing on its line.
fn indent(entry: &CstNode) -> Option<String> {
    let mut before = entry.previous_siblings();
    match before.next()? {
        first if first.is_newline() => Some(String::new()),
        first if first.is_whitespace() && before.next()?.is_newline() => Some(first.to_string()),
        _ => None,
    }
}

/// The indent of the key of `container`, if that is a top-level key with a line of its own. The
/// entries of such a list or object, like those of `nodes`, get a line each.
fn top_level_indent(container: &CstNode) -> Option<String> {
    let property = container.parent()?;
    let is_top_level = property.is_object_prop() && property.parent()?.parent()?.is_root();
    indent(&CstNode::Container(property)).filter(|_| is_top_level)
}
