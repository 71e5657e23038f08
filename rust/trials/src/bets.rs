//! Measures when a brain bets, against players who keep a habit, break it, or have none. The brain
//! decides 20 times a second, with the default confidence and ration. The player chooses every 0.8
//! to 3 seconds, at a random distance.

use anyhow::{Result, anyhow};
use cripta_core::{AttackHistory, BetResult, Brain, Moment, RuleBook, Situation, Source};

use crate::dice::Dice;

const TICK: f64 = 0.05;
const SETTLES_AFTER: usize = 100;
/// How long each player fights.
pub const MINUTES: f64 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Fixed,
    /// Makes one choice nine times in ten.
    Mostly,
    Cyclic,
    /// Has a fixed habit until the first bet that is open, and is random from then on.
    Reformed,
    /// Is random for 100 choices, and has a fixed habit from then on.
    Settling,
    Random,
}

impl Player {
    pub const ALL: [Self; 6] = [
        Self::Fixed,
        Self::Mostly,
        Self::Cyclic,
        Self::Reformed,
        Self::Settling,
        Self::Random,
    ];
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Outcome {
    pub bets: usize,
    pub right: usize,
    pub wrong: usize,
    /// How many choices the player had made when the first bet was placed; for `Settling`, since
    /// the habit began.
    pub first_bet_after: Option<usize>,
}

/// The built-in rules, and a bet on each choice of one habit.
fn book(choices: &[String]) -> Result<RuleBook> {
    let bets = choices.iter().map(|it| {
        format!(r#"{{"id": "{it}", "action": "guard", "bet": "move == {it}", "duration": 2}}"#)
    });
    let bets = Vec::from_iter(bets).join(",");
    let text = format!(
        r#"{{"habits": {{"move": {choices:?}}}, "keep_built_in": true, "rules": [{bets}]}}"#
    );
    let mut book = RuleBook::default();
    let loaded = book.load(&Source::from_text("bets", text)?);
    loaded.map_err(|problems| anyhow!("{problems:?}"))?;
    Ok(book)
}

/// One player's whole fight, in a habit that has `choice_count` choices.
pub fn fight(player: Player, choice_count: usize, seed: u64) -> Result<Outcome> {
    let choices: Vec<_> = (0..choice_count).map(|it| format!("c{it}")).collect();
    let (book, mut dice) = (book(&choices)?, Dice::new(seed));
    let (mut brain, mut history) = (Brain::new(3, dice.seed())?, AttackHistory::default());
    let (mut outcome, mut time, mut made) = (Outcome::default(), 0.0, 0_usize);
    while time < MINUTES * 60.0 {
        let mut seen = Situation {
            distance: dice.between(1.0, 10.0),
            ..Situation::default()
        };
        for _ in 0..(dice.between(0.8, 3.0) / TICK) as u32 {
            time += TICK;
            seen.time = Some(time);
            if brain
                .decide(&seen, &mut history, &book, None)?
                .has_placed_bet
            {
                outcome.bets += 1;
                let start = usize::from(player == Player::Settling) * SETTLES_AFTER;
                outcome.first_bet_after = outcome.first_bet_after.or(made.checked_sub(start));
            }
        }
        let any = dice.between(0.0, choice_count as f64) as usize;
        let other = dice.between(1.0, choice_count as f64) as usize;
        let is_open = brain.bet().is_some_and(|bet| bet.opens_in == 0.0);
        let choice = &choices[match player {
            Player::Reformed if outcome.wrong > 0 => any,
            Player::Reformed if is_open => other,
            Player::Mostly if dice.between(0.0, 1.0) < 0.1 => other,
            Player::Settling if made < SETTLES_AFTER => any,
            Player::Fixed | Player::Mostly | Player::Reformed | Player::Settling => 0,
            Player::Cyclic => made % choice_count,
            Player::Random => any,
        }];
        brain.answer_bet(choice, &mut history)?;
        match brain.take_settled_bet().map(|bet| bet.result) {
            Some(BetResult::Right) => outcome.right += 1,
            Some(BetResult::Wrong) => outcome.wrong += 1,
            Some(BetResult::Unanswered) | None => {}
        }
        let moment = Moment {
            distance: Some(seen.distance),
            time: seen.time,
            ..Moment::default()
        };
        history.observe("move", choice, &moment)?;
        made += 1;
    }
    Ok(outcome)
}
