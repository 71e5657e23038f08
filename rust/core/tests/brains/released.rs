//! Rules that use nothing new decide exactly as they did in the last release. The checksums were
//! recorded with that release's code.

use cripta_core::{BUILT_IN_RULES, Moment, Situation, Weapon};

use crate::support::{Fight, TestRandom};

const BOSS: &str = r#"{"keep_built_in": true, "rules": [
    {"id": "roar", "when": ["health < 0.5"], "action": "guard", "priority": 1, "cooldown": 10, "then": "volley"},
    {"id": "volley", "weight": 0, "action": "attack", "weapon": "held", "recovery": 0, "then": "strike"}]}"#;

/// Covers every decision, prediction and learned weight of ten minutes of a changing fight.
fn checksum(rules: &str, level: i64) -> u64 {
    let (mut fight, mut random) = (Fight::under(rules, level), TestRandom::new(7));
    let mut sum = 0_u64;
    let mut add = |value: u64| sum = (sum ^ value).wrapping_mul(0x0100_0000_01b3).rotate_left(5);
    for _ in 0..1200 {
        let seen = Situation {
            distance: 10.0 * random.unit(),
            health: random.unit(),
            player_attacking: random.unit() < 0.3,
            line_of_sight: random.unit() < 0.9,
            can_advance: random.unit() < 0.9,
            ..Situation::default()
        };
        for it in fight.run(&seen, 0.5) {
            add(it.action as u64 + 8 * u64::from(it.weapon.0) + 64 * u64::from(it.is_fresh));
            add(it.struck.map_or(0, |(_, rule)| rule as u64 + 1));
        }
        let moment = Moment {
            distance: Some(seen.distance),
            time: Some(fight.time),
            target_weapon: Some(fight.brain.weapon()),
            ..Moment::default()
        };
        let weapon = Weapon((seen.distance / 5.0 + random.unit()) as u8);
        fight.history.record(weapon, &moment).unwrap();
        add(fight.history.predict(&moment).unwrap().chances()[0].to_bits());
        fight.report(random.unit(), random.unit());
        if random.unit() < 0.05 {
            fight.brain.interrupt(0.3, None).unwrap();
        }
        add(fight.weight("strike").to_bits());
    }
    sum
}

#[test]
fn released_rules_decide_as_they_did() {
    let sums = [BUILT_IN_RULES, BOSS].map(|rules| [1, 2, 3].map(|level| checksum(rules, level)));
    let recorded = [
        [
            390093303065867022,
            6826168989860636167,
            14360294749880196545,
        ],
        [
            4088122419890657376,
            3392429471991619714,
            5032812108815480910,
        ],
    ];
    assert_eq!(sums, recorded);
}
