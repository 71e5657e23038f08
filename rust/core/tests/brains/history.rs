//! How well `AttackHistory` reads scripted players, and how it is saved.

use std::ops::Range;

use cripta_core::{AttackHistory, Moment, Prediction, Source, Weapon};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use serde_json::json;

const SEEDS: Range<u64> = 0..8;
const WARM_UP: usize = 30;

/// What a scripted player can choose by.
struct Turn {
    number: usize,
    pause: f64,
    distance: f64,
    target_weapon: u8,
    target_health: f64,
    player_health: f64,
}

/// A history, and a fight in which every circumstance varies at random.
#[derive(Clone)]
struct Fight {
    history: AttackHistory,
    random: Pcg32,
    time: f64,
    /// The share of attacks that are made with a random weapon.
    noise: f64,
    /// Brains predict without it, since they are choosing it.
    tells_target_weapon: bool,
}

impl Fight {
    fn new(weapon_count: i64, seed: u64) -> Self {
        Self {
            history: AttackHistory::new(weapon_count).unwrap(),
            random: Pcg32::new(seed, 5),
            time: 0.0,
            noise: 0.0,
            tells_target_weapon: false,
        }
    }

    fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * f64::from(self.random.next_u32()) / 2f64.powi(32)
    }

    fn any_weapon(&mut self) -> u8 {
        self.between(0.0, self.history.weapon_count() as f64) as u8
    }

    /// Each prediction, with the weapon that the habit then called for.
    fn play(&mut self, attacks: usize, habit: impl Fn(&Turn) -> u8) -> Vec<(Prediction, Weapon)> {
        (0..attacks)
            .map(|number| self.exchange(number, &habit))
            .collect()
    }

    fn exchange(&mut self, number: usize, habit: impl Fn(&Turn) -> u8) -> (Prediction, Weapon) {
        let turn = Turn {
            number,
            pause: self.between(0.2, 5.0),
            distance: self.between(0.5, 13.0),
            target_weapon: self.any_weapon(),
            target_health: self.between(0.0, 1.0),
            player_health: self.between(0.0, 1.0),
        };
        self.time += turn.pause;
        let moment = Moment {
            distance: Some(turn.distance),
            time: Some(self.time),
            target_weapon: Some(Weapon(turn.target_weapon)),
            target_health: Some(turn.target_health),
            player_health: Some(turn.player_health),
        };
        let target_weapon = moment.target_weapon.filter(|_| self.tells_target_weapon);
        let prediction = self
            .history
            .predict(&Moment {
                target_weapon,
                ..moment
            })
            .unwrap();
        let slips = self.between(0.0, 1.0) < self.noise;
        let used = if slips {
            self.any_weapon()
        } else {
            habit(&turn)
        };
        self.history.record(Weapon(used), &moment).unwrap();
        (prediction, Weapon(habit(&turn)))
    }
}

fn accuracy(rounds: &[(Prediction, Weapon)]) -> f64 {
    let right = rounds
        .iter()
        .filter(|(prediction, used)| prediction.likeliest() == *used);
    right.count() as f64 / rounds.len() as f64
}

fn log_loss(rounds: &[(Prediction, Weapon)]) -> f64 {
    let losses = rounds
        .iter()
        .map(|(prediction, used)| -prediction.chances()[used.index()].ln());
    losses.sum::<f64>() / rounds.len() as f64
}

/// `habit` is given a number from 0 to 1 that differs by seed, and the weapon count.
fn assert_reads(habit: impl Fn(&Turn, f64, u8) -> u8) {
    for (count, noise, floor) in [
        (3, 0.0, 0.93),
        (3, 0.1, 0.88),
        (2, 0.0, 0.93),
        (5, 0.0, 0.93),
        (8, 0.0, 0.93),
    ] {
        let mut rounds = Vec::new();
        for seed in SEEDS {
            let mut fight = Fight {
                noise,
                ..Fight::new(count.into(), seed)
            };
            let quirk = fight.between(0.0, 1.0);
            rounds.extend(&fight.play(100, |turn| habit(turn, quirk, count))[WARM_UP..]);
        }
        let found = accuracy(&rounds);
        assert!(
            found >= floor,
            "{found} with {count} weapons and noise {noise}"
        );
    }
}

fn at(time: f64) -> Moment {
    Moment {
        time: Some(time),
        ..Moment::default()
    }
}

fn restored(saved: &serde_json::Value) -> AttackHistory {
    let mut history = AttackHistory::default();
    history.restore(&Source::from_value(saved)).unwrap();
    history
}

#[test]
fn reads_a_one_weapon_player() {
    assert_reads(|_, quirk, count| (quirk * f64::from(count)) as u8);
}

#[test]
fn reads_cycles() {
    for cycle in [&[0, 1][..], &[2, 1, 0], &[0, 0, 1, 7], &[1, 1, 1, 1, 4]] {
        assert_reads(|turn, _, count| cycle[turn.number % cycle.len()] % count);
    }
}

#[test]
fn reads_zones_of_distance() {
    assert_reads(|turn, quirk, _| u8::from(turn.distance > 1.0 + 11.0 * quirk));
    assert_reads(|turn, quirk, count| {
        let edges = [1.5 + 3.0 * quirk, 11.0 - 4.0 * quirk];
        edges.partition_point(|&edge| edge < turn.distance) as u8 % count
    });
}

#[test]
fn reads_thresholds_of_health() {
    assert_reads(|turn, quirk, _| u8::from(turn.player_health < 0.15 + 0.7 * quirk));
    assert_reads(|turn, quirk, _| u8::from(turn.target_health < 0.15 + 0.7 * quirk));
}

#[test]
fn reads_tempo() {
    assert_reads(|turn, quirk, _| u8::from(turn.pause > 0.4 + 3.6 * quirk));
}

#[test]
fn reads_a_player_who_counters_what_is_held_and_is_unsure_without_it() {
    let counter = |turn: &Turn| (turn.target_weapon + 2) % 3;
    let mut fight = Fight {
        tells_target_weapon: true,
        ..Fight::new(3, 1)
    };
    assert!(accuracy(&fight.play(100, counter)[10..]) > 0.95);
    fight.tells_target_weapon = false;
    assert!(log_loss(&fight.play(200, counter)) < 3f64.ln() + 0.03);
}

#[test]
fn three_attacks_show_a_favourite() {
    for seed in SEEDS {
        let (prediction, used) = Fight::new(3, seed).play(4, |_| 2)[3];
        assert!(prediction.chances()[used.index()] > 0.5, "{prediction:?}");
    }
}

#[test]
fn a_switch_is_followed_however_long_the_habit() {
    for length in [30, 100, 1000] {
        for seed in SEEDS {
            let mut fight = Fight::new(3, seed);
            fight.play(length, |_| 0);
            assert_eq!(accuracy(&fight.play(30, |_| 1)[4..]), 1.0, "after {length}");
        }
    }
}

#[test]
fn swapped_zones_are_learned_again() {
    let mut rounds = Vec::new();
    for seed in SEEDS {
        let mut fight = Fight::new(3, seed);
        fight.play(300, |turn| u8::from(turn.distance > 6.0));
        rounds.extend(&fight.play(50, |turn| u8::from(turn.distance < 6.0))[20..]);
    }
    assert!(accuracy(&rounds) > 0.85, "{}", accuracy(&rounds));
}

#[test]
fn a_random_player_is_seldom_taken_to_have_a_habit() {
    let fights = SEEDS.map(|seed| Fight {
        noise: 1.0,
        ..Fight::new(3, seed)
    });
    let rounds: Vec<_> = fights
        .flat_map(|mut fight| fight.play(300, |_| 0))
        .collect();
    let is_sure = |prediction: &Prediction| prediction.chances().iter().any(|&chance| chance > 0.6);
    let sure = rounds
        .iter()
        .filter(|(prediction, _)| is_sure(prediction))
        .count();
    assert!(sure < rounds.len() / 100, "{sure} of {}", rounds.len());
}

#[test]
fn a_field_that_was_never_recorded_or_is_not_asked_about_is_neutral() {
    let (mut bare, mut told) = (AttackHistory::default(), AttackHistory::default());
    let near = Moment {
        distance: Some(1.0),
        player_health: Some(0.2),
        ..Moment::default()
    };
    let first = bare.predict(&near).unwrap();
    assert_eq!(first, Prediction::even(3));
    for weapon in [0, 0, 0, 1, 0, 0, 0, 0].map(Weapon) {
        bare.record(weapon, &Moment::default()).unwrap();
        told.record(weapon, &near).unwrap();
    }
    let plain = bare.predict(&Moment::default()).unwrap();
    assert_eq!(told.predict(&Moment::default()).unwrap(), plain);
    assert_eq!(bare.predict(&near).unwrap(), plain);
}

#[test]
fn a_step_back_in_time_starts_a_new_sequence() {
    let mut history = AttackHistory::default();
    for _ in 0..5 {
        for step in 0..10 {
            history.record(Weapon(step % 3), &at(step.into())).unwrap();
        }
    }
    assert_eq!(history.predict(&at(10.0)).unwrap().likeliest(), Weapon::BOW);
    assert_eq!(
        history.predict(&at(0.0)).unwrap().likeliest(),
        Weapon::SWORD
    );
}

#[test]
fn extreme_moments_give_sound_chances_and_can_be_saved() {
    for count in [1, 3, 8] {
        let mut history = AttackHistory::new(count).unwrap();
        for step in 0..500 {
            let moment = Moment {
                distance: Some([0.0, f64::MAX, 1e-300][step % 3]),
                time: Some([f64::MIN, f64::MAX, f64::MAX, 0.0][step % 4]),
                target_weapon: Some(Weapon(count as u8 - 1)),
                target_health: Some(1.0),
                player_health: Some(0.0),
            };
            let prediction = history.predict(&moment).unwrap();
            assert_eq!(prediction.chances().len(), count as usize);
            assert!(prediction.chances().iter().all(|&chance| chance > 0.0));
            assert!((prediction.chances().iter().sum::<f64>() - 1.0).abs() < 1e-12);
            history.record(Weapon::SWORD, &moment).unwrap();
        }
        assert_eq!(restored(&history.save()).save(), history.save());
    }
}

#[test]
fn bad_input_is_refused_by_name_and_changes_nothing() {
    let mut history = AttackHistory::default();
    let plain = Moment::default();
    for (key, moment) in [
        (
            "distance",
            Moment {
                distance: Some(-1.0),
                ..plain
            },
        ),
        ("time", at(f64::NAN)),
        (
            "target_weapon",
            Moment {
                target_weapon: Some(Weapon(3)),
                ..plain
            },
        ),
        (
            "target_health",
            Moment {
                target_health: Some(1.5),
                ..plain
            },
        ),
        (
            "player_health",
            Moment {
                player_health: Some(f64::NAN),
                ..plain
            },
        ),
    ] {
        let error = history.record(Weapon::BOW, &moment).unwrap_err();
        assert!(error.to_string().starts_with(key), "{error}");
        assert_eq!(history.predict(&moment), Err(error));
    }
    let error = history.record(Weapon(3), &plain).unwrap_err();
    assert_eq!(error.to_string(), "weapon must be from 0 to 2, not 3");
    assert!(history.is_empty());
    assert!(AttackHistory::new(0).is_err() && AttackHistory::new(9).is_err());
}

#[test]
fn a_new_weapon_count_keeps_what_was_learned() {
    let mut history = AttackHistory::default();
    let facing_magic = Moment {
        target_weapon: Some(Weapon::MAGIC),
        ..Moment::default()
    };
    for _ in 0..10 {
        history.record(Weapon::BOW, &facing_magic).unwrap();
    }
    history.set_weapon_count(5).unwrap();
    let prediction = history.predict(&Moment::default()).unwrap();
    assert!(prediction.chances().len() == 5 && prediction.chances()[1] > 0.9);

    let error = history.set_weapon_count(2).unwrap_err();
    assert!(error.to_string().contains("remembers weapon 2"), "{error}");
    history.clear();
    assert_eq!(history.predict(&facing_magic).unwrap(), Prediction::even(5));
    history.set_weapon_count(2).unwrap();
}

#[test]
fn a_restored_history_goes_on_exactly_as_the_saved_one() {
    let habit = |turn: &Turn| u8::from(turn.distance > 5.0);
    // Around each point at which old attacks are forgotten.
    for length in [0, 1, 191, 192, 193, 380, 383, 384, 385, 576, 1000] {
        let mut fight = Fight {
            noise: 0.3,
            tells_target_weapon: true,
            ..Fight::new(4, 3)
        };
        fight.play(length, habit);
        assert!((length.min(192)..384).contains(&fight.history.len()));
        let mut twin = Fight {
            history: restored(&fight.history.save()),
            ..fight.clone()
        };
        assert!(
            twin.play(400, habit) == fight.play(400, habit),
            "after {length}"
        );
    }
}

#[test]
fn an_overlong_save_is_cut_as_recording_would_cut_it() {
    let weapons = (0..1000u32).map(|step| (step * step / 7 % 3) as u8);
    let mut recorded = AttackHistory::default();
    for weapon in weapons.clone() {
        recorded.record(Weapon(weapon), &Moment::default()).unwrap();
    }
    let attacks: Vec<_> = weapons.map(|weapon| json!({"weapon": weapon})).collect();
    let loaded = restored(&json!({"format": 1, "attacks": attacks}));
    assert_eq!(loaded.save(), recorded.save());
    assert_eq!(loaded.predict(&at(0.0)), recorded.predict(&at(0.0)));
}

#[test]
fn a_save_with_no_weapon_count_opens() {
    let attacks = json!([
        {"weapon": 1, "distance": 4.0, "time": 0.0, "target_health": 1.0, "player_health": 1.0},
        {"weapon": 2},
    ]);
    let saved = restored(&json!({"format": 1, "attacks": attacks})).save();
    assert_eq!(
        saved,
        json!({"format": 1, "weapon_count": 3, "attacks": attacks})
    );
}

#[test]
fn a_bad_save_names_its_cause_and_changes_nothing() {
    let mut fight = Fight::new(3, 0);
    fight.play(5, |_| 1);
    let before = fight.history.save();
    for (saved, cause) in [
        (json!({"format": 3}), "newer"),
        (json!({"weapon_count": 0}), "weapon_count"),
        (json!({"weapon_count": 9}), "weapon_count"),
        (json!({"attacks": 4}), "attacks"),
        (json!({"attacks": [{"weapon": 300}]}), "7, not 300"),
        (json!({"attacks": [{"distance": 1}]}), "weapon"),
        (
            json!({"attacks": [{"weapon": 0}, {"weapon": 3}]}),
            "attacks[1]: weapon must be",
        ),
        (
            json!({"attacks": [{"weapon": 0, "target_weapon": 3}]}),
            "target_weapon",
        ),
        (
            json!({"attacks": [{"weapon": 0, "player_health": 2}]}),
            "player_health",
        ),
        (
            json!({"attacks": [{"weapon": 0, "distanse": 2}]}),
            "distanse",
        ),
    ] {
        let problems = fight
            .history
            .restore(&Source::from_value(&saved))
            .unwrap_err();
        assert!(problems[0].message.contains(cause), "{problems:?}");
        assert_eq!(fight.history.save(), before);
    }
}
