//! The arithmetic of stats, and how their bases follow data files.

use cripta_core::{Effect, Mode, Progression, Rewards, Source, Stats};
use serde_json::json;

use crate::support::{LEVEL_CAP, TestRandom};

fn value(stats: &Stats, key: &str) -> f64 {
    stats.stat(key).unwrap().value()
}

#[test]
fn health_is_what_exact_arithmetic_gives() {
    for base in 1..=100 {
        for percent in -100..=300 {
            let mut stats = Stats::default();
            stats.define("constitucion", base as f64).unwrap();
            let ring = Effect::new("constitucion", Mode::Percent, percent as f64 / 100.0);
            stats.apply("ring", &[ring], 0.0).unwrap();
            let exact = 50 + base * (100 + percent) / 10;
            assert_eq!(stats.max_health(), exact, "{base} with {percent}%");
        }
    }
}

#[test]
fn negative_factors_never_make_a_positive_stat() {
    let penalties = [
        (Mode::Flat, -30.0),
        (Mode::Percent, -1.5),
        (Mode::Multiplier, -2.0),
        (Mode::Multiplier, -3.0),
    ];
    for chosen in 1_u32..16 {
        let mut stats = Stats::default();
        let mut stat = stats.stat_mut("fuerza").unwrap();
        stat.set_limits(-100.0, 100.0).unwrap();
        for (bit, &(mode, value)) in penalties.iter().enumerate() {
            if chosen & 1 << bit != 0 {
                stat.add_modifier(&bit.to_string(), mode, value, 0.0)
                    .unwrap();
            }
        }
        let expected = match chosen.count_ones() {
            1 => [-20.0, -5.0, -20.0, -30.0][chosen.trailing_zeros() as usize],
            _ => 0.0,
        };
        assert_eq!(stat.value(), expected, "{chosen:04b}");
    }
}

#[test]
fn a_value_does_not_depend_on_the_history_of_its_modifiers() {
    let effect = |n: usize| [Effect::new("ataque", Mode::Flat, 0.1 * n as f64)];
    for count in [20, 70, 1200] {
        let (mut random, mut stats) = (TestRandom::new(count as u64), Stats::default());
        let mut is_held = vec![false; count];
        for _ in 0..4 * count {
            let n = random.below(count);
            let seconds = random.below(2) as f64;
            is_held[n] = seconds == 0.0;
            stats.replace(&n.to_string(), &effect(n), seconds).unwrap();
        }
        stats.advance(1.0, None).unwrap();
        let (mut fresh, mut exact) = (Stats::default(), 0);
        for n in (0..count).filter(|&n| is_held[n]) {
            fresh.apply(&n.to_string(), &effect(n), 0.0).unwrap();
            exact += n;
        }
        assert_eq!(value(&stats, "ataque"), value(&fresh, "ataque"));
        assert!((value(&stats, "ataque") - 0.1 * exact as f64).abs() < 1e-6);
        let parts = |stats: &Stats| stats.stat("ataque").unwrap().breakdown();
        assert_eq!(parts(&stats), parts(&fresh));
    }
}

fn declare_mana(stats: &mut Stats, base: usize) {
    let file = Source::from_value(&json!({"stats": {"mana": base}, "niveles": []}));
    let mut progression = Progression::default();
    progression.set_rewards(Rewards::read(&file, stats, LEVEL_CAP).unwrap());
    progression.apply_level_effects(stats);
}

#[test]
fn a_base_follows_its_file_until_a_script_sets_it() {
    for seed in 0..200 {
        let (mut random, mut stats) = (TestRandom::new(seed), Stats::default());
        let mut trained = None;
        for _ in 0..10 {
            let (base, save) = (random.below(100), Source::from_value(&stats.save()));
            if random.one_in(2) {
                stats = Stats::default();
            }
            for is_save in random.shuffled([true, true, false]) {
                if is_save {
                    stats.restore(&save).unwrap();
                } else {
                    declare_mana(&mut stats, base);
                }
            }
            assert_eq!(value(&stats, "mana"), trained.unwrap_or(base as f64));
            if random.one_in(8) {
                trained = Some(random.below(100) as f64 + 0.5);
                stats.define("mana", trained.unwrap()).unwrap();
            }
        }
    }
}
