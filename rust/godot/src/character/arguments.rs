//! Reads the arguments of `CharacterSheet`'s methods that are other sheets, or lists.

use cripta_core::{Error, SheetId};
use cripta_support::convert::type_name;
use cripta_support::text::ToText;
use godot::meta::GodotImmutable;
use godot::meta::conv::ByValue;
use godot::meta::shape::GodotShape;
use godot::prelude::*;

use super::CharacterSheet;
use super::party::{SHEETS, sheet_id};

/// An array that a script may leave out. gdext allows no default for its own type.
#[derive(Clone, Debug, GodotConvert)]
#[godot(transparent)]
pub struct OptionalArray(pub AnyArray);

// SAFETY: the only default is `empty`, which cannot be changed and which Godot counts atomically.
unsafe impl GodotImmutable for OptionalArray {}

impl OptionalArray {
    pub fn empty() -> Self {
        Self(VarArray::new().into_read_only().upcast_any_array())
    }

    pub fn texts(&self, name: &str) -> Result<Vec<String>, Error> {
        let each = self
            .0
            .iter_shared()
            .enumerate()
            .map(|(index, it)| match it.get_type() {
                VariantType::STRING | VariantType::STRING_NAME => Ok(it.to_text()),
                other => Err(Error::invalid(
                    &format!("{name}[{index}]"),
                    "a String",
                    type_name(other),
                )),
            });
        each.collect()
    }
}

/// A sheet that a script may leave out.
#[derive(Clone, Debug)]
pub struct OptionalSheet(pub Option<Gd<CharacterSheet>>);

impl GodotConvert for OptionalSheet {
    type Via = Option<Gd<CharacterSheet>>;

    fn godot_shape() -> GodotShape {
        Self::Via::godot_shape()
    }
}

impl ToGodot for OptionalSheet {
    type Pass = ByValue;

    fn to_godot(&self) -> Self::Via {
        self.0.clone()
    }
}

impl FromGodot for OptionalSheet {
    fn try_from_godot(sheet: Self::Via) -> Result<Self, ConvertError> {
        Ok(Self(sheet))
    }
}

// SAFETY: the only default is null.
unsafe impl GodotImmutable for OptionalSheet {}

impl OptionalSheet {
    pub fn id(&self) -> Option<SheetId> {
        self.0.as_ref().map(CharacterSheet::id_of)
    }
}

/// The ids of the sheets in the argument `name`.
pub fn sheets_in(name: &str, list: &AnyArray) -> Result<Vec<SheetId>, Error> {
    let each = list.iter_shared().enumerate().map(|(index, item)| {
        if let Some(id) = item
            .object_id_unchecked()
            .filter(|&id| SHEETS.get(id).is_some())
        {
            return Ok(sheet_id(id));
        }
        let sheet = item.try_to::<Gd<CharacterSheet>>().map_err(|_| {
            Error::invalid(
                &format!("{name}[{index}]"),
                "a CharacterSheet",
                type_name(item.get_type()),
            )
        })?;
        Ok(CharacterSheet::id_of(&sheet))
    });
    each.collect()
}
