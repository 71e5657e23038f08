use super::Weapon;
use crate::Error;
use crate::error::{finite, not_negative, within};

/// What an enemy does next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Stands still.
    Wait,
    /// Moves towards the player.
    Approach,
    /// Moves away from the player.
    Retreat,
    /// Attacks with the weapon in hand.
    Attack,
    /// Blocks.
    Guard,
    /// Evades.
    Dodge,
    /// Jumps.
    Jump,
}

/// What an enemy sees.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Situation {
    /// To the player, horizontally, in tiles.
    pub distance: f64,
    /// How far above the enemy the player is, in tiles.
    pub height: f64,
    /// Seconds since the run began.
    pub time: f64,
    /// The enemy's, from 0 to 1.
    pub health: f64,
    /// The player's, from 0 to 1.
    pub player_health: f64,
    /// An attack is under way.
    pub player_attacking: bool,
    /// No wall is between them.
    pub line_of_sight: bool,
    /// There is safe ground towards the player.
    pub can_advance: bool,
    /// There is safe ground away from the player.
    pub can_retreat: bool,
}

impl Default for Situation {
    fn default() -> Self {
        Self {
            distance: 4.0,
            height: 0.0,
            time: 0.0,
            health: 1.0,
            player_health: 1.0,
            player_attacking: false,
            line_of_sight: true,
            can_advance: true,
            can_retreat: true,
        }
    }
}

impl Situation {
    pub(super) fn validate(&self) -> Result<(), Error> {
        not_negative("distance", self.distance)?;
        finite("height", self.height)?;
        finite("time", self.time)?;
        within("health", self.health, 0.0, 1.0)?;
        within("player_health", self.player_health, 0.0, 1.0).map(drop)
    }

    /// Whether `action` would keep the enemy on safe ground, and its attacks out of walls.
    pub(super) fn allows(&self, action: Action) -> bool {
        match action {
            Action::Approach => self.can_advance,
            Action::Retreat | Action::Dodge => self.can_retreat,
            Action::Attack => self.line_of_sight,
            Action::Wait | Action::Guard | Action::Jump => true,
        }
    }
}

/// What conditions are tested against.
pub(super) struct Facts<'f> {
    pub seen: &'f Situation,
    pub weapon: Weapon,
    pub is_rested: bool,
}

impl Facts<'_> {
    fn is_in_range(&self) -> bool {
        let reaches_up = self.weapon != Weapon::Sword || self.seen.height.abs() < 2.0;
        reaches_up && !self.is_too_far()
    }

    fn is_too_far(&self) -> bool {
        self.seen.distance > self.weapon.range().1
    }

    fn is_too_near(&self) -> bool {
        self.seen.distance < self.weapon.range().0
    }

    fn is_threatened(&self) -> bool {
        self.seen.player_attacking && self.seen.line_of_sight
    }
}

pub(super) struct Rule {
    pub name: &'static str,
    pub min_level: i64,
    pub action: Action,
    pub weight: f64,
    pub applies: fn(&Facts) -> bool,
}

const fn rule(
    name: &'static str,
    min_level: i64,
    action: Action,
    weight: f64,
    applies: fn(&Facts) -> bool,
) -> Rule {
    Rule {
        name,
        min_level,
        action,
        weight,
        applies,
    }
}

/// One of the rules that apply is drawn, in proportion to its weight.
pub(super) const RULES: [Rule; 7] = [
    rule("strike", 1, Action::Attack, 8.0, |it| {
        it.is_rested && it.is_in_range()
    }),
    rule("close_in", 1, Action::Approach, 4.0, |it| it.is_too_far()),
    rule("leap", 1, Action::Jump, 1.0, |it| {
        it.weapon == Weapon::Sword && it.seen.height >= 2.0 && !it.is_too_far()
    }),
    rule("catch_breath", 1, Action::Wait, 2.0, |it| {
        !it.is_rested && !it.is_too_far()
    }),
    rule("keep_range", 2, Action::Retreat, 5.0, |it| it.is_too_near()),
    rule("block", 2, Action::Guard, 3.0, |it| it.is_threatened()),
    rule("evade", 3, Action::Dodge, 3.0, |it| {
        it.is_threatened() && it.seen.distance < 4.0
    }),
];
