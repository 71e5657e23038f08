//! Defines the scripted players that the brains fight in duels.

use cripta_core::{Action, Weapon};

use super::arena::Arena;
use super::{ENEMY, PLAYER};
use crate::dice::Dice;

const WIND_UP: f64 = 0.45;
const RECOVERY: f64 = 0.35;
/// Seconds from a blow to the next wind-up.
const REST: (f64, f64) = (0.7, 1.5);
/// Seconds before it notices a wind-up.
const REACTION: (f64, f64) = (0.25, 0.8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tactic {
    /// Stays close, with the sword.
    Brawler,
    /// Keeps away, with the bow.
    Archer,
    /// Stands and casts.
    Mage,
    /// Strikes with the sword, and backs off.
    Skirmisher,
    /// Guards against what it notices, with the sword.
    Turtle,
    /// Dodges what it notices, with the sword up close and the bow from afar.
    Dancer,
    /// Takes the three weapons in turn.
    Cycler,
    /// Takes any weapon.
    Gambler,
    /// Takes the weapon that beats the one it sees.
    Duellist,
}

impl Tactic {
    pub const ALL: [Self; 9] = [
        Self::Brawler,
        Self::Archer,
        Self::Mage,
        Self::Skirmisher,
        Self::Turtle,
        Self::Dancer,
        Self::Cycler,
        Self::Gambler,
        Self::Duellist,
    ];
}

pub(super) struct Player {
    tactic: Tactic,
    strikes_at: Option<f64>,
    recovered_at: f64,
    rested_at: f64,
    /// When it will have noticed the enemy's present attack.
    notices_at: Option<f64>,
    next_weapon: Option<Weapon>,
}

impl Player {
    pub fn new(tactic: Tactic) -> Self {
        Self {
            tactic,
            strikes_at: None,
            recovered_at: 0.0,
            rested_at: 0.0,
            notices_at: None,
            next_weapon: None,
        }
    }

    /// Returns whether it began an attack.
    pub fn act(&mut self, arena: &mut Arena, dice: &mut Dice) -> bool {
        let now = arena.time;
        self.notices_at = arena.is_attacking(ENEMY).then(|| {
            let reaction = dice.between(REACTION.0, REACTION.1);
            self.notices_at.unwrap_or(now + reaction)
        });
        if self.strikes_at.take_if(|at| now >= *at).is_some() {
            arena.strike(PLAYER, arena.sides[PLAYER].weapon);
            (self.recovered_at, self.rested_at) =
                (now + RECOVERY, now + dice.between(REST.0, REST.1));
            arena.sides[PLAYER].action = Action::Wait;
        }
        if self.strikes_at.is_some() || now < self.recovered_at {
            return false;
        }
        let weapon = self.choose_weapon(arena, dice);
        let action = self.choose_action(arena, weapon);
        arena.sides[PLAYER].action = action;
        if action == Action::Attack {
            (self.strikes_at, self.next_weapon) = (Some(now + WIND_UP), None);
            arena.sides[PLAYER].weapon = weapon;
        }
        action == Action::Attack
    }

    fn choose_weapon(&mut self, arena: &Arena, dice: &mut Dice) -> Weapon {
        let after = |side: usize, steps| Weapon((arena.sides[side].weapon.0 + steps) % 3);
        match self.tactic {
            Tactic::Brawler | Tactic::Skirmisher | Tactic::Turtle => Weapon::SWORD,
            Tactic::Archer => Weapon::BOW,
            Tactic::Mage => Weapon::MAGIC,
            Tactic::Dancer if arena.distance() < 4.0 => Weapon::SWORD,
            Tactic::Dancer => Weapon::BOW,
            Tactic::Cycler => after(PLAYER, 1),
            Tactic::Gambler => *self.next_weapon.get_or_insert_with(|| dice.weapon()),
            Tactic::Duellist => *self.next_weapon.get_or_insert(after(ENEMY, 2)),
        }
    }

    fn choose_action(&self, arena: &Arena, weapon: Weapon) -> Action {
        let (distance, is_rested) = (arena.distance(), arena.time >= self.rested_at);
        let is_threatened = self.notices_at.is_some_and(|at| arena.time >= at);
        let reach = [1.6, 9.0, 7.0][weapon.index()];
        match self.tactic {
            Tactic::Turtle if is_threatened => Action::Guard,
            Tactic::Dancer if is_threatened => Action::Dodge,
            _ if is_rested && distance <= reach => Action::Attack,
            Tactic::Skirmisher if !is_rested => Action::Retreat,
            Tactic::Archer if distance < 7.0 => Action::Retreat,
            _ if distance > reach => Action::Approach,
            _ => Action::Wait,
        }
    }
}
