//! The weapons and habits that a rule file names, which a history takes over from it.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::MAX_WEAPONS;

/// The name of the habit that every history has.
pub const WEAPON_HABIT: &str = "weapon";
/// Habits use the predictor of weapons, so they have the same limit.
pub(super) const MAX_CHOICES: usize = MAX_WEAPONS;
/// The most habits that a rule file or a history may have, besides the weapon.
pub(super) const MAX_HABITS: usize = 32;

/// Something that the player does in one of a few ways, such as dodging.
#[derive(Clone, Debug, Hash)]
pub(super) struct Habit {
    pub name: String,
    pub choices: Vec<String>,
}

impl Habit {
    /// What is wrong with its name or its choices, if anything is.
    pub fn fault(&self) -> Option<String> {
        let (name, choices) = (&self.name, &self.choices);
        if name == WEAPON_HABIT {
            return Some(format!("\"{name}\" is built in; take another name"));
        }
        if !is_word(name) {
            return Some(format!("\"{name}\" must be made of letters, digits and _"));
        }
        if !(2..=MAX_CHOICES).contains(&choices.len()) {
            let count = choices.len();
            return Some(format!(
                "\"{name}\" must have 2 to {MAX_CHOICES} choices, not {count}"
            ));
        }
        choices.iter().enumerate().find_map(|(index, choice)| {
            let cause = if choice.is_empty() || choice.trim() != choice {
                "must be a name, with no space at its ends"
            } else if choices[..index].contains(choice) {
                "is given twice"
            } else {
                return None;
            };
            Some(format!("\"{name}\": the choice \"{choice}\" {cause}"))
        })
    }

    pub fn position(&self, choice: &str) -> Option<usize> {
        self.choices.iter().position(|known| known == choice)
    }
}

/// Whether a condition could use `name`.
pub(super) fn is_word(name: &str) -> bool {
    !name.is_empty() && name.chars().all(|it| it.is_alphanumeric() || it == '_')
}

/// The ids of one rule file's weapons, and its habits.
#[derive(Debug)]
pub(super) struct Vocabulary {
    pub weapons: Vec<String>,
    pub habits: Vec<Habit>,
    /// Lets a history see at each decision, without comparing names, that it has these already.
    pub hash: u64,
}

impl Vocabulary {
    pub fn new(weapons: Vec<String>, habits: Vec<Habit>) -> Self {
        Self {
            hash: FxBuildHasher.hash_one((&weapons, &habits)),
            weapons,
            habits,
        }
    }
}
