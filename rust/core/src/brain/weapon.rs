/// Each weapon beats the next, and magic beats the sword.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weapon {
    /// Beats the bow.
    Sword,
    /// Beats magic.
    Bow,
    /// Beats the sword.
    Magic,
}

impl Weapon {
    /// In the order of their numbers.
    pub const ALL: [Self; 3] = [Self::Sword, Self::Bow, Self::Magic];

    /// The weapon that this one beats.
    pub fn beats(self) -> Self {
        Self::ALL[(self as usize + 1) % 3]
    }

    /// The weapon that beats this one.
    pub fn counter(self) -> Self {
        self.beats().beats()
    }

    /// The nearest and the furthest distance at which an enemy likes to use it, in tiles.
    pub(super) fn range(self) -> (f64, f64) {
        match self {
            Self::Sword => (0.0, 2.0),
            Self::Bow => (3.0, 10.0),
            Self::Magic => (2.5, 8.0),
        }
    }
}
