//! Turns the engine's strings and other values into Rust text. Use this instead of `to_string`,
//! which can give invalid text, run a script, or never end.

use std::slice;

use godot::prelude::*;

use crate::convert::type_name;

pub trait ToText {
    fn to_text(&self) -> String;
}

impl ToText for GString {
    /// A code that is no character becomes U+FFFD, as it does elsewhere in the engine.
    fn to_text(&self) -> String {
        let letter = |&code| char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER);
        codes_of(self).iter().map(letter).collect()
    }
}

impl ToText for Variant {
    /// An object or a container gives only its type. Printing an object runs its script, which could
    /// call the object that is in use. Printing an array that holds itself twice never ends.
    fn to_text(&self) -> String {
        match self.get_type() {
            kind @ (VariantType::OBJECT | VariantType::ARRAY | VariantType::DICTIONARY) => {
                format!("<{}>", type_name(kind))
            }
            _ => self.stringify().to_text(),
        }
    }
}

/// gdext takes every code for a valid `char`. But `get_string_from_utf16` keeps half of a surrogate
/// pair, as in a name that was cut in the middle of an emoji.
#[inline]
pub(crate) fn codes_of(text: &GString) -> &[u32] {
    let letters = text.chars();
    // SAFETY: `char` has the size and the alignment of `u32`.
    unsafe { slice::from_raw_parts(letters.as_ptr().cast(), letters.len()) }
}
