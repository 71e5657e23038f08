//! Reads the dictionaries that describe a moment of a fight. Absent keys keep their defaults, and
//! other keys are ignored, so that one dictionary can serve every call.

use cripta_core::{Error, MAX_WEAPONS, Moment, Rules, Situation, Weapon, did_you_mean};
use cripta_support::convert::{number, type_name, whole_number, with_str};
use cripta_support::text::ToText;
use godot::meta::GodotImmutable;
use godot::prelude::*;

const KEYS: [&str; 12] = [
    "distance",
    "height",
    "time",
    "health",
    "player_health",
    "player_attacking",
    "line_of_sight",
    "can_advance",
    "can_retreat",
    "weapon",
    "target_weapon",
    "target_health",
];

/// A dictionary argument that a script may leave out. gdext allows no default for its own types.
#[derive(Clone, Debug, GodotConvert)]
#[godot(transparent)]
pub struct Optional(pub AnyDictionary);

impl Optional {
    pub fn empty() -> Self {
        Self(
            VarDictionary::new()
                .into_read_only()
                .upcast_any_dictionary(),
        )
    }
}

// SAFETY: the only default is `empty`, which cannot be changed and which Godot counts atomically.
unsafe impl GodotImmutable for Optional {}

/// Where in a [`Situation`] a key's value goes.
#[derive(Clone, Copy)]
pub enum Slot {
    Number(fn(&mut Situation, f64)),
    Flag(fn(&mut Situation, bool)),
    Own { index: usize, is_flag: bool },
}

impl Slot {
    pub fn of(key: &str, rules: &Rules) -> Option<Self> {
        Some(match key {
            "distance" => Self::Number(|it, value| it.distance = value),
            "height" => Self::Number(|it, value| it.height = value),
            "time" => Self::Number(|it, value| it.time = Some(value)),
            "health" => Self::Number(|it, value| it.health = value),
            "player_health" => Self::Number(|it, value| it.player_health = value),
            "player_attacking" => Self::Flag(|it, value| it.player_attacking = value),
            "line_of_sight" => Self::Flag(|it, value| it.line_of_sight = value),
            "can_advance" => Self::Flag(|it, value| it.can_advance = value),
            "can_retreat" => Self::Flag(|it, value| it.can_retreat = value),
            _ => rules
                .fact(key)
                .map(|(index, is_flag)| Self::Own { index, is_flag })?,
        })
    }

    pub fn is_flag(self) -> bool {
        matches!(self, Self::Flag(_) | Self::Own { is_flag: true, .. })
    }

    /// True is read as 1.
    pub fn read(self, key: &str, value: &Variant) -> Result<f64, Error> {
        if !self.is_flag() {
            return number(key, value);
        }
        let wrong = |_| Error::invalid(key, "true or false", type_name(value.get_type()));
        value.try_to::<bool>().map(f64::from).map_err(wrong)
    }

    pub fn fill(self, seen: &mut Situation, value: f64) {
        match self {
            Self::Number(set) => set(seen, value),
            Self::Flag(set) => set(seen, value != 0.0),
            Self::Own { index, .. } => seen.facts.push((index, value)),
        }
    }
}

/// Visits the entries whose key is a `String` or a `StringName`.
pub fn each_entry(
    entries: &AnyDictionary,
    mut visit: impl FnMut(&str, &Variant) -> Result<(), Error>,
) -> Result<(), Error> {
    // Two arrays cost far less than the engine's iterator, which looks every key up three times.
    let (keys, values) = (entries.keys_array(), entries.values_array());
    for (key, value) in keys.iter_shared().zip(values.iter_shared()) {
        if matches!(
            key.get_type(),
            VariantType::STRING | VariantType::STRING_NAME
        ) {
            with_str(&key.stringify(), |key| visit(key, &value))?;
        }
    }
    Ok(())
}

pub fn situation(facts: &AnyDictionary, rules: &Rules) -> Result<Situation, Error> {
    let mut seen = Situation::default();
    each_entry(facts, |key, value| match Slot::of(key, rules) {
        Some(slot) => slot
            .read(key, value)
            .map(|value| slot.fill(&mut seen, value)),
        None => Ok(()),
    })?;
    Ok(seen)
}

pub fn weapon(name: &str, number: i64, count: usize) -> Result<Weapon, Error> {
    match u8::try_from(number) {
        Ok(number) if usize::from(number) < count.min(MAX_WEAPONS) => Ok(Weapon(number)),
        _ => Err(Error::invalid(
            name,
            format!("a Weapon from 0 to {}", count - 1),
            number,
        )),
    }
}

/// What the player chose, as a script gives it.
pub enum Choice {
    Name(String),
    Weapon(Weapon),
}

impl Choice {
    pub fn read(value: &Variant, weapon_count: usize) -> Result<Self, Error> {
        match value.get_type() {
            VariantType::INT | VariantType::FLOAT => {
                weapon("choice", whole_number("choice", value)?, weapon_count).map(Self::Weapon)
            }
            _ => name("choice", value).map(Self::Name),
        }
    }
}

/// A `String` or a `StringName`.
pub fn name(argument: &str, value: &Variant) -> Result<String, Error> {
    match value.get_type() {
        VariantType::STRING | VariantType::STRING_NAME => Ok(value.stringify().to_text()),
        other => Err(Error::invalid(argument, "a String", type_name(other))),
    }
}

/// The `weapon`, if there is one, and the rest.
pub fn attack(facts: &AnyDictionary, count: usize) -> Result<(Option<Weapon>, Moment), Error> {
    let (mut used, mut moment) = (None, Moment::default());
    each_entry(facts, |key, value| {
        let as_weapon = || weapon(key, whole_number(key, value)?, count);
        match key {
            "weapon" => used = Some(as_weapon()?),
            "target_weapon" => moment.target_weapon = Some(as_weapon()?),
            "distance" => moment.distance = Some(number(key, value)?),
            "time" => moment.time = Some(number(key, value)?),
            "target_health" => moment.target_health = Some(number(key, value)?),
            "player_health" => moment.player_health = Some(number(key, value)?),
            _ => {}
        }
        Ok(())
    })?;
    Ok((used, moment))
}

/// Finds ignored keys that look like typing slips. To stay off the hot path, it looks only at a
/// dictionary of a size that it has not seen.
#[derive(Default)]
pub struct SpellCheck {
    sizes_seen: u64,
}

impl SpellCheck {
    pub fn slips<'k>(
        &mut self,
        facts: &AnyDictionary,
        own: impl Iterator<Item = &'k str> + Clone,
    ) -> Vec<String> {
        let (size, mut slips) = (1 << facts.len().min(63), Vec::new());
        if self.sizes_seen & size == 0 {
            self.sizes_seen |= size;
            let known = || KEYS.into_iter().chain(own.clone());
            let _ = each_entry(facts, |key, _| {
                if known().all(|name| name != key) {
                    let hint = did_you_mean(key, known());
                    slips.extend((!hint.is_empty()).then(|| format!("\"{key}\" is ignored{hint}")));
                }
                Ok(())
            });
        }
        slips
    }
}

pub fn warn(call: &str, slips: Vec<String>) {
    for slip in slips {
        godot_warn!("{call}: the key {slip}");
    }
}
