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
