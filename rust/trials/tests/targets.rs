//! Checks the targets of docs/addon/performance.md, on fewer seeds.

use cripta_trials::bets::{self, Player};
use cripta_trials::duel::{Entrant, Mode, Tactic, win_rate};
use cripta_trials::estimate::Estimate;
use cripta_trials::habits::{Habit, counter_rate, recovery};
use cripta_trials::people;

const SEED: u64 = 2000;

fn against_all(entrant: Entrant) -> Vec<f64> {
    Tactic::ALL
        .map(|tactic| win_rate(entrant, tactic, SEED).unwrap())
        .to_vec()
}

#[test]
fn level_3_counters_every_habit_and_only_guesses_at_a_random_player() {
    for habit in Habit::ALL {
        let rates = (SEED..SEED + 6).map(|seed| counter_rate(habit, seed).unwrap());
        let rate = Estimate::of(&rates.collect::<Vec<_>>()).mean;
        let expected = if habit == Habit::Random {
            0.29..=0.38
        } else {
            0.9..=1.0
        };
        assert!(expected.contains(&rate), "{habit:?}: {rate}");
    }
}

#[test]
fn it_recovers_soon_after_a_switch() {
    for before in [10, 100, 500] {
        assert!((1..=6).contains(&recovery(before, SEED).unwrap()));
    }
}

#[test]
fn adaptive_rules_beat_frozen_ones() {
    for level in [2, 3] {
        let wins = |mode| against_all(Entrant::new(level, mode).evened());
        let gain = Estimate::of_gain(&wins(Mode::Adaptive), &wins(Mode::Frozen));
        assert!(gain.mean > 0.05, "level {level}: {gain}");
    }
}

#[test]
fn each_level_wins_more_than_the_one_below() {
    let wins = [1, 2, 3].map(|level| against_all(Entrant::new(level, Mode::Adaptive)));
    for pair in wins.windows(2) {
        assert!(Estimate::of_gain(&pair[1], &pair[0]).is_above(0.0));
    }
}

#[test]
fn a_target_win_rate_is_met() {
    for target in [0.3, 0.5] {
        for wins in against_all(Entrant::new(3, Mode::Restrained(target))) {
            assert!((wins - target).abs() <= 0.05, "{wins} for {target}");
        }
    }
}

#[test]
fn an_interval_is_two_standard_errors_wide_each_way() {
    let coin: Vec<f64> = (0..100).map(|toss| f64::from(toss % 2)).collect();
    assert_eq!(Estimate::of(&coin).to_string(), "50.0 ± 10.3");
}

#[test]
#[ignore = "needs CRIPTA_OUTSIDE_DATA"]
fn real_people_are_predicted_in_both_halves() {
    let people = people::load().unwrap();
    let shares: Vec<f64> = people
        .iter()
        .map(|it| people::accuracy(it).unwrap())
        .collect();
    for half in shares.chunks(people::TUNED_ON) {
        assert!(Estimate::of(half).mean > 0.54);
    }
}

#[test]
fn a_fixed_habit_is_bet_on_soon_and_a_random_player_almost_never() {
    for choice_count in [2, 3] {
        let fixed = bets::fight(Player::Fixed, choice_count, SEED).unwrap();
        assert!(
            (3..=5).contains(&fixed.first_bet_after.unwrap()),
            "{fixed:?}"
        );
        assert!(
            (28..=38).contains(&fixed.bets) && fixed.wrong == 0,
            "{fixed:?}"
        );
        let random = (SEED..SEED + 10).map(|seed| bets::fight(Player::Random, choice_count, seed));
        let placed: usize = random.map(|it| it.unwrap().bets).sum();
        assert!(placed <= 10, "{placed} bets in 100 minutes");
    }
}
