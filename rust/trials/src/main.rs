//! Implements `cargo xtask brains habits|people|duels`, which prints the results and whether each
//! target is met.

use std::ops::Range;

use anyhow::{Result, bail};
use cripta_trials::bets::{self, MINUTES, Outcome, Player};
use cripta_trials::duel::{CAMPAIGN, Entrant, Mode, Tactic, win_rate};
use cripta_trials::estimate::Estimate;
use cripta_trials::habits::{Habit, counter_rate, recovery};
use cripta_trials::people;

const PLAYERS: u64 = 100;
const CAMPAIGNS: u64 = 30;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [report, seed] = arguments.as_slice() else {
        bail!("give a report and the first seed");
    };
    let first: u64 = seed.parse()?;
    match report.as_str() {
        "habits" => {
            report_habits(first..first + PLAYERS).and_then(|()| report_bets(first..first + PLAYERS))
        }
        "people" => report_people(),
        "duels" => report_duels(first..first + CAMPAIGNS),
        _ => bail!("the report must be habits, people or duels, not \"{report}\""),
    }
}

fn verdict(is_met: bool) -> &'static str {
    if is_met { "met" } else { "MISSED" }
}

fn report_habits(seeds: Range<u64>) -> Result<()> {
    println!("Exchanges with the counter in hand, % with a 95% interval; seeds {seeds:?}");
    for habit in Habit::ALL {
        let rates = seeds.clone().map(|seed| counter_rate(habit, seed));
        let rates: Vec<f64> = rates.collect::<Result<_>>()?;
        let (rate, worst) = (
            Estimate::of(&rates),
            rates.iter().fold(1.0, |a, &b| b.min(a)),
        );
        let (is_met, target) = match habit {
            Habit::Random => ((rate.mean - 1.0 / 3.0).abs() <= rate.margin, "chance"),
            _ => (rate.is_above(0.75), "at least 75"),
        };
        let (name, worst) = (format!("{habit:?}"), worst * 100.0);
        println!(
            "  {name:14}{rate:>12}  worst {worst:5.1}  ({}: {target})",
            verdict(is_met)
        );
    }
    println!("Attacks missed once a one-weapon player switches");
    for before in [30, 300] {
        let misses = seeds.clone().map(|seed| recovery(before, seed));
        let misses: Vec<usize> = misses.collect::<Result<_>>()?;
        let mean = misses.iter().sum::<usize>() as f64 / misses.len() as f64;
        let worst = misses.into_iter().max().unwrap_or_default();
        let verdict = verdict(worst <= 10);
        println!("  after {before:3}: mean {mean:.1}, worst {worst}  ({verdict}: at most 10)");
    }
    Ok(())
}

fn report_bets(seeds: Range<u64>) -> Result<()> {
    println!("Bets on a declared habit in {MINUTES} minutes of fighting");
    println!("  choices  player    a minute  right  first after: median, latest");
    for choice_count in [2, 3, 5] {
        for player in Player::ALL {
            let fights = seeds
                .clone()
                .map(|seed| bets::fight(player, choice_count, seed));
            let fights: Vec<Outcome> = fights.collect::<Result<_>>()?;
            let sum = |of: fn(&Outcome) -> usize| fights.iter().map(of).sum::<usize>() as f64;
            let rate = sum(|it| it.bets) / MINUTES / fights.len() as f64;
            let right = 100.0 * sum(|it| it.right) / sum(|it| it.right + it.wrong).max(1.0);
            let mut firsts = Vec::from_iter(fights.iter().filter_map(|it| it.first_bet_after));
            firsts.sort_unstable();
            let (median, latest) = match firsts.last() {
                Some(&latest) => (firsts[firsts.len() / 2], latest),
                None => (0, 0),
            };
            let target = match player {
                Player::Fixed => Some((
                    median >= 3 && latest <= 5 && rate >= 2.5,
                    "first after 3 to 5, then at least 2.5 a minute",
                )),
                Player::Random => Some((rate <= 0.1, "at most 0.1 a minute")),
                _ => None,
            };
            let note = target.map(|(is_met, target)| format!("  ({}: {target})", verdict(is_met)));
            let (name, note) = (format!("{player:?}"), note.unwrap_or_default());
            println!(
                "  {choice_count:7}  {name:10}{rate:8.2}{right:6.0}%  {median:6}{latest:7}{note}"
            );
        }
    }
    Ok(())
}

fn report_people() -> Result<()> {
    let shares: Vec<f64> = people::load()?
        .iter()
        .map(people::accuracy)
        .collect::<Result<_>>()?;
    let (tuned, unseen) = shares.split_at(people::TUNED_ON);
    println!("Choices predicted, % with a 95% interval across people");
    for (name, shares) in [("tuned on", tuned), ("held out", unseen), ("all", &shares)] {
        let share = Estimate::of(shares);
        let verdict = verdict(share.mean >= 0.52);
        println!(
            "  {name:9}{:3} people{share:>12}  ({verdict}: at least 52)",
            shares.len()
        );
    }
    Ok(())
}

/// For each tactic, the win rate of each campaign; and last, each seed's mean over the tactics.
fn campaigns(entrant: Entrant, seeds: &Range<u64>) -> Result<Vec<Vec<f64>>> {
    let against = |tactic| {
        seeds
            .clone()
            .map(move |seed| win_rate(entrant, tactic, seed))
    };
    let rows = Tactic::ALL
        .into_iter()
        .map(|tactic| against(tactic).collect());
    let mut rows: Vec<Vec<f64>> = rows.collect::<Result<_>>()?;
    let mean = |at: usize| rows.iter().map(|row| row[at]).sum::<f64>() / rows.len() as f64;
    rows.push((0..rows[0].len()).map(mean).collect());
    Ok(rows)
}

fn report_duels(seeds: Range<u64>) -> Result<()> {
    println!("Duels won, % with a 95% interval; campaigns of {CAMPAIGN} on seeds {seeds:?}");
    let mut weaker: Option<Vec<f64>> = None;
    for level in 1..=3 {
        let entrant = |mode| Entrant::new(level, mode);
        let frozen = campaigns(entrant(Mode::Frozen), &seeds)?;
        let mut adaptive = campaigns(entrant(Mode::Adaptive), &seeds)?;
        let restrained = campaigns(entrant(Mode::Restrained(0.5)), &seeds)?;
        let even_frozen = campaigns(entrant(Mode::Frozen).evened(), &seeds)?;
        let even_adaptive = campaigns(entrant(Mode::Adaptive).evened(), &seeds)?;
        let titles = [
            "frozen",
            "adaptive",
            "gain",
            "evened",
            "evened gain",
            "target 50%",
        ];
        println!(
            "\nLevel {level}     {}",
            titles.map(|it| format!("{it:>13}")).concat()
        );
        for (row, wins) in adaptive.iter().enumerate() {
            let tactic = Tactic::ALL.get(row);
            let name = tactic.map_or("All".into(), |tactic| format!("{tactic:?}"));
            let [before, after, close] =
                [&frozen[row], wins, &restrained[row]].map(|it| Estimate::of(it));
            let gain = Estimate::of_gain(wins, &frozen[row]);
            let even = Estimate::of(&even_frozen[row]);
            let even_gain = Estimate::of_gain(&even_adaptive[row], &even_frozen[row]);
            let (is_met, target) = match tactic {
                Some(_) if after.mean <= 0.5 => (None, ""),
                Some(_) => (Some((0.45..=0.55).contains(&close.mean)), "45 to 55"),
                None => (Some(gain.is_above(0.0)), "a gain"),
            };
            let note = is_met.map(|is_met| format!("  ({}: {target})", verdict(is_met)));
            let cells = [before, after, gain, even, even_gain, close].map(|it| format!("{it:>13}"));
            println!("  {name:10}{}{}", cells.concat(), note.unwrap_or_default());
        }
        let overall = adaptive.pop().unwrap_or_default();
        if let Some(weaker) = &weaker {
            let gain = Estimate::of_gain(&overall, weaker);
            println!(
                "  Over level {}: {gain}  ({}: a gain)",
                level - 1,
                verdict(gain.is_above(0.0))
            );
        }
        weaker = Some(overall);
    }
    Ok(())
}
