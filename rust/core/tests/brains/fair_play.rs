//! Enemies fight fairly: they react late, show each attack before it hits, and do not change their
//! minds too quickly.

use cripta_core::{Action, Moment, Situation, Weapon};

use crate::support::{Fight, TICK, TestRandom, at, equal_runs};

const REACTIONS: [(i64, f64); 3] = [(1, 0.5), (2, 0.35), (3, 0.25)];

fn random_situation(random: &mut TestRandom) -> Situation {
    Situation {
        distance: 12.0 * random.unit().powi(2),
        height: 6.0 * (random.unit() - 0.5),
        health: random.unit(),
        player_health: random.unit(),
        player_attacking: random.unit() < 0.3,
        ..Situation::default()
    }
}

#[test]
fn nothing_that_the_player_does_shows_before_the_reaction_time() {
    for ((level, reaction), seed) in REACTIONS.into_iter().cycle().zip(0..90) {
        let mut random = TestRandom::new(seed);
        let (before, after) = (random_situation(&mut random), random_situation(&mut random));
        let after = Situation {
            health: before.health,
            ..after
        };
        let [mut calm, mut surprised] = [(); 2].map(|()| Fight::new(level, seed as i64));
        let lead = 0.5 + 2.0 * random.unit();
        assert_eq!(calm.run(&before, lead), surprised.run(&before, lead));
        for _ in 0..5 {
            let moment = Moment {
                time: Some(surprised.time),
                ..Moment::default()
            };
            surprised.history.record(Weapon::MAGIC, &moment).unwrap();
        }
        assert_eq!(
            calm.run(&before, reaction),
            surprised.run(&after, reaction),
            "seed {seed}"
        );
    }
}

#[test]
fn it_reacts_as_soon_as_its_reaction_time_has_passed() {
    for (level, reaction) in REACTIONS {
        let mut fight = Fight::new(level, 1);
        fight.run(&at(30.0), 0.6);
        let taken = equal_runs(&fight.actions(&at(1.0), 1.0));
        assert_eq!(taken[0].0, Action::Approach);
        assert!(
            (taken[0].1 - reaction).abs() < 1.5 * TICK,
            "level {level}: {taken:?}"
        );
    }
}

#[test]
fn an_attack_seen_for_one_frame_is_still_noticed_and_never_at_once() {
    let rules = r#"{"rules": [{"id": "block", "when": ["player_attacking"], "action": "guard"},
        {"id": "hit", "when": ["distance < 1"], "action": "attack"}]}"#;
    let swing = Situation {
        player_attacking: true,
        ..at(3.0)
    };
    let mut fight = Fight::under(rules, 3);
    assert_eq!(fight.tick(&swing).action, Action::Wait);
    let taken = equal_runs(&fight.actions(&at(3.0), 1.0));
    assert_eq!([taken[0].0, taken[1].0], [Action::Wait, Action::Guard]);
    fight.time += 5.0;
    assert_eq!(
        fight.tick(&swing).action,
        Action::Wait,
        "a long gap is no head start"
    );
}

#[test]
fn whatever_happens_it_shows_an_attack_keeps_its_weapon_and_does_not_dither() {
    for (level, seed) in [1, 2, 3].into_iter().cycle().zip(0..30) {
        let (mut fight, mut random) = (Fight::new(level, seed as i64), TestRandom::new(seed));
        let mut decisions = Vec::new();
        for _ in 0..1500 {
            if random.unit() < 0.05 {
                fight.show(Weapon((random.unit() * 3.0) as u8), 3);
            }
            decisions.push(fight.tick(&random_situation(&mut random)));
        }
        let actions: Vec<_> = decisions.iter().map(|it| it.action).collect();
        let taken = equal_runs(&actions);
        for &(action, seconds) in &taken[..taken.len() - 1] {
            let least = if action == Action::Attack { 0.4 } else { 0.25 };
            assert!(
                seconds > least - 1e-6,
                "seed {seed}: {action:?} for {seconds} s"
            );
        }
        let held = equal_runs(&decisions.iter().map(|it| it.weapon).collect::<Vec<_>>());
        let mut whole = held.iter().rev().skip(1).rev().skip(1);
        assert!(whole.all(|it| it.1 > 0.25 - 1e-6), "seed {seed}: {held:?}");
        for pair in decisions.windows(2) {
            let has_ended = pair[0].action == Action::Attack && pair[1].action != Action::Attack;
            assert_eq!(
                pair[1].struck.map(|it| it.0),
                has_ended.then_some(pair[0].weapon)
            );
            assert!(
                pair[0].action != Action::Attack || has_ended || pair[0].weapon == pair[1].weapon
            );
            let walks = [pair[0].action, pair[1].action];
            assert!(!(walks.contains(&Action::Approach) && walks.contains(&Action::Retreat)));
        }
        assert!(decisions.iter().any(|it| it.struck.is_some()));
    }
}

#[test]
fn a_player_who_hovers_at_the_edge_of_a_range_does_not_make_it_stutter() {
    let mut fight = Fight::new(2, 1);
    let hover = |tick: u32| at(2.5 + 0.2 * f64::from(tick / 20 % 2));
    let weapons: Vec<_> = (0..1200)
        .map(|tick| fight.tick(&hover(tick)).weapon)
        .collect();
    assert_eq!(equal_runs(&weapons).len(), 1);
}

#[test]
fn it_never_does_what_the_ground_or_a_wall_forbids() {
    for (level, seed) in [1, 2, 3].into_iter().cycle().zip(0..30) {
        let (mut fight, mut random) = (Fight::new(level, seed as i64), TestRandom::new(seed));
        for _ in 0..1500 {
            let [line_of_sight, can_advance, can_retreat] = [(); 3].map(|()| random.unit() < 0.93);
            let seen = Situation {
                line_of_sight,
                can_advance,
                can_retreat,
                ..random_situation(&mut random)
            };
            let decision = fight.tick(&seen);
            assert!(line_of_sight || decision.struck.is_none());
            assert!(match decision.action {
                Action::Attack => line_of_sight,
                Action::Approach => can_advance,
                Action::Retreat | Action::Dodge => can_retreat,
                _ => true,
            });
        }
    }
}

#[test]
fn an_attack_is_shown_then_dealt_then_followed_by_a_rest() {
    let decisions = Fight::new(1, 5).run(
        &Situation {
            can_retreat: false,
            ..at(1.0)
        },
        2.5,
    );
    let ticks = |is: fn(&cripta_core::Decision) -> bool| -> Vec<usize> {
        (0..decisions.len())
            .filter(|&tick| is(&decisions[tick]))
            .collect()
    };
    assert_eq!(
        ticks(|it| it.is_fresh && it.action == Action::Attack),
        [0, 120]
    );
    assert_eq!(ticks(|it| it.struck.is_some()), [36]);
}

#[test]
fn an_interrupted_attack_is_not_dealt() {
    let mut fight = Fight::new(1, 1);
    fight.run(&at(1.0), 0.3);
    fight.brain.interrupt(0.5, None).unwrap();
    let decisions = fight.run(&at(1.0), 0.45);
    assert!(
        decisions
            .iter()
            .all(|it| it.action == Action::Wait && it.struck.is_none())
    );
    assert_eq!(
        equal_runs(&fight.actions(&at(1.0), 1.0))[1],
        (Action::Attack, 0.6)
    );
}

#[test]
fn nothing_cuts_a_stun_short() {
    let mut fight = Fight::new(1, 1);
    fight.tick(&at(1.0));
    fight.brain.interrupt(3.0, None).unwrap();
    fight.brain.interrupt(0.1, None).unwrap();
    fight.book = crate::support::book_of(r#"{"learning": {"rate": 0.1}}"#);
    assert!(!fight.actions(&at(1.0), 2.9).contains(&Action::Attack));
    assert!(fight.actions(&at(1.0), 0.2).contains(&Action::Attack));
}

#[test]
fn a_wind_up_ends_with_its_fight() {
    let mut fight = Fight::new(1, 1);
    fight.tick(&at(1.0));
    fight.brain.end_fight(true, &mut fight.book);
    fight.time += 60.0;
    assert_eq!(fight.tick(&at(30.0)).struck, None);
}

#[test]
fn a_step_back_in_time_clears_its_cooldowns() {
    let mut fight = Fight::new(1, 1);
    fight.time = 1000.0;
    fight.run(&at(1.0), 1.0);
    fight.time = 0.0;
    assert_eq!(fight.tick(&at(1.0)).action, Action::Attack);
}

#[test]
fn without_a_time_each_call_is_a_second() {
    let Fight {
        mut brain,
        mut history,
        book,
        ..
    } = Fight::new(1, 1);
    let mut strikes = || {
        brain
            .decide(&at(1.0), &mut history, &book, None)
            .unwrap()
            .struck
            .is_some()
    };
    assert_eq!([(); 4].map(|()| strikes()), [false, true, false, true]);
}
