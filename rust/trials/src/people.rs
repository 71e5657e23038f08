//! Predicts real people's choices in rock-paper-scissors, from their earlier rounds only.

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use cripta_core::{AttackHistory, Moment, Weapon};

/// The defaults were tuned on this many people, from the top of the file.
pub const TUNED_ON: usize = 48;

/// One person's choices, each with the opponent's in the same round.
pub type Rounds = Vec<(Weapon, Weapon)>;

/// Everyone in `human_choices.csv`, in the folder that `CRIPTA_OUTSIDE_DATA` names.
pub fn load() -> Result<Vec<Rounds>> {
    let folder = std::env::var_os("CRIPTA_OUTSIDE_DATA")
        .context("set CRIPTA_OUTSIDE_DATA to the folder that holds human_choices.csv")?;
    let path = PathBuf::from(folder).join("human_choices.csv");
    let text = std::fs::read_to_string(&path).with_context(|| format!("{}", path.display()))?;
    let people = text.lines().enumerate().skip(1).map(|(index, line)| {
        rounds_in(line).with_context(|| format!("{}:{}", path.display(), index + 1))
    });
    let people: Vec<_> = people.collect::<Result<_>>()?;
    ensure!(
        people.len() > TUNED_ON,
        "{} has only {} people",
        path.display(),
        people.len()
    );
    Ok(people)
}

fn rounds_in(line: &str) -> Result<Rounds> {
    let (own, other) = line.split_once(',').context("expected human,opponent")?;
    ensure!(own.len() == other.len(), "the two columns differ in length");
    let weapon = |digit: u8| match digit {
        b'0'..=b'2' => Ok(Weapon(digit - b'0')),
        _ => bail!("a choice must be 0, 1 or 2"),
    };
    let rounds = own.bytes().zip(other.bytes());
    rounds
        .map(|(own, other)| Ok((weapon(own)?, weapon(other)?)))
        .collect()
}

/// The share of one person's choices that were the likeliest beforehand. The opponent's choice is
/// recorded afterwards: the person could not see it either.
pub fn accuracy(rounds: &Rounds) -> Result<f64> {
    let (mut history, mut right) = (AttackHistory::default(), 0);
    for &(choice, opponent) in rounds {
        right += u32::from(history.predict(&Moment::default())?.likeliest() == choice);
        let moment = Moment {
            target_weapon: Some(opponent),
            ..Moment::default()
        };
        history.record(choice, &moment)?;
    }
    Ok(f64::from(right) / rounds.len() as f64)
}
