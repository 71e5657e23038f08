//! Reads the dictionary of `PlatformerNavigation.find_place`.

use cripta_core::{Error, Rect, Vec2, Wishes};
use cripta_support::convert::{elements, number, type_name};
use godot::prelude::*;

use super::route::point;

/// No level is this large, so a length beyond it is a mistake.
const LONGEST: f64 = 1e9;
const MAX_ALLIES: usize = 256;
const KEYS: [&str; 12] = [
    "near",
    "far",
    "height",
    "sight",
    "eye_height",
    "target_height",
    "throw_height",
    "side",
    "detour",
    "allies",
    "spacing",
    "bounds",
];

pub fn read(entries: &AnyDictionary, body_size: Vec2) -> Result<Wishes, Error> {
    let mut wishes = Wishes::none(body_size);
    let (keys, values) = (entries.keys_array(), entries.values_array());
    for (key, value) in keys.iter_shared().zip(values.iter_shared()) {
        let key = match key.get_type() {
            VariantType::STRING | VariantType::STRING_NAME => key.stringify().to_string(),
            other => return Err(Error::invalid("a wish's name", "text", type_name(other))),
        };
        let wrong = |expected| Error::invalid(&key, expected, type_name(value.get_type()));
        let up_to = |most: f64| match number(&key, &value)? {
            it if (0.0..=most).contains(&it) => Ok(it),
            it => Err(Error::invalid(&key, format!("from 0 to {most}"), it)),
        };
        match key.as_str() {
            "near" => wishes.near = up_to(LONGEST)?,
            "far" => wishes.far = up_to(f64::INFINITY)?,
            "height" => wishes.height = up_to(f64::INFINITY)?,
            "sight" => wishes.sight = Some(value.try_to().map_err(|_| wrong("true or false"))?),
            "eye_height" => wishes.eye_height = up_to(LONGEST)?,
            "target_height" => wishes.target_height = up_to(LONGEST)?,
            "throw_height" => wishes.throw_height = up_to(LONGEST)?,
            "side" => wishes.side = cripta_core::within(&key, number(&key, &value)?, -1.0, 1.0)?,
            "detour" => wishes.detour = up_to(f64::INFINITY)?,
            "allies" => wishes.allies = allies(&value)?,
            "spacing" => wishes.spacing = up_to(LONGEST)?,
            "bounds" if value.get_type() == VariantType::RECT2 => {
                wishes.bounds = bounds(value.to())?;
            }
            "bounds" => return Err(wrong("a Rect2")),
            _ => return Err(Error::unknown("wish", &key, KEYS)),
        }
    }
    match wishes.near <= wishes.far {
        true => Ok(wishes),
        false => Err(Error::invalid(
            "far",
            "at least as large as near",
            wishes.far,
        )),
    }
}

/// `Rect2()` sets no limit.
pub fn bounds(area: Rect2) -> Result<Option<Rect>, Error> {
    let (start, end) = (
        point("bounds", area.position)?,
        point("bounds", area.end())?,
    );
    Ok((area != Rect2::default()).then(|| Rect::between(start, end)))
}

fn allies(value: &Variant) -> Result<Vec<Vec2>, Error> {
    let wrong = |found| Error::invalid("allies", "an array of Vector2", type_name(found));
    let list = elements(value).ok_or_else(|| wrong(value.get_type()))?;
    if list.len() > MAX_ALLIES {
        return Err(Error::invalid(
            "allies",
            format!("at most {MAX_ALLIES}"),
            list.len(),
        ));
    }
    let ally = |it: Variant| match it.get_type() {
        VariantType::VECTOR2 => point("an ally", it.to()),
        other => Err(wrong(other)),
    };
    list.iter_shared().map(ally).collect()
}
