//! Weapons, as the enemy AI knows them: a number, a range, and the other weapons that each one
//! beats.

/// The most weapons that a rule file may have.
pub const MAX_WEAPONS: usize = 8;

/// A weapon, by its position in the rule file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Weapon(pub u8);

impl Weapon {
    /// In the built-in rules, it beats the bow.
    pub const SWORD: Self = Self(0);
    /// In the built-in rules, it beats magic.
    pub const BOW: Self = Self(1);
    /// In the built-in rules, it beats the sword.
    pub const MAGIC: Self = Self(2);

    /// Its position, to index with.
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// What a rule file says about one weapon. Distances are in tiles.
#[derive(Debug)]
pub(super) struct WeaponKind {
    pub id: String,
    pub beats: Vec<Weapon>,
    pub near: f64,
    pub far: f64,
    pub height: f64,
}
