//! Simulates a fight in one dimension, with the same rules for both sides.

use cripta_core::{Action, Rules, Weapon};

pub const TICK: f64 = 0.05;
pub const FULL_HEALTH: f64 = 100.0;
const WIDTH: f64 = 16.0;
const CLOSEST: f64 = 0.8;
const SPEED: f64 = 3.5;
const DODGE_SPEED: f64 = 7.0;
/// Seconds in which nothing touches one who dodges, or a shot one who jumps, and until they can again.
const EVASION: (f64, f64) = (0.35, 1.2);
const SWORD_REACH: f64 = 2.4;
/// By weapon.
const DAMAGE: [f64; 3] = [14.0, 9.0, 10.0];
const SHOT_SPEED: [f64; 3] = [0.0, 14.0, 10.0];
/// The factor on a hit that loses to, equals or beats the weapon that its target holds.
const EDGE: [f64; 3] = [0.6, 1.0, 1.5];
/// What gets through a guard, by weapon.
const THROUGH_GUARD: [f64; 3] = [0.1, 0.1, 1.0];

#[derive(Clone, Copy, Debug)]
pub struct Fighter {
    x: f64,
    pub health: f64,
    pub weapon: Weapon,
    pub action: Action,
    /// When its last dodge or jump began, and which it was.
    evasion: (f64, Action),
}

#[derive(Clone, Copy, Debug)]
struct Shot {
    owner: usize,
    weapon: Weapon,
    x: f64,
}

/// Side 0 is on the left.
pub struct Arena<'r> {
    rules: &'r Rules,
    pub time: f64,
    pub sides: [Fighter; 2],
    shots: Vec<Shot>,
}

fn forward(side: usize) -> f64 {
    [1.0, -1.0][side]
}

impl<'r> Arena<'r> {
    pub fn new(rules: &'r Rules, time: f64, distance: f64) -> Self {
        let sides = [0, 1].map(|side| Fighter {
            x: (WIDTH - forward(side) * distance) / 2.0,
            health: FULL_HEALTH,
            weapon: Weapon::SWORD,
            action: Action::Wait,
            evasion: (f64::MIN, Action::Wait),
        });
        let shots = Vec::new();
        Self {
            rules,
            time,
            sides,
            shots,
        }
    }

    pub fn distance(&self) -> f64 {
        self.sides[1].x - self.sides[0].x
    }

    pub fn can_retreat(&self, side: usize) -> bool {
        (0.2..WIDTH - 0.2).contains(&(self.sides[side].x - forward(side) * 0.1))
    }

    /// Whether it is winding up, or has a shot in the air.
    pub fn is_attacking(&self, side: usize) -> bool {
        self.sides[side].action == Action::Attack || self.shots.iter().any(|it| it.owner == side)
    }

    pub fn strike(&mut self, owner: usize, weapon: Weapon) {
        if weapon != Weapon::SWORD {
            let x = self.sides[owner].x;
            self.shots.push(Shot { owner, weapon, x });
        } else if self.distance() <= SWORD_REACH {
            self.hit(1 - owner, weapon);
        }
    }

    pub fn step(&mut self) {
        self.time += TICK;
        for side in 0..2 {
            self.walk(side);
        }
        for mut shot in std::mem::take(&mut self.shots) {
            shot.x += forward(shot.owner) * SHOT_SPEED[shot.weapon.index()] * TICK;
            if (self.sides[1 - shot.owner].x - shot.x) * forward(shot.owner) > 0.0 {
                self.shots.push(shot);
            } else {
                self.hit(1 - shot.owner, shot.weapon);
            }
        }
    }

    fn evasion(&self, side: usize) -> Option<Action> {
        let (began, kind) = self.sides[side].evasion;
        (self.time - began < EVASION.0).then_some(kind)
    }

    fn walk(&mut self, side: usize) {
        let Fighter {
            action, evasion, ..
        } = self.sides[side];
        if matches!(action, Action::Dodge | Action::Jump) && self.time - evasion.0 > EVASION.1 {
            self.sides[side].evasion = (self.time, action);
        }
        let speed = match (self.evasion(side), action) {
            (Some(Action::Dodge), _) => -DODGE_SPEED,
            (_, Action::Approach) => SPEED,
            (_, Action::Retreat) => -0.7 * SPEED,
            _ => 0.0,
        };
        let step = (speed * TICK).min(self.distance() - CLOSEST);
        self.sides[side].x = (self.sides[side].x + forward(side) * step).clamp(0.0, WIDTH);
    }

    fn hit(&mut self, side: usize, weapon: Weapon) {
        let target = self.sides[side];
        let share = match self.evasion(side) {
            Some(Action::Dodge) => 0.0,
            Some(Action::Jump) if weapon != Weapon::SWORD => 0.0,
            _ if target.action == Action::Guard => THROUGH_GUARD[weapon.index()],
            _ => 1.0,
        };
        let edge = EDGE[(self.rules.edge(weapon, target.weapon) + 1) as usize];
        self.sides[side].health = (target.health - DAMAGE[weapon.index()] * edge * share).max(0.0);
    }
}
