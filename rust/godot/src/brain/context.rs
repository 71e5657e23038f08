//! Reads the dictionaries that describe a moment of a fight. Absent keys keep their defaults, and
//! other keys are ignored, so that one dictionary can serve every call.

use cripta_core::{Attack, Error, Situation, Weapon};
use godot::prelude::*;

use super::WEAPON;
use crate::convert::{number, type_name, whole_number};

fn flag(name: &str, value: &Variant) -> Result<bool, Error> {
    value
        .try_to()
        .map_err(|_| Error::invalid(name, "true or false", type_name(value.get_type())))
}

fn weapon(name: &str, value: &Variant) -> Result<Weapon, Error> {
    WEAPON.member(name, whole_number(name, value)?)
}

pub fn situation(facts: &AnyDictionary) -> Result<Situation, Error> {
    let mut seen = Situation::default();
    for (key, value) in facts.iter_shared() {
        match key.to_string().as_str() {
            key @ "distance" => seen.distance = number(key, &value)?,
            key @ "height" => seen.height = number(key, &value)?,
            key @ "time" => seen.time = number(key, &value)?,
            key @ "health" => seen.health = number(key, &value)?,
            key @ "player_health" => seen.player_health = number(key, &value)?,
            key @ "player_attacking" => seen.player_attacking = flag(key, &value)?,
            key @ "line_of_sight" => seen.line_of_sight = flag(key, &value)?,
            key @ "can_advance" => seen.can_advance = flag(key, &value)?,
            key @ "can_retreat" => seen.can_retreat = flag(key, &value)?,
            _ => {}
        }
    }
    Ok(seen)
}

/// An attack whose `weapon` is a sword unless the dictionary says otherwise.
pub fn attack(facts: &AnyDictionary) -> Result<Attack, Error> {
    let mut attack = Attack::with(Weapon::Sword);
    for (key, value) in facts.iter_shared() {
        match key.to_string().as_str() {
            key @ "weapon" => attack.weapon = weapon(key, &value)?,
            key @ "distance" => attack.distance = number(key, &value)?,
            key @ "time" => attack.time = number(key, &value)?,
            key @ "target_weapon" => attack.target_weapon = Some(weapon(key, &value)?),
            key @ "target_health" => attack.target_health = number(key, &value)?,
            key @ "player_health" => attack.player_health = number(key, &value)?,
            _ => {}
        }
    }
    attack.validate().map(|()| attack)
}
