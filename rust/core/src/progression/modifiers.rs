//! The modifiers of one stat, with running totals.

use std::collections::BTreeMap;

use super::Mode;

/// Sixty ticks of 1/60 s do not add up to exactly 1 s, yet must end a modifier of 1 s.
const TIME_TOLERANCE: f64 = 1e-9;
/// A set with more origins than this is split into parts.
const MAX_ORIGINS: usize = 32;
/// How many bits of an origin's checksum choose its part at each depth.
const BITS: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Modifier {
    pub mode: Mode,
    pub value: f64,
    pub seconds_left: Option<f64>,
}

/// What some modifiers come to together.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Sums {
    pub flat: f64,
    pub percent: f64,
    pub multiplier: f64,
    /// The time until the next of them expires.
    pub seconds_left: Option<f64>,
}

impl Default for Sums {
    fn default() -> Self {
        Self {
            flat: 0.0,
            percent: 0.0,
            multiplier: 1.0,
            seconds_left: None,
        }
    }
}

impl Sums {
    fn of(modifier: &Modifier) -> Self {
        let mut sums = Self {
            seconds_left: modifier.seconds_left,
            ..Self::default()
        };
        match modifier.mode {
            Mode::Flat => sums.flat = modifier.value,
            Mode::Percent => sums.percent = modifier.value,
            Mode::Multiplier => sums.multiplier = modifier.value,
        }
        sums
    }

    fn total(all: impl Iterator<Item = Self>) -> Self {
        all.fold(Self::default(), Self::and)
    }

    pub fn and(self, other: Self) -> Self {
        let timers = self.seconds_left.into_iter().chain(other.seconds_left);
        Self {
            flat: self.flat + other.flat,
            percent: self.percent + other.percent,
            multiplier: product(self.multiplier, other.multiplier),
            seconds_left: timers.reduce(f64::min),
        }
    }

    /// The value of a stat with these modifiers.
    pub fn limited(self, base: f64, (min, max): (f64, f64)) -> f64 {
        // `max` also turns the NaN of ∞·0 into the lower limit; adding 0 turns −0 into 0.
        self.applied_to(base).max(min).min(max).min(f64::MAX) + 0.0
    }

    /// (base + flat) · (1 + percent) · multiplier
    pub fn applied_to(self, base: f64) -> f64 {
        product(
            product(base + self.flat, 1.0 + self.percent),
            self.multiplier,
        )
    }
}

/// Two negative factors give 0, so that two penalties never make a bonus.
fn product(a: f64, b: f64) -> f64 {
    if a < 0.0 && b < 0.0 { 0.0 } else { a * b }
}

/// The modifiers of one origin.
#[derive(Clone, Debug, Default, PartialEq)]
struct Group {
    modifiers: Vec<Modifier>,
    sums: Sums,
}

type Groups = BTreeMap<String, Group>;

/// Modifiers by origin. A large set is a tree of parts, so a change adds up only its own part again.
/// The tree's shape depends on the origins alone, so rounding does not depend on their history.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Modifiers {
    /// Empty while there are `parts`.
    groups: Groups,
    parts: Vec<Modifiers>,
    origin_count: usize,
    sums: Sums,
    depth: u32,
}

impl Modifiers {
    pub fn sums(&self) -> Sums {
        self.sums
    }

    /// The sums of each origin, sorted by origin.
    pub fn by_origin(&self) -> BTreeMap<&str, Sums> {
        let own = self.groups.iter().map(|(key, it)| (key.as_str(), it.sums));
        own.chain(self.parts.iter().flat_map(Self::by_origin))
            .collect()
    }

    pub fn push(&mut self, origin: &str, modifier: Modifier) {
        self.edit(origin, |groups| {
            let group = groups.entry(origin.into()).or_default();
            group.sums = group.sums.and(Sums::of(&modifier));
            group.modifiers.push(modifier);
        });
    }

    pub fn remove(&mut self, origin: &str) {
        self.edit(origin, |groups| drop(groups.remove(origin)));
    }

    pub fn remove_all(&mut self, is_removed: &impl Fn(&str) -> bool) {
        self.groups.retain(|origin, _| !is_removed(origin));
        for part in &mut self.parts {
            part.remove_all(is_removed);
        }
        self.refresh();
    }

    /// Lets time pass, and names each origin that loses a modifier.
    pub fn advance(&mut self, seconds: f64, on_expiry: &mut impl FnMut(&str)) {
        if self.sums.seconds_left.is_none() {
            return;
        }
        self.groups.retain(|origin, Group { modifiers, sums }| {
            let count = modifiers.len();
            modifiers.retain_mut(|it| {
                it.seconds_left = it.seconds_left.map(|left| left - seconds);
                it.seconds_left.is_none_or(|left| left > TIME_TOLERANCE)
            });
            *sums = Sums::total(modifiers.iter().map(Sums::of));
            if modifiers.len() != count {
                on_expiry(origin);
            }
            !modifiers.is_empty()
        });
        for part in &mut self.parts {
            part.advance(seconds, on_expiry);
        }
        self.refresh();
    }

    fn edit(&mut self, origin: &str, edit: impl FnOnce(&mut Groups)) {
        if self.parts.is_empty() {
            edit(&mut self.groups);
        } else {
            self.part_for(origin).edit(origin, edit);
        }
        self.refresh();
    }

    fn part_for(&mut self, origin: &str) -> &mut Self {
        let bits = crc32fast::hash(origin.as_bytes()) >> (self.depth * BITS);
        &mut self.parts[bits as usize % (1 << BITS)]
    }

    /// Splits or joins the set as its size asks, and adds it up.
    fn refresh(&mut self) {
        let in_parts: usize = self.parts.iter().map(|part| part.origin_count).sum();
        self.origin_count = self.groups.len() + in_parts;
        if self.origin_count <= MAX_ORIGINS {
            for mut part in self.parts.drain(..) {
                self.groups.append(&mut part.groups);
            }
        } else if self.parts.is_empty() && self.depth < u32::BITS / BITS {
            let part = Self {
                depth: self.depth + 1,
                ..Self::default()
            };
            self.parts = vec![part; 1 << BITS];
            for (origin, group) in std::mem::take(&mut self.groups) {
                self.part_for(&origin).groups.insert(origin, group);
            }
            self.parts.iter_mut().for_each(Self::refresh);
        }
        let own = self.groups.values().map(|group| group.sums);
        self.sums = Sums::total(own.chain(self.parts.iter().map(Self::sums)));
    }
}
