//! Runs duels between enemy brains and scripted players. The levels of enemy differ only in how
//! they decide and in their timing, not in health.

mod arena;
mod tactics;

use anyhow::Result;
use cripta_core::{AttackHistory, Brain, Moment, RuleBook, Situation};

use self::arena::{Arena, FULL_HEALTH};
use self::tactics::Player;
pub use self::tactics::Tactic;
use crate::dice::Dice;

const PLAYER: usize = 0;
const ENEMY: usize = 1;
/// After this many seconds the healthier side wins; a draw counts against the brain.
const TIME_LIMIT: f64 = 60.0;
/// Duels against one player, by new enemies that share a new history and book.
pub const CAMPAIGN: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    Adaptive,
    /// It still predicts, but its weights stay as they were written.
    Frozen,
    /// Adaptive, with this target win rate.
    Restrained(f64),
}

/// One kind of enemy.
#[derive(Clone, Copy, Debug)]
pub struct Entrant {
    pub level: i64,
    pub mode: Mode,
    /// Its health, as a factor of the player's.
    pub toughness: f64,
}

impl Entrant {
    /// With the player's health.
    pub fn new(level: i64, mode: Mode) -> Self {
        Self {
            level,
            mode,
            toughness: 1.0,
        }
    }

    /// With the health at which its level, frozen, wins about half of its duels. Learning cannot
    /// show in duels that are all won or all lost.
    pub fn evened(self) -> Self {
        let toughness = [2.0, 1.05, 0.4][self.level as usize - 1];
        Self { toughness, ..self }
    }
}

/// The share of a campaign's duels that the brains win, the first ones included.
pub fn win_rate(entrant: Entrant, tactic: Tactic, seed: u64) -> Result<f64> {
    let mut campaign = Campaign {
        dice: Dice::new(seed),
        history: AttackHistory::default(),
        book: RuleBook::default(),
        time: 0.0,
    };
    campaign.book.is_learning = entrant.mode != Mode::Frozen;
    if let Mode::Restrained(target) = entrant.mode {
        campaign.book.set_target_win_rate(target)?;
    }
    let wins = (0..CAMPAIGN).map(|_| campaign.duel(entrant, tactic).map(u32::from));
    Ok(f64::from(wins.sum::<Result<u32>>()?) / f64::from(CAMPAIGN))
}

struct Campaign {
    dice: Dice,
    history: AttackHistory,
    book: RuleBook,
    time: f64,
}

impl Campaign {
    fn duel(&mut self, entrant: Entrant, tactic: Tactic) -> Result<bool> {
        let rules = self.book.rules().clone();
        let mut arena = Arena::new(&rules, self.time, self.dice.between(4.0, 11.0));
        arena.sides[ENEMY].health *= entrant.toughness;
        let (mut player, mut brain) = (
            Player::new(tactic),
            Brain::new(entrant.level, self.dice.seed())?,
        );
        while arena.sides.iter().all(|it| it.health > 0.0) && arena.time < self.time + TIME_LIMIT {
            let before = arena.sides.map(|it| it.health);
            let seen = situation(&arena, entrant.toughness);
            let decision = brain.decide(&seen, &mut self.history, &self.book, None)?;
            (arena.sides[ENEMY].action, arena.sides[ENEMY].weapon) =
                (decision.action, decision.weapon);
            if let Some((weapon, _)) = decision.struck {
                arena.strike(ENEMY, weapon);
            }
            if player.act(&mut arena, &mut self.dice) {
                self.history
                    .record(arena.sides[PLAYER].weapon, &moment(&seen, &arena))?;
            }
            arena.step();
            let [dealt, taken] =
                [PLAYER, ENEMY].map(|side| before[side] - arena.sides[side].health);
            if dealt + taken > 0.0 {
                brain.report(dealt, taken, &mut self.book)?;
            }
        }
        self.time = arena.time + 5.0;
        let won = arena.sides[ENEMY].health / entrant.toughness > arena.sides[PLAYER].health;
        brain.end_fight(won, &mut self.book);
        Ok(won)
    }
}

fn situation(arena: &Arena, toughness: f64) -> Situation {
    Situation {
        distance: arena.distance(),
        time: Some(arena.time),
        health: arena.sides[ENEMY].health / (FULL_HEALTH * toughness),
        player_health: arena.sides[PLAYER].health / FULL_HEALTH,
        player_attacking: arena.is_attacking(PLAYER),
        can_retreat: arena.can_retreat(ENEMY),
        ..Situation::default()
    }
}

fn moment(seen: &Situation, arena: &Arena) -> Moment {
    Moment {
        distance: Some(seen.distance),
        time: seen.time,
        target_weapon: Some(arena.sides[ENEMY].weapon),
        target_health: Some(seen.health),
        player_health: Some(seen.player_health),
    }
}
