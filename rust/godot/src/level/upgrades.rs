//! Reads upgrades, which are dictionaries of changes to a `MovementProfile`, and applies them.

use cripta_core::{Error, Explorer, MovementProfile, Vec2, within};
use cripta_support::convert::{core_vector, number, type_name, whole_number};
use cripta_support::text::ToText;
use godot::prelude::*;

use super::movement_profile::{BODY_SHAPE, PLATFORM_ON_LEAVE, plain_fields};
use crate::containers::OpenDictionary;

/// The properties that are not stored as they are given.
const CONVERTED: [&str; 6] = [
    "body_size",
    "wall_jump_speed",
    "body_shape",
    "platform_on_leave",
    "jump_height",
    "jump_time",
];

/// Each id, with the properties that it sets and their values.
pub struct Upgrades(Vec<(String, Vec<(String, Variant)>)>);

impl Upgrades {
    pub fn read(upgrades: &OpenDictionary) -> Result<Self, Error> {
        let entries = upgrades.entries();
        within(
            "the number of upgrades",
            entries.len(),
            0,
            Explorer::MAX_UPGRADES,
        )?;
        let read = |(id, changes): (Variant, Variant)| {
            let id = name("an id in upgrades", &id)?;
            let changes = changes.try_to::<AnyDictionary>().map_err(|_| {
                let expected = "a Dictionary of changes, such as {\"air_jumps\": 1}";
                Error::invalid(
                    &format!("upgrades[\"{id}\"]"),
                    expected,
                    type_name(changes.get_type()),
                )
            })?;
            Ok((
                id,
                changes
                    .iter_shared()
                    .map(|(key, value)| (key.to_text(), value))
                    .collect(),
            ))
        };
        entries
            .into_iter()
            .map(read)
            .collect::<Result<_, _>>()
            .map(Self)
    }

    pub fn ids(&self) -> Vec<String> {
        self.0.iter().map(|it| it.0.clone()).collect()
    }

    /// How a character that starts with `movement` moves with each combination of them.
    pub fn explorer(&self, movement: MovementProfile) -> Result<Explorer, Error> {
        Explorer::new(movement, self.0.len(), |profile, index| {
            self.apply(*profile, index)
        })
    }

    /// `movement` with those of them whose ids are in `held`.
    pub fn applied(
        &self,
        movement: MovementProfile,
        held: &[String],
    ) -> Result<MovementProfile, Error> {
        let mut indices = (0..self.0.len()).filter(|&it| held.contains(&self.0[it].0));
        indices.try_fold(movement, |profile, index| self.apply(profile, index))
    }

    fn apply(&self, mut profile: MovementProfile, index: usize) -> Result<MovementProfile, Error> {
        let (id, changes) = &self.0[index];
        let changed = changes
            .iter()
            .try_for_each(|(key, value)| change(&mut profile, key, value));
        (changed.and_then(|()| profile.validate()).map(|()| profile))
            .map_err(|error| Error::Impossible(format!("upgrades[\"{id}\"]: {error}")))
    }
}

/// A `String` or a `StringName`.
pub fn name(what: &str, value: &Variant) -> Result<String, Error> {
    match value.get_type() {
        VariantType::STRING | VariantType::STRING_NAME => Ok(value.to_text()),
        other => Err(Error::invalid(what, "a String", type_name(other))),
    }
}

fn change(profile: &mut MovementProfile, key: &str, value: &Variant) -> Result<(), Error> {
    match key {
        "body_size" => profile.body_size = pair(key, value)?,
        "wall_jump_speed" => profile.wall_jump_speed = pair(key, value)?,
        "body_shape" => profile.body_shape = BODY_SHAPE.member(key, whole_number(key, value)?)?,
        "platform_on_leave" => {
            profile.platform_on_leave = PLATFORM_ON_LEAVE.member(key, whole_number(key, value)?)?;
        }
        "jump_height" => *profile = profile.with_jump(number(key, value)?, profile.jump_time())?,
        "jump_time" => {
            profile.validate()?;
            *profile = profile.with_jump(profile.jump_height(), number(key, value)?)?;
        }
        _ => {
            let mut fields = plain_fields(profile);
            let Some(field) = fields.iter_mut().find(|it| it.0 == key) else {
                let known = fields.iter().map(|it| it.0).chain(CONVERTED);
                return Err(Error::unknown("property of MovementProfile", key, known));
            };
            field.1.set(key, value)?;
        }
    }
    Ok(())
}

fn pair(key: &str, value: &Variant) -> Result<Vec2, Error> {
    let vector = value
        .try_to()
        .or_else(|_| value.try_to().map(Vector2i::to_vector2));
    (vector.map(core_vector))
        .map_err(|_| Error::invalid(key, "a Vector2", type_name(value.get_type())))
}

/// A field of a profile that a script's value can be stored in.
pub trait Field {
    fn set(&mut self, key: &str, value: &Variant) -> Result<(), Error>;
}

impl Field for f64 {
    fn set(&mut self, key: &str, value: &Variant) -> Result<(), Error> {
        number(key, value).map(|it| *self = it)
    }
}

impl Field for i64 {
    fn set(&mut self, key: &str, value: &Variant) -> Result<(), Error> {
        whole_number(key, value).map(|it| *self = it)
    }
}

impl Field for bool {
    fn set(&mut self, key: &str, value: &Variant) -> Result<(), Error> {
        match value.get_type() {
            VariantType::BOOL => *self = value.to(),
            other => return Err(Error::invalid(key, "true or false", type_name(other))),
        }
        Ok(())
    }
}
